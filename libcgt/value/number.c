/* Numbers past the fixed point: in 64 bits where they fit, and through GMP where they do not. */
#include "value/number.h"

#include "core/memory.h"
#include "core/scratch.h"
#include "value/store.h"

#define POINT 13
#define FRACTION_BITS (POINT - 1)

/* GMP's temporaries for an operation on the largest numbers. GMP aborts where malloc fails. */
#define GMP_HEADROOM ((size_t)CGT_NUM_MAX_BITS)

static cgt_num intern_magnitude(cgt_work *work, const uint64_t *words, size_t count, bool negative)
{
    cgt_node header = {.kind = CGT_NODE_MAGNITUDE, .extra_words = (uint16_t)count};
    uint32_t reference = cgt_store_intern(work, &(cgt_node_parts){&header, {NULL, NULL}, words});
    return reference ? (cgt_num)(reference | (negative ? 3 : 1)) : CGT_NUM_ZERO;
}

static bool too_large(cgt_work *work, uint64_t numerator_bits, uint64_t exponent)
{
    if (numerator_bits > CGT_NUM_MAX_BITS || exponent > CGT_NUM_MAX_BITS)
        cgt_work_fail(work, CGT_ERROR_LIMIT, "a number has more than the limit of %d bits",
                      CGT_NUM_MAX_BITS);
    return cgt_failed(work);
}

cgt_num cgt_num_from_fraction(cgt_work *work, int64_t numerator, uint32_t exponent)
{
    if (numerator == 0)
        return CGT_NUM_ZERO;
    uint64_t magnitude = numerator < 0 ? -(uint64_t)numerator : (uint64_t)numerator;
    uint32_t common = MIN(exponent, (uint32_t)__builtin_ctzll(magnitude));
    magnitude >>= common;
    exponent -= common;
    if (exponent <= FRACTION_BITS && magnitude <= (uint64_t)INT32_MAX >> (POINT - exponent)) {
        cgt_num fixed = (cgt_num)(magnitude << (POINT - exponent));
        return numerator < 0 ? -fixed : fixed;
    }
    if (too_large(work, 64, exponent))
        return CGT_NUM_ZERO;
    return intern_magnitude(work, (uint64_t[]){exponent, magnitude}, 2, numerator < 0);
}

cgt_num cgt_num_from_mpz(cgt_work *work, const mpz_t numerator, uint64_t exponent)
{
    if (mpz_sgn(numerator) == 0)
        return CGT_NUM_ZERO;
    uint64_t zeros = mpz_scan1(numerator, 0);
    uint64_t common = MIN(exponent, zeros);
    size_t bits = mpz_sizeinbase(numerator, 2) - common;
    if (too_large(work, bits, exponent - common) || cgt_spend(work, bits / 256))
        return CGT_NUM_ZERO;
    cgt_scratch_mark mark = cgt_scratch_top(work);
    size_t limbs = (bits + 63) / 64;
    uint64_t *words = cgt_scratch(work, limbs + 1, sizeof *words);
    if (!words)
        return CGT_NUM_ZERO;
    mpz_t reduced;
    mpz_init(reduced);
    mpz_tdiv_q_2exp(reduced, numerator, common);
    words[0] = exponent - common;
    mpz_export(words + 1, NULL, -1, sizeof *words, 0, 0, reduced);
    mpz_clear(reduced);
    int sign = mpz_sgn(numerator);
    cgt_num x = bits < 64
                    ? cgt_num_from_fraction(work, sign * (int64_t)words[1], (uint32_t)words[0])
                    : intern_magnitude(work, words, limbs + 1, sign < 0);
    cgt_scratch_release(work, mark);
    return x;
}

static cgt_node *magnitude_of(cgt_work *work, cgt_num x)
{
    return cgt_node_of(work->store, (uint32_t)x);
}

uint32_t cgt_num_exponent(cgt_work *work, cgt_num x)
{
    if (x & 1)
        return (uint32_t)cgt_node_extra(magnitude_of(work, x))[0];
    return (uint32_t)(POINT - __builtin_ctz((unsigned)x | CGT_NUM_ONE));
}

