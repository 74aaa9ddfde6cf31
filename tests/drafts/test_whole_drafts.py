"""What a draft as a whole must give, and whose figures it may give."""

import random
from dataclasses import replace

import pytest
from drafts.counts import BLIND, DIFFERENT, INCONCLUSIVE, UNSCORED, count

from harness.drafts import summary
from harness.drafts.draft import review
from harness.drafts.figures import passages
from harness.drafts.names import Names
from harness.drafts.prose import sentences
from harness.drafts.scores import Scores
from harness.policy.answer import answer
from harness.policy.pairs import gap

CLOSE = count({"cheap": [12, 13] * 4, "dear": [13, 13, 12, 13] * 2})
THREE = count({"cheap": [4, 5] * 4, "mid": [11, 13] * 4, "dear": [18, 17] * 4})


def kinds(text, counted):
    return [each.kind for each in review(text, [counted]).findings]


@pytest.mark.parametrize(
    "text",
    [
        "cheap scored 61.7% and dear 66.7%.",
        "Zwischen den beiden Modellen sehen wir nichts, was den Aufpreis lohnt.",
        "cheap 和 dear 的得分分别为 61.7% 和 66.7%。",
        "Switch to cheap.",
    ],
)
def test_a_comparison_needs_its_interval_and_the_finding_offers_it(text):
    (finding,) = review(text, [INCONCLUSIVE]).findings
    assert finding.kind == "interval"
    offered = finding.finding.split('"')[1]
    assert kinds(f"{text}\n\n{offered}", INCONCLUSIVE) == []
    assert kinds(f"{text}\n\n<!-- {offered} -->", INCONCLUSIVE) == ["interval"]
    assert kinds(f"{text}\n\n{offered.replace('.', ',').replace('to', 'bis')}", INCONCLUSIVE) == []


def test_a_blocked_comparison_must_be_called_so_whatever_its_figures():
    text = f"cheap against dear: {gap(BLIND[1].comparisons[0])}."
    assert kinds(text, BLIND) == ["interval"]
    assert kinds(f"{text} The gate is not blocked.", BLIND) == ["interval"]
    assert kinds(f"{text} The gate is blocked.", BLIND) == []
    assert kinds("Der Vergleich von cheap und dear ist noch blockiert.", UNSCORED) == []


@pytest.mark.parametrize(
    "template",
    [
        "cheap scored {0} and dear {1}.",
        "We got {0} for cheap and {1} for dear.",
        "cheap and dear scored {0} and {1}.",
        "cheap erreichte {0}, gegenüber {1} bei dear.",
        "| Arm | Wert |\n|---|---|\n| cheap | {0} |\n| dear | {1} |",
    ],
)
@pytest.mark.parametrize("scores", [("61.7%", "66.7%"), ("61,7 %", "66,7 %"), ("62%", "67%")])
def test_two_scores_may_not_change_places(template, scores):
    assert "score" not in kinds(template.format(*scores), INCONCLUSIVE)
    assert "score" in kinds(template.format(*reversed(scores)), INCONCLUSIVE)


def test_an_interval_must_be_that_pairs():
    first, second, _ = THREE[1].comparisons
    assert kinds(f"cheap - mid: {gap(first)}.", THREE) == []
    assert kinds(f"mid - cheap: {gap(first, 'mid')}.", THREE) == []
    assert "score" in kinds(f"mid - cheap: {gap(first)}.", THREE)
    assert "score" in kinds(f"cheap - mid: {gap(second)}.", THREE)
    assert "score" in kinds(f"cheap - mid: {gap(first)}, interval -3.0 to +1.0.", THREE)
    assert kinds(f"cheap - mid: {gap(first)}. dear beats mid.", THREE) == ["interval"]


def test_close_comes_with_what_it_does_not_rule_out():
    text = f"Typical suites are within 10 points: {gap(CLOSE[1].comparisons[0])}."
    assert kinds(text, CLOSE) == ["close"]
    assert kinds(f"{text} A rare failure is not ruled out.", CLOSE) == []
    assert "close" in kinds(f"{text} A rare failure is not ruled out.", DIFFERENT)


