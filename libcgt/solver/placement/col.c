/*
 * Games in which a move bars only the mover, as in Col. Every value is x or x + * (Conway, On
 * Numbers and Games, chapter 8), so a few win/loss searches against numbers pin it down.
 */
#include "solver/placement/col_bounds.h"

#include <stdlib.h>
static int P(const char *n, int d)
{
    const char *s = getenv(n);
    return s ? atoi(s) : d;
}
static int SMALL = -1, W1, W2, W3, W4, W5, W6, KEYMIN, ETC, OTHERS;

typedef struct {
    const cgt_small_board *board;
    cgt_work *work;
    cgt_key board_key;
    int32_t finest;
    bool too_fine;
} col_search;

static bool left_wins(col_search *state, cgt_open open, col_value beside);
static col_value value_of_part(col_search *state, cgt_open open);
static bool search(col_search *state, cgt_open open, col_value beside);

static bool stopped(const col_search *state)
{
    return state->too_fine || cgt_failed(state->work);
}

/* On a path every position is again a sum of paths, so values are few and worth having. */
CGT_INLINE bool is_thin(const cgt_small_board *board, cgt_open open)
{
    CGT_EACH_BIT (site, cgt_sites_of(open))
        if (cgt_count(cgt_live_own(board, open, site)) > 2)
            return false;
    return true;
}

/* Moves the value of every part but the largest into beside. */
CGT_INLINE cgt_open keep_largest(col_search *state, cgt_open open, col_value *beside)
{
    const cgt_small_board *board = state->board;
    if (!cgt_small_uses(board, CGT_SHORTCUT_SMALL_VALUES))
        return open;
    uint64_t largest = 0;
    uint64_t kept = 0;
    for (uint64_t rest = cgt_sites_of(open), part; rest; rest &= ~part) {
        part = cgt_first_part(board, CGT_BARS_OWN, open, rest);
        uint64_t smaller = part;
        if (cgt_count(part) > MAX(cgt_count(largest), SMALL)) {
            smaller = largest;
            largest = part;
        }
        if (cgt_count(smaller) > OTHERS)
            kept |= smaller;
        else if (smaller)
            *beside = col_sum(*beside, value_of_part(state, cgt_within(open, smaller)));
    }
    if (largest && is_thin(board, cgt_within(open, largest))) {
        *beside = col_sum(*beside, value_of_part(state, cgt_within(open, largest)));
        largest = 0;
    }
    return cgt_within(open, largest | kept);
}

typedef struct {
    cgt_key key;
    bool swapped;
    col_range range; /* for the position as given */
} knowledge;

CGT_INLINE knowledge recall(const col_search *state, cgt_open open, bool by_shape)
{
    knowledge known = {.swapped = open.left < open.right};
    if (by_shape) {
        known.key = cgt_small_key(state->board, open, CGT_ASK_COL_BOUNDS, &known.swapped);
    } else {
        cgt_open first = known.swapped ? cgt_swapped(open) : open;
        known.key = (cgt_key){state->board_key.a ^ first.left, state->board_key.b ^ first.right};
    }
    uint64_t word;
    known.range = cgt_memo_get(&state->board->solver->facts, known.key, &word)
                      ? col_range_from_word(word)
                      : COL_ANY_VALUE;
    known.range = known.swapped ? col_range_negate(known.range) : known.range;
    return known;
}

static void learn(col_search *state, knowledge known, uint64_t before)
{
    if (stopped(state))
        return;
    cgt_memo_put(state->work, &state->board->solver->facts, known.key,
                 col_range_word(known.swapped ? col_range_negate(known.range) : known.range),
                 state->work->positions - before);
    state->work->advanced = true;
}

/* Best first: the moves that cost Left least, and take from Right what would cost him least. */
CGT_INLINE size_t order_moves(const cgt_small_board *board, cgt_open open, uint16_t *ranked)
{
    size_t count = 0;
    CGT_EACH_BIT (site, cgt_useful_moves(board, open)) {
        uint64_t near = board->own[site];
        int cost =
            W1 * cgt_count(near & open.left & ~open.right) +
            W2 * cgt_count(near & open.left & open.right) -
            (int)(open.right >> site & 1) * (W3 - W4 * cgt_count(near & open.right & open.left) -
                                             W5 * cgt_count(near & open.right & ~open.left));
        uint16_t rank = (uint16_t)(CLAMP(cost + 256, 0, 1023) << 6 | (int)site);
        size_t at = count++;
        for (; at > 0 && ranked[at - 1] > rank; at--)
            ranked[at] = ranked[at - 1];
        ranked[at] = rank;
    }
    return count;
}

