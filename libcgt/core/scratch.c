#include "core/scratch.h"

#include <string.h>

#include "core/memory.h"

#define BLOCK_BYTES ((size_t)64 << 10)

typedef struct cgt_scratch_block {
    struct cgt_scratch_block *below;
    /* One emptied block is kept, or a loop at a block's end would allocate on every turn. */
    struct cgt_scratch_block *spare;
    size_t bytes;
    _Alignas(16) char start[];
} block;

static void stand_on(cgt_work *work, block *top)
{
    work->scratch = (cgt_scratch_mark){top, top->start};
    work->scratch_end = top->start + top->bytes;
}

static cgt_status push_block(cgt_work *work, size_t bytes)
{
    block *below = work->scratch.block;
    block *top = NULL;
    if (below && below->spare && below->spare->bytes >= bytes) {
        top = below->spare;
        below->spare = NULL;
    } else {
        cgt_status status;
        top = cgt_try_realloc(work->context, NULL, 1, sizeof *top + bytes, &status);
        if (!top)
            return status;
        top->bytes = bytes;
    }
    top->below = below;
    top->spare = NULL;
    stand_on(work, top);
    return CGT_OK;
}

bool cgt_scratch_init(cgt_work *work)
{
    return push_block(work, BLOCK_BYTES) == CGT_OK;
}

void *cgt_scratch_from_new_block(cgt_work *work, size_t count, size_t size)
{
    if (cgt_failed(work))
        return NULL;
    size_t bytes;
    cgt_status status = CGT_ERROR_LIMIT;
    if (!__builtin_mul_overflow(count, size, &bytes) && bytes < SIZE_MAX / 4) {
        bytes = (bytes + 15) & ~(size_t)15;
        status = push_block(work, MAX(bytes, BLOCK_BYTES));
    }
    if (status != CGT_OK) {
        cgt_work_fail_memory(work, status);
        return NULL;
    }
    work->scratch.next += bytes;
    return work->scratch.block->start;
}

void *cgt_scratch_zeroed(cgt_work *work, size_t count, size_t size)
{
    void *start = cgt_scratch(work, count, size);
    return start ? memset(start, 0, count * size) : NULL;
}

void cgt_scratch_trim(cgt_work *work)
{
    cgt_free(work->context, work->scratch.block->spare);
    work->scratch.block->spare = NULL;
}

void cgt_scratch_drop_blocks(cgt_work *work, cgt_scratch_mark mark)
{
    while (work->scratch.block != mark.block) {
        block *top = work->scratch.block;
        cgt_scratch_trim(work);
        stand_on(work, top->below);
        if (top->below->spare || top->bytes > 16 * BLOCK_BYTES)
            cgt_free(work->context, top);
        else
            top->below->spare = top;
    }
}

void cgt_scratch_destroy(cgt_work *work)
{
    cgt_scratch_trim(work);
    cgt_free(work->context, work->scratch.block);
}