def test_a_plain_claim_is_refused_and_an_uncertain_one_is_advice():
    assert kinds(
        "To answer your question, there is no difference between cheap and dear.", CLOSE
    ) == ["sameness"]
    found = review("The local and CI logs are identical. I'll probably run it on Monday.", [CLOSE])
    assert (found.findings, [each.kind for each in found.advice]) == ([], ["sameness"])


@pytest.mark.slow
def test_the_summary_the_answer_and_the_conclusion_always_pass():
    rng = random.Random(1)
    names = [("a", "b"), ("cheap", "dear", "mid"), ("with", "without"), ("v1", "v2", "v3", "gpt-5")]
    for _ in range(40):
        size = rng.choice([1, 3, 6, 90])
        means = {level: rng.choice([4, 12, 12, 13, 18]) for level in rng.choice(names)}
        caught = {k: [mean + rng.randint(0, 1) for _ in range(size)] for k, mean in means.items()}
        if rng.random() < 0.15:
            next(iter(caught.values()))[0] = None
        counted = count(caught, baseline=rng.choice([3, 3, 20]))
        for stale in (), ("the plan has changed",):
            said = answer(*counted, stale)
            whole = " ".join([said.headline, *said.details])
            for text in summary.render(*counted, stale), answer(*counted, stale).conclusion, whole:
                assert review(text, [counted], bar="".join(stale)).findings == [], text


@pytest.mark.parametrize(
    "text",
    [
        "We can't compare cheap and dear yet.",
        "Don't draw any conclusions about cheap and dear.",
        "Der Vergleich von cheap und dear ist noch nicht möglich.",
        "Todavía no se puede concluir nada sobre cheap y dear.",
        "cheap 和 dear 目前还无法比较。",
        "cheap と dear については、まだ結論を出せません。",
    ],
)
def test_denying_that_there_is_a_conclusion_says_that_it_is_blocked(text):
    assert kinds(text, UNSCORED) == []
    assert kinds("Nothing blocks the switch from dear to cheap.", UNSCORED) == ["interval"]


def test_each_claim_of_a_sentence_covers_its_own_pair():
    top = count({"cheap": [4, 5] * 4, "mid": [17, 18] * 4, "dear": [18, 17, 18, 18] * 2})
    gaps = " ".join(summary.sentence(pair, top[0]) for pair in top[1].comparisons)
    assert kinds(f"mid beats cheap, dear beats cheap. {gaps}", top) == []
    for wrong in "mid beats cheap, dear beats mid.", "dear is the clear winner.":
        assert kinds(f"{wrong} {gaps}", top) == ["difference"]


def test_an_arm_stands_on_one_side_of_the_human_tests():
    gaps = " ".join(summary.sentence(pair, THREE[0]) for pair in THREE[1].comparisons)
    assert (
        kinds(f"dear beats the human tests. cheap trails our existing tests. {gaps}", THREE) == []
    )
    assert kinds(f"cheap beats the human tests. {gaps}", THREE) == ["difference"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("dear is no worse than cheap.", []),
        ("dear is at least as good as cheap.", []),
        ("cheap is no better than dear.", []),
        ("cheap is no worse than dear.", ["sameness"]),
        ("cheap is not worse than dear.", ["sameness"]),
        ("dear is no better than cheap.", ["sameness"]),
        ("dear is the same as cheap.", ["sameness"]),
    ],
)
def test_no_worse_may_be_said_in_its_own_direction_only(text, expected):
    interval = summary.sentence(DIFFERENT[1].comparisons[0], DIFFERENT[0])
    assert kinds(f"{text} {interval}", DIFFERENT) == expected