bool cgt_num_to_fraction(cgt_work *work, cgt_num x, int64_t *numerator, uint32_t *exponent)
{
    *exponent = cgt_num_exponent(work, x);
    if (!(x & 1)) {
        *numerator = x / (1 << (POINT - *exponent));
        return true;
    }
    cgt_node *node = magnitude_of(work, x);
    uint64_t magnitude = cgt_node_extra(node)[1];
    bool negative = cgt_num_sign(x) < 0;
    *numerator = (int64_t)(negative ? -magnitude : magnitude);
    return node->extra_words == 2 && magnitude <= (uint64_t)INT64_MAX + negative;
}

uint32_t cgt_num_to_mpz(cgt_work *work, cgt_num x, mpz_t numerator)
{
    uint32_t exponent = cgt_num_exponent(work, x);
    if (!(x & 1)) {
        mpz_set_si(numerator, x / (1 << (POINT - exponent)));
        return exponent;
    }
    cgt_node *node = magnitude_of(work, x);
    mpz_import(numerator, node->extra_words - 1U, -1, sizeof(uint64_t), 0, 0,
               cgt_node_extra(node) + 1);
    if (cgt_num_sign(x) < 0)
        mpz_neg(numerator, numerator);
    return exponent;
}

/* Two numbers over one denominator, in 64 bits with one to spare for their sum. */
static bool align_words(cgt_work *work, cgt_num x, cgt_num y, int64_t numerators[2],
                        uint32_t *exponent)
{
    uint32_t exponents[2];
    if (!cgt_num_to_fraction(work, x, &numerators[0], &exponents[0]) ||
        !cgt_num_to_fraction(work, y, &numerators[1], &exponents[1]))
        return false;
    *exponent = MAX(exponents[0], exponents[1]);
    for (int i = 0; i < 2; i++) {
        uint32_t shift = *exponent - exponents[i];
        int64_t bound = shift < 62 ? (int64_t)1 << (62 - shift) : 0;
        if (numerators[i] >= bound || numerators[i] <= -bound)
            return false;
        numerators[i] *= (int64_t)1 << shift;
    }
    return true;
}

typedef struct {
    mpz_t x;
    mpz_t y;
    uint32_t exponent;
    size_t charged;
} big_pair;

/* Two numbers over one denominator, with this many extra bits. False once the run has failed. */
static bool pair_open(cgt_work *work, big_pair *pair, cgt_num x, cgt_num y, uint32_t extra_bits)
{
    pair->charged = (x | y) & 1 ? GMP_HEADROOM : 0;
    cgt_status status = pair->charged ? cgt_try_charge(work->context, pair->charged) : CGT_OK;
    if (status != CGT_OK) {
        cgt_work_fail_memory(work, status);
        return false;
    }
    mpz_inits(pair->x, pair->y, NULL);
    uint32_t x_exponent = cgt_num_to_mpz(work, x, pair->x);
    uint32_t y_exponent = cgt_num_to_mpz(work, y, pair->y);
    pair->exponent = MAX(x_exponent, y_exponent) + extra_bits;
    mpz_mul_2exp(pair->x, pair->x, pair->exponent - x_exponent);
    mpz_mul_2exp(pair->y, pair->y, pair->exponent - y_exponent);
    return true;
}

static void pair_close(cgt_work *work, big_pair *pair)
{
    mpz_clears(pair->x, pair->y, NULL);
    cgt_refund(work->context, pair->charged);
}

/* Gives the pair's x as a number. */
static cgt_num pair_finish(cgt_work *work, big_pair *pair, uint64_t exponent)
{
    cgt_num result = cgt_num_from_mpz(work, pair->x, exponent);
    pair_close(work, pair);
    return result;
}

cgt_num cgt_num_add_wide(cgt_work *work, cgt_num x, cgt_num y)
{
    int64_t words[2];
    uint32_t exponent;
    if (x == CGT_NUM_ZERO || y == CGT_NUM_ZERO)
        return x | y;
    if (align_words(work, x, y, words, &exponent))
        return cgt_num_from_fraction(work, words[0] + words[1], exponent);
    big_pair pair;
    if (!pair_open(work, &pair, x, y, 0))
        return CGT_NUM_ZERO;
    mpz_add(pair.x, pair.x, pair.y);
    return pair_finish(work, &pair, pair.exponent);
}

