"""From the answer to its evidence: arms, gaps, history, and what must not look like a verdict."""

from dataclasses import replace

import pytest
from reporting.records import (
    FAILS,
    HYPOTHESIS,
    attempt,
    blocked_count,
    count_of,
    decision,
    open_count,
    record,
    repaired,
    with_faults,
    with_rows,
)

import harness
from harness import status
from harness.model import Effort, Figures, Finding, SetupPart, Severity
from harness.record.history import Amended, Option, Planned
from harness.record.results import LeftOut, Recounted
from harness.reporting import code, plots, sections
from harness.reporting.evidence import Evidence
from harness.reporting.figures.canvas import BLUE, ORANGE


def separated():
    arms = {"cheap": ["kkkk" + "s" * 8] * 6, "dear": ["k" * 12] * 6}
    return count_of(arms, "k" * 12, hypothesis=HYPOTHESIS)


@pytest.mark.parametrize(
    ("steps", "standing", "tone", "usable"),
    [
        ([separated()], "Difference shown", "good", True),
        ([open_count()], "Not settled", "warn", True),
        ([blocked_count()], "Blocked", "bad", False),
        ([separated(), decision(Option.ABANDON)], "Abandoned", "bad", False),
        ([replace(separated(), look=4)], "No verdict", "bad", False),
        ([separated(), *attempt("cheap/price/1", 2)], "Stale", "bad", False),
    ],
)
def test_only_a_verdict_that_stands_is_green(tmp_path, steps, standing, tone, usable):
    top = sections.summary(Evidence(status.read(record(tmp_path, *steps))))
    assert (top.standing.text, top.standing.tone) == (standing, tone)
    assert (top.gate == "open") is usable
    assert harness.load(tmp_path).usable is usable


def test_blind_spots_alone_leave_the_figures_with_what_they_could_hide(markdown):
    count = count_of({"a": ["kkss", "ksss"], "b": ["kkss", "kkss"]}, "kkkk")
    text = markdown(replace(count, reached={"price": {"m2": False, "m3": True}}))
    assert "| model: a − b | **blocked** | −12.5 |" in text
    assert "The blind spots could hide 50.0 points" in text
    assert text.split("\n- ")[1].count("the human tests catch 2 mutants")  # Why, first.
    assert "Against a" not in text  # Who won the only target is no news.
    # In the answer, the check's card, its evidence, and twice in the history.
    assert text.count("could hide a difference of 50.0 points") == 5
    assert "| No suite ran the line | Ran it, and asserted too little |" in text
    assert "| Cart.price | shop/price.py | 1 | 1 |" in text


def test_an_arm_shows_its_task_its_writer_and_every_model_that_answered(markdown):
    count = replace(open_count(), tasks={"cheap": "Test it."}, writers={"cheap": "Codex"})
    text = markdown(
        *repaired("cheap/price/1", models=("small",), sent={"temperature": "0.2"}),
        *attempt("cheap/price/2", 1, models=("large",), sent={"temperature": "0.2"}),
        count,
    )
    assert (
        "- **Task:** Test it.\n- **Writer:** Codex\n"
        "- **Model that answered:** small (2 attempts); large (1 attempt)\n"
        "- **Settings sent:** temperature 0.2"
    ) in text


def test_an_arm_shows_the_amendments_that_its_suites_answer(tmp_path, report):
    count = count_of({"a": ["ks"]}, "ks", targets=("x", "y"))
    count = replace(count, tasks={"a": "Test it."})
    third = with_rows(count, lambda row: replace(row, revision={"x": 2, "y": 3}[row.target]))
    run = record(
        tmp_path,
        count,
        Amended(revision=2, text="Try edges."),
        Amended(revision=3, text="Try errors.", targets=("y",)),
        replace(third, revision=3),
    )
    assert "**Task:** Test it.\n- **Writer:**" in report(run, "--format", "md", "--count", 1)
    assert (
        "- **Task:** Test it.\n- **Added by amendment 1:** Try edges.\n"
        "- **Added by amendment 2:** Try errors. (Only for y.)\n"
    ) in report(run, "--format", "md")


def test_an_arm_says_in_how_many_suites_its_set_up_was_used(markdown):
    def with_a_skill(row):
        use = {"loaded": True, "used": row.replicate == 1}
        part = SetupPart(kind="skill", name="edges", path="", digest="", **use)
        return replace(row, setup=(part,)) if row.arm == "dear" else row

    arms = markdown(with_rows(open_count(), with_a_skill)).split("Arms (count 1)")[1]
    cheap, dear = arms.split("### dear")
    assert "Set-up" not in cheap
    assert "1 of 3" in dear.split("**Set-up:** the skill edges")[1].split("\n")[0]


