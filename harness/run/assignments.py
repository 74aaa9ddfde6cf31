"""Turns a suite's state into a writer's assignment, and the delivery into an entry."""

from harness.model import Reason, Severity, Slot
from harness.plan import Plan
from harness.record.history import Attempted
from harness.record.ledger import Record
from harness.record.store import Store
from harness.record.suite_state import Attempt, SuiteState
from harness.subject.snapshot import Subject
from harness.writers import Assignment, Delivery
from harness.writers.redaction import redact_bytes


def assignment(
    plan: Plan, subject: Subject, record: Record, slot: Slot, state: SuiteState
) -> Assignment:
    store, revision = record.store, record.history.revision_of(slot.target)
    start = _start_of_repair(state)
    return Assignment(
        slot=slot,
        revision=revision,
        attempt=len(state.attempts) + 1,
        spec=plan.writer(slot.levels),
        subject=subject,
        task=plan.task(slot, revision),
        code=plan.targets[slot.target].code,
        base=plan.folder.absolute(),
        setup=plan.setup(slot.levels),
        previous=store.files(start.attempted.files) if start else None,
        feedback=_feedback(state, start, store),
    )


def _start_of_repair(state: SuiteState) -> Attempt | None:
    """The latest version that was not weakened. The writer cannot restore tests it never saw."""
    versions = state.versions[::-1]
    whole = [v for v in versions if not v.problem or v.problem.reason is not Reason.WEAKENED]
    return next(iter(whole or versions), None)


def _feedback(state: SuiteState, start: Attempt | None, store: Store) -> str:
    if not (state.last and (problem := state.last.problem)):
        return ""
    parts = [f"The last attempt was refused ({problem.reason}): {problem.detail}"]
    if state.vetting and problem.reason is Reason.WEAKENED:
        blocking = [f for f in state.vetting.findings if f.severity is Severity.BLOCKING]
        parts.append("\n".join(f"- {finding}" for finding in blocking[:50]))
    if start and start is not state.last and start.problem:
        parts.append(f"So you have the suite as it was before that attempt. {start.problem.detail}")
    if start and start.vetted:
        parts.append(store.text(start.vetted.output))
    return "\n\n".join(filter(None, parts))


def entry(
    plan: Plan, store: Store, slot: Slot, revision: int, number: int, delivery: Delivery
) -> Attempted:
    """Stores the evidence, which must come before its entry."""
    is_fault = delivery.problem is not None and delivery.problem.environment
    setup, kind = plan.setup(slot.levels), plan.writer(slot.levels).kind
    return Attempted(
        suite=slot.name,
        revision=revision,
        brief=plan.brief(slot, revision),
        number=None if is_fault else number,
        writer=kind,
        files=store.put_files(delivery.files),
        problem=delivery.problem,
        prompt=store.put_text(delivery.prompt),
        transcript=store.put_text(delivery.transcript),
        report=store.put_text(delivery.report),
        commands=delivery.commands,
        subject_edits=delivery.subject_edits,
        effort=delivery.effort,
        models=delivery.models,
        subagent_models=delivery.subagent_models,
        setup_files=store.put_files({p: redact_bytes(text) for p, text in setup.files.items()}),
        setup=delivery.setup or setup.parts(kind),
        sent=delivery.sent,
        confined=delivery.confined,
    )