int cgt_num_compare_wide(cgt_work *work, cgt_num x, cgt_num y)
{
    int64_t words[2];
    uint32_t exponent;
    if (x == y || cgt_num_sign(x) != cgt_num_sign(y))
        return CLAMP(cgt_num_sign(x) - cgt_num_sign(y), -1, 1);
    if (align_words(work, x, y, words, &exponent))
        return (words[0] > words[1]) - (words[0] < words[1]);
    big_pair pair;
    if (!pair_open(work, &pair, x, y, 0))
        return 0;
    int order = mpz_cmp(pair.x, pair.y);
    pair_close(work, &pair);
    return CLAMP(order, -1, 1);
}

cgt_num cgt_num_half(cgt_work *work, cgt_num x)
{
    return x & 3 ? cgt_num_multiply(work, x, CGT_NUM_ONE / 2) : x / 2;
}

cgt_num cgt_num_multiply(cgt_work *work, cgt_num x, cgt_num y)
{
    int64_t words[2];
    uint32_t exponents[2];
    if (cgt_num_to_fraction(work, x, &words[0], &exponents[0]) &&
        cgt_num_to_fraction(work, y, &words[1], &exponents[1]) &&
        !__builtin_mul_overflow(words[0], words[1], &words[0]))
        return cgt_num_from_fraction(work, words[0], exponents[0] + exponents[1]);
    big_pair pair;
    if (!pair_open(work, &pair, x, y, 0))
        return CGT_NUM_ZERO;
    mpz_mul(pair.x, pair.x, pair.y);
    cgt_spend(work, mpz_size(pair.x));
    return pair_finish(work, &pair, 2 * (uint64_t)pair.exponent);
}

cgt_num cgt_num_floor(cgt_work *work, cgt_num x)
{
    if (!(x & 1))
        return cgt_num_from_fraction(work, x & -CGT_NUM_ONE, POINT);
    big_pair pair;
    if (!pair_open(work, &pair, x, CGT_NUM_ZERO, 0))
        return CGT_NUM_ZERO;
    mpz_fdiv_q_2exp(pair.x, pair.x, pair.exponent);
    return pair_finish(work, &pair, 0);
}

/*
 * Where no integer fits, the simplest number is the one with the most trailing zeros. On a grid one
 * bit finer than both bounds, that is the top of the interval, cut off below the highest bit in
 * which it differs from the point just under the interval.
 */
static cgt_num simplest_fraction(cgt_work *work, cgt_bound low, cgt_bound high)
{
    if (!((low.at | high.at) & 1)) {
        int64_t under = (int64_t)low.at - low.included;
        int64_t top = (int64_t)high.at - !high.included;
        int cut = 63 - __builtin_clzll((uint64_t)(under ^ top) | 1);
        return cgt_num_from_fraction(work, top >> cut << cut, POINT);
    }
    big_pair pair;
    if (!pair_open(work, &pair, high.at, low.at, 1))
        return CGT_NUM_ZERO;
    mpz_sub_ui(pair.x, pair.x, !high.included);
    mpz_sub_ui(pair.y, pair.y, low.included);
    mpz_xor(pair.y, pair.y, pair.x);
    size_t cut = mpz_sizeinbase(pair.y, 2) - 1;
    mpz_fdiv_q_2exp(pair.x, pair.x, cut);
    mpz_mul_2exp(pair.x, pair.x, cut);
    return pair_finish(work, &pair, pair.exponent);
}

static cgt_bound negated(cgt_bound bound)
{
    return (cgt_bound){cgt_num_negate(bound.at), bound.included, bound.infinite};
}

static bool admits(cgt_work *work, cgt_bound high, cgt_num x)
{
    return high.infinite || cgt_num_compare(work, x, high.at) < (high.included ? 1 : 0);
}

static cgt_num simplest_positive(cgt_work *work, cgt_bound low, cgt_bound high)
{
    cgt_num integer = cgt_num_floor(work, low.at);
    if (integer != low.at || !low.included)
        integer = cgt_num_add(work, integer, CGT_NUM_ONE);
    if (cgt_failed(work) || admits(work, high, integer))
        return integer;
    return simplest_fraction(work, low, high);
}

cgt_num cgt_num_simplest(cgt_work *work, cgt_bound low, cgt_bound high)
{
    if (!admits(work, negated(low), CGT_NUM_ZERO))
        return simplest_positive(work, low, high);
    if (!admits(work, high, CGT_NUM_ZERO))
        return cgt_num_negate(simplest_positive(work, negated(high), negated(low)));
    return CGT_NUM_ZERO;
}
