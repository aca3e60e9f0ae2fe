#include "values/round_trip.h"

#include <glib.h>
#include <string.h>

#include "fuzz.h"

#define MAX_LENGTH 2000

cgt_context *fuzz_context_new(void)
{
    cgt_context *context;
    REQUIRE(cgt_context_new(&context) == CGT_OK);
    REQUIRE(cgt_context_set_memory_budget(context, 64 << 20) == CGT_OK);
    REQUIRE(cgt_context_set_timeout(context, 0.02) == CGT_OK);
    return context;
}

void require_clear_message(cgt_context *context, cgt_status status)
{
    const char *message = cgt_context_message(context);
    REQUIRE(status == CGT_ERROR_PARSE || status == CGT_ERROR_UNDEFINED ||
            status == CGT_ERROR_LIMIT);
    REQUIRE(g_utf8_validate(message, -1, NULL));
    REQUIRE(status == CGT_ERROR_LIMIT || strstr(message, "column "));
}

void require_round_trips(cgt_context *context, cgt_value *value)
{
    for (cgt_notation notation = CGT_NOTATION_PLAIN; cgt_notation_name(notation); notation++) {
        char *text;
        cgt_value *again = NULL;
        cgt_status status = cgt_value_format(value, notation, MAX_LENGTH, &text);
        if (text)
            status = cgt_value_parse(context, text, &again);
        REQUIRE(status == CGT_ERROR_LIMIT || (status == CGT_OK && (!text || again == value)));
        cgt_value_unref(again);
        cgt_string_free(text);
    }
}
