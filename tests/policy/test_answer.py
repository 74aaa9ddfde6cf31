"""The answer, the conclusion and the route, on constructed counts judged by the real rules."""

import random
import subprocess
import sys
from dataclasses import replace

import pytest
from stats.counts import changed, count_of, expecting

from harness.model import Problem, Reason
from harness.policy.answer import answer
from harness.policy.conclusion import conclude, settles, supports_difference
from harness.policy.pairs import describe_pair
from harness.policy.route import to_settle
from harness.stats.assessment import assess

EIGHT = tuple("pqrstuvw")


def judged(caught, baseline=10, **options):
    count = count_of(caught, baseline=baseline, **options)
    return count, assess(count)


def under_rule_1(count, assessment):
    old = [
        replace(each, typical=None, targets=None, more_suites=None, heading=None)
        for each in assessment.comparisons
    ]
    return replace(count, rule_version=1), replace(assessment, comparisons=tuple(old))


def test_the_bundled_examples_scores_are_close_with_what_is_not_ruled_out():
    arms = {"a/x": [245, 248, 247], "a/y": [245, 248, 245]}
    counted = judged(arms | {"b/x": [252, 247, 251], "b/y": [259, 256, 247]}, 221, mutants=280)
    found = answer(*counted)
    assert found.headline == (
        "b scored highest, 2.0 points above a, which is only the best guess so far."
    )
    assert found.scores == pytest.approx({"a": 0.8798, "b": 0.9}, abs=1e-4)
    assert (found.shown, settles(*counted)) == (False, False)
    pair = describe_pair(counted[1].comparisons[0], counted[0])
    for text in conclude(*counted), " ".join(found.details), pair:
        assert "close, within 10 points, with a at -2.0 points (-5.0 to +0.4)" in text
        assert "not ruled out for up to 39% of suites" in text
    assert "The worst case is -66.7 to +64.6." in pair


def test_a_lead_on_every_target_is_shown():
    counted = judged({"quick": [8], "careful": [15]}, targets=EIGHT)
    found = answer(*counted)
    assert (
        found.headline == "careful scored highest, 35.0 points above quick, and that lead is shown."
    )
    assert found.details == (
        "Against quick, careful won on all 8 targets.",
        "careful caught more mutants than quick, by +35.0 points (+35.0 to +35.0).",
        "The human tests scored 50.0%; careful scored 75.0% (25.0 points above them), "
        "quick scored 40.0% (10.0 points below them).",
    )
    assert (found.shown, found.human, to_settle(*counted)) == (True, 0.5, "")
    assert supports_difference(*counted)


def test_too_few_suites_says_how_many_it_takes_and_never_no_difference():
    counted = judged({"a": [13] * 3, "b": [12] * 3})
    assert "too few suites to tell: a level has 3, and on these targets it takes at least 5" in (
        conclude(*counted)
    )
    assert to_settle(*counted) == (
        "To settle model, the cheapest route is about 4 more suites, for a against b: "
        "raise `replicates` to 5, or add 1 target (6 suites)."
    )
    old = conclude(*under_rule_1(*counted))
    assert "not settled, with a at +5.0 points (worst case" in old
    assert "too few" not in old


def test_the_route_names_the_easiest_pair_that_would_settle_the_hypothesis():
    counted = judged({"a": [16, 15], "b": [15, 16], "c": [5, 6]})
    assert "against c: raise `replicates` to 6" in to_settle(*counted)


def test_a_pair_that_would_only_be_equivalent_is_not_the_route():
    spread = [10, 20] * 8
    count, assessment = judged({"a": [15] * 16, "b": [15] * 16, "c": spread})
    easiest, *_, hardest = sorted(each.more_suites for each in assessment.comparisons)
    assert easiest < hardest
    assert f"about {hardest} more suites" in to_settle(count, assessment)


def test_the_route_says_when_more_suites_will_not_help():
    text = to_settle(*judged({"a": [3] * 9, "b": [3] * 9}, baseline=3))
    assert text.startswith("More suites are unlikely to settle a against b.")
    assert "needs 11" in text


