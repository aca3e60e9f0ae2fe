#include "eval/show.h"

#include <inttypes.h>
#include <stdio.h>

/* Stands in a record for a value's text, which may be too large to copy. JSON never holds it. */
#define VALUE_MARK '\1'

/* The first failure stays, and makes the later steps do nothing. */
typedef struct {
    GString *text;
    GPtrArray *values;
    eval_style style;
    cgt_status status;
} record;

static void add_key(record *json, const char *key)
{
    g_string_append_printf(json->text, ",\"%s\":", key);
}

static void add_answer(record *json, cgt_answer *answer)
{
    char *text = NULL;
    if (json->status == CGT_OK)
        json->status =
            cgt_answer_format(answer, json->style.notation, json->style.max_length, &text);
    if (!text) {
        cli_json_string(json->text, NULL);
        return;
    }
    g_string_append_printf(json->text, "\"%c\"", VALUE_MARK);
    g_ptr_array_add(json->values, text);
}

static void add_number(record *json, const char *key, cgt_value *value,
                       cgt_status (*find)(cgt_value *, cgt_value **))
{
    cgt_value *number = NULL;
    char *text = NULL;
    if (json->status == CGT_OK)
        json->status = find(value, &number);
    if (json->status == CGT_OK)
        json->status = cgt_value_format(number, CGT_NOTATION_PLAIN, UINT64_MAX, &text);
    add_key(json, key);
    cli_json_string(json->text, text);
    cgt_string_free(text);
    cgt_value_unref(number);
}

static cgt_status left_stop(cgt_value *value, cgt_value **stop)
{
    return cgt_value_stop(value, CGT_LEFT, stop);
}

static cgt_status right_stop(cgt_value *value, cgt_value **stop)
{
    return cgt_value_stop(value, CGT_RIGHT, stop);
}

static void add_game(record *json, cgt_answer *answer)
{
    cgt_value *value;
    cgt_outcome outcome = CGT_OUTCOME_P;
    json->status = cgt_answer_value(answer, &value);
    if (json->status == CGT_OK)
        json->status = cgt_value_outcome(value, &outcome);
    add_key(json, "outcome");
    cli_json_string(json->text, cgt_outcome_name(outcome));
    add_key(json, "value");
    add_answer(json, answer);
    add_number(json, "temperature", value, cgt_value_temperature);
    add_number(json, "mean", value, cgt_value_mean);
    add_number(json, "left_stop", value, left_stop);
    add_number(json, "right_stop", value, right_stop);
    cgt_value_unref(value);
}

static void add_list(record *json, cgt_answer *list)
{
    g_string_append_c(json->text, '[');
    for (uint64_t i = 0; i < cgt_answer_item_count(list) && json->status == CGT_OK; i++) {
        cgt_answer *item;
        json->status = cgt_answer_item(list, i, &item);
        g_string_append(json->text, i > 0 ? "," : "");
        add_answer(json, item);
        cgt_answer_unref(item);
    }
    g_string_append_c(json->text, ']');
}

static void add_result(record *json, cgt_answer *answer)
{
    bool truth;
    add_key(json, "result");
    if (cgt_answer_kind_of(answer) == CGT_ANSWER_TRUTH) {
        json->status = cgt_answer_truth(answer, &truth);
        g_string_append(json->text, truth ? "true" : "false");
    } else if (cgt_answer_kind_of(answer) == CGT_ANSWER_LIST) {
        add_list(json, answer);
    } else {
        cli_json_string(json->text, cgt_answer_text(answer));
    }
}

static void put_record(const record *json)
{
    guint values = 0;
    for (const char *next = json->text->str; *next; next++) {
        if (*next != VALUE_MARK) {
            putchar_unlocked(*next);
            continue;
        }
        /* No notation has a quote or a control character. */
        for (const char *byte = json->values->pdata[values++]; *byte; byte++) {
            if (*byte == '\\')
                putchar_unlocked('\\');
            putchar_unlocked(*byte);
        }
    }
    puts("}");
}

static cgt_status show_json(cgt_answer *answer, eval_style style)
{
    g_autoptr(GString) text = g_string_new("{\"status\":\"ok\"");
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func((GDestroyNotify)cgt_string_free);
    record json = {text, values, style, CGT_OK};
    if (cgt_answer_kind_of(answer) == CGT_ANSWER_VALUE)
        add_game(&json, answer);
    else
        add_result(&json, answer);
    if (cgt_answer_note(answer)) {
        add_key(&json, "note");
        cli_json_string(text, cgt_answer_note(answer));
    }
    if (json.status == CGT_OK)
        put_record(&json);
    return json.status;
}

cgt_status eval_show(cgt_answer *answer, eval_style style)
{
    if (style.json)
        return show_json(answer, style);
    char *text;
    cgt_status status = cgt_answer_format(answer, style.notation, style.max_length, &text);
    if (status != CGT_OK)
        return status;
    if (text)
        puts(text);
    else
        printf("too long to print in %" PRIu64 " bytes: use %s--max-length 0\n", style.max_length,
               style.notation == CGT_NOTATION_SHARED ? "" : "--notation shared, or ");
    cgt_string_free(text);
    /* Standard output keeps to one line an answer, which reads back. */
    if (cgt_answer_note(answer) && fflush(stdout) == 0)
        (void)fprintf(stderr, "%s\n", cgt_answer_note(answer));
    return CGT_OK;
}
