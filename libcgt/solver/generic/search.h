/* What the impartial and the partizan search share. */
#ifndef CGT_SOLVER_GENERIC_SEARCH_H
#define CGT_SOLVER_GENERIC_SEARCH_H

#include "game/parts.h"
#include "solver/solver.h"
#include "value/game.h"

/* A state whose moves are being searched, on the way from the start to the present one. */
typedef struct cgt_ancestor {
    cgt_key key;
    size_t depth;
    const struct cgt_ancestor *parent;
    const struct cgt_ancestor *landmark; /* the last at a depth that is a power of 2 */
} cgt_ancestor;

typedef struct {
    cgt_work *work;
    cgt_solver *solver;
    const struct cgt_part_rules *rules;
    void *arena;
    bool impartial;
    const char *ruleset_name;
    const cgt_ancestor *line;
} cgt_search;

/* The work on one state. */
typedef struct {
    cgt_key keys[2]; /* the plain one, then the relabelled one where it was found */
    size_t key_count;
    uint64_t positions_before;
    cgt_scratch_mark scratch;
    const cgt_ancestor *line_before;
    cgt_ancestor self;
} cgt_visit;

typedef struct {
    const uint64_t **states;
    size_t count;
} cgt_state_array;

static inline cgt_key cgt_search_key(const cgt_search *search, const uint64_t *state)
{
    return search->rules->key(search->work, search->arena, state);
}

/* After one of so many steps: true if the run has failed, which then learns how far it got. */
static inline bool cgt_search_stopped_at(const cgt_search *search, size_t step, size_t steps)
{
    if (!cgt_failed(search->work))
        return false;
    cgt_work_note_reached(search->work, step, steps);
    return true;
}

void cgt_visit_begin(cgt_search *search, cgt_visit *visit, cgt_key key);

/* Releases the scratch memory that the visit took. */
void cgt_visit_end(cgt_search *search, const cgt_visit *visit);

/* Finds the visit's second key. False where there is none. */
bool cgt_visit_relabel(cgt_search *search, cgt_visit *visit, const uint64_t *state);

/* Call before searching the state's moves. It fails the run where the state follows itself. */
void cgt_visit_expand(cgt_search *search, cgt_visit *visit);

/* Caches the word under each of the visit's keys. */
void cgt_visit_remember(cgt_search *search, const cgt_visit *visit, cgt_memo *memo, uint64_t word);

/* False where the state is one piece. */
bool cgt_search_split(cgt_search *search, const uint64_t *state, cgt_states *parts);

/* The part that a win/loss search should not value; NULL if there is no part. */
const cgt_state *cgt_search_largest(cgt_search *search, const cgt_states *parts);

/* For a search that needs them all. Empty once the run has failed. */
cgt_state_array cgt_search_options(cgt_search *search, const uint64_t *state, cgt_player player);

/* For a search that stops at the first winner: the quickest to decide come first. */
cgt_state_array cgt_search_ordered_options(cgt_search *search, const uint64_t *state,
                                           cgt_player player);

static inline bool cgt_wins_first(cgt_work *work, cgt_game game, cgt_player mover)
{
    return mover == CGT_LEFT ? !cgt_game_at_most(work, game, CGT_GAME_ZERO)
                             : !cgt_game_at_most(work, CGT_GAME_ZERO, game);
}

uint64_t cgt_impartial_grundy(cgt_search *search, const uint64_t *state);
bool cgt_impartial_wins(cgt_search *search, const uint64_t *state);
cgt_game cgt_partizan_value(cgt_search *search, const uint64_t *state);
bool cgt_partizan_wins(cgt_search *search, const uint64_t *state, cgt_player first);

#endif
