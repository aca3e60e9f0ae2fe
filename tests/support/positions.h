/* Rulesets, graphs and positions for tests. Each result is a new reference in test_context. */
#ifndef CGT_TESTS_POSITIONS_H
#define CGT_TESTS_POSITIONS_H

#include "support/support.h"

cgt_ruleset *ruleset_named(const char *name);

/* A family, or "g6:" and a line. */
cgt_graph *graph_named(const char *source);

cgt_position *start_position(cgt_ruleset *ruleset, cgt_graph *graph);

/* Options are as on the command line, such as "--left 0,2 --only-right 4", or "". */
cgt_position *position_named(const char *ruleset, const char *graph, const char *options);

/* These replace the position, and release the old one. */
void give_vertices(cgt_position **position, const char *set, const uint64_t *vertices,
                   uint64_t count);
void play_move(cgt_position **position, cgt_player player, uint64_t index);

/* A move of a random player, if that player has one. */
void play_at_random(GRand *random, cgt_position **position);

uint64_t count_moves(cgt_position *position, cgt_player player);
bool position_has(cgt_position *position, const char *set, uint64_t vertex);
bool ruleset_has_set(cgt_ruleset *ruleset, const char *set);

/* Each edge is there with this probability. */
cgt_graph *random_graph(GRand *random, uint64_t order, double density);

/* A graph of at most that order that the ruleset admits: of any density, or else a grid. */
cgt_graph *random_graph_for(GRand *random, cgt_ruleset *ruleset, uint64_t max_order);

/* Some vertices reserved and removed, where the ruleset has such sets, and then up to that many
 * moves by either player. One in four has nothing reserved or removed. */
cgt_position *random_position(GRand *random, cgt_ruleset *ruleset, cgt_graph *graph,
                              unsigned max_moves);

/* The same position with its vertices shuffled; NULL where the ruleset needs a grid. */
cgt_position *relabelled_position(GRand *random, cgt_position *position);

/* The arguments of `cgt solve` for this position, for a failure's message; use g_free. */
char *describe_position(cgt_position *position);

#endif
