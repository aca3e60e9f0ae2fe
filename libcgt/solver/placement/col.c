/*
 * Games in which a move bars only the mover, as in Col. Every value is x or x + * (Conway, On
 * Numbers and Games, chapter 8), so a few win/loss searches against numbers pin it down.
 */
#include "solver/placement/col_bounds.h"
#include "solver/placement/col_guess.h"

/* Parts this small are valued; so are the next, unless one is the largest of its position. */
#define ALWAYS_VALUED 6
#define VALUED_BESIDE_A_LARGER 16

#define LEAST_SITES_TO_RENUMBER 14
#define LEAST_SITES_TO_CUT 11
#define LEAST_SITES_FOR_TURNS 26
#define CUTS_TRIED 4
#define FIRST_ALLOWANCE 2048

/* In the units of a guess: what the first move is worth, and how far a guess may be out. */
#define TEMPO 100
#define DOUBT 120

typedef struct {
    const cgt_small_board *board;
    cgt_work *work;
    cgt_key board_key;
    int32_t finest;
    bool too_fine;
    uint64_t limit; /* on the thread's count of positions, past which this search is abandoned */
} col_search;

static bool left_wins(col_search *state, cgt_open open, col_value beside);
static col_value value_of_part(col_search *state, cgt_open open);
static bool search(col_search *state, cgt_open open, col_value beside);

static bool stopped(const col_search *state)
{
    return state->too_fine || state->work->positions > state->limit || cgt_failed(state->work);
}

/* On a path every position is again a sum of paths, so values are few and worth having. */
CGT_INLINE bool is_thin(const cgt_small_board *board, cgt_open open)
{
    CGT_EACH_BIT (site, cgt_sites_of(open))
        if (cgt_count(cgt_live_own(board, open, site)) > 2)
            return false;
    return true;
}

