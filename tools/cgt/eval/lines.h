/* Lines of standard input; at a terminal with a prompt, editing and history. */
#ifndef EVAL_LINES_H
#define EVAL_LINES_H

#include "cli.h"

typedef struct eval_lines eval_lines;

typedef enum {
    EVAL_LINE_READ,
    EVAL_LINE_TOO_LONG, /* and skipped */
    EVAL_LINE_INTERRUPTED,
    EVAL_LINE_FAILED, /* errno says why */
    EVAL_LINE_END,
} eval_line_status;

eval_lines *eval_lines_new(size_t longest);
void eval_lines_free(eval_lines *lines);

bool eval_lines_are_typed(const eval_lines *lines);

/* The line comes without its end. */
eval_line_status eval_lines_next(eval_lines *lines, GString *line);

#endif
