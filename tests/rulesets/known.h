/* Results that were found elsewhere: the rows of partizan.tsv and published.tsv. */
#ifndef CGT_TESTS_KNOWN_H
#define CGT_TESTS_KNOWN_H

#include "support/support.h"

/* Adds a test of every row on the graphs that take long, or of every other row. */
void add_known_results(TCase *tests, bool slow);

#endif
