/* States whose open vertices form a forest: a walk over them, and a key that ignores numbering. */
#include "rulesets/hull/arena.h"

/* Appends the root's component to the queue. False at the first cycle. */
static bool walk_tree(cgt_closure *closure, const uint64_t *open, uint32_t root, size_t *length)
{
    size_t done = *length;
    closure->queue[(*length)++] = root;
    closure->parent[root] = CGT_NO_VERTEX;
    cgt_bits_add(closure->seen, root);
    for (; done < *length; done++) {
        uint32_t vertex = closure->queue[done];
        CGT_EACH_NEIGHBOUR (next, closure->graph, vertex) {
            if (*next == closure->parent[vertex] || !cgt_bits_has(open, *next))
                continue;
            if (cgt_bits_has(closure->seen, *next))
                return false;
            cgt_bits_add(closure->seen, *next);
            closure->parent[*next] = vertex;
            closure->queue[(*length)++] = *next;
        }
    }
    return true;
}

static bool walk_trees(cgt_closure *closure, const uint64_t *open, const uint64_t *roots,
                       size_t *length)
{
    for (size_t word = 0; word < closure->words; word++) {
        CGT_EACH_BIT (bit, roots[word] & ~closure->seen[word]) {
            uint32_t root = (uint32_t)(word * 64 + bit);
            if (!cgt_bits_has(closure->seen, root) && !walk_tree(closure, open, root, length))
                return false;
        }
    }
    return true;
}

size_t cgt_hull_walk_forest(cgt_work *work, cgt_hull_arena *arena, const uint64_t *state)
{
    cgt_closure *closure = &arena->closure;
    size_t length = 0;
    bool is_forest = walk_trees(closure, state, state + closure->words, &length);
    if (is_forest && (!arena->connected || (length == 0 && cgt_closure_is_start(closure, state))))
        is_forest = walk_trees(closure, state, state, &length);
    for (size_t i = 0; i < length; i++)
        cgt_bits_remove(closure->seen, closure->queue[i]);
    return !cgt_spend(work, length) && is_forest ? length : 0;
}

/*
 * Equal keys mean isomorphic rooted forests with the same vertices touched, on whatever graph.
 *
 * Which marked vertex a touched one meets does not matter, for any R. The marked set is convex, so
 * each ear that play will find has a newly marked end, and that differs from every old one. In a
 * connected game only the start has an untouched root, so it is never taken for a sum.
 */
bool cgt_hull_forest_key(cgt_work *work, void *data, const uint64_t *state, cgt_key *key)
{
    cgt_hull_arena *arena = data;
    const cgt_closure *closure = &arena->closure;
    size_t length = cgt_hull_walk_forest(work, arena, state);
    if (length == 0)
        return false;
    cgt_scratch_mark top = cgt_scratch_top(work);
    /* The keys of a vertex's children are summed, since they have no order. */
    cgt_key *children = cgt_scratch(work, closure->graph->vertex_count, sizeof *children);
    if (!children)
        return false;
    for (size_t i = 0; i < length; i++)
        children[closure->queue[i]] = arena->rules_key;

    cgt_key trees = arena->rules_key;
    for (size_t i = length; i-- > 0;) {
        uint32_t vertex = closure->queue[i];
        uint32_t parent = closure->parent[vertex];
        /* Two rounds, so that each half of the key depends on both before they are summed. */
        cgt_key own = cgt_key_add(cgt_key_add(children[vertex], 0),
                                  cgt_bits_has(state + closure->words, vertex));
        cgt_key *sum = parent == CGT_NO_VERTEX ? &trees : &children[parent];
        sum->a += own.a;
        sum->b += own.b;
    }
    *key = cgt_key_add(trees, UINT64_MAX);
    cgt_scratch_release(work, top);
    return true;
}
