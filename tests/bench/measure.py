"""Runs one command and measures the whole process."""

import contextlib
import os
import resource
import signal
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    cpu: float
    wall: float
    megabytes: float = 0
    output: str = ""
    # Why there is no answer, if there is none.
    failure: str = ""


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def kill_group(leader: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


def measure(command: list[str], graphs: Path, timeout: float) -> Run:
    """Runs the command with the graphs as its standard input, and leaves its files beside them."""
    output, memory = graphs.with_name("output"), graphs.with_name("memory")
    # Linux counts a parent's memory in its child's peak, so the small GNU time is the parent.
    timed = ["time", "--format=%M", f"--output={memory}", *command]
    errors = graphs.with_name("errors")
    with graphs.open("rb") as stdin, output.open("wb") as stdout, errors.open("wb") as stderr:
        cpu, wall = children_cpu(), time.perf_counter()
        process = subprocess.Popen(
            timed, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True)
        alarm = threading.Timer(timeout, kill_group, [process.pid])
        alarm.start()
        try:
            status = process.wait()
        finally:
            alarm.cancel()
            if process.returncode is None:
                kill_group(process.pid)
        cpu, wall = children_cpu() - cpu, time.perf_counter() - wall
    if status != 0:
        sys.stderr.write(errors.read_text(errors="replace"))
        failure = f"over {timeout:g} s" if wall >= timeout else f"exit status {status}"
        return Run(cpu, wall, failure=failure)
    return Run(cpu, wall, int(memory.read_text()) / 1024, output.read_text(errors="replace"))
