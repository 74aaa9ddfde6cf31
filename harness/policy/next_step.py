"""The one next step, and the queue of what waits for a person."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.checks import failed, made
from harness.checks.blind_spots import only_blind_spots_block
from harness.checks.check import Commands, Situation, Waiting
from harness.policy import amendments, conclusion, looks, pairs
from harness.policy.decisions import amendments_allowed, proceeding
from harness.policy.route import harder_mutants, to_settle
from harness.record.history import History, Option, Planned
from harness.record.results import RULE_VERSION, Assessment, Count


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
    if history.decision_pending:
        return Guidance(next=f"Apply the decision with {command('run')}.", remedy_open=True)
    situation = Situation(
        count=count,
        assessment=assessment,
        command=command,
        amendments_allowed=amendments_allowed(history),
        amendments_left=amendments.remaining(count, history),
        amendment_due=amendments.is_due(count, assessment, history),
        registered=history.latest(Planned) is not None,
        next_size=looks.next_size(count, assessment, history),
    )
    if count.past_last_look:
        return _past_last_look(situation)
    if not assessment.failing:
        return _while_open(situation)
    if only_blind_spots_block(assessment) and amendments.is_needless(count, assessment, history):
        step = "A difference is shown, and blind spots cannot take it back. State them beside it"
        return Guidance(
            next=f"{step}: {command('report')}.", after_report=f"{step}.", remedy_open=False
        )
    found = _while_blocked(situation)
    if conclusion.nothing_ran(count):
        step = f"Find out why no suite could be scored: {command('report')} shows each attempt."
        return replace(found, next=step)
    return found


def _past_last_look(situation: Situation) -> Guidance:
    count = situation.count
    waiting = Waiting(
        what="looks",
        why=pairs.sentence(pairs.past_last_look(count), count),
        proposal=f"{situation.raise_looks}, then {situation.command('run')}.",
    )
    step = f"A person must decide. Proposed: {waiting.proposal}"
    return Guidance(next=step, remedy_open=False, waiting=(waiting,))


def _while_open(situation: Situation) -> Guidance:
    count, command = situation.count, situation.command
    if situation.more_suites:
        return Guidance(next=situation.more_suites, remedy_open=True)
    if conclusion.needs_harder_mutants(count, situation.assessment):
        step = (
            f"{harder_mutants(count)}, adopt that with {command.decide(Option.REPLAN)}, then "
            f"{command('run')}. It scores the suites that you have, and writes none."
        )
    elif count.rule_version < RULE_VERSION and conclusion.open_pairs(count, situation.assessment):
        step = f"Count these suites again by today's rules, with {command('run')}."
    elif not (step := to_settle(count, situation.assessment)):
        step = f"See the evidence with {command('report')}."
        return Guidance(next=step, after_report="Nothing is left to do.", remedy_open=False)
    elif situation.raise_looks:
        step += (
            f" The plan allows no further batch, so a person must first {situation.raise_looks}."
        )
    elif count.look + 1 == count.settings.looks:
        step += " The plan allows only one more batch, so add them all at once."
    return Guidance(next=step, remedy_open=False)


def _while_blocked(situation: Situation) -> Guidance:
    """The first remedy that a failed check has; failing that, the first thing to decide."""
    checks = situation.assessment.checks
    failing = [(check, result) for _, check, result in failed(checks)]
    waiting = [each for check, result in failing for each in check.waiting(result, situation)]
    remedies = [check.first(result, situation) for check, result in failing]
    remedies += [check.remedy(result, situation) for check, result in failing]
    remedy = next(filter(None, remedies), "")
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
