/*
 * A placement position, as the solver sees it. A move takes a site that is open to the mover. That
 * closes the site to both players, its own-conflicts to the mover, and its opponent-conflicts to
 * the opponent. A site is a vertex, or an edge in the edge games.
 */
#ifndef CGT_GAME_BOARD_H
#define CGT_GAME_BOARD_H

#include <stdint.h>

/* A symmetric relation without loops: site s meets sites[starts[s]] to sites[starts[s + 1] - 1],
 * in rising order. starts is NULL where the relation is empty by the rules. */
typedef struct {
    const uint64_t *starts;
    const uint32_t *sites;
} cgt_conflicts;

typedef struct {
    uint32_t site_count;
    cgt_conflicts own; /* the same pointers as opponent, where the rules make them equal */
    cgt_conflicts opponent;
    const uint64_t *open[2]; /* a bit set for each cgt_player */
} cgt_board;

#endif