def test_scores_break_down_by_source_and_witnessed_misses_are_room_left(markdown):
    text = markdown(with_faults(open_count()))
    assert "| history | 1 | 100.0% | 100.0% | 100.0% |" in text
    assert "| writer | 1 | 0.0% | 0.0% | 0.0% |" in text
    assert "They catch 1 mutant from history by construction" in text.split("<details>")[0]
    assert "It rounds down." in text.split("Room left: 1")[1]
    assert "Caught by nothing" not in text


@pytest.mark.parametrize(
    ("change", "fate"),
    [
        ({"outcomes": "kkkkkkss", "problem": None}, "2 passed vetting and got a score"),
        ({"outcomes": "s" * 8, "counted_as_missed": True}, "2 counted as missed"),
    ],
)
def test_the_history_says_what_became_of_the_suites_that_blocked(markdown, change, fate):
    after = with_rows(blocked_count(), lambda row: replace(row, **change) if row.problem else row)
    assert f"4 of 6 suites scored. Of those at fault, {fate}." in markdown(blocked_count(), after)


def test_a_fault_that_was_left_out_is_shown_with_its_reason(markdown):
    fault = LeftOut(target="price", id="same", reason="not-caught", detail="Its witness passes.")
    text = markdown(replace(open_count(), left_out=(fault,))).split("were left out: 1")[1]
    assert "| price | same | not-caught | Its witness passes. |" in text


def test_a_failed_suite_shows_its_error_beside_its_name(markdown):
    problem = replace(FAILS, detail="It fails on clean code: test_a.")
    output = "    import cart\nE   ModuleNotFoundError: cart\nE   + where\n"
    count = with_rows(blocked_count(), lambda row: replace(row, problem=row.problem and problem))
    text = markdown(*attempt("cheap/price/2", 1, problem=problem, output=output), count)
    assert "| It fails on clean code: test_a. First error: `ModuleNotFoundError: cart` |" in text
    assert "| It fails on clean code: test_a. |" in text  # The one with no output.


def test_a_level_keeps_its_colour_in_every_figure(tmp_path):
    arms = {arm: ["ks"] for arm in ("a/x", "a/y", "b/x", "b/y")}
    effort = Effort(verified=Figures(cost=1))
    count = with_rows(count_of(arms, "ks"), lambda row: replace(row, effort=effort))
    lines = harness.load(record(tmp_path, count)).figure("cost").axes[0].lines[:4]
    assert [line.get_color() for line in lines] == [BLUE, BLUE, ORANGE, ORANGE]
    assert len({(line.get_color(), line.get_marker()) for line in lines}) == 4


def test_a_diff_loses_only_the_indentation_that_its_lines_share():
    assert code.dedented("-    if a:\n-        b\n+    c") == "-if a:\n-    b\n+c"
    assert code.dedented("-    a\n+a") == "-    a\n+a"


def test_an_older_count_takes_its_tasks_from_the_registered_plan(markdown):
    terms = {
        "task": "Test {code} {model}.",
        "amendments": ["Not applied."],
        "levels": {"model=cheap": "fast", "model=dear": None},
        "targets": {"price": {"code": ["cart.py"]}},
        "arms": {arm: {"chat": {"model": arm}} for arm in ("cheap", "dear")},
    }
    text = markdown(Planned(terms=terms, text=""), open_count())
    assert "**Task:** Test cart.py fast.\n- **Writer:** chat: (model “cheap”)" in text
    assert "**Task:** Test cart.py dear.\n" in text


def test_gaps_are_ranked_at_the_levels_that_the_hypothesis_names(markdown):
    arms = {"a/x": ["kkss", "ksss"], "a/y": ["kkkk"] * 2, "b/x": ["kkks"] * 2, "b/y": ["ssss"] * 2}
    hypothesis = replace(HYPOTHESIS, within={"scope": "x"})
    text = markdown(count_of(arms, "kkss", hypothesis=hypothesis))
    assert "2 of 4 mutants are caught by some suites and missed by others" in text
    assert "b leads on 2." in text
    assert text.index("| 0 of 2 | **2 of 2** | missed | 100 |") < text.index("| caught | 50 |")
    assert "| Cart.price | 4 | 37.5% | **75.0%** | 50.0% |" in text


def test_a_gap_between_targets_is_not_drawn_as_noise_between_suites(tmp_path):
    count = count_of({"a": ["kkks"] * 2, "b": ["kkkk"] * 2}, "kkss", targets=("easy", "hard"))
    count = with_rows(count, lambda r: replace(r, outcomes="ksss") if r.target == "hard" else r)
    evidence = Evidence(status.read(record(tmp_path, count)))
    dots = [mark.ends[0] for mark in plots.scores(evidence).strips[0].marks if mark.kind == "suite"]
    assert dots == [0.5, 0.5]
    paired = [(strip.name, strip.figure) for strip in plots.targets(evidence).strips]
    assert paired == [("easy", "b +25.0"), ("hard", "tie")]


