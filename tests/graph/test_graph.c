#include "graph/graph.h"
#include "support/faults.h"
#include "support/graph_text.h"

static cgt_graph *family(const char *text)
{
    cgt_graph *graph;
    assert_ok(cgt_graph_new_family(test_context, text, &graph));
    return graph;
}

static int gap(int a, int b)
{
    return abs(a - b);
}

static int wrapped_gap(int a, int b, int length)
{
    return MIN(gap(a, b), length - gap(a, b));
}

/* Each family's rule for u < v, stated without regard to how its edges are made. */
static bool defined_adjacent(cgt_family kind, int m, int n, int u, int v)
{
    int columns = MAX(n, 1);
    int down = v / columns - u / columns;
    int across = v % columns - u % columns;
    int around = wrapped_gap(u % columns, v % columns, columns);
    switch (kind) {
    case CGT_FAMILY_PATH:
        return v - u == 1;
    case CGT_FAMILY_CYCLE:
        return wrapped_gap(u, v, m) == 1;
    case CGT_FAMILY_STAR:
        return u == 0;
    case CGT_FAMILY_BIPARTITE:
        return u < m && v >= m;
    case CGT_FAMILY_WHEEL:
        return u == 0 || wrapped_gap(u, v, m) == 1;
    case CGT_FAMILY_GRID:
        return down + abs(across) == 1;
    case CGT_FAMILY_TORUS:
        return wrapped_gap(0, down, m) + around == 1;
    case CGT_FAMILY_CYLINDER:
        return down + around == 1;
    case CGT_FAMILY_HYPERCUBE:
        return __builtin_popcount((unsigned)(u ^ v)) == 1;
    case CGT_FAMILY_PETERSEN:
        if (u < m && v >= m)
            return v - u == m;
        return wrapped_gap(u, v, m) == (u < m ? 1 : MIN(n, m - n));
    case CGT_FAMILY_QUEENS:
        return down == 0 || across == 0 || down == abs(across);
    case CGT_FAMILY_KINGS:
        return down <= 1 && abs(across) <= 1;
    case CGT_FAMILY_TRIANGULAR:
        return down + abs(across) == 1 || (down == 1 && across == 1);
    default:
        return true;
    }
}

static bool follows_definition(cgt_graph *graph, int m, int n)
{
    assert_ok(cgt_graph_build(graph));
    uint64_t ends = 0;
    uint64_t max_degree = 0;
    for (int u = 0; u < (int)graph->vertex_count; u++) {
        uint32_t degree = 0;
        for (int v = 0; v < (int)graph->vertex_count; v++)
            if (u != v && defined_adjacent(graph->family, m, n, MIN(u, v), MAX(u, v)) &&
                (degree == cgt_degree(graph, u) ||
                 cgt_neighbours(graph, u)[degree++] != (uint32_t)v))
                return false;
        if (degree != cgt_degree(graph, u))
            return false;
        ends += degree;
        max_degree = MAX(max_degree, degree);
    }
    return ends == 2 * graph->edge_count && max_degree == graph->max_degree;
}

START_TEST(families_follow_their_definitions)
{
    static const char *const patterns[] = {
        "path:%d",      "cycle:%d",         "star:%d",         "complete:%d",    "wheel:%d",
        "hypercube:%d", "grid:%dx%d",       "torus:%dx%d",     "cylinder:%dx%d", "queens:%dx%d",
        "kings:%dx%d",  "triangular:%dx%d", "bipartite:%d,%d", "petersen:%d,%d",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++) {
        int made = 0;
        for (int m = 0; m < 8; m++)
            for (int n = 0; n < 8; n++) {
                g_autofree char *text = g_strdup_printf(patterns[i], m, n);
                cgt_graph *graph;
                if (cgt_graph_new_family(test_context, text, &graph) != CGT_OK)
                    continue;
                ck_assert_msg(follows_definition(graph, m, n), "%s", text);
                cgt_graph_unref(graph);
                made++;
            }
        ck_assert_int_ge(made, 20);
    }
}
END_TEST

