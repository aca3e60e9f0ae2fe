/* The canonical form: drops dominated options, bypasses reversible ones, and interns the rest. */
#include <stdlib.h>
#include <string.h>

#include "core/scratch.h"
#include "value/shape.h"

/* Best shift first, which finds dominating options early. Collecting keeps this order. */
static inline uint64_t rank(cgt_game game)
{
    uint32_t shift = (uint32_t)game.shift;
    shift = shift & 1 ? 1U << 31 | shift >> 1 : (shift ^ 0x7fffffffU) >> 1;
    return (uint64_t)shift << 32 | game.shape;
}

static int compare_ranks(const void *g, const void *h)
{
    uint64_t first = rank(*(const cgt_game *)g);
    uint64_t second = rank(*(const cgt_game *)h);
    return (first > second) - (first < second);
}

static void sort_unique(cgt_games *options)
{
    cgt_game *games = options->games;
    size_t kept = 0;
    if (options->count > 48)
        qsort(games, options->count, sizeof *games, compare_ranks);
    for (size_t i = 0; i < options->count; i++) {
        cgt_game game = games[i];
        uint64_t own = rank(game);
        size_t at = kept;
        while (at > 0 && rank(games[at - 1]) > own)
            at--;
        if (at > 0 && cgt_game_equal(games[at - 1], game))
            continue;
        for (size_t k = kept++; k > at; k--)
            games[k] = games[k - 1];
        games[at] = game;
    }
    options->count = kept;
}

static void keep_best(cgt_work *work, cgt_games *options)
{
    sort_unique(options);
    cgt_drop_dominated(work, options);
}

/* The best Right stop among Left's options. */
static cgt_num best_stop(cgt_work *work, cgt_games options)
{
    cgt_num best = CGT_NUM_ZERO;
    for (size_t i = 0; i < options.count; i++) {
        cgt_game option = options.games[i];
        cgt_num stop =
            cgt_num_subtract(work, option.shift, cgt_node_of(work->store, option.shape)->stop);
        if (i == 0 || cgt_num_compare(work, stop, best) > 0)
            best = stop;
    }
    return best;
}

/* The numbers that none of Left's options is at least. */
static cgt_bound numbers_above(cgt_work *work, cgt_games options, cgt_num stop)
{
    cgt_bound low = {stop, true, options.count == 0};
    for (size_t i = 0; i < options.count && low.included; i++)
        low.included =
            cgt_left_wins_sum(work, cgt_game_negate(options.games[i]), cgt_game_number(stop));
    return low;
}

/* The simplicity theorem: the game is a number just if one lies between its options. */
static bool as_number(cgt_work *work, const cgt_games sides[2], const cgt_num stops[2], cgt_num *x)
{
    int order = sides[0].count == 0 || sides[1].count == 0
                    ? -1
                    : cgt_num_compare(work, stops[0], cgt_num_negate(stops[1]));
    if (order > 0)
        return false;
    cgt_bound low = numbers_above(work, sides[0], stops[0]);
    cgt_bound high = numbers_above(work, sides[1], stops[1]);
    if (order == 0 && !(low.included && high.included))
        return false;
    high.at = cgt_num_negate(high.at);
    *x = cgt_num_simplest(work, low, high);
    return true;
}

/* Finds a reply to the option that is no better for Left than the game itself, negated. */
static bool find_reversal(cgt_work *work, const cgt_draft *draft, unsigned side, cgt_game option,
                          cgt_game *reversal)
{
    cgt_games replies = cgt_shape_moves(work, cgt_shape_negate(option.shape));
    for (size_t i = 0; i < replies.count; i++) {
        *reversal = cgt_game_translate(work, cgt_game_negate(replies.games[i]), option.shift);
        if (!cgt_left_wins_with_draft(work, draft, !side, *reversal))
            return !cgt_failed(work);
    }
    return false;
}

