/*
 * Plays out Col on a map. Left starts, and each player makes a winning move if there is one:
 *
 *     ./col_map provinces.map
 */
#include <cgt/cgt.h>
#include <stdio.h>

static const char *const players[] = {"Left", "Right"};

/* The first winning move, or else the first move. */
static cgt_status choose_move(cgt_solution *solution, cgt_player player, uint64_t count,
                              uint64_t *chosen)
{
    *chosen = 0;
    for (uint64_t index = 0; index < count; index++) {
        bool wins = false;
        cgt_status status = cgt_solution_move_wins(solution, player, index, &wins);
        if (status != CGT_OK || wins) {
            *chosen = index;
            return status;
        }
    }
    return CGT_OK;
}

static cgt_status print_move(cgt_graph *map, cgt_solution *solution, cgt_moves *moves,
                             cgt_player player, uint64_t index)
{
    const uint64_t *vertices = NULL;
    uint64_t count = 0;
    char *region = NULL;
    cgt_value *value = NULL;
    char *text = NULL;
    cgt_status status = cgt_moves_vertices(moves, index, &vertices, &count);
    if (status == CGT_OK)
        status = cgt_graph_vertex_name(map, vertices[0], &region);
    if (status == CGT_OK)
        status = cgt_solution_move_value(solution, player, index, &value);
    if (status == CGT_OK)
        status = cgt_value_format(value, CGT_NOTATION_PLAIN, UINT64_MAX, &text);
    if (status == CGT_OK)
        printf("%s colours %s, and leaves %s\n", players[player], region, text);
    cgt_string_free(text);
    cgt_value_unref(value);
    cgt_string_free(region);
    return status;
}

/* Gives the position after the player's move, or NULL where there is no move. */
static cgt_status take_turn(cgt_graph *map, cgt_position *position, cgt_solver_options *options,
                            cgt_player player, cgt_position **next)
{
    cgt_moves *moves = NULL;
    cgt_solution *solution = NULL;
    uint64_t index = 0;
    *next = NULL;
    cgt_status status = cgt_moves_new(position, player, &moves);
    if (cgt_moves_count(moves) > 0) {
        status = cgt_solve(position, options, &solution);
        if (status == CGT_OK)
            status = choose_move(solution, player, cgt_moves_count(moves), &index);
        if (status == CGT_OK)
            status = print_move(map, solution, moves, player, index);
        if (status == CGT_OK)
            status = cgt_position_play(position, player, index, next);
    }
    cgt_solution_unref(solution);
    cgt_moves_unref(moves);
    return status;
}

static cgt_status play(cgt_ruleset *col, cgt_graph *map, cgt_solver_options *options)
{
    cgt_position *position = NULL;
    cgt_status status = cgt_position_new(col, map, &position);
    for (int turn = 0; position; turn++) {
        cgt_player player = turn % 2 == 0 ? CGT_LEFT : CGT_RIGHT;
        cgt_position *next;
        status = take_turn(map, position, options, player, &next);
        if (status == CGT_OK && !next)
            printf("%s cannot move, and loses\n", players[player]);
        cgt_position_unref(position);
        position = next;
    }
    return status;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: col_map GRAPH\n");
        return 2;
    }
    cgt_context *context;
    if (cgt_context_new(&context) != CGT_OK)
        return 1;
    cgt_ruleset *col = NULL;
    cgt_graph *map = NULL;
    cgt_solver_options *options = NULL;

    bool played = cgt_ruleset_new(context, "col", &col) == CGT_OK &&
                  cgt_graph_load(context, argv[1], NULL, &map) == CGT_OK &&
                  cgt_solver_options_new(context, &options) == CGT_OK &&
                  cgt_solver_options_set_moves(options, true) == CGT_OK &&
                  play(col, map, options) == CGT_OK;
    if (!played)
        fprintf(stderr, "col_map: %s\n", cgt_context_message(context));

    cgt_solver_options_unref(options);
    cgt_graph_unref(map);
    cgt_ruleset_unref(col);
    cgt_context_unref(context);
    return !played;
}
