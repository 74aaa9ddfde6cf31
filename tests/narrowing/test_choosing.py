"""From what the tests were seen to do, to a baseline."""

import ast
import random
import sys
from types import SimpleNamespace

import pytest
from helpers import ROOT

from harness.mutation.source import SourceFile
from harness.narrowing import Marks, Sighting, Sightings, choose, marks


def seen(tests, unseen=()):
    """`tests` has each id's marks and seconds, and its outcome if it does not pass."""
    found = {
        id: Sighting(id=id, ran=f"{ran:x}", seconds=seconds, outcome=(*outcome, "passed")[0])
        for id, (ran, seconds, *outcome) in tests.items()
    }
    return Sightings(found, {".": [*tests, *unseen]})


@pytest.mark.parametrize(
    ("tests", "baseline", "deselect"),
    [
        ({"a.py::x": (1, 0), "a.py::y": (0, 0.1), "b.py::z": (8, 0)}, ["a.py"], []),
        ({"a.py::C::x": (1, 0), "a.py::C::y": (2, 0), "a.py::z": (0, 9)}, ["a.py::C"], []),
        ({"a.py::x[p::q]": (1, 0), "a.py::x[r]": (0, 0), "a.py::z": (0, 9)}, ["a.py::x"], []),
        ({"a.py::x[1]": (1, 0), "a.py::x[2]": (1, 0, "failed")}, ["a.py::x"], ["a.py::x[2]"]),
        (
            {"a.py::x": (0, 0, "failed"), "a.py::x_too": (1, 0), "a.py::y": (1, 0)},
            ["a.py::x_too", "a.py::y"],
            [],
        ),
        ({"a.py::x": (1, 2), "b.py::y": (1, 2.5), "c.py::z": (2, 6)}, ["a.py", "c.py"], []),
        ({"a.py::x": (1, 25)}, ["a.py"], []),
    ],
    ids=["file", "class", "cases", "failing case", "prefix", "time", "only one"],
)
def test_a_baseline_is_named_briefly(tests, baseline, deselect):
    choice = choose(seen(tests), 0b111)
    assert (choice.baseline, [test.id for test in choice.deselect]) == (baseline, deselect)


def test_a_test_that_is_far_slower_than_need_be_comes_along_only_for_a_branch():
    tests = {"unit.py::x": (3, 0.001), "api.py::same": (1, 0.6), "web.py::new": (4, 0.6)}
    assert choose(seen(tests), 0b011).baseline == ["unit.py"]
    assert "web.py" in choose(seen(tests), 0b111).baseline


def test_many_quick_cases_are_worth_more_than_a_few_slower_tests():
    tests = {f"a.py::table[{n}]": (1, 0.05) for n in range(50)}
    tests |= {f"a.py::one_{n}": (1, 0.2) for n in range(40)}
    assert "a.py::table" in choose(seen(tests), 1).baseline


def test_what_is_left_out_for_time_is_said():
    choice = choose(seen({"a.py::x": (1, 2), "a.py::y": (1, 30)}), 1)
    assert choice.summary == "1 of the 2 tests seen to run it, in 2.0 s. The rest would add 30.0 s."


def test_a_test_that_there_was_no_time_for_comes_along_only_as_a_case():
    choice = choose(seen({"a.py::x[1]": (1, 1)}, ["a.py::x[2]", "a.py::y"]), 1)
    assert (choice.baseline, choice.seconds) == (["a.py::x"], 2)


@pytest.mark.parametrize("seed", range(20))
def test_a_quick_suite_loses_no_passing_test_that_runs_the_target(seed):
    draw = random.Random(seed).choice
    ids = [
        f"{draw('ab')}.py::{draw(['', 'C::', 'C::D::'])}t{n}{draw(['', '[0]'])}" for n in range(20)
    ]
    tests = {id: (draw([0, 1, 2]), 0.1, draw(["passed"] * 4 + ["failed"])) for id in ids}
    choice = choose(seen(tests), 3)
    starts = tuple(name + end for name in choice.baseline for end in ("::", "["))
    kept = {id for id in ids if id in choice.baseline or id.startswith(starts)}
    kept = {id for id in kept if not id.startswith(tuple(test.id for test in choice.deselect))}
    assert kept >= {id for id, (ran, _, outcome) in tests.items() if ran and outcome == "passed"}
    assert all(tests[id][2] == "passed" for id in kept)


def test_marks_show_the_branches_that_ran_and_change_nothing_else(monkeypatch):
    text = "def f(x):\n    'é'\n    if x == 'é': return 1\n    return 2\nf(0)\n"
    marked = Marks({"a.py": SourceFile("a.py", text.encode())})
    ran, names = bytearray(b"00"), {}
    monkeypatch.setitem(sys.modules, marks.MODULE, SimpleNamespace(ran=ran))
    exec(marked.files["a.py"], names)
    assert ran == b"01"
    assert (names["f"].__doc__, names["f"]("é"), ran) == ("é", 1, b"11")
    assert marked.within({"a.py": [range(4, 5)]}) == 0b10


def test_real_code_still_parses_with_its_marks():
    for file in (ROOT / "harness" / "narrowing").glob("*.py"):
        content = file.read_bytes()
        marked = Marks({"a.py": SourceFile("a.py", content)}).files["a.py"]
        assert ast.parse(marked)
        assert marked.count(b"\n") == content.count(b"\n")
