/*
 * A path between marked vertices falls into ears: stretches of open vertices between two distinct
 * marked ones. So a set is convex exactly if it has no ear with at most R - 2 open vertices, and
 * the hull comes from marking such ears until none is left.
 */
#include "rulesets/hull/closure.h"

#include <string.h>

static inline void mark(cgt_closure *closure, uint32_t vertex)
{
    cgt_bits_remove(closure->open, vertex);
    cgt_bits_remove(closure->touched, vertex);
    closure->marked[closure->marked_count++] = vertex;
}

static inline void force(cgt_closure *closure, uint32_t vertex, uint32_t cause)
{
    if (closure->first_cause == CGT_NO_VERTEX)
        closure->first_cause = cause;
    mark(closure, vertex);
}

/* Ears of one vertex: those that are touched a second time. */
static void touch_neighbours(cgt_closure *closure, uint32_t vertex)
{
    if (closure->rows) {
        uint64_t near = closure->rows[vertex] & *closure->open;
        uint64_t again = near & *closure->touched;
        *closure->touched |= near;
        CGT_EACH_BIT (next, again)
            force(closure, (uint32_t)next, vertex);
        return;
    }
    CGT_EACH_NEIGHBOUR (next, closure->graph, vertex) {
        if (!cgt_bits_has(closure->open, *next))
            continue;
        if (cgt_bits_has(closure->touched, *next))
            force(closure, *next, vertex);
        else
            cgt_bits_add(closure->touched, *next);
    }
}

/* Adds the open neighbours of a vertex that are new to a walk, and gives the new length. */
static size_t extend_walk(cgt_closure *closure, uint32_t vertex, uint32_t *walk, size_t length)
{
    CGT_EACH_NEIGHBOUR (next, closure->graph, vertex) {
        if (!cgt_bits_has(closure->open, *next) || cgt_bits_has(closure->seen, *next))
            continue;
        cgt_bits_add(closure->seen, *next);
        closure->parent[*next] = vertex;
        walk[length++] = *next;
    }
    return length;
}

static void forget_walk(cgt_closure *closure, const uint32_t *walk, size_t length)
{
    for (size_t i = 0; i < length; i++)
        cgt_bits_remove(closure->seen, walk[i]);
}

/* The far end of a shortest ear from a marked vertex, with the way back in parent. No vertex has
 * two marked neighbours, so a touched one past the first step leads to another marked vertex. */
static uint32_t find_long_ear(cgt_work *work, cgt_closure *closure, uint32_t from)
{
    uint32_t *walk = closure->queue;
    size_t length = extend_walk(closure, from, walk, 0);
    size_t done = 0;
    uint32_t end = CGT_NO_VERTEX;
    for (uint64_t depth = 2; depth + 2 <= closure->path_vertices && done < length; depth++) {
        for (size_t level_end = length; done < level_end && end == CGT_NO_VERTEX; done++) {
            size_t first_new = length;
            length = extend_walk(closure, walk[done], walk, length);
            for (size_t i = first_new; i < length && end == CGT_NO_VERTEX; i++)
                if (cgt_bits_has(closure->touched, walk[i]))
                    end = walk[i];
        }
        if (end != CGT_NO_VERTEX)
            break;
    }
    forget_walk(closure, walk, length);
    cgt_spend(work, length + 1);
    return end;
}

/* The set was convex before the listed vertices were marked, so every ear ends at one of them. */
static const uint64_t *settle(cgt_work *work, cgt_closure *closure, const uint64_t *const *earlier)
{
    size_t touching = 0;
    size_t searching = 0;
    for (;;) {
        for (; touching < closure->marked_count; touching++) {
            uint32_t vertex = closure->marked[touching];
            if (earlier && earlier[vertex] && !cgt_bits_has(earlier[vertex], closure->marked[0]))
                return earlier[vertex];
            if (cgt_spend(work, 1 + cgt_degree(closure->graph, vertex) / 8))
                return NULL;
            touch_neighbours(closure, vertex);
        }
        if (closure->path_vertices == 3 || searching == closure->marked_count || cgt_failed(work))
            return NULL;
        uint32_t from = closure->marked[searching];
        uint32_t end = find_long_ear(work, closure, from);
        if (end == CGT_NO_VERTEX)
            searching++;
        else
            for (uint32_t vertex = end; vertex != from; vertex = closure->parent[vertex])
                force(closure, vertex, from);
    }
}

