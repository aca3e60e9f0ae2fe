#!/usr/bin/env python3
"""Times cgt, alone or beside another solver, and prints Markdown tables.

Each solver reads graph6 on standard input. The runs of the two alternate, and a table gives the
median of the whole process's CPU time (wall time in the group "threads") and its peak memory.

The other solver's command may hold {ruleset}; {game}, which is the ruleset with "-outcome" added
where only the winner is asked for; {graph}, such as grid:5x7; and {file}, the graph6 file.
Where it prints a line of tab-separated fields for each graph, either "graph6, value, Left stop,
Right stop" or "graph6, outcome", its stops or outcomes must agree with cgt's.
"""

import argparse
import itertools
import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from cases import CASES, LARGE, THREADS, Case
from graphs import graph6
from measure import Run, measure


@dataclass
class Side:
    """One solver's runs on one case."""

    command: list[str]
    runs: list[Run] = field(default_factory=list)

    @property
    def failure(self) -> str:
        return self.runs[-1].failure if self.runs else ""

    def seconds(self, wall: bool) -> float:
        return statistics.median(run.wall if wall else run.cpu for run in self.runs)

    def cells(self, wall: bool) -> list[str]:
        if self.failure:
            return [self.failure, ""]
        return [f"{self.seconds(wall):.3f}", f"{max(run.megabytes for run in self.runs):.0f}"]


def commands(case: Case, graphs: Path, options: argparse.Namespace) -> list[list[str]]:
    """The command that is measured, and then the one that it is set against, if any."""
    ours = [options.cgt, "sweep", case.ruleset, *case.options, "--threads"]
    if case.group == THREADS:
        return [[*ours, "2"], [*ours, "1"]]
    if case.group == LARGE or not options.other:
        return [[*ours, "1"]]
    other = shlex.split(options.other)
    places = {"ruleset": case.ruleset, "game": case.game, "graph": case.graph, "file": str(graphs)}
    for name, text in places.items():
        other = [word.replace(f"{{{name}}}", text) for word in other]
    return [[*ours, "1"], other]


def run_case(case: Case, options: argparse.Namespace) -> list[Side]:
    with tempfile.TemporaryDirectory() as folder:
        graphs = Path(folder, "graphs.g6")
        graphs.write_bytes(graph6(case.graph))
        sides = [Side(command) for command in commands(case, graphs, options)]
        for _, side in itertools.product(range(options.repeats), sides):
            if not side.failure:
                side.runs.append(measure(side.command, graphs, options.timeout))
    return sides


def agrees(record: dict[str, str], fields: list[str]) -> bool:
    if len(fields) == 2:
        return fields[1] == record["outcome"]
    stops = [record["left_stop"], record["right_stop"]]
    return list(map(Fraction, fields[2:])) == list(map(Fraction, stops))


def compare_answers(case: Case, ours: str, theirs: str) -> str:
    if case.group == THREADS:
        return "agree" if ours == theirs else "DIFFER"
    header, *rows = (line.split("\t") for line in ours.splitlines())
    records = [dict(zip(header, row)) for row in rows]
    answers = [line.split("\t") for line in theirs.splitlines()]
    if not answers or len(answers[0]) not in (2, 4) or answers[0][0] != records[0]["graph"]:
        return "not compared"
    same = len(answers) == len(records) and all(map(agrees, records, answers))
    return "agree" if same else "DIFFER"


def print_row(cells: list[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_head(group: str, paired: bool) -> None:
    if group == THREADS:
        columns = ["2 threads, wall s", "MiB", "1 thread, wall s", "MiB"]
    else:
        columns = ["cgt, CPU s", "MiB"] + ["Other, CPU s", "MiB"] * paired
    columns += ["Times faster", "Answers"] * paired
    print(f"\n### {group}\n")
    print_row(["Game", "Graph", *columns])
    print_row(["---", "---"] + ["---:"] * len(columns))


def run_group(group: str, cases: list[Case], options: argparse.Namespace) -> bool:
    """Prints the group's table. False if cgt failed or an answer differs."""
    wall, sound, ratios = group == THREADS, True, []
    for case in cases:
        ours, *others = run_case(case, options)
        if case is cases[0]:
            print_head(group, bool(others))
        cells = [case.game, case.graph, *ours.cells(wall)]
        for other in others:
            cells += other.cells(wall)
            if ours.failure or other.failure:
                cells += ["", ""]
                continue
            ratios.append(other.seconds(wall) / ours.seconds(wall))
            answers = compare_answers(case, ours.runs[0].output, other.runs[0].output)
            cells += [f"{ratios[-1]:.2f}", answers]
        print_row(cells)
        failed = ours.failure or (group == THREADS and others[0].failure)
        sound = sound and not failed and "DIFFER" not in cells
    if len(ratios) > 1:
        mean = statistics.geometric_mean(ratios)
        print(f"\nGeometric mean of {len(ratios)} ratios: {mean:.2f}; least: {min(ratios):.2f}.")
    return sound


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("patterns", nargs="*", metavar="PATTERN",
        help="run the cases whose name (see --list) matches one of these regular expressions")
    add("--list", action="store_true", help="print the names of the cases")
    add("--cgt", help="the command to measure (default: the one that tools/run builds)")
    add("--other", metavar="COMMAND", default=os.environ.get("CGT_BENCH_OTHER"),
        help="the other solver (default: $CGT_BENCH_OTHER)")
    add("--repeats", type=int, default=3, metavar="N", help="runs of each solver (default: 3)")
    add("--timeout", type=float, default=300, metavar="SECONDS", help="for a run (default: 300)")
    options = parser.parse_args()
    if options.repeats < 1:
        parser.error("--repeats must be at least 1")
    return options


def build_cgt() -> str:
    root = Path(__file__).resolve().parents[2]
    subprocess.run([root / "tools/run", "--version"], stdout=subprocess.DEVNULL, check=True)
    return str(root / "build-run/meson/tools/cgt/cgt")


def main() -> int:
    options = parse_options()
    cases = [case for case in CASES if re.search("|".join(options.patterns), case.name)]
    if not cases:
        sys.exit("No case matches; --list prints their names.")
    if options.list:
        print(*(case.name for case in cases), sep="\n")
        return 0
    for program, package in ("time", "time"), ("nauty-geng", "nauty"):
        if not shutil.which(program):
            sys.exit(f"The benchmark needs {program}, from Debian's package {package}.")
    options.cgt = options.cgt or build_cgt()
    groups = itertools.groupby(cases, lambda case: case.group)
    results = [run_group(group, list(members), options) for group, members in groups]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
