import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "docs/examples"))


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def order_6():
    """The 112 connected graphs of order 6, as graph6."""
    return subprocess.check_output(["nauty-geng", "-cq", "6"])


@pytest.fixture(scope="session")
def command():
    def run(*arguments, stdin=b""):
        return subprocess.run([os.environ["CGT_COMMAND"], *arguments], input=stdin,
                              stdout=subprocess.PIPE).stdout.decode()
    return run


@pytest.fixture(scope="session")
def command_records(command):
    return lambda *arguments, **keywords: [
        json.loads(line) for line in command(*arguments, "--json", **keywords).splitlines()]


@pytest.fixture(scope="session")
def python():
    """Runs a new interpreter, which must end well and without complaint."""
    def run(*arguments, **keywords):
        done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True,
                              **keywords)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout
    return run