/* Moves the values of the small and the thin parts into beside. */
CGT_INLINE cgt_open keep_large(col_search *state, cgt_open open, col_value *beside)
{
    const cgt_small_board *board = state->board;
    if (!cgt_small_uses(board, CGT_SHORTCUT_SMALL_VALUES))
        return open;
    uint64_t largest = 0;
    uint64_t kept = 0;
    for (uint64_t rest = cgt_sites_of(open), part; rest; rest &= ~part) {
        part = cgt_first_part(board, CGT_BARS_OWN, open, rest);
        uint64_t smaller = part;
        if (cgt_count(part) > MAX(cgt_count(largest), cgt_threshold(board, ALWAYS_VALUED))) {
            smaller = largest;
            largest = part;
        }
        if (cgt_count(smaller) > cgt_threshold(board, VALUED_BESIDE_A_LARGER))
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

CGT_INLINE col_value sum_of_parts(col_search *state, cgt_open open)
{
    col_value sum = {0, false};
    for (uint64_t rest = cgt_sites_of(open), part; rest; rest &= ~part) {
        part = cgt_first_part(state->board, CGT_BARS_OWN, open, rest);
        sum = col_sum(sum, value_of_part(state, cgt_within(open, part)));
    }
    return sum;
}

typedef struct {
    cgt_open tile;
    cgt_open rest;
    int guess;
} cut;

CGT_INLINE size_t propose_cuts(const cgt_small_board *board, cgt_open open, cut *cuts)
{
    size_t count = 0;
    for (uint64_t used = 0; count < CUTS_TRIED && (cgt_sites_of(open) & ~used);) {
        uint64_t tile = col_guess_tile(board, open, used);
        cgt_open conceded = col_concede_border(board, open, tile);
        cut proposal = {cgt_within(conceded, tile), cgt_within(conceded, ~tile), 0};
        proposal.guess = col_guess(board, proposal.tile) + col_guess(board, proposal.rest);
        size_t at = count++;
        for (; at > 0 && cuts[at - 1].guess < proposal.guess; at--)
            cuts[at] = cuts[at - 1];
        cuts[at] = proposal;
        used |= tile;
    }
    return count;
}

/* The ways to settle one position: cuts that favour the likely winner, and then Left's moves. */
typedef struct {
    cgt_open open;
    col_value beside;
    bool likely_win;
    cut cuts[CUTS_TRIED];
    size_t cut_count;
    uint8_t sites[64];
    size_t site_count;
} plan;

/*
 * Whether the likely winner wins even after conceding a border, which leaves a tile to value and a
 * much smaller position to search. Failure shows nothing.
 */
CGT_INLINE bool wins_despite_cut(col_search *state, const plan *ways, const cut *chosen)
{
    col_value beside = ways->likely_win ? ways->beside : col_negate(ways->beside);
    if (chosen->guess + col_as_guess(beside) < -TEMPO - DOUBT)
        return false;
    beside = col_sum(beside, sum_of_parts(state, chosen->tile));
    if (col_guess(state->board, chosen->rest) + col_as_guess(beside) < -DOUBT)
        return false;
    return ways->likely_win ? left_wins(state, chosen->rest, beside)
                            : !left_wins(state, cgt_swapped(chosen->rest), col_negate(beside));
}

/* The board may itself be a number, so what lies beside it cannot be avoided. */
CGT_INLINE bool wins_beside(col_search *state, cgt_open open, col_value beside)
{
    if (beside.star && !search(state, cgt_swapped(open), (col_value){-beside.x, false}))
        return true;
    int32_t step = beside.x % COL_ONE ? beside.x & -beside.x : beside.x > 0 ? COL_ONE : 0;
    return step && !search(state, cgt_swapped(open), (col_value){step - beside.x, beside.star});
}

/* Moves are numbered in their order; the one after the last stands for those beside the board. */
CGT_INLINE bool move_wins(col_search *state, const plan *ways, size_t move)
{
    if (move == ways->site_count)
        return wins_beside(state, ways->open, ways->beside);
    uint64_t site = ways->sites[cgt_work_search_turn(state->work, move, ways->site_count)];
    return !left_wins(state, cgt_swapped(cgt_after_left(state->board, ways->open, site)),
                      col_negate(ways->beside));
}

CGT_INLINE bool settle_in_order(col_search *state, plan *ways)
{
    for (size_t i = 0; i < ways->cut_count; i++)
        if (wins_despite_cut(state, ways, &ways->cuts[i]))
            return ways->likely_win;
    ways->site_count = col_order_moves(state->board, ways->open, ways->sites);
    for (size_t move = 0; move <= ways->site_count && !stopped(state); move++)
        if (move_wins(state, ways, move))
            return true;
    return false;
}

/*
 * On a large position one way may take a thousand times as long as another. So each gets an
 * allowance of positions, the likelier ones more, and the allowances grow round by round. The cache
 * keeps what an abandoned search has finished.
 */
CGT_INLINE bool settle_by_turns(col_search *state, plan *ways)
{
    ways->site_count = col_order_moves(state->board, ways->open, ways->sites);
    bool failed[CUTS_TRIED + 65] = {false};
    size_t moves_left = ways->site_count + 1;
    uint64_t outer_limit = state->limit;
    uint64_t allowance =
        cgt_small_uses(state->board, CGT_SHORTCUT_SIZE_THRESHOLDS) ? FIRST_ALLOWANCE : 1;
    for (; !stopped(state); allowance = MIN(4 * allowance, UINT64_MAX / 8)) {
        uint64_t shares[2] = {allowance, allowance / 2};
        for (size_t i = 0; i <= ways->cut_count + ways->site_count && !stopped(state); i++) {
            bool is_cut = i < ways->cut_count;
            uint64_t share = shares[is_cut];
            if (failed[i] || share == 0)
                continue;
            state->limit = MIN(outer_limit, state->work->positions + share);
            bool success = is_cut ? wins_despite_cut(state, ways, &ways->cuts[i])
                                  : move_wins(state, ways, i - ways->cut_count);
            bool finished = !stopped(state);
            state->limit = outer_limit;
            if (finished && success)
                return !is_cut || ways->likely_win;
            failed[i] = finished;
            if (finished && !is_cut && --moves_left == 0)
                return false;
            /* In a likely loss every move must be refuted anyway, so there is little to spread. */
            if (!finished)
                shares[is_cut] /= is_cut || ways->likely_win ? 2 : 64;
        }
    }
    return false;
}

CGT_INLINE bool settle(col_search *state, cgt_open open, col_value beside)
{
    const cgt_small_board *board = state->board;
    int size = cgt_count(cgt_sites_of(open));
    plan ways;
    ways.open = open;
    ways.beside = beside;
    ways.cut_count = 0;
    ways.likely_win = true;
    if (size >= cgt_threshold(board, LEAST_SITES_TO_CUT) &&
        cgt_small_uses(board, CGT_SHORTCUT_CUTS)) {
        ways.likely_win = col_guess(board, open) + col_as_guess(beside) + TEMPO > 0;
        ways.cut_count = propose_cuts(board, ways.likely_win ? open : cgt_swapped(open), ways.cuts);
    }
    return size >= cgt_threshold(board, LEAST_SITES_FOR_TURNS) ? settle_by_turns(state, &ways)
                                                               : settle_in_order(state, &ways);
}

CGT_HOT static bool search(col_search *state, cgt_open open, col_value beside)
{
    if (cgt_descend(state->work) || stopped(state))
        return false;
    if (cgt_small_uses(state->board, CGT_SHORTCUT_BOUNDS)) {
        if (col_left_wins(col_sum(col_lower_bound(state->board, open), beside)))
            return true;
        if (!col_left_wins(
                col_sum(col_negate(col_lower_bound(state->board, cgt_swapped(open))), beside)))
            return false;
    }
    knowledge known = recall(state, open,
                             cgt_count(cgt_sites_of(open)) >=
                                 cgt_threshold(state->board, LEAST_SITES_TO_RENUMBER));
    bool wins;
    if (col_range_decides(known.range, beside, &wins))
        return wins;
    uint64_t before = state->work->positions++;
    wins = settle(state, open, beside);
    known.range = col_range_narrow(known.range, beside, wins);
    learn(state, known, before);
    return wins;
}

CGT_HOT static bool left_wins(col_search *state, cgt_open open, col_value beside)
{
    open = keep_large(state, open, &beside);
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
    return (col_search){board, board->work, cgt_small_board_key(board), COL_ONE >> fraction_bits,
                        false, UINT64_MAX};
}

bool cgt_col_value(const cgt_small_board *board, cgt_open open, int fraction_bits, cgt_game *value)
{
    col_search state = start_search(board, fraction_bits);
    col_value sum = sum_of_parts(&state, open);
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
