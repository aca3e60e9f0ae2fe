#!/usr/bin/env python3
"""Times a sweep of the connected graphs of order 8 from Python against the command's.

Usage: python_sweep.py [REPEATS], with CGT_COMMAND, CGT_LIBRARY and PYTHONPATH as `meson devenv`
sets them. Both use one thread, their runs alternate, and the table gives median CPU times. Python
makes every row, with its Value and Fractions; the command writes TSV to a file.
"""

import os
import statistics
import sys
import tempfile
from pathlib import Path

from graphs import graph6
from measure import Run, measure

SWEEP = """
import sys, time, libcgt
start = time.process_time()
solved = sum(row["status"] == "ok" for row in libcgt.sweep(sys.argv[1], "-"))
print(time.process_time() - start if solved == 11117 else "wrong")
"""


def run(command: list[str], graphs: Path) -> Run:
    result = measure(command, graphs, timeout=300)
    if result.failure:
        sys.exit(f"{command[0]}: {result.failure}")
    return result


def compare(ruleset: str, graphs: Path, repeats: int) -> list[str]:
    commands = ([os.environ["CGT_COMMAND"], "sweep", ruleset, "--threads", "1"],
                [sys.executable, "-c", SWEEP, ruleset])
    pairs = [[run(command, graphs) for command in commands] for _ in range(repeats)]
    command = statistics.median(first.cpu for first, _ in pairs)
    sweep = statistics.median(float(second.output) for _, second in pairs)
    process = statistics.median(second.cpu for _, second in pairs)
    return [ruleset, f"{command:.3f}", f"{sweep:.3f}", f"{sweep / command:.2f}", f"{process:.3f}",
            f"{process / command:.2f}"]


def main() -> None:
    if "CGT_COMMAND" not in os.environ:
        sys.exit(__doc__)
    repeats = int(sys.argv[1]) if len(sys.argv) > 1 else 9
    print("| Game | Command, s | Sweep in Python, s | Ratio | With start and import, s | Ratio |")
    print("| --- |" + " ---: |" * 5)
    with tempfile.TemporaryDirectory() as folder:
        # An installed package has its bytecode compiled.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        graphs = Path(folder, "graphs.g6")
        graphs.write_bytes(graph6("connected:8"))
        for ruleset in "snort", "col":
            print("|", " | ".join(compare(ruleset, graphs, repeats)), "|")


if __name__ == "__main__":
    main()
