/* Who wins a region of any size: a win/loss search for the few moves that it takes to fit a word.
 */
#include <string.h>

#include "core/scratch.h"
#include "solver/placement/region.h"

/* A larger region is within reach only if it falls apart into few kinds of parts, as a thin one
 * does. Values make use of that, and this search does not. */
#define MOST_SEARCHED_SITES 128

static bool left_wins(cgt_work *work, const cgt_region *region);

static cgt_key key_of(const cgt_region *region)
{
    cgt_key key = cgt_key_add((cgt_key){0x77696e73, 0xa4093822299f31d0U}, region->count);
    for (uint32_t site = 0; site < region->count; site++) {
        key = cgt_key_add(key, cgt_region_degree(region, site) << 2 | region->states[site]);
        for (size_t k = region->starts[site]; k < region->starts[site + 1]; k++)
            key = cgt_key_add(key, region->links[k]);
    }
    return key;
}

/* How many more sites a move closes to Right than to Left. */
static int gain_of(const cgt_region *region, uint32_t site)
{
    int gain = region->states[site] == CGT_OPEN_BOTH;
    for (size_t k = region->starts[site]; k < region->starts[site + 1]; k++) {
        uint32_t link = region->links[k];
        uint8_t state = region->states[link >> 2];
        gain += ((link & CGT_LINK_OPPONENT) && (state & CGT_OPEN_RIGHT)) -
                ((link & CGT_LINK_OWN) && (state & CGT_OPEN_LEFT));
    }
    return gain;
}

static size_t order_moves(cgt_work *work, const cgt_region *region, uint32_t *moves)
{
    int gains[MOST_SEARCHED_SITES];
    size_t count = cgt_region_useful_moves(work, region, CGT_OPEN_LEFT, moves);
    for (size_t i = 0; i < count; i++) {
        uint32_t site = moves[i];
        int gain = gain_of(region, site);
        size_t at = i;
        for (; at > 0 && gains[at - 1] < gain; at--) {
            gains[at] = gains[at - 1];
            moves[at] = moves[at - 1];
        }
        gains[at] = gain;
        moves[at] = site;
    }
    return count;
}

/* The region after a move by the player with this state bit, with the players swapped. */
static bool after_move(cgt_work *work, const cgt_region *region, uint8_t player, uint32_t move,
                       cgt_region *reply)
{
    uint8_t states[MOST_SEARCHED_SITES];
    uint32_t open[MOST_SEARCHED_SITES];
    uint32_t open_count = 0;
    cgt_region_play(region, player, move, memcpy(states, region->states, region->count));
    for (uint32_t site = 0; site < region->count; site++) {
        states[site] = cgt_state_swapped(states[site]);
        if (states[site])
            open[open_count++] = site;
    }
    return cgt_region_extract(work, region, states, open, open_count, reply);
}

static bool move_wins(cgt_work *work, const cgt_region *region, uint32_t move)
{
    cgt_scratch_mark mark = cgt_scratch_top(work);
    cgt_region reply;
    bool wins = after_move(work, region, CGT_OPEN_LEFT, move, &reply) && !left_wins(work, &reply);
    cgt_scratch_release(work, mark);
    return wins;
}

typedef struct {
    uint32_t largest_part;
    uint32_t width; /* the most places that a link spans in the order of the walk */
} extent;

/* In the order of the walk, a part starts at each site that has no link to an earlier one. */
static extent extent_of(cgt_work *work, const cgt_region *given)
{
    cgt_region region;
    extent found = {0, 0};
    if (!cgt_region_renumber(work, given, &region))
        return found;
    for (uint32_t site = 0, size = 0; site < region.count; site++) {
        uint32_t lowest =
            cgt_region_degree(&region, site) > 0 ? region.links[region.starts[site]] >> 2 : site;
        size = lowest < site ? size + 1 : 1;
        found.largest_part = MAX(found.largest_part, size);
        found.width = lowest < site ? MAX(found.width, site - lowest) : found.width;
    }
    return found;
}

/* Whether the player may move there, and most of what remains is then one part. */
static bool leaves_whole(cgt_work *work, const cgt_region *region, uint8_t player, uint32_t move)
{
    cgt_scratch_mark mark = cgt_scratch_top(work);
    cgt_region reply;
    bool whole = (region->states[move] & player) &&
                 after_move(work, region, player, move, &reply) &&
                 extent_of(work, &reply).largest_part > reply.count / 4 * 3;
    cgt_scratch_release(work, mark);
    return whole;
}

/* Whether every move halfway along the walk cuts one part in two. Its positions are then sums of
 * shorter strips: few to value, but exponentially many to a search that takes each as a whole. A
 * ring becomes such a strip after one move. */
static bool is_strip(cgt_work *work, const cgt_region *region)
{
    if (region->count <= 64 || extent_of(work, region).largest_part < region->count)
        return false;
    for (uint32_t site = region->count * 2 / 5; site < region->count * 3 / 5; site++)
        if (leaves_whole(work, region, CGT_OPEN_LEFT, site) ||
            leaves_whole(work, region, CGT_OPEN_RIGHT, site))
            return false;
    return true;
}

static bool wins_by_value(cgt_work *work, const cgt_region *region)
{
    return cgt_game_outcome(work, cgt_region_value(work, region)) & CGT_OUTCOME_L;
}

static bool search(cgt_work *work, const cgt_region *given)
{
    cgt_region region;
    if (cgt_descend(work) || !cgt_region_renumber(work, given, &region))
        return false;
    cgt_memo *facts = &work->context->solver->facts;
    cgt_key key = key_of(&region);
    uint64_t wins = false;
    if (cgt_memo_get(facts, key, &wins))
        return wins;
    if (is_strip(work, &region))
        return wins_by_value(work, &region);
    uint64_t before = work->positions++;
    uint32_t moves[MOST_SEARCHED_SITES];
    size_t count = order_moves(work, &region, moves);
    for (size_t turn = 0; turn < count && !wins && !cgt_failed(work); turn++)
        wins = move_wins(work, &region, moves[cgt_work_search_turn(work, turn, count)]);
    cgt_memo_put(work, facts, key, wins, work->positions - before);
    return wins;
}

static bool left_wins(cgt_work *work, const cgt_region *region)
{
    if (cgt_region_has_mirror(work, region, region->count % 2))
        return region->count % 2;
    if (region->count > 64 || !cgt_shortcut_on(work->context, CGT_SHORTCUT_ONE_WORD))
        return search(work, region);
    cgt_small_board *board = cgt_scratch(work, 1, sizeof *board);
    return board && cgt_small_best_left_wins(board, cgt_region_to_small(work, region, board));
}

/*
 * Whether no part has more than 64 sites, or the whole has hardly more conflicts than a tree, or it
 * is a strip so narrow that one move cuts it. Moves that bar only the opponent cut nothing.
 */
static bool falls_apart(cgt_work *work, const cgt_region *region)
{
    size_t links = region->starts[region->count];
    if (links < (size_t)region->count * 9 / 4)
        return true;
    extent size = extent_of(work, region);
    size_t reach_of_a_move = links / region->count / 2 + 1;
    return size.largest_part <= 64 ||
           (size.width <= reach_of_a_move && region->bars != CGT_BARS_OPPONENT);
}

bool cgt_region_left_wins(cgt_work *work, const cgt_region *region)
{
    if (region->count <= 64 || (region->count <= MOST_SEARCHED_SITES && !falls_apart(work, region)))
        return left_wins(work, region);
    if (cgt_region_has_mirror(work, region, region->count % 2))
        return region->count % 2;
    return wins_by_value(work, region);
}
