"""A count's rows before they are scored: one for each planned suite, and each baseline."""

from dataclasses import replace

from harness.model import BASELINE, Files, Outcome, Problem, Reason, SetupPart, Slot, digest_of
from harness.record.results import Row
from harness.record.suite_state import SuiteState
from harness.run.context import Obstacles, RunContext
from harness.scoring import Examination
from harness.vetting.copies import fingerprint


def of_suites(context: RunContext, states: dict[str, SuiteState], met: Obstacles) -> list[Row]:
    """Tests that folders give twice are marked as copies: nobody saw them written apart."""
    rows, first = [], dict[str, str]()
    for slot in context.plan.slots:
        state = states[slot.name]
        row = _of_suite(context, slot, state, met.held.get(slot.name))
        if state.files and not row.isolated:
            files: Files = context.ledger.store.files(state.files)
            original = first.setdefault(digest_of(fingerprint(files)), row.suite)
            row = replace(row, copy_of="" if original == row.suite else original)
        rows.append(row)
    return rows


def _of_suite(context: RunContext, slot: Slot, state: SuiteState, held: Problem | None) -> Row:
    repair, problem = context.plan.spec.repair, held or state.problem
    given_up = state.given_up or (repair.then != "ask" and state.stopped(repair.rounds))
    missed = given_up and problem is not None and not problem.environment
    outcome = Outcome.SURVIVED if missed else Outcome.UNSCORED
    return Row(
        suite=slot.name,
        arm=slot.arm,
        target=slot.target,
        levels=slot.levels,
        replicate=slot.replicate,
        attempt=len(state.attempts) or None,
        outcomes=outcome.letter * len(context.mutants.by_target[slot.target]),
        problem=problem,
        counted_as_missed=missed,
        accepted=state.accepted,
        repairs_left=state.repairs_left(repair.rounds),
        tests=len(state.vetting.passed) if state.vetting else 0,
        effort=state.effort,
        content=state.content,
        isolated=not context.plan.writer(slot.levels).folder,
        unconfined=any(each.attempted.unconfined for each in state.attempts),
        revision=context.revision_of(slot),
        passed_first=state.passed_first,
        skipped=state.vetting.skipped if state.vetting else {},
        setup=_setup_of(state),
    )


def _setup_of(state: SuiteState) -> tuple[SetupPart, ...]:
    parts: dict[str, SetupPart] = {}
    for part in (part for attempt in state.attempts for part in attempt.attempted.setup):
        if part.used or part.path not in parts:
            parts[part.path] = part
    return tuple(parts.values())


def of_baseline(context: RunContext, target: str, seen: Examination | None) -> Row:
    absent = Problem(reason=Reason.MISSING, detail="The plan names no baseline for this target.")
    seen = seen or Examination(problem=absent)
    return Row(
        suite=f"{BASELINE}/{target}",
        arm=BASELINE,
        target=target,
        outcomes=Outcome.UNSCORED.letter * len(context.mutants.by_target[target]),
        problem=seen.problem,
        tests=len(seen.passed),
        skipped=seen.skipped,
        ran="" if seen.problem else context.ledger.store.put_value(sorted(seen.passed)),
    )