static uint64_t *make_rows(cgt_work *work, const cgt_graph *graph)
{
    if (graph->vertex_count > 64 || !cgt_shortcut_on(work->context, CGT_SHORTCUT_ONE_WORD))
        return NULL;
    uint64_t *rows = cgt_scratch_zeroed(work, graph->vertex_count + 1, sizeof *rows);
    for (uint64_t vertex = 0; rows && vertex < graph->vertex_count; vertex++)
        CGT_EACH_NEIGHBOUR (next, graph, vertex)
            rows[vertex] |= cgt_bit(*next);
    return rows;
}

bool cgt_closure_init(cgt_work *work, cgt_closure *closure, const cgt_graph *graph,
                      uint64_t path_vertices, const uint64_t *set)
{
    size_t count = graph->vertex_count;
    size_t words = cgt_bits_words(count);
    uint64_t *sets = cgt_scratch_zeroed(work, 3 * words + 1, sizeof *sets);
    uint32_t *lists = cgt_scratch(work, 3 * count + 1, sizeof *lists);
    if (!sets || !lists)
        return false;
    *closure = (cgt_closure){
        .graph = graph,
        .path_vertices = path_vertices,
        .words = words,
        .rows = make_rows(work, graph),
        .open = sets,
        .touched = sets + words,
        .seen = sets + 2 * words,
        .marked = lists,
        .queue = lists + count,
        .parent = lists + 2 * count,
        .first_cause = CGT_NO_VERTEX,
    };
    memset(closure->open, 0xff, count / 64 * sizeof *sets);
    if (count % 64)
        closure->open[count / 64] = cgt_bit(count) - 1;
    for (size_t word = 0; set && word < words; word++)
        CGT_EACH_BIT (bit, set[word])
            mark(closure, (uint32_t)(word * 64 + bit));
    settle(work, closure, NULL);
    return !cgt_failed(work);
}

void cgt_closure_load(cgt_closure *closure, const uint64_t *sets)
{
    memcpy(closure->open, sets, 2 * closure->words * sizeof *sets);
}

const uint64_t *cgt_closure_play(cgt_work *work, cgt_closure *closure, uint32_t vertex,
                                 const uint64_t *const *earlier)
{
    closure->marked_count = 0;
    mark(closure, vertex);
    return settle(work, closure, earlier);
}

size_t cgt_closure_list(const cgt_closure *closure, const uint64_t *set, uint32_t *members)
{
    size_t count = 0;
    for (size_t word = 0; word < closure->words; word++)
        CGT_EACH_BIT (bit, set[word])
            members[count++] = (uint32_t)(word * 64 + bit);
    return count;
}

/*
 * The hull stays connected exactly if the move is at most R - 1 edges from the marked set. Then a
 * shortest path to it is an ear, and every later ear hangs on what is connected already. A vertex
 * further off makes no ear at all.
 */
size_t cgt_closure_moves(cgt_work *work, cgt_closure *closure, bool connected, uint32_t *moves)
{
    if (!connected)
        return cgt_closure_list(closure, closure->open, moves);
    size_t count = cgt_closure_list(closure, closure->touched, moves);
    if (count == 0 && cgt_closure_is_start(closure, closure->open))
        return cgt_closure_list(closure, closure->open, moves);

    for (size_t i = 0; i < count; i++)
        cgt_bits_add(closure->seen, moves[i]);
    size_t done = 0;
    for (uint64_t distance = 2; distance < closure->path_vertices && done < count; distance++)
        for (size_t level_end = count; done < level_end; done++)
            count = extend_walk(closure, moves[done], moves, count);
    forget_walk(closure, moves, count);
    cgt_spend(work, count);
    return count;
}

uint64_t cgt_closure_count(const cgt_closure *closure, const uint64_t *set)
{
    uint64_t count = 0;
    for (size_t word = 0; word < closure->words; word++)
        count += (uint64_t)cgt_count(set[word]);
    return count;
}

typedef struct {
    const cgt_graph *graph;
    uint64_t path_vertices;
    uint64_t *set;
} hull_task;

static void grow_to_hull(cgt_work *work, void *data)
{
    hull_task *task = data;
    cgt_closure closure;
    if (!cgt_closure_init(work, &closure, task->graph, task->path_vertices, task->set))
        return;
    for (size_t i = 0; i < closure.marked_count; i++)
        cgt_bits_add(task->set, closure.marked[i]);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the task writes to it
cgt_status cgt_grow_to_hull(const cgt_graph *graph, uint64_t path_vertices, uint64_t *set)
{
    hull_task task = {graph, path_vertices, set};
    return cgt_run(graph->context, grow_to_hull, &task);
}
