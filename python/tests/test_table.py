import pandas as pd
import pytest

import libcgt as cgt


def test_node_kayles_on_paths_has_period_34():
    table = cgt.table("node-kayles", "path:{n}", n=range(1, 201))
    assert table.period() == cgt.Period(preperiod=51, period=34, saltus=0, start=52, end=200)
    assert cgt.find_period(table[n] for n in range(1, 201)) == (51, 34, 0, 51, 199)
    assert table.format("b-file").splitlines()[-1] == f"200 {table[200]}"


def test_rows_cells_and_text_agree(command):
    table = cgt.table("connected-pr:{r}", "path:{n}", r=range(3, 6), n=range(2, 12, 3), moves=True)
    frame = pd.DataFrame(table).pivot(index="r", columns="n", values="grundy")
    assert frame.shape == (3, 4) and len(next(iter(table))["moves"]) == 4
    for (r, n), grundy in frame.stack().items():
        assert table[r, n] == grundy == cgt.solve(f"connected-pr:{r}", f"path:{n}").grundy
    assert "r" in str(table).splitlines()[0] and table.format("latex").startswith("\\begin")
    for missing in (3, 3), 3, (6, 2):
        with pytest.raises(KeyError):
            table[missing]


def test_a_table_is_lazy():
    rows = cgt.table("connected-p3", "path:{n}", n=range(1, 10**12)).rows(where="grundy == 0")
    assert next(rows)["n"] == 2


def test_cells_hold_any_key():
    def cell(**keywords):
        return cgt.table("snort", "star:{n}", n=range(1, 4), **keywords)[3]

    assert cell() == cgt.Value("+-3") and cell(key="temperature") == 3
    assert cell(outcome_only=True) is cgt.Outcome.N and cell(key="edges > 2") is True
    assert cgt.table("snort", "star:{n}", n=range(1, 20), key="temperature").period().saltus == 1


def test_vertices_may_be_templates():
    table = cgt.table("col", "path:{n}", n=range(2, 7), only_left=[0], only_right=["{n-1}"])
    for n in range(2, 7):
        assert table[n] == cgt.solve("col", f"path:{n}", only_left=[0], only_right=[n - 1]).value


def test_a_member_that_fails_leaves_its_cell_empty():
    table = cgt.table("col", "cycle:{n}", n=range(2, 5))
    assert [row["status"] for row in table] == ["error", "ok", "ok"] and table[2] is None


def test_mistakes_are_named():
    for keywords in {}, {"n": range(0)}, {"n": range(-1, 3)}, {"n": range(3, 1, -1)}, {"n": [1, 2]}:
        with pytest.raises(cgt.Error):
            cgt.table("col", "path:{n}", **keywords)
    with pytest.raises(cgt.UndefinedError):
        cgt.table("col", "path:{n}", n=range(1, 3)).period()
    with pytest.raises(cgt.InvalidArgumentError, match="m, n"):
        cgt.table("col", "grid:{m}x{n}", m=range(1, 3), n=range(1, 3)).period()
