"""The answer, the conclusion and the route, on constructed counts judged by the real rules."""

import random
import subprocess
import sys
from dataclasses import replace

import pytest
from stats.counts import changed, count_of, expecting

from harness.model import Effort, Figures, Problem, Reason, SetupPart
from harness.plan.writer_specs import WriterSpec
from harness.policy import looks
from harness.policy.answer import answer
from harness.policy.conclusion import settles, supports
from harness.policy.explanations import easy_for_humans
from harness.policy.next_step import guide, to_settle, warn_of_ease
from harness.record.history import History
from harness.run.counting import same_model
from harness.stats.verdicts import assess

EIGHT = tuple("pqrstuvw")


def judged(caught, baseline=10, **options):
    count = count_of(caught, baseline=baseline, **options)
    return count, assess(count)


def conclude(*counted):
    return answer(*counted).conclusion


def next_step(count, assessment):
    return guide(count, assessment, History([]), (), "experiment.yaml").next


def under_rule_1(count, assessment):
    old = [
        replace(each, typical=None, targets=None, more_suites=None, heading=None)
        for each in assessment.comparisons
    ]
    return replace(count, rule_version=1), replace(assessment, comparisons=tuple(old))


def test_close_comes_with_what_is_not_ruled_out():
    arms = {"a/x": [245, 248, 247], "a/y": [245, 248, 245]}
    counted = judged(arms | {"b/x": [252, 247, 251], "b/y": [259, 256, 247]}, 221, mutants=280)
    found = answer(*counted)
    assert found.headline == (
        "b scored highest, 2.0 points above a, which is only the best guess so far."
    )
    assert found.scores == pytest.approx({"a": 0.8798, "b": 0.9}, abs=1e-4)
    assert (found.shown, settles(*counted)) == (False, False)
    for text in conclude(*counted), " ".join(found.details):
        assert "close, within 10 points: a minus b is -2.0 points (-5.0 to +0.4)" in text
        assert "not ruled out for up to 39% of suites" in text


def test_a_lead_on_every_target_is_shown():
    counted = judged({"quick": [8], "careful": [15]}, targets=EIGHT)
    found = answer(*counted)
    assert (
        found.headline == "careful scored highest, 35.0 points above quick, and that lead is too "
        "clear to be chance."
    )
    assert found.details == (
        '"No difference" may not be said, because a gap of over 10 points is shown.',
        "Every suite of the two was scored, so the lead comes from tests that catch more.",
        "Against quick, careful won on all 8 targets.",
        "careful caught more mutants than quick, by +35.0 points (+35.0 to +35.0).",
        "A point is 1 in 100 of the mutants (planted bugs). A range allows for chance.",
        "The human tests scored 50.0%; careful scored 75.0% (25.0 points above them), "
        "quick scored 40.0% (10.0 points below them).",
    )
    assert (found.shown, found.human, to_settle(*counted)) == (True, 0.5, "")
    assert supports("difference", *counted)


def test_too_few_suites_says_how_many_it_takes_and_never_no_difference():
    counted = judged({"a": [13] * 3, "b": [12] * 3})
    assert "gap from chance: a level has 3, and on these targets it takes at least 5" in (
        conclude(*counted)
    )
    assert to_settle(*counted) == (
        "About 4 more suites should decide between a and b: "
        "raise `replicates` to 5, or add 1 target (6 suites)."
    )
    old = conclude(*under_rule_1(*counted))
    assert "a minus b is +5.0 points (worst case" in old
    assert "a level has" not in old


def test_the_route_names_the_easiest_pair_that_would_settle_the_hypothesis():
    counted = judged({"a": [16, 15], "b": [15, 16], "c": [5, 6]})
    assert " and c: raise `replicates` to 6" in to_settle(*counted)


def test_a_pair_that_would_only_be_equivalent_is_not_the_route():
    spread = [10, 20] * 8
    count, assessment = judged({"a": [15] * 16, "b": [15] * 16, "c": spread})
    easiest, *_, hardest = sorted(each.more_suites for each in assessment.comparisons)
    assert easiest < hardest
    assert f"About {hardest} more suites" in to_settle(count, assessment)


def test_the_route_says_when_more_suites_will_not_help():
    text = to_settle(*judged({"a": [3] * 9, "b": [3] * 9}, baseline=3))
    assert text.startswith("More suites are unlikely to decide between a and b:")
    assert "needs 11" in text


