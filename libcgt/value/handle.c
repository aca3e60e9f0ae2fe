#include "value/handle.h"

#include <string.h>

#include "core/memory.h"
#include "core/scratch.h"
#include "value/store.h"

static cgt_value **chain_of(const cgt_store *store, cgt_game game)
{
    return &store->handles[cgt_mix(cgt_game_word(game)) & (store->handle_chains - 1)];
}

static void link_handle(cgt_store *store, cgt_value *value)
{
    cgt_value **chain = chain_of(store, value->game);
    value->next = *chain;
    *chain = value;
}

static cgt_value *unlink_all(cgt_store *store)
{
    cgt_value *all = NULL;
    for (size_t i = 0; i < store->handle_chains; i++) {
        while (store->handles[i]) {
            cgt_value *value = store->handles[i];
            store->handles[i] = value->next;
            value->next = all;
            all = value;
        }
    }
    return all;
}

static void link_all(cgt_store *store, cgt_value *all)
{
    while (all) {
        cgt_value *value = all;
        all = value->next;
        link_handle(store, value);
    }
}

static void double_chains(cgt_work *work, cgt_store *store)
{
    cgt_value *all = unlink_all(store);
    size_t chains = MAX(2 * store->handle_chains, 64);
    cgt_value **handles = cgt_work_realloc(work, store->handles, chains, sizeof(cgt_value *));
    if (handles) {
        store->handles = memset(handles, 0, chains * sizeof(cgt_value *));
        store->handle_chains = chains;
    }
    link_all(store, all);
}

static cgt_value *find_or_add(cgt_work *work, cgt_store *store, cgt_game game)
{
    if (store->handle_count >= store->handle_chains)
        double_chains(work, store);
    if (cgt_failed(work))
        return NULL;
    for (cgt_value *value = *chain_of(store, game); value; value = value->next)
        if (cgt_game_equal(value->game, game))
            return cgt_handle_ref(value);
    cgt_value *value = cgt_work_realloc(work, NULL, 1, sizeof *value);
    if (!value)
        return NULL;
    *value = (cgt_value){.references = 1, .context = cgt_context_ref(work->context), .game = game};
    link_handle(store, value);
    store->handle_count++;
    return value;
}

cgt_value *cgt_value_wrap(cgt_work *work, cgt_game game)
{
    cgt_store *store = work->store;
    pthread_mutex_lock(&store->handles_lock);
    cgt_value *value = find_or_add(work, store, game);
    pthread_mutex_unlock(&store->handles_lock);
    return value;
}

cgt_value *cgt_handle_ref(cgt_value *value)
{
    if (value)
        cgt_ref(&value->references);
    return value;
}

void cgt_handle_unref(cgt_value *value)
{
    if (!value)
        return;
    /* The last reference goes under the lock, so that no look-up revives a dying handle. */
    for (unsigned references = value->references; references > 1;)
        if (atomic_compare_exchange_weak(&value->references, &references, references - 1))
            return;
    cgt_context *context = value->context;
    cgt_store *store = context->store;
    pthread_mutex_lock(&store->handles_lock);
    bool last = cgt_unref(&value->references);
    if (last) {
        cgt_value **link = chain_of(store, value->game);
        while (*link != value)
            link = &(*link)->next;
        *link = value->next;
        store->handle_count--;
    }
    pthread_mutex_unlock(&store->handles_lock);
    if (last) {
        cgt_free(context, value);
        cgt_context_unref(context);
    }
}

void cgt_handles_rewrite(cgt_store *store, cgt_rewrite rewrite, void *data)
{
    pthread_mutex_lock(&store->handles_lock);
    cgt_value *all = unlink_all(store);
    for (cgt_value *value = all; value; value = value->next)
        value->game = cgt_game_from_word(rewrite(cgt_game_word(value->game), data));
    link_all(store, all);
    pthread_mutex_unlock(&store->handles_lock);
}
