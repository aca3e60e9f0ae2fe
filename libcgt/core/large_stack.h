/* Runs a deep recursion on a thread of its own, whose stack counts against the budget as it grows.
 */
#ifndef CGT_CORE_LARGE_STACK_H
#define CGT_CORE_LARGE_STACK_H

#include "core/work.h"

/* How far a run may descend on the caller's stack. What is left of 512 KB is for GMP, nauty and
 * the user's callbacks. */
#define CGT_CALLER_STACK_BYTES ((uintptr_t)160 << 10)

/* Returns when the task has; meanwhile this thread serves cgt_work_call_home. */
void cgt_run_on_large_stack(cgt_work *work, cgt_task task, void *data);

/* Starts a thread that leaves the program's signals to the program's own threads. */
bool cgt_start_thread(pthread_t *thread, size_t stack_bytes, void *(*start)(void *), void *data);

#endif
