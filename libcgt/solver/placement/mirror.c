/*
 * Mirror strategies. Take an automorphism of order 2 that fixes no site, swaps the players' rights,
 * and maps no site to one that a move there closes to the opponent. The second player can answer
 * every move by its image, which restores the symmetry, so the position is 0.
 *
 * The search pairs the sites in breadth-first order and backtracks. Unlike nauty it can be
 * interrupted, and it looks for just this kind of automorphism.
 */
#include "core/scratch.h"
#include "solver/placement/region.h"

#define UNPAIRED UINT32_MAX

/* Steps allowed: a few passes over the board for each possible first image, up to some tens of
 * milliseconds, and on a huge board this many passes in all. */
#define PASSES_PER_SITE 8
#define MOST_SMALL_EFFORT ((size_t)1 << 22)
#define LEAST_PASSES 64

typedef struct {
    uint32_t place; /* of the site, in the order */
    uint32_t tried;
} choice;

typedef struct {
    const cgt_region *region;
    const uint64_t *colours;
    const uint64_t *swapped_colours;
    uint32_t *image;
    const uint32_t *order;
    bool centre_wanted;
    size_t effort;
} pairing;

static uint32_t kinds_between(const cgt_region *region, uint32_t from, uint32_t to)
{
    size_t low = region->starts[from];
    size_t high = region->starts[from + 1];
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (region->links[middle] >> 2 == to)
            return region->links[middle] & 3;
        if (region->links[middle] >> 2 < to)
            low = middle + 1;
        else
            high = middle;
    }
    return 0;
}

static bool links_carry_over(const pairing *state, uint32_t site, uint32_t image)
{
    const cgt_region *region = state->region;
    for (size_t k = region->starts[site]; k < region->starts[site + 1]; k++) {
        uint32_t link = region->links[k];
        uint32_t other = state->image[link >> 2];
        if (other != UNPAIRED && kinds_between(region, image, other) != (link & 3))
            return false;
    }
    return true;
}

/* The first player's move there must leave her all that it leaves the opponent. */
static bool can_be_centre(const cgt_region *region, uint32_t site)
{
    for (size_t k = region->starts[site]; k < region->starts[site + 1]; k++)
        if (!(region->links[k] & CGT_LINK_OPPONENT))
            return false;
    return region->states[site] == CGT_OPEN_BOTH;
}

static bool may_pair(pairing *state, uint32_t site, uint32_t image)
{
    const cgt_region *region = state->region;
    if (state->image[image] != UNPAIRED || state->colours[image] != state->swapped_colours[site] ||
        region->states[image] != cgt_state_swapped(region->states[site]))
        return false;
    state->effort += cgt_region_degree(region, site);
    if (site == image ? !state->centre_wanted || !can_be_centre(region, site)
                      : (kinds_between(region, site, image) & CGT_LINK_OPPONENT) != 0)
        return false;
    return links_carry_over(state, site, image) && links_carry_over(state, image, site);
}

/* Where the site has a paired neighbour, its image is a neighbour of that one's image. */
static uint32_t anchor_of(pairing *state, uint32_t site)
{
    const cgt_region *region = state->region;
    for (size_t k = region->starts[site]; k < region->starts[site + 1]; k++, state->effort++)
        if (state->image[region->links[k] >> 2] != UNPAIRED)
            return state->image[region->links[k] >> 2];
    return UNPAIRED;
}

/* Without an anchor the farthest sites come first: a half turn is the likeliest mirror. */
static bool pair_next(pairing *state, uint32_t site, uint32_t *tried)
{
    const cgt_region *region = state->region;
    uint32_t anchor = anchor_of(state, site);
    size_t count = anchor == UNPAIRED ? region->count : cgt_region_degree(region, anchor);
    while (*tried < count) {
        uint32_t index = (*tried)++;
        uint32_t image = anchor == UNPAIRED ? state->order[region->count - 1 - index]
                                            : region->links[region->starts[anchor] + index] >> 2;
        state->effort++;
        if (may_pair(state, site, image)) {
            state->image[site] = image;
            state->image[image] = site;
            state->centre_wanted &= site != image;
            return true;
        }
    }
    return false;
}

static void unpair(pairing *state, uint32_t site)
{
    uint32_t image = state->image[site];
    state->centre_wanted |= site == image;
    state->image[site] = state->image[image] = UNPAIRED;
}

static bool pair_all(cgt_work *work, pairing *state, choice *choices)
{
    const uint32_t *order = state->order;
    const cgt_region *region = state->region;
    size_t pass = region->count + region->starts[region->count] + 1;
    size_t allowed =
        LEAST_PASSES * pass + MIN(PASSES_PER_SITE * pass * region->count, MOST_SMALL_EFFORT);
    size_t depth = 0;
    choice now = {0, 0};
    for (size_t spent = 0; state->effort < allowed; spent = state->effort) {
        while (now.place < region->count && state->image[order[now.place]] != UNPAIRED)
            now.place++;
        if (now.place == region->count)
            return true;
        if (pair_next(state, order[now.place], &now.tried)) {
            choices[depth++] = now;
            now.tried = 0;
        } else if (depth > 0) {
            now = choices[--depth];
            unpair(state, order[now.place]);
        } else {
            return false;
        }
        state->effort++;
        if (cgt_spend(work, state->effort - spent))
            return false;
    }
    return false;
}

static bool colours_balance(const pairing *state)
{
    uint64_t balance = 0;
    for (uint32_t site = 0; site < state->region->count; site++)
        balance += state->colours[site] - state->swapped_colours[site];
    return balance == 0;
}

bool cgt_region_has_mirror(cgt_work *work, const cgt_region *region, bool with_centre)
{
    if (region->count % 2 != with_centre || !cgt_shortcut_on(work->context, CGT_SHORTCUT_MIRROR))
        return false;
    cgt_scratch_mark mark = cgt_scratch_top(work);
    pairing state = {region,
                     cgt_region_colours(work, region, false),
                     cgt_region_colours(work, region, true),
                     cgt_scratch(work, region->count, sizeof(uint32_t)),
                     NULL,
                     with_centre,
                     0};
    choice *choices = cgt_scratch(work, region->count / 2 + 1, sizeof *choices);
    bool found = false;
    if (!cgt_failed(work) && colours_balance(&state)) {
        for (uint32_t site = 0; site < region->count; site++)
            state.image[site] = UNPAIRED;
        state.order = cgt_region_walk_order(work, region, state.colours);
        found = state.order && pair_all(work, &state, choices);
    }
    cgt_scratch_release(work, mark);
    return found;
}
