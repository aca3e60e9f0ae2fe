/* A run's temporary memory: a stack that never moves, emptied when the task returns. */
#ifndef CGT_CORE_SCRATCH_H
#define CGT_CORE_SCRATCH_H

#include "core/work.h"

void *cgt_scratch_from_new_block(cgt_work *work, size_t count, size_t size);
void cgt_scratch_drop_blocks(cgt_work *work, cgt_scratch_mark mark);

/* Not zeroed; aligned to 16. NULL means that the run has failed. */
static inline void *cgt_scratch(cgt_work *work, size_t count, size_t size)
{
    size_t bytes;
    if (G_UNLIKELY(__builtin_mul_overflow(count, size, &bytes) ||
                   bytes >= (size_t)(work->scratch_end - work->scratch.next)))
        return cgt_scratch_from_new_block(work, count, size);
    char *start = work->scratch.next;
    work->scratch.next += (bytes + 15) & ~(size_t)15;
    return start;
}

void *cgt_scratch_zeroed(cgt_work *work, size_t count, size_t size);

static inline cgt_scratch_mark cgt_scratch_top(const cgt_work *work)
{
    return work->scratch;
}

/* Frees all that was taken since the mark. */
static inline void cgt_scratch_release(cgt_work *work, cgt_scratch_mark mark)
{
    if (G_UNLIKELY(work->scratch.block != mark.block))
        cgt_scratch_drop_blocks(work, mark);
    work->scratch.next = mark.next;
}

bool cgt_scratch_init(cgt_work *work);
void cgt_scratch_destroy(cgt_work *work);

/* Frees the blocks that were kept for reuse. */
void cgt_scratch_trim(cgt_work *work);

/* For what must grow or outlive a mark: as cgt_realloc, but a failure fails the run. The owner
 * frees it with cgt_free, also when the run has failed. */
void *cgt_work_realloc(cgt_work *work, void *block, size_t count, size_t size);

/* As cgt_grow, on the same terms. */
bool cgt_work_grow(cgt_work *work, void *array_address, size_t *capacity, size_t needed,
                   size_t size);

#endif
