/*
 * The value of a region of any size.
 *
 * Each option costs one walk, which finds a part, renumbers it and writes its key all at once. Only
 * a part that is not in the cache is copied out, into a numbering of its own in which its options
 * will walk alike; or, if it fits a word, handed to the engines for small boards.
 */
#include <string.h>

#include "core/scratch.h"
#include "solver/placement/region.h"

#define UNSEEN UINT32_MAX

/* What walks the parts of one region's options. */
typedef struct {
    const cgt_region *region;
    uint8_t *states;
    uint32_t *number; /* in its part's walk, or UNSEEN */
    uint32_t *queue;
    uint32_t *tokens;
    uint32_t open_count;
} walker;

typedef struct {
    uint32_t count;
    bool swapped;
    cgt_key key;
} part;

static cgt_game search_region(cgt_work *work, const cgt_region *region);

static bool walker_init(cgt_work *work, walker *walk, const cgt_region *region)
{
    *walk = (walker){region,
                     cgt_scratch(work, region->count, 1),
                     cgt_scratch(work, region->count, sizeof(uint32_t)),
                     cgt_scratch(work, region->count, sizeof(uint32_t)),
                     cgt_scratch(work, region->starts[region->count] / 2 + 2, sizeof(uint32_t)),
                     0};
    return !cgt_failed(work);
}

static void walker_reset(walker *walk)
{
    walk->open_count = walk->region->count;
    memcpy(walk->states, walk->region->states, walk->region->count);
    memset(walk->number, 0xff, walk->region->count * sizeof *walk->number);
}

/*
 * The key spells out the part in the order of the walk, four bits at a time: each site's state,
 * then the kinds of each link to a later site and whether that one is new. Where it is not, its
 * number goes into a second list.
 */
static part walk_part(walker *walk, uint32_t first, bool may_swap)
{
    const size_t *starts = walk->region->starts;
    const uint32_t *links = walk->region->links;
    const uint8_t *states = walk->states;
    uint32_t *number = walk->number;
    uint32_t *queue = walk->queue;
    part found = {1, false, {0x77696465, 0x13198a2e03707344U}};
    uint64_t word = 1;
    size_t token_count = 0;
    number[first] = 0;
    queue[0] = first;
    for (uint32_t next = 0; next < found.count; next++) {
        uint32_t site = queue[next];
        uint8_t state = states[site];
        if (G_UNLIKELY(may_swap && state != CGT_OPEN_BOTH)) {
            found.swapped = state == CGT_OPEN_RIGHT;
            may_swap = false;
        }
        word = word << 4 | (found.swapped ? cgt_state_swapped(state) : state);
        for (size_t k = starts[site];; k++) {
            if (word >> 60) {
                found.key = cgt_key_add(found.key, word);
                word = 1;
            }
            if (k == starts[site + 1])
                break;
            uint32_t other = links[k] >> 2;
            if (number[other] < next)
                continue;
            uint32_t kinds = cgt_live_kinds(links[k], state, states[other]);
            if (!kinds)
                continue;
            bool is_new = number[other] == UNSEEN;
            word = word << 4 | (is_new ? 4 : 8) | kinds;
            if (is_new) {
                number[other] = found.count;
                queue[found.count++] = other;
            } else {
                walk->tokens[token_count++] = number[other];
            }
        }
    }
    found.key = cgt_key_add(cgt_key_add(found.key, word), 0);
    walk->tokens[token_count] = 0;
    for (size_t i = 0; i < token_count; i += 2)
        found.key = cgt_key_add(found.key, (uint64_t)walk->tokens[i] << 32 | walk->tokens[i + 1]);
    return found;
}

static bool recall(cgt_work *work, const part *known, cgt_game *value)
{
    uint64_t word;
    if (!cgt_memo_get(&work->context->solver->values, known->key, &word))
        return false;
    *value = known->swapped ? cgt_game_negate(cgt_game_from_word(word)) : cgt_game_from_word(word);
    return true;
}

/* In the steps of a small board: each option of a region costs a walk over all of it. */
static uint64_t effort_since(const cgt_work *work, uint64_t before, uint64_t sites)
{
    return (work->positions - before) * (1 + sites * sites / 256) + sites / 8;
}

static void remember(cgt_work *work, const part *known, cgt_game value, uint64_t effort)
{
    cgt_memo_put(work, &work->context->solver->values, known->key,
                 cgt_game_word(known->swapped ? cgt_game_negate(value) : value), effort);
    work->advanced |= !cgt_failed(work);
}

static cgt_game value_as_small(cgt_work *work, const cgt_region *region)
{
    cgt_small_board *board = cgt_scratch(work, 1, sizeof *board);
    if (!board)
        return CGT_GAME_ZERO;
    cgt_open open = cgt_region_to_small(work, region, board);
    return cgt_small_best_value(board, open);
}

