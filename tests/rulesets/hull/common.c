#include "common.h"

#include <inttypes.h>

cgt_position *hull_start(cgt_graph *graph, uint64_t path_vertices, bool connected)
{
    g_autofree char *name =
        g_strdup_printf("%s-pr:%" PRIu64, connected ? "connected" : "free", path_vertices);
    cgt_ruleset *ruleset = ruleset_named(name);
    cgt_position *position = start_position(ruleset, graph);
    cgt_ruleset_unref(ruleset);
    return position;
}

static cgt_solution *search(cgt_position *position, uint32_t threads, bool outcome_only)
{
    cgt_solver_options *options;
    cgt_solution *solution;
    assert_ok(cgt_solver_options_new(test_context, &options));
    assert_ok(cgt_solver_options_set_formulas(options, false));
    assert_ok(cgt_solver_options_set_threads(options, threads));
    assert_ok(cgt_solver_options_set_outcome_only(options, outcome_only));
    assert_ok(cgt_solve(position, options, &solution));
    ck_assert_int_eq(cgt_solution_method(solution), CGT_METHOD_SEARCH);
    cgt_solver_options_unref(options);
    return solution;
}

static uint64_t take_grundy(cgt_solution *solution)
{
    uint64_t grundy;
    assert_ok(cgt_solution_grundy(solution, &grundy));
    cgt_solution_unref(solution);
    return grundy;
}

uint64_t searched_grundy(cgt_position *position, uint32_t threads)
{
    return take_grundy(search(position, threads, false));
}

bool searched_first_player_wins(cgt_position *position, uint32_t threads)
{
    cgt_solution *solution = search(position, threads, true);
    cgt_outcome outcome;
    assert_ok(cgt_solution_outcome(solution, &outcome));
    cgt_solution_unref(solution);
    ck_assert(outcome == CGT_OUTCOME_N || outcome == CGT_OUTCOME_P);
    return outcome == CGT_OUTCOME_N;
}

uint64_t formula_grundy(cgt_position *position)
{
    cgt_solution *solution;
    assert_ok(cgt_solve(position, NULL, &solution));
    ck_assert_int_eq(cgt_solution_method(solution), CGT_METHOD_FORMULA);
    return take_grundy(solution);
}

cgt_graph *random_tree(GRand *random, int32_t order, int32_t reach, unsigned extra_edges)
{
    cgt_graph_builder *builder;
    assert_ok(cgt_graph_builder_new(test_context, &builder));
    for (int32_t vertex = 0; vertex < order; vertex++) {
        assert_ok(cgt_graph_builder_add_vertex(builder, NULL, NULL));
        if (vertex == 0)
            continue;
        int32_t parent = reach < 0 ? g_rand_int_range(random, 0, MIN(vertex, -reach))
                                   : g_rand_int_range(random, MAX(vertex - reach, 0), vertex);
        assert_ok(cgt_graph_builder_add_edge(builder, (uint64_t)parent, (uint64_t)vertex));
    }
    for (unsigned i = 0; order > 1 && i < extra_edges; i++) {
        int32_t from = g_rand_int_range(random, 1, order);
        int32_t to = g_rand_int_range(random, 0, from);
        assert_ok(cgt_graph_builder_add_edge(builder, (uint64_t)from, (uint64_t)to));
    }
    cgt_graph *graph;
    assert_ok(cgt_graph_builder_finish(builder, &graph));
    cgt_graph_builder_unref(builder);
    return graph;
}
