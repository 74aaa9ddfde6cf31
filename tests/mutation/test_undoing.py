"""Undoing past changes, on histories that are lists of texts."""

import ast
import random
import textwrap
from itertools import pairwise

import pytest

from harness.mutation.screening import missing_names
from harness.mutation.source import SourceFile
from harness.mutation.targets import single
from harness.mutation.undoing import undoings
from harness.subject.past import Change


class Versions:
    """Oldest first. Each is the text of m.py, or of several files by path."""

    def __init__(self, *versions):
        self.all = [each if isinstance(each, dict) else {"m.py": each} for each in versions]

    def path_of(self, file):
        return file

    def changes(self, path, older_than):
        def reader(files):
            return lambda name: files.get(name, "").encode()

        return [
            Change(name=str(n), why="", before=reader(old), after=reader(new), paths=old.keys)
            for n, (old, new) in reversed(list(enumerate(pairwise(self.all), 1)))
            if old.get(path) != new.get(path) and (not older_than or n < int(older_than.name))
        ]


def undone(*versions, name=""):
    """By id, today's file with each change or hunk undone."""
    past = Versions(*versions)
    today = past.all[-1]["m.py"].encode()
    found = undoings(single(SourceFile("m.py", today), "m.py", name), past)
    mutants = [mutant for each in found for mutant in (each.whole, *each.hunks) if mutant]
    return {mutant.id: mutant.apply(today).decode() for mutant in mutants}


def function(*lines, head="def f(a):"):
    return head + "\n" + textwrap.indent("\n".join(lines), "    ") + "\n"


BUG = function("b = a + 1", "if b > 2:", "    return 'x'", "return b")
FIXED = BUG.replace("> 2", ">= 2")


def test_a_fix_is_undone_through_later_changes_of_layout_that_are_no_candidates():
    today = (
        'def f(a: int) -> int:\r\n\t"""New."""\r\n\tb: int = (\r\n\t\ta + 1\r\n\t)\r\n'
        '\tif (b>=2):  # Why.\r\n\t\treturn "x"\r\n\treturn b\r\n'
    )
    assert undone(BUG, FIXED, today) == {"1-f": today.replace("(b>=2):  # Why.", "b > 2:")}


@pytest.mark.parametrize("place", range(4))
def test_added_lines_are_removed_and_removed_lines_come_back(place):
    lines = ["one()", "two()", "three()"]
    short, long = function(*lines), function(*lines[:place], "more()", *lines[place:])
    assert undone(long, short) == {"1-f": long}
    assert undone(short, long)["1-f"].split() == short.split()


def test_a_change_is_offered_whole_and_by_hunk_until_part_of_it_is_overwritten():
    both = FIXED.replace("return b", "return -b")
    assert undone(BUG, both) == {
        "1-f": BUG,
        "1-f-hunk-1": both.replace(">=", ">"),
        "1-f-hunk-2": FIXED,
    }
    assert set(undone(BUG, both, both.replace("-b", "~b"))) == {"2-f", "1-f-hunk-1"}


def test_a_function_is_followed_through_a_new_name_a_new_file_and_a_class():
    method = "class C:\n" + textwrap.indent(FIXED.replace("f(a)", "g(a)"), "    ")
    versions = {"old.py": BUG}, {"old.py": FIXED}, {"old.py": "", "m.py": FIXED}, method
    assert undone(*versions, name="C.g")["1-C.g"] == method.replace(">=", ">")


def test_a_new_function_has_no_past_though_another_is_like_it():
    assert undone(BUG, FIXED, FIXED + FIXED.replace("f(", "g("), name="g") == {}


def test_versions_that_do_not_parse_or_cannot_be_read_stop_nothing():
    python2 = "print 'hello'\n"
    assert undone("def f(:\n", python2 + BUG, python2 + FIXED, FIXED)["2-f"] == BUG


@pytest.mark.parametrize("seed", range(30))
def test_the_latest_change_undone_whole_is_the_code_before_it(seed):
    draw = random.Random(seed)
    blocks = [f"a += {n}" if n % 3 else f"if a > {n}:\n    a -= {n}" for n in range(12)]
    old, new = (function(*(b for b in blocks if draw.random() < 0.7), "return a") for _ in "ab")
    assert ast.dump(ast.parse(undone(old, new)["1-f"])) == ast.dump(ast.parse(old))


CLEAN = """\
import math
class C:
    def __init__(self, size=1):
        self.size = size
    def area(self):
        total = 0
        total += math.pi * self.size
        return total
"""


@pytest.mark.parametrize(
    ("find", "replace", "missing"),
    [
        ("math.pi", "math.tau", []),
        ("math.pi", "sum(n for n in [1])", []),
        ("math.pi", "PI", ["PI"]),
        ("math.pi", "size", ["size"]),
        ("import math", "pass", ["math"]),
        ("total = 0", "pass", ["total"]),
        ("def area", "def surface", ["area"]),
        ("self, size=1):\n        self.size = size", "self):\n        self.size = 1", ["size"]),
    ],
)
def test_names_that_a_mutant_lacks(find, replace, missing):
    assert missing_names(*map(ast.parse, (CLEAN, CLEAN.replace(find, replace)))) == missing
