/* Numbers in text: 12, 10/16, 2.75 and \frac{5}{8}. */
#include <string.h>

#include "core/scratch.h"
#include "value/notation/lexer.h"
#include "value/notation/signs.h"

/* So many digits fit in an int64_t. */
#define SMALL_DIGITS 18

typedef struct {
    const char *start;
    size_t length;
} digits;

typedef struct {
    digits whole;
    digits decimals;
    digits denominator;
} numeral;

static digits scan_digits(const char **text)
{
    digits found = {*text, 0};
    while (g_ascii_isdigit(found.start[found.length]))
        found.length++;
    *text += found.length;
    return found;
}

static bool skip(const char **text, const char *expected)
{
    size_t length = strlen(expected);
    if (strncmp(*text, expected, length) != 0)
        return false;
    *text += length;
    return true;
}

/* False, with the text at the fault, where digits are missing. */
static bool scan(const char **text, numeral *found)
{
    const cgt_signs *latex = cgt_signs_of(CGT_NOTATION_LATEX);
    if (skip(text, latex->fraction.before)) {
        found->whole = scan_digits(text);
        if (found->whole.length == 0 || !skip(text, latex->over))
            return false;
        found->denominator = scan_digits(text);
        return found->denominator.length > 0 && skip(text, latex->fraction.after);
    }
    found->whole = scan_digits(text);
    if (skip(text, ".")) {
        found->decimals = scan_digits(text);
        return found->decimals.length > 0;
    }
    const char *slash = *text + strspn(*text, " ");
    if (*slash != '/')
        return true;
    *text = slash + 1 + strspn(slash + 1, " ");
    found->denominator = scan_digits(text);
    return found->denominator.length > 0;
}

static uint64_t small_value(digits of)
{
    uint64_t value = 0;
    for (size_t i = 0; i < of.length; i++)
        value = 10 * value + (uint64_t)(of.start[i] - '0');
    return value;
}

static bool read_small(cgt_work *work, numeral text, cgt_num *number)
{
    if (text.decimals.length > 0 || MAX(text.whole.length, text.denominator.length) > SMALL_DIGITS)
        return false;
    uint64_t denominator = text.denominator.length > 0 ? small_value(text.denominator) : 1;
    if (__builtin_popcountll(denominator) != 1)
        return false;
    *number = cgt_num_from_fraction(work, (int64_t)small_value(text.whole),
                                    (uint32_t)__builtin_ctzll(denominator));
    return true;
}

static void read_digits(cgt_work *work, digits first, digits second, mpz_t integer)
{
    cgt_scratch_mark mark = cgt_scratch_top(work);
    char *joined = cgt_scratch_zeroed(work, first.length + second.length + 1, 1);
    if (joined) {
        memcpy(joined, first.start, first.length);
        if (second.length > 0)
            memcpy(joined + first.length, second.start, second.length);
        mpz_set_str(integer, joined, 10);
    }
    cgt_scratch_release(work, mark);
    cgt_spend(work, first.length + second.length);
}

static void read_big(cgt_work *work, const char *source, numeral text, cgt_token *token)
{
    mpz_t numerator;
    mpz_t denominator;
    mpz_inits(numerator, denominator, NULL);
    read_digits(work, text.whole, text.decimals, numerator);
    if (text.denominator.length > 0)
        read_digits(work, text.denominator, (digits){0}, denominator);
    else
        mpz_ui_pow_ui(denominator, 10, text.decimals.length);

    if (mpz_sgn(denominator) == 0) {
        cgt_fail_at(work, CGT_ERROR_PARSE, source, (size_t)(text.denominator.start - source),
                    "the denominator is 0");
    } else {
        mp_bitcnt_t exponent = mpz_scan1(denominator, 0);
        mpz_tdiv_q_2exp(denominator, denominator, exponent);
        if (mpz_divisible_p(numerator, denominator)) {
            mpz_divexact(numerator, numerator, denominator);
            token->number = cgt_num_from_mpz(work, numerator, exponent);
        } else {
            cgt_fail_at(work, CGT_ERROR_PARSE, source, token->start,
                        "this number is no short game: its denominator must be a power of 2");
        }
    }
    mpz_clears(numerator, denominator, NULL);
}

void cgt_lex_number(cgt_work *work, const char *source, cgt_token *token)
{
    const char *end = source + token->start;
    numeral text = {0};
    bool complete = scan(&end, &text);
    token->end = (size_t)(end - source);
    if (!complete)
        cgt_fail_at(work, CGT_ERROR_PARSE, source, token->end,
                    "expected the rest of the number's digits");
    else if (MAX(text.whole.length + text.decimals.length, text.denominator.length) >
             CGT_MAX_DIGITS)
        cgt_fail_at(work, CGT_ERROR_LIMIT, source, token->start,
                    "this number passes the limit of %d bits", CGT_NUM_MAX_BITS);
    else if (!read_small(work, text, &token->number))
        read_big(work, source, text, token);
}
