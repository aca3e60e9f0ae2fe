/*
 * Guesses that steer the search for Col. They cannot change an answer. Their weights were tuned for
 * the least time on grids, a cylinder and a random graph.
 */
#ifndef CGT_SOLVER_PLACEMENT_COL_GUESS_H
#define CGT_SOLVER_PLACEMENT_COL_GUESS_H

#include "solver/placement/col_value.h"

/* Guesses count in 256ths of a move. */
CGT_INLINE int col_as_guess(col_value value)
{
    return value.x / (COL_ONE / 256);
}

/* A site is worth less to a player the more of her other sites it would cost. */
#define WORTH(shared, own, both)                                                                   \
    ((shared) ? 12800 / (100 + 60 * (own) + 35 * (both)) : 25600 / (100 + 45 * (own) + 62 * (both)))
#define WORTH_ROW(s, o)                                                                            \
    {                                                                                              \
        WORTH(s, o, 0), WORTH(s, o, 1), WORTH(s, o, 2), WORTH(s, o, 3), WORTH(s, o, 4),            \
            WORTH(s, o, 5), WORTH(s, o, 6), WORTH(s, o, 7)                                         \
    }
#define WORTH_TABLE(s)                                                                             \
    {                                                                                              \
        WORTH_ROW(s, 0), WORTH_ROW(s, 1), WORTH_ROW(s, 2), WORTH_ROW(s, 3), WORTH_ROW(s, 4),       \
            WORTH_ROW(s, 5), WORTH_ROW(s, 6), WORTH_ROW(s, 7)                                      \
    }

CGT_INLINE int col_guess_site(const cgt_small_board *board, cgt_open open, uint64_t site)
{
    static const int16_t worths[2][8][8] = {WORTH_TABLE(0), WORTH_TABLE(1)};
    uint64_t near = board->own[site];
    uint64_t shared = open.left & open.right;
    const int16_t(*worth)[8] = worths[shared >> site & 1];
    int both = MIN(7, cgt_count(near & shared));
    int to_left = worth[MIN(7, cgt_count(near & open.left & ~shared))][both];
    int to_right = worth[MIN(7, cgt_count(near & open.right & ~shared))][both];
    return (to_left & (int)cgt_all_if_has(open.left, site)) -
           (to_right & (int)cgt_all_if_has(open.right, site));
}

CGT_INLINE int col_guess(const cgt_small_board *board, cgt_open open)
{
    int sum = 0;
    CGT_EACH_BIT (site, cgt_sites_of(open))
        sum += col_guess_site(board, open, site);
    return sum;
}

/* Left's useful moves, best first. Between equals, the one that leaves less to search. */
CGT_INLINE size_t col_order_moves(const cgt_small_board *board, cgt_open open, uint8_t *sites)
{
    int now[64];
    int costs[64];
    size_t count = 0;
    CGT_EACH_BIT (site, cgt_sites_of(open))
        now[site] = col_guess_site(board, open, site);
    CGT_EACH_BIT (site, cgt_useful_moves(board, open)) {
        cgt_open next = cgt_after_left(board, open, site);
        uint64_t touched = board->own[site] | cgt_bit(site);
        CGT_EACH_BIT (closed, board->own[site] & open.left)
            touched |= board->own[closed];
        int cost = 16 * (cgt_count(next.left) + cgt_count(next.right));
        CGT_EACH_BIT (other, touched & cgt_sites_of(open))
            cost += now[other] - col_guess_site(board, next, other);
        size_t at = count++;
        for (; at > 0 && costs[at - 1] > cost; at--) {
            costs[at] = costs[at - 1];
            sites[at] = sites[at - 1];
        }
        costs[at] = cost;
        sites[at] = (uint8_t)site;
    }
    return count;
}

#define COL_LEAST_TILE 8
#define COL_MOST_TILE 16

/* The conflicts that a tile's border gains by taking the site in. Left's are the dearer to cut. */
CGT_INLINE int border_change(const cgt_small_board *board, cgt_open open, uint64_t tile,
                             uint64_t site)
{
    uint64_t left = board->own[site] & open.left & cgt_all_if_has(open.left, site);
    uint64_t right = board->own[site] & open.right & cgt_all_if_has(open.right, site);
    return 2 * (cgt_count(left) - 2 * cgt_count(left & tile)) + cgt_count(right) -
           2 * cgt_count(right & tile);
}

/* Some, but not all, of at least three sites, with a short border: grown from a site not yet used.
 */
CGT_INLINE uint64_t col_guess_tile(const cgt_small_board *board, cgt_open open, uint64_t used)
{
    uint64_t sites = cgt_sites_of(open);
    int most = MIN(COL_MOST_TILE, cgt_count(sites) / 2 + 1);
    uint64_t tile = 0;
    uint64_t front = sites & ~used;
    uint64_t best = 0;
    int border = 0;
    int shortest = INT_MAX;
    for (int size = 1; size <= most; size++) {
        int least = INT_MAX;
        uint64_t next = 0;
        CGT_EACH_BIT (site, front ? front : sites & ~tile) {
            int change = border_change(board, open, tile, site);
            next = change < least ? site : next;
            least = MIN(least, change);
        }
        front = (tile ? front : 0) | cgt_live_own(board, open, next);
        tile |= cgt_bit(next);
        front &= ~tile;
        border += least;
        if (size >= MIN(most, COL_LEAST_TILE) && border - size <= shortest) {
            shortest = border - size;
            best = tile;
        }
    }
    return best;
}

#endif
