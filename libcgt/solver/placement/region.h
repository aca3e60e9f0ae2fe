/* A placement position of any size, with nothing but its open sites and live conflicts. */
#ifndef CGT_SOLVER_PLACEMENT_REGION_H
#define CGT_SOLVER_PLACEMENT_REGION_H

#include "game/board.h"
#include "solver/placement/small.h"

/* A site's state, and a conflict's kind. */
enum {
    CGT_OPEN_LEFT = 1,
    CGT_OPEN_RIGHT = 2,
    CGT_OPEN_BOTH = 3,
    CGT_LINK_OWN = 1,
    CGT_LINK_OPPONENT = 2,
};

/* In scratch memory. A link is the other site times four, plus the conflict's kind. */
typedef struct {
    cgt_bars bars;
    uint32_t count;
    uint8_t *states;
    size_t *starts;
    uint32_t *links;
} cgt_region;

#define CGT_MAX_REGION_SITES (UINT32_MAX >> 2)

static inline uint8_t cgt_state_swapped(uint8_t state)
{
    return (uint8_t)((state & 1) << 1 | state >> 1);
}

/* The kinds of a link that still matter between sites in these states. */
static inline uint32_t cgt_live_kinds(uint32_t link, uint8_t from, uint8_t to)
{
    return link & ((from & to ? CGT_LINK_OWN : 0) |
                   (cgt_state_swapped(from) & to ? CGT_LINK_OPPONENT : 0));
}

static inline size_t cgt_region_degree(const cgt_region *region, uint32_t site)
{
    return region->starts[site + 1] - region->starts[site];
}

cgt_bars cgt_board_bars(const cgt_board *board);

/* These return false once the run has failed. */

/* The whole board, as the given player sees it: his or her sites are Left's. */
bool cgt_region_from_board(cgt_work *work, const cgt_board *board, cgt_player viewer,
                           cgt_region *region);

/* The listed sites in that order, with these states. They must hold all their live neighbours. */
bool cgt_region_extract(cgt_work *work, const cgt_region *from, const uint8_t *states,
                        const uint32_t *sites, uint32_t count, cgt_region *region);

/* The same region in the order of cgt_region_walk_order. */
bool cgt_region_renumber(cgt_work *work, const cgt_region *from, cgt_region *region);

/* A hash of each site's surroundings that isomorphisms keep, optionally with the players swapped.
 */
uint64_t *cgt_region_colours(cgt_work *work, const cgt_region *region, bool swapped);

/* All sites, part by part, each in a breadth-first order that depends little on their numbers. */
uint32_t *cgt_region_walk_order(cgt_work *work, const cgt_region *region, const uint64_t *colours);

/* For at most 64 sites. */
cgt_open cgt_region_to_small(cgt_work *work, const cgt_region *region, cgt_small_board *board);

/*
 * Looks for a pairing of the sites that lets the second player answer every move by its image.
 * With a centre, one site stays unpaired and the first player takes it. False if none was found
 * within a bounded effort.
 */
bool cgt_region_has_mirror(cgt_work *work, const cgt_region *region, bool with_centre);

/* The moves of the player with this state bit, less those that a kept one is at least as good as.
 */
size_t cgt_region_useful_moves(cgt_work *work, const cgt_region *region, uint8_t player,
                               uint32_t *moves);

/* Makes a move in a copy of the region's states, and gives the number of sites still open. */
uint32_t cgt_region_play(const cgt_region *region, uint8_t player, uint32_t site, uint8_t *states);

/* The engines for regions. */
bool cgt_region_left_wins(cgt_work *work, const cgt_region *region);
cgt_game cgt_region_value(cgt_work *work, const cgt_region *region);

#endif
