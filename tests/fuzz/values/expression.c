/* Fuzzes the calculator. */
#include <glib.h>
#include <string.h>

#include "fuzz.h"
#include "values/round_trip.h"

static void evaluate(cgt_context *context, cgt_expression *expression)
{
    cgt_calculator *calculator;
    cgt_answer *answer;
    cgt_value *value = NULL;
    char *text = NULL;
    REQUIRE(cgt_calculator_new(context, &calculator) == CGT_OK);
    cgt_status status = cgt_calculator_evaluate(calculator, expression, &answer);
    if (status == CGT_OK)
        status = cgt_answer_format(answer, CGT_NOTATION_PLAIN, 1000, &text);
    if (status != CGT_OK)
        require_clear_message(context, status);
    else if (cgt_answer_value(answer, &value) == CGT_OK)
        require_round_trips(context, value);
    cgt_string_free(text);
    cgt_value_unref(value);
    cgt_answer_unref(answer);
    cgt_calculator_unref(calculator);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size > 0 ? (const char *)data : "", size);
    cgt_context *context = fuzz_context_new();
    cgt_expression *expression;
    cgt_status status = cgt_expression_parse(context, text, &expression);
    if (status != CGT_OK)
        require_clear_message(context, status);
    else if (!strstr(text, "solve")) /* which would open whatever file the fuzzer spells */
        evaluate(context, expression);
    cgt_expression_unref(expression);
    cgt_context_unref(context);
    return 0;
}
