/* Small games defined through the builder. The makers give a status, for the fault tests. */
#ifndef CGT_TESTS_USER_GAMES_H
#define CGT_TESTS_USER_GAMES_H

#include "support/support.h"

typedef struct {
    const char *sets[3];
    cgt_moves_func moves;
    bool impartial;
    const char *removed;
} user_game;

enum {
    CLAIM_COMPONENTS = 1,
    CLAIM_ISOMORPHISM = 2,
    CLAIM_BOTH = 3
};

/* Both claims hold for these. */
extern const user_game user_snort, user_node_kayles;
/* Right places a token; Left spends one, to remove an empty neighbour. */
extern const user_game user_tokens;

/* Snort with at most two stones: components are not independent. */
extern const user_game user_two_stones;
/* Node Kayles on the vertices of even number alone: isomorphic positions differ. */
extern const user_game user_even_vertices;
/* Node Kayles on the vertices whose degree was odd at the start: each claim holds, but not both. */
extern const user_game user_odd_degrees;

/* A move switches a vertex on or off, so play never ends. */
extern const user_game user_switches;

cgt_status make_user_game(const user_game *game, unsigned claims, void *user_data,
                          cgt_ruleset **ruleset);

#endif
