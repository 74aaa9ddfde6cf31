import pytest
from stats.counts import changed, checks, count_of, expecting, only

from harness.stats.intervals import Contrast
from harness.stats.verdicts import assess, compare, judge

ALIKE = {"a": [18] * 60, "b": [18] * 60}
APART = {"a": [18] * 60, "b": [8] * 60}
FEW = {"a": [18] * 3, "b": [18] * 3}
CROSSED = {"a/x": [18] * 60, "a/y": [8] * 60, "b/x": [8] * 60, "b/y": [18] * 60}


@pytest.mark.parametrize(
    ("caught", "failing", "verdict"),
    [
        (ALIKE, {}, "equivalent"),
        (APART, {}, "different"),
        (FEW, {}, "inconclusive"),
        (APART, {"denominator": False}, "blocked"),
        (APART, {"two_counts": False}, "blocked"),
        (APART, {"blind_spots": False}, "different"),
        (ALIKE, {"blind_spots": False}, "blocked"),
        (FEW, {"blind_spots": False}, "blocked"),
    ],
)
def test_failing_checks_block_verdicts_and_only_blind_spots_leave_figures(caught, failing, verdict):
    (found,) = compare(count_of(caught), checks(**failing))
    assert found.verdict == verdict
    assert (
        (found.difference is None)
        == (found.interval is None)
        == bool(failing.keys() - {"blind_spots"})
    )


def test_a_look_past_those_declared_needs_a_replan():
    assert compare(count_of(APART, look=3), checks())[0].verdict == "different"
    (found,) = compare(count_of(APART, look=4), checks())
    assert found.verdict == "blocked"
    assert "replan" in found.note


def test_every_reported_pair_shares_the_error_rate():
    found = compare(count_of({"a": [18, 17], "b": [8, 9], "c": [1, 2]}, looks=2), checks())
    assert [(each.a, each.b) for each in found] == [("a", "b"), ("a", "c"), ("b", "c")]
    assert found[0].interval == Contrast.of([[0.9, 0.85]], [[0.4, 0.45]]).interval(0.05 / 6)


def test_opposite_effects_that_cancel_are_not_equivalence():
    model, _ = compare(count_of(CROSSED), checks())
    assert (model.difference, model.verdict) == (0, "inconclusive")
    assert "scope is x" in model.note
    assert model.more_replicates is None


def test_within_narrows_the_hypothesis_only():
    model, scope = compare(
        count_of(CROSSED, hypothesis=expecting("difference", scope="y")), checks()
    )
    assert (model.within, model.difference) == ({"scope": "y"}, pytest.approx(-0.5))
    assert (scope.within, scope.difference) == ({}, 0)


def test_main_effects_have_no_new_targets_interval():
    count = count_of(CROSSED, targets=tuple("pqrst"), hypothesis=expecting("difference", scope="x"))
    model, scope = compare(count, checks())
    assert model.new_targets is not None
    assert scope.new_targets is None


def test_mutants_that_nothing_catches_cannot_dilute_a_gap_into_equivalence():
    count = count_of({"a": [20] * 90, "b": [17] * 90}, mutants=100, baseline=20)
    (found,) = compare(count, checks())
    assert max(map(abs, found.bounds)) < 0.1
    assert (found.verdict, found.typical.close) == ("different", False)
    assert "nothing caught" in found.note


@pytest.mark.parametrize("ran", [[], [1]])
def test_suites_counted_as_missed_cannot_make_an_equivalence(ran):
    (found,) = compare(count_of({"a": [None] * 90 + ran, "b": [None] * 90 + ran}), checks())
    assert found.verdict == "inconclusive"
    assert "counted as missed" in found.note


@pytest.mark.parametrize(
    ("caught", "expect", "verdict"),
    [
        (ALIKE, "no-difference", "supported"),
        (ALIKE, "difference", "refuted"),
        (APART, "no-difference", "refuted"),
        (APART, "difference", "supported"),
        (FEW, "no-difference", "undetermined"),
        (ALIKE | {"c": [18]}, "no-difference", "undetermined"),
        (ALIKE | {"c": [2] * 60}, "no-difference", "refuted"),
        ({"a": [18]}, "no-difference", "undetermined"),
        (APART, None, "undetermined"),
    ],
)
def test_the_hypothesis_follows_every_pair_of_its_factor(caught, expect, verdict):
    count = count_of(caught, hypothesis=expect and expecting(expect))
    assert judge(count, compare(count, checks())) == verdict


def test_a_reference_is_compared_with_each_other_level_and_spends_less_of_the_error_rate():
    five = {level: [18, 17] for level in "abcde"}
    found = compare(count_of(five, hypothesis=expecting("difference", reference="c")), checks())
    assert [(each.a, each.b) for each in found] == [(level, "c") for level in "abde"]
    assert found[0].interval == Contrast.of([[0.9, 0.85]], [[0.9, 0.85]]).interval(0.05 / 12)


