#include "engines.h"

#include "core/map.h"
#include "game/position.h"
#include "support/agreement.h"
#include "value/handle.h"

typedef struct {
    cgt_board board;
    cgt_map known;
    cgt_value *value;
} enumeration;

static uint64_t row(const cgt_conflicts *conflicts, uint64_t site)
{
    uint64_t sites = cgt_bit(site);
    if (conflicts->starts)
        for (uint64_t k = conflicts->starts[site]; k < conflicts->starts[site + 1]; k++)
            sites |= cgt_bit(conflicts->sites[k]);
    return sites;
}

/* The definition: every move, no parts, no symmetry. */
static cgt_game enumerate(cgt_work *work, enumeration *state, uint64_t left, uint64_t right)
{
    const cgt_board *board = &state->board;
    uint64_t word;
    if (cgt_map_get(&state->known, (cgt_key){left, right}, &word))
        return cgt_game_from_word(word);
    cgt_game options[2][64];
    size_t counts[2] = {0, 0};
    CGT_EACH_BIT (site, left)
        options[0][counts[0]++] = enumerate(work, state, left & ~row(&board->own, site),
                                            right & ~row(&board->opponent, site));
    CGT_EACH_BIT (site, right)
        options[1][counts[1]++] = enumerate(work, state, left & ~row(&board->opponent, site),
                                            right & ~row(&board->own, site));
    cgt_game game = cgt_game_from_options(work, (cgt_games){options[0], counts[0]},
                                          (cgt_games){options[1], counts[1]});
    cgt_map_put(work, &state->known, (cgt_key){left, right}, cgt_game_word(game));
    return game;
}

static void enumerate_all(cgt_work *work, void *data)
{
    enumeration *state = data;
    cgt_game game = enumerate(work, state, state->board.open[0][0], state->board.open[1][0]);
    cgt_map_clear(work, &state->known);
    state->value = cgt_value_wrap(work, game);
}

static cgt_outcome searched_outcome(cgt_position *position)
{
    cgt_solver_options *options = NULL;
    cgt_solution *solution = NULL;
    cgt_outcome outcome = CGT_OUTCOME_P;
    assert_ok(cgt_solver_options_new(test_context, &options));
    assert_ok(cgt_solver_options_set_outcome_only(options, true));
    assert_ok(cgt_solve(position, options, &solution));
    assert_ok(cgt_solution_outcome(solution, &outcome));
    cgt_solution_unref(solution);
    cgt_solver_options_unref(options);
    return outcome;
}

static void check_position(cgt_position *position, const cgt_board *board)
{
    static const unsigned settings[] = {0, CGT_SHORTCUT_SIZE_THRESHOLDS, CGT_SHORTCUT_ONE_WORD};
    enumeration state = {.board = *board};
    cgt_outcome outcome = CGT_OUTCOME_P;
    test_context->shortcuts_off = CGT_SHORTCUT_STOP_FILTER;
    assert_ok(cgt_run(test_context, enumerate_all, &state));
    assert_ok(cgt_value_outcome(state.value, &outcome));
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        test_context->shortcuts_off = settings[i];
        assert_ok(cgt_context_clear_caches(test_context));
        if (searched_outcome(position) != outcome)
            ck_abort_msg("wrong winner, with shortcuts %u off: %s", settings[i],
                         describe_position(position));
        cgt_value *value = solved_value(position);
        assert_position_value(position, value, state.value);
        cgt_value_unref(value);
    }
    cgt_value_unref(state.value);
}

static cgt_graph *sparse_graph(GRand *random, unsigned order, bool grid)
{
    if (!grid)
        return random_graph(random, order, g_rand_double_range(random, 2.2, 4.5) / order);
    unsigned rows = (unsigned)g_rand_int_range(random, 2, 6);
    g_autofree char *name = g_strdup_printf("grid:%ux%u", rows, order / rows + 1);
    return graph_named(name);
}

void check_engines(int ruleset_index, unsigned sites, int count)
{
    static const char *const names[ENGINE_RULESETS] = {
        "col",        "snort", "node-kayles", "partizan-node-kayles", "distance:same=1,other=2",
        "domineering"};
    cgt_ruleset *ruleset = ruleset_named(names[ruleset_index]);
    g_autoptr(GRand) random = g_rand_new_with_seed(sites * 100 + (unsigned)ruleset_index);
    while (count > 0) {
        unsigned order = sites + g_rand_int(random) % (sites / 2 + 1);
        cgt_graph *graph = sparse_graph(random, order, ruleset_index == 5 || count % 2);
        cgt_position *position = random_position(random, ruleset, graph, 3);
        cgt_board board;
        assert_ok(cgt_position_prepare(position));
        ck_assert(cgt_position_board(position, &board));
        unsigned open = board.site_count > 0 && board.site_count <= 64
                            ? (unsigned)cgt_count(board.open[0][0] | board.open[1][0])
                            : 0;
        if (open <= sites && open + 2 >= sites) {
            check_position(position, &board);
            count--;
        }
        cgt_position_unref(position);
        cgt_graph_unref(graph);
    }
    cgt_ruleset_unref(ruleset);
}
