/* What the suites of the hull games share. Each handle is a new reference. */
#ifndef CGT_TESTS_HULL_COMMON_H
#define CGT_TESTS_HULL_COMMON_H

#include "support/positions.h"

cgt_position *hull_start(cgt_graph *graph, uint64_t path_vertices, bool connected);

/* Without formulas. */
uint64_t searched_grundy(cgt_position *position, uint32_t threads);
bool searched_first_player_wins(cgt_position *position, uint32_t threads);

/* Fails the test unless a formula gave it. */
uint64_t formula_grundy(cgt_position *position);

/* Each vertex hangs on one of the reach vertices before it, or with a negative reach on one of that
 * many first vertices. Then come that many random edges more. */
cgt_graph *random_tree(GRand *random, int32_t order, int32_t reach, unsigned extra_edges);

#endif
