/*
 * Impartial games on a small board. A part's Grundy value is k just if the part plus *k is a loss,
 * and a search for that can stop at the first winning move. What is known of a part is the set of
 * values that it may still have.
 */
#include "solver/placement/small.h"

/* Up to this size a part's options are all valued, which is quicker than asking again and again. */
#define ALWAYS_VALUED 12

typedef struct {
    uint64_t sites;  /* the largest part */
    unsigned grundy; /* what it must be worth */
    int size;
} claim;

static unsigned grundy_of_part(const cgt_small_board *board, uint64_t sites);

CGT_INLINE cgt_open both(uint64_t sites)
{
    return (cgt_open){sites, sites};
}

CGT_INLINE bool is_single(uint64_t set)
{
    return !(set & (set - 1));
}

CGT_INLINE uint64_t after(const cgt_small_board *board, uint64_t sites, uint64_t site)
{
    return sites & ~(cgt_bit(site) | board->own[site]);
}

/* Turns "these sites are worth that much" into a claim about their largest part. */
CGT_HOT static claim reduce(const cgt_small_board *board, uint64_t sites, unsigned grundy)
{
    claim largest = {0, grundy, 0};
    for (uint64_t rest = sites, part; rest; rest &= ~part) {
        part = cgt_first_part(board, CGT_BARS_BOTH, both(sites), rest);
        uint64_t smaller = part;
        if (cgt_count(part) > largest.size) {
            smaller = largest.sites;
            largest.sites = part;
            largest.size = cgt_count(part);
        }
        largest.grundy ^= grundy_of_part(board, smaller);
    }
    return largest;
}

typedef struct {
    uint64_t possible;
    cgt_key key;
} knowledge;

/* No game outlasts its sites, and a value is at most the length of the game. */
static uint64_t values_up_to_length(int size)
{
    return size < 63 ? cgt_bit((uint64_t)size + 1) - 1 : ~(uint64_t)0;
}

static knowledge recall(const cgt_small_board *board, uint64_t sites)
{
    knowledge known = {.key = cgt_small_key(board, both(sites), CGT_ASK_GRUNDY, NULL)};
    if (!cgt_memo_get(&board->solver->facts, known.key, &known.possible))
        known.possible = values_up_to_length(cgt_count(sites));
    cgt_recent_put(board, both(sites), CGT_ASK_GRUNDY, known.possible);
    return known;
}

static void learn(const cgt_small_board *board, uint64_t sites, knowledge known, uint64_t before)
{
    cgt_work *work = board->work;
    cgt_memo_put(work, &board->solver->facts, known.key, known.possible, work->positions - before);
    cgt_recent_put(board, both(sites), CGT_ASK_GRUNDY, known.possible);
    work->advanced |= !cgt_failed(work);
}

static uint64_t mex_of_options(const cgt_small_board *board, uint64_t sites)
{
    uint64_t seen = 0;
    CGT_EACH_BIT (site, cgt_useful_moves(board, both(sites)))
        seen |= cgt_bit(cgt_small_grundy(board, after(board, sites, site)));
    return ~seen & (seen + 1);
}

static bool claim_holds(const cgt_small_board *board, claim asked);

/* Whether some move leads to that value. Known options come first, then the smallest. */
static bool has_option_worth(const cgt_small_board *board, uint64_t sites, unsigned grundy)
{
    claim open[64];
    size_t count = 0;
    CGT_EACH_BIT (site, cgt_useful_moves(board, both(sites))) {
        claim option = reduce(board, after(board, sites, site), grundy);
        uint64_t possible;
        if (option.size <= cgt_threshold(board, ALWAYS_VALUED))
            possible = cgt_bit(grundy_of_part(board, option.sites));
        else if (!cgt_recent_get(board, both(option.sites), CGT_ASK_GRUNDY, &possible))
            possible = recall(board, option.sites).possible;
        if (possible == cgt_bit(option.grundy))
            return true;
        if (!(possible & cgt_bit(option.grundy)))
            continue;
        size_t at = count++;
        for (; at > 0 && open[at - 1].size > option.size; at--)
            open[at] = open[at - 1];
        open[at] = option;
    }
    for (size_t turn = 0; turn < count; turn++)
        if (claim_holds(board, open[cgt_work_search_turn(board->work, turn, count)]))
            return true;
    return false;
}

/* Rules out the least possible value, or confirms it: it is the mex unless an option has it. */
static uint64_t narrow(const cgt_small_board *board, uint64_t sites, uint64_t possible)
{
    uint64_t least = possible & -possible;
    board->work->positions++;
    if (cgt_descend(board->work))
        return least;
    if (cgt_count(sites) <= cgt_threshold(board, ALWAYS_VALUED) ||
        !cgt_small_uses(board, CGT_SHORTCUT_VALUE_BY_SEARCH))
        return mex_of_options(board, sites);
    return has_option_worth(board, sites, (unsigned)__builtin_ctzll(least)) ? possible ^ least
                                                                            : least;
}

static bool claim_holds(const cgt_small_board *board, claim asked)
{
    if (asked.size <= cgt_threshold(board, ALWAYS_VALUED) ||
        !cgt_small_uses(board, CGT_SHORTCUT_VALUE_BY_SEARCH))
        return grundy_of_part(board, asked.sites) == asked.grundy;
    uint64_t wanted = cgt_bit(asked.grundy);
    knowledge known = recall(board, asked.sites);
    if (known.possible == wanted || !(known.possible & wanted) || cgt_descend(board->work))
        return known.possible == wanted;
    uint64_t before = board->work->positions++;
    if (has_option_worth(board, asked.sites, asked.grundy))
        known.possible ^= wanted;
    else
        known.possible &= wanted | (wanted - 1);
    while ((known.possible & wanted) && known.possible != wanted && !cgt_failed(board->work))
        known.possible = narrow(board, asked.sites, known.possible);
    learn(board, asked.sites, known, before);
    return known.possible == wanted;
}

static unsigned grundy_of_part(const cgt_small_board *board, uint64_t sites)
{
    if (is_single(sites))
        return sites != 0;
    knowledge known;
    if (!cgt_recent_get(board, both(sites), CGT_ASK_GRUNDY, &known.possible) ||
        !is_single(known.possible))
        known = recall(board, sites);
    if (!is_single(known.possible)) {
        uint64_t before = board->work->positions;
        while (!is_single(known.possible))
            known.possible = narrow(board, sites, known.possible);
        learn(board, sites, known, before);
    }
    return cgt_failed(board->work) ? 0 : (unsigned)__builtin_ctzll(known.possible);
}

unsigned cgt_small_grundy(const cgt_small_board *board, uint64_t sites)
{
    claim largest = reduce(board, sites, 0);
    return largest.grundy ^ grundy_of_part(board, largest.sites);
}

bool cgt_small_grundy_is(const cgt_small_board *board, uint64_t sites, unsigned grundy)
{
    return claim_holds(board, reduce(board, sites, grundy));
}
