"""Repeating a suite or a target adds no evidence."""

import pytest
from stats.counts import changed, checks, count_of, only

from harness.stats.verdicts import assess, compare

ALIKE = {"a": [18] * 60, "b": [18] * 60}
THIRTY = tuple(f"t{n}" for n in range(30))


def from_folders(count, content):
    return changed(count, lambda row: True, isolated=False, content=content)


@pytest.mark.parametrize("b", [18, 8])
def test_one_file_in_every_replicate_is_one_suite(b):
    count = count_of({"a": [18] * 60, "b": [b] * 60})
    by_content = from_folders(count, lambda row: row.arm)
    by_mark = changed(count, lambda r: r.suite[-2:] != "/0", copy_of=lambda r: f"{r.arm}/t/0")
    for found in only(by_content), only(by_mark):
        assert (found.verdict, found.typical) == ("inconclusive", None)
        assert found.interval == only(count_of({"a": [18], "b": [b]})).interval
        assert "folders repeat 118 suites" in found.note


def test_copies_stay_in_the_denominator_and_the_arms_score():
    count = count_of({"a": [20, 20, 20, 10], "b": [10] * 4})
    copied = changed(count, lambda r: r.suite in ("a/t/1", "a/t/2"), copy_of="a/t/0")
    found = assess(copied)
    assert (found.checks.denominator.scored, found.arms[0].score) == (8, 0.875)
    assert found.comparisons[0].difference == 0.25


def test_equal_suites_that_were_seen_being_written_each_count():
    found = only(changed(count_of(ALIKE), lambda row: True, content="same"))
    assert (found.verdict, found.note) == ("equivalent", "")


def test_the_same_files_in_both_arms_show_no_likeness():
    found = only(from_folders(count_of(ALIKE), lambda row: row.suite[1:]))
    assert (found.verdict, found.typical.close) == ("inconclusive", False)
    assert "both levels the same tests, in 120 suites" in found.note


def test_one_shared_file_among_many_leaves_an_equivalence_that_holds_without_it():
    count = from_folders(count_of(ALIKE), lambda r: "x" if r.suite[-2:] == "/0" else r.suite)
    assert only(count).verdict == "equivalent"


@pytest.mark.parametrize(("b", "verdict"), [(18, "equivalent"), (12, "different")])
def test_targets_that_name_the_same_code_or_reuse_suites_are_one(b, verdict):
    arms = {"a": [18] * 2, "b": [b] * 2}
    assert only(count_of(arms, targets=THIRTY)).verdict == verdict
    same_code = count_of(arms, targets=THIRTY, file="one.py")
    same_suites = from_folders(count_of(arms, targets=THIRTY), lambda r: r.arm + r.suite[-1])
    for found in only(same_code), only(same_suites):
        assert (found.verdict, found.new_targets) == ("inconclusive", None)
        assert found.interval == pytest.approx(only(count_of(arms)).interval)
        assert sum(vars(found.targets).values()) == 1
        assert "leaves 1 of 30: t0 = t1 = t2 = ..." in found.note


def test_reuse_in_one_level_leaves_the_other_levels_their_targets():
    count = count_of({"a": [18], "b": [12], "c": [2]}, targets=THIRTY)
    count = changed(count, lambda row: row.arm == "c", isolated=False, content="one")
    assert [each.verdict for each in compare(count, checks())] == [
        "different",
        "inconclusive",
        "inconclusive",
    ]


def test_a_file_repeated_over_another_factors_levels_is_one_suite():
    arms = {f"{m}/{s}": [n] * 3 for m, n in (("a", 18), ("b", 12)) for s in "xy"}
    assert compare(count_of(arms), checks())[0].verdict == "different"
    found = compare(from_folders(count_of(arms), lambda r: r.arm[0] + r.suite[-1]), checks())[0]
    assert (found.verdict, found.typical) == ("inconclusive", None)
