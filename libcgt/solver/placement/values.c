/* The full value of a position on a small board. */
#include "core/scratch.h"
#include "solver/placement/small.h"

typedef struct {
    const cgt_small_board *board;
    cgt_work *work;
    cgt_game star;
} valuation;

static cgt_game sum_of_parts(const valuation *state, cgt_open open);

static cgt_games left_options(const valuation *state, cgt_open open)
{
    cgt_work *work = state->work;
    uint8_t sites[64];
    size_t count = 0;
    CGT_EACH_BIT (site, cgt_useful_moves(state->board, open))
        sites[count++] = (uint8_t)site;
    cgt_game *options = cgt_scratch(work, count + 1, sizeof *options);
    for (size_t turn = 0; options && turn < count; turn++) {
        uint64_t site = sites[cgt_work_turn(work, turn, count)];
        options[turn] = sum_of_parts(state, cgt_after_left(state->board, open, site));
        if (cgt_failed(work)) {
            cgt_work_note_reached(work, turn, count);
            break;
        }
    }
    return (cgt_games){options, count};
}

static cgt_game search_part(const valuation *state, cgt_open open)
{
    cgt_work *work = state->work;
    if (cgt_descend(work))
        return CGT_GAME_ZERO;
    work->positions++;
    cgt_scratch_mark mark = cgt_scratch_top(work);
    cgt_games own = left_options(state, open);
    bool halfway = !cgt_failed(work);
    bool symmetric =
        open.left == open.right && cgt_small_uses(state->board, CGT_SHORTCUT_COLOUR_SWAP);
    cgt_games negative = symmetric || !halfway ? own : left_options(state, cgt_swapped(open));
    if (cgt_failed(work))
        cgt_work_note_reached(work, halfway, 2);
    cgt_game value = cgt_game_from_sides(work, own, negative);
    cgt_scratch_release(work, mark);
    return value;
}

static cgt_game negated_if(bool negate, cgt_game game)
{
    return negate ? cgt_game_negate(game) : game;
}

static cgt_game value_by_shape(const valuation *state, cgt_open open)
{
    cgt_work *work = state->work;
    cgt_memo *values = &state->board->solver->values;
    bool swapped;
    uint64_t word;
    cgt_key key = cgt_small_key(state->board, open, CGT_ASK_VALUE, &swapped);
    if (cgt_memo_get(values, key, &word))
        return negated_if(swapped, cgt_game_from_word(word));
    uint64_t before = work->positions + work->sums;
    cgt_game value = search_part(state, open);
    cgt_memo_put(work, values, key, cgt_game_word(negated_if(swapped, value)),
                 work->positions + work->sums - before);
    work->advanced |= !cgt_failed(work);
    return value;
}

CGT_INLINE cgt_game value_of_part(const valuation *state, cgt_open open)
{
    bool swapped = open.left < open.right && cgt_small_uses(state->board, CGT_SHORTCUT_COLOUR_SWAP);
    open = swapped ? cgt_swapped(open) : open;
    uint64_t word;
    if (!cgt_recent_get(state->board, open, CGT_ASK_VALUE, &word)) {
        word = cgt_game_word(value_by_shape(state, open));
        cgt_recent_put(state->board, open, CGT_ASK_VALUE, word);
    }
    return negated_if(swapped, cgt_game_from_word(word));
}

CGT_INLINE cgt_game sum_with_bars(const valuation *state, cgt_bars bars, cgt_open open)
{
    /* Small shapes first: their sums are cheap, and often cached or a number. */
    cgt_game terms[32];
    int sizes[32];
    int count = 0;
    uint64_t lone = 0;
    for (uint64_t rest = cgt_sites_of(open), part; rest; rest &= ~part) {
        part = cgt_first_part(state->board, bars, open, rest);
        int size = cgt_count(part);
        if (size == 1) {
            lone |= part;
            continue;
        }
        cgt_game term = value_of_part(state, cgt_within(open, part));
        int at = count++;
        for (; at > 0 && sizes[at - 1] > size; at--) {
            sizes[at] = sizes[at - 1];
            terms[at] = terms[at - 1];
        }
        sizes[at] = size;
        terms[at] = term;
    }
    cgt_game sum = cgt_count(lone & open.left & open.right) % 2 ? state->star : CGT_GAME_ZERO;
    sum.shift = (cgt_count(lone & open.left) - cgt_count(lone & open.right)) * CGT_NUM_ONE;
    for (int i = 0; i < count; i++)
        sum = cgt_game_add(state->work, sum, terms[i]);
    return sum;
}

CGT_HOT static cgt_game sum_of_parts(const valuation *state, cgt_open open)
{
    if (state->board->bars == CGT_BARS_OPPONENT)
        return sum_with_bars(state, CGT_BARS_OPPONENT, open);
    if (state->board->bars == CGT_BARS_BOTH)
        return sum_with_bars(state, CGT_BARS_BOTH, open);
    return sum_with_bars(state, CGT_BARS_MIXED, open);
}

cgt_game cgt_small_value(const cgt_small_board *board, cgt_open open)
{
    valuation state = {board, board->work, cgt_game_number_up_star(board->work, 0, 0, 1)};
    return cgt_failed(board->work) ? CGT_GAME_ZERO : sum_of_parts(&state, open);
}
