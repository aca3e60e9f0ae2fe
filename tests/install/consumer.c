/* A user's program, in the common subset of C and C++. Solving draws in every dependency. */
#include <cgt/cgt.h>
#include <stdio.h>

int main(void)
{
    cgt_context *context = NULL;
    cgt_ruleset *ruleset = NULL;
    cgt_graph *graph = NULL;
    cgt_position *position = NULL;
    cgt_solution *solution = NULL;
    cgt_outcome outcome = CGT_OUTCOME_N;
    bool failed = cgt_context_new(&context) || cgt_ruleset_new(context, "col", &ruleset) ||
                  cgt_graph_new_family(context, "cycle:3", &graph) ||
                  cgt_position_new(ruleset, graph, &position) ||
                  cgt_solve(position, NULL, &solution) || cgt_solution_outcome(solution, &outcome);
    puts(failed ? cgt_context_message(context) : cgt_outcome_name(outcome));
    cgt_solution_unref(solution);
    cgt_position_unref(position);
    cgt_graph_unref(graph);
    cgt_ruleset_unref(ruleset);
    cgt_context_unref(context);
    return failed;
}
