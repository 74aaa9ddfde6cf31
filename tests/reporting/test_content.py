"""What reports say. The page renders the same sections, so these read the Markdown."""

from dataclasses import replace

import pytest
from markdown_it import MarkdownIt
from reporting.records import (
    MARKUP,
    attempt,
    blocked_count,
    count_of,
    decision,
    open_count,
    with_rows,
)

import harness
from harness.model import Effort, Figures, Finding, Severity
from harness.record.history import Option, Planned
from harness.record.results import EffortUnit, Recounted


def test_one_screenful_leads_with_the_answer_and_the_rest_is_folded(open_run, report):
    text, results = report(open_run, "--format", "md"), harness.load(open_run)
    top = text.split("<details>")[0]
    assert top.split("\n\n")[1].startswith("**Not settled:** dear scored highest, 20.8 points")
    assert "| dear | 75.0% |" in top
    assert "| human tests | 75.0% |" in top
    for expected in ("may not be said", "Count 2 of 2", results.head[:12], "**Gate open.**"):
        assert expected in top
    assert len(top.split()) < 350
    assert text.count("<details>") == text.count("</details>")
    assert text.endswith("</details>\n")


def test_an_earlier_count_says_so_and_keeps_its_own_figures_and_remedy(open_run, report):
    text = report(open_run, "--format", "md", "--count", 1)
    assert "**Gate blocked.**" in text
    assert "The latest is count 2" in text
    assert "Repair 2 suites" in text
    assert "| cheap | 16.7% to 83.3% | 1.33 to 6.67 of 8 | 1 of 3 |" in text


def test_a_blind_spot_is_a_diff_with_the_human_test_that_catches_it(markdown):
    assert (
        "### m4\n\nshop/price.py:5 · Cart.price · source: operators · assignment\n\n"
        "```diff\n-ok = qty >= 4\n+ok = qty > 4\n```\n\n"
        "The human tests catch it in `test_cart.py::test_4`."
    ) in markdown(blocked_count())


def test_mutants_beyond_the_baseline_and_beyond_everything_are_apart(markdown):
    text = markdown(blocked_count()).split("missed by the human tests: 1")[1]
    beyond, uncaught = text.split("Caught by nothing: 1")
    assert "### m6" in beyond
    assert "### m7" in uncaught


@pytest.mark.parametrize(
    ("cheap", "flag"),
    [
        (["kkss", None], "**It hides a gap.** dear against cheap is +25.0 points"),
        (["kkks", None], "**It reverses a ranking.** dear against cheap is +12.5 points"),
        (["ssss", None], None),
    ],
)
def test_dropping_failed_suites_is_flagged_when_it_misleads(markdown, cheap, flag):
    text = markdown(count_of({"cheap": cheap, "dear": ["kkss"] * 2}, "kkss"))
    assert "Score if dropped (misleading)" in text
    assert flag in text if flag else "> **It " not in text


def test_a_decision_stands_beside_the_verdict_that_it_did_not_alter(markdown):
    text = markdown(blocked_count(), decision())
    assert "**Gate blocked.**" in text
    assert "By Robin: “The release cannot wait.” | Count 1: gate blocked" in text


def test_a_later_report_says_what_changed_after_results_were_seen(markdown):
    changes = ("margin: 0.1 to 0.3",)
    replan = Planned(terms={}, text="", changes=changes, replanned=True)
    text = markdown(open_count(), decision(Option.REPLAN, changes=changes), replan, open_count())
    assert "**Changed after results were seen:** decision: replan; plan changed." in text
    assert "| margin: 0.1 to 0.3. | Count 1: gate open" in text


def test_limits_appear_only_when_they_apply(markdown):
    limits = ("Isolation is unverified", "No sandbox", "Accepted by a", "Counted as missed")
    assert not any(limit in markdown(open_count()) for limit in limits)

    def marked(row):
        if row.problem:
            return replace(row, counted_as_missed=True, outcomes="s" * 8)
        return replace(row, isolated=False, accepted=row.suite == "dear/price/1")

    text = markdown(replace(with_rows(blocked_count(), marked), environment={"sandbox": "none"}))
    assert all(limit in text for limit in limits)
    assert "| dear/price/1 **accepted by a person** |" in text
    assert "| cheap/price/2 **fails-on-clean** **counted as missed** | 1 | 1 | – | 0 of 8 |" in text
    assert "Human tests of price: The shop's authors, MIT" in text


