/* An answer on standard output: one line, for people or as JSON. */
#ifndef EVAL_SHOW_H
#define EVAL_SHOW_H

#include "cli.h"

typedef struct {
    cgt_notation notation;
    uint64_t max_length;
    bool json;
} eval_style;

/* Prints nothing on failure. */
cgt_status eval_show(cgt_answer *answer, eval_style style);

#endif
