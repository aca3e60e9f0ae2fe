/* cgt rulesets: the games that the library knows. */
#include <stdio.h>
#include <string.h>

#include "cli.h"

static void print_object(cli *app, uint64_t index)
{
    cgt_ruleset *ruleset = NULL;
    if (!cli_check(app,
                   cgt_ruleset_new(app->context, cgt_ruleset_builtin_example(index), &ruleset)))
        return;
    g_autoptr(GString) json = g_string_new("{\"status\":\"ok\",\"ruleset\":");
    cli_json_string(json, cgt_ruleset_builtin_name(index));
    g_string_append(json, ",\"example\":");
    cli_json_string(json, cgt_ruleset_builtin_example(index));
    g_string_append(json, ",\"summary\":");
    cli_json_string(json, cgt_ruleset_builtin_summary(index));
    g_string_append(json, ",\"vertex_sets\":[");
    for (uint64_t i = 0; i < cgt_ruleset_vertex_set_count(ruleset); i++) {
        g_string_append(json, i ? "," : "");
        cli_json_string(json, cgt_ruleset_vertex_set_name(ruleset, i));
    }
    printf("%s]}\n", json->str);
    cgt_ruleset_unref(ruleset);
}

static void run_rulesets(cli *app)
{
    size_t width = 0;
    for (uint64_t i = 0; cgt_ruleset_builtin_name(i); i++)
        width = MAX(width, strlen(cgt_ruleset_builtin_name(i)));
    for (uint64_t i = 0; cgt_ruleset_builtin_name(i); i++)
        if (app->json)
            print_object(app, i);
        else
            printf("%-*s  %s\n", (int)width, cgt_ruleset_builtin_name(i),
                   cgt_ruleset_builtin_summary(i));
}

const cli_command cli_rulesets_command = {
    .name = "rulesets",
    .arguments = "",
    .summary = "List the games, each with its rule.",
    .details = "Examples:\n"
               "  cgt rulesets\n"
               "  cgt rulesets --json\n",
    .flags = {cli_json_flags},
    .run = run_rulesets,
};
