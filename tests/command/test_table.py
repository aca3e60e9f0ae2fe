import unittest

from harness import CommandTest

GRIDS = ("table", "connected-p3", "grid:{m}x{n}")
PATHS = ("table", "node-kayles", "path:{n}")


class Table(CommandTest):
    def test_records_go_row_by_row(self):
        records = self.records(*GRIDS, "m=2..3", "n=4..8:4")
        self.assertEqual([(r["index"], r["m"], r["n"], r["graph"]) for r in records], [
            (0, 2, 4, "grid:2x4"), (1, 2, 8, "grid:2x8"), (2, 3, 4, "grid:3x4"),
            (3, 3, 8, "grid:3x8")])
        self.assertEqual(len(self.cgt(*GRIDS, "m=2..3", "n=4..8:4").stdout.splitlines()), 5)

    def test_huge_members_come_from_formulas(self):
        records = self.records(*GRIDS, "m=1000000", "n=999990..999999")
        self.assertEqual({record["method"] for record in records}, {"formula"})

    def test_parameters_reach_rulesets_and_positions(self):
        records = self.records("table", "connected-pr:{r}", "cycle:{2r-1}", "r=3..5")
        self.assertEqual([(r["ruleset"], r["graph"], r["grundy"]) for r in records],
                         [(f"connected-pr:{r}", f"cycle:{2 * r - 1}", 1) for r in (3, 4, 5)])
        records = self.records("table", "snort", "path:3", "k=1..3", "--left", "{k-1}")
        self.assertEqual([record["value"] for record in records], ["{1|0}", "2", "{1|0}"])

    def test_matrix_on_a_terminal(self):
        lines = self.on_terminal("table", "node-kayles", "grid:{m}x{n}", "m=1..2", "n=1..3")
        self.assertEqual(lines, ["m\\n  1  2  3", "  1  1  1  2", "  2  1  0  1"])

    def test_output_formats(self):
        for name, text in {
            "bfile": "2 1\n3 2\n",
            "csv": "n,grundy\n2,1\n3,2\n",
            "tsv": "n\tgrundy\n2\t1\n3\t2\n",
            "markdown": "| n | grundy |\n| ---: | ---: |\n| 2 | 1 |\n| 3 | 2 |\n",
            "latex": "\\begin{tabular}{r|c}\n$n$ & grundy \\\\\n\\hline\n"
                     "2 & $1$ \\\\\n3 & $2$ \\\\\n\\end{tabular}\n",
        }.items():
            done = self.cgt(*PATHS, "n=2..3", "--show", "grundy", "--output-format", name)
            self.assertEqual(done.stdout, text)
        self.refuses([*PATHS, "n=1..3", "--show=value", "--output-format=bfile"], 1, "integers")
        self.refuses([*PATHS, "n=1..3", "--output-format", "xls"], 2, "xls", "markdown")

    def test_period_of_node_kayles(self):
        self.assertRegex(self.cgt(*PATHS, "n=1..130", "--period").stdout,
                         "period 34, saltus 0, .*last exception at n = 51.*observed up to n = 130")
        self.assertIn("too few", self.cgt(*PATHS, "n=1..100", "--period").stdout)
        self.assertIsNone(self.record(*PATHS, "n=1..3", "--period")["period"])

    def test_period_of_grids(self):
        periods = self.records(*GRIDS, "m=1..20", "n=1..20", "--period")
        self.assertEqual([(p["parameter"], p["period"], p["observed_up_to"]) for p in periods],
                         [("m", 6, 20), ("n", 6, 20)])

    def test_missing_members_are_no_exceptions(self):
        found = self.record("table", "connected-p3", "cycle:{n}", "n=1..14", "--period", status=1)
        self.assertEqual((found["period"], found["preperiod"], found["periodic_from"]), (3, 0, 3))

    def test_saltus(self):
        found = self.record("table", "snort", "star:{n}", "n=2..14:2", "--show", "temperature",
                            "--period")
        self.assertEqual((found["period"], found["saltus"], found["preperiod"]), (2, "2", 0))

    def test_member_that_does_not_exist_leaves_a_gap(self):
        done = self.cgt("table", "col", "cycle:{n}", "n=2..3", "--show", "outcome", status=1)
        self.assertEqual(done.stdout, "n\toutcome\n2\t\n3\tP\n")
        self.assertIn("cycle:2", done.stderr)

    def test_slips_are_named(self):
        self.refuses([*PATHS, "m=1..3"], 1, "parameter n")
        self.refuses([*PATHS, "n=1..3", "m=1..3"], 1, "m is not used")
        self.refuses([*PATHS, "n=3..1"], 1, "empty")
        self.refuses([*PATHS, "n=1-3"], 2, "n=1..9")
        self.refuses([*PATHS, "n=1..3", "--show", "colour"], 1, "colour", "grundy")
        self.refuses(["table", "col", "path:{n", "n=1..3"], 1, "column 8")
        self.refuses(["table", "col", "pth:{n}", "n=1..3"], 1, "pth", "path:N")
        self.refuses(["table", "cl", "path:{n}", "n=1..3"], 1, "cl", "col")


if __name__ == "__main__":
    unittest.main()