static cgt_game value_renumbered(cgt_work *work, const cgt_region *region, bool may_swap)
{
    cgt_region renumbered;
    walker walk;
    cgt_game value = CGT_GAME_ZERO;
    if (!cgt_region_renumber(work, region, &renumbered) || !walker_init(work, &walk, &renumbered))
        return value;
    walker_reset(&walk);
    part whole = walk_part(&walk, 0, may_swap);
    if (!recall(work, &whole, &value)) {
        uint64_t before = work->positions;
        value = search_region(work, &renumbered);
        remember(work, &whole, value, effort_since(work, before, region->count));
    }
    return value;
}

static cgt_game value_of_new_part(cgt_work *work, const walker *walk, const part *found,
                                  bool may_swap)
{
    cgt_scratch_mark mark = cgt_scratch_top(work);
    uint64_t before = work->positions;
    cgt_region region;
    cgt_game value = CGT_GAME_ZERO;
    if (cgt_region_extract(work, walk->region, walk->states, walk->queue, found->count, &region) &&
        !cgt_region_has_mirror(work, &region, false))
        value = region.count <= 64 && cgt_shortcut_on(work->context, CGT_SHORTCUT_ONE_WORD)
                    ? value_as_small(work, &region)
                    : value_renumbered(work, &region, may_swap);
    remember(work, found, value, effort_since(work, before, found->count));
    cgt_scratch_release(work, mark);
    return value;
}

static cgt_game sum_of_parts(cgt_work *work, walker *walk)
{
    bool may_swap = cgt_shortcut_on(work->context, CGT_SHORTCUT_COLOUR_SWAP);
    int64_t lone[CGT_OPEN_BOTH + 1] = {0};
    cgt_game sum = CGT_GAME_ZERO;
    for (uint32_t site = 0, left = walk->open_count; left > 0; site++) {
        if (walk->number[site] != UNSEEN || !walk->states[site])
            continue;
        part found = walk_part(walk, site, may_swap);
        left -= found.count;
        cgt_game value = CGT_GAME_ZERO;
        if (cgt_spend(work, 1 + found.count / 4))
            break;
        if (found.count == 1)
            lone[walk->states[site]]++;
        else if (!recall(work, &found, &value))
            value = value_of_new_part(work, walk, &found, may_swap);
        sum = cgt_game_add(work, sum, value);
    }
    cgt_num number = cgt_num_from_fraction(work, lone[CGT_OPEN_LEFT] - lone[CGT_OPEN_RIGHT], 0);
    return cgt_game_add(work, sum,
                        cgt_game_number_up_star(work, number, 0, lone[CGT_OPEN_BOTH] & 1));
}

/* Right's are negated, as cgt_game_from_sides wants them. */
static cgt_games options_of(cgt_work *work, walker *walk, uint8_t player)
{
    uint32_t *moves = cgt_scratch(work, walk->region->count, sizeof *moves);
    size_t count = moves ? cgt_region_useful_moves(work, walk->region, player, moves) : 0;
    cgt_game *options = cgt_scratch(work, count + 1, sizeof *options);
    for (size_t turn = 0; turn < count && !cgt_failed(work); turn++) {
        walker_reset(walk);
        walk->open_count = cgt_region_play(walk->region, player,
                                           moves[cgt_work_turn(work, turn, count)], walk->states);
        cgt_game option = sum_of_parts(work, walk);
        options[turn] = player == CGT_OPEN_LEFT ? option : cgt_game_negate(option);
        if (cgt_failed(work))
            cgt_work_note_reached(work, player == CGT_OPEN_LEFT ? turn : count + turn, 2 * count);
    }
    return (cgt_games){options, count};
}

static bool is_symmetric(const cgt_region *region)
{
    for (uint32_t site = 0; site < region->count; site++)
        if (region->states[site] != CGT_OPEN_BOTH)
            return false;
    return true;
}

static cgt_game search_region(cgt_work *work, const cgt_region *region)
{
    walker walk;
    if (cgt_descend(work) || !walker_init(work, &walk, region))
        return CGT_GAME_ZERO;
    work->positions++;
    cgt_games own = options_of(work, &walk, CGT_OPEN_LEFT);
    bool symmetric =
        is_symmetric(region) && cgt_shortcut_on(work->context, CGT_SHORTCUT_COLOUR_SWAP);
    return cgt_game_from_sides(work, own,
                               symmetric ? own : options_of(work, &walk, CGT_OPEN_RIGHT));
}

cgt_game cgt_region_value(cgt_work *work, const cgt_region *region)
{
    walker walk;
    if (!walker_init(work, &walk, region))
        return CGT_GAME_ZERO;
    walker_reset(&walk);
    return sum_of_parts(work, &walk);
}