START_TEST(caterpillar_has_its_spine_first)
{
    cgt_graph *graph = family("caterpillar:2,0,1");
    g_autofree char *text = graph_as_text(graph);
    ck_assert_str_eq(text, "0-1|0-3|0-4|1-2|2-5");
    ck_assert_uint_eq(cgt_graph_max_degree(graph), 3);
    ck_assert_str_eq(cgt_graph_family(graph), "caterpillar:2,0,1");
    cgt_graph_unref(graph);
}
END_TEST

START_TEST(huge_family_answers_without_building)
{
    cgt_graph *graph = family("grid:1000000x999999");
    ck_assert_uint_eq(cgt_graph_vertex_count(graph), 999999000000);
    ck_assert_uint_eq(cgt_graph_edge_count(graph), 1999996000001);
    uint64_t vertex, row, column;
    assert_ok(cgt_graph_find_vertex(graph, "999998999999", &vertex));
    assert_ok(cgt_graph_vertex_cell(graph, vertex, &row, &column));
    ck_assert(row == 999999 && column == 999998);
    assert_ok(cgt_graph_vertex_at(graph, 1, 2, &vertex));
    char *name;
    assert_ok(cgt_graph_vertex_name(graph, vertex, &name));
    ck_assert_str_eq(name, "1000001");
    cgt_string_free(name);
    assert_fails(cgt_graph_degree(graph, 0, &row), CGT_ERROR_LIMIT, "limit of 10000000 vertices");
    cgt_graph_unref(graph);

    graph = family("complete:20000");
    assert_fails(cgt_graph_degree(graph, 0, &row), CGT_ERROR_LIMIT, "limit of 100000000 edges");
    cgt_graph_unref(graph);
}
END_TEST

START_TEST(bad_families_are_refused)
{
    static const char *const cases[][2] = {
        {"gird:3x3", "unknown family 'gird'; the families are path:N, "},
        {"", "unknown family"},
        {"grid", "expected grid:MxN"},
        {"grid:3", "expected grid:MxN"},
        {"grid:3x", "expected"},
        {"grid:3x3x3", "expected"},
        {"path:-1", "expected path:N"},
        {"path:3 ", "expected"},
        {"caterpillar:", "expected"},
        {"cycle:2", "at least 3"},
        {"torus:2x5", "rows wrap"},
        {"cylinder:5x2", "columns wrap"},
        {"petersen:5,5", "K must"},
    };
    cgt_graph *graph;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_fails(cgt_graph_new_family(test_context, cases[i][0], &graph),
                     CGT_ERROR_INVALID_ARGUMENT, cases[i][1]);
    static const char *const too_large[] = {
        "path:99999999999999999999",  "hypercube:63",        "hypercube:900",
        "grid:4294967296x4294967296", "complete:9999999999", "star:9223372036854775807"};
    for (size_t i = 0; i < G_N_ELEMENTS(too_large); i++)
        assert_fails(cgt_graph_new_family(test_context, too_large[i], &graph), CGT_ERROR_LIMIT,
                     "2^63");
}
END_TEST

START_TEST(builder_keeps_names_and_drops_repeats)
{
    cgt_graph_builder *builder;
    assert_ok(cgt_graph_builder_new(test_context, &builder));
    const char *names[] = {"Nîmes", NULL, "3", "Nîmes"};
    for (uint64_t i = 0, vertex; i < G_N_ELEMENTS(names); i++) {
        assert_ok(cgt_graph_builder_add_vertex(builder, names[i], &vertex));
        ck_assert_uint_eq(vertex, i % 3);
    }
    assert_ok(cgt_graph_builder_add_edge(builder, 2, 0));
    assert_ok(cgt_graph_builder_add_edge(builder, 0, 2));
    cgt_status invalid = CGT_ERROR_INVALID_ARGUMENT;
    assert_fails(cgt_graph_builder_add_vertex(builder, NULL, NULL), invalid, "needs a name");
    assert_fails(cgt_graph_builder_add_vertex(builder, "", NULL), invalid, "empty");
    assert_fails(cgt_graph_builder_add_vertex(builder, "a\nb", NULL), invalid, "control");
    assert_fails(cgt_graph_builder_add_vertex(builder, "\xff", NULL), invalid, "UTF-8");
    assert_fails(cgt_graph_builder_add_edge(builder, 0, 0), invalid, "loop at vertex Nîmes");
    assert_fails(cgt_graph_builder_add_edge(builder, 0, 3), invalid, "no vertex number 3");
    cgt_graph *graph;
    assert_ok(cgt_graph_builder_finish(builder, &graph));
    assert_ok(cgt_graph_builder_add_edge(builder, 0, 1));
    cgt_graph_builder_unref(cgt_graph_builder_ref(builder));
    cgt_graph_builder_unref(builder);

    g_autofree char *text = graph_as_text(graph);
    ck_assert_str_eq(text, "Nîmes-3|1");
    uint64_t vertex;
    assert_ok(cgt_graph_find_vertex(graph, "Ni\xcc\x82mes", &vertex));
    ck_assert_uint_eq(vertex, 0);
    assert_fails(cgt_graph_find_vertex(graph, "0", &vertex), invalid,
                 "unknown vertex '0'; the vertices are Nîmes, 1, 3");
    ck_assert_ptr_null(cgt_graph_family(graph));
    cgt_graph_unref(graph);
}
END_TEST