static bool holds(cgt_games options, cgt_game game)
{
    for (size_t i = 0; i < options.count; i++)
        if (cgt_game_equal(options.games[i], game))
            return true;
    return false;
}

/*
 * One round of bypassing. Reversibility depends on the game's value alone, so the draft serves for
 * every round, and an option found settled stays so. A number needs no options here: the game is
 * no number, so some other option would dominate them.
 */
static bool bypass(cgt_work *work, const cgt_draft *draft, unsigned side, cgt_games *options,
                   cgt_games *settled)
{
    cgt_game *stay = cgt_scratch(work, 2 * options->count, sizeof *stay);
    if (!stay)
        return false;
    cgt_game *reversals = stay + options->count;
    size_t stay_count = 0;
    size_t reversal_count = 0;
    size_t total = 0;
    for (size_t i = 0; i < options->count; i++) {
        cgt_game option = options->games[i];
        if (holds(*settled, option) ||
            !find_reversal(work, draft, side, option, &reversals[reversal_count]))
            stay[stay_count++] = option;
        else
            total += cgt_shape_moves(work, reversals[reversal_count++].shape).count;
    }
    cgt_game *next =
        reversal_count > 0 ? cgt_scratch(work, stay_count + total, sizeof *next) : NULL;
    if (!next)
        return false;
    *settled = (cgt_games){stay, stay_count};
    *options = (cgt_games){memcpy(next, stay, stay_count * sizeof *next), stay_count};
    for (size_t i = 0; i < reversal_count; i++) {
        cgt_games onward = cgt_shape_moves(work, reversals[i].shape);
        for (size_t k = 0; k < onward.count; k++)
            next[options->count++] = cgt_game_translate(work, onward.games[k], reversals[i].shift);
    }
    return true;
}

static cgt_games simplest_options(cgt_work *work, const cgt_draft *draft, unsigned side)
{
    cgt_games options = draft->sides[side];
    cgt_games settled = {0};
    while (!cgt_step(work) && bypass(work, draft, side, &options, &settled))
        keep_best(work, &options);
    return options;
}

static bool is_up_star(cgt_work *work, cgt_game game, cgt_number_up_star *parts)
{
    return game.shift == CGT_NUM_ZERO && cgt_game_as_number_up_star(work, game, parts);
}

/* Whether the options, which are distinct, are 0, *, *2 and so on without a gap. */
static bool are_first_nimbers(cgt_work *work, cgt_games options)
{
    cgt_number_up_star parts;
    for (size_t i = 0; i < options.count; i++)
        if (!is_up_star(work, options.games[i], &parts) || parts.ups != 0 ||
            parts.nimber >= options.count)
            return false;
    return true;
}

/* Recognises the canonical options of *n, of up-star, and of {0 | ups + nimber}. */
static bool as_up_star(cgt_work *work, const cgt_games sides[2], cgt_game *game)
{
    for (int side = 0; side < 2; side++) {
        cgt_games own = sides[side];
        cgt_games other = sides[!side];
        int sign = side ? -1 : 1;
        cgt_number_up_star reply;
        if (!are_first_nimbers(work, own))
            continue;
        if (own.count == other.count && are_first_nimbers(work, other))
            *game = cgt_game_number_up_star(work, 0, 0, own.count);
        else if (own.count == 2 && other.count == 1 && are_first_nimbers(work, other))
            *game = cgt_game_number_up_star(work, 0, sign, 1);
        else if (own.count == 1 && other.count == 1 &&
                 is_up_star(work, cgt_game_negate(other.games[0]), &reply) && reply.ups >= 0)
            *game =
                cgt_game_number_up_star(work, 0, sign * ((int64_t)reply.ups + 1), reply.nimber ^ 1);
        else
            continue;
        return true;
    }
    return false;
}

