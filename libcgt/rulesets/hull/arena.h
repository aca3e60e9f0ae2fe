/*
 * What a search of a hull game keeps on one thread.
 *
 * A state is a closure's two sets, open and touched. In a part of a sum, the other parts count as
 * marked. That changes nothing, since no edge joins them to it.
 */
#ifndef CGT_RULESETS_HULL_ARENA_H
#define CGT_RULESETS_HULL_ARENA_H

#include "core/hash.h"
#include "rulesets/hull/closure.h"

typedef struct {
    cgt_closure closure;
    bool connected;
    cgt_key rules_key;
    cgt_key graph_key; /* covers the rules too */

    uint32_t *moves;
    const uint64_t **option_of; /* all NULL between uses */
} cgt_hull_arena;

/*
 * Where every component in play is a tree, lists their vertices in the closure's queue, each after
 * its parent, and gives their number. Otherwise it gives 0. A root has the parent CGT_NO_VERTEX,
 * and is touched if any vertex of its tree is.
 */
size_t cgt_hull_walk_forest(cgt_work *work, cgt_hull_arena *arena, const uint64_t *state);

/* The part rules' relabelled_key, for forests. */
bool cgt_hull_forest_key(cgt_work *work, void *arena, const uint64_t *state, cgt_key *key);

/* The part rules' grundy, for the connected games on trees. */
bool cgt_hull_tree_grundy(cgt_work *work, void *arena, const uint64_t *state, uint64_t *grundy);

#endif
