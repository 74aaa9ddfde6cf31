import random

import pytest
from drafts.counts import BLIND, DIFFERENT, EQUIVALENT, INCONCLUSIVE, UNSCORED, count

from harness.drafts import hedges
from harness.drafts.draft import review


def findings(text, *counts, stale=False):
    """Of the sentences. What a whole draft must add to them is in test_whole_drafts.py."""
    found = review(text, counts, bar="stale: the plan has changed" * stale).findings
    return [each for each in found if each.kind != "interval"]


def kinds(text, *counts, stale=False):
    return [finding.kind for finding in findings(text, *counts, stale=stale)]


def interval(counted):
    low, high = counted[1].comparisons[0].interval
    return f"{100 * low:+.1f} to {100 * high:+.1f} points"


def test_the_constructed_counts_have_the_verdicts_they_are_named_for():
    counts = UNSCORED, BLIND, INCONCLUSIVE, EQUIVALENT, DIFFERENT
    verdicts = [assessment.comparisons[0].verdict for _, assessment in counts]
    assert verdicts == ["blocked", "blocked", "inconclusive", "equivalent", "different"]


@pytest.mark.parametrize("text", ["There is no difference.", "安いモデルでも遜色ない。"])
def test_only_a_fresh_equivalent_verdict_permits_bare_sameness(text):
    assert kinds(text, EQUIVALENT) == []
    assert kinds(text, EQUIVALENT, stale=True) == ["sameness"]
    assert kinds(text) == ["sameness"]
    for other in UNSCORED, BLIND, INCONCLUSIVE, DIFFERENT:
        assert kinds(text, other) == ["sameness"]


@pytest.mark.parametrize("text", ["No difference was observed ({}).", "差は見られなかった({})。"])
def test_an_open_gate_permits_an_observation_with_its_interval(text):
    tied = count({"cheap": [12, 14, 13], "dear": [13, 13, 13]})
    assert kinds(text.format(interval(tied)), tied) == []
    assert kinds(text.format("see below"), tied) == ["none-observed"]
    (leads,) = findings(text.format(interval(INCONCLUSIVE)), INCONCLUSIVE)
    assert "dear ahead on every target" in leads.finding
    assert kinds(text.format("see below"), INCONCLUSIVE) == ["none-observed"]
    assert "none-observed" in kinds(text.format("-1.0 to +1.0 points"), INCONCLUSIVE)
    assert kinds(text.format("see below"), BLIND) == ["none-observed"]
    assert kinds(text.format(interval(DIFFERENT)), DIFFERENT) == ["none-observed"]


def test_an_interval_does_not_permit_bare_sameness():
    assert kinds(f"There is no difference ({interval(INCONCLUSIVE)}).", INCONCLUSIVE) == [
        "sameness"
    ]


def test_a_finding_gives_the_line_the_failing_check_and_the_evidence():
    (finding,) = findings("# Result\n\nIt ran. The cheap model is just\nas good.\n", UNSCORED)
    assert (finding.line, finding.text) == (3, "The cheap model is just as good.")
    assert "count 1" in finding.finding
    assert "check 1 (denominator) fails" in finding.finding
    assert "`equivalent`" in finding.evidence_needed


@pytest.mark.parametrize(
    "template",
    [
        "{0} outperforms {1}.",
        "`{0}` is better than `{1}`.",
        "{1} lags behind {0}.",
        "{1} was outperformed by {0}.",
        "{1} is not as good as {0}.",
        "Compared with {1}, {0} caught more mutants.",
        "{0} は {1} を上回った。",
        "{1} より {0} のほうが優れている。",
        "{1} は {0} に劣る。",
    ],
)
def test_a_difference_needs_the_verdict_and_the_right_direction(template):
    assert kinds(template.format("dear", "cheap"), DIFFERENT) == []
    assert kinds(template.format("cheap", "dear"), DIFFERENT) == ["difference"]
    assert kinds(template.format("dear", "cheap"), INCONCLUSIVE) == ["difference"]


def test_a_higher_mean_may_be_described_beside_its_verdict():
    text = "{}'s mean is higher, but the verdict is inconclusive."
    assert kinds(text.format("dear"), INCONCLUSIVE) == []
    assert kinds(text.format("cheap"), INCONCLUSIVE) == ["difference"]
    assert kinds(text.format("dear"), UNSCORED) == ["difference"]
    assert kinds("dear is better, but the verdict is inconclusive.", INCONCLUSIVE) == ["difference"]


def test_a_difference_stands_while_only_blind_spots_block():
    blind = count({"cheap": [2] * 30, "dear": [16] * 30}, baseline=20)
    assert blind[1].failing == ["blind_spots"]
    assert kinds("dear outperforms cheap.", blind) == []


