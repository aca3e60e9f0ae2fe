/* How each notation spells its signs. The printer writes one row, and the lexer reads them all. */
#ifndef CGT_VALUE_NOTATION_SIGNS_H
#define CGT_VALUE_NOTATION_SIGNS_H

#include <cgt/notation.h>
#include <stddef.h>

#define CGT_MAX_NESTING 10000
/* A little more than CGT_NUM_MAX_BITS bits take. */
#define CGT_MAX_DIGITS 320000
/* The largest n in ^<n> and ^[n]. */
#define CGT_MAX_POWER 1000

#define CGT_SHARED_NAME "Shared"
#define CGT_SHARED_VERSION 1

typedef struct {
    const char *before;
    const char *after;
} cgt_brackets;

/* A pair holds Left's sign and then Right's. */
typedef struct {
    const char *minus;
    const char *plus_minus;
    const char *star;
    const char *arrow[2];
    const char *double_arrow[2];
    const char *tiny[2];
    const char *bar;
    const char *after_bars;
    const char *between_terms;
    cgt_brackets braces;
    cgt_brackets fraction;
    const char *over;
    cgt_brackets power; /* none: superscript digits */
    cgt_brackets power_sum;
    cgt_brackets subscript;
    bool small_digits; /* an integer subscript takes subscript digits */
    bool abbreviates;  /* with several bars, plus-minus, tinies and powers of up */
} cgt_signs;

#define CGT_SIGN_ROWS (CGT_NOTATION_CGSUITE + 1)

const cgt_signs *cgt_signs_of(cgt_notation notation);

const char *cgt_superscript_digit(int digit);
const char *cgt_subscript_digit(int digit);

#endif
