"""The rules of the checks, on constructed counts."""

import random
from dataclasses import dataclass, make_dataclass, replace

import pytest

from harness import checks
from harness.checks import two_counts
from harness.checks.blind_spots import BlindSpotsCheck
from harness.checks.check import Check
from harness.checks.denominator import DenominatorCheck
from harness.drafts.permission import failing_checks
from harness.model import Mutant, Problem, Reason
from harness.policy.answer import answer
from harness.policy.next_step import guide
from harness.record.history import History
from harness.record.results import Checks, Count, Recounted, Row, Settings
from harness.stats import tally
from harness.stats.verdicts import assess

blind_spots, denominator = BlindSpotsCheck().run, DenominatorCheck().run


@pytest.mark.parametrize(
    ("a", "b", "agrees"), [(0, 0, True), (0, 1, False), (4, 2, True), (100, 201, False)]
)
def test_two_counts_agree_within_a_factor_of_two(a, b, agrees):
    assert two_counts.pair("x", a, b).agrees is two_counts.pair("x", b, a).agrees is agrees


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
    assert set(blind_spots(whole).mutants) == blind
    assert set(blind_spots(partial).mutants) >= blind
    assert denominator(whole).passed
    assert not denominator(partial).passed
    least, most = tally.arms(partial)[0].caught_range
    assert least <= tally.arms(whole)[0].mean_caught <= most


def test_mutants_that_under_a_tenth_of_the_suites_catch_are_listed():
    rows = ["kkk", "skk", *["ssk"] * 18]
    assert blind_spots(count_of(rows, "kkk")).rarely_caught == ("0",)


def test_every_stored_result_has_its_check():
    assert [check.name for check in checks.CHECKS] == list(Checks.__annotations__)


def test_a_check_that_is_only_listed_blocks_every_verdict_and_gives_its_remedy(monkeypatch):
    @dataclass
    class Weather:
        passed: bool

    class WeatherCheck(Check):
        name, title = "weather", "Weather"

        def run(self, count):
            return Weather(passed=False)

        def cause(self, result, checks):
            return "it rains"

        def remedy(self, result, situation):
            return "Wait for the sun."

    count = count_of(["kkk"] * 30, "kkk")
    worse = [replace(r, arm="b", suite=f"b{r.suite}", outcomes="sss") for r in count.suites]
    rows = (*count.suites, *worse)
    count = replace(
        count,
        settings=replace(count.settings, factors={"f": ("a", "b")}),
        suites=rows,
        recounted=tuple(
            Recounted(suite=r.suite, mutants=("0",), engine=r.outcomes[0], plain=r.outcomes[0])
            for r in rows
        ),
    )
    assert [each.verdict for each in assess(count).comparisons] == ["different"]

    stored = make_dataclass("Checks", [("weather", Weather)], bases=(Checks,), frozen=True)
    monkeypatch.setattr(checks, "Checks", stored)
    monkeypatch.setattr(checks, "CHECKS", (*checks.CHECKS, WeatherCheck()))
    found = assess(count)
    assert (found.gate, [each.verdict for each in found.comparisons]) == ("blocked", ["blocked"])
    assert answer(count, found).conclusion.endswith("because it rains.")
    assert guide(count, found, History([]), (), "experiment.yaml").next == "Wait for the sun."
    assert failing_checks(found) == "check 4 (weather) fails"
