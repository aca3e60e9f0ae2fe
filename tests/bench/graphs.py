"""The benchmark's graphs as graph6. They are made here so that no solver's own code is trusted."""

import random
import subprocess
from collections.abc import Callable

# The lower end of each edge comes first.
Edges = list[tuple[int, int]]
Graph = tuple[int, Edges]


def grid(rows: int, columns: int) -> Graph:
    order = rows * columns
    across = [(v, v + 1) for v in range(order) if (v + 1) % columns]
    return order, across + [(v, v + columns) for v in range(order - columns)]


def torus(rows: int, columns: int) -> Graph:
    order, edges = grid(rows, columns)
    edges += [(v, v + columns - 1) for v in range(0, order, columns)]
    return order, edges + [(v, v + order - columns) for v in range(columns)]


def bipartite(first: int, second: int) -> Graph:
    return first + second, [(u, first + v) for u in range(first) for v in range(second)]


def caterpillar(*leaves: int) -> Graph:
    spine, edges = grid(1, len(leaves))
    stems = [stem for stem, count in enumerate(leaves) for _ in range(count)]
    return spine + len(stems), edges + [(stem, spine + leaf) for leaf, stem in enumerate(stems)]


def random_connected(order: int, size: int, seed: int) -> Graph:
    """A tree in which each vertex hangs on a random earlier one, and then random further edges."""
    # Only random() is promised to give the same numbers in every version of Python.
    uniform = random.Random(seed).random
    edges = {(int(uniform() * v), v) for v in range(1, order)}
    while len(edges) < size:
        u, v = int(uniform() * order), int(uniform() * order)
        if u < v:
            edges.add((u, v))
    return order, sorted(edges)


FAMILIES: dict[str, Callable[..., Graph]] = {
    "bipartite": bipartite,
    "caterpillar": caterpillar,
    "grid": grid,
    "path": lambda order: grid(1, order),
    "random": random_connected,
    "star": lambda leaves: bipartite(1, leaves),
    "torus": torus,
    "tree": lambda order: random_connected(order, order - 1, seed=1),
}


def encode(order: int, edges: Edges) -> bytes:
    head = [order] if order < 63 else [63, order >> 12, order >> 6 & 63, order & 63]
    body = bytearray((order * (order - 1) // 2 + 5) // 6)
    for low, high in edges:
        place, bit = divmod(high * (high - 1) // 2 + low, 6)
        body[place] |= 32 >> bit
    printable = bytes((byte + 63) % 256 for byte in range(256))
    return (bytes(head) + body).translate(printable) + b"\n"


def graph6(name: str) -> bytes:
    """The lines for a name such as grid:4x5, random:ORDER,EDGES,SEED or connected:ORDER (all)."""
    family, parameters = name.split(":")
    if family == "connected":
        return subprocess.check_output(["nauty-geng", "-cq", parameters])
    return encode(*FAMILIES[family](*map(int, parameters.replace("x", ",").split(","))))
