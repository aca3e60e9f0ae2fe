/* What every ruleset must pass, however it was made. */
#ifndef CGT_TESTS_CONFORMANCE_H
#define CGT_TESTS_CONFORMANCE_H

#include "support/support.h"

/* Holds the solver against the naive one on that many seeded random positions, a quarter of them
 * with each shortcut off and on two threads. Reach bounds the naive solver's positions for each. */
void assert_conforms(cgt_ruleset *ruleset, uint32_t seed, int positions, uint64_t reach);

#endif