def test_nor_is_it_in_the_plot_of_cost(tmp_path):
    def priced(row):
        cost = None if row.suite == "a/hard/2" else {"easy": 1, "hard": 3}[row.target]
        outcomes = "ksss" if row.target == "hard" else row.outcomes
        return replace(row, outcomes=outcomes, effort=Effort(verified=Figures(cost=cost)))

    count = count_of({"a": ["kkks"] * 2, "b": ["kkkk"] * 2}, "kkss", targets=("easy", "hard"))
    (axes,) = harness.load(record(tmp_path, with_rows(count, priced))).figure("cost").axes
    assert [line.get_xydata().tolist() for line in axes.lines] == [[[2, 0.5]], [[2, 0.625]] * 2]
    assert "3 of 4 replicates" in axes.get_xlabel()


def test_the_history_says_what_changed_before_each_count(tmp_path, report):
    def effort(calls, **fields):
        own = Effort(self_reported=Figures(tokens=calls * 2))
        count = with_rows(open_count(), lambda row: replace(row, content="same", effort=own))
        return replace(count, reported_total=Figures(tool_calls=calls), **fields)

    events = repaired("cheap/price/1")
    run = record(
        tmp_path,
        *(*events[:2], effort(38, rule_version=1), *events[2:], effort(190)),
        Planned(terms={}, text="", changes=('amendments: [] became ["Try edges."]',)),
        Amended(revision=2, text="Try edges.", targets=("price",)),
        replace(separated(), revision=2),
    )
    top, rest = report(run, "--format", "md", "--count", 2).split("<details>", 1)
    assert "**Changed after results were seen:** rules changed; effort corrected." in top
    assert "**Since this count:** plan extended; amendment 1 applied" in top
    _, first, second, third = rest.split("### Count ")
    assert "1 suite. In vetting: 1 fails-on-clean." in first
    assert "**Repaired:** 1 suite: cheap/price/1." in second
    assert "38 tool calls became 190" in second
    assert "cheap/price/1 (76 tokens became 380)" in second
    assert "count 1 by version 1" in second
    assert "**later**" in third
    assert "amendments: none became “Try edges.”" in third
    latest = report(run, "--format", "md")
    assert "| Arm | Count 2, which led to amendment 1 | Count 3 |" in latest
    assert "| cheap | 54.2% | 33.3% |" in latest


def test_what_qualifies_a_score_is_shown(markdown):
    def qualified(row):
        if row.problem:
            return replace(row, passed_first=False, caught_by_passing=3)
        copy_of = "dear/price/1" if row.suite == "dear/price/3" else ""
        return replace(row, passed_first=True, copy_of=copy_of)

    count = with_rows(blocked_count(), qualified)
    baseline = replace(count.baselines["price"], skipped={"test_tax": "needs a database"})
    same = Recounted(suite="dear/price/1", mutants=("m0",), engine="k", plain="k", same_method=1)
    rewritten = Finding(kind="assertion-rewritten", severity=Severity.WARNING, message="== to in")
    text = markdown(
        *attempt("dear/price/1", 2, rewritten),
        replace(
            count,
            baselines={"price": baseline},
            recounted=(same,),
            settings=replace(count.settings, excluded_mutants=("logging",)),
        ),
    )
    assert "Repairs rewrote 1 assertion" in text.split("<details>")[0]
    for expected in (
        "| dear/price/1 | 2 | – | == to in |",
        "| cheap | 16.7% to 83.3% | 1.33 to 6.67 of 8 | 1 of 3 | 1 of 3 |",
        "| cheap/price/2 **fails-on-clean** | 3 of 8 |",
        "| human tests of price | `test_tax` | needs a database |",
        "count once in the statistics: dear/price/3 of dear/price/1",
        "**Mutants left out by the plan:** logging.",
        "It had also scored 1 of them",
    ):
        assert expected in text


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("test_a[x::y]", (2, 4)),
        ("TestBase::test_b", (6, 6)),
        ("TestChild::test_b", (6, 6)),
        ("TestChild::test_made_at_run_time", (7, 7)),
        ("", None),
    ],
)
def test_a_catching_test_is_found_in_its_source(name, lines):
    source = (
        b"\x0c\r\n@mark\r\ndef test_a(x):\r\n    assert '\\d'\r\n"
        b"class TestBase:\r\n    def test_b(self): ...\r\nclass TestChild(TestBase): ...\r\n"
    )
    assert code.find_test(name, code.definitions(code.text_of(source))) == lines


def test_source_that_cannot_be_parsed_or_decoded_is_still_shown():
    assert code.definitions("def (") == {}
    assert code.text_of(b"caf\xe9\r\n") == "caf\N{REPLACEMENT CHARACTER}\n"
