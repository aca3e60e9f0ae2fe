/* Holds the three widths of number against GMP's rationals, at and across their borders. */
#include "support/support.h"
#include "value/number.h"

static void as_rational(cgt_work *work, cgt_num x, mpq_t rational)
{
    mpq_set_ui(rational, 0, 1);
    mpq_div_2exp(rational, rational, cgt_num_to_mpz(work, x, mpq_numref(rational)));
}

static cgt_num from_rational(cgt_work *work, const mpq_t rational)
{
    return cgt_num_from_mpz(work, mpq_numref(rational), mpz_scan1(mpq_denref(rational), 0));
}

static cgt_num random_number(cgt_work *work, GRand *random)
{
    static const unsigned widths[] = {0, 1, 3, 5, 12, 13, 17, 18, 30, 31, 61, 62, 63, 64, 65, 130};
    mpz_t numerator;
    mpz_init_set_si(numerator, g_rand_int_range(random, -3, 4));
    mpz_mul_2exp(numerator, numerator, widths[g_rand_int(random) % G_N_ELEMENTS(widths)]);
    mpz_sub_ui(numerator, numerator, g_rand_int(random) % 3);
    unsigned exponent = widths[g_rand_int(random) % G_N_ELEMENTS(widths)];
    cgt_num x = cgt_num_from_mpz(work, numerator, g_rand_boolean(random) ? exponent : exponent % 4);
    mpz_clear(numerator);
    return x;
}

static void expect(cgt_work *work, cgt_num found, const mpq_t wanted, const char *operation)
{
    if (found != from_rational(work, wanted))
        ck_abort_msg("%s should be %s", operation, mpq_get_str(NULL, 10, wanted));
}

static bool above(cgt_work *work, cgt_num x, cgt_bound low)
{
    return cgt_num_compare(work, x, low.at) > (low.included ? -1 : 0);
}

static bool below(cgt_work *work, cgt_num x, cgt_bound high)
{
    return cgt_num_compare(work, x, high.at) < (high.included ? 1 : 0);
}

/* A number is the simplest of an interval just if it lies inside and neither of its options does.
 */
static void check_simplest(cgt_work *work, cgt_bound low, cgt_bound high)
{
    cgt_num x = cgt_num_simplest(work, low, high);
    uint32_t exponent = cgt_num_exponent(work, x);
    cgt_num step = cgt_num_from_fraction(work, 1, exponent);
    if (!above(work, x, low) || !below(work, x, high) ||
        ((exponent > 0 || cgt_num_sign(x) > 0) &&
         above(work, cgt_num_subtract(work, x, step), low)) ||
        ((exponent > 0 || cgt_num_sign(x) < 0) && below(work, cgt_num_add(work, x, step), high)))
        ck_abort_msg("not the simplest number");
}

static void check_arithmetic(cgt_work *work, void *random)
{
    mpq_t p, q, r;
    mpq_inits(p, q, r, NULL);
    for (int i = 0; i < 40000; i++) {
        cgt_num x = random_number(work, random);
        cgt_num y = random_number(work, random);
        as_rational(work, x, p);
        as_rational(work, y, q);
        mpq_sub(r, p, q);
        expect(work, cgt_num_subtract(work, x, y), r, "a difference");
        int order = cgt_num_compare(work, x, y);
        if (order != mpq_sgn(r) || cgt_num_sign(x) != mpq_sgn(p))
            ck_abort_msg("a comparison is wrong");
        mpq_mul(r, p, q);
        expect(work, cgt_num_multiply(work, x, y), r, "a product");
        mpq_div_2exp(r, p, 1);
        expect(work, cgt_num_half(work, x), r, "a half");
        mpq_set_ui(r, 0, 1);
        mpz_fdiv_q(mpq_numref(r), mpq_numref(p), mpq_denref(p));
        expect(work, cgt_num_floor(work, x), r, "a floor");
        if (order <= 0)
            check_simplest(work, (cgt_bound){x, order == 0 || i % 2, false},
                           (cgt_bound){y, order == 0 || i / 2 % 2, false});
    }
    mpq_clears(p, q, r, NULL);
}

START_TEST(arithmetic_is_exact)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    assert_ok(cgt_run(test_context, check_arithmetic, random));
}
END_TEST

static void square_for_ever(cgt_work *work, void *data)
{
    (void)data;
    for (cgt_num x = 3 * CGT_NUM_ONE; !cgt_failed(work);)
        x = cgt_num_multiply(work, x, x);
}

START_TEST(too_many_digits_are_refused)
{
    assert_fails(cgt_run(test_context, square_for_ever, NULL), CGT_ERROR_LIMIT, "1048576 bits");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, arithmetic_is_exact);
    tcase_add_test(tests, too_many_digits_are_refused);
}
