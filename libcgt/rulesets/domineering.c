/* Domineering: Arc Kayles on the cells of a grid, with a direction for each player. */
#include "game/placement.h"
#include "graph/graph.h"

static cgt_status admit(cgt_ruleset *ruleset, cgt_graph *graph)
{
    if (graph->layout == CGT_LAYOUT_GRID)
        return CGT_OK;
    return cgt_fail(ruleset->context, CGT_ERROR_INVALID_ARGUMENT,
                    "domineering is played on the cells of a grid: give grid:MxN or a .board file");
}

static bool may_take(const cgt_graph *graph, cgt_player player, uint64_t from, uint64_t to)
{
    uint64_t from_row, from_column, to_row, to_column;
    cgt_vertex_cell(graph, from, &from_row, &from_column);
    cgt_vertex_cell(graph, to, &to_row, &to_column);
    return player == CGT_LEFT ? from_column == to_column : from_row == to_row;
}

static const cgt_placement_rules domineering = {
    .move = CGT_TAKE_AN_EDGE,
    .may_take = may_take,
    .who_takes_what = "Left takes vertical edges, and Right horizontal ones",
};

const cgt_rules cgt_domineering = {
    .summary = "Place a domino on a grid: Left vertically, Right horizontally",
    .placement = &domineering,
    .admit = admit,
};
