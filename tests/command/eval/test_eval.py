import json
import os
import pathlib
import pty
import select
import signal
import subprocess
import termios
import unittest

from harness import CGT, PATIENCE, CommandTest, read_line, wait_until

ENDLESS = "times(1000000000,{3||2|1}^)"
HAS_LIBEDIT = os.environ.get("CGT_HAS_LIBEDIT") == "true"


class Eval(CommandTest):
    def lines(self, *arguments, **options):
        return self.cgt("eval", *arguments, **options).stdout.splitlines()

    def test_a_minus_starts_an_expression(self):
        self.assertEqual(self.lines("-3/4", "-v", "--1", "-(1*)"), ["-3/4", "^", "1", "-1*"])
        self.refuses(["eval", "--colour", "1"], 2, "--colour")

    def test_json(self):
        game, *others = self.records("eval", "{3||2|1}", "*<0", "compare(*,0)", "left_options(*2)")
        self.assertEqual(game, {"status": "ok", "outcome": "L", "value": "{3||2|1}",
                                "temperature": "3/4", "mean": "9/4", "left_stop": "3",
                                "right_stop": "2"})
        self.assertEqual([other["result"] for other in others], [False, "confused", ["0", "*"]])
        self.assertIn("confused", others[0]["note"])
        self.assertEqual(self.record("eval", "^", "--notation", "latex")["value"], r"{\uparrow}")

    def test_the_nim_move_stays_off_standard_output(self):
        done = self.cgt("eval", "*3+*5")
        self.assertEqual((done.stdout, done.stderr), ("*6\n", "winning move: from *5 to *3\n"))

    def test_lines_share_names_and_go_on_after_an_error(self):
        text = "\ufeffg = +-1\r\n\n# comment\n7 x\n1\0+1\ng + 1"
        records = self.records("eval", stdin=text, status=1)
        self.assertEqual([record.get("value") for record in records], ["+-1", None, None, "{2|0}"])
        self.assertIn("line 4: column 3", records[1]["message"])
        self.assertIn("NUL", records[2]["message"])

    def test_every_notation_reads_back(self):
        position = 'solve("snort","path:9") + 1/2Tiny(1)'
        [plain] = self.lines(position)
        for notation in ("unicode", "latex", "cgsuite", "shared"):
            [text] = self.lines(position, "--notation", notation, "--max-length", 0)
            self.assertNotEqual(text, plain)
            self.assertEqual(self.lines(stdin=text), [plain])
        self.refuses(["eval", "--notation", "morse", "1"], 2, "morse", "latex")

    def test_a_long_value(self):
        position = 'solve("snort","path:18")'
        self.assertIn("--notation shared", self.lines(position)[0])
        record = self.record("eval", position)
        self.assertEqual((record["value"], record["mean"]), (None, "0"))
        [shared] = self.lines(position, "--notation", "shared")
        self.assertEqual(self.lines(stdin=f"{shared} == {position}"), ["true"])

    def test_limits(self):
        records = self.records("eval", ENDLESS, "1+1", "--timeout", 0.05, status=3)
        self.assertEqual([record["status"] for record in records], ["limit", "ok"])
        self.refuses(["eval"], 3, "nests", stdin="{" * 1000000)
        self.refuses(["eval", "--memory", "8M"], 3, "line 1", "--memory", stdin=" " * 600000)
        self.refuses(["eval", "cool(1,*)"], 1, "undefined")

    def test_ctrl_c_ends_a_script(self):
        process = self.start("eval", "--json")
        process.stdin.write(f"1\n{ENDLESS}\n2\n".encode())
        self.assertEqual(json.loads(read_line(process.stdout))["value"], "1")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 130)
        self.assertNotIn(b'"ok"', process.stdout.read())


@unittest.skipUnless(HAS_LIBEDIT, "built without libedit")
class Terminal(CommandTest):
    def setUp(self):
        super().setUp()
        self.keys, terminal = pty.openpty()
        self.addCleanup(os.close, self.keys)
        self.bystander = self.enterContext(subprocess.Popen(
            ["cat"], stdin=subprocess.PIPE, preexec_fn=os.setpgrp))
        self.process = self.enterContext(subprocess.Popen(
            [CGT, "eval"], stdin=terminal, stdout=subprocess.PIPE, stderr=terminal, bufsize=0,
            preexec_fn=lambda: os.setpgid(0, self.bystander.pid),
            env=dict(os.environ, TERM="xterm", LC_ALL="C.UTF-8", HOME=str(self.folder))))
        self.addCleanup(self.process.kill)
        os.close(terminal)

    def await_prompt(self):
        screen = b""
        while not screen.endswith(b"cgt> "):
            self.assertTrue(select.select([self.keys], [], [], PATIENCE)[0], screen)
            screen += os.read(self.keys, 1)
        wait_until(lambda: not termios.tcgetattr(self.keys)[3] & termios.ICANON)

    def press(self, keys):
        self.await_prompt()
        os.write(self.keys, keys.encode())

    def answer(self, keys):
        self.press(keys)
        return read_line(self.process.stdout).decode().strip()

    def test_editing_and_history(self):
        self.assertEqual(self.answer("↑+1\n"), "1^")
        self.assertEqual(self.answer("\x1b[A\x1b[D2\n"), "21^")
        self.press("1/3\n")
        self.press("\x04")
        self.assertEqual(self.process.wait(PATIENCE), 0)

    def test_ctrl_c_keeps_the_names(self):
        self.assertEqual(self.answer("g = 5\n"), "5")
        self.press(ENDLESS + "\n")
        wait_until(lambda: termios.tcgetattr(self.keys)[3] & termios.ICANON)
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.answer("g + 1\n"), "6")

    def signal_at_prompt(self, number):
        self.press("1 +")
        stat = pathlib.Path(f"/proc/{self.process.pid}/stat")
        while not os.read(self.keys, 99).endswith(b"+"):
            pass
        wait_until(lambda: stat.read_text().split()[2] == "S")
        self.process.send_signal(number)

    def test_ctrl_c_drops_the_line(self):
        self.signal_at_prompt(signal.SIGINT)
        self.assertEqual(self.answer("2\n"), "2")

    def test_termination_restores_the_terminal_and_spares_the_group(self):
        self.signal_at_prompt(signal.SIGTERM)
        self.assertEqual(self.process.wait(PATIENCE), 130)
        self.assertTrue(termios.tcgetattr(self.keys)[3] & termios.ICANON)
        self.bystander.stdin.close()
        self.assertEqual(self.bystander.wait(PATIENCE), 0)


if __name__ == "__main__":
    unittest.main()
