#include "brute.h"

#include <string.h>

typedef struct {
    uint32_t vertices;
    uint32_t ends;
} path;

static void extend_paths(brute_game *game, unsigned first, unsigned last, uint32_t vertices,
                         unsigned room)
{
    path found = {vertices, 1U << first | 1U << last};
    if (first < last)
        g_array_append_val(game->paths, found);
    for (unsigned next = 0; room > 0 && next < game->order; next++)
        if ((game->neighbours[last] & ~vertices) >> next & 1)
            extend_paths(game, first, next, vertices | 1U << next, room - 1);
}

brute_game brute_game_new(cgt_graph *graph, unsigned path_vertices, bool connected)
{
    brute_game game = {.order = (unsigned)cgt_graph_vertex_count(graph), .connected = connected};
    ck_assert_uint_le(game.order, BRUTE_MAX_ORDER);
    for (unsigned vertex = 0; vertex < game.order; vertex++) {
        uint64_t degree, next;
        assert_ok(cgt_graph_degree(graph, vertex, &degree));
        for (uint64_t i = 0; i < degree; i++) {
            assert_ok(cgt_graph_neighbour(graph, vertex, i, &next));
            game.neighbours[vertex] |= 1U << next;
        }
    }
    game.paths = g_array_new(FALSE, FALSE, sizeof(path));
    for (unsigned vertex = 0; vertex < game.order; vertex++)
        extend_paths(&game, vertex, vertex, 1U << vertex, path_vertices - 1);
    size_t sets = (size_t)1 << game.order;
    game.grundy = memset(g_malloc(sets), -1, sets);
    return game;
}

void brute_game_clear(brute_game *game)
{
    g_array_unref(game->paths);
    g_free(game->grundy);
}

uint32_t brute_hull(const brute_game *game, uint32_t set)
{
    for (uint32_t before = 0; before != set;) {
        before = set;
        for (unsigned i = 0; i < game->paths->len; i++) {
            path each = g_array_index(game->paths, path, i);
            if ((set & each.ends) == each.ends)
                set |= each.vertices;
        }
    }
    return set;
}

bool brute_is_connected(const brute_game *game, uint32_t set)
{
    uint32_t reached = set & -set;
    for (uint32_t before = 0; before != reached;) {
        before = reached;
        for (unsigned vertex = 0; vertex < game->order; vertex++)
            if (reached >> vertex & 1)
                reached |= game->neighbours[vertex] & set;
    }
    return reached == set;
}

uint32_t brute_play(const brute_game *game, uint32_t marked, unsigned vertex)
{
    if (marked >> vertex & 1)
        return 0;
    uint32_t next = brute_hull(game, marked | 1U << vertex);
    return !game->connected || brute_is_connected(game, next) ? next : 0;
}

unsigned brute_grundy(brute_game *game, uint32_t marked)
{
    if (game->grundy[marked] < 0) {
        uint32_t reached = 0;
        for (unsigned vertex = 0; vertex < game->order; vertex++) {
            uint32_t next = brute_play(game, marked, vertex);
            if (next)
                reached |= 1U << brute_grundy(game, next);
        }
        game->grundy[marked] = (int8_t)__builtin_ctz(~reached);
    }
    return (unsigned)game->grundy[marked];
}
