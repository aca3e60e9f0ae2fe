/* Bounds on the value of a Col position. Taking a site from Left never raises a value, and nor does
 * freeing Right from a conflict. */
#ifndef CGT_SOLVER_PLACEMENT_COL_BOUNDS_H
#define CGT_SOLVER_PLACEMENT_COL_BOUNDS_H

#include "solver/placement/col_value.h"

/* The site of the set with the fewest neighbours in it, or the first with at most one. */
CGT_INLINE uint64_t loneliest(const uint64_t *near, uint64_t candidates, uint64_t set)
{
    uint64_t best = UINT64_MAX;
    CGT_EACH_BIT (site, candidates) {
        uint64_t rank = (uint64_t)cgt_count(near[site] & set) << 6 | site;
        best = MIN(best, rank);
        if (best < 2 << 6)
            break;
    }
    return best & 63;
}

/*
 * Confine Left to an independent set, and let Right ignore all his conflicts but those within some
 * cliques that cover his sites. Neither helps Left, and what remains is a sum: 1 for each chosen
 * site that is hers alone, and for each clique -1, or -1/2 if it holds a chosen site, or * if it is
 * nothing but that site.
 */
CGT_INLINE col_value col_lower_bound(const cgt_small_board *board, cgt_open open)
{
    const uint64_t *near = board->own;
    uint64_t singles = 0;
    int halves = 0;
    for (uint64_t rest = open.right; rest; halves -= 2) {
        uint64_t site = loneliest(near, rest, rest);
        uint64_t joining = near[site] & rest;
        rest &= ~cgt_bit(site);
        singles |= joining ? 0 : cgt_bit(site);
        while (joining) {
            site = (uint64_t)__builtin_ctzll(joining);
            rest &= ~cgt_bit(site);
            joining &= near[site];
        }
    }
    uint64_t whole = ~open.right | singles;
    uint64_t chosen = 0;
    for (uint64_t rest = open.left; rest;) {
        uint64_t pool = rest & whole ? rest & whole : rest;
        uint64_t site = loneliest(near, pool, pool);
        chosen |= cgt_bit(site);
        rest &= ~(cgt_bit(site) | near[site]);
    }
    halves += cgt_count(chosen) + cgt_count(chosen & whole);
    return (col_value){halves * (COL_ONE / 2), cgt_count(chosen & singles) & 1};
}

/*
 * Takes from Left one end of each of her conflicts that cross the tile's border. If Right may then
 * ignore his, the tile and the rest are a sum, and that sum is a lower bound.
 */
CGT_INLINE cgt_open col_concede_border(const cgt_small_board *board, cgt_open open, uint64_t tile)
{
    for (;;) {
        int most = 0;
        uint64_t given_up = 0;
        CGT_EACH_BIT (site, open.left) {
            uint64_t near = board->own[site] & open.left;
            int across = cgt_count(near & (tile ^ cgt_all_if_has(tile, site)));
            int relief = 2 * across + 2 * cgt_count(near) + (int)(open.right >> site & 1);
            if (across > 0 && relief > most) {
                most = relief;
                given_up = cgt_bit(site);
            }
        }
        if (!given_up)
            return open;
        open.left &= ~given_up;
    }
}

#endif
