/* The closed forms: the finite steps of their proofs, and each against the search. */
#include <inttypes.h>

#include "common.h"
#include "core/context.h"
#include "rulesets/hull/margins.h"

static unsigned margins_grundy(const cgt_margin_table *table, const int *margins)
{
    return cgt_margins_grundy(table, (cgt_margins){(uint64_t)margins[0], (uint64_t)margins[1]},
                              (cgt_margins){(uint64_t)margins[2], (uint64_t)margins[3]});
}

static unsigned mex_by_recurrence(const cgt_margin_table *table, int *margins)
{
    unsigned reached = 0;
    for (int first = 0; first < 4; first++) {
        if (margins[first] == 0)
            continue;
        margins[first]--;
        reached |= 1U << margins_grundy(table, margins);
        for (int second = 0; second < 4; second++) {
            if (margins[second] == 0 || second == (first ^ 1))
                continue;
            margins[second]--;
            reached |= 1U << margins_grundy(table, margins);
            margins[second]++;
        }
        margins[first]++;
    }
    return (unsigned)__builtin_ctz(~reached);
}

/* The proof in docs/closed-forms.md needs margins up to 12. */
START_TEST(reduced_margins_obey_the_recurrence)
{
    enum {
        BOUND = 16
    };
    cgt_margin_table table;
    cgt_margin_table_fill(&table);
    unsigned faults = 0;
    for (int i = 0; i < BOUND * BOUND * BOUND * BOUND; i++) {
        int margins[] = {i % BOUND, i / BOUND % BOUND, i / BOUND / BOUND % BOUND,
                         i / BOUND / BOUND / BOUND};
        unsigned value = margins_grundy(&table, margins);
        faults += value != mex_by_recurrence(&table, margins) || value > 3;
    }
    ck_assert_uint_eq(faults, 0);
    ck_assert_uint_eq(margins_grundy(&table, (int[]){58, 58, 6, 6}), 0);
    ck_assert_uint_eq(margins_grundy(&table, (int[]){55, 58, 6, 6}), 2);
}
END_TEST

static cgt_position *start_on(const char *family, uint64_t rows, uint64_t columns, uint64_t r)
{
    g_autofree char *name = rows ? g_strdup_printf("%s:%" PRIu64 "x%" PRIu64, family, rows, columns)
                                 : g_strdup_printf("%s:%" PRIu64, family, columns);
    cgt_graph *graph = graph_named(name);
    cgt_position *position = hull_start(graph, r, true);
    cgt_graph_unref(graph);
    return position;
}

static uint64_t first_move_grundy(cgt_position *start, uint64_t vertex)
{
    uint64_t grundy;
    assert_ok(cgt_hull_first_move_grundy(start, vertex, &grundy));
    return grundy;
}

/* Holds the start's formula and its winning move against a value, and releases it. */
static void check_start(cgt_position *start, uint64_t expected)
{
    ck_assert_uint_eq(formula_grundy(start), expected);
    bool exists;
    uint64_t vertex;
    assert_ok(cgt_hull_winning_first_move(start, &exists, &vertex));
    ck_assert(exists == (expected != 0));
    ck_assert_uint_eq(exists ? first_move_grundy(start, vertex) : vertex, 0);
    cgt_position_unref(start);
}

/* As the manual lists them, by m mod 6 and n mod 6. */
static const uint8_t grid_values[6][6] = {
    {0, 0, 1, 0, 0, 1}, {0, 1, 0, 1, 1, 2}, {1, 0, 0, 1, 0, 0},
    {0, 1, 1, 2, 0, 1}, {0, 1, 0, 0, 1, 0}, {1, 2, 0, 1, 0, 1},
};

/* The proof of the period needs sides up to 15. */
START_TEST(grids_have_period_six)
{
    cgt_margin_table table;
    cgt_margin_table_fill(&table);
    for (int m = 2; m <= 21; m++) {
        for (int n = 2; n <= 21; n++) {
            unsigned reached = 0;
            for (int a = 0; a < m; a++)
                for (int c = 0; c < n; c++)
                    reached |= 1U << margins_grundy(&table, (int[]){a, m - 1 - a, c, n - 1 - c});
            ck_assert_uint_eq((unsigned)__builtin_ctz(~reached), grid_values[m % 6][n % 6]);
            check_start(start_on("grid", (uint64_t)m, (uint64_t)n, 3), grid_values[m % 6][n % 6]);
        }
    }
}
END_TEST

START_TEST(paths_have_the_mex_of_all_first_moves)
{
    for (uint64_t r = 3; r <= 36; r++) {
        for (uint64_t n = 0; n <= 2 * r + 2; n++) {
            uint64_t reached = 0;
            for (uint64_t a = 0; a < n; a++)
                reached |= (uint64_t)1 << ((a % r) ^ ((n - 1 - a) % r));
            uint64_t mex = (uint64_t)__builtin_ctzll(~reached);
            ck_assert_uint_le(mex, 5);
            check_start(start_on("path", 0, n, r), mex);
        }
    }
}
END_TEST

