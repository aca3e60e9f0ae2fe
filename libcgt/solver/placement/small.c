#include "solver/placement/small.h"

#define FIRST_RECENT_BYTES ((size_t)16 << 10)
#define MOST_RECENT_BYTES ((size_t)8 << 20)

void cgt_small_board_init(cgt_small_board *board, cgt_work *work, cgt_bars bars, uint32_t sites)
{
    board->work = work;
    board->solver = work->context->solver;
    board->shortcuts_off = work->context->shortcuts_off;
    board->bars = bars;
    board->serial = ++work->boards << 3;
    board->site_count = sites;
    cgt_private_cache *cache = &work->private_caches[CGT_PRIVATE_POSITIONS];
    if (!cache->entries)
        cgt_work_resize_cache(work, cache, FIRST_RECENT_BYTES);
    /* Only one board's entries are of use, so a sweep keeps the cache small and near. */
    cache->misses = 0;
}

cgt_key cgt_small_board_key(const cgt_small_board *board)
{
    cgt_key key = {0x626f617264, board->site_count};
    for (uint32_t site = 0; site < board->site_count; site++) {
        key = cgt_key_add(key, board->own[site]);
        if (board->bars != CGT_BARS_OWN)
            key = cgt_key_add(key, board->opponent[site]);
    }
    return key;
}

void cgt_recent_put(const cgt_small_board *board, cgt_open open, cgt_question question,
                    uint64_t word)
{
    cgt_work *work = board->work;
    if (cgt_failed(work))
        return;
    cgt_private_cache *cache = &work->private_caches[CGT_PRIVATE_POSITIONS];
    if (G_UNLIKELY(++cache->misses > cache->bytes / 16) && cache->bytes < MOST_RECENT_BYTES)
        cgt_work_resize_cache(work, cache, 2 * cache->bytes);
    *cgt_recent_slot(board, open) = (cgt_recent){open, board->serial + question, word};
}

/*
 * Where moves bar only the opponent, u is at least as good as v if it takes from Right all that v
 * would. After u, Right cannot touch v or be touched by it, so v is a free move for Left; after v,
 * u is worth at most that.
 */
CGT_INLINE uint64_t beaten_by_taking_more(const cgt_small_board *board, cgt_open open)
{
    uint64_t beaten = 0;
    CGT_EACH_BIT (v, open.left) {
        uint64_t rivals = open.left & ~beaten & ~cgt_bit(v);
        CGT_EACH_BIT (taken, (board->opponent[v] | cgt_bit(v)) & open.right)
            rivals &= board->opponent[taken] | cgt_bit(taken);
        beaten |= (uint64_t)(rivals != 0) << v;
    }
    return beaten;
}

/*
 * Where moves bar only the mover, u is at least as good as its neighbour v if it costs Left no site
 * that v would not, and Right either cannot take v, or can take u at no greater cost than v.
 */
CGT_INLINE uint64_t beaten_by_costing_less(const cgt_small_board *board, cgt_open open)
{
    uint64_t beaten = 0;
    CGT_EACH_BIT (u, open.left) {
        uint64_t victims = board->own[u] & open.left & ~cgt_all_if_has(beaten, u);
        bool shared = open.right >> u & 1;
        CGT_EACH_BIT (w, board->own[u] & (shared ? cgt_sites_of(open) : open.left))
            victims &= board->own[w] | cgt_bit(w) | (~cgt_all_if_has(open.left, w) & ~open.right);
        beaten |= victims & (shared ? ~(uint64_t)0 : ~open.right);
    }
    return beaten;
}

/* In any placement game, more sites for Left and fewer for Right never hurt Left. */
CGT_INLINE uint64_t beaten_by_inclusion(const cgt_small_board *board, cgt_open open)
{
    uint64_t beaten = 0;
    CGT_EACH_BIT (v, open.left) {
        cgt_open after_v = cgt_after_left(board, open, v);
        CGT_EACH_BIT (u, board->own[v] & open.left & ~beaten) {
            cgt_open after_u = cgt_after_left(board, open, u);
            if (!(after_v.left & ~after_u.left) && !(after_u.right & ~after_v.right)) {
                beaten |= cgt_bit(v);
                break;
            }
        }
    }
    return beaten;
}

CGT_HOT static uint64_t beaten_moves(const cgt_small_board *board, cgt_open open)
{
    if (board->bars == CGT_BARS_OPPONENT)
        return beaten_by_taking_more(board, open);
    if (board->bars == CGT_BARS_OWN)
        return beaten_by_costing_less(board, open);
    return beaten_by_inclusion(board, open);
}

uint64_t cgt_useful_moves(const cgt_small_board *board, cgt_open open)
{
    if (!cgt_small_uses(board, CGT_SHORTCUT_DOMINATED_MOVES))
        return open.left;
    return open.left & ~beaten_moves(board, open);
}

static bool is_impartial(const cgt_small_board *board, cgt_open open)
{
    return board->bars == CGT_BARS_BOTH && open.left == open.right;
}

static bool suits_col_search(const cgt_small_board *board)
{
    return board->bars == CGT_BARS_OWN && cgt_small_uses(board, CGT_SHORTCUT_VALUE_BY_SEARCH);
}

cgt_game cgt_small_best_value(const cgt_small_board *board, cgt_open open)
{
    cgt_game value = CGT_GAME_ZERO;
    if (cgt_failed(board->work))
        return value;
    if (is_impartial(board, open))
        return cgt_game_number_up_star(board->work, 0, 0, cgt_small_grundy(board, open.left));
    if (suits_col_search(board) && cgt_col_value(board, open, CGT_COL_FRACTION_BITS, &value))
        return value;
    return cgt_small_value(board, open);
}

bool cgt_small_best_left_wins(const cgt_small_board *board, cgt_open open)
{
    bool wins = false;
    if (cgt_failed(board->work))
        return wins;
    if (is_impartial(board, open))
        return !cgt_small_grundy_is(board, open.left, 0);
    if (suits_col_search(board) && cgt_col_left_wins(board, open, CGT_COL_FRACTION_BITS, &wins))
        return wins;
    return cgt_small_left_wins(board, open);
}
