#include "core/text.h"

#include <string.h>

#include "core/memory.h"

static bool make_room(cgt_text *text, size_t more)
{
    if (!text->failed && text->length + more >= text->capacity)
        text->failed = !cgt_grow_for(text->context, text->work, &text->bytes, &text->capacity,
                                     text->length + more + 1, 1);
    return !text->failed;
}

void cgt_text_add_bytes(cgt_text *text, const char *bytes, size_t length)
{
    if (!make_room(text, length))
        return;
    if (length > 0)
        memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void cgt_text_add(cgt_text *text, const char *string)
{
    cgt_text_add_bytes(text, string, strlen(string));
}

void cgt_text_add_char(cgt_text *text, char character)
{
    cgt_text_add_bytes(text, &character, 1);
}

void cgt_text_printf(cgt_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = g_vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !make_room(text, (size_t)length))
        return;
    va_start(arguments, format);
    g_vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    text->length += (size_t)length;
}

void cgt_text_truncate(cgt_text *text, size_t length)
{
    if (length >= text->length)
        return;
    text->length = length;
    text->bytes[length] = '\0';
}

void cgt_text_clear(cgt_text *text)
{
    cgt_free(text->context, text->bytes);
    *text = (cgt_text){.context = text->context, .work = text->work};
}

cgt_status cgt_text_finish(cgt_text *text, char **string)
{
    text->work = NULL;
    cgt_text_add(text, "");
    cgt_status status = text->failed ? cgt_failure(text->context) : CGT_OK;
    *string = NULL;
    if (status == CGT_OK)
        *string = cgt_hand_over(text->context, g_steal_pointer(&text->bytes));
    cgt_text_clear(text);
    return status;
}
