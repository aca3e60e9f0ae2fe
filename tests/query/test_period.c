#include "support/faults.h"

typedef struct {
    uint64_t preperiod;
    uint64_t period;
    int64_t saltus;
} rule;

/* The documented rule, by trying every period. */
static bool find_naively(const int64_t *terms, uint64_t count, bool with_saltus, rule *found)
{
    uint64_t best = 0;
    for (uint64_t period = 1; period < count; period++) {
        int64_t saltus = with_saltus ? terms[count - 1] - terms[count - 1 - period] : 0;
        uint64_t start = count - period;
        while (start > 0 && terms[start - 1 + period] == terms[start - 1] + saltus)
            start--;
        /* One pair of terms goes into finding the saltus. */
        uint64_t predicted = count - period - start - with_saltus;
        if (predicted > best && predicted >= MAX(period, 4) &&
            2 * (predicted + period) >= count - with_saltus) {
            best = predicted;
            *found = (rule){start, period, saltus};
        }
    }
    return best > 0;
}

START_TEST(agrees_with_trying_every_period)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(34);
    int found_count = 0;
    for (int round = 0; round < 3000; round++) {
        int64_t terms[40];
        int count = g_rand_int_range(random, 0, 41);
        int period = g_rand_int_range(random, 1, 9);
        int settled = period + g_rand_int_range(random, 0, 15);
        int saltus = g_rand_int_range(random, -1, 2);
        for (int i = 0; i < count; i++)
            terms[i] = i < settled ? g_rand_int_range(random, 0, 2) : terms[i - period] + saltus;
        rule wanted = {0};
        rule got = {0};
        bool exists =
            find_naively(terms, count, false, &wanted) || find_naively(terms, count, true, &wanted);
        assert_fails(
            cgt_find_period(test_context, terms, count, &got.preperiod, &got.period, &got.saltus),
            exists ? CGT_OK : CGT_ERROR_UNDEFINED, exists ? "" : "too few");
        ck_assert(got.preperiod == wanted.preperiod && got.period == wanted.period &&
                  got.saltus == wanted.saltus);
        found_count += exists;
    }
    ck_assert(found_count > 500 && found_count < 2500);
}
END_TEST

START_TEST(refuses_terms_whose_differences_overflow)
{
    rule got;
    assert_fails(cgt_find_period(test_context, (int64_t[]){0, INT64_MIN}, 2, &got.preperiod,
                                 &got.period, &got.saltus),
                 CGT_ERROR_LIMIT, "term 1");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, agrees_with_trying_every_period);
    tcase_add_test(tests, refuses_terms_whose_differences_overflow);
}
