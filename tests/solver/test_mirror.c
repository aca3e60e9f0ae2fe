#include "core/context.h"
#include "support/agreement.h"
#include "support/positions.h"

/* Vertex v and v + half are images, and any last vertex is its own. Images may be neighbours. */
static cgt_graph *symmetric_graph(GRand *random, uint64_t order)
{
    cgt_graph_builder *builder = NULL;
    cgt_graph *graph = NULL;
    uint64_t half = order / 2;
    assert_ok(cgt_graph_builder_new(test_context, &builder));
    for (uint64_t i = 0, vertex; i < order; i++)
        assert_ok(cgt_graph_builder_add_vertex(builder, NULL, &vertex));
    for (uint64_t i = g_rand_int(random) % (order + 2); i > 0; i--) {
        uint64_t from = g_rand_int(random) % (2 * half);
        uint64_t to = g_rand_int(random) % order;
        if (from == to)
            continue;
        assert_ok(cgt_graph_builder_add_edge(builder, from, to));
        assert_ok(cgt_graph_builder_add_edge(builder, (from + half) % (2 * half),
                                             to < 2 * half ? (to + half) % (2 * half) : to));
    }
    assert_ok(cgt_graph_builder_finish(builder, &graph));
    cgt_graph_builder_unref(builder);
    return graph;
}

START_TEST(symmetric_positions_agree_with_the_naive_solver)
{
    static const char *const names[] = {
        "col",       "snort", "node-kayles", "partizan-node-kayles", "distance:same=2,other=1",
        "arc-kayles"};
    cgt_ruleset *ruleset = ruleset_named(names[_i]);
    g_autoptr(GRand) random = g_rand_new_with_seed(30 + (unsigned)_i);
    test_context->shortcuts_off = CGT_SHORTCUT_SIZE_THRESHOLDS;
    for (int round = 0; round < 60; round++) {
        uint64_t order = 2 + g_rand_int(random) % 6;
        cgt_graph *graph = symmetric_graph(random, order);
        cgt_position *position = start_position(ruleset, graph);
        uint64_t image = order / 2;
        if (round % 3 != 0 && ruleset_has_set(ruleset, "only-left")) {
            give_vertices(&position, "only-left", (uint64_t[]){0}, 1);
            give_vertices(&position, round % 3 == 1 ? "only-right" : "only-left", &image, 1);
        }
        assert_agrees_with_naive(NULL, position, 1, false);
        cgt_position_unref(position);
        cgt_graph_unref(graph);
    }
    cgt_ruleset_unref(ruleset);
}
END_TEST

START_TEST(mirrors_are_found_whatever_the_numbering)
{
    static const struct {
        const char *ruleset;
        const char *graph;
        cgt_outcome outcome;
    } cases[] = {
        {"col", "grid:20x20", CGT_OUTCOME_P},        {"col", "grid:20x21", CGT_OUTCOME_P},
        {"snort", "grid:10x10", CGT_OUTCOME_P},      {"snort", "torus:12x12", CGT_OUTCOME_P},
        {"snort", "petersen:60,7", CGT_OUTCOME_P},   {"node-kayles", "cycle:5000", CGT_OUTCOME_P},
        {"snort", "grid:11x13", CGT_OUTCOME_N},      {"node-kayles", "grid:15x15", CGT_OUTCOME_N},
        {"arc-kayles", "grid:10x10", CGT_OUTCOME_P}, {"arc-kayles", "grid:9x10", CGT_OUTCOME_N},
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    cgt_solver_options *options = NULL;
    assert_ok(cgt_solver_options_new(test_context, &options));
    assert_ok(cgt_context_set_memory_budget(test_context, 16 << 20));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cgt_position *tidy = position_named(cases[i].ruleset, cases[i].graph, "");
        cgt_position *position = relabelled_position(random, tidy);
        cgt_solution *solution = NULL;
        cgt_outcome outcome = CGT_OUTCOME_L;
        assert_ok(cgt_solver_options_set_outcome_only(options, cases[i].outcome == CGT_OUTCOME_N));
        ck_assert_msg(cgt_solve(position, options, &solution) == CGT_OK, "no mirror for %s on %s",
                      cases[i].ruleset, cases[i].graph);
        assert_ok(cgt_solution_outcome(solution, &outcome));
        ck_assert_int_eq(outcome, cases[i].outcome);
        cgt_solution_unref(solution);
        cgt_position_unref(position);
        cgt_position_unref(tidy);
    }
    ck_assert_uint_eq(cgt_context_positions_searched(test_context), 0);
    cgt_solver_options_unref(options);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, symmetric_positions_agree_with_the_naive_solver, 0, 6);
    tcase_add_test(tests, mirrors_are_found_whatever_the_numbering);
}
