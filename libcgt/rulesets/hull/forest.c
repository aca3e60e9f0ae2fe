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
 * 0 for a vertex without a marked neighbour. Past R = 3 it matters which vertices of a tree have
 * the same one, since an ear's ends are distinct; so these are numbered in the order of the walk.
 */
static uint64_t label(cgt_hull_arena *arena, const uint64_t *state, uint32_t vertex,
                      uint64_t numbered_before_tree)
{
    if (!cgt_bits_has(state + arena->closure.words, vertex))
        return 0;
    if (arena->closure.path_vertices == 3)
        return 1;
    const uint32_t *anchor = cgt_neighbours(arena->closure.graph, vertex);
    while (cgt_bits_has(state, *anchor))
        anchor++;
    if (arena->anchor_number[*anchor] <= numbered_before_tree)
        arena->anchor_number[*anchor] = ++arena->anchors_numbered;
    return arena->anchor_number[*anchor] - numbered_before_tree;
}

typedef struct {
    cgt_key children; /* the sum of their keys, which has no order */
    uint64_t label;
} subtree;

/* Equal keys mean isomorphic rooted and labelled forests, on whatever graph. In a connected game
 * only the start has a root labelled 0, so it is never taken for a sum. */
bool cgt_hull_forest_key(cgt_work *work, void *data, const uint64_t *state, cgt_key *key)
{
    cgt_hull_arena *arena = data;
    const cgt_closure *closure = &arena->closure;
    size_t length = cgt_hull_walk_forest(work, arena, state);
    if (length == 0)
        return false;
    cgt_scratch_mark top = cgt_scratch_top(work);
    subtree *subtrees = cgt_scratch(work, closure->graph->vertex_count, sizeof *subtrees);
    if (!subtrees)
        return false;

    uint64_t numbered_before_tree = 0;
    for (size_t i = 0; i < length; i++) {
        uint32_t vertex = closure->queue[i];
        if (closure->parent[vertex] == CGT_NO_VERTEX)
            numbered_before_tree = arena->anchors_numbered;
        subtrees[vertex] =
            (subtree){arena->rules_key, label(arena, state, vertex, numbered_before_tree)};
    }
    cgt_key trees = arena->rules_key;
    for (size_t i = length; i-- > 0;) {
        uint32_t vertex = closure->queue[i];
        uint32_t parent = closure->parent[vertex];
        /* Two rounds, so that each half of the key depends on both before they are summed. */
        cgt_key own =
            cgt_key_add(cgt_key_add(subtrees[vertex].children, 0), subtrees[vertex].label);
        cgt_key *sum = parent == CGT_NO_VERTEX ? &trees : &subtrees[parent].children;
        sum->a += own.a;
        sum->b += own.b;
    }
    *key = cgt_key_add(trees, UINT64_MAX);
    cgt_scratch_release(work, top);
    return true;
}
