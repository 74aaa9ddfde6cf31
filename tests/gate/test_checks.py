"""Each way in which a check fails."""

import json
import random
import runpy
import subprocess
import sys

import pytest
from helpers import ROOT, Experiment, excluded, suite

from harness.analysis import checks, tally
from harness.model import Mutant, Problem, Reason
from harness.results import Count, Row, Settings


def test_the_three_incidents_block_name_their_cause_and_clear(tmp_path):
    walk = runpy.run_path(str(ROOT / "experiments" / "three-incidents" / "walk.py"))
    experiment = Experiment(tmp_path / "walk")
    stages = walk["stages"](experiment.folder)

    def stage(status):
        next(stages)
        experiment("run")
        check = experiment.check()
        means = {arm["arm"]: arm["mean_caught"] for arm in check["arms"]}
        failing = [name for name, result in check["checks"].items() if not result["passed"]]
        return check, means, failing, experiment("check", status=status).stdout

    check, means, failing, text = stage(status=1)
    assert excluded(check) == {f"cheap/wide/price/{n}": "fails-on-clean" for n in (2, 3)}
    assert means["cheap/wide"] is None
    assert "cheap/wide 4.00, dear/narrow 3.33, dear/wide 4.00" in text
    assert check["checks"]["blind_spots"]["provisional"]

    check, means, failing, text = stage(status=1)
    assert failing == ["blind_spots"]
    assert check["checks"]["blind_spots"]["mutants"] == ["boundary", "rounding", "lookups"]
    assert means == {"cheap/narrow": 3.33, "cheap/wide": 2.67, "dear/narrow": 3.33, "dear/wide": 4}
    assert check["baseline"]["mean_caught"] == 6
    assert {comparison["verdict"] for comparison in check["comparisons"]} == {"blocked"}

    check, means, failing, text = stage(status=0)
    assert (check["revision"], means["cheap/narrow"], means["dear/narrow"]) == (2, 3.33, 5)

    check, means, failing, text = stage(status=1)
    assert failing == ["two_counts"]
    assert "3.8 by tool calls, 20.6 by time" in text

    check, means, failing, text = stage(status=0)
    effort = check["checks"]["two_counts"]["pairs"][-1]
    assert (effort["name"], effort["a"], effort["b"], effort["ratio"]) == ("effort", 19, 20.6, 1.08)
    gates = [
        event["assessment"]["checks"]["two_counts"]["passed"]
        for event in experiment.events("count")
    ]
    assert gates[-2:] == [False, True]


def test_every_unscored_suite_is_listed_with_its_reason(shop):
    shop.plan(factors={"model": ["a", "absent", "empty", "failing"]})
    shop.write(
        {"suites/empty-1.py": "import shop\n", "suites/failing-1.py": suite("edge", "wrong")}
    )
    check = shop.run()
    assert excluded(check) == {
        "absent/price/1": "missing",
        "empty/price/1": "no-tests",
        "failing/price/1": "fails-on-clean",
    }
    assert [arm["caught_range"] for arm in check["arms"]] == [[3, 3], [0, 3], [0, 3], [0, 3]]
    assert {cell["outcome"] for cell in shop.cells() if cell["arm"] == "failing"} == {"unscored"}
    listed = json.loads(shop("assignments", "--json").stdout)["assignments"]
    assert [job["suite"] for job in listed] == list(excluded(check))
    assert "assert 55 == 60" in listed[-1]["prompt"]


@pytest.mark.parametrize(
    ("baseline", "says"),
    [
        (None, "names no baseline"),
        (suite("edge", "wrong"), "fails-on-clean"),
        ("import shop\n\ndef test_import():\n    assert shop\n", "catches no mutant"),
    ],
    ids=["absent", "failing", "useless"],
)
def test_check_2_fails_without_a_usable_baseline(shop, baseline, says):
    if baseline:
        shop.write({"subject/tests/test_shop.py": baseline})
    else:
        shop.plan(targets={"price": {"code": "shop.py"}})
    blind_spots = shop.run()["checks"]["blind_spots"]
    assert not blind_spots["passed"]
    assert says in blind_spots["baseline_problems"]["price"]


BROKEN_ENGINE = """
import dataclasses, sys
from harness.__main__ import main
from harness.scoring import Scorer

honest = Scorer.score

def generous(self, jobs):
    return [
        row if job.plain else dataclasses.replace(row, outcomes="k" * len(row.outcomes))
        for job, row in zip(jobs, honest(self, jobs))
    ]

Scorer.score = generous
sys.argv[1:] = ["run"]
main()
"""