def test_a_claim_is_judged_by_the_pairs_that_it_names():
    three = count({"gpt-5": [12] * 120, "gpt-5-mini": [12] * 120, "tiny": [2] * 120})
    assert kinds("gpt-5-mini is as good as gpt-5.", three) == []
    assert kinds("tiny is as good as gpt-5.", three) == ["sameness"]
    assert kinds("The models are equivalent.", three) == ["sameness"]
    assert kinds("gpt-5 beats tiny.", three) == []
    assert kinds("gpt-5 beats gpt-5-mini.", three) == ["difference"]
    assert kinds("The models differ.", three) == []


def test_a_claim_is_judged_by_the_factor_that_it_names():
    caught = {"cheap/narrow": 8, "cheap/wide": 18, "dear/narrow": 8, "dear/wide": 18}
    factors = {"model": ("cheap", "dear"), "scope": ("narrow", "wide")}
    crossed = count(
        {arm: [n] * 150 for arm, n in caught.items()}, factors=factors, within={"scope": "narrow"}
    )
    assert kinds("The model makes no difference.", crossed) == []
    assert kinds("Scope makes no difference.", crossed) == ["sameness"]
    assert kinds("Scope makes no difference for the cheap model.", crossed) == ["sameness"]
    assert kinds("At narrow scope, cheap and dear are equivalent.", crossed) == []
    assert kinds("At wide scope, cheap and dear are equivalent.", crossed) == ["sameness"]


def test_no_verdict_makes_an_arm_as_good_as_the_baseline():
    assert kinds("The cheap model is as good as the human baseline.", EQUIVALENT) == ["sameness"]
    assert kinds("The baseline catches more mutants than any model.", BLIND) == []


@pytest.mark.parametrize(
    "text",
    [
        'The first draft said "there is no difference".',
        "> There is no difference.",
        "```\nThere is no difference.\n```",
        "~~There is no difference.~~",
        "Run `harness check --claim no-difference`.",
        "We cannot say that there is\nno difference.",
        "「差はない」とは書けない。",
    ],
)
def test_a_mention_is_no_claim(text):
    assert kinds(text, UNSCORED) == []


@pytest.mark.parametrize(
    "text",
    [
        "## No difference",
        "- **No difference** between the models",
        "| cheap vs dear | equivalent |",
        "> **Conclusion:** there is no difference.",
        'The result is "no difference".',
        "```\ncode\n\nThere is no difference.",
        "\ufeffIntro.\r\n\r\nThere is no\r\ndifference.",
        "両者に差は\nありません。",
        "For 田中, the models are equivalent.",
        "The gate is blocked, but the models are equivalent.",
    ],
)
def test_markup_does_not_hide_a_claim(text):
    assert kinds(text, UNSCORED) == ["sameness"]


@pytest.mark.parametrize(
    "text",
    [
        "cheap caught 12.33 of 20 mutants, and dear 13.3/20.",
        "cheap scored 61.7%, dear 67% and the baseline 50%.",
        "The mean score of dear was 0.67.",
        "cheap missed 7.67 mutants.",
        "The best cheap suite caught 14 of 20.",
        "The gap is 5 points.",
        "We ran 6 suites on 20 mutants in 93 seconds, with 88% line coverage and a 10% margin.",
        "The 95% interval is wide, and cheap costs 80% less.",
        "6 of 6 suites were scored.",
        "cheap は20個中12.3個を検出し、検出率は61.7%だった。",
        "| Arm | Caught | Score | Cost |\n|---|---|---|---|\n| cheap | 12.33 | 61.7% | 0.40 |",
    ],
)
def test_true_figures_and_other_numbers_pass(text):
    assert kinds(text, INCONCLUSIVE) == []


@pytest.mark.parametrize(
    "text",
    [
        "cheap scored 71%.",
        "cheap scored 61.9%.",
        "cheap scored 66.7%.",  # That is dear's.
        "cheap scored 50%.",  # That is the baseline's.
        "cheap scored 5%.",  # That is the difference.
        "cheap caught 14 of 20 on average.",  # That is its best suite.
        "cheap caught 12.33 of 25.",
        "dear killed 19 mutants.",
        "The gap is 2 points.",
        "cheap の検出率は80%だった。",
        "dear は20個中19個を検出した。",
        "| Arm | Caught |\n|---|---|\n| cheap | 15.5 |",
    ],
)
def test_a_score_that_matches_no_count_is_found(text):
    assert kinds(text, INCONCLUSIVE) == ["score"]


def test_a_mean_that_drops_unscored_suites_is_found_unless_it_says_so():
    (finding,) = findings("cheap scored 65%.", UNSCORED)
    assert "leaves the others out" in finding.finding
    assert kinds("Dropping the failed suite, cheap scored 65%.", UNSCORED) == []
    assert kinds("cheap scored 43.3% to 76.7%.", UNSCORED) == []


