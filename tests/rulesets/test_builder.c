/* The builder itself, the move list, the check callback, and placement games from conflicts. */
#include "rulesets/user_games.h"
#include "support/agreement.h"
#include "support/positions.h"

#define INVALID CGT_ERROR_INVALID_ARGUMENT

static cgt_ruleset_builder *new_builder(void)
{
    cgt_ruleset_builder *builder;
    assert_ok(cgt_ruleset_builder_new(test_context, "mine", &builder));
    return builder;
}

/* Releases the builder. */
static cgt_position *finish_on(cgt_ruleset_builder *builder, const char *source)
{
    cgt_ruleset *ruleset;
    assert_ok(cgt_ruleset_builder_finish(builder, &ruleset));
    cgt_graph *graph = graph_named(source);
    cgt_position *position = start_position(ruleset, graph);
    cgt_graph_unref(graph);
    cgt_ruleset_unref(ruleset);
    cgt_ruleset_builder_unref(builder);
    return position;
}

/* The user data names the two families; NULL stands for none, and "" for the graph itself. */
static cgt_status named_conflicts(void *data, cgt_graph *graph, cgt_graph **own,
                                  cgt_graph **opponent)
{
    const char *const *names = data;
    cgt_graph **results[] = {own, opponent};
    cgt_status status = CGT_OK;
    for (int i = 0; i < 2 && status == CGT_OK; i++) {
        if (names[i] && *names[i])
            status = cgt_graph_new_family(test_context, names[i], results[i]);
        else if (names[i])
            *results[i] = cgt_graph_ref(graph);
    }
    return status;
}

static cgt_ruleset_builder *placement_builder(cgt_conflicts_func conflicts, void *data)
{
    cgt_ruleset_builder *builder = new_builder();
    assert_ok(cgt_ruleset_builder_set_conflicts(builder, conflicts));
    assert_ok(cgt_ruleset_builder_set_user_data(builder, data, NULL));
    return builder;
}

START_TEST(conflicts_give_col_snort_and_node_kayles)
{
    const char *names[][3] = {{"", NULL, "col"}, {NULL, "", "snort"}, {"", "", "node-kayles"}};
    cgt_position *mine = finish_on(placement_builder(named_conflicts, names[_i]), "petersen:5,2");
    cgt_position *builtin = position_named(names[_i][2], "petersen:5,2", "");
    play_move(&mine, CGT_LEFT, 3);
    play_move(&builtin, CGT_LEFT, 3);
    cgt_value *found = solved_value(mine);
    cgt_value *expected = naive_value(builtin);
    assert_position_value(mine, found, expected);
    cgt_value_unref(found);
    cgt_value_unref(expected);
    cgt_position_unref(mine);
    cgt_position_unref(builtin);
}
END_TEST

/* Two conflict graphs that have nothing to do with each other. */
START_TEST(unrelated_conflicts_agree_with_the_naive_solver)
{
    const char *families[] = {"path:8", "cycle:8", "star:7", "hypercube:3", "wheel:7", "grid:2x4"};
    const char *names[] = {families[_i], families[(_i + 2) % G_N_ELEMENTS(families)]};
    cgt_position *position = finish_on(placement_builder(named_conflicts, names), "path:8");
    give_vertices(&position, "only-left", (uint64_t[]){(uint64_t)_i}, (uint64_t)_i % 2);
    assert_agrees_with_naive(NULL, position, 2, false);
    cgt_position_unref(position);
}
END_TEST

static cgt_status foreign_conflicts(void *data, cgt_graph *graph, cgt_graph **own,
                                    cgt_graph **opponent)
{
    (void)graph, (void)opponent;
    return cgt_graph_new_family(data, "path:4", own);
}

static void assert_unplayable(cgt_ruleset_builder *builder, const char *words)
{
    cgt_position *position = finish_on(builder, "path:4");
    cgt_solution *solution;
    assert_fails(cgt_solve(position, NULL, &solution), INVALID, words);
    cgt_position_unref(position);
}

