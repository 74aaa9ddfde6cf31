"""The one next step, and the queue of what waits for a person."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.checks import failed, made
from harness.checks.check import Commands, Situation, Waiting
from harness.policy import amendments
from harness.policy.conclusion import main_comparisons
from harness.policy.decisions import amendments_allowed, proceeding
from harness.record.history import Counted, Decided, History, Option
from harness.record.results import Assessment, Count, Verdict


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


def guide(
    count: Count, assessment: Assessment, history: History, stale: Sequence[str], experiment: str
) -> Guidance:
    command = Commands(experiment)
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

    situation = Situation(
        count=count,
        assessment=assessment,
        command=command,
        amendments_allowed=amendments_allowed(history),
        amendments_left=amendments.remaining(count, history),
        amendment_due=amendments.is_due(count, assessment, history),
    )
    return _while_blocked(situation)


def _while_blocked(situation: Situation) -> Guidance:
    """The first remedy that a failed check has; failing that, the first thing to decide."""
    checks = situation.assessment.checks
    failing = [(check, result) for _, check, result in failed(checks)]
    waiting = [each for check, result in failing for each in check.waiting(result, situation)]
    remedy = next(filter(None, (check.remedy(result, situation) for check, result in failing)), "")
    if not (remedy or waiting):
        remedy = f"Count again with {situation.command('run')}."
    return Guidance(
        next=remedy or f"A person must decide. Proposed: {waiting[0].proposal}",
        remedy_open=bool(remedy),
        waiting=tuple(waiting),
        last_round=tuple(
            text
            for _, check, result in made(checks)
            for text in check.last_round(result, situation)
        ),
    )


def _to_settle(count: Count, assessment: Assessment, command: Commands) -> str:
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
