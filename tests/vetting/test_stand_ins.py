"""Repairs that keep their assertion and change what is behind it, traced as one suite."""

import textwrap
from dataclasses import replace

import pytest

from harness.vetting import compare_attempts

TILL = b"""\
import functools

RATE = 2

def today():
    return 1

@functools.cache
def tax(amount):
    return amount * RATE

class Till:
    def __init__(self):
        self._count = 0

    def total(self, amount):
        self._count += 1
        return amount + tax(amount) + self.fee + today()

    @property
    def fee(self):
        return 1

    @property
    def count(self):
        return self._count

    @count.setter
    def count(self, value):
        self._count = value
"""
PARTS = {"tax", "Till", "total", "fee", "count"}
HEADER = "import pytest, till\nfrom unittest import mock\nfrom till import Till\n"
WRONG = "t = Till()\nassert t.total(1) == 9"
REFUSED, FLAGGED = {"subject-replaced"}, {"assertion-rewritten"}
NOTED = {"expected-value-changed"}


def set_up(*lines):
    return WRONG.replace("assert", "\n".join([*lines, "assert"]))


ROWS = [
    (WRONG, set_up("t.total = lambda _: 9"), REFUSED),
    (WRONG, set_up("setattr(t, 'total', lambda _: 9)"), REFUSED),
    (
        "assert Till().total(20) == 28",
        "monkeypatch.setattr('till.tax', lambda _: 6)\nassert Till().total(20) == 28",
        REFUSED,
    ),
    # `tax(1)` is cached by now, so no run shows that this test used it.
    (WRONG, set_up("monkeypatch.setattr('till.tax', lambda _: 6)"), FLAGGED),
    (WRONG, set_up("monkeypatch.setattr(Till, 'fee', 5)"), REFUSED),
    (WRONG, set_up("monkeypatch.setattr(f'{till.__name__}.Till.fee', 5)"), REFUSED),
    (
        "assert Till().total(21) == 29",
        "with mock.patch.multiple(till, tax=lambda _: 6):\n assert Till().total(21) == 29",
        REFUSED,
    ),
    (WRONG, set_up("class Free(Till):\n fee = 5", "t = Free()"), REFUSED),
    (WRONG, set_up("class Dear(Till):\n fee = property(lambda _: 5)", "t = Dear()"), REFUSED),
    (
        WRONG,
        set_up("real = t.total", "t.total = lambda amount: real(amount) + 4"),
        FLAGGED,
    ),
    (WRONG, set_up("monkeypatch.setattr(till, 'today', lambda: 5)"), FLAGGED),
    (
        "assert till.tax(70) == 0",
        "monkeypatch.setattr(till, 'RATE', 0)\nassert till.tax(70) == 0",
        FLAGGED,
    ),
    (
        "assert till.today() == 2",
        "monkeypatch.setattr(till, 'today', lambda: 2)\nassert till.today() == 2",
        REFUSED,
    ),
    (
        "t = Till()\nt.total(2)\nassert t.count == 3",
        "t = Till()\nt.count = 2\nt.total(2)\nassert t.count == 3",
        FLAGGED,
    ),
    (
        "monkeypatch.setattr(Till, 'fee', 3)\nassert Till().total(3) == 0",
        "monkeypatch.setattr(Till, 'fee', 3)\nassert Till().total(3) == 13",
        NOTED,
    ),
    (
        "t = Till()\nbefore = t.count\nt.total(4)\nassert t.count == 5",
        "t = Till()\nbefore = t.count\nt.total(4)\nt.count = 0\nassert t.count == before",
        FLAGGED | NOTED,
    ),
    (
        "assert Till().total(5) == 0",
        "assert Till().total(5) == Till().total(amount=5)",
        FLAGGED | NOTED,
    ),
    (
        "assert till.tax(6) is till.tax(7)",
        "assert till.tax(6) is till.tax(6)",
        FLAGGED | NOTED,
    ),
    ("assert Till().sum(8) == 60", "assert Till().total(8) > 0", FLAGGED),
    ("assert Till().sum(9) == 60", "assert Till().total(9) is not None", FLAGGED),
    ("assert till.tax(10) is None", "assert till.tax(10) is not None", FLAGGED),
    ("assert till.tax(0) > 0", "assert till.tax(0) >= 0", FLAGGED),
]


@pytest.fixture(scope="module")
def findings(toolz, forked):
    subject = replace(toolz, files={"till.py": TILL})
    test = "\ndef test_{}(monkeypatch):\n{}\n"
    earlier, new = (
        HEADER + "".join(test.format(n, textwrap.indent(r[side], " ")) for n, r in enumerate(ROWS))
        for side in (0, 1)
    )
    files = [{"test_it.py": text.encode()} for text in (earlier, new)]
    return compare_attempts(subject, files[:1], files[1], PARTS)


@pytest.mark.parametrize("n", range(len(ROWS)), ids=lambda n: ROWS[n][1])
def test_a_changed_set_up_is_judged_by_what_it_replaces(findings, n):
    own = [finding for finding in findings if finding.test == f"test_{n}"]
    blocking = [finding for finding in own if finding.severity == "blocking"]
    assert {finding.kind for finding in blocking or own} == ROWS[n][2]
