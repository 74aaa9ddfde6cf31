"""Turns a suite's standing into a writer's assignment, and the delivery into an entry."""

from harness.analysis.standing import Standing
from harness.history import Attempted
from harness.model import Reason, Severity, Slot
from harness.plan import Plan
from harness.record.store import Store
from harness.run.lab import Lab
from harness.writers import Assignment, Delivery


def assignment(lab: Lab, slot: Slot, standing: Standing) -> Assignment:
    plan, store = lab.plan, lab.ledger.store
    start = _start_of_repair(standing)
    return Assignment(
        slot=slot,
        revision=lab.revision,
        attempt=len(standing.attempts) + 1,
        spec=plan.writer(slot.levels),
        subject=lab.subject,
        task=plan.task(slot, lab.revision),
        code=plan.targets[slot.target].code,
        base=plan.folder.absolute(),
        previous=store.files(start.files) if start else None,
        feedback=_feedback(standing, start, store),
    )


def _start_of_repair(standing: Standing) -> Attempted | None:
    """The latest suite that was not weakened: a fresh context cannot restore what it never saw."""
    suites = [attempt for attempt in reversed(standing.attempts) if attempt.files]
    problems = [standing.problem_of(attempt.number or 0) for attempt in suites]
    whole = [
        a for a, p in zip(suites, problems, strict=True) if not p or p.reason != Reason.WEAKENED
    ]
    return next(iter(whole or suites), None)


def _feedback(standing: Standing, start: Attempted | None, store: Store) -> str:
    number = len(standing.attempts)
    if not (number and (problem := standing.problem_of(number))):
        return ""
    parts = [f"The last attempt was refused ({problem.reason}): {problem.detail}"]
    if standing.vetting and problem.reason is Reason.WEAKENED:
        blocking = [f for f in standing.vetting.findings if f.severity is Severity.BLOCKING]
        parts.append("\n".join(f"- {finding}" for finding in blocking[:50]))
    if start and start.number:
        if start is not standing.last and (earlier := standing.problem_of(start.number)):
            parts.append(f"So you have the suite as it was before that attempt. {earlier.detail}")
        if vetted := standing.vettings.get(start.number):
            parts.append(store.text(vetted.output))
    return "\n\n".join(filter(None, parts))


def entry(
    plan: Plan, store: Store, slot: Slot, revision: int, number: int, delivery: Delivery
) -> Attempted:
    """Stores the evidence, which must come before its entry."""
    is_fault = delivery.problem is not None and delivery.problem.environment
    return Attempted(
        suite=slot.name,
        revision=revision,
        brief=plan.brief(slot, revision),
        number=None if is_fault else number,
        writer=plan.writer(slot.levels).kind,
        files=store.put_files(delivery.files),
        problem=delivery.problem,
        prompt=store.put_text(delivery.prompt),
        transcript=store.put_text(delivery.transcript),
        report=store.put_text(delivery.report),
        commands=delivery.commands,
        subject_edits=delivery.subject_edits,
        effort=delivery.effort,
    )
