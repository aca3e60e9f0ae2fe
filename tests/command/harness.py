"""Runs the cgt that the variable CGT names, as a user would."""
import functools
import json
import os
import pathlib
import pty
import select
import subprocess
import tempfile
import time
import unittest

CGT = os.path.abspath(os.environ["CGT"])
DATA = pathlib.Path(__file__).resolve().parent.parent / "data"
SANITIZED = os.environ.get("CGT_SANITIZED") == "true"
PATIENCE = 30  # only so that a hang fails


@functools.cache
def connected_graphs(order):
    return subprocess.run(["nauty-geng", "-cq", str(order)], check=True, capture_output=True,
                          text=True).stdout


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


def read_line(stream):
    assert select.select([stream], [], [], PATIENCE)[0], "no line came"
    return stream.readline()


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def cgt(self, *arguments, stdin="", status=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run([CGT, *map(str, arguments)], input=stdin, stderr=subprocess.PIPE,
                              encoding="utf-8", cwd=self.folder, timeout=PATIENCE, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def records(self, *arguments, **options):
        lines = self.cgt(*arguments, "--json", **options).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def record(self, *arguments, **options):
        [record] = self.records(*arguments, **options)
        return record

    def refuses(self, arguments, status, *words, **options):
        message = self.cgt(*arguments, status=status, **options).stderr
        for word in words:
            self.assertIn(word, message)

    def start(self, *arguments):
        process = subprocess.Popen([CGT, *map(str, arguments)], stdin=subprocess.PIPE,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0,
                                   cwd=self.folder)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def on_terminal(self, *arguments, stdin=""):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.cgt(*arguments, stdin=stdin, stdout=theirs)
        os.write(theirs, b"\0")
        os.close(theirs)
        text = b""
        while not text.endswith(b"\0"):
            text += os.read(ours, 4096)
        return text[:-1].decode().splitlines()
