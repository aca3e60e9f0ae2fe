/*
 * NoGo on graphs, as a ruleset of one's own: colour a vertex, so long as every connected group of
 * one colour still touches an uncoloured vertex.
 *
 * Usage: nogo GRAPH...
 */
#include <cgt/cgt.h>
#include <stdio.h>

#define MAX_ORDER 64
#define TRY(call)                                                                                  \
    do {                                                                                           \
        cgt_status tried = (call);                                                                 \
        if (tried != CGT_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

static const char *const colours[] = {[CGT_LEFT] = "left", [CGT_RIGHT] = "right"};

/* A position as bit masks. */
typedef struct {
    uint64_t order;
    uint64_t neighbours[MAX_ORDER];
    uint64_t stones[2];
} board;

static uint64_t bit(uint64_t vertex)
{
    return (uint64_t)1 << vertex;
}

static cgt_status read_graph(cgt_graph *graph, board *b)
{
    b->order = cgt_graph_vertex_count(graph);
    if (b->order > MAX_ORDER)
        return CGT_ERROR_LIMIT;
    for (uint64_t vertex = 0, degree, other; vertex < b->order; vertex++) {
        TRY(cgt_graph_degree(graph, vertex, &degree));
        for (uint64_t i = 0; i < degree; i++) {
            TRY(cgt_graph_neighbour(graph, vertex, i, &other));
            b->neighbours[vertex] |= bit(other);
        }
    }
    return CGT_OK;
}

static cgt_status read_board(cgt_position *position, board *b)
{
    cgt_graph *graph;
    TRY(cgt_position_graph(position, &graph));
    cgt_status status = read_graph(graph, b);
    cgt_graph_unref(graph);
    TRY(status);
    for (int player = CGT_LEFT; player <= CGT_RIGHT; player++) {
        uint64_t stones[MAX_ORDER];
        uint64_t count;
        TRY(cgt_position_vertices(position, colours[player], stones, MAX_ORDER, &count));
        for (uint64_t i = 0; i < count; i++)
            b->stones[player] |= bit(stones[i]);
    }
    return CGT_OK;
}

/* Air spreads from the empty vertices through the stones of one colour, and must reach them all. */
static bool all_breathe(const board *b)
{
    for (int player = CGT_LEFT; player <= CGT_RIGHT; player++) {
        uint64_t air = ~(b->stones[CGT_LEFT] | b->stones[CGT_RIGHT]);
        for (uint64_t before = 0; air != before;) {
            before = air;
            for (uint64_t vertex = 0; vertex < b->order; vertex++) {
                if (b->neighbours[vertex] & air)
                    air |= b->stones[player] & bit(vertex);
            }
        }
        if (b->stones[player] & ~air)
            return false;
    }
    return true;
}

static cgt_status list_moves(void *user_data, cgt_position *position, cgt_player player,
                             cgt_move_list *moves)
{
    (void)user_data;
    board b = {0};
    TRY(read_board(position, &b));
    for (uint64_t vertex = 0; vertex < b.order; vertex++) {
        if ((b.stones[CGT_LEFT] | b.stones[CGT_RIGHT]) & bit(vertex))
            continue;
        b.stones[player] ^= bit(vertex);
        if (all_breathe(&b)) {
            TRY(cgt_move_list_add(moves, &vertex, 1));
            TRY(cgt_move_list_put(moves, colours[player], vertex));
        }
        b.stones[player] ^= bit(vertex);
    }
    return CGT_OK;
}

static cgt_status check(void *user_data, cgt_position *position, const char **reason)
{
    (void)user_data;
    board b = {0};
    TRY(read_board(position, &b));
    if (b.stones[CGT_LEFT] & b.stones[CGT_RIGHT])
        *reason = "a vertex has both colours";
    else if (!all_breathe(&b))
        *reason = "a group touches no uncoloured vertex";
    return *reason ? CGT_ERROR_ILLEGAL_MOVE : CGT_OK;
}

static cgt_status define_nogo(cgt_ruleset_builder *builder, cgt_ruleset **nogo)
{
    TRY(cgt_ruleset_builder_add_vertex_set(builder, colours[CGT_LEFT]));
    TRY(cgt_ruleset_builder_add_vertex_set(builder, colours[CGT_RIGHT]));
    TRY(cgt_ruleset_builder_set_moves(builder, list_moves));
    TRY(cgt_ruleset_builder_set_check(builder, check));
    TRY(cgt_ruleset_builder_claim_components(builder, NULL));
    TRY(cgt_ruleset_builder_claim_isomorphism(builder));
    return cgt_ruleset_builder_finish(builder, nogo);
}

static cgt_status print_value(cgt_context *context, cgt_ruleset *nogo, const char *source)
{
    cgt_graph *graph = NULL;
    cgt_position *position = NULL;
    cgt_solution *solution = NULL;
    cgt_value *value = NULL;
    char *text = NULL;
    cgt_status status = cgt_graph_load(context, source, NULL, &graph);
    if (status == CGT_OK)
        status = cgt_position_new(nogo, graph, &position);
    if (status == CGT_OK)
        status = cgt_solve(position, NULL, &solution);
    if (status == CGT_OK)
        status = cgt_solution_value(solution, &value);
    if (status == CGT_OK)
        status = cgt_value_format(value, CGT_NOTATION_PLAIN, 1000, &text);
    if (status == CGT_OK)
        printf("%s\t%s\n", source, text ? text : "(too long to print)");
    cgt_string_free(text);
    cgt_value_unref(value);
    cgt_solution_unref(solution);
    cgt_position_unref(position);
    cgt_graph_unref(graph);
    return status;
}

int main(int argc, char **argv)
{
    cgt_context *context;
    if (cgt_context_new(&context) != CGT_OK)
        return 1;
    cgt_ruleset_builder *builder = NULL;
    cgt_ruleset *nogo = NULL;
    cgt_position *counterexample = NULL;
    char *explanation = NULL;

    cgt_status status = cgt_ruleset_builder_new(context, "nogo", &builder);
    if (status == CGT_OK)
        status = define_nogo(builder, &nogo);
    if (status == CGT_OK)
        status = cgt_ruleset_check_claims(nogo, 6, 60, 1, &counterexample, &explanation);
    for (int i = 1; i < argc && status == CGT_OK && !counterexample; i++)
        status = print_value(context, nogo, argv[i]);

    bool failed = status != CGT_OK || counterexample;
    if (failed)
        fprintf(stderr, "nogo: %s\n", explanation ? explanation : cgt_context_message(context));
    cgt_string_free(explanation);
    cgt_position_unref(counterexample);
    cgt_ruleset_unref(nogo);
    cgt_ruleset_builder_unref(builder);
    cgt_context_unref(context);
    return failed;
}
