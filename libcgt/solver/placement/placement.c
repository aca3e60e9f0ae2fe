/* Chooses the engine for a board. */
#include "solver/placement/placement.h"

#include <string.h>

#include "solver/placement/region.h"

/* Below this a search takes no longer than looking for a mirror. */
#define LEAST_SITES_TO_MIRROR 14

bool cgt_placement_is_symmetric(const cgt_board *board)
{
    return board->site_count == 0 ||
           memcmp(board->open[CGT_LEFT], board->open[CGT_RIGHT],
                  cgt_bits_words(board->site_count) * sizeof(uint64_t)) == 0;
}

static uint64_t row_of(const cgt_conflicts *conflicts, uint32_t site)
{
    uint64_t row = 0;
    if (conflicts->starts)
        for (uint64_t k = conflicts->starts[site]; k < conflicts->starts[site + 1]; k++)
            row |= cgt_bit(conflicts->sites[k]);
    return row;
}

static bool is_tiny(const cgt_work *work, const cgt_board *board)
{
    return board->site_count < LEAST_SITES_TO_MIRROR &&
           cgt_shortcut_on(work->context, CGT_SHORTCUT_ONE_WORD) &&
           cgt_shortcut_on(work->context, CGT_SHORTCUT_SIZE_THRESHOLDS);
}

static cgt_open load_tiny(cgt_work *work, const cgt_board *board, cgt_player viewer,
                          cgt_small_board *small)
{
    cgt_small_board_init(small, work, cgt_board_bars(board), board->site_count);
    for (uint32_t site = 0; site < board->site_count; site++) {
        small->own[site] = row_of(&board->own, site);
        small->opponent[site] = row_of(&board->opponent, site);
    }
    if (board->site_count == 0)
        return (cgt_open){0, 0};
    return (cgt_open){board->open[viewer][0], board->open[cgt_opponent(viewer)][0]};
}

cgt_game cgt_placement_value(cgt_work *work, const cgt_board *board)
{
    if (is_tiny(work, board)) {
        cgt_small_board small;
        cgt_open open = load_tiny(work, board, CGT_LEFT, &small);
        return cgt_small_best_value(&small, open);
    }
    cgt_region region;
    if (!cgt_region_from_board(work, board, CGT_LEFT, &region) ||
        cgt_region_has_mirror(work, &region, false))
        return CGT_GAME_ZERO;
    return cgt_region_value(work, &region);
}

bool cgt_placement_wins(cgt_work *work, const cgt_board *board, cgt_player first)
{
    cgt_small_board small;
    cgt_region region;
    if (is_tiny(work, board)) {
        cgt_open open = load_tiny(work, board, first, &small);
        return cgt_small_best_left_wins(&small, open);
    }
    return cgt_region_from_board(work, board, first, &region) &&
           cgt_region_left_wins(work, &region);
}
