/* The move generators, against each placement game's rules as its players would state them. */
#include "game/position.h"
#include "support/positions.h"

#define MAX_ORDER 80
#define FAR 1000

/* A game in progress, kept without the library's help. */
typedef struct {
    int order;
    int columns;
    int distance[MAX_ORDER][MAX_ORDER];
    int colour[MAX_ORDER];   /* a player, or -1 */
    int reserved[MAX_ORDER]; /* likewise */
    bool removed[MAX_ORDER];
} table;

typedef struct {
    const char *name;
    unsigned same;  /* bit d: two vertices at distance d may not have the same colour */
    unsigned other; /* nor different colours */
    enum {
        COLOUR,
        TAKE,
        MATCH,
        DOMINO
    } kind;
} statement;

static const statement statements[] = {
    {"col", 1 << 1, 0, COLOUR},
    {"snort", 0, 1 << 1, COLOUR},
    {"distance:same=1+2,other=1", 1 << 1 | 1 << 2, 1 << 1, COLOUR},
    {"distance:other=4+2+2", 0, 1 << 2 | 1 << 4, COLOUR},
    {"distance:other=3+1,same=1+3", 1 << 1 | 1 << 3, 1 << 1 | 1 << 3, COLOUR},
    {"distance:same=2,other=3+9999", 1 << 2, 1 << 3, COLOUR},
    {"node-kayles", 0, 0, TAKE},
    {"partizan-node-kayles", 0, 0, TAKE},
    {"arc-kayles", 0, 0, MATCH},
    {"domineering", 0, 0, DOMINO},
};

static void measure(table *t, cgt_graph *graph)
{
    t->order = (int)cgt_graph_vertex_count(graph);
    t->columns = (int)cgt_graph_columns(graph);
    for (int u = 0; u < t->order; u++) {
        for (int v = 0; v < t->order; v++)
            t->distance[u][v] = u == v ? 0 : FAR;
        uint64_t degree, v;
        assert_ok(cgt_graph_degree(graph, (uint64_t)u, &degree));
        for (uint64_t k = 0; k < degree; k++) {
            assert_ok(cgt_graph_neighbour(graph, (uint64_t)u, k, &v));
            t->distance[u][v] = 1;
        }
    }
    for (int via = 0; via < t->order; via++) {
        for (int u = 0; u < t->order; u++) {
            for (int v = 0; v < t->order; v++)
                t->distance[u][v] =
                    MIN(t->distance[u][v], t->distance[u][via] + t->distance[via][v]);
        }
    }
}

static bool holds(cgt_position *position, const char *set, int vertex)
{
    bool contains = false;
    return ruleset_has_set(position->ruleset, set) &&
           cgt_position_contains(position, set, (uint64_t)vertex, &contains) == CGT_OK && contains;
}

static int owner(cgt_position *position, const char *left, const char *right, int vertex)
{
    if (holds(position, left, vertex))
        return holds(position, right, vertex) ? 2 : CGT_LEFT;
    return holds(position, right, vertex) ? CGT_RIGHT : -1;
}

static void read_sets(table *t, cgt_position *position)
{
    for (int v = 0; v < t->order; v++) {
        t->colour[v] = owner(position, "left", "right", v);
        t->reserved[v] = owner(position, "only-left", "only-right", v);
        t->removed[v] = holds(position, "removed", v);
    }
}

/* A move on one vertex has u == v. */
static bool is_legal(const statement *rules, const table *t, int player, int u, int v)
{
    if (t->removed[u] || t->removed[v] || t->colour[u] >= 0 || t->reserved[u] == !player)
        return false;
    if (rules->kind == MATCH)
        return t->distance[u][v] == 1;
    if (rules->kind == DOMINO)
        return player == CGT_LEFT ? v == u + t->columns : v == u + 1 && v % t->columns != 0;
    for (int w = 0; u == v && w < t->order; w++) {
        unsigned barred = t->colour[w] == player ? rules->same : rules->other;
        if (t->colour[w] >= 0 && t->distance[u][w] < 32 && (barred >> t->distance[u][w] & 1))
            return false;
    }
    return u == v;
}

static void make_move(const statement *rules, table *t, int player, int u, int v)
{
    for (int w = 0; w < t->order; w++) {
        if (w != u && w != v && (rules->kind != TAKE || t->distance[u][w] != 1))
            continue;
        t->reserved[w] = -1;
        if (rules->kind == COLOUR)
            t->colour[w] = player;
        else
            t->removed[w] = true;
    }
}

