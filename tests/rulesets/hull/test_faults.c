/* Each allocation fails in turn, and each poll is cancelled. */
#include "support/faults.h"

typedef struct {
    const char *ruleset;
    const char *graph;
    bool outcome_only;
    cgt_outcome after_move;
} game;

static const game games[] = {
    {"connected-p3", "grid:5x6", false, CGT_OUTCOME_P},
    {"connected-p3", "grid:6x6", true, CGT_OUTCOME_N},
    {"connected-pr:4", "path:20001", false, CGT_OUTCOME_P},
    {"connected-pr:4", "cycle:71", true, CGT_OUTCOME_P},
};

static cgt_status solve(cgt_position *position, const game *played)
{
    cgt_solver_options *options = NULL;
    cgt_solution *solution = NULL;
    cgt_status status = cgt_solver_options_new(test_context, &options);
    if (status == CGT_OK) {
        assert_ok(cgt_solver_options_set_outcome_only(options, played->outcome_only));
        status = cgt_solve(position, options, &solution);
    }
    if (status == CGT_OK) {
        cgt_outcome outcome;
        assert_ok(cgt_solution_outcome(solution, &outcome));
        ck_assert_int_eq(outcome, played->after_move);
    }
    cgt_solution_unref(solution);
    cgt_solver_options_unref(options);
    return status;
}

/* Marks vertex 0 as a move and as a set, and solves the result. */
static cgt_status play_and_solve(void *data)
{
    const game *played = data;
    cgt_ruleset *ruleset = NULL;
    cgt_graph *graph = NULL;
    cgt_position *start = NULL, *moved = NULL, *given = NULL;
    uint64_t corner = 0, hull_count;
    cgt_status status = cgt_ruleset_new(test_context, played->ruleset, &ruleset);
    if (status == CGT_OK)
        status = cgt_graph_new_family(test_context, played->graph, &graph);
    if (status == CGT_OK)
        status = cgt_graph_hull(graph, 3, (uint64_t[]){0, 2}, 2, NULL, 0, &hull_count);
    if (status == CGT_OK) {
        ck_assert_uint_eq(hull_count, 3);
        status = cgt_position_new(ruleset, graph, &start);
    }
    if (status == CGT_OK)
        status = cgt_position_play(start, CGT_LEFT, corner, &moved);
    if (status == CGT_OK)
        status = cgt_position_with_vertices(moved, "marked", &corner, 1, &given);
    if (status == CGT_OK)
        status = solve(given, played);
    cgt_position_unref(given);
    cgt_position_unref(moved);
    cgt_position_unref(start);
    cgt_graph_unref(graph);
    cgt_ruleset_unref(ruleset);
    return status;
}

START_TEST(calls_survive_faults)
{
    game played = games[_i];
    assert_survives_faults(play_and_solve, &played);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, calls_survive_faults, 0, G_N_ELEMENTS(games));
}
