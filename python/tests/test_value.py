import copy
import gc
import itertools
import math
import operator
import pickle
import random
from fractions import Fraction

import pytest

import libcgt as cgt
from libcgt import Value


def random_game(chance, depth):
    if depth == 0:
        return Value.from_parts(Fraction(chance.randint(-6, 6), 2), chance.randint(-1, 1),
                                chance.randint(0, 2))
    return Value.from_options(*([random_game(chance, depth - 1)
                                 for _ in range(chance.randint(0, 2))] for _ in "LR"))


@pytest.fixture(scope="module")
def games():
    chance = random.Random(1)
    return [random_game(chance, chance.randint(0, 3)) for _ in range(40)]


def test_arithmetic_mixes_with_numbers():
    assert Value("{1|-1}") + Value("^*") > -2
    assert 3 + Value("+-1") == Value("{4|2}") == Value("+-1") + 3
    assert 3 - Value("2*") == Value("1*") and Value(3) - Fraction(1, 4) == Value("11/4")
    assert Fraction(1, 2) + Value("*") == Value("1/2*") == 0.5 + Value("*")
    assert -Value("^") == Value("v") == +Value("v")
    assert 3 * Value("^") == Value("^3") == Value("v") * -3
    assert sum(map(Value, ["*1", "*2", "*3"])) == 0
    assert Value("*") and not Value()


def test_the_order_is_partial(games):
    tests = operator.lt, operator.le, operator.eq, operator.ge, operator.gt
    truths = {"R": (1, 1, 0, 0, 0), "P": (0, 1, 1, 1, 0), "L": (0, 0, 0, 1, 1), "N": (0,) * 5}
    relations = {"R": "less", "P": "equal", "L": "greater", "N": "confused"}
    for g, h in itertools.product(games, games):
        outcome = (g - h).outcome
        assert tuple(test(g, h) for test in tests) == truths[outcome]
        assert g.compare(h) == relations[outcome]


def test_numbers_that_are_no_games_still_compare():
    third = Fraction(1, 3)
    assert Value("1/4*") < third < Value("1/2*") and Value(0) != third
    assert Value("+-1").compare(third) is cgt.Relation.CONFUSED
    assert -math.inf < Value("+-1") < math.inf
    assert not (Value(0) <= math.nan or Value(0) >= math.nan or Value(0) == math.nan)
    for number in third, math.inf, math.nan:
        with pytest.raises(cgt.UndefinedError, match="power of 2"):
            Value(number)


@pytest.mark.parametrize("number", [
    0, -1, 2**63 - 1, 2**63, -2**63, -2**63 - 1, 7**300, Fraction(-3, 8), Fraction(-5**90, 2**333)])
def test_numbers_go_both_ways_and_hash_as_python_does(number):
    value = Value(number)
    assert value == number == value.as_fraction() and value == Value(str(number))
    assert hash(value) == hash(number) and {number: "found"}[value] == "found"
    assert float(value) == float(number)
    assert number.denominator != 1 or int(value) == number


def test_conversions_never_round():
    for convert, text in (int, "1/2"), (int, "1*"), (float, "^"), (Value.as_fraction, "+-1"):
        with pytest.raises(cgt.UndefinedError):
            convert(Value(text))


def test_bad_operands_are_refused():
    assert Value(1) != "1" and Value(0) != None  # noqa: E711
    for attempt in (lambda: Value(1) + "1", lambda: Value(1) < "2", lambda: Value([1]),
                    lambda: Value(1) * Value(2), lambda: Value.from_options("12", [])):
        with pytest.raises(TypeError):
            attempt()
    with pytest.raises(cgt.ParseError, match="column"):
        Value("{1|")
    with pytest.raises(cgt.InvalidArgumentError, match="NUL"):
        Value("1\0+1")
    with pytest.raises(cgt.InvalidArgumentError, match="nimber"):
        Value.from_parts(nimber=2**64 + 1)
    with pytest.raises(cgt.InvalidArgumentError, match="left, right"):
        Value(1).options("blue")
    with pytest.raises(cgt.LimitError):
        Value("*2000000000").options("left")


