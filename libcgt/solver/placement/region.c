#include "solver/placement/region.h"

#include <stdlib.h>

#include "core/scratch.h"

#define COLOUR_ROUNDS 3

cgt_bars cgt_board_bars(const cgt_board *board)
{
    if (!board->opponent.starts)
        return CGT_BARS_OWN;
    if (!board->own.starts)
        return CGT_BARS_OPPONENT;
    return board->own.sites == board->opponent.sites ? CGT_BARS_BOTH : CGT_BARS_MIXED;
}

static bool allocate(cgt_work *work, cgt_region *region, cgt_bars bars, uint32_t count,
                     size_t links)
{
    *region = (cgt_region){bars, count, cgt_scratch(work, count, 1),
                           cgt_scratch(work, (size_t)count + 1, sizeof(size_t)),
                           cgt_scratch(work, links, sizeof(uint32_t))};
    return !cgt_failed(work);
}

static uint64_t row_start(const cgt_conflicts *conflicts, uint32_t site)
{
    return conflicts->starts ? conflicts->starts[site] : 0;
}

static size_t merge_rows(const cgt_board *board, uint32_t site, uint32_t *links)
{
    uint64_t own = row_start(&board->own, site);
    uint64_t own_end = row_start(&board->own, site + 1);
    uint64_t other = row_start(&board->opponent, site);
    uint64_t other_end = row_start(&board->opponent, site + 1);
    size_t count = 0;
    while (own < own_end || other < other_end) {
        uint32_t by_own = own < own_end ? board->own.sites[own] : UINT32_MAX;
        uint32_t by_other = other < other_end ? board->opponent.sites[other] : UINT32_MAX;
        uint32_t next = MIN(by_own, by_other);
        links[count++] = next << 2 | (by_own == next ? CGT_LINK_OWN : 0) |
                         (by_other == next ? CGT_LINK_OPPONENT : 0);
        own += by_own == next;
        other += by_other == next;
    }
    return count;
}

bool cgt_region_from_board(cgt_work *work, const cgt_board *board, cgt_player viewer,
                           cgt_region *region)
{
    uint32_t count = board->site_count;
    cgt_bars bars = cgt_board_bars(board);
    size_t links = row_start(&board->own, count) +
                   (bars == CGT_BARS_BOTH ? 0 : row_start(&board->opponent, count));
    if (count > CGT_MAX_REGION_SITES)
        cgt_work_fail(work, CGT_ERROR_LIMIT, "the board has more than the limit of %u sites",
                      CGT_MAX_REGION_SITES);
    cgt_region all;
    uint32_t *open = cgt_scratch(work, count, sizeof *open);
    if (!allocate(work, &all, bars, count, links))
        return false;
    uint32_t open_count = 0;
    all.starts[0] = 0;
    for (uint32_t site = 0; site < count; site++) {
        size_t degree = merge_rows(board, site, all.links + all.starts[site]);
        all.starts[site + 1] = all.starts[site] + degree;
        all.states[site] = (uint8_t)(cgt_bits_has(board->open[viewer], site) |
                                     cgt_bits_has(board->open[cgt_opponent(viewer)], site) << 1);
        if (all.states[site])
            open[open_count++] = site;
        if (cgt_spend(work, 1 + degree / 8))
            return false;
    }
    return cgt_region_extract(work, &all, all.states, open, open_count, region);
}

static int compare_links(const void *first, const void *second)
{
    uint32_t a = *(const uint32_t *)first;
    uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

bool cgt_region_extract(cgt_work *work, const cgt_region *from, const uint8_t *states,
                        const uint32_t *sites, uint32_t count, cgt_region *region)
{
    size_t links = 0;
    for (uint32_t i = 0; i < count; i++)
        links += cgt_region_degree(from, sites[i]);
    if (!allocate(work, region, from->bars, count, links))
        return false;
    cgt_scratch_mark mark = cgt_scratch_top(work);
    uint32_t *number = cgt_scratch(work, from->count, sizeof *number);
    for (uint32_t i = 0; number && i < count; i++)
        number[sites[i]] = i;
    size_t end = 0;
    region->starts[0] = 0;
    for (uint32_t i = 0; number && i < count; i++) {
        uint32_t site = sites[i];
        for (size_t k = from->starts[site]; k < from->starts[site + 1]; k++) {
            uint32_t link = from->links[k];
            uint32_t kinds = cgt_live_kinds(link, states[site], states[link >> 2]);
            if (kinds)
                region->links[end++] = number[link >> 2] << 2 | kinds;
        }
        region->states[i] = states[site];
        region->starts[i + 1] = end;
        size_t degree = cgt_region_degree(region, i);
        qsort(region->links + region->starts[i], degree, sizeof(uint32_t), compare_links);
        if (cgt_spend(work, 1 + degree))
            break;
    }
    cgt_scratch_release(work, mark);
    return !cgt_failed(work);
}

uint64_t *cgt_region_colours(cgt_work *work, const cgt_region *region, bool swapped)
{
    uint64_t *colours = cgt_scratch(work, region->count, sizeof *colours);
    uint64_t *next = cgt_scratch(work, region->count, sizeof *next);
    if (cgt_failed(work))
        return NULL;
    for (uint32_t site = 0; site < region->count; site++)
        colours[site] = swapped ? cgt_state_swapped(region->states[site]) : region->states[site];
    for (int round = 0; round < COLOUR_ROUNDS; round++) {
        for (uint32_t site = 0; site < region->count; site++) {
            uint64_t sum = colours[site];
            for (size_t k = region->starts[site]; k < region->starts[site + 1]; k++)
                sum += cgt_mix(colours[region->links[k] >> 2] * 4 + (region->links[k] & 3));
            next[site] = cgt_mix(sum);
            if (cgt_spend(work, 1 + cgt_region_degree(region, site) / 8))
                return NULL;
        }
        uint64_t *done = next;
        next = colours;
        colours = done;
    }
    return colours;
}

typedef struct {
    uint64_t rank;
    uint32_t site;
} ranked_site;

static int compare_ranked(const void *first, const void *second)
{
    const ranked_site *a = first;
    const ranked_site *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->site > b->site) - (a->site < b->site);
}

