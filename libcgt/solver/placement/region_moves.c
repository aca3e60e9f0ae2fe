/* The moves of a region. */
#include <string.h>

#include "core/scratch.h"
#include "solver/placement/region.h"

#define DROPPED UINT32_MAX

/* Swapping twins changes nothing, so one move serves for both. The walk puts them side by side. */
static bool is_twin_of_previous(const cgt_region *region, uint32_t site)
{
    if (site == 0 || region->states[site] != region->states[site - 1] ||
        cgt_region_degree(region, site) != cgt_region_degree(region, site - 1))
        return false;
    const uint32_t *own = region->links + region->starts[site];
    const uint32_t *previous = region->links + region->starts[site - 1];
    for (size_t k = 0; k < cgt_region_degree(region, site); k++)
        if (own[k] != previous[k] && !(own[k] >> 2 == site - 1 && previous[k] >> 2 == site))
            return false;
    return true;
}

static bool takes_nothing_else(const cgt_region *region, uint32_t site, uint8_t opponent,
                               const uint32_t *taken_by, uint32_t rival)
{
    if ((region->states[site] & opponent) && taken_by[site] != rival)
        return false;
    for (size_t k = region->starts[site]; k < region->starts[site + 1]; k++) {
        uint32_t other = region->links[k] >> 2;
        if ((region->states[other] & opponent) && taken_by[other] != rival)
            return false;
    }
    return true;
}

/* Where moves bar only the opponent: as on small boards, taking more from him is never worse. */
static size_t drop_beaten(cgt_work *work, const cgt_region *region, uint8_t player, uint32_t *moves,
                          size_t count)
{
    uint32_t *taken_by = cgt_scratch(work, region->count, sizeof *taken_by);
    if (!taken_by)
        return 0;
    memset(taken_by, 0xff, region->count * sizeof *taken_by);
    for (size_t i = 0; i < count && !cgt_spend(work, count / 4); i++) {
        uint32_t rival = moves[i];
        if (rival == DROPPED)
            continue;
        taken_by[rival] = rival;
        for (size_t k = region->starts[rival]; k < region->starts[rival + 1]; k++)
            taken_by[region->links[k] >> 2] = rival;
        for (size_t k = 0; k < count; k++)
            if (k != i && moves[k] != DROPPED &&
                takes_nothing_else(region, moves[k], cgt_state_swapped(player), taken_by, rival))
                moves[k] = DROPPED;
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (moves[i] != DROPPED)
            moves[kept++] = moves[i];
    return kept;
}

size_t cgt_region_useful_moves(cgt_work *work, const cgt_region *region, uint8_t player,
                               uint32_t *moves)
{
    bool pruning = cgt_shortcut_on(work->context, CGT_SHORTCUT_DOMINATED_MOVES);
    size_t count = 0;
    for (uint32_t site = 0; site < region->count; site++)
        if ((region->states[site] & player) && !(pruning && is_twin_of_previous(region, site)))
            moves[count++] = site;
    if (pruning && region->bars == CGT_BARS_OPPONENT)
        return drop_beaten(work, region, player, moves, count);
    return count;
}

uint32_t cgt_region_play(const cgt_region *region, uint8_t player, uint32_t site, uint8_t *states)
{
    uint32_t open = region->count - 1;
    states[site] = 0;
    for (size_t k = region->starts[site]; k < region->starts[site + 1]; k++) {
        uint32_t link = region->links[k];
        uint8_t *state = &states[link >> 2];
        *state &= ~((link & CGT_LINK_OWN ? player : 0) |
                    (link & CGT_LINK_OPPONENT ? cgt_state_swapped(player) : 0));
        open -= !*state;
    }
    return open;
}