def test_one_replicate_shows_exact_scores_and_sole_catches(markdown):
    text = markdown(count_of({"a": ["kkks"], "b": ["ksss"]}, "kkss"))
    assert "| a/price/1 | 3 of 4 | m1, m2 |" in text
    assert "| b/price/1 | 1 of 4 | none |" in text


def test_verified_and_self_reported_effort_are_never_added(markdown):
    def paid(row):
        own = Figures(cost=100 if row.replicate == 1 else None)
        return replace(row, effort=Effort(verified=Figures(cost=1.5), self_reported=own))

    text = markdown(with_rows(count_of({"a": ["kkss", "kkkk"]}, "kkss"), paid))
    verified, self_reported = text.split("### Verified")[1].split("### Self-reported")
    assert "| a | 3 | 1.5 |" in verified
    assert "| a | 100 (1 of 2 suites) | – |" in self_reported


def test_counts_that_disagree_are_shown(markdown):
    count = count_of(
        {"a": ["ks"]}, "ks", effort_unit=EffortUnit(name="u", tool_calls=10, seconds=1)
    )
    text = markdown(replace(count, reported_total=Figures(tool_calls=38, seconds=20.6)))
    assert "It reads 3.8 by tool calls and 20.6 by time." in text
    wrong = Recounted(suite="a/price/1", mutants=("m0",), engine="k", plain="s")
    assert "| a/price/1 | `m0` | caught | missed |" in markdown(replace(count, recounted=(wrong,)))


def test_repairs_show_their_findings_bugs_edits_and_failure_modes(markdown):
    def found(kind, test, severity=Severity.WARNING):
        return Finding(kind=kind, severity=severity, message=f"About {test}.", test=test)

    changed = found("expected-value-changed", "test_c", Severity.NOTE)
    text = markdown(
        *attempt("cheap/price/1", 1, found("no-assertion", "test_a")),
        *attempt("cheap/price/1", 2, found("no-assertion", "test_b"), changed),
        *attempt("dear/price/1", 1, subject_edits=("shop/cart.py",)),
        open_count(),
        *attempt("dear/price/1", 2, found("too-late", "test_z")),
    )
    assert "| no-assertion | **warning** | 1 | 1 |" in text
    assert "was in test_a in round 1, and reappears in test_b in round 2" in text
    assert "| cheap/price/1 | 1 | `test_c` | About test_c. |" in text.split("Possible bugs")[1]
    assert "| dear/price/1 | 1 | 1 | shop/cart.py |" in text.split("Discarded edits")[1]
    assert "| good-enough-plateau | Leaves tests that have no assertion. | 2 | 0 |" in text
    assert "too-late" not in text


def test_one_miss_in_thousands_does_not_round_to_a_perfect_score(markdown):
    text = markdown(count_of({"a": ["k" * 2999 + "s"]}, "k" * 3000))
    assert "| a | 99.9% | 2,999.00 of 3,000 | 1 of 1 |" in text


def test_markup_stays_text_in_markdown(markup_run, report):
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    tokens = parser.parse(report(markup_run, "--format", "md"))
    spans = [span for token in tokens for span in token.children or ()]
    assert {s.type for s in spans} <= {"text", "code_inline", "strong_open", "strong_close"}
    html = {token.content.strip() for token in tokens if token.type == "html_block"}
    assert html == {"<details><summary>", "</summary>", "</details>"}
    flat = " ".join(MARKUP.split())
    intact = [span for span in spans if "intruder" in span.content]
    assert len(intact) > 12
    assert all(flat in s.content or flat.replace("`", "") in s.content for s in intact)
    assert {t.content for t in tokens if t.info == "diff"} == {f"-{MARKUP}\n+```\n"}
    assert all(MARKUP in t.content for t in tokens if t.type == "fence")


def test_markdown_for_5000_mutants_fits_a_pull_request(large_run, report):
    text = report(large_run, "--format", "md")
    assert len(text) < 65_536
    assert "more are in the HTML report" in text