static int compare_sides(cgt_games first, cgt_games second)
{
    if (first.count != second.count)
        return first.count < second.count ? -1 : 1;
    int order = 0;
    for (size_t i = 0; i < first.count && order == 0; i++)
        order = compare_ranks(&first.games[i], &second.games[i]);
    return order;
}

static uint32_t intern_shape(cgt_work *work, cgt_num stop, const cgt_games sides[2])
{
    cgt_game up_star;
    if (cgt_failed(work))
        return 0;
    if (stop == CGT_NUM_ZERO && as_up_star(work, sides, &up_star))
        return up_star.shape;
    if (MAX(sides[0].count, sides[1].count) > CGT_MAX_OPTIONS) {
        cgt_work_fail(work, CGT_ERROR_LIMIT, "a game has more than the limit of %d options",
                      CGT_MAX_OPTIONS);
        return 0;
    }
    int order = compare_sides(sides[0], sides[1]);
    unsigned first = order > 0;
    cgt_node header = {.stop = stop, .kind = CGT_NODE_GAME};
    cgt_draft stored = {&header, {sides[first], sides[!first]}, 0};
    header.count[0] = (uint16_t)stored.sides[0].count;
    header.count[1] = order == 0 ? 0 : (uint16_t)stored.sides[1].count;
    cgt_draft_profile(work, &stored);
    uint32_t shape = cgt_store_intern(
        work, &(cgt_node_parts){&header, {stored.sides[0].games, stored.sides[1].games}, NULL});
    return shape == 0 || order == 0 ? shape : shape | 2 | first;
}

static void translate_all(cgt_work *work, cgt_games *options, cgt_num x)
{
    int32_t widths = x;
    for (size_t i = 0; i < options->count; i++) {
        widths |= options->games[i].shift;
        options->games[i] = cgt_game_translate(work, options->games[i], x);
        widths |= options->games[i].shift;
    }
    if (widths & 1)
        sort_unique(options);
}

cgt_game cgt_game_from_sides(cgt_work *work, cgt_games own, cgt_games negative)
{
    if (cgt_failed(work))
        return CGT_GAME_ZERO;
    bool symmetric = own.games == negative.games && own.count == negative.count;
    keep_best(work, &own);
    if (symmetric)
        negative = own;
    else
        keep_best(work, &negative);

    cgt_node header = {0};
    cgt_draft draft = {&header, {own, negative}, 0};
    cgt_num stops[2] = {best_stop(work, own), best_stop(work, negative)};
    cgt_num centre;
    if (as_number(work, draft.sides, stops, &centre))
        return cgt_game_number(centre);
    centre = cgt_num_half(work, cgt_num_subtract(work, stops[0], stops[1]));
    header.stop = cgt_num_subtract(work, stops[0], centre);
    if (centre != CGT_NUM_ZERO) {
        translate_all(work, &draft.sides[0], cgt_num_negate(centre));
        translate_all(work, &draft.sides[1], centre);
    }
    cgt_draft_profile(work, &draft);
    draft.name = cgt_draft_new_name(work);

    cgt_scratch_mark mark = cgt_scratch_top(work);
    cgt_games sides[2] = {simplest_options(work, &draft, 0)};
    sides[1] = symmetric ? sides[0] : simplest_options(work, &draft, 1);
    cgt_game game = {intern_shape(work, header.stop, sides), centre};
    cgt_scratch_release(work, mark);
    return game;
}

cgt_game cgt_game_from_options(cgt_work *work, cgt_games left, cgt_games right)
{
    cgt_scratch_mark mark = cgt_scratch_top(work);
    cgt_games negative = {cgt_scratch(work, right.count + 1, sizeof(cgt_game)), right.count};
    if (!negative.games)
        return CGT_GAME_ZERO;
    for (size_t i = 0; i < right.count; i++)
        negative.games[i] = cgt_game_negate(right.games[i]);
    cgt_game game = cgt_game_from_sides(work, left, negative);
    cgt_scratch_release(work, mark);
    return game;
}