static void check_against_search(cgt_position *start)
{
    g_autofree char *name = describe_position(start);
    uint64_t expected = searched_grundy(start, 1);
    uint64_t count = count_moves(start, CGT_LEFT);
    for (uint64_t vertex = 0; vertex < count; vertex++) {
        cgt_position *next;
        assert_ok(cgt_position_play(start, CGT_LEFT, vertex, &next));
        ck_assert_msg(first_move_grundy(start, vertex) == searched_grundy(next, 1),
                      "%s at %" PRIu64, name, vertex);
        cgt_position_unref(next);
    }
    check_start(start, expected);
}

START_TEST(lines_agree_with_the_search)
{
    test_context->shortcuts_off = CGT_SHORTCUT_TREES;
    for (uint64_t r = 3; r <= 7; r++) {
        for (uint64_t n = 0; n <= 3 * r; n++) {
            check_against_search(start_on("path", 0, n, r));
            check_against_search(start_on("cycle", 0, n + 3, r));
        }
    }
}
END_TEST

START_TEST(boards_agree_with_the_search)
{
    for (uint64_t r = 3; r <= 5; r++) {
        uint64_t most = r == 3 ? 7 : 4;
        for (uint64_t m = 1; m <= most; m++) {
            for (uint64_t n = 0; n <= most; n++) {
                check_against_search(start_on("grid", m, n, r));
                if (n >= 3)
                    check_against_search(start_on("cylinder", m, n, r));
                if (m >= 3 && n >= 3)
                    check_against_search(start_on("torus", m, n, r));
            }
        }
    }
    check_against_search(start_on("grid", 12, 13, 3));
    check_against_search(start_on("cylinder", 14, 5, 3));
}
END_TEST

START_TEST(huge_boards_are_never_built)
{
    assert_ok(cgt_context_set_memory_budget(test_context, 8 << 20));
    uint64_t big = 1000000000000;
    check_start(start_on("grid", 1000000, 999999, 3), grid_values[4][3]);
    check_start(start_on("grid", 999999, 999999, 3), grid_values[3][3]);
    check_start(start_on("torus", 1000000, 999999, 3), 1);
    check_start(start_on("torus", 1000000, 1000000, 3), 0);
    check_start(start_on("path", 0, big, 3), 1);
    check_start(start_on("cycle", 0, 2 * big - 1, big), 1);
    check_start(start_on("cycle", 0, big - 1, big), 0);

    cgt_position *path = start_on("path", 0, big, big);
    ck_assert_uint_eq(first_move_grundy(path, 0), big - 1);
    check_start(path, 0);
}
END_TEST

START_TEST(other_positions_are_refused)
{
    static const char *const others[][3] = {
        {"free-p3", "path:5", ""},
        {"col", "grid:3x3", ""},
        {"connected-p3", "star:5", ""},
        {"connected-p3", "grid:3x3", "--marked 4"},
    };
    uint64_t number;
    bool exists;
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        cgt_position *other = position_named(others[i][0], others[i][1], others[i][2]);
        assert_fails(cgt_hull_first_move_grundy(other, 0, &number), CGT_ERROR_UNDEFINED, "grid");
        assert_fails(cgt_hull_winning_first_move(other, &exists, &number), CGT_ERROR_UNDEFINED,
                     "grid");
        cgt_position_unref(other);
    }
    cgt_status invalid = CGT_ERROR_INVALID_ARGUMENT;
    cgt_position *start = start_on("grid", 3, 4, 3);
    assert_fails(cgt_hull_first_move_grundy(start, 12, &number), invalid, "12");
    assert_fails(cgt_hull_first_move_grundy(start, 0, NULL), invalid, "grundy");
    assert_fails(cgt_hull_winning_first_move(start, NULL, &number), invalid, "exists");
    assert_fails(cgt_hull_winning_first_move(start, &exists, NULL), invalid, "vertex");
    ck_assert_int_eq(cgt_hull_first_move_grundy(NULL, 0, &number), invalid);
    ck_assert_int_eq(cgt_hull_winning_first_move(NULL, &exists, &number), invalid);
    cgt_position_unref(start);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, reduced_margins_obey_the_recurrence);
    tcase_add_test(tests, grids_have_period_six);
    tcase_add_test(tests, paths_have_the_mex_of_all_first_moves);
    tcase_add_test(tests, lines_agree_with_the_search);
    tcase_add_test(tests, boards_agree_with_the_search);
    tcase_add_test(tests, huge_boards_are_never_built);
    tcase_add_test(tests, other_positions_are_refused);
}