START_TEST(bad_conflicts_are_refused)
{
    assert_unplayable(placement_builder(named_conflicts, (const char *[]){"", "path:5"}),
                      "has 5 vertices, but the graph has 4");
    assert_unplayable(placement_builder(named_conflicts, (const char *[]){"", "pith:4"}),
                      "in the conflicts callback of mine: ");
    cgt_context *other;
    assert_ok(cgt_context_new(&other));
    assert_unplayable(placement_builder(foreign_conflicts, other), "another context");
    cgt_context_unref(other);
}
END_TEST

static const char *const list_faults[] = {
    "add a move before", "at least one vertex", "NULL", "99", "no vertex set 'tint'", "99"};

static cgt_status careless_moves(void *data, cgt_position *position, cgt_player player,
                                 cgt_move_list *moves)
{
    (void)position, (void)player;
    int fault = *(int *)data;
    uint64_t vertex = fault == 3 ? 99 : 0;
    if (fault != 0)
        cgt_move_list_add(moves, fault == 2 ? NULL : &vertex, fault != 1);
    cgt_move_list_put(moves, fault == 4 ? "tint" : "on", fault == 5 ? 99 : 0);
    return CGT_OK;
}

START_TEST(a_failure_on_the_list_cannot_be_ignored)
{
    int fault = _i;
    cgt_ruleset_builder *builder = new_builder();
    assert_ok(cgt_ruleset_builder_add_vertex_set(builder, "on"));
    assert_ok(cgt_ruleset_builder_set_moves(builder, careless_moves));
    assert_ok(cgt_ruleset_builder_set_user_data(builder, &fault, NULL));
    assert_unplayable(builder, list_faults[_i]);
}
END_TEST

static cgt_status refuse_some(void *data, cgt_position *position, const char **reason)
{
    (void)data;
    *reason = position_has(position, "left", 0) ? "vertex 0 is sacred" : NULL;
    if (*reason || position_has(position, "left", 1))
        return CGT_ERROR_ILLEGAL_MOVE;
    return position_has(position, "left", 2) ? CGT_ERROR_CALLBACK : CGT_OK;
}

static void count_release(void *data)
{
    ++*(int *)data;
}

START_TEST(positions_are_checked_and_user_data_is_released_last)
{
    int released[2] = {0};
    cgt_ruleset_builder *builder = new_builder();
    assert_ok(cgt_ruleset_builder_add_vertex_set(builder, "left"));
    assert_ok(cgt_ruleset_builder_add_vertex_set(builder, "right"));
    assert_ok(cgt_ruleset_builder_set_moves(builder, user_snort.moves));
    assert_ok(cgt_ruleset_builder_set_check(builder, refuse_some));
    assert_ok(cgt_ruleset_builder_set_user_data(builder, &released[0], count_release));
    assert_ok(cgt_ruleset_builder_set_user_data(builder, &released[1], count_release));
    cgt_position *position = finish_on(builder, "path:4");
    cgt_position *next;
    uint64_t vertices[] = {0, 1, 2, 3};
    assert_fails(cgt_position_with_vertices(position, "left", &vertices[0], 1, &next),
                 CGT_ERROR_ILLEGAL_MOVE, "mine does not allow this position: vertex 0 is sacred");
    assert_fails(cgt_position_with_vertices(position, "left", &vertices[1], 1, &next),
                 CGT_ERROR_ILLEGAL_MOVE, "mine does not allow this position");
    assert_fails(cgt_position_with_vertices(position, "left", &vertices[2], 1, &next),
                 CGT_ERROR_CALLBACK, "the check callback of mine failed");
    give_vertices(&position, "left", &vertices[3], 1);
    uint64_t index;
    assert_fails(cgt_position_find_move(position, CGT_RIGHT, &vertices[2], 1, &index),
                 CGT_ERROR_ILLEGAL_MOVE, "mine gives Right no move at 2");
    ck_assert(released[0] == 1 && released[1] == 0);
    cgt_position_unref(position);
    ck_assert(released[0] == 1 && released[1] == 1);
}
END_TEST

