#include "rulesets/known.h"

void add_tests(TCase *tests)
{
    add_known_results(tests, true);
}
