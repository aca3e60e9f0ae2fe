/* Memory that counts against a context's budget. */
#ifndef CGT_CORE_MEMORY_H
#define CGT_CORE_MEMORY_H

#include <stddef.h>

#include "core/context.h"

#define CGT_MIN_BUDGET ((uint64_t)8 << 20)

/*
 * For the calling thread, outside a run: these evict caches to make room, and on failure record
 * why and return NULL or false, after which the caller returns cgt_failure().
 */

/* Zeroed. Checks count * size for overflow. */
void *cgt_alloc(cgt_context *context, size_t count, size_t size);

/* The new tail is not zeroed. On failure the old block stays. */
void *cgt_realloc(cgt_context *context, void *block, size_t count, size_t size);

/* Makes the array at array_address, which may be NULL, hold at least the needed items. */
bool cgt_grow(cgt_context *context, void *array_address, size_t *capacity, size_t needed,
              size_t size);

/* cgt_work_grow where there is a run, else cgt_grow. */
bool cgt_grow_for(cgt_context *context, struct cgt_work *work, void *array_address,
                  size_t *capacity, size_t needed, size_t size);

char *cgt_strndup(cgt_context *context, const char *text, size_t length);

/* Counts memory that another library is about to allocate; cgt_refund gives it back. */
bool cgt_charge(cgt_context *context, size_t bytes);

/*
 * For any thread. Those that can fail record nothing and evict nothing.
 */

void cgt_free(cgt_context *context, void *block);
void cgt_refund(cgt_context *context, size_t bytes);
cgt_status cgt_try_charge(cgt_context *context, size_t bytes);

/* As cgt_realloc; block may be NULL. */
void *cgt_try_realloc(cgt_context *context, void *block, size_t count, size_t size,
                      cgt_status *status);

/* Stops counting a string from this allocator, which now belongs to cgt_string_free. */
char *cgt_hand_over(cgt_context *context, char *string);

/* Zeroed, page-aligned memory for large tables, which goes back to the system when freed. */
void *cgt_try_pages(cgt_context *context, size_t bytes, bool huge, cgt_status *status);
void cgt_free_pages(cgt_context *context, void *pages, size_t bytes);

/* Huge pages for a caller that frees this many other bytes as it fills them. */
void *cgt_try_pages_reusing(cgt_context *context, size_t bytes, size_t reused, cgt_status *status);

/* Frees all but the start, which is then freed by its new size. */
void cgt_trim_pages(cgt_context *context, void *pages, size_t bytes, size_t kept_bytes);

/* Whether a cache may take that much more and still leave room for what cannot be evicted. */
bool cgt_cache_may_grow(const cgt_context *context, size_t bytes);

/* Words for a failed allocation. */
void cgt_describe_shortage(const cgt_context *context, cgt_status status, char *message);

#endif
