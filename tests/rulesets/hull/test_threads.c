#include "common.h"

static const char *const games[][2] = {
    {"connected-p3", "grid:9x11"},
    {"connected-p3", "torus:8x8"},
    {"connected-pr:4", "cycle:83"},
    {"free-p3", "grid:3x8"},
};

START_TEST(threads_find_the_same_value)
{
    cgt_position *position = position_named(games[_i][0], games[_i][1], "");
    uint64_t expected = searched_grundy(position, 1);
    assert_ok(cgt_context_clear_caches(test_context));
    ck_assert_uint_eq(searched_grundy(position, 3), expected);
    assert_ok(cgt_context_clear_caches(test_context));
    ck_assert(searched_first_player_wins(position, 3) == (expected != 0));
    cgt_position_unref(position);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, threads_find_the_same_value, 0, G_N_ELEMENTS(games));
}
