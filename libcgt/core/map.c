#include "core/map.h"

#include <string.h>

#include "core/memory.h"
#include "core/scratch.h"

typedef struct cgt_map_entry {
    cgt_key key;
    uint64_t word;
    bool used;
} entry;

static entry *slot_of(const cgt_map *map, cgt_key key)
{
    for (size_t i = cgt_key_hash(key);; i++) {
        entry *slot = &map->entries[i & (map->capacity - 1)];
        if (!slot->used || cgt_key_equal(slot->key, key))
            return slot;
    }
}

bool cgt_map_get(const cgt_map *map, cgt_key key, uint64_t *word)
{
    const entry *slot = map->count > 0 ? slot_of(map, key) : NULL;
    if (!slot || !slot->used)
        return false;
    *word = slot->word;
    return true;
}

static bool grow(cgt_work *work, cgt_map *map)
{
    cgt_map larger = {.capacity = MAX(2 * map->capacity, 16), .count = map->count};
    larger.entries = cgt_work_realloc(work, NULL, larger.capacity, sizeof(entry));
    if (!larger.entries)
        return false;
    memset(larger.entries, 0, larger.capacity * sizeof(entry));
    for (size_t i = 0; i < map->capacity; i++)
        if (map->entries[i].used)
            *slot_of(&larger, map->entries[i].key) = map->entries[i];
    cgt_free(work->context, map->entries);
    *map = larger;
    return true;
}

void cgt_map_put(cgt_work *work, cgt_map *map, cgt_key key, uint64_t word)
{
    if (cgt_failed(work) || (map->count >= map->capacity / 4 * 3 && !grow(work, map)))
        return;
    entry *slot = slot_of(map, key);
    map->count += !slot->used;
    *slot = (entry){key, word, true};
}

void cgt_map_clear(cgt_work *work, cgt_map *map)
{
    cgt_free(work->context, map->entries);
    *map = (cgt_map){0};
}
