/*
 * Finds the graphs on which Snort is hottest for their largest degree, among those on standard
 * input:
 *
 *     nauty-geng -cq 8 | ./hottest
 */
#include <cgt/cgt.h>
#include <stdio.h>

typedef struct {
    cgt_context *context;
    bool failed;
} report;

static cgt_status print_key(cgt_record *record, const char *key)
{
    cgt_value *value = NULL;
    char *text = NULL;
    cgt_status status = cgt_record_value(record, key, &value);
    if (status == CGT_OK)
        status = cgt_value_format(value, CGT_NOTATION_PLAIN, 1000, &text);
    if (status == CGT_OK)
        printf("  %s %s", key, text ? text : "(too long to print)");
    cgt_string_free(text);
    cgt_value_unref(value);
    return status;
}

/* A bad line has a record too, which comes at once. This program stops at the first. */
static bool print_record(void *user_data, cgt_record *record)
{
    static const char *const keys[] = {"max_degree", "temperature", "value"};
    report *out = user_data;
    if (!record)
        return true;
    const char *failure = cgt_record_message(record);
    if (!failure) {
        printf("%s", cgt_record_label(record) ? cgt_record_label(record) : "(a large graph)");
        for (size_t i = 0; i < sizeof keys / sizeof *keys && !failure; i++)
            if (print_key(record, keys[i]) != CGT_OK)
                failure = cgt_context_message(out->context);
        printf("\n");
    }
    if (failure)
        fprintf(stderr, "hottest: %s\n", failure);
    out->failed = failure != NULL;
    return !out->failed;
}

int main(void)
{
    cgt_context *context;
    if (cgt_context_new(&context) != CGT_OK)
        return 1;
    cgt_ruleset *snort = NULL;
    cgt_graph_reader *reader = NULL;
    cgt_solver_options *options = NULL;
    cgt_sweep *sweep = NULL;
    report out = {context, false};

    bool swept = cgt_ruleset_new(context, "snort", &snort) == CGT_OK &&
                 cgt_graph_reader_new_file(context, "-", NULL, &reader) == CGT_OK &&
                 cgt_solver_options_new(context, &options) == CGT_OK &&
                 cgt_solver_options_set_threads(options, 0) == CGT_OK &&
                 cgt_sweep_new_from_reader(snort, reader, options, &sweep) == CGT_OK &&
                 cgt_sweep_set_top(sweep, 1, "temperature - max_degree") == CGT_OK &&
                 cgt_sweep_run(sweep, print_record, &out) == CGT_OK;
    if (!swept)
        fprintf(stderr, "hottest: %s\n", cgt_context_message(context));

    cgt_sweep_unref(sweep);
    cgt_solver_options_unref(options);
    cgt_graph_reader_unref(reader);
    cgt_ruleset_unref(snort);
    cgt_context_unref(context);
    return !swept || out.failed;
}