START_TEST(bad_arguments_give_a_status)
{
    cgt_status invalid = CGT_ERROR_INVALID_ARGUMENT;
    cgt_graph *graph = family("path:3");
    cgt_graph *none;
    uint64_t n;
    char *name;
    assert_fails(cgt_graph_vertex_name(graph, 3, &name), invalid, "no vertex number 3");
    assert_fails(cgt_graph_neighbour(graph, 0, 1, &n), invalid, "no neighbour number 1");
    assert_fails(cgt_graph_find_vertex(graph, "01", &n), invalid, "the vertices are 0 to 2");
    assert_fails(cgt_graph_degree(graph, 0, NULL), invalid, "degree");
    assert_fails(cgt_graph_vertex_cell(graph, 0, &n, &n), CGT_ERROR_UNDEFINED, "board");
    assert_fails(cgt_graph_new_family(test_context, NULL, &none), invalid, "family");
    assert_fails(cgt_graph_new_family(NULL, "path:1", &none), invalid, "");
    assert_fails(cgt_graph_vertex_name(NULL, 0, &name), invalid, "");
    assert_fails(cgt_graph_vertex_at(NULL, 0, 0, &n), invalid, "");
    assert_fails(cgt_graph_builder_new(test_context, NULL), invalid, "builder");
    assert_fails(cgt_graph_builder_finish(NULL, &none), invalid, "");
    ck_assert_uint_eq(cgt_graph_vertex_count(NULL) + cgt_graph_rows(NULL), 0);
    cgt_graph_unref(graph);
}
END_TEST

static cgt_status build_family(G_GNUC_UNUSED void *data)
{
    cgt_graph *graph;
    uint64_t neighbour = 0;
    cgt_status status = cgt_graph_new_family(test_context, "complete:400", &graph);
    if (status == CGT_OK)
        status = cgt_graph_neighbour(graph, 7, 7, &neighbour);
    ck_assert(status != CGT_OK || neighbour == 8);
    cgt_graph_unref(graph);
    return status;
}

static cgt_status build_by_hand(G_GNUC_UNUSED void *data)
{
    cgt_graph_builder *builder;
    cgt_graph *graph = NULL;
    cgt_status status = cgt_graph_builder_new(test_context, &builder);
    for (uint64_t v = 0; v < 20 && status == CGT_OK; v++) {
        status = cgt_graph_builder_add_vertex(builder, v ? NULL : "hub", NULL);
        if (status == CGT_OK && v > 0)
            status = cgt_graph_builder_add_edge(builder, 0, v);
    }
    if (status == CGT_OK)
        status = cgt_graph_builder_finish(builder, &graph);
    ck_assert(status != CGT_OK || cgt_graph_max_degree(graph) == 19);
    cgt_graph_unref(graph);
    cgt_graph_builder_unref(builder);
    return status;
}

START_TEST(making_graphs_survives_faults)
{
    assert_survives_faults(build_family, NULL);
    assert_survives_faults(build_by_hand, NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, families_follow_their_definitions);
    tcase_add_test(tests, caterpillar_has_its_spine_first);
    tcase_add_test(tests, huge_family_answers_without_building);
    tcase_add_test(tests, bad_families_are_refused);
    tcase_add_test(tests, builder_keeps_names_and_drops_repeats);
    tcase_add_test(tests, bad_arguments_give_a_status);
    tcase_add_test(tests, making_graphs_survives_faults);
}
