/* Fuzzes cgt_value_parse. */
#include <glib.h>

#include "fuzz.h"
#include "values/round_trip.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size > 0 ? (const char *)data : "", size);
    cgt_context *context = fuzz_context_new();
    cgt_value *value;
    cgt_status status = cgt_value_parse(context, text, &value);
    if (status == CGT_OK)
        require_round_trips(context, value);
    else
        require_clear_message(context, status);
    cgt_value_unref(value);
    cgt_context_unref(context);
    return 0;
}
