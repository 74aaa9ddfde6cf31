"""The four questions, and mutants that are too easy, on constructed counts."""

import random
from dataclasses import replace
from functools import cache
from typing import get_args

import pytest
from stats.counts import changed, count_of, expecting, only

from harness.record.results import Expect
from harness.stats import power
from harness.stats.hypotheses import Asked
from harness.stats.verdicts import assess

EXPECTS = get_args(Expect)


def asked(expect, caught, **options):
    """Of level a, against b, on 100 mutants of which the human tests catch few."""
    options = {"mutants": 100, "baseline": 1} | options
    return count_of(caught, hypothesis=expecting(expect, "b", "a"), **options)


def verdicts(caught, **options):
    """The first letter of the verdict on each question, in the order of `EXPECTS`."""
    return "".join(assess(asked(e, caught, **options)).hypothesis_verdict[0] for e in EXPECTS)


@pytest.mark.parametrize(
    ("a", "b", "suites", "expected"),
    [
        (80, 80, 60, "srrs"),
        (80, 50, 60, "rsss"),
        (50, 80, 60, "rsrr"),
        (81, 80, 60, "srss"),  # Ahead, and by less than matters.
        (80, 81, 60, "srrs"),
        (81, 80, 8, "ussu"),  # A small gap refutes nothing, and rare failures are not ruled out.
        (80, 81, 8, "usru"),
        (70, 80, 8, "usru"),  # Exactly the margin is not beyond it.
        (80, 80, 3, "uuuu"),
        (99, 99, 60, "uuuu"),  # Too easy.
        (99, 98, 60, "usss"),  # Too easy, but whoever is better is no worse.
        (98, 99, 60, "usru"),
    ],
)
def test_each_question_has_its_own_evidence(a, b, suites, expected):
    assert verdicts({"a": [a] * suites, "b": [b] * suites}) == expected


def test_blind_spots_leave_only_what_a_gap_shows():
    assert verdicts({"a": [80] * 60, "b": [50] * 60}, baseline=90) == "rssu"
    assert verdicts({"a": [80] * 60, "b": [80] * 60}, baseline=90) == "uuuu"


def test_a_one_sided_question_is_judged_on_its_own_pair():
    caught = {"a": [80] * 90, "b": [80] * 90, "c": [99] * 90, "d": [9] * 90}
    assert verdicts(caught) == "rsrs"


def test_suites_counted_as_missed_cannot_make_a_level_no_worse():
    found = only(asked("no-worse", {"a": [None] * 80 + [50] * 3, "b": [None] * 80 + [50] * 3}))
    assert found.no_worse == ()
    assert "counted as missed" in found.withheld


@pytest.mark.parametrize(
    ("a", "b", "options", "easy"),
    [
        (91, 91, {}, True),
        (90, 100, {}, False),
        (50, 50, {}, False),  # The rest have a witness.
        (50, 50, {"witness": ""}, True),  # Nobody knows that the rest can be caught.
        (50, 50, {"witness": "", "baseline": 60}, False),
    ],
)
def test_mutants_are_too_easy_when_both_levels_catch_nearly_all_that_can_be(a, b, options, easy):
    count = asked("no-difference", {"a": [a] * 60, "b": [b] * 60}, **options)
    found = assess(count)
    (pair,) = found.comparisons
    assert (pair.too_easy, pair.difference) == (easy, pytest.approx((a - b) / 100))
    if easy:
        assert (found.gate, pair.verdict, pair.typical.close) == ("open", "inconclusive", False)
        assert (pair.no_worse, pair.more_suites) == ((), None)


@pytest.mark.parametrize("expect", EXPECTS)
@pytest.mark.parametrize("a", [80, 83, 77, 60])
def test_the_suites_that_are_forecast_settle_the_question_that_was_asked(expect, a):
    def of(suites):
        return asked(expect, {"a": [a] * suites, "b": [80] * suites})

    enough = 2 + only(of(2)).more_replicates
    assert assess(of(enough)).hypothesis_verdict != "undetermined"
    assert assess(of(enough * 3 // 4)).hypothesis_verdict == "undetermined"


def test_a_dry_run_forecasts_the_question_that_was_asked():
    def described(expect):
        return " ".join(
            power.describe_design(asked(expect, {"a": [1], "b": [1], "c": [1]}).settings)
        )

    assert "showing that a is no worse than b (within 10 points) takes" in described("no-worse")
    assert "It compares a against b, with" in described("better")
    assert "no difference" not in described("no-worse") + described("better")


@cache
def random_counts():
    rng, counts = random.Random(1), []
    for gap in (0, 1, -1, 3, -4, -10, -15, 25) * 4:
        suites, mean, spread = (
            rng.choice([2, 6, 60]),
            rng.choice([70, 70, 94]),
            rng.choice([0, 1, 4]),
        )
        caught = {
            level: [min(99, mean + shift + rng.randint(0, spread)) for _ in range(suites)]
            for level, shift in (("a", gap), ("b", 0))
        }
        count = asked("difference", caught)
        counts.append((count, assess(count).comparisons))
    return counts


@pytest.mark.slow
def test_a_blind_spot_never_turns_supported_into_refuted():
    seen = set()
    for count, before in random_counts():
        human = count.baselines["t"]
        blind = replace(count, baselines={"t": replace(human, outcomes=human.outcomes[:-1] + "k")})
        after = assess(blind)
        assert after.failing == ["blind_spots"]
        for question in (Asked(count.settings, expect) for expect in EXPECTS):
            seen.add((question.judge(before), question.judge(after.comparisons)))
    assert ("supported", "refuted") not in seen
    assert {("supported", "supported"), ("supported", "undetermined")} <= seen


@pytest.mark.slow
def test_swapping_the_levels_mirrors_every_verdict():
    seen, other = set(), {"a": "b", "b": "a"}
    for count, (pair,) in random_counts():
        swapped = changed(count, lambda _: True, arm=lambda row: other[row.arm])
        (mirror,) = assess(swapped).comparisons
        assert (mirror.verdict, mirror.too_easy) == (pair.verdict, pair.too_easy)
        assert mirror.difference == pytest.approx(-pair.difference)
        for expect in EXPECTS:
            turned = replace(count.settings, hypothesis=expecting(expect, "a", "b"))
            verdict = Asked(count.settings, expect).judge([pair])
            assert Asked(turned, expect).judge([mirror]) == verdict
            seen.add((expect, verdict))
    assert len(seen) == 3 * len(EXPECTS)
