/* From arguments and flags to graphs, positions and solver options. */
#include "cli.h"

void cli_warn_of_graph(cgt_graph *graph)
{
    if (!cgt_graph_warning(graph))
        return;
    g_auto(GStrv) lines = g_strsplit(cgt_graph_warning(graph), "\n", -1);
    for (char **line = lines; *line; line++)
        cli_warn("warning: %s", *line);
}

cgt_graph *cli_load_graph(cli *app, const char *argument)
{
    cgt_graph *graph = NULL;
    if (cli_check(app, cgt_graph_load(app->context, argument, cli_value(app, "format"), &graph)))
        cli_warn_of_graph(graph);
    return graph;
}

GPtrArray *cli_vertex_names(const cli *app, const char *flag, cgt_graph *graph)
{
    const GPtrArray *lists = cli_values(app, flag);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; lists && i < lists->len; i++) {
        uint64_t vertex;
        if (graph && cgt_graph_find_vertex(graph, lists->pdata[i], &vertex) == CGT_OK) {
            g_ptr_array_add(names, g_strdup(lists->pdata[i]));
            continue;
        }
        g_auto(GStrv) parts = g_strsplit(lists->pdata[i], ",", -1);
        for (char **part = parts; *part; part++)
            if (*g_strstrip(*part))
                g_ptr_array_add(names, g_strdup(*part));
    }
    return names;
}

/* Replaces the position by one whose set holds the vertices of the flag of that name. */
static bool apply_vertex_flag(cli *app, const char *flag, cgt_graph *graph, cgt_position **position)
{
    g_autoptr(GPtrArray) names = cli_vertex_names(app, flag, graph);
    g_autofree uint64_t *vertices = g_new(uint64_t, names->len + 1);
    cgt_status status = CGT_OK;
    for (guint i = 0; status == CGT_OK && i < names->len; i++)
        status = cgt_graph_find_vertex(graph, names->pdata[i], &vertices[i]);
    cgt_position *changed = NULL;
    if (status == CGT_OK)
        status = cgt_position_with_vertices(*position, flag, vertices, names->len, &changed);
    cgt_position_unref(*position);
    *position = changed;
    return status == CGT_OK ||
           cli_fail(app, status, "--%s: %s", flag, cgt_context_message(app->context));
}

cgt_position *cli_load_position(cli *app, const char *ruleset, const char *graph)
{
    cgt_ruleset *rules = NULL;
    if (!cli_check(app, cgt_ruleset_new(app->context, ruleset, &rules)))
        return NULL;
    cgt_graph *board = cli_load_graph(app, graph);
    cgt_position *position = NULL;
    if (board && cli_check(app, cgt_position_new(rules, board, &position)))
        for (const cli_flag *flag = cli_position_flags; flag->name; flag++)
            if (cli_has(app, flag->name) && !apply_vertex_flag(app, flag->name, board, &position))
                break;
    cgt_graph_unref(board);
    cgt_ruleset_unref(rules);
    return position;
}

cgt_solver_options *cli_solver_options(cli *app)
{
    uint64_t threads = 0;
    cgt_solver_options *options = NULL;
    if (!cli_number(app, "threads", 0, 1024, &threads) ||
        !cli_check(app, cgt_solver_options_new(app->context, &options)))
        return NULL;
    cgt_solver_options_set_threads(options, (uint32_t)threads);
    cgt_solver_options_set_formulas(options, !cli_has(app, "no-formula"));
    cgt_solver_options_set_moves(options, cli_has(app, "moves"));
    cgt_solver_options_set_outcome_only(options, cli_has(app, "outcome-only"));
    return options;
}

cgt_printer *cli_printer(cli *app, const char *format)
{
    cgt_notation notation = CGT_NOTATION_PLAIN;
    uint64_t max_length;
    cgt_printer *printer = NULL;
    if (!cli_value_style(app, &notation, &max_length) ||
        !cli_check(app, cgt_printer_new(app->context, format, &printer)))
        return NULL;
    if (cli_has(app, "notation"))
        cgt_printer_set_notation(printer, notation);
    cgt_printer_set_max_length(printer, max_length);
    cgt_printer_set_stats(printer, cli_has(app, "stats"));
    return printer;
}