static void compare_move(cgt_position *position, cgt_moves *moves, uint64_t index, int u, int v)
{
    const uint64_t *vertices;
    uint64_t count;
    uint64_t found;
    uint64_t reversed[] = {(uint64_t)v, (uint64_t)u};
    if (cgt_moves_vertices(moves, index, &vertices, &count) != CGT_OK ||
        count != (u == v ? 1U : 2U) || vertices[0] != reversed[1] ||
        vertices[count - 1] != reversed[0] ||
        cgt_position_find_move(position, moves->player, reversed, count, &found) != CGT_OK ||
        found != index)
        ck_abort_msg("%s lacks the move %d, %d", describe_position(position), u, v);
}

static uint64_t compare_moves(const statement *rules, const table *t, cgt_position *position,
                              cgt_player player)
{
    cgt_moves *moves;
    assert_ok(cgt_moves_new(position, player, &moves));
    uint64_t count = 0;
    for (int u = 0; u < t->order; u++) {
        for (int v = u; v < t->order; v++) {
            if (is_legal(rules, t, (int)player, u, v))
                compare_move(position, moves, count++, u, v);
        }
    }
    ck_assert_uint_eq(cgt_moves_count(moves), count);
    cgt_moves_unref(moves);
    return count;
}

static void close_conflicts(cgt_conflicts conflicts, uint32_t site, uint64_t *open)
{
    cgt_bits_remove(open, site);
    if (!conflicts.starts)
        return;
    for (uint64_t at = conflicts.starts[site]; at < conflicts.starts[site + 1]; at++) {
        if (conflicts.sites[at] == site ||
            (at > conflicts.starts[site] && conflicts.sites[at - 1] >= conflicts.sites[at]))
            ck_abort_msg("the conflicts of site %u do not rise, or hold a loop", site);
        cgt_bits_remove(open, conflicts.sites[at]);
    }
}

/* What the solver would make of the move on the board is the board of the next position. */
static void compare_boards(cgt_position *position, cgt_player mover, uint64_t index,
                           cgt_position *next)
{
    cgt_board before, after;
    assert_ok(cgt_position_prepare(next));
    ck_assert(cgt_position_board(position, &before));
    ck_assert(cgt_position_board(next, &after));
    ck_assert(before.own.sites == after.own.sites && before.opponent.sites == after.opponent.sites);
    uint32_t site = 0;
    while (!cgt_bits_has(before.open[mover], site) || index-- > 0)
        site++;
    size_t bytes = cgt_bits_words(before.site_count) * sizeof(uint64_t);
    for (cgt_player player = CGT_LEFT; player <= CGT_RIGHT; player++) {
        g_autofree uint64_t *open = g_memdup2(before.open[player], bytes);
        close_conflicts(player == mover ? before.own : before.opponent, site, open);
        ck_assert(memcmp(open, after.open[player], bytes) == 0);
    }
}

static void play_both(const statement *rules, table *t, cgt_position **position, cgt_player player,
                      uint64_t index)
{
    cgt_moves *moves;
    const uint64_t *vertices;
    uint64_t count;
    assert_ok(cgt_moves_new(*position, player, &moves));
    assert_ok(cgt_moves_vertices(moves, index, &vertices, &count));
    make_move(rules, t, (int)player, (int)vertices[0], (int)vertices[count - 1]);
    play_move(position, player, index);
    compare_boards(moves->position, player, index, *position);
    cgt_moves_unref(moves);

    table *seen = g_memdup2(t, sizeof *t);
    read_sets(seen, *position);
    ck_assert_msg(memcmp(seen, t, sizeof *t) == 0, "a move changed the wrong sets");
    g_free(seen);
}

static void play_out(GRand *random, const statement *rules, cgt_ruleset *ruleset, cgt_graph *graph)
{
    g_autofree table *t = g_new0(table, 1);
    cgt_position *position = random_position(random, ruleset, graph, 0);
    measure(t, graph);
    read_sets(t, position);
    for (;;) {
        uint64_t counts[] = {compare_moves(rules, t, position, CGT_LEFT),
                             compare_moves(rules, t, position, CGT_RIGHT)};
        cgt_player player = g_rand_boolean(random) ? CGT_LEFT : CGT_RIGHT;
        player = counts[player] ? player : cgt_opponent(player);
        if (!counts[player])
            break;
        play_both(rules, t, &position, player,
                  (uint64_t)g_rand_int_range(random, 0, (int)counts[player]));
    }
    cgt_position_unref(position);
    cgt_graph_unref(graph);
}

START_TEST(moves_follow_the_rules)
{
    const statement *rules = &statements[_i];
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)_i);
    cgt_ruleset *ruleset = ruleset_named(rules->name);
    for (int game = 0; game < 40; game++)
        play_out(random, rules, ruleset, random_graph_for(random, ruleset, 12));
    play_out(random, rules, ruleset, graph_named("grid:8x8"));
    play_out(random, rules, ruleset,
             rules->kind == DOMINO ? graph_named("grid:7x11") : random_graph(random, 80, 0.03));
    cgt_ruleset_unref(ruleset);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, moves_follow_the_rules, 0, G_N_ELEMENTS(statements));
}
