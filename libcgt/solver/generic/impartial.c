/* Impartial games: Grundy values by mex and xor, and the search for whether one equals k. */
#include "solver/generic/search.h"

/* A fact is a Grundy value under this flag, or else a set of small values that are ruled out. */
#define EXACT ((uint64_t)1 << 63)
#define MOST_RULED_OUT 62

static uint64_t recall(const cgt_search *search, cgt_key key)
{
    uint64_t fact = 0;
    return cgt_memo_get(&search->solver->facts, key, &fact) ? fact : 0;
}

static uint64_t ruling_out(uint64_t value)
{
    return value <= MOST_RULED_OUT ? (uint64_t)1 << value : 0;
}

static bool settles(uint64_t fact, uint64_t value)
{
    return fact & (EXACT | ruling_out(value));
}

/* Adds what the rules know outright, or what is cached for the state under other numbers. */
static uint64_t look_further(cgt_search *search, cgt_visit *visit, const uint64_t *state,
                             uint64_t fact)
{
    uint64_t grundy;
    if (search->rules->grundy && search->rules->grundy(search->work, search->arena, state, &grundy))
        return EXACT | grundy;
    if (!cgt_visit_relabel(search, visit, state))
        return fact;
    uint64_t other = recall(search, visit->keys[1]);
    return other & EXACT ? other : fact | other;
}

static uint64_t grundy_of(cgt_search *search, const uint64_t *state, cgt_key key, bool is_part);

static uint64_t sum_of_parts(cgt_search *search, const cgt_states *parts, const cgt_state *except)
{
    uint64_t sum = 0;
    for (const cgt_state *part = parts->first; part && !cgt_failed(search->work); part = part->next)
        if (part != except)
            sum ^= grundy_of(search, part->words, cgt_search_key(search, part->words), true);
    return sum;
}

/* Asking for all the buckets at once overlaps their cache misses. NULL once the run has failed. */
static const cgt_key *keys_of(cgt_search *search, cgt_state_array options)
{
    cgt_key *keys = cgt_scratch(search->work, options.count + 1, sizeof *keys);
    for (size_t i = 0; i < options.count && !cgt_failed(search->work); i++) {
        keys[i] = cgt_search_key(search, options.states[i]);
        cgt_memo_prefetch(&search->solver->facts, keys[i]);
    }
    return cgt_failed(search->work) ? NULL : keys;
}

static uint64_t mex_of_options(cgt_search *search, cgt_visit *visit, const uint64_t *state)
{
    cgt_visit_expand(search, visit);
    cgt_state_array options = cgt_search_options(search, state, CGT_LEFT);
    const cgt_key *keys = keys_of(search, options);
    bool *reached = cgt_scratch_zeroed(search->work, options.count + 1, sizeof *reached);
    if (!keys || !reached)
        return 0;
    for (size_t i = 0; i < options.count; i++) {
        uint64_t value = grundy_of(search, options.states[i], keys[i], false);
        if (cgt_search_stopped_at(search, i, options.count))
            return 0;
        if (value < options.count)
            reached[value] = true;
    }
    uint64_t mex = 0;
    while (reached[mex])
        mex++;
    return mex;
}

/* The look-up comes before the split, which costs far more on a large graph. */
static uint64_t grundy_of(cgt_search *search, const uint64_t *state, cgt_key key, bool is_part)
{
    if (cgt_descend(search->work))
        return 0;
    uint64_t fact = recall(search, key);
    if (fact & EXACT)
        return fact & ~EXACT;

    cgt_visit visit;
    cgt_visit_begin(search, &visit, key);
    fact = look_further(search, &visit, state, fact);
    if (!(fact & EXACT)) {
        cgt_states parts;
        fact = EXACT | (!is_part && cgt_search_split(search, state, &parts)
                            ? sum_of_parts(search, &parts, NULL)
                            : mex_of_options(search, &visit, state));
    }
    cgt_visit_remember(search, &visit, &search->solver->facts, fact);
    cgt_visit_end(search, &visit);
    return fact & ~EXACT;
}

static bool equals(cgt_search *search, const uint64_t *state, cgt_key key, uint64_t value,
                   bool is_part);

static bool some_option_equals(cgt_search *search, cgt_state_array options, const cgt_key *keys,
                               uint64_t value)
{
    if (cgt_spend(search->work, options.count))
        return false;
    for (size_t i = 0; i < options.count; i++)
        if (recall(search, keys[i]) == (EXACT | value))
            return true;
    for (size_t i = 0; i < options.count; i++) {
        bool found = equals(search, options.states[i], keys[i], value, false);
        if (cgt_search_stopped_at(search, i, options.count) || found)
            return true;
    }
    return false;
}

/*
 * The state plus *value is a loss unless a move in the state reaches that value, or a move in the
 * heap reaches the state's. Gives a fact that settles the question.
 */
static uint64_t test_by_moves(cgt_search *search, cgt_visit *visit, const uint64_t *state,
                              uint64_t value, uint64_t fact)
{
    cgt_visit_expand(search, visit);
    cgt_state_array options = cgt_search_ordered_options(search, state, CGT_LEFT);
    const cgt_key *keys = keys_of(search, options);
    if (!keys || value > options.count || some_option_equals(search, options, keys, value))
        return fact | ruling_out(value);
    /* Now the state's value is at most this one: the first that is not ruled out or reached. */
    for (uint64_t lower = 0; lower < value; lower++)
        if (!settles(fact, lower) && !some_option_equals(search, options, keys, lower))
            return EXACT | lower;
    return EXACT | value;
}

static uint64_t test_by_parts(cgt_search *search, const cgt_states *parts, uint64_t value,
                              uint64_t fact)
{
    const cgt_state *largest = cgt_search_largest(search, parts);
    uint64_t others = sum_of_parts(search, parts, largest);
    if (!largest || cgt_failed(search->work))
        return EXACT | others;
    cgt_key key = cgt_search_key(search, largest->words);
    if (equals(search, largest->words, key, value ^ others, true))
        return EXACT | value;
    return fact | ruling_out(value);
}

static bool equals(cgt_search *search, const uint64_t *state, cgt_key key, uint64_t value,
                   bool is_part)
{
    if (cgt_descend(search->work))
        return false;
    uint64_t fact = recall(search, key);
    if (settles(fact, value))
        return fact == (EXACT | value);

    cgt_visit visit;
    cgt_visit_begin(search, &visit, key);
    fact = look_further(search, &visit, state, fact);
    if (!settles(fact, value)) {
        cgt_states parts;
        fact = !is_part && cgt_search_split(search, state, &parts)
                   ? test_by_parts(search, &parts, value, fact)
                   : test_by_moves(search, &visit, state, value, fact);
    }
    cgt_visit_remember(search, &visit, &search->solver->facts, fact);
    cgt_visit_end(search, &visit);
    return fact == (EXACT | value);
}

uint64_t cgt_impartial_grundy(cgt_search *search, const uint64_t *state)
{
    return grundy_of(search, state, cgt_search_key(search, state), false);
}

bool cgt_impartial_wins(cgt_search *search, const uint64_t *state)
{
    return !equals(search, state, cgt_search_key(search, state), 0, false);
}
