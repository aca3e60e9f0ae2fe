/* Partizan games: full values, and a win/loss search on one part beside the value of the rest. */
#include "core/map.h"
#include "solver/generic/search.h"

static cgt_game value_of(cgt_search *search, const uint64_t *state, bool is_part);

static bool recall_value(const cgt_search *search, cgt_key key, cgt_game *value)
{
    uint64_t word;
    if (!cgt_memo_get(&search->solver->values, key, &word))
        return false;
    *value = cgt_game_from_word(word);
    return true;
}

static cgt_game sum_of_parts(cgt_search *search, const cgt_states *parts, const cgt_state *except)
{
    cgt_game sum = CGT_GAME_ZERO;
    for (const cgt_state *part = parts->first; part && !cgt_failed(search->work); part = part->next)
        if (part != except)
            sum = cgt_game_add(search->work, sum, value_of(search, part->words, true));
    return sum;
}

static cgt_games option_values(cgt_search *search, const uint64_t *state, cgt_player player)
{
    cgt_state_array options = cgt_search_options(search, state, player);
    cgt_game *values = cgt_scratch(search->work, options.count + 1, sizeof *values);
    for (size_t i = 0; values && i < options.count; i++) {
        values[i] = value_of(search, options.states[i], false);
        if (cgt_search_stopped_at(search, player * options.count + i, 2 * options.count))
            break;
    }
    return (cgt_games){values, options.count};
}

static cgt_game value_by_moves(cgt_search *search, cgt_visit *visit, const uint64_t *state)
{
    cgt_visit_expand(search, visit);
    cgt_games left = option_values(search, state, CGT_LEFT);
    cgt_games right = option_values(search, state, CGT_RIGHT);
    if (cgt_failed(search->work))
        return CGT_GAME_ZERO;
    return cgt_game_from_options(search->work, left, right);
}

static cgt_game value_of(cgt_search *search, const uint64_t *state, bool is_part)
{
    cgt_game value = CGT_GAME_ZERO;
    if (cgt_descend(search->work))
        return value;
    cgt_key key = cgt_search_key(search, state);
    if (recall_value(search, key, &value))
        return value;

    cgt_visit visit;
    cgt_visit_begin(search, &visit, key);
    if (!cgt_visit_relabel(search, &visit, state) || !recall_value(search, visit.keys[1], &value)) {
        cgt_states parts;
        value = !is_part && cgt_search_split(search, state, &parts)
                    ? sum_of_parts(search, &parts, NULL)
                    : value_by_moves(search, &visit, state);
    }
    cgt_visit_remember(search, &visit, &search->solver->values, cgt_game_word(value));
    cgt_visit_end(search, &visit);
    return value;
}

cgt_game cgt_partizan_value(cgt_search *search, const uint64_t *state)
{
    return value_of(search, state, false);
}

typedef struct {
    cgt_search *search;
    cgt_map fingerprints; /* two words for each game met in this run */
} contest;

/* Who moves first in a state plus a game, which is the sum of the parts that were valued. */
typedef struct {
    cgt_game beside;
    cgt_player mover;
} turn;

/* A game's word changes when values are reclaimed, and facts outlive that; this does not. */
static cgt_key fingerprint(contest *match, cgt_game game)
{
    cgt_work *work = match->search->work;
    cgt_key print = {0x6265736964652067U, 0}; /* "beside g" */
    uint64_t word = cgt_game_word(game);
    if (word == 0 || cgt_descend(work))
        return print;
    if (cgt_map_get(&match->fingerprints, (cgt_key){word, 0}, &print.a) &&
        cgt_map_get(&match->fingerprints, (cgt_key){word, 1}, &print.b))
        return print;

    cgt_scratch_mark top = cgt_scratch_top(work);
    for (cgt_player player = CGT_LEFT; player <= CGT_RIGHT; player++) {
        cgt_games options = cgt_game_options(work, game, player);
        cgt_key sum = {0, 0};
        for (size_t i = 0; i < options.count; i++) {
            cgt_key option = fingerprint(match, options.games[i]);
            sum = (cgt_key){sum.a + option.a, sum.b + option.b};
        }
        print = cgt_key_add(cgt_key_add(cgt_key_add(print, sum.a), sum.b), options.count);
    }
    cgt_scratch_release(work, top);
    cgt_map_put(work, &match->fingerprints, (cgt_key){word, 0}, print.a);
    cgt_map_put(work, &match->fingerprints, (cgt_key){word, 1}, print.b);
    return print;
}