def test_the_recount_catches_a_broken_engine_and_the_next_count_does_without_it(shop):
    def run_broken():
        subprocess.run([sys.executable, "-c", BROKEN_ENGINE], cwd=shop.folder, check=True)
        return shop.check()

    shop.plan(recount="all")
    check = run_broken()
    two_counts = check["checks"]["two_counts"]
    assert excluded(check) == {"b/price/1": "scoring-error"}
    assert [cell["mutant"] for cell in two_counts["disagreements"]] == ["rebate", "boundary"]
    assert [p["name"] for p in two_counts["pairs"] if not p["agrees"]] == ["b caught", "b missed"]
    assert "has passed vetting" in shop.decide("count-as-missed", "--suite", "b/*", status=2).stderr
    assert run_broken()["gate"] == "open"
    assert shop.caught()["b/price/1"] == {"times"}


def test_effort_is_summed_over_suites_and_corrections_are_recorded(shop):
    def effort(check):
        pair = check["checks"]["two_counts"]["pairs"][-1]
        return pair["a"], pair["b"], pair["agrees"]

    unit = {"name": "step", "tool_calls": 10, "seconds": 3}
    shop.plan(writer={"folder": "written/{model}"}, effort_unit=unit)
    shop.write({f"written/{arm}/test_it.py": suite("edge", note=arm) for arm in "ab"})
    shop.write({"written/a/effort.json": '{"tool_calls": 1, "seconds": 0.3}'})
    assert effort(shop.run()) == (None, None, False)
    shop.write({"written/b/effort.json": '{"tool_calls": 2, "seconds": 1.5}'})
    assert effort(shop.run()) == (0.3, 0.6, True)
    assert [event["suite"] for event in shop.events("effort")] == ["b/price/1"]
    assert "effort_unit" in shop.plan(effort_unit=None)("run", status=2).stderr


@pytest.mark.parametrize(
    ("a", "b", "agrees"), [(0, 0, True), (0, 1, False), (4, 2, True), (100, 201, False)]
)
def test_two_counts_agree_within_a_factor_of_two(a, b, agrees):
    assert checks.pair("x", a, b).agrees is checks.pair("x", b, a).agrees is agrees


def count_of(rows, baseline):
    def row(arm, number, outcomes):
        problem = Problem(reason=Reason.MISSING, detail="") if "u" in outcomes else None
        return Row(
            suite=f"{arm}/t/{number}", arm=arm, target="t", outcomes=outcomes, problem=problem
        )

    edit = {"file": "m.py", "line": 1, "column": 0, "find": "a", "replace": "b", "operator": "x"}
    return Count(
        number=1,
        revision=1,
        settings=Settings(name="x", factors={"f": ("a",)}, targets=("t",), replicates=len(rows)),
        mutants={"t": tuple(Mutant(id=str(n), **edit) for n in range(len(baseline)))},
        suites=tuple(row("a", n, outcomes) for n, outcomes in enumerate(rows)),
        baselines={"t": row("baseline", 0, baseline)},
    )


@pytest.mark.parametrize("seed", range(40))
def test_whatever_unscored_suites_turn_out_to_catch_the_range_and_blind_spots_allowed_it(seed):
    chance = random.Random(seed)
    baseline, *rows = ("".join(chance.choices("ktsss", k=6)) for _ in range(chance.randint(2, 6)))
    whole = count_of(rows, baseline)
    partial = count_of(["u" * 6, *(chance.choice([row, "u" * 6]) for row in rows[1:])], baseline)
    blind = {str(n) for n in range(6) if baseline[n] != "s" and all(r[n] == "s" for r in rows)}
    assert set(checks.blind_spots(whole).mutants) == blind
    assert set(checks.blind_spots(partial).mutants) >= blind
    assert checks.denominator(whole).passed
    assert not checks.denominator(partial).passed
    least, most = tally.arms(partial)[0].caught_range
    assert least <= tally.arms(whole)[0].mean_caught <= most


def test_mutants_that_under_a_tenth_of_the_suites_catch_are_listed():
    rows = ["kkk", "skk", *["ssk"] * 18]
    assert checks.blind_spots(count_of(rows, "kkk")).rarely_caught == ("0",)
