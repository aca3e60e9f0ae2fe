/* Every public function, with good arguments and then with each argument bad in turn. */
#include "faults/kit.h"

static cgt_status make_call(const misuse *trial, kit *foreign)
{
    kit own;
    kit_fill(&own);
    cgt_status status = trial->needs_move_list ? kit_call_with_move_list(trial, &own, foreign)
                                               : trial->call(&own, foreign);
    if (status != trial->expected)
        g_printerr("%s gave \"%s\": %s\n", trial->name, cgt_status_name(status),
                   cgt_context_message(own.context));
    kit_clear(&own);
    return status;
}

START_TEST(every_misuse_is_refused)
{
    kit foreign;
    kit_fill(&foreign);
    int wrong = 0;
    for (size_t i = 0; i < misuse_count; i++)
        wrong += make_call(&misuses[i], &foreign) != misuses[i].expected;
    kit_clear(&foreign);
    ck_assert_int_eq(wrong, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_misuse_is_refused);
}