@pytest.mark.parametrize(
    ("caught", "options", "headline", "shown"),
    [
        ({"a": [15]}, {}, "a scored 75.0%, and is the only level.", False),
        ({"a": [15], "b": [15]}, {}, "a and b tied at 75.0%, which is only the best", False),
        ({"a": [15] * 60, "b": [15] * 60}, {}, "a and b are shown to be equivalent within", True),
        (
            {"a": [15, 16] * 4, "b": [15] * 8, "c": [5] * 8},
            {},
            "2.5 points above b, which is only the best guess so far; the lead of a over c is",
            False,
        ),
        (
            {"a": [18] * 8, "b": [15] * 8, "c": [5] * 8},
            {"hypothesis": expecting("difference", reference="c")},
            "15.0 points above b, which is only the best guess so far; the lead of a over c",
            False,
        ),
        (
            dict.fromkeys("abc", [15] * 60),
            {"hypothesis": expecting("no-difference", reference="c")},
            "Every level is shown to be equivalent to c",
            True,
        ),
        (
            {"a/x": [18], "a/y": [2], "b/x": [12], "b/y": [20]},
            {"hypothesis": expecting("difference", scope="x")},
            "a scored highest, 30.0 points above b",
            False,
        ),
        ({"a": [18] * 9, "b": [8] * 9}, {"look": 4}, "only the best guess", False),
    ],
)
def test_headlines(caught, options, headline, shown):
    found = answer(*judged(caught, **options))
    assert headline in found.headline
    assert found.shown == shown


def test_blind_spots_leave_the_figures_and_say_what_they_could_hide():
    found = answer(*judged({"a": [13] * 6, "b": [13] * 6}, baseline=15))
    text = " ".join(found.details)
    assert "could hide a difference of 10.0 points" in text
    assert "a against b has no verdict, with a at 0.0 points" in text
    assert "close" not in text
    assert supports_difference(*judged({"a": [13] * 6, "b": [9] * 6}, baseline=15))


@pytest.mark.parametrize("baseline", [None, 0])
def test_unusable_human_tests_are_neither_beaten_nor_said_to_hide_nothing(baseline):
    found = answer(*judged({"a": [13] * 60, "b": [13] * 60}, baseline))
    text = " ".join(found.details)
    assert (found.human, found.shown) == (None, False)
    assert "no usable human tests for t" in text
    assert not any(word in text for word in ("above them", "could hide", "close", "equivalent"))


def test_a_stale_or_unfinished_count_has_no_answer():
    count, assessment = judged({"a": [18] * 9, "b": [8] * 9})
    problem = Problem(reason=Reason.FLAKY, detail="")
    unfinished = changed(count, lambda r: r.suite == "b/t/0", problem=problem, outcomes="u" * 20)
    for found, why in (
        (answer(count, assessment, ["the plan has changed"]), "the plan has changed"),
        (answer(unfinished, assess(unfinished)), "1 of 18 suites has no score"),
    ):
        assert (found.scores, found.human, found.shown) == ({}, None, False)
        assert found.headline.startswith("No answer")
        assert why in found.details[0]


def test_every_count_is_put_in_words_that_its_verdicts_bear_out():
    rng = random.Random(1)
    for _ in range(120):
        levels, n = "abcdefgh"[: rng.choice([1, 2, 2, 3, 8])], rng.choice([1, 3, 6])
        means = {level: rng.choice([0, 12, 12, 18]) for level in levels}
        caught = {
            level: [None if rng.random() < 0.03 else mean + rng.randint(0, 1) for _ in range(n)]
            for level, mean in means.items()
        }
        count, assessment = judged(
            caught,
            rng.choice([None, 1, 12, 20]),
            targets=rng.choice([("t",), ("t", "u")]),
            look=rng.choice([1, 1, 1, 4]),
            hypothesis=expecting("difference", reference=rng.choice([None, "a"])),
        )
        for counted in (count, assessment), under_rule_1(count, assessment):
            found = answer(*counted)
            pairs = [describe_pair(each, count) for each in counted[1].comparisons]
            for text in conclude(*counted), " ".join([found.headline, *found.details]), *pairs:
                assert text.endswith(".")
                assert "None" not in text
                assert ("are close" in text) == ("not ruled out" in text)
            assert settles(*counted) or not found.shown
            assert not (settles(*counted) and to_settle(*counted))


def test_reading_a_count_imports_neither_numpy_nor_scipy():
    code = (
        "import sys, harness.policy.answer, harness.policy.route;"
        "print({'numpy', 'scipy'} & set(sys.modules))"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert printed.stdout.strip() == b"set()"
