"""NoGo on graphs, as a ruleset of one's own. Usage: nogo.py GRAPH..."""

import sys
from typing import Iterator

import libcgt as cgt


class NoGo(cgt.Game):
    """Colour a vertex, so long as every group of one colour still touches an uncoloured vertex."""

    sets = ("left", "right")
    components = isomorphism = True

    def moves(self, position: cgt.Position,
              player: cgt.Player) -> Iterator[tuple[list[int], dict[str, frozenset[int]]]]:
        own, other = position[player], position[player.opponent]
        empty = set(position.graph) - own - other
        for v in [v for v in position.graph if v in empty]:
            if all(breathe(position.graph, stones, empty - {v}) for stones in (own | {v}, other)):
                yield [v], {player: own | {v}}


def breathe(graph: cgt.Graph, stones: frozenset[int], air: set[int]) -> bool:
    """Air spreads through the stones of one colour, and must reach them all."""
    while reached := {v for v in stones if not air.isdisjoint(graph.neighbours(v))}:
        stones, air = stones - reached, reached
    return not stones


if __name__ == "__main__":
    nogo = NoGo()
    if counterexample := nogo.check_claims(trials=20):
        sys.exit(counterexample.explanation)
    for graph in sys.argv[1:]:
        print(graph, cgt.solve(nogo, graph).value, sep="\t")
