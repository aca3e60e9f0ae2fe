#include <glib/gstdio.h>
#include <math.h>

#include "core/machine.h"
#include "core/memory.h"
#include "support/support.h"

#define MIB ((uint64_t)1 << 20)

START_TEST(null_contexts_give_a_status)
{
    ck_assert_int_eq(cgt_context_new(NULL), CGT_ERROR_INVALID_ARGUMENT);
    ck_assert_int_eq(cgt_context_set_memory_budget(NULL, 0), CGT_ERROR_INVALID_ARGUMENT);
    ck_assert_int_eq(cgt_context_set_timeout(NULL, 0), CGT_ERROR_INVALID_ARGUMENT);
    ck_assert_int_eq(cgt_context_set_progress(NULL, NULL, NULL), CGT_ERROR_INVALID_ARGUMENT);
    ck_assert_int_eq(cgt_context_clear_caches(NULL), CGT_ERROR_INVALID_ARGUMENT);
    ck_assert_ptr_null(cgt_context_ref(NULL));
    ck_assert_uint_eq(cgt_context_memory_used(NULL), 0);
    ck_assert_ptr_null(cgt_outcome_name((cgt_outcome)4));
    ck_assert_str_eq(cgt_status_name((cgt_status)99), "unknown status");
    cgt_context_cancel(NULL);
    cgt_context_unref(NULL);
}
END_TEST

START_TEST(limits_are_checked)
{
    ck_assert_uint_eq(cgt_context_memory_budget(test_context), cgt_machine_memory() / 2);
    assert_fails(cgt_context_set_memory_budget(test_context, 1000), CGT_ERROR_INVALID_ARGUMENT,
                 "8 MiB");
    assert_fails(cgt_context_set_timeout(test_context, -1), CGT_ERROR_INVALID_ARGUMENT, "timeout");
    assert_fails(cgt_context_set_timeout(test_context, NAN), CGT_ERROR_INVALID_ARGUMENT, "timeout");
    assert_ok(cgt_context_set_timeout(test_context, INFINITY));
    cgt_call_begin(test_context);
    assert_ok(cgt_poll(test_context));
    cgt_call_end(test_context);

    void *block = cgt_alloc(test_context, 10, MIB);
    assert_fails(cgt_context_set_memory_budget(test_context, 8 * MIB), CGT_ERROR_LIMIT, "in use");
    cgt_free(test_context, block);
    assert_ok(cgt_context_set_memory_budget(test_context, 8 * MIB));
}
END_TEST

START_TEST(the_budget_counts_every_block)
{
    assert_ok(cgt_context_set_memory_budget(test_context, 8 * MIB));
    uint64_t before = cgt_context_memory_used(test_context);
    ck_assert_ptr_null(cgt_alloc(test_context, 7, MIB));
    assert_fails(cgt_failure(test_context), CGT_ERROR_LIMIT, "budget of 8 MiB");
    ck_assert_ptr_null(cgt_alloc(test_context, SIZE_MAX / 2, 4));
    char *block = cgt_alloc(test_context, 1, MIB);
    block = cgt_realloc(test_context, block, 3, MIB);
    ck_assert_uint_ge(cgt_context_memory_used(test_context), before + 3 * MIB);
    block = cgt_realloc(test_context, block, 1, 10);
    cgt_free(test_context, block);
    ck_assert_uint_eq(cgt_context_memory_used(test_context), before);
}
END_TEST

START_TEST(a_cancel_holds_until_cleared)
{
    cgt_context_cancel(test_context);
    assert_fails(cgt_poll(test_context), CGT_ERROR_INTERRUPTED, "interrupted");
    assert_fails(cgt_poll(test_context), CGT_ERROR_INTERRUPTED, "interrupted");
    cgt_context_clear_cancel(test_context);
    assert_ok(cgt_poll(test_context));
}
END_TEST

START_TEST(messages_stay_utf8)
{
    cgt_fail(test_context, CGT_ERROR_PARSE, "a\xff%s", "b");
    cgt_fail(test_context, CGT_ERROR_PARSE, "line 1: %s", cgt_context_message(test_context));
    ck_assert_str_eq(cgt_context_message(test_context), "line 1: a?b");
}
END_TEST

static void write_file(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    ck_assert_int_eq(g_mkdir_with_parents(parent, 0700), 0);
    ck_assert(g_file_set_contents(path, text, -1, NULL));
}

START_TEST(a_cgroup_takes_its_ancestors_limit)
{
    g_autofree char *folder = g_dir_make_tmp("cgt-XXXXXX", NULL);
    g_autofree char *membership = g_build_filename(folder, "cgroup", NULL);
    ck_assert_uint_eq(cgt_cgroup_memory(membership, folder), UINT64_MAX);
    write_file(folder, "job/step/memory.max", "max\n");
    write_file(folder, "job/memory.max", "5000\n");
    write_file(folder, "memory/old/memory.limit_in_bytes", "3000\n");
    write_file(folder, "cgroup", "0::/job/step\n");
    ck_assert_uint_eq(cgt_cgroup_memory(membership, folder), 5000);
    write_file(folder, "cgroup", "5:cpu:/\n4:memory:/old\n");
    ck_assert_uint_eq(cgt_cgroup_memory(membership, folder), 3000);

    const char *made[] = {"job/step/memory.max",
                          "job/step",
                          "job/memory.max",
                          "job",
                          "memory/old/memory.limit_in_bytes",
                          "memory/old",
                          "memory",
                          "cgroup",
                          ""};
    for (size_t i = 0; i < G_N_ELEMENTS(made); i++) {
        g_autofree char *path = g_build_filename(folder, made[i], NULL);
        ck_assert_int_eq(g_remove(path), 0);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, null_contexts_give_a_status);
    tcase_add_test(tests, limits_are_checked);
    tcase_add_test(tests, the_budget_counts_every_block);
    tcase_add_test(tests, a_cancel_holds_until_cleared);
    tcase_add_test(tests, messages_stay_utf8);
    tcase_add_test(tests, a_cgroup_takes_its_ancestors_limit);
}