START_TEST(bad_definitions_are_refused)
{
    cgt_ruleset_builder *builder;
    cgt_ruleset *ruleset;
    assert_fails(cgt_ruleset_builder_new(test_context, "", &builder), INVALID, "1 to 64 bytes");
    assert_fails(cgt_ruleset_builder_new(test_context, "a\nb", &builder), INVALID, "one line");
    assert_fails(cgt_ruleset_builder_new(test_context, "\xff", &builder), INVALID, "UTF-8");
    assert_fails(cgt_ruleset_builder_new(test_context, NULL, &builder), INVALID, "NULL");
    builder = new_builder();
    assert_fails(cgt_ruleset_builder_set_summary(builder, "a\nb"), INVALID, "one line");
    assert_fails(cgt_ruleset_builder_set_summary(builder, NULL), INVALID, "NULL");
    assert_fails(cgt_ruleset_builder_finish(builder, &ruleset), INVALID, "needs a callback");
    assert_ok(cgt_ruleset_builder_set_moves(builder, user_snort.moves));
    assert_fails(cgt_ruleset_builder_finish(builder, &ruleset), INVALID, "needs a vertex set");
    assert_fails(cgt_ruleset_builder_claim_components(builder, "a"), INVALID, "add it first");
    for (char name[] = "a"; *name < 'a' + 16; ++*name)
        assert_ok(cgt_ruleset_builder_add_vertex_set(builder, name));
    assert_fails(cgt_ruleset_builder_add_vertex_set(builder, "a"), INVALID, "already has");
    assert_fails(cgt_ruleset_builder_add_vertex_set(builder, "z"), CGT_ERROR_LIMIT, "at most 16");
    assert_ok(cgt_ruleset_builder_set_conflicts(builder, named_conflicts));
    assert_fails(cgt_ruleset_builder_finish(builder, &ruleset), INVALID,
                 "defined by its conflicts");
    assert_ok(cgt_ruleset_builder_set_conflicts(builder, NULL));
    assert_ok(cgt_ruleset_builder_finish(builder, &ruleset));
    assert_fails(cgt_ruleset_builder_set_impartial(builder, true), INVALID, "is finished");
    ck_assert_str_eq(cgt_ruleset_summary(ruleset), "");
    ck_assert_str_eq(cgt_ruleset_vertex_set_name(ruleset, 15), "p");
    cgt_ruleset_builder_unref(builder);
    cgt_ruleset_unref(ruleset);
}
END_TEST

START_TEST(null_handles_give_a_status)
{
    cgt_ruleset_builder *builder;
    cgt_ruleset *ruleset;
    const cgt_status statuses[] = {
        cgt_ruleset_builder_new(NULL, "mine", &builder),
        cgt_ruleset_builder_new(test_context, "mine", NULL),
        cgt_ruleset_builder_set_summary(NULL, ""),
        cgt_ruleset_builder_set_user_data(NULL, NULL, NULL),
        cgt_ruleset_builder_add_vertex_set(NULL, "a"),
        cgt_ruleset_builder_set_moves(NULL, NULL),
        cgt_ruleset_builder_set_check(NULL, NULL),
        cgt_ruleset_builder_set_impartial(NULL, true),
        cgt_ruleset_builder_claim_components(NULL, NULL),
        cgt_ruleset_builder_claim_isomorphism(NULL),
        cgt_ruleset_builder_set_conflicts(NULL, NULL),
        cgt_ruleset_builder_finish(NULL, &ruleset),
        cgt_ruleset_builder_finish(NULL, NULL),
        cgt_move_list_add(NULL, NULL, 0),
        cgt_move_list_put(NULL, "a", 0),
        cgt_move_list_take(NULL, "a", 0),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(statuses); i++)
        ck_assert_int_eq(statuses[i], INVALID);
    ck_assert(!builder && !ruleset && !cgt_ruleset_builder_ref(NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, conflicts_give_col_snort_and_node_kayles, 0, 3);
    tcase_add_loop_test(tests, unrelated_conflicts_agree_with_the_naive_solver, 0, 6);
    tcase_add_test(tests, bad_conflicts_are_refused);
    tcase_add_loop_test(tests, a_failure_on_the_list_cannot_be_ignored, 0,
                        G_N_ELEMENTS(list_faults));
    tcase_add_test(tests, positions_are_checked_and_user_data_is_released_last);
    tcase_add_test(tests, bad_definitions_are_refused);
    tcase_add_test(tests, null_handles_give_a_status);
}