def test_one_suite_on_each_of_eight_targets_shows_a_lead_that_the_worst_case_cannot():
    found = only(count_of({"a": [16], "b": [13]}, targets=tuple("pqrstuvw")))
    assert found.interval[0] < 0
    assert (found.verdict, found.typical.interval) == ("different", pytest.approx((0.15, 0.15)))
    assert vars(found.targets) == {"won": 8, "lost": 0, "tied": 0}
    assert (found.typical.close, found.more_suites) == (False, 0)


def test_targets_are_tallied_over_the_other_factors_levels():
    arms = {"a/x": [18], "a/y": [10], "b/x": [14], "b/y": [14]}
    count = count_of(arms, targets=tuple("pqr"))
    count = changed(count, lambda row: row.suite == "a/y/q/0", outcomes="k" * 20)
    assert vars(compare(count, checks())[0].targets) == {"won": 1, "lost": 0, "tied": 2}


def test_close_needs_an_open_gate_and_is_no_verdict():
    count = count_of({"a": [18] * 6, "b": [18] * 6})
    found = only(count)
    assert (found.verdict, found.typical.close) == ("inconclusive", True)
    assert found.typical.unseen_rate == pytest.approx(0.393, abs=1e-3)
    blind = only(count, blind_spots=False)
    assert (blind.verdict, blind.typical.close) == ("blocked", False)
    assert (blind.interval, blind.typical.interval) == (found.interval, (0, 0))


def test_a_gap_of_exactly_the_margin_is_not_close():
    assert not only(count_of({"a": [12] * 6, "b": [10] * 6})).typical.close


def test_a_small_real_gap_is_equivalent_but_different_while_blind_spots_remain():
    count = count_of({"a": [81] * 60, "b": [80] * 60}, mutants=100, baseline=100)
    assert only(count).verdict == "equivalent"
    assert only(count, blind_spots=False).verdict == "different"


def test_opposite_effects_that_only_typical_suites_show_withhold_close():
    high, low = [62] * 12, [50] * 12
    count = count_of({"a/x": high, "a/y": low, "b/x": low, "b/y": high}, mutants=100, baseline=100)
    model, _ = compare(count, checks())
    assert max(map(abs, model.typical.interval)) < 0.1
    assert not model.typical.close
    assert "scope is x" in model.note


@pytest.mark.parametrize(("caught", "alike"), [(1, False), (10, False), (11, True)])
def test_likeness_needs_more_caught_mutants_than_one_over_the_margin(caught, alike):
    found = only(count_of({"a": [caught] * 60, "b": [caught] * 60}, baseline=caught))
    assert (found.verdict == "equivalent") == found.typical.close == alike
    assert ("10 points needs 11" in found.note) != alike


def test_mutants_that_importing_catches_do_not_count():
    count = count_of({"a": [12] * 60, "b": [12] * 60}, baseline=12, imported=2)
    found = only(count)
    assert (found.verdict, found.typical.close) == ("inconclusive", False)
    assert "10 distinct mutants other than by importing" in found.note


def test_mutants_that_importing_catches_cannot_dilute_a_gap():
    arms = {"a": [90] * 200, "b": [87] * 200}
    assert only(count_of(arms, mutants=100, baseline=100)).verdict == "equivalent"
    found = only(count_of(arms, mutants=100, baseline=100, imported=75))
    assert (found.verdict, found.typical.close) == ("different", False)
    assert "importing" in found.note


def test_one_edit_counts_once_however_many_targets_have_it():
    arms = {"a": [4] * 60, "b": [4] * 60}
    assert only(count_of(arms, baseline=4, targets=tuple("pqr"))).verdict == "equivalent"
    found = only(count_of(arms, baseline=4, targets=tuple("pqr"), file="one.py"))
    assert found.verdict == "inconclusive"
    assert "4 distinct mutants" in found.note


def test_levels_that_catch_nothing_are_not_equivalent_whatever_others_catch():
    arms = {"a/x": [0] * 60, "a/y": [20] * 60, "b/x": [0] * 60, "b/y": [20] * 60}
    found = compare(count_of(arms, hypothesis=expecting("no-difference", scope="x")), checks())[0]
    assert (found.verdict, found.typical.close) == ("inconclusive", False)
    assert "no suite of either level" in found.note


def test_the_further_suites_that_are_asked_for_give_the_verdict():
    for scores in (18, 18), (18, 12):
        found = only(count_of({"a": [scores[0]] * 2, "b": [scores[1]] * 2}))
        n = 2 + found.more_replicates
        enough, short = (count_of({"a": [scores[0]] * k, "b": [scores[1]] * k}) for k in (n, n - 1))
        assert only(enough).verdict != "inconclusive" == only(short).verdict


def test_an_arm_counts_the_suites_that_passed_at_once():
    count = changed(count_of(FEW), lambda row: row.arm == "a", passed_first=True)
    count = changed(count, lambda row: row.suite == "a/t/1", passed_first=False)
    assert [arm.passed_first for arm in assess(count).arms] == [2, None]


def test_levels_that_are_far_apart_are_not_told_why_they_cannot_be_alike():
    assert only(count_of({"a": [9], "b": [1]}, baseline=9)).note == ""
    assert "needs 11" in only(count_of({"a": [9], "b": [8]}, baseline=9)).note
