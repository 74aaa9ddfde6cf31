from dataclasses import replace
from types import SimpleNamespace

import pytest

from harness.model import Mutant, Problem, Reason
from harness.record.results import Count, Hypothesis, Row, Settings
from harness.stats.intervals import Contrast
from harness.stats.power import Design, describe_design
from harness.stats.verdicts import compare, judge

MUTANT = Mutant(id="m", file="a.py", line=1, column=0, find="a", replace="b", operator="o")


def checks(denominator=True, blind_spots=True, two_counts=True):
    return SimpleNamespace(**{k: SimpleNamespace(passed=v) for k, v in locals().items()})


def count_of(caught, *, mutants=20, baseline=20, targets=("t",), look=1, **options):
    """Each arm's suites catch the first so many mutants; None is counted as missed."""

    def row(arm, target, replicate, n):
        return Row(
            suite=f"{arm}/{target}/{replicate}",
            arm=arm,
            target=target,
            outcomes=("k" * (n or 0)).ljust(mutants, "s"),
            problem=Problem(reason=Reason.MISSING, detail="") if n is None else None,
            counted_as_missed=n is None,
        )

    levels = zip(*(arm.split("/") for arm in caught), strict=True)
    factors = {f: tuple(dict.fromkeys(v)) for f, v in zip(("model", "scope"), levels, strict=False)}
    return Count(
        number=1,
        revision=1,
        look=look,
        settings=Settings(name="x", factors=factors, targets=targets, replicates=3, **options),
        mutants=dict.fromkeys(targets, (MUTANT,) * mutants),
        suites=tuple(
            row(arm, target, i, n)
            for arm, each in caught.items()
            for target in targets
            for i, n in enumerate(each)
        ),
        baselines={target: row("baseline", target, 0, baseline) for target in targets},
    )


def expecting(expect, **within):
    return Hypothesis(statement="s", factor="model", within=within, expect=expect)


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
def test_failing_checks_block_verdicts_and_hide_their_figures(caught, failing, verdict):
    (found,) = compare(count_of(caught), checks(**failing))
    assert found.verdict == verdict
    assert (found.difference is None) == (found.interval is None) == (verdict == "blocked")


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
    count = count_of({"a": [10] * 90, "b": [7] * 90}, mutants=100, baseline=10)
    (found,) = compare(count, checks())
    assert max(map(abs, found.bounds)) < 0.1
    assert found.verdict == "inconclusive"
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


def test_a_small_design_is_told_what_it_cannot_show_and_what_would():
    small = count_of(FEW).settings
    text = " ".join(describe_design(small))
    assert 'It cannot show "no difference"' in text
    assert "More targets buy more" in text
    large = " ".join(describe_design(replace(small, replicates=60)))
    assert 'It can show "no difference"' in large
    assert "would take" not in large


def test_a_design_called_unable_gets_no_equivalence_from_identical_suites():
    for n in range(1, 30):
        design = Design(targets=1, replicates=n, per_target=1, alpha=0.05 / 3, margin=0.1)
        (found,) = compare(count_of({"a": [10] * n, "b": [10] * n}), checks())
        assert design.can_show_equivalence() == (found.verdict == "equivalent")


def test_one_arm_has_nothing_to_compare():
    assert "no verdict" in describe_design(count_of({"a": [1]}).settings)[0]