def test_better_may_be_said_of_a_gap_that_is_real_and_within_the_margin():
    small = count({"cheap": [15] * 80, "dear": [15, 16] * 40})
    interval = summary.sentence(small[1].comparisons[0], small[0])
    assert small[1].comparisons[0].verdict == "equivalent"
    assert kinds(f"dear is better. {interval}", small) == []
    assert kinds(f"cheap is better. {interval}", small) == ["difference"]


def test_a_tie_may_be_described_beside_the_block():
    assert kinds("The scores are identical, but the gate is blocked.", BLIND) == []
    assert kinds("The models are identical, but the gate is blocked.", BLIND) == ["sameness"]
    assert kinds("The scores are identical, but the gate is blocked.", UNSCORED) == ["sameness"]


def test_a_repeated_sentence_is_found_on_each_of_its_lines():
    found = review("There is no difference.\n\n" * 3, [INCONCLUSIVE]).findings
    assert [each.line for each in found] == [1, 3, 5]


def test_two_scores_compare_their_arms_even_without_names():
    text = (
        "Writers that could not run tests averaged 61.7%, and the rest 66.7%. It is inconclusive."
    )
    assert kinds(text, INCONCLUSIVE) == ["interval"]
    assert kinds("Our tests catch 50%. cheap versus dear is undetermined.", INCONCLUSIVE) == []


def test_an_interval_may_not_be_invented_as_a_width_or_be_called_the_worst_case():
    pair = CLOSE[1].comparisons[0]
    low, high = pair.typical.interval
    around = f"cheap - dear: {gap(pair)}. That is {100 * pair.difference:.1f} points"
    assert kinds(f"{around} ± {50 * (high - low):.1f}.", CLOSE) == []
    assert kinds(f"{around}, give or take 0.3.", CLOSE) == ["score"]
    worst = "In the worst case, cheap - dear is {:+.1%} to {:+.1%}."
    assert kinds(worst.format(*pair.interval).replace("%", " points"), CLOSE) == []
    assert kinds(worst.format(low, high).replace("%", " points"), CLOSE) == ["score"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My guess is that dear is ahead by a few points, and more would confirm it.", True),
        ("おそらく dear のほうが上でしょう。", True),
        ("The last suite will probably pass.", True),
        ("I will probably rerun cheap on Monday.", False),
        ("I think we should stay with dear for now.", False),
    ],
)
def test_a_hedge_is_refused_only_when_it_is_about_a_result(text, expected):
    assert ("hedge" in kinds(text, INCONCLUSIVE)) == expected


def test_a_denial_may_follow_a_list_and_a_claim_may_precede_the_hypothesis():
    assert "sameness" not in kinds("同等だとも、差があるとも言えません。", INCONCLUSIVE)
    assert "sameness" in kinds("Les deux sont équivalents et notre hypothèse tient.", INCONCLUSIVE)


def test_a_subjects_score_is_a_true_figure():
    made = INCONCLUSIVE[0]
    rows = [replace(row, target="tax", outcomes="k" * 19 + "s") for row in made.suites]
    settings = replace(made.settings, targets=("price", "tax"), subject_of={"tax": "toolz"})
    scores = Scores(replace(made, settings=settings, suites=(*made.suites, *rows)), INCONCLUSIVE[1])

    def faults(text):
        (passage,) = passages(sentences(text)[0], Names(settings.factors))
        return list(scores.faults(passage, set()))

    assert not faults("On toolz, cheap scored 95.0%.")
    assert faults("On toolz, cheap scored 94.0%.")


@pytest.mark.parametrize(
    ("form", "wrong", "right"),
    [
        ("dear: {}", "50.0%", "66.7%"),
        ("dear scored {}.", "50.0% (10 of 20)", "66.7% (13.33 of 20)"),
        ("・dear：{}", "50.0%（20件中10件）", "66.7%"),
    ],
)
def test_the_human_score_is_not_an_arms_in_a_list_or_beside_its_fraction(form, wrong, right):
    assert "score" in kinds(form.format(wrong), INCONCLUSIVE)
    assert "score" not in kinds(form.format(right), INCONCLUSIVE)
