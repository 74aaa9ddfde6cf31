"""The one next step, and the queue of what waits for a person."""

from collections.abc import Sequence
from dataclasses import dataclass
from shlex import quote

from harness.analysis import amendments
from harness.analysis.conclusion import main_comparisons
from harness.analysis.decisions import amendments_allowed, proceeding
from harness.history import Counted, Decided, History, Option
from harness.model import Reason
from harness.results import Assessment, Count, Excluded, Verdict


@dataclass(frozen=True, kw_only=True)
class Waiting:
    """Something that the harness has stopped on. It proposes; only a person chooses."""

    what: str
    why: str
    proposal: str


@dataclass(frozen=True, kw_only=True)
class Guidance:
    next: str
    remedy_open: bool  # The gate can still be worked on without a person.
    after_report: str = ""  # In place of `next`, for someone who is reading the report.
    waiting: tuple[Waiting, ...] = ()
    last_round: tuple[str, ...] = ()  # What stops if its next round fails.

    @property
    def hard_stop(self) -> bool:
        return bool(self.waiting)


class _Commands:
    def __init__(self, experiment: str) -> None:
        self.argument = "" if experiment == "experiment.yaml" else f" {quote(experiment)}"

    def __call__(self, name: str, options: str = "") -> str:
        return f"`harness {name}{self.argument} {options}".rstrip() + "`"

    def decide(self, option: Option, suite: str = "") -> str:
        which = f" --suite {quote(suite)}" if suite else ""
        return self("decide", f"--option {option}{which} --by NAME --why TEXT")


def guide(
    count: Count, assessment: Assessment, history: History, stale: Sequence[str], experiment: str
) -> Guidance:
    command = _Commands(experiment)
    if history.abandoned:
        return Guidance(next="None: the experiment was abandoned.", remedy_open=False)
    if stale:
        return Guidance(next=f"Count again with {command('run')}.", remedy_open=True)
    if assessment.failing and (decision := proceeding(history, count.number)):
        step = f"{decision.by} decided to proceed. State the limits, and that the gate is blocked"
        return Guidance(
            next=f"{step}: {command('report')}.", after_report=f"{step}.", remedy_open=False
        )
    if any(d.suites for d in history.since(Counted).all(Decided)):
        return Guidance(next=f"Apply the decision with {command('run')}.", remedy_open=True)
    if not assessment.failing:
        step = _to_settle(count, assessment, command)
        return Guidance(
            next=f"See the evidence with {command('report')}. {step}".rstrip(),
            after_report=step or "Nothing is left to do.",
            remedy_open=False,
        )

    waiting = _waiting(count, assessment, history, command)
    remedy = _remedy(count, assessment, history, command)
    return Guidance(
        next=remedy or f"A person must decide. Proposed: {waiting[0].proposal}",
        remedy_open=bool(remedy),
        waiting=waiting,
        last_round=_last_round(count, assessment, history),
    )


def _to_settle(count: Count, assessment: Assessment, command: _Commands) -> str:
    if count.look > count.settings.looks:
        return f"For a verdict, a person must raise `looks`: {command.decide(Option.REPLAN)}."
    factor = count.settings.main_factor
    needed = [
        comparison.more_replicates
        for comparison in main_comparisons(count, assessment)
        if comparison.verdict is Verdict.INCONCLUSIVE
    ]
    if not needed:
        return ""
    if None in needed:
        return f"More replicates are unlikely to settle {factor}: try more targets."
    more = max(filter(None, needed), default=1)
    return f"To settle {factor}, add targets, or roughly {more} more replicates."


def _is_stopped(suite: Excluded) -> bool:
    return not (suite.environment or suite.repairs_left or suite.reason == Reason.MISSING)


def _remedy(count: Count, assessment: Assessment, history: History, command: _Commands) -> str:
    """What can be done about the gate without a person's decision; empty when nothing can."""
    checks, run = assessment.checks, command("run")
    excluded = [suite for suite in checks.denominator.excluded if not _is_stopped(suite)]
    if checks.two_counts.disagreements:
        return f"Score the suites whose cells differ by plain pytest: {run}."
    if count.paused:
        return f"{count.paused} Raise budget.dollars, then {run}."
    if faults := [suite for suite in excluded if suite.environment]:
        return f"Mend the environment of {faults[0].suite}, then {run}. {faults[0].detail}"
    if excluded:
        suites = f"{len(excluded)} suites" if len(excluded) > 1 else excluded[0].suite
        verb = "Write" if all(s.reason == Reason.MISSING for s in excluded) else "Repair"
        return f"{verb} {suites}, as {command('assignments')} lists, then {run}."
    if any(pair.name == "effort" and not pair.agrees for pair in checks.two_counts.pairs):
        return f"Find which effort figure is wrong, correct effort.json or effort_unit, then {run}."
    if amendments.is_due(count, assessment, history):
        return f"Apply the next amendment with {run}."
    return "" if _waiting(count, assessment, history, command) else f"Count again with {run}."


def _waiting(
    count: Count, assessment: Assessment, history: History, command: _Commands
) -> tuple[Waiting, ...]:
    waiting = []
    for suite in filter(_is_stopped, assessment.checks.denominator.excluded):
        proposal = f"count it as missed, {command.decide(Option.COUNT_AS_MISSED, suite.suite)}"
        if suite.reason == Reason.WEAKENED:
            proposal += ", or accept it if you find the repair honest"
        why = f"Its repairs are used up ({suite.reason}). {suite.detail}"
        waiting.append(Waiting(what=suite.suite, why=why, proposal=f"{proposal}."))
    for target, problem in assessment.checks.blind_spots.baseline_problems.items():
        fault = count.baselines[target].problem
        if not (fault and fault.environment):
            proposal = (
                f"name tests that pass in targets.{target}.baseline, or list the failing ones "
                f"under deselect, and adopt that with {command.decide(Option.REPLAN)}."
            )
            waiting.append(Waiting(what=f"baseline/{target}", why=problem, proposal=proposal))
    if amendments.only_blind_spots_block(assessment) and not amendments.remaining(count, history):
        if count.revision > amendments_allowed(history):
            why = f"They remain after {count.revision - 1} amendments."
            proposal = f"go on with that limit stated, {command.decide(Option.PROCEED)}."
        else:
            why = "The plan has no amendment left."
            proposal = (
                "add a paragraph under `amendments` that asks for the kind of test that is "
                f"lacking, without giving a mutant away, then {command('run')}."
            )
        waiting.append(Waiting(what="blind spots", why=why, proposal=proposal))
    return tuple(waiting)


def _last_round(count: Count, assessment: Assessment, history: History) -> tuple[str, ...]:
    warnings = [
        last_repair(suite.suite, count.settings.repair_then)
        for suite in assessment.checks.denominator.excluded
        if suite.repairs_left == 1 and not (suite.environment or suite.reason == Reason.MISSING)
    ]
    unfinished = count.revision > 1 and not assessment.checks.denominator.passed
    if unfinished and not amendments.remaining(count, history):
        warnings.append(LAST_AMENDMENT)
    return tuple(warnings)


def last_repair(suite: str, then: str) -> str:
    ending = "the harness stops for a person" if then == "ask" else "it counts as catching nothing"
    return f"{suite} has one repair left. If that fails, {ending}."


LAST_AMENDMENT = (
    "This is the last amendment. If blind spots remain, the harness stops for a person."
)