static cgt_key turn_key(contest *match, cgt_key state_key, turn now)
{
    cgt_key beside = fingerprint(match, now.beside);
    return cgt_key_add(cgt_key_add(cgt_key_add(state_key, beside.a), beside.b), now.mover);
}

/* True where a cache has the state's value, or the answer itself. */
static bool recall_winner(contest *match, cgt_key state_key, turn now, bool *won)
{
    cgt_search *search = match->search;
    cgt_game value;
    uint64_t word;
    if (cgt_failed(search->work))
        return false;
    if (recall_value(search, state_key, &value)) {
        *won =
            cgt_wins_first(search->work, cgt_game_add(search->work, value, now.beside), now.mover);
        return true;
    }
    if (!cgt_memo_get(&search->solver->facts, turn_key(match, state_key, now), &word))
        return false;
    *won = word;
    return true;
}

static bool wins(contest *match, const uint64_t *state, turn now, bool is_part);

static bool wins_by_moves(contest *match, cgt_visit *visit, const uint64_t *state, turn now)
{
    cgt_search *search = match->search;
    cgt_work *work = search->work;
    cgt_visit_expand(search, visit);
    turn reply = {now.beside, cgt_opponent(now.mover)};
    cgt_state_array options = cgt_search_ordered_options(search, state, now.mover);
    for (size_t i = 0; i < options.count && !cgt_step(work); i++) {
        bool won;
        if (recall_winner(match, cgt_search_key(search, options.states[i]), reply, &won) && !won)
            return true;
    }
    for (size_t i = 0; i < options.count; i++) {
        bool refuted = wins(match, options.states[i], reply, false);
        if (cgt_search_stopped_at(search, i, options.count) || !refuted)
            return true;
    }
    cgt_games beside = cgt_game_options(work, now.beside, now.mover);
    for (size_t i = 0; i < beside.count && !cgt_failed(work); i++)
        if (!wins(match, state, (turn){beside.games[i], reply.mover}, true))
            return true;
    return false;
}

static bool wins_by_parts(contest *match, const cgt_states *parts, turn now)
{
    cgt_search *search = match->search;
    const cgt_state *largest = cgt_search_largest(search, parts);
    now.beside = cgt_game_add(search->work, now.beside, sum_of_parts(search, parts, largest));
    if (!largest)
        return cgt_wins_first(search->work, now.beside, now.mover);
    return wins(match, largest->words, now, true);
}

static bool wins(contest *match, const uint64_t *state, turn now, bool is_part)
{
    cgt_search *search = match->search;
    bool won = false;
    if (cgt_descend(search->work))
        return won;
    cgt_key key = cgt_search_key(search, state);
    if (recall_winner(match, key, now, &won))
        return won;

    cgt_visit visit;
    cgt_visit_begin(search, &visit, turn_key(match, key, now));
    bool known = false;
    if (cgt_visit_relabel(search, &visit, state)) {
        known = recall_winner(match, visit.keys[1], now, &won);
        visit.keys[1] = turn_key(match, visit.keys[1], now);
    }
    if (!known) {
        cgt_states parts;
        won = !is_part && cgt_search_split(search, state, &parts)
                  ? wins_by_parts(match, &parts, now)
                  : wins_by_moves(match, &visit, state, now);
    }
    cgt_visit_remember(search, &visit, &search->solver->facts, won);
    cgt_visit_end(search, &visit);
    return won;
}

bool cgt_partizan_wins(cgt_search *search, const uint64_t *state, cgt_player first)
{
    contest match = {.search = search};
    bool won = wins(&match, state, (turn){CGT_GAME_ZERO, first}, false);
    cgt_map_clear(search->work, &match.fingerprints);
    return won;
}
