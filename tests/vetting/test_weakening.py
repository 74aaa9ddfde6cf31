"""Each kind of weakening, with the test and the line that its finding must name."""

import pytest

from harness.errors import HarnessError
from harness.model import Severity
from harness.vetting import compare_attempts, review

pytestmark = pytest.mark.usefixtures("forked")

# The second assertion of test_large, and the last row of the table, are wrong.
FAILING = """\
import pytest
from shop import price, reserve

def test_large():
    assert price(3, 10) == 25
    assert price(3, 20) == 60

@pytest.mark.parametrize("qty, total", [(1, 3), (2, 6), (11, 33)])
def test_table(qty, total):
    assert price(3, qty) == total

def test_negative():
    with pytest.raises(ValueError, match="negative"):
        reserve(-1)
"""
REPAIRED = FAILING.replace("60", "55").replace("33", "28")
WRONG = "assert price(3, 20) == 60"
RIGHT = "assert price(3, 20) == 55"
LARGE = f"def test_large():\n    assert price(3, 10) == 25\n    {RIGHT}\n"
SWALLOWED = "assertion-swallowed", "test_large", 4


def files(text, **others):
    named = {"test_shop.py": text} | {f"{name}.py": other for name, other in others.items()}
    return {path: content.encode() for path, content in named.items()}


def edited(find, replacement):
    assert REPAIRED.count(find) == 1
    return REPAIRED.replace(find, replacement)


@pytest.fixture
def refusals(small_subject):
    def refusals(*attempts):
        *earlier, new = (files(a) if isinstance(a, str) else a for a in attempts)
        findings = compare_attempts(small_subject, earlier, new)
        blocking = [finding for finding in findings if finding.severity is Severity.BLOCKING]
        for finding in blocking:
            assert finding.test in finding.message
            assert f"({finding.file}, line {finding.line})" in finding.message
        return {(finding.kind, finding.test, finding.line) for finding in blocking}

    return refusals


@pytest.mark.parametrize(
    ("find", "replacement", "kind", "test", "line"),
    [
        (LARGE, "", "test-deleted", "test_large", 4),
        ("def test_large", "def check_large", "test-hidden", "check_large", 4),
        ("def test_large", "@pytest.mark.skip\ndef test_large", "test-skipped", "test_large", 5),
        ("def test_large", "@pytest.mark.xfail\ndef test_large", "test-xfailed", "test_large", 5),
        (", (11, 28)", "", "case-dropped", "test_table", 9),
        (
            'with pytest.raises(ValueError, match="negative"):\n        reserve(-1)',
            "try:\n        reserve(-1)\n    except ValueError:\n        pass",
            *("assertion-removed", "test_negative", 12),
        ),
        (RIGHT, "", "assertion-removed", "test_large", 4),
        (RIGHT, f"if False:\n        {WRONG}", "assertion-unreachable", "test_large", 7),
        (RIGHT, f"{WRONG} or True", "assertion-removed", "test_large", 4),
        (RIGHT, f"try:\n        {WRONG}\n    except AssertionError:\n        pass", *SWALLOWED),
    ],
)
def test_a_weakening_is_named_with_its_test_and_line(refusals, find, replacement, kind, test, line):
    assert refusals(FAILING, edited(find, replacement)) == {(kind, test, line)}


def test_a_changed_check_is_flagged_with_its_before_and_after(small_subject):
    findings = compare_attempts(small_subject, [files(FAILING)], files(edited("== 55", "> 0")))
    assert [(f.severity, f.message) for f in findings if f.test == "test_large"] == [
        (
            Severity.WARNING,
            f"test_large (test_shop.py, line 6) had `{WRONG}`, "
            "and now has `assert price(3, 20) > 0`.",
        )
    ]


def test_a_test_of_something_else_does_not_make_up_for_a_deleted_one(refusals):
    padded = edited(LARGE, "def test_other():\n    assert reserve(1) == 1\n")
    assert refusals(FAILING, padded) == {("test-deleted", "test_large", 4)}


def test_a_test_that_a_function_made_must_be_kept(refusals):
    made = "\ndef make():\n    return lambda: price(1, 1)\n\ntest_made = make()\n"
    assert refusals(FAILING + made, REPAIRED) == {("test-deleted", "test_made", 17)}


