/* Large boards by search. */
#include "common.h"

static const char *const boards[] = {"grid:30x30",  "grid:27x29",     "torus:25x25",
                                     "torus:24x25", "cylinder:21x22", "cycle:5000"};

START_TEST(the_search_meets_the_formula)
{
    cgt_position *position = position_named("connected-p3", boards[_i], "");
    uint64_t expected = formula_grundy(position);
    ck_assert(searched_first_player_wins(position, 1) == (expected != 0));
    ck_assert_uint_eq(searched_grundy(position, 1), expected);
    cgt_position_unref(position);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_search_meets_the_formula, 0, G_N_ELEMENTS(boards));
}
