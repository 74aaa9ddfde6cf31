"""Check 2: no mutant is caught by the baseline and missed by every model suite."""

from collections import defaultdict
from fractions import Fraction
from statistics import fmean

from harness.checks.check import Check, Situation, Waiting
from harness.model import CAUGHT_LETTERS
from harness.record.history import Option
from harness.record.results import Assessment, BlindSpots, Checks, Count, Verdict
from harness.wording import capped, listed, some

RARE = Fraction(1, 10)
LAST_AMENDMENT = (
    "This is the last amendment. If blind spots remain, the harness stops for a person."
)


class BlindSpotsCheck(Check[BlindSpots]):
    name = "blind_spots"
    title = "Blind spots"
    blocks = frozenset(Verdict) - {Verdict.DIFFERENT}  # They hide a difference, and make none.
    why_blocked = "only a difference can stand until blind spots are ruled out."

    def run(self, count: Count) -> BlindSpots:
        blind: dict[str, list[str]] = {target: [] for target in count.mutants}
        rare, problems = [], {}
        rows = defaultdict(list)
        for row in count.suites:
            if row.scored:
                rows[row.target].append(row.outcomes)
        for target, mutants in count.mutants.items():
            baseline = count.baselines[target]
            if baseline.problem:
                problems[target] = f"{baseline.problem.reason}: {baseline.problem.detail}"
            elif not baseline.caught:
                problems[target] = "It catches no mutant, so it can reveal no blind spot."
            columns = zip(baseline.outcomes, *rows[target], strict=True)
            for mutant, (by_baseline, *by_suites) in zip(mutants, columns, strict=True):
                catches = sum(map(by_suites.count, CAUGHT_LETTERS))
                if not catches and by_baseline in CAUGHT_LETTERS:
                    blind[target].append(mutant.id)
                elif 0 < catches < RARE * len(by_suites):
                    rare.append(mutant.id)
        ids = tuple(dict.fromkeys(id for found in blind.values() for id in found))
        return BlindSpots(
            passed=not ids and not problems,
            mutants=ids,
            by_target={target: tuple(found) for target, found in blind.items() if found},
            provisional=bool(ids) and not all(row.scored for row in count.suites),
            could_hide=fmean(len(blind[t]) / len(mutants) for t, mutants in count.mutants.items()),
            rarely_caught=tuple(dict.fromkeys(rare)),
            baseline_problems=problems,
        )

    def cause(self, result: BlindSpots, checks: Checks) -> str:
        if result.baseline_problems:
            return f"the baseline of {', '.join(result.baseline_problems)} cannot be used"
        if result.provisional:
            return ""
        mutants = some(len(result.mutants), "mutant")
        return f"the baseline catches {mutants} that every model suite misses"

    def remedy(self, result: BlindSpots, situation: Situation) -> str:
        run = situation.command("run")
        return f"Apply the next amendment with {run}." if situation.amendment_due else ""

    def waiting(self, result: BlindSpots, situation: Situation) -> list[Waiting]:
        count, command, waiting = situation.count, situation.command, []
        for target, problem in result.baseline_problems.items():
            fault = count.baselines[target].problem
            if not (fault and fault.environment):
                proposal = (
                    f"name tests that pass in targets.{target}.baseline, or list the failing ones "
                    f"under deselect, and adopt that with {command.decide(Option.REPLAN)}."
                )
                waiting.append(Waiting(what=f"baseline/{target}", why=problem, proposal=proposal))
        if only_blind_spots_block(situation.assessment) and not situation.amendments_left:
            if count.revision > situation.amendments_allowed:
                why = f"They remain after {count.revision - 1} amendments."
                proposal = f"go on with that limit stated, {command.decide(Option.PROCEED)}."
            else:
                why = "The plan has no amendment left."
                proposal = (
                    "add a paragraph under `amendments` that asks for the kind of test that is "
                    f"lacking, without giving a mutant away, then {command('run')}."
                )
            waiting.append(Waiting(what="blind spots", why=why, proposal=proposal))
        return waiting

    def last_round(self, result: BlindSpots, situation: Situation) -> list[str]:
        amended = situation.count.revision > 1
        unfinished = not situation.assessment.checks.denominator.passed
        return [LAST_AMENDMENT] if amended and unfinished and not situation.amendments_left else []

    def card(self, result: BlindSpots, checks: Checks) -> tuple[str, str]:
        if result.baseline_problems:
            return "No usable baseline", f"For {listed(list(result.baseline_problems))}."
        if result.passed:
            return "No blind spot", "Whatever the baseline catches, some model suite catches too."
        figure = some(len(result.mutants), "blind spot")
        if result.provisional:
            return f"{figure} so far", "The unscored suites might yet catch them."
        return figure, f"They could hide a difference of {result.could_hide * 100:.3g} points."

    def lines(self, result: BlindSpots, count: Count, assessment: Assessment) -> list[str]:
        problems = result.baseline_problems
        lines = [f"The baseline of {target}: {why}" for target, why in problems.items()]
        headline = f"{len(result.mutants)} caught by the baseline and by no model suite"
        if len(problems) == len(count.baselines) and not result.mutants:
            headline = "cannot be checked without a usable baseline"
        if result.provisional:
            headline += " (provisional, while suites are unscored)"
        elif result.mutants:
            headline += f"; they could hide a difference of {result.could_hide * 100:.1f} points"
        if any(row.scored for row in count.suites):
            mutants = {mutant.id: mutant for each in count.mutants.values() for mutant in each}
            lines += capped([mutants[id].summary for id in result.mutants])
        if rare := result.rarely_caught:
            lines.append(f"Caught by under a tenth of the suites: {', '.join(capped(rare))}")
        return [headline, *lines]


def only_blind_spots_block(assessment: Assessment) -> bool:
    problems = assessment.checks.blind_spots.baseline_problems
    return assessment.failing == [BlindSpotsCheck.name] and not problems