def test_text_pickles_and_copies_read_back(games):
    for game in games:
        assert eval(repr(game)) == Value(str(game)) == copy.copy(game) == copy.deepcopy(game)
        assert pickle.loads(pickle.dumps(game)) == game
        for notation in "plain", "unicode", "latex", "cgsuite", "shared":
            assert Value(game.format(notation)) == game
    assert f"{Value('^'):>3}" == "  ^" and Value("^")._repr_latex_() == r"${\uparrow}$"


def test_a_value_too_long_for_text_is_never_written_out():
    value = cgt.solve("snort", "path:20").value
    assert "too long" in repr(value) and value._repr_latex_() is None
    assert len(str(value)) < 500_000
    with cgt.Context():
        assert pickle.loads(pickle.dumps(value)) == value
    with pytest.raises(cgt.LimitError):
        value.format(max_length=1000)
    assert repr(Value(2**20000)) == "<Value, too long to show: mean ..., temperature -1>"


def test_a_pickle_of_release_0_1_loads():
    assert pickle.loads(b"clibcgt\nValue\n(V{3|1}\ntR.") == Value("{3|1}")


def test_values_mix_between_contexts_and_outlive_them(games):
    with cgt.Context():
        copies = [Value(game) for game in games]
    gc.collect()
    assert copies == games and list(map(hash, copies)) == list(map(hash, games))
    assert all(game - other == 0 for game, other in zip(games, copies))


def test_parts_and_options():
    assert Value("1/2^3*5").parts() == (Fraction(1, 2), 3, 5)
    kinds = [Value(text).kind for text in ("0", "*2", "1^", "+-1", "{2|0||0}")]
    assert kinds == list(cgt.Kind)
    assert Value("v*").options("left") == (0,)
    assert Value("v*").options(cgt.Player.RIGHT) == (0, Value("*"))
    assert Value("+-1").incentives("left") == (Value("{2|0}"),)


def test_temperatures():
    game = Value("{{4|0}|-2}")
    assert (game.temperature, game.mean, game.left_stop, game.right_stop) == (2, 0, 0, -2)
    assert type(game.temperature) is Fraction
    thermograph = pickle.loads(pickle.dumps(game.thermograph))
    assert thermograph.value == game
    assert thermograph.wall("left") == [(-1, 0), (2, 0)]
    assert thermograph.wall("right") == [(-1, -3), (2, 0)]


@pytest.mark.parametrize("name, arguments", [
    ("cool", ["{5|{1|-3}}", "1"]), ("freeze", ["+-2"]), ("heat", ["^", "2"]),
    ("overheat", ["1/2", "1*", "2"]), ("norton", ["3/4", "^"]), ("ordinal_sum", ["*", "1"]),
    ("nim_product", ["*5", "*7"]), ("reduced", ["{3*|1}"]), ("atomic_weight", ["^3*"]),
])
def test_theory_agrees_with_the_command(name, arguments, command_records):
    expression = f"{name}({', '.join(arguments)})"
    expected = Value(command_records("eval", expression)[0]["value"])
    assert getattr(Value(arguments[0]), name)(*arguments[1:]) == expected
    assert cgt.evaluate(expression) == expected


def test_the_rest_of_the_theory():
    assert cgt.mex(["0", "*", "*3"]) == Value("*2") and Value("^").birthday == 2
    assert Value("Tiny(2)").is_infinitesimal and not Value("Tiny(2)").is_all_small
    with pytest.raises(cgt.UndefinedError):
        Value(1).atomic_weight()


def test_expressions_give_each_kind_of_answer():
    assert cgt.evaluate("cool(g, t)", g="+-2", t=2) == Value("*")
    assert cgt.evaluate("1 < 2") is True and cgt.evaluate("outcome(*)") == "N"
    assert cgt.evaluate("right_options(v*)") == [0, Value("*")]
    with pytest.raises(cgt.UndefinedError, match="unknown"):
        cgt.evaluate("unknown + 1")