@pytest.mark.parametrize(
    ("caught", "options", "headline", "shown"),
    [
        ({"a": [15]}, {}, "a scored 75.0%, and is the only level.", False),
        ({"a": [15], "b": [15]}, {}, "a and b tied at 75.0%, which is only the best", False),
        (
            {"a": [15] * 60, "b": [15] * 60},
            {},
            "It is shown that a and b are within 10 points of each",
            True,
        ),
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
            "every level is within 10 points of c",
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
    assert "a minus b is 0.0 points (0.0 to 0.0), with no verdict" in text
    assert "close" not in text
    assert supports("difference", *judged({"a": [13] * 6, "b": [9] * 6}, baseline=15))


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


def test_mutants_that_are_too_easy_lead_the_answer_and_buy_no_further_look():
    options = {"hypothesis": expecting("no-worse", "b"), "planned_replicates": (60, 120)}
    counted = judged({"a": [20, 20, 19] * 20, "b": [20] * 59 + [10]}, **options)
    found = answer(*counted)
    assert found.headline == (
        "b scored highest, 0.8 points above a, but the mutants were too easy to tell the two apart."
    )
    assert (found.standing, found.shown) == ("Too easy", False)
    assert "too easy for a gap of 10 points to show" in found.no_difference
    assert next_step(*counted).startswith("Add harder mutants under `mutants.sources`")
    assert looks.next_size(*counted, History([])) is None
    assert "too easy in count 1" in warn_of_ease(*counted)


def test_a_source_that_gave_no_mutant_is_not_proposed_again():
    count, assessment = judged({"a": [20] * 60, "b": [20] * 60})
    assert "`history`" in warn_of_ease(count, assessment)
    count = replace(count, settings=replace(count.settings, fault_sources=("history",)))
    assert "history, writer]` (`writer`" in warn_of_ease(count, assessment)


def test_what_the_human_tests_catch_by_construction_is_said_and_is_no_sign_of_ease():
    count, assessment = judged({"a": [10] * 9, "b": [18] * 9}, baseline=19)
    assert easy_for_humans(count, assessment)
    mutants = {
        target: tuple(replace(m, source="history") if n < 15 else m for n, m in enumerate(each))
        for target, each in count.mutants.items()
    }
    count = replace(count, mutants=mutants)
    assert not easy_for_humans(count, assessment)
    assert "15 mutants from `history` by construction" in " ".join(
        answer(count, assessment).details
    )


def test_looks_go_on_for_a_pair_that_was_not_too_easy_and_past_a_small_gap():
    options = {"hypothesis": expecting("no-difference"), "planned_replicates": (6, 60)}
    for caught in {"a": [20] * 6, "b": [20] * 6, "c": [18] * 6}, {"a": [16] * 6, "b": [15] * 6}:
        assert looks.next_size(*judged(caught, **options), History([])) == 60


def test_the_answer_says_what_was_tested_and_never_the_statement():
    hypothesis = replace(expecting("difference"), statement="a catches more")
    found = answer(*judged({"a": [8] * 9, "b": [18] * 9}, hypothesis=hypothesis))
    assert found.tested == 'The hypothesis "a and b do not catch the same" is supported.'
    assert "a catches more" not in repr(found)


def test_no_worse_is_the_headline_though_the_other_level_is_a_little_ahead():
    counted = judged({"a": [15] * 60, "b": [15, 16] * 30}, hypothesis=expecting("no-worse", "b"))
    assert answer(*counted).headline == (
        "It is shown that a is no worse than b, within 10 points; b scored highest, 2.5 points "
        "above a."
    )


@pytest.mark.parametrize(
    ("passing", "ending"),
    [
        (18, "; but it comes from suites of b that could not be scored, and not from tests"),
        (14, "; but most of it comes from suites of b that could not be scored."),
        (2, "too clear to be chance."),
        (None, "; but it comes from suites of b that could not be scored."),
    ],
)
def test_a_lead_from_failing_suites_is_told_from_a_lead_from_better_tests(passing, ending):
    count = count_of({"a": [16] * 9, "b": [None] * 9}, baseline=10)
    problem = Problem(reason=Reason.FAILS_ON_CLEAN, detail="")
    count = changed(count, lambda row: row.problem, problem=problem, caught_by_passing=passing)
    found = answer(count, assess(count))
    assert ending in found.headline
    assert found.scores == pytest.approx({"a": 0.8, "b": 0})
    text = " ".join(found.details)
    assert "9 of 9 for b (9 failing on clean code)" in text
    assert passing is None or f"a would score 80.0% and b {5 * passing}.0%" in text


@pytest.mark.parametrize("caught", [[None] * 3, [0] * 3, [None, 0, 0]])
def test_nothing_scored_is_never_a_tie(caught):
    found = answer(*judged({"a": caught, "b": caught}))
    assert found.headline.startswith("No answer")
    assert "tied" not in repr(found)


def test_a_catch_costs_what_was_spent_over_the_distinct_mutants_that_the_human_tests_miss():
    count = count_of({"a": [14, 12], "b": [10, 10], "c": [20, 20]}, baseline=10)
    count = changed(count, lambda r: r.arm == "a", effort=Effort(verified=Figures(cost=0.5)))
    count = changed(count, lambda r: r.arm == "b", effort=Effort(self_reported=Figures(cost=0.02)))
    count = changed(count, lambda r: r.suite == "c/t/0", effort=Effort(verified=Figures(cost=1)))
    assert [line for line in answer(count, assess(count)).details if "$" in line] == [
        "a cost $0.50 a suite, or $0.25 for each mutant that it catches and the human tests "
        "miss (4).",
        "b cost $0.02 a suite (self-reported), and catches no mutant that the human tests miss.",
    ]


def test_scores_are_given_by_source_with_whose_model_proposed_the_faults():
    count = count_of({"a": [15], "b": [12]}, baseline=10)
    assert answer(count, assess(count)).by_source == {}
    mutants = [
        replace(each, source="writer" if n >= 10 else "operators")
        for n, each in enumerate(count.mutants["t"])
    ]
    count = replace(count, mutants={"t": tuple(mutants)}, wrote_faults=("a",))
    found = answer(count, assess(count))
    assert found.by_source == {"operators": {"a": 1, "b": 1}, "writer": {"a": 0.5, "b": 0.2}}
    text = " ".join(found.details)
    assert "source is `writer`, a scored 50.0%, b scored 20.0%." in text
    assert "The model behind a also proposed the mutants" in text


@pytest.mark.parametrize(("baseline", "warned"), [(19, True), (18, False)])
def test_human_tests_that_catch_nearly_all_warn_before_any_suite_is_written(baseline, warned):
    count = count_of({"a": [None], "b": [None]}, baseline=baseline)
    count = changed(count, lambda _: True, counted_as_missed=False, outcomes="u" * 20)
    assert ("may be too easy" in warn_of_ease(count, assess(count))) == warned


def test_every_count_is_put_in_words_that_its_verdicts_bear_out():
    rng = random.Random(1)
    questions = [expecting(e, r) for e in ("difference", "no-difference") for r in (None, "a")]
    questions += [expecting(each, "a", "b") for each in ("better", "no-worse")]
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
            hypothesis=rng.choice(questions[: 4 if len(levels) == 1 else None]),
        )
        for counted in (count, assessment), under_rule_1(count, assessment):
            found = answer(*counted)
            for text in conclude(*counted), " ".join([found.headline, *found.details]):
                assert text.endswith(".")
                assert "None" not in text
                assert ("are close" in text) == ("not ruled out" in text)
            assert not found.shown or any(
                supports(e, *counted)
                for e in ("difference", "no-difference", count.settings.hypothesis.expect)
            )
            assert ('" may be said' in found.no_difference) <= (not assessment.failing)
            assert "look" not in found.headline + next_step(*counted).replace("`looks`", "")
            assert not (settles(*counted) and to_settle(*counted))


def test_reading_a_count_imports_neither_numpy_nor_scipy():
    code = (
        "import sys, harness.policy.answer, harness.policy.next_step;"
        "print({'numpy', 'scipy'} & set(sys.modules))"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert printed.stdout.strip() == b"set()"


@pytest.mark.parametrize(
    ("faults", "same"),
    [
        ({"chat": {"model": "anthropic:claude-opus-5-5"}}, True),
        ({"claude-code": {"model": "opus"}}, True),
        ({"claude-code": {"model": "claude-haiku-4-5"}}, False),
        ({"command": ["propose"]}, False),
        ({"folder": "faults"}, False),
    ],
)
def test_the_writer_of_faults_is_an_arms_model_through_any_kind_of_writer(faults, same):
    arm = WriterSpec.model_validate({"claude-code": {"model": "claude-opus-5-5"}})
    assert same_model(WriterSpec.model_validate(faults), arm) == same


def test_the_headline_of_a_narrow_question_claims_no_more_than_it_asks():
    caught = {"top": 18, "mid": 12, "low": 4}
    arms = {f"{level}/{scope}": [n, n - 1] * 4 for level, n in caught.items() for scope in "xy"}
    asked = expecting("better", "low", "mid", scope="x")
    assert answer(*judged(arms, hypothesis=asked)).headline == (
        "mid scored 40.0 points above low, and that lead is too clear to be chance "
        "(where scope is x)."
    )


def test_a_best_guess_that_comes_from_failing_suites_says_so():
    headline = answer(*judged({"a": [12], "b": [None]})).headline
    assert "best guess so far; but it comes from suites of b that could not be scored" in headline


def test_no_suites_are_promised_to_settle_what_stays_withheld():
    arms = {"a/x": [17] * 9, "a/y": [3] * 9, "b/x": [3] * 9, "b/y": [17] * 9}
    counted = judged(arms, hypothesis=expecting("no-worse", "b"), margin=0.3)
    assert to_settle(*counted) == (
        "More suites are unlikely to decide between a and b: the two differ where scope is x."
    )


def test_a_setup_is_told_under_the_factor_that_gives_it():
    count = count_of({f"{model}/{scope}": [12, 13] for model in "ab" for scope in ("bare", "ours")})
    part = SetupPart(kind="skill", name="edges", path="p", digest="1", used=True)
    count = changed(
        count,
        lambda row: True,
        levels=lambda row: dict(zip(("model", "scope"), row.arm.split("/"), strict=True)),
        setup=lambda row: (part,) * row.arm.endswith("ours"),
    )
    said = [line for line in answer(count, assess(count)).details if "skill" in line]
    assert said == ["In ours, the skill edges was used for 4 of 4 suites."]
