"""Check 1: every planned suite is scored on every mutant."""

from collections import Counter
from collections.abc import Iterable

from harness.checks.check import Check, Situation, Waiting
from harness.model import Outcome, Reason
from harness.record.history import Option
from harness.record.results import Assessment, Checks, Count, Denominator, Excluded
from harness.record.suite_state import is_stopped
from harness.wording import MOST_LISTED, capped, some

_IN_WORDS = {
    Reason.MISSING: "not written",
    Reason.WRITER_FAILED: "not delivered by the writer",
    Reason.UNREADABLE: "unreadable",
    Reason.FAILS_ON_CLEAN: "failing on clean code",
    Reason.NO_TESTS: "without tests",
    Reason.FLAKY: "flaky",
    Reason.WEAKENED: "weakened by a repair",
    Reason.INSPECTS_SOURCE: "reading the source's text",
    Reason.SCORING_ERROR: "not scorable",
}


class DenominatorCheck(Check[Denominator]):
    name = "denominator"
    title = "Denominator"
    why_blocked = "some planned suites have no score."

    def run(self, count: Count) -> Denominator:
        settings = count.settings
        planned = len(settings.arms) * len(settings.targets) * settings.replicates
        excluded = [
            Excluded(
                suite=row.suite,
                reason=row.problem.reason if row.problem else Reason.SCORING_ERROR,
                detail=row.problem.detail if row.problem else "Some of its cells have no outcome.",
                environment=row.problem.environment if row.problem else True,
                repairs_left=row.repairs_left,
            )
            for row in count.suites
            if not row.scored
            or Outcome.UNSCORED.letter in row.outcomes
            or len(row.outcomes) != len(count.mutants[row.target])
        ]
        scored = len(count.suites) - len(excluded)
        return Denominator(
            passed=scored == planned,
            planned=planned,
            scored=scored,
            excluded=tuple(excluded),
            counted_as_missed=tuple(row.suite for row in count.suites if row.counted_as_missed),
        )

    def cause(self, result: Denominator, checks: Checks) -> str:
        lacking = result.planned - result.scored
        return f"{lacking} of {result.planned} suites {'have' if lacking > 1 else 'has'} no score"

    def remedy(self, result: Denominator, situation: Situation) -> str:
        command, run = situation.command, situation.command("run")
        excluded = [s for s in result.excluded if not is_stopped(s.problem, s.repairs_left)]
        if situation.count.paused:
            return f"{situation.count.paused} Then {run}."
        if faults := [suite for suite in excluded if suite.environment]:
            return f"Mend the environment of {faults[0].suite}, then {run}. {faults[0].detail}"
        if not excluded:
            return ""
        suites = f"{len(excluded)} suites" if len(excluded) > 1 else excluded[0].suite
        verbs = {"write" if each.reason == Reason.MISSING else "repair" for each in excluded}
        verb = " or ".join(sorted(verbs, reverse=True)).capitalize()
        return f"{verb} {suites}, as {command('assignments')} lists, then {run}."

    def waiting(self, result: Denominator, situation: Situation) -> list[Waiting]:
        waiting = []
        for suite in result.excluded:
            if is_stopped(suite.problem, suite.repairs_left):
                decide = situation.command.decide(Option.COUNT_AS_MISSED, suite.suite)
                proposal = f"count it as missed, {decide}"
                if suite.reason == Reason.WEAKENED:
                    proposal += ", or accept it if you find the repair honest"
                why = f"Its repairs are used up ({suite.reason}). {suite.detail}"
                waiting.append(Waiting(what=suite.suite, why=why, proposal=f"{proposal}."))
        return waiting

    def last_round(self, result: Denominator, situation: Situation) -> list[str]:
        return [
            last_repair(suite.suite, situation.count.settings.repair_then)
            for suite in result.excluded
            if suite.repairs_left == 1 and suite.problem.needs_repair
        ]

    def card(self, result: Denominator, checks: Checks) -> tuple[str, str]:
        details = reasons_in_words(each.reason for each in result.excluded)
        if result.counted_as_missed:
            details.append(f"{len(result.counted_as_missed)} counted as missed")
        return (
            f"{result.scored:,} of {some(result.planned, 'suite')} scored",
            f"{', '.join(details)}." if details else "No suite was left out.",
        )

    def lines(self, result: Denominator, count: Count, assessment: Assessment) -> list[str]:
        missed = f", {len(result.counted_as_missed)} as missed" if result.counted_as_missed else ""
        lines = capped(
            [
                f"{each.suite}: {each.reason}{' (environment)' * each.environment}. {each.detail}"
                for each in result.excluded
            ]
        )
        lines += capped(
            [
                f"{row.suite}: its passing tests alone would catch {row.caught_by_passing} of "
                f"{len(row.outcomes)}. That is in no score and no verdict."
                for row in count.suites
                if row.caught_by_passing is not None
            ]
        )
        arms = assessment.arms
        if result.excluded and all(arm.caught_if_dropped is not None for arm in arms):
            means = ", ".join(f"{a.arm} {a.caught_if_dropped:.2f}" for a in arms[:MOST_LISTED])
            lines.append(f"Dropping them would have shown, misleadingly: {means}")
        return [f"{result.scored} of {result.planned} suites scored{missed}", *lines]


def reasons_in_words(reasons: Iterable[str]) -> list[str]:
    return [f"{n:,} {_IN_WORDS[Reason(reason)]}" for reason, n in Counter(reasons).most_common()]


def last_repair(suite: str, then: str) -> str:
    ending = "the harness stops for a person" if then == "ask" else "it counts as catching nothing"
    return f"{suite} has one repair left. If that fails, {ending}."
