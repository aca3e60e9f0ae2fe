/*
 * Boards of at most 64 sites, on which a position is two words.
 *
 * The rules treat both players alike, so every engine takes Left's view, and sees Right's by
 * swapping the words, which negates the value.
 */
#ifndef CGT_SOLVER_PLACEMENT_SMALL_H
#define CGT_SOLVER_PLACEMENT_SMALL_H

#include "core/bits.h"
#include "solver/solver.h"
#include "value/game.h"

/* Whom a move shuts out of the sites that it conflicts with. */
typedef enum {
    CGT_BARS_OWN,      /* as in Col */
    CGT_BARS_OPPONENT, /* as in Snort */
    CGT_BARS_BOTH,     /* as in Node Kayles */
    CGT_BARS_MIXED,    /* two different relations */
} cgt_bars;

/* The sites open to each player. */
typedef struct {
    uint64_t left;
    uint64_t right;
} cgt_open;

typedef struct {
    cgt_work *work;
    cgt_solver *solver;
    unsigned shortcuts_off;
    cgt_bars bars;
    uint64_t serial;
    uint32_t site_count;
    uint64_t own[64];
    uint64_t opponent[64];
} cgt_small_board;

/* The caller then fills in the conflicts of each site. */
void cgt_small_board_init(cgt_small_board *board, cgt_work *work, cgt_bars bars, uint32_t sites);

/* The same on every thread. Mixed into a position's two words, it gives a key for shared caches. */
cgt_key cgt_small_board_key(const cgt_small_board *board);

CGT_INLINE bool cgt_small_uses(const cgt_small_board *board, cgt_shortcut shortcut)
{
    return !(board->shortcuts_off & shortcut);
}

/* A number of sites at which a shortcut starts to pay; or so few that the naive solver can test it.
 */
CGT_INLINE int cgt_threshold(const cgt_small_board *board, int sites)
{
    return cgt_small_uses(board, CGT_SHORTCUT_SIZE_THRESHOLDS) ? sites : sites / 4 + 1;
}

CGT_INLINE cgt_open cgt_swapped(cgt_open open)
{
    return (cgt_open){open.right, open.left};
}

CGT_INLINE cgt_open cgt_within(cgt_open open, uint64_t sites)
{
    return (cgt_open){open.left & sites, open.right & sites};
}

CGT_INLINE uint64_t cgt_sites_of(cgt_open open)
{
    return open.left | open.right;
}

CGT_INLINE cgt_open cgt_after_left(const cgt_small_board *board, cgt_open open, uint64_t site)
{
    return (cgt_open){open.left & ~(cgt_bit(site) | board->own[site]),
                      open.right & ~(cgt_bit(site) | board->opponent[site])};
}

CGT_INLINE uint64_t cgt_all_if_has(uint64_t set, uint64_t site)
{
    return -(set >> site & 1);
}

/* A conflict is live while a move at one end would close the other. The rest no longer matter. */
CGT_INLINE uint64_t cgt_live_own(const cgt_small_board *board, cgt_open open, uint64_t site)
{
    return board->own[site] & ((cgt_all_if_has(open.left, site) & open.left) |
                               (cgt_all_if_has(open.right, site) & open.right));
}

CGT_INLINE uint64_t cgt_live_opponent(const cgt_small_board *board, cgt_open open, uint64_t site)
{
    return board->opponent[site] & ((cgt_all_if_has(open.left, site) & open.right) |
                                    (cgt_all_if_has(open.right, site) & open.left));
}

/* Pass a constant for bars where speed counts; CGT_BARS_MIXED is right for every board. */
CGT_INLINE uint64_t cgt_live(const cgt_small_board *board, cgt_bars bars, cgt_open open,
                             uint64_t site)
{
    if (bars == CGT_BARS_BOTH)
        return board->own[site] & cgt_sites_of(open);
    return (bars != CGT_BARS_OPPONENT ? cgt_live_own(board, open, site) : 0) |
           (bars != CGT_BARS_OWN ? cgt_live_opponent(board, open, site) : 0);
}

/* The sites that live conflicts join to the lowest of the rest. Such parts are a disjunctive sum.
 */
CGT_INLINE uint64_t cgt_first_part(const cgt_small_board *board, cgt_bars bars, cgt_open open,
                                   uint64_t rest)
{
    if (!cgt_small_uses(board, CGT_SHORTCUT_COMPONENTS))
        return rest;
    uint64_t part = rest & -rest;
    for (uint64_t done = 0; part != done && part != rest;) {
        uint64_t front = part & ~done;
        done = part;
        CGT_EACH_BIT (site, front)
            part |= cgt_live(board, bars, open, site);
    }
    return part;
}

/* Left's moves, less those that a kept one is at least as good as. */
uint64_t cgt_useful_moves(const cgt_small_board *board, cgt_open open);

/* What a key stands for. Each has its own keys, since the caches are shared. */
typedef enum {
    CGT_ASK_VALUE = 1,
    CGT_ASK_GRUNDY,
    CGT_ASK_COL_BOUNDS,
    CGT_ASK_WINNER,
} cgt_question;

/*
 * A fingerprint of the position with its sites renumbered: positions with one key are isomorphic,
 * on whatever board, and nearly all isomorphic positions have one key. Unless swapped is NULL, it
 * may be the key of the position with the players swapped, and then says so.
 */
cgt_key cgt_small_key(const cgt_small_board *board, cgt_open open, cgt_question question,
                      bool *swapped);

/* This thread's recent answers by their raw words, which spare most renumbering. */
typedef struct {
    cgt_open open;
    uint64_t tag;
    uint64_t word;
} cgt_recent;

CGT_INLINE cgt_recent *cgt_recent_slot(const cgt_small_board *board, cgt_open open)
{
    const cgt_private_cache *cache = &board->work->private_caches[CGT_PRIVATE_POSITIONS];
    uint64_t hash = (open.left * 0x9e3779b97f4a7c15U + open.right) * 0xd1342543de82ef95U;
    return (cgt_recent *)cache->entries +
           ((hash >> 32) * (cache->bytes / sizeof(cgt_recent)) >> 32);
}

CGT_INLINE bool cgt_recent_get(const cgt_small_board *board, cgt_open open, cgt_question question,
                               uint64_t *word)
{
    const cgt_recent *slot = cgt_recent_slot(board, open);
    *word = slot->word;
    return slot->open.left == open.left && slot->open.right == open.right &&
           slot->tag == board->serial + question;
}

void cgt_recent_put(const cgt_small_board *board, cgt_open open, cgt_question question,
                    uint64_t word);

/* The engines. Each takes any position of a board that it is meant for. */
cgt_game cgt_small_value(const cgt_small_board *board, cgt_open open);
bool cgt_small_left_wins(const cgt_small_board *board, cgt_open open);

/* For CGT_BARS_BOTH, with these sites open to both players. */
unsigned cgt_small_grundy(const cgt_small_board *board, uint64_t sites);
bool cgt_small_grundy_is(const cgt_small_board *board, uint64_t sites, unsigned grundy);

/* For CGT_BARS_OWN. False where a number needs more fraction bits than these, at most 20. */
#define CGT_COL_FRACTION_BITS 20
bool cgt_col_value(const cgt_small_board *board, cgt_open open, int fraction_bits, cgt_game *value);
bool cgt_col_left_wins(const cgt_small_board *board, cgt_open open, int fraction_bits, bool *wins);

/* By the best engine for the board. */
cgt_game cgt_small_best_value(const cgt_small_board *board, cgt_open open);
bool cgt_small_best_left_wins(const cgt_small_board *board, cgt_open open);

#endif
