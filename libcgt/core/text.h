/* Text under construction, counted against the budget. Failure is sticky, so check at the end. */
#ifndef CGT_CORE_TEXT_H
#define CGT_CORE_TEXT_H

#include "core/work.h"

/* Start with {.context = context}; inside a run, set work too, so that a failure fails it. */
typedef struct {
    cgt_context *context;
    cgt_work *work;
    char *bytes; /* NULL, or terminated */
    size_t length;
    size_t capacity;
    bool failed;
} cgt_text;

void cgt_text_add(cgt_text *text, const char *string);
void cgt_text_add_bytes(cgt_text *text, const char *bytes, size_t length);
void cgt_text_add_char(cgt_text *text, char character);
void cgt_text_printf(cgt_text *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Cuts the text to this length and keeps the memory. */
void cgt_text_truncate(cgt_text *text, size_t length);

/* Frees the memory and forgets a failure. */
void cgt_text_clear(cgt_text *text);

/* Outside a run: hands the string over for cgt_string_free, or gives the failure. Clears text. */
cgt_status cgt_text_finish(cgt_text *text, char **string);

#endif
