/*
 * Who wins a position on a small board, without its value. Small parts are valued and summed into
 * one game beside the board; the large ones are searched until a winning move is found.
 */
#include "core/scratch.h"
#include "solver/placement/small.h"

#define VALUED_SITES 11

/* For one shape beside the board: the shifts from which Left wins, and up to which she loses. */
typedef struct {
    cgt_num wins_from;
    cgt_num loses_to;
} thresholds;

static bool left_wins(const cgt_small_board *board, cgt_open open, cgt_game beside);

CGT_HOT static cgt_open large_parts(const cgt_small_board *board, cgt_open open)
{
    int most =
        cgt_small_uses(board, CGT_SHORTCUT_SMALL_VALUES) ? cgt_threshold(board, VALUED_SITES) : 0;
    uint64_t large = 0;
    for (uint64_t rest = cgt_sites_of(open), part; rest; rest &= ~part) {
        part = cgt_first_part(board, CGT_BARS_MIXED, open, rest);
        large |= cgt_count(part) > most ? part : 0;
    }
    return cgt_within(open, large);
}

/* Moves that Left can make whatever Right does: sites of hers alone that no move of his closes. */
CGT_INLINE int safe_moves(const cgt_small_board *board, cgt_open open)
{
    int count = 0;
    uint64_t barred = 0;
    CGT_EACH_BIT (site, open.left & ~open.right) {
        if ((board->opponent[site] & open.right) || (barred >> site & 1))
            continue;
        count++;
        barred |= board->own[site];
    }
    return count;
}

/* At least as many as Left can make: one in each clique of her own conflicts. */
CGT_INLINE int most_moves(const cgt_small_board *board, uint64_t sites)
{
    if (board->bars == CGT_BARS_OPPONENT)
        return cgt_count(sites);
    int count = 0;
    for (; sites; count++)
        for (uint64_t joining = sites; joining;) {
            uint64_t site = (uint64_t)__builtin_ctzll(joining);
            sites &= ~cgt_bit(site);
            joining &= board->own[site];
        }
    return count;
}

/* The board is worth at least Left's safe moves less all of Right's. */
CGT_HOT static bool surely_wins(const cgt_small_board *board, cgt_open open, cgt_game beside)
{
    if (!cgt_small_uses(board, CGT_SHORTCUT_BOUNDS))
        return false;
    cgt_num least = (safe_moves(board, open) - most_moves(board, open.right)) * CGT_NUM_ONE;
    cgt_num stop = cgt_game_stop(board->work, beside, CGT_LEFT);
    return cgt_num_sign(cgt_num_add(board->work, stop, least)) > 0;
}

CGT_HOT static bool surely_loses(const cgt_small_board *board, cgt_open open, cgt_game beside)
{
    if (!cgt_small_uses(board, CGT_SHORTCUT_BOUNDS))
        return false;
    cgt_num most =
        (most_moves(board, open.left) - safe_moves(board, cgt_swapped(open))) * CGT_NUM_ONE;
    cgt_num stop = cgt_game_stop(board->work, beside, CGT_LEFT);
    return cgt_num_sign(cgt_num_add(board->work, stop, most)) < 0;
}

/* Best first: the moves that take most from Right and least from Left. */
CGT_HOT static size_t order_moves(const cgt_small_board *board, cgt_open open, uint8_t *sites)
{
    int scores[64];
    size_t count = 0;
    CGT_EACH_BIT (site, cgt_useful_moves(board, open)) {
        cgt_open next = cgt_after_left(board, open, site);
        int score = 2 * (cgt_count(next.left) - cgt_count(next.right)) + safe_moves(board, next) -
                    safe_moves(board, cgt_swapped(next));
        size_t at = count++;
        for (; at > 0 && scores[at - 1] < score; at--) {
            scores[at] = scores[at - 1];
            sites[at] = sites[at - 1];
        }
        scores[at] = score;
        sites[at] = (uint8_t)site;
    }
    return count;
}

static bool wins_on_board(const cgt_small_board *board, cgt_open open, cgt_game beside)
{
    uint8_t sites[64];
    size_t count = order_moves(board, open, sites);
    for (size_t turn = 0; turn < count; turn++) {
        cgt_open next =
            cgt_after_left(board, open, sites[cgt_work_search_turn(board->work, turn, count)]);
        if (!left_wins(board, cgt_swapped(next), cgt_game_negate(beside)))
            return true;
    }
    return false;
}

/* The board may itself be a number, so a number beside it cannot be avoided. */
static bool wins_beside(const cgt_small_board *board, cgt_open open, cgt_game beside)
{
    cgt_scratch_mark mark = cgt_scratch_top(board->work);
    cgt_games options = cgt_game_options(board->work, beside, CGT_LEFT);
    bool wins = false;
    for (size_t i = 0; i < options.count && !wins; i++)
        wins = !left_wins(board, cgt_swapped(open), cgt_game_negate(options.games[i]));
    cgt_scratch_release(board->work, mark);
    return wins;
}

/* Shapes and wide numbers move when values are reclaimed, so their keys last only until then. */
static cgt_key key_of(const cgt_small_board *board, cgt_open open, cgt_game beside)
{
    cgt_key key = cgt_small_key(board, open, CGT_ASK_WINNER, NULL);
    beside.shift = beside.shift & 1 ? beside.shift : 0;
    if (cgt_game_equal(beside, CGT_GAME_ZERO))
        return key;
    return cgt_key_add(cgt_key_add(key, cgt_game_word(beside)),
                       board->work->context->world.clearings);
}

static bool search(const cgt_small_board *board, cgt_open open, cgt_game beside)
{
    cgt_work *work = board->work;
    cgt_key key = key_of(board, open, beside);
    uint64_t word;
    thresholds known = {INT32_MAX, INT32_MIN};
    if (cgt_memo_get(&board->solver->facts, key, &word))
        known = (thresholds){(cgt_num)(uint32_t)(word >> 32), (cgt_num)(uint32_t)word};
    if (beside.shift >= known.wins_from || beside.shift <= known.loses_to)
        return beside.shift >= known.wins_from;

    uint64_t before = work->positions++;
    bool urgent = cgt_num_compare(work, cgt_game_stop(work, beside, CGT_LEFT),
                                  cgt_num_add(work, beside.shift, 3 * CGT_NUM_ONE)) >= 0;
    bool wins = (urgent && wins_beside(board, open, beside)) ||
                wins_on_board(board, open, beside) || (!urgent && wins_beside(board, open, beside));
    *(wins ? &known.wins_from : &known.loses_to) = beside.shift;
    cgt_memo_put(work, &board->solver->facts, key,
                 (uint64_t)(uint32_t)known.wins_from << 32 | (uint32_t)known.loses_to,
                 work->positions - before);
    work->advanced |= !cgt_failed(work);
    return wins;
}

static bool left_wins(const cgt_small_board *board, cgt_open open, cgt_game beside)
{
    cgt_work *work = board->work;
    if (cgt_descend(work))
        return false;
    cgt_open large = large_parts(board, open);
    cgt_open small = cgt_within(open, ~cgt_sites_of(large));
    if (cgt_sites_of(small))
        beside = cgt_game_add(work, beside, cgt_small_value(board, small));
    if (!cgt_sites_of(large))
        return cgt_game_outcome(work, beside) & CGT_OUTCOME_L;
    if (surely_wins(board, large, beside))
        return true;
    return !surely_loses(board, large, beside) && search(board, large, beside);
}

bool cgt_small_left_wins(const cgt_small_board *board, cgt_open open)
{
    return left_wins(board, open, CGT_GAME_ZERO);
}
