#include "support/support.h"

static void open_context(void)
{
    ck_assert_int_eq(cgt_context_new(&test_context), CGT_OK);
}

static void close_context(void)
{
    cgt_context_unref(test_context);
    test_context = NULL;
}

int main(int argc, char **argv)
{
    (void)argc;
    g_autofree char *name = g_path_get_basename(argv[0]);
    TCase *tests = tcase_create(name);
    /* Only a guard against hangs: speed belongs in the benchmarks. */
    tcase_set_timeout(tests, g_str_has_suffix(name, "-slow") ? 7200 : 600);
    tcase_add_checked_fixture(tests, open_context, close_context);
    add_tests(tests);

    Suite *suite = suite_create(name);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
