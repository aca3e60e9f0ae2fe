/* The public cgt_value: a root that keeps a game alive, and follows it when it moves. */
#ifndef CGT_VALUE_HANDLE_H
#define CGT_VALUE_HANDLE_H

#include "value/game.h"

struct cgt_value {
    atomic_uint references;
    cgt_context *context;
    cgt_game game; /* read it inside a run only */
    cgt_value *next;
};

/* Borrowed; NULL for NULL. */
static inline cgt_context *cgt_value_context(const cgt_value *value)
{
    return value ? value->context : NULL;
}

/* A new reference to the game's one handle, or NULL once the run has failed. A task that goes on
 * after this call must drop the reference if it then fails. */
cgt_value *cgt_value_wrap(cgt_work *work, cgt_game game);

/* What the public cgt_value_ref and cgt_value_unref do. */
cgt_value *cgt_handle_ref(cgt_value *value);
void cgt_handle_unref(cgt_value *value);

/* Hands each handle's game to the function and keeps what it returns. No thread is in a run. */
void cgt_handles_rewrite(struct cgt_store *store, uint64_t (*rewrite)(uint64_t word, void *data),
                         void *data);

#endif
