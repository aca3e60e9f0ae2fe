#include "engines.h"
#include "solver/placement/small.h"
#include "support/agreement.h"

START_TEST(engines_agree_with_the_definition)
{
    check_engines(_i, 9, 100);
    check_engines(_i, 15, 6);
}
END_TEST

static void assert_value(const char *ruleset, const char *graph, const char *options,
                         const char *text)
{
    cgt_position *position = position_named(ruleset, graph, options);
    cgt_value *found = solved_value(position);
    cgt_value *expected = NULL;
    assert_ok(cgt_value_parse(test_context, text, &expected));
    assert_position_value(position, found, expected);
    cgt_value_unref(found);
    cgt_value_unref(expected);
    cgt_position_unref(position);
}

START_TEST(large_boards_have_their_known_values)
{
    assert_value("snort", "star:1000", "", "+-1000");
    assert_value("snort", "complete:300", "", "+-299");
    assert_value("snort", "bipartite:40,41", "", "+-{{79|0},{79|*}}");
    assert_value("snort", "caterpillar:101,100,101", "", "+-{201,{302|202*||0}}");
    assert_value("col", "complete:101", "", "0");
    /* Dawson's chess, with period 34: OEIS A002187. */
    assert_value("node-kayles", "path:203", "", "*4");
    assert_value("node-kayles", "cycle:201", "", "*");
}
END_TEST

/* Each piece of a path has one of six pairs of ends, and is needed again and again. */
START_TEST(a_long_path_is_not_searched_twice)
{
    cgt_position *position = position_named("col", "path:160", "--only-left 0,159");
    test_context->shortcuts_off = CGT_SHORTCUT_ONE_WORD;
    cgt_value_unref(solved_value(position));
    ck_assert_uint_lt(cgt_context_positions_searched(test_context), 1600);
    cgt_position_unref(position);
}
END_TEST

START_TEST(a_strip_is_split_even_for_the_winner_alone)
{
    cgt_position *position = position_named("node-kayles", "grid:2x61", "");
    cgt_solver_options *options = NULL;
    cgt_solution *solution = NULL;
    assert_ok(cgt_solver_options_new(test_context, &options));
    assert_ok(cgt_solver_options_set_outcome_only(options, true));
    assert_ok(cgt_solve(position, options, &solution));
    ck_assert_uint_lt(cgt_context_positions_searched(test_context), 10000);
    cgt_solution_unref(solution);
    cgt_solver_options_unref(options);
    cgt_position_unref(position);
}
END_TEST

/* One site open to both, beside one open to Left alone: {0|1}. */
static void value_a_half(cgt_work *work, void *data)
{
    (void)data;
    cgt_small_board board;
    cgt_small_board_init(&board, work, CGT_BARS_OWN, 2);
    board.own[0] = 2;
    board.own[1] = 1;
    board.opponent[0] = board.opponent[1] = 0;
    cgt_game value;
    ck_assert(!cgt_col_value(&board, (cgt_open){3, 1}, 0, &value));
    ck_assert(cgt_col_value(&board, (cgt_open){3, 1}, 1, &value));
    ck_assert(cgt_game_equal(value, cgt_game_number(CGT_NUM_ONE / 2)));
}

START_TEST(col_search_declines_numbers_too_fine_for_it)
{
    assert_ok(cgt_run(test_context, value_a_half, NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, engines_agree_with_the_definition, 0, ENGINE_RULESETS);
    tcase_add_test(tests, large_boards_have_their_known_values);
    tcase_add_test(tests, a_long_path_is_not_searched_twice);
    tcase_add_test(tests, a_strip_is_split_even_for_the_winner_alone);
    tcase_add_test(tests, col_search_declines_numbers_too_fine_for_it);
}
