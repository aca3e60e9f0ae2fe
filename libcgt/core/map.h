/* An exact map from keys to words, for one run: what keeps a walk over a value from being a walk
 * over its tree. Start it zeroed, and clear it before the task returns. */
#ifndef CGT_CORE_MAP_H
#define CGT_CORE_MAP_H

#include "core/hash.h"
#include "core/work.h"

typedef struct {
    struct cgt_map_entry *entries;
    size_t capacity;
    size_t count;
} cgt_map;

bool cgt_map_get(const cgt_map *map, cgt_key key, uint64_t *word);

/* Adds or replaces. Does nothing once the run has failed. */
void cgt_map_put(cgt_work *work, cgt_map *map, cgt_key key, uint64_t word);

void cgt_map_clear(cgt_work *work, cgt_map *map);

#endif