/* Low degrees first: the ends of a long strip differ, where its middle sites look alike. */
static ranked_site rank_of(const cgt_region *region, const uint64_t *colours, uint32_t site)
{
    uint64_t degree = MIN(cgt_region_degree(region, site), UINT16_MAX);
    return (ranked_site){degree << 48 | colours[site] >> 16, site};
}

/* Appends the part of the first site to the queue, which it has just joined. */
static uint32_t walk_part(cgt_work *work, const cgt_region *region, const uint64_t *colours,
                          ranked_site *queue, uint32_t next, bool *seen)
{
    uint32_t end = next + 1;
    for (seen[queue[next].site] = true; next < end && !cgt_failed(work); next++) {
        uint32_t site = queue[next].site;
        uint32_t first_found = end;
        for (size_t k = region->starts[site]; k < region->starts[site + 1]; k++) {
            uint32_t other = region->links[k] >> 2;
            if (!seen[other])
                queue[end++] = rank_of(region, colours, other);
            seen[other] = true;
        }
        qsort(queue + first_found, end - first_found, sizeof *queue, compare_ranked);
        cgt_spend(work, 1 + cgt_region_degree(region, site));
    }
    return end;
}

uint32_t *cgt_region_walk_order(cgt_work *work, const cgt_region *region, const uint64_t *colours)
{
    uint32_t *order = cgt_scratch(work, region->count, sizeof *order);
    cgt_scratch_mark mark = cgt_scratch_top(work);
    ranked_site *queue = cgt_scratch(work, region->count, sizeof *queue);
    bool *seen = cgt_scratch_zeroed(work, region->count, sizeof *seen);
    uint32_t end = 0;
    for (uint32_t site = 0; site < region->count && !cgt_failed(work); site++) {
        if (seen[site])
            continue;
        /* The first walk only finds where the second should start. */
        uint32_t start = end;
        queue[start] = rank_of(region, colours, site);
        end = walk_part(work, region, colours, queue, start, seen);
        for (uint32_t i = start; i < end; i++) {
            seen[queue[i].site] = false;
            if (compare_ranked(&queue[i], &queue[start]) < 0)
                queue[start] = queue[i];
        }
        end = walk_part(work, region, colours, queue, start, seen);
    }
    for (uint32_t i = 0; i < end; i++)
        order[i] = queue[i].site;
    cgt_scratch_release(work, mark);
    return cgt_failed(work) ? NULL : order;
}

bool cgt_region_renumber(cgt_work *work, const cgt_region *from, cgt_region *region)
{
    const uint64_t *colours = cgt_region_colours(work, from, false);
    const uint32_t *order = colours ? cgt_region_walk_order(work, from, colours) : NULL;
    return order && cgt_region_extract(work, from, from->states, order, from->count, region);
}

cgt_open cgt_region_to_small(cgt_work *work, const cgt_region *region, cgt_small_board *board)
{
    cgt_open open = {0, 0};
    cgt_small_board_init(board, work, region->bars, region->count);
    for (uint32_t site = 0; site < region->count; site++) {
        uint64_t own = 0;
        uint64_t opponent = 0;
        for (size_t k = region->starts[site]; k < region->starts[site + 1]; k++) {
            own |= region->links[k] & CGT_LINK_OWN ? cgt_bit(region->links[k] >> 2) : 0;
            opponent |= region->links[k] & CGT_LINK_OPPONENT ? cgt_bit(region->links[k] >> 2) : 0;
        }
        /* A kind that is dead here stays dead, so it does no harm to bring it back. */
        board->own[site] = region->bars == CGT_BARS_BOTH ? own | opponent : own;
        board->opponent[site] = region->bars == CGT_BARS_BOTH ? own | opponent : opponent;
        open.left |= region->states[site] & CGT_OPEN_LEFT ? cgt_bit(site) : 0;
        open.right |= region->states[site] & CGT_OPEN_RIGHT ? cgt_bit(site) : 0;
    }
    return open;
}