CGT_INLINE bool has_winning_move(col_search *state, cgt_open open, col_value beside)
{
    const cgt_small_board *board = state->board;
    uint16_t ranked[64];
    size_t count = order_moves(board, open, ranked);
    col_value reply = col_negate(beside);
    for (size_t turn = 0; turn < count; turn++) {
        uint64_t site = ranked[cgt_work_search_turn(state->work, turn, count)] & 63;
        if (!left_wins(state, cgt_swapped(cgt_after_left(board, open, site)), reply))
            return true;
    }
    /* The board may itself be a number, so what lies beside it cannot be avoided. */
    if (beside.star && !search(state, cgt_swapped(open), (col_value){reply.x, false}))
        return true;
    int32_t step = beside.x % COL_ONE ? beside.x & -beside.x : beside.x > 0 ? COL_ONE : 0;
    return step && !search(state, cgt_swapped(open), (col_value){reply.x + step, reply.star});
}

CGT_HOT static bool search(col_search *state, cgt_open open, col_value beside)
{
    if (cgt_small_uses(state->board, CGT_SHORTCUT_BOUNDS)) {
        if (col_left_wins(col_sum(col_lower_bound(state->board, open), beside)))
            return true;
        if (!col_left_wins(
                col_sum(col_negate(col_lower_bound(state->board, cgt_swapped(open))), beside)))
            return false;
    }
    knowledge known = recall(state, open, cgt_count(cgt_sites_of(open)) >= KEYMIN);
    bool wins;
    if (col_range_decides(known.range, beside, &wins))
        return wins;
    uint64_t before = state->work->positions++;
    wins = has_winning_move(state, open, beside);
    known.range = col_range_narrow(known.range, beside, wins);
    learn(state, known, before);
    return wins;
}

CGT_HOT static bool left_wins(col_search *state, cgt_open open, col_value beside)
{
    if (cgt_descend(state->work) || state->too_fine)
        return false;
    open = keep_largest(state, open, &beside);
    return cgt_sites_of(open) ? search(state, open, beside) : col_left_wins(beside);
}

/* Walks down the tree of numbers from 0, with two searches at each. */
static col_value find_value(col_search *state, cgt_open open)
{
    int32_t x = 0;
    int32_t step = COL_ONE;
    bool halving = false;
    while (!stopped(state)) {
        bool left = search(state, open, (col_value){-x, false});
        bool right = open.left == open.right && x == 0
                         ? left
                         : search(state, cgt_swapped(open), (col_value){x, false});
        if (left == right)
            return (col_value){x, left};
        halving |= x != 0 && left != (x > 0);
        step = halving ? step / 2 : step;
        state->too_fine |= step < state->finest;
        x += left ? step : -step;
    }
    return (col_value){0, false};
}

static col_value value_of_part(col_search *state, cgt_open open)
{
    uint64_t sites = cgt_sites_of(open);
    if (!(sites & (sites - 1)))
        return (col_value){((open.left != 0) - (open.right != 0)) * COL_ONE,
                           sites && open.left == open.right};
    uint64_t word;
    if (cgt_recent_get(state->board, open, CGT_ASK_COL_BOUNDS, &word))
        return (col_value){(int32_t)(word >> 32), word & 1};
    knowledge known = recall(state, open, true);
    col_value value;
    if (!col_range_is_value(known.range, &value)) {
        uint64_t before = state->work->positions;
        value = find_value(state, open);
        known.range = col_range_of(value);
        learn(state, known, before);
    }
    if (!stopped(state))
        cgt_recent_put(state->board, open, CGT_ASK_COL_BOUNDS,
                       (uint64_t)(uint32_t)value.x << 32 | value.star);
    return value;
}

static col_search start_search(const cgt_small_board *board, int fraction_bits)
{
    if (SMALL < 0) {
        SMALL = P("SMALL", 10);
        W1 = P("W1", 6);
        W2 = P("W2", 4);
        W3 = P("W3", 12);
        W4 = P("W4", 2);
        W5 = P("W5", 2);
        W6 = P("W6", 0);
        KEYMIN = P("KEYMIN", 99);
        ETC = P("ETC", 0);
        OTHERS = P("OTHERS", 64);
    }
    return (col_search){board, board->work, cgt_small_board_key(board), COL_ONE >> fraction_bits,
                        false};
}

bool cgt_col_value(const cgt_small_board *board, cgt_open open, int fraction_bits, cgt_game *value)
{
    col_search state = start_search(board, fraction_bits);
    col_value sum = {0, false};
    for (uint64_t rest = cgt_sites_of(open), part; rest; rest &= ~part) {
        part = cgt_first_part(board, CGT_BARS_OWN, open, rest);
        sum = col_sum(sum, value_of_part(&state, cgt_within(open, part)));
    }
    cgt_num x = cgt_num_from_fraction(board->work, sum.x, CGT_COL_FRACTION_BITS);
    *value = cgt_game_number_up_star(board->work, x, 0, sum.star);
    return !state.too_fine;
}

bool cgt_col_left_wins(const cgt_small_board *board, cgt_open open, int fraction_bits, bool *wins)
{
    col_search state = start_search(board, fraction_bits);
    *wins = left_wins(&state, open, (col_value){0, false});
    return !state.too_fine;
}