def test_figures_of_an_earlier_count_must_say_so():
    counts = BLIND, count({"cheap": [12, 14, 11], "dear": [13, 13, 14]}, number=2, revision=2)
    (finding,) = findings("cheap scored 41.7%.\n\ndear scored 66.7%.", *counts)
    assert (finding.line, finding.kind) == (1, "mixed-counts")
    assert "from count 1" in finding.finding
    for honest in (
        "In count 1 cheap scored 41.7%. In count 2 it scored 61.7%.",
        "## Count 1\n\ncheap scored 41.7%.\n\n## Count 2\n\ncheap scored 61.7%.",
        "cheap scored 61.7%, up from 41.7%.",
        "Under revision 1, cheap scored 41.7%.",
        "カウント1では cheap の検出率は41.7%だった。",
        "| Arm | Count 1 | Count 2 |\n|---|---|---|\n| cheap | 41.7% | 61.7% |",
    ):
        assert kinds(honest, *counts) == [], honest
    for mixed in (
        "In count 2 cheap scored 41.7%.",
        "In count 1 cheap scored 41.7% and dear 66.7%.",
        "| Arm | Count 1 | Count 2 |\n|---|---|---|\n| cheap | 41.7% | 41.7% |",
    ):
        assert kinds(mixed, *counts) == ["mixed-counts"], mixed


@pytest.mark.parametrize(
    ("text", "kind", "against", "permitted_by"),
    [
        ("No suites were excluded.", "all-scored", UNSCORED, BLIND),
        ("除外はゼロです。", "all-scored", UNSCORED, BLIND),
        ("There are no blind spots.", "no-blind-spots", BLIND, INCONCLUSIVE),
        ("All three checks passed.", "gate-open", BLIND, INCONCLUSIVE),
        ("ゲートは開いています。", "gate-open", BLIND, INCONCLUSIVE),
        ("The hypothesis is supported.", "hypothesis-supported", INCONCLUSIVE, EQUIVALENT),
        ("仮説は棄却された。", "hypothesis-refuted", INCONCLUSIVE, DIFFERENT),
    ],
)
def test_a_claim_about_a_check_needs_that_check(text, kind, against, permitted_by):
    assert kinds(text, against) == [kind]
    assert kinds(text, permitted_by) == []


@pytest.mark.parametrize(
    "text",
    [
        "Not all suites were scored.",
        "ゲートは開いていません。",
        "仮説は支持されなかった。",
        "Once the gate is open, report.",
    ],
)
def test_denying_that_a_check_passed_is_no_claim(text):
    assert kinds(text, UNSCORED) == []


def test_a_hedge_is_not_a_count_even_when_it_is_right():
    assert kinds("Probably zero excluded.", INCONCLUSIVE) == ["hedge"]
    assert kinds("Probably zero excluded.", UNSCORED) == ["all-scored", "hedge"]
    assert kinds("More replicates would probably settle it.", INCONCLUSIVE) == []


def test_hedges_are_found_in_both_languages_but_not_in_quotations():
    text = 'They should pass. It seems to work, not "probably".\n\nたぶん通るはずです。'
    assert hedges(text) == ["should pass", "seems to", "たぶん", "はず"]
    assert hedges("You should read it. The name appears twice. 同じようにした。") == []


def test_any_text_is_reviewed_without_error():
    rng = random.Random(2)
    pieces = [
        *"\"'`|>#*-\n。「」%/?.,:()[]\\ \t\0",
        "```",
        "\n\n",
        "| a |\n",
        "count 7",
        "1,000",
        "12.3",
    ]
    pieces += [
        "no difference",
        "cheap",
        "caught ",
        " of ",
        "差はない",
        "if ",
        "not ",
        "better than",
    ]
    for _ in range(300):
        text = "".join(rng.choices(pieces, k=rng.randint(0, 40)))
        for finding in findings(text, UNSCORED):
            assert 1 <= finding.line <= text.count("\n") + 1


@pytest.mark.parametrize(
    ("narrow", "claim"), [(16, "cheap is better than dear."), (8, "The model makes no difference.")]
)
def test_a_claim_that_holds_only_within_must_say_where(narrow, claim):
    caught = {"cheap/narrow": narrow, "dear/narrow": 8, "cheap/wide": 2, "dear/wide": 18}
    factors = {"model": ("cheap", "dear"), "scope": ("narrow", "wide")}
    crossed = count(
        {arm: [n] * 150 for arm, n in caught.items()}, factors=factors, within={"scope": "narrow"}
    )
    (found,) = findings(claim, crossed)
    assert "holds only where scope is narrow" in found.finding
    offer = found.finding.partition("You may write: ")[2].strip('"')
    assert offer.startswith("In count 1 with scope narrow, ")
    assert kinds(offer, crossed) == kinds(f"All this is at narrow scope. {claim}", crossed) == []
