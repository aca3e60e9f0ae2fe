/*
 * Renumbers a position's sites for its key: by a breadth-first walk that colour refinement guides.
 *
 * This is no canonical labelling, since ties are broken without a search. It need not be: the key
 * covers the whole renumbered position, so a tie broken badly only costs a cache miss. That makes
 * it about ten times as fast as nauty, and no slower on symmetric graphs.
 */
#include "solver/placement/small.h"

#define ROUNDS 2

typedef struct {
    uint64_t rows[64];
    uint32_t colours[64];
    uint8_t order[64];
    uint64_t new_bit[64];
} labelling;

CGT_INLINE uint32_t scramble(uint32_t x)
{
    x *= 0x9e3779b1U;
    return (x ^ x >> 15) * 0x85ebca6bU;
}

CGT_INLINE uint32_t weight_of_reserved(const uint64_t *rows, uint64_t reserved, uint64_t shared)
{
    uint32_t weight = (uint32_t)cgt_count(reserved) << 24;
    CGT_EACH_BIT (site, reserved) {
        uint64_t near = 0;
        CGT_EACH_BIT (other, rows[site])
            near +=
                (uint64_t)cgt_count(rows[other]) * (uint64_t)(cgt_count(rows[other] & shared) + 3);
        weight += scramble((uint32_t)near * 64 + (uint32_t)cgt_count(rows[site] & shared)) >> 14;
    }
    return weight;
}

CGT_INLINE bool prefers_swap(const uint64_t *rows, cgt_open open)
{
    uint64_t shared = open.left & open.right;
    int lead = cgt_count(open.left) - cgt_count(open.right);
    if (lead != 0)
        return lead < 0;
    return weight_of_reserved(rows, open.left & ~shared, shared) <
           weight_of_reserved(rows, open.right & ~shared, shared);
}

CGT_INLINE void refine(labelling *state, cgt_open open)
{
    uint64_t sites = cgt_sites_of(open);
    uint32_t other[64];
    uint32_t *from = ROUNDS % 2 ? other : state->colours;
    uint32_t *to = ROUNDS % 2 ? state->colours : other;
    CGT_EACH_BIT (site, sites) {
        uint64_t row = state->rows[site];
        from[site] = scramble((uint32_t)(cgt_count(row) << 16 | cgt_count(row & open.left) << 9 |
                                         cgt_count(row & open.right) << 2) |
                              (uint32_t)((open.left >> site & 1) << 1 | (open.right >> site & 1)));
    }
    for (int round = 0; round < ROUNDS; round++) {
        CGT_EACH_BIT (site, sites) {
            uint32_t sum = from[site] * 3;
            CGT_EACH_BIT (near, state->rows[site])
                sum += from[near];
            to[site] = scramble(sum);
        }
        uint32_t *done = to;
        to = from;
        from = done;
    }
}

/* A site of least degree: the ends of a long strip differ, where its middle sites look alike. */
CGT_INLINE uint64_t first_site(const labelling *state, uint64_t sites)
{
    uint64_t best = UINT64_MAX;
    CGT_EACH_BIT (site, sites) {
        uint64_t rank = (uint64_t)cgt_count(state->rows[site]) << 40 |
                        (uint64_t)state->colours[site] << 6 | site;
        best = MIN(best, rank);
    }
    return best & 63;
}

CGT_INLINE int walk(labelling *state, uint64_t sites)
{
    int count = 0;
    for (int next = 0; sites; next++) {
        uint64_t found = next < count ? state->rows[state->order[next]] & sites
                                      : cgt_bit(first_site(state, sites));
        next -= next == count;
        sites &= ~found;
        int first = count;
        CGT_EACH_BIT (site, found) {
            int at = count++;
            for (; at > first && state->colours[state->order[at - 1]] > state->colours[site]; at--)
                state->order[at] = state->order[at - 1];
            state->order[at] = (uint8_t)site;
        }
    }
    return count;
}

typedef struct {
    cgt_key key;
    uint64_t word;
    int used;
} packer;

/* The widths depend only on the number of sites, which the key starts with. */
CGT_INLINE void pack(packer *state, uint64_t bits, int width)
{
    if (state->used + width > 64) {
        state->key = cgt_key_add(state->key, state->word);
        state->word = 0;
        state->used = 0;
    }
    state->word |= bits << state->used;
    state->used += width;
}

CGT_INLINE uint64_t renumbered(const labelling *state, uint64_t sites)
{
    uint64_t bits = 0;
    CGT_EACH_BIT (site, sites)
        bits |= state->new_bit[site];
    return bits;
}

CGT_INLINE cgt_key key_of(const cgt_small_board *board, cgt_bars bars, cgt_open open,
                          cgt_question question, bool *swapped)
{
    labelling state;
    uint64_t sites = cgt_sites_of(open);
    CGT_EACH_BIT (site, sites)
        state.rows[site] = cgt_live(board, bars, open, site);
    if (swapped) {
        *swapped =
            cgt_small_uses(board, CGT_SHORTCUT_COLOUR_SWAP) && prefers_swap(state.rows, open);
        open = *swapped ? cgt_swapped(open) : open;
    }
    int count = 0;
    if (cgt_small_uses(board, CGT_SHORTCUT_RELABELLING)) {
        refine(&state, open);
        count = walk(&state, sites);
    } else {
        CGT_EACH_BIT (site, sites)
            state.order[count++] = (uint8_t)site;
    }
    packer bits = {.key = {0x736d616c6c000000U | question << 16 | bars << 8 | (unsigned)count,
                           0x243f6a8885a308d3U * (question << 16 | bars << 8 | (unsigned)count)}};
    uint64_t earlier = 0;
    for (int i = 0; i < count; i++) {
        uint64_t site = state.order[i];
        pack(&bits, (open.left >> site & 1) << 1 | (open.right >> site & 1), 2);
        if (bars == CGT_BARS_MIXED) {
            pack(&bits, renumbered(&state, cgt_live_own(board, open, site) & earlier), i + 1);
            pack(&bits, renumbered(&state, cgt_live_opponent(board, open, site) & earlier), i + 1);
        } else {
            pack(&bits, renumbered(&state, state.rows[site] & earlier), i + 1);
        }
        state.new_bit[site] = cgt_bit((uint64_t)i);
        earlier |= cgt_bit(site);
    }
    return cgt_key_add(bits.key, bits.word);
}

CGT_HOT static cgt_key key_for_any_bars(const cgt_small_board *board, cgt_open open,
                                        cgt_question question, bool *swapped)
{
    switch (board->bars) {
    case CGT_BARS_OWN:
        return key_of(board, CGT_BARS_OWN, open, question, swapped);
    case CGT_BARS_OPPONENT:
        return key_of(board, CGT_BARS_OPPONENT, open, question, swapped);
    case CGT_BARS_BOTH:
        return key_of(board, CGT_BARS_BOTH, open, question, swapped);
    default:
        return key_of(board, CGT_BARS_MIXED, open, question, swapped);
    }
}

cgt_key cgt_small_key(const cgt_small_board *board, cgt_open open, cgt_question question,
                      bool *swapped)
{
    return key_for_any_bars(board, open, question, swapped);
}
