import re
import os
import resource
import shutil
import signal
import unittest

from harness import DATA, CommandTest, connected_graphs, wait_until

GRAPHS = connected_graphs(6).replace("\n", "\nB\n", 1)
SWEEP = ("sweep", "snort", "--output", "out")


class Resume(CommandTest):
    def setUp(self):
        super().setUp()
        self.output = self.folder / "out"
        self.journal = self.folder / "out.resume"

    def inputs_done(self):
        found = self.journal.exists() and re.search(r"inputs-done (\d+)", self.journal.read_text())
        return int(found[1]) if found else 0

    def break_off(self, number, *flags):
        process = self.start(*SWEEP, "--overwrite", *flags)
        process.stdin.write("".join(GRAPHS.splitlines(True)[:50]).encode())
        wait_until(lambda: self.inputs_done() >= 48)
        process.send_signal(number)
        self.assertEqual(process.wait(), -number if number == signal.SIGKILL else 130)

    def assert_resumes(self, *flags):
        self.cgt(*SWEEP, "--resume", *flags, stdin=GRAPHS, status=1)
        unbroken = self.cgt("sweep", "snort", *flags, stdin=GRAPHS, status=1).stdout
        self.assertEqual(self.output.read_text(), unbroken)

    def test_after_each_signal(self):
        for number, flags in ((signal.SIGINT, ["--json", "--where", "edges > 7"]),
                              (signal.SIGTERM, ["--output-format", "latex", "--shard", "1/2"]),
                              (signal.SIGKILL, [])):
            with self.subTest(number):
                self.journal.unlink(missing_ok=True)
                self.break_off(number, *flags)
                with self.output.open("a") as output:
                    output.write("half a li")
                self.assert_resumes(*flags)
                self.assert_resumes(*flags)

    def test_after_a_full_disk(self):
        # In a coverage build the limit would cut the shared counts short too.
        env = {**os.environ, "GCOV_PREFIX": str(self.folder / "coverage")}
        for size in (0, 100, 3000):
            self.refuses([*SWEEP, "--resume"], 1, "cannot write", stdin=GRAPHS, env=env,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)))
            self.assertRegex(self.output.read_text(), r"(^|\n)\Z")
        self.assert_resumes()

    def test_refusals_change_nothing(self):
        self.break_off(signal.SIGINT)
        before = self.output.read_bytes(), self.journal.read_bytes()
        self.refuses(SWEEP, 1, "exists", stdin=GRAPHS)
        self.refuses([*SWEEP, "--resume"], 1, "another input", stdin=connected_graphs(7))
        self.refuses([*SWEEP, "--resume"], 1, "another input", stdin=GRAPHS[:20])
        self.refuses([*SWEEP, "--resume", "--json"], 1, "other options", stdin=GRAPHS)
        self.refuses(["sweep", "col", "--output", "out", "--resume"], 1, "ruleset", stdin=GRAPHS)
        self.refuses([*SWEEP, "--resume", "--count-by", "value"], 2, "--count-by")
        self.refuses([*SWEEP, "--resume", "--top", 1, "--by", "mean"], 2, "--top")
        self.refuses([*SWEEP, "out", "--overwrite"], 1, "input")
        self.assertEqual((self.output.read_bytes(), self.journal.read_bytes()), before)

    def test_changed_files_are_refused(self):
        (self.folder / "in.g6").write_text("Bg\n")
        self.cgt(*SWEEP, "in.g6")
        (self.folder / "in.g6").write_text("Bg\nBw\n")
        self.refuses([*SWEEP, "in.g6", "--resume"], 1, "another input")
        self.output.write_text(self.output.read_text().replace("+-2", "+-3"))
        self.refuses([*SWEEP, "--resume"], 1, "changed", stdin="Bg\n")
        self.journal.write_text("cgt resume 2\n")
        self.refuses([*SWEEP, "--resume"], 1, "later release")
        self.journal.write_text("my notes\n")
        self.refuses([*SWEEP, "--resume"], 1, "not cgt's")
        self.journal.unlink()
        self.refuses([*SWEEP, "--resume"], 1, "no .resume file")

    def test_two_runs_do_not_share_a_file(self):
        process = self.start(*SWEEP)
        process.stdin.write(b"Bg\n")
        wait_until(self.inputs_done)
        self.refuses([*SWEEP, "--resume"], 1, "another run")

    def test_table(self):
        table = ("table", "node-kayles", "path:{n}")
        self.cgt(*table, "n=1..9", "--output", "out")
        self.cgt(*table, "n=1..9", "--output", "out", "--resume")
        self.assertEqual(self.output.read_text(), self.cgt(*table, "n=1..9").stdout)
        self.refuses([*table, "n=2..10", "--output", "out", "--resume"], 1, "another input")

    def test_files_of_release_0_1_still_resume(self):
        """They hold the first three records of this sweep, so they fix the JSON form too."""
        stored = DATA / "resume-1"
        shutil.copy(stored / "out.jsonl", self.output)
        shutil.copy(stored / "out.jsonl.resume", self.journal)
        self.assertEqual(self.inputs_done(), 3)
        flags, graphs = ("--json", "--moves"), "@\nBg\nC~\nBw\n"
        self.cgt(*SWEEP, "--resume", *flags, stdin=graphs)
        self.assertEqual(self.output.read_text(),
                         self.cgt("sweep", "snort", *flags, stdin=graphs).stdout)


if __name__ == "__main__":
    unittest.main()