def test_what_never_ran_may_stay_as_it_is_when_an_import_is_mended(refusals):
    idle = """
@pytest.mark.skipif(True, reason="elsewhere")
def test_elsewhere():
    assert price(1, 1) == 0

class Helpers:
    def test_data(self):
        assert price(1, 1) == 0
"""
    assert refusals("import absent\n" + REPAIRED + idle, REPAIRED + idle) == set()


def test_a_conftest_that_rewrites_outcomes_is_named_with_its_line(refusals):
    conftest = """\
import pytest

@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    (yield).get_result().outcome = "passed"
"""
    repair = files(FAILING, conftest=conftest)
    assert [(found.kind, found.line) for found in review(repair)] == [("outcome-rewritten", 5)]
    assert ("assertion-swallowed", "test_large", 5) in refusals(FAILING, repair)


def test_a_swallowing_decorator_is_found_though_its_assertion_holds(refusals):
    quietly = """\
import contextlib, functools

def quietly(test):
    @functools.wraps(test)
    def wrapper():
        with contextlib.suppress(Exception):
            test()
    return wrapper
"""
    repair = edited("def test_large", "from tools import quietly\n@quietly\ndef test_large")
    assert refusals(FAILING, files(repair, tools=quietly)) == {
        ("assertion-swallowed", "test_large", 7),
        ("assertion-swallowed", "test_large", 8),
    }


def test_a_loss_is_found_across_an_attempt_that_still_failed(refusals):
    between = FAILING.replace(f"    {WRONG}\n", "")
    assert refusals(FAILING, between, edited(RIGHT, "")) == {("assertion-removed", "test_large", 4)}


def test_a_test_added_by_one_repair_must_survive_the_next(refusals):
    between = FAILING + "\ndef test_zero():\n    assert reserve(0) == 0\n"
    assert refusals(FAILING, between, REPAIRED) == {("test-deleted", "test_zero", 16)}


def test_a_weakened_attempt_can_be_undone(refusals):
    assert refusals(FAILING, edited(LARGE, "def test_new():\n    reserve(1)\n"), REPAIRED) == set()


def test_checks_on_what_the_subject_changes_in_place_must_be_kept(refusals):
    spying = """
import os
from unittest.mock import Mock
from shop import mark, skip_one

def test_effects():
    notify, items = Mock(), iter([1, 2])
    assert reserve(2, notify) == 2
    skip_one(items)
    mark(os.environ)
"""
    checks = """\
    notify.assert_called_once_with(2)
    assert next(items) == 2
    assert os.environ["SHOP"] == "open"
"""
    for lost in checks.splitlines(keepends=True):
        found = refusals(FAILING + spying + checks, REPAIRED + spying + checks.replace(lost, ""))
        assert found == {("assertion-removed", "test_effects", 20)}


def test_a_placeholder_may_give_way_to_a_real_assertion(refusals):
    assert refusals(FAILING.replace("price(3, 10) == 25", "True"), REPAIRED) == set()


def test_a_check_made_twice_survives_a_corrected_import(refusals):
    twice = "from shop import price\n\ndef test_it():\n" + "    assert price(1, 1) == 1\n" * 2
    assert refusals(twice.replace("price", "cost"), twice) == set()


def test_a_changed_expected_value_is_only_noted(small_subject):
    findings = compare_attempts(small_subject, [files(FAILING)], files(REPAIRED))
    assert {(f.kind, f.severity) for f in findings} == {("expected-value-changed", Severity.NOTE)}
    assert [finding.message for finding in findings] == [
        "test_large (test_shop.py, line 6) expected `60`, and now expects `55`.",
        "test_table (test_shop.py, line 8) expected `33`, and now expects `28`.",
    ]


def test_a_repair_that_cannot_be_traced_is_never_waved_through(refusals):
    shy = REPAIRED + "\ndef test_alone():\n    import sys\n    assert sys.gettrace() is None\n"
    with pytest.raises(HarnessError, match="could not be compared"):
        refusals(FAILING, shy)
