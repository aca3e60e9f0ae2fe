/* Past the reach of brute force, each shortcut is held against the search without it. */
#include "common.h"
#include "core/context.h"

static uint64_t grundy_without(cgt_position *position, unsigned shortcuts)
{
    assert_ok(cgt_context_clear_caches(test_context));
    test_context->shortcuts_off = shortcuts;
    return searched_grundy(position, 1);
}

START_TEST(shortcuts_agree_on_sparse_graphs_of_several_words)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    static const int32_t reaches[] = {2, 5, 1000, -25};
    for (unsigned round = 0; round < 48; round++) {
        cgt_graph *graph =
            random_tree(random, g_rand_int_range(random, 50, 140), reaches[round % 4], round % 3);
        cgt_position *position = hull_start(graph, (uint64_t)g_rand_int_range(random, 3, 6), true);
        if (round % 5 == 0)
            play_move(&position, CGT_LEFT, g_rand_int(random) % 50);
        uint64_t expected = grundy_without(position, CGT_SHORTCUT_TREES | CGT_SHORTCUT_RELABELLING |
                                                         CGT_SHORTCUT_DOMINATED_MOVES);
        ck_assert_uint_eq(grundy_without(position, CGT_SHORTCUT_TREES), expected);
        ck_assert_uint_eq(grundy_without(position, 0), expected);
        assert_ok(cgt_context_clear_caches(test_context));
        ck_assert(searched_first_player_wins(position, 1) == (expected != 0));
        cgt_position_unref(position);
        cgt_graph_unref(graph);
    }
}
END_TEST

START_TEST(the_value_of_a_large_tree_ignores_its_numbering)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    static const int32_t reaches[] = {3, 10000, -1, -100};
    cgt_graph *graph = random_tree(random, 10000, reaches[_i], 0);
    cgt_position *position = hull_start(graph, 3, true);
    cgt_position *shuffled = relabelled_position(random, position);
    ck_assert_uint_eq(grundy_without(position, 0), grundy_without(shuffled, 0));
    cgt_position_unref(shuffled);
    cgt_position_unref(position);
    cgt_graph_unref(graph);
}
END_TEST

static void assert_search_meets_formula(const char *ruleset, const char *graph)
{
    cgt_position *position = position_named(ruleset, graph, "");
    ck_assert_uint_eq(searched_grundy(position, 1), formula_grundy(position));
    cgt_position_unref(position);
}

START_TEST(long_lines_meet_their_formulas)
{
    assert_search_meets_formula("connected-p3", "path:50003");
    assert_search_meets_formula("connected-pr:12", "path:10001");
    assert_search_meets_formula("connected-p3", "cycle:302");
    assert_search_meets_formula("connected-pr:5", "cycle:199");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, shortcuts_agree_on_sparse_graphs_of_several_words);
    tcase_add_loop_test(tests, the_value_of_a_large_tree_ignores_its_numbering, 0, 4);
    tcase_add_test(tests, long_lines_meet_their_formulas);
}
