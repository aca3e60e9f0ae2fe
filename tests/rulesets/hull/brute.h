/* The hull games on a few vertices, straight from the definitions: every path is listed. */
#ifndef CGT_TESTS_HULL_BRUTE_H
#define CGT_TESTS_HULL_BRUTE_H

#include "support/positions.h"

#define BRUTE_MAX_ORDER 16

/* Vertex sets are masks. */
typedef struct {
    unsigned order;
    bool connected;
    uint32_t neighbours[BRUTE_MAX_ORDER];
    GArray *paths;
    int8_t *grundy; /* by marked set; -1 until it is known */
} brute_game;

brute_game brute_game_new(cgt_graph *graph, unsigned path_vertices, bool connected);
void brute_game_clear(brute_game *game);

uint32_t brute_hull(const brute_game *game, uint32_t set);
bool brute_is_connected(const brute_game *game, uint32_t set);

/* The marked set after the move, or 0 where it is illegal. */
uint32_t brute_play(const brute_game *game, uint32_t marked, unsigned vertex);

unsigned brute_grundy(brute_game *game, uint32_t marked);

#endif
