/* Holds the placement engines against a second naive solver, which reaches some twenty sites. */
#ifndef CGT_TESTS_SOLVER_ENGINES_H
#define CGT_TESTS_SOLVER_ENGINES_H

#include "support/positions.h"

#define ENGINE_RULESETS 6

/* Random positions with about that many open sites: the value and both winners, with all shortcuts,
 * with the wide engine alone, and with every shortcut tried at every size. */
void check_engines(int ruleset, unsigned sites, int count);

#endif
