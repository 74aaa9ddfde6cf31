"""Suites that are written outside the harness: taking them in from their folders."""

import glob
import os
from pathlib import Path

import msgspec

from harness import writers
from harness.model import Files, Slot
from harness.plan import Plan
from harness.plan.experiment import PLACEHOLDER, fill
from harness.record.history import EffortCorrected, Noted
from harness.record.suite_state import SuiteState
from harness.run import assignments, fences
from harness.run.context import Obstacles, RunContext
from harness.subject.experiment_files import FENCE
from harness.writers import Delivery
from harness.writers.suite_files import with_unix_line_ends


def editable_copy(plan: Plan, slot: Slot, state: SuiteState, revision: int) -> Path:
    """Where a person may fix a suite, for `decide --option accept` to take it."""
    by_hand = plan.output / "by-hand" / slot.name / f"{revision}.{len(state.attempts)}"
    return plan.suite_path(slot, revision) or by_hand


def take(context: RunContext) -> Obstacles:
    """Record each folder suite that is new or changed, as its next attempt."""
    states, met = context.states(), []
    for slot in context.plan.slots:
        if path := context.plan.suite_path(slot, context.revision_of(slot)):
            delivery = writers.collect(path, context.subject_of(slot.target), context.plan.folder)
            met.append(_take(context, slot, states[slot.name], delivery))
    warnings = [text for each in met for text in each.warnings]
    if left_out := _left_out(context):
        shown = ", ".join(left_out[:5]) + (" ..." if len(left_out) > 5 else "")
        warnings.append(
            f"The plan leaves out suites that match its folder ({len(left_out)}): {shown}"
        )
    held = {suite: problem for each in met for suite, problem in each.held.items()}
    return Obstacles(held=held, warnings=tuple(warnings))


def _take(context: RunContext, slot: Slot, state: SuiteState, delivery: Delivery) -> Obstacles:
    plan, ledger, revision = context.plan, context.ledger, context.revision_of(slot)
    problem, last = delivery.problem, state.last.attempted if state.last else None
    stated = delivery.effort
    is_open = state.is_open(plan.spec.repair.rounds)
    if problem and not problem.needs_repair:
        if not last or (is_open and problem.environment):  # Otherwise what is recorded stands.
            return Obstacles(held={slot.name: problem})
    elif (
        last
        and problem == last.problem
        and _is_unchanged(delivery.files, ledger.store.files(last.files), is_open)
    ):
        if stated != state.stated:
            total = state.earlier_effort + stated
            ledger.append(
                EffortCorrected(
                    suite=slot.name,
                    revision=revision,
                    brief=last.brief,
                    effort=total,
                    stated=stated,
                )
            )
    elif state.passes or state.given_up or state.stopped(plan.spec.repair.rounds):
        why = "A scored suite is final" if state.passes else "That now takes a decision"
        text = f"{slot.name} was edited, and the edit is ignored. {why}."
        ledger.note_once(Noted(topic="ignored-edit", text=text, suite=slot.name))
        return Obstacles(warnings=(text,))
    else:
        number = len(state.attempts) + 1
        entry = assignments.entry(plan, ledger.store, slot, revision, number, delivery)
        # An effort.json that has not changed is still that of an earlier attempt.
        total = state.effort if stated == state.stated else state.effort + stated
        ledger.append(msgspec.structs.replace(entry, effort=total, stated=stated))
    return Obstacles()


def _is_unchanged(now: Files, before: Files, is_open: bool) -> bool:
    """A checkout changes every text file's line ends. A repair may change a data file's alone."""
    if now == before:
        return True
    only_data = all(now.get(path) == before[path] for path in before if path.endswith(".py"))
    return with_unix_line_ends(now) == with_unix_line_ends(before) and not (is_open and only_data)


def _left_out(context: RunContext) -> list[str]:
    """What matches a folder at a revision in force, and is no suite of any look or revision."""
    plan = context.plan.with_replicates(context.plan.spec.sizes[-1])
    revisions = {context.revision_of(slot) for slot in context.plan.slots}
    paths = (plan.suite_path(slot, revision) for slot in plan.slots for revision in revisions)
    planned = {os.path.normpath(path) for path in paths if path}
    found = {
        os.path.normpath(plan.folder / path)
        for pattern in filter(None, {plan.writer(levels).folder for levels in plan.arms})
        for revision in revisions
        for path in glob.glob(
            PLACEHOLDER.sub("*", glob.escape(fill(pattern, {"revision": revision}))),
            root_dir=plan.folder,
        )
    }
    fence = tuple(f"/{part}" for name in FENCE for part in (name, name.partition("/")[0]))
    return sorted(os.path.relpath(p, plan.folder) for p in found - planned if not p.endswith(fence))


def hand_out(context: RunContext) -> None:
    """Prepare a copy of each stopped suite that has no folder, for a person to fix."""
    plan, states, repair = context.plan, context.states(), context.plan.spec.repair
    for slot in plan.slots:
        state, has_folder = states[slot.name], plan.writer(slot.levels).folder
        if not has_folder and state.stopped(repair.rounds) and repair.then == "ask":
            copy = editable_copy(plan, slot, state, context.revision_of(slot))
            if not copy.exists():
                fences.fence(plan.output / "by-hand")
                for name, content in context.ledger.store.files(state.files).items():
                    (copy / name).parent.mkdir(parents=True, exist_ok=True)
                    (copy / name).write_bytes(content)
