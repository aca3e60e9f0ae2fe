#include "support/faults.h"

#include "core/context.h"

static void assert_nothing_leaked(void)
{
    ck_assert_msg(test_context->references == 1, "a handle leaked");
    ck_assert_msg(test_context->call_depth == 0, "a call did not end");
}

/* True if the call got as far as the fault. */
static bool try_fault(cgt_status (*call)(void *data), void *data, bool cancel, int64_t n)
{
    cgt_context_unref(test_context);
    assert_ok(cgt_context_new(&test_context));
    _Atomic int64_t *countdown =
        cancel ? &test_context->cancel_poll_in : &test_context->fail_allocation_in;
    *countdown = n;
    cgt_status status = call(data);
    bool struck = *countdown <= 0;
    *countdown = 0;
    cgt_context_clear_cancel(test_context);
    cgt_status expected = cancel ? CGT_ERROR_INTERRUPTED : CGT_ERROR_NO_MEMORY;
    if (status != CGT_OK && (!struck || status != expected))
        ck_abort_msg("%s %ld gave %s: %s", cancel ? "poll" : "allocation", (long)n,
                     cgt_status_name(status), cgt_context_message(test_context));
    assert_nothing_leaked();
    assert_ok(call(data));
    assert_nothing_leaked();
    return struck;
}

void assert_survives_faults(cgt_status (*call)(void *data), void *data)
{
    int64_t allocations = 1;
    while (try_fault(call, data, false, allocations))
        allocations++;
    ck_assert_int_gt(allocations, 1);
    for (int64_t polls = 1; try_fault(call, data, true, polls);)
        polls++;
}
