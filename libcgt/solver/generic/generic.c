#include "solver/generic/generic.h"

#include "game/position.h"
#include "solver/generic/search.h"

/* Gives the start, or NULL once the run has failed. */
static const uint64_t *open_search(cgt_work *work, const cgt_position *position, cgt_search *search)
{
    const cgt_rules *rules = position->ruleset->rules;
    *search = (cgt_search){
        .work = work,
        .solver = work->context->solver,
        .rules = rules->parts,
        .impartial = rules->impartial,
        .ruleset_name = position->ruleset->name,
    };
    const uint64_t *start = NULL;
    if (!cgt_failed(work))
        search->arena = search->rules->open(work, position, &start);
    return cgt_failed(work) ? NULL : start;
}

cgt_game cgt_generic_value(cgt_work *work, const cgt_position *position)
{
    cgt_scratch_mark top = cgt_scratch_top(work);
    cgt_search search;
    const uint64_t *start = open_search(work, position, &search);
    cgt_game value = CGT_GAME_ZERO;
    if (start && search.impartial)
        value = cgt_game_number_up_star(work, 0, 0, cgt_impartial_grundy(&search, start));
    else if (start)
        value = cgt_partizan_value(&search, start);
    cgt_scratch_release(work, top);
    return value;
}

static bool wins_by_value(cgt_search *search, const uint64_t *start, cgt_player first)
{
    if (search->impartial)
        return cgt_impartial_grundy(search, start) != 0;
    return cgt_wins_first(search->work, cgt_partizan_value(search, start), first);
}

bool cgt_generic_wins(cgt_work *work, const cgt_position *position, cgt_player first)
{
    cgt_scratch_mark top = cgt_scratch_top(work);
    cgt_search search;
    const uint64_t *start = open_search(work, position, &search);
    bool won = false;
    if (start && !cgt_shortcut_on(work->context, CGT_SHORTCUT_BOUNDS))
        won = wins_by_value(&search, start, first);
    else if (start && search.impartial)
        won = cgt_impartial_wins(&search, start);
    else if (start)
        won = cgt_partizan_wins(&search, start, first);
    cgt_scratch_release(work, top);
    return won;
}
