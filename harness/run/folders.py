"""Suites that are written outside the harness: taking them in, and asking for what is lacking."""

import glob
import json
import os
from pathlib import Path

from harness import writers
from harness.model import Slot, digest, digest_files, digest_of
from harness.plan import Plan
from harness.plan.experiment import PLACEHOLDER, fill
from harness.record.history import EffortCorrected, Noted
from harness.record.store import write_durably
from harness.record.suite_state import SuiteState
from harness.run import assignments
from harness.run.context import Obstacles, RunContext
from harness.subject.environment import cache_folder
from harness.writers import Delivery


def assignments_file(run_folder: Path) -> Path:
    """Beside the cache: it names folders of this machine, and is no part of the record."""
    return run_folder / "cache" / "assignments.json"


def editable_copy(plan: Plan, slot: Slot, state: SuiteState, revision: int) -> Path:
    """Where a person may fix a suite, for `decide --option accept` to take it."""
    by_hand = plan.output / "by-hand" / slot.name / f"{revision}.{len(state.attempts)}"
    return plan.suite_path(slot, revision) or by_hand


def take(context: RunContext) -> Obstacles:
    """Record each folder suite that is new or changed, as its next attempt."""
    states, met = context.states(), []
    for slot in context.plan.slots:
        if path := context.plan.suite_path(slot, context.revision_of(slot)):
            met.append(_take(context, slot, states[slot.name], writers.collect(path)))
    warnings = [text for each in met for text in each.warnings]
    if left_out := _left_out(context.plan, context.revision):
        shown = ", ".join(left_out[:5]) + (" ..." if len(left_out) > 5 else "")
        warnings.append(
            f"The plan leaves out suites that match its folder ({len(left_out)}): {shown}"
        )
    held = {suite: problem for each in met for suite, problem in each.held.items()}
    return Obstacles(held=held, warnings=tuple(warnings))


def _take(context: RunContext, slot: Slot, state: SuiteState, delivery: Delivery) -> Obstacles:
    plan, ledger, revision, problem = (
        context.plan,
        context.ledger,
        context.revision_of(slot),
        delivery.problem,
    )
    last = state.last.attempted if state.last else None
    if problem and not problem.needs_repair:
        if not last:  # What is already in the record stands.
            return Obstacles(held={slot.name: problem})
    elif last and digest_files(delivery.files) == digest_of(last.files) and problem == last.problem:
        if delivery.effort != state.effort:
            brief, effort = last.brief, delivery.effort
            ledger.append(
                EffortCorrected(suite=slot.name, revision=revision, brief=brief, effort=effort)
            )
    elif state.passes or state.given_up or state.stopped(plan.spec.repair.rounds):
        why = "A scored suite is final" if state.passes else "That now takes a decision"
        text = f"{slot.name} was edited, and the edit is ignored. {why}."
        ledger.note_once(Noted(topic="ignored-edit", text=text, suite=slot.name))
        return Obstacles(warnings=(text,))
    else:
        number = len(state.attempts) + 1
        ledger.append(assignments.entry(plan, ledger.store, slot, revision, number, delivery))
    return Obstacles()


def _left_out(plan: Plan, revision: int) -> list[str]:
    planned = {os.path.normpath(p) for s in plan.slots if (p := plan.suite_path(s, revision))}
    found = {
        os.path.normpath(plan.folder / path)
        for pattern in plan.folder_patterns
        for path in glob.glob(
            PLACEHOLDER.sub("*", glob.escape(fill(pattern, {"revision": revision}))),
            root_dir=plan.folder,
        )
    }
    return sorted(os.path.relpath(path, plan.folder) for path in found - planned)


def hand_out(context: RunContext) -> None:
    """Prepare what others need to go on: assignments for agents, copies for a person."""
    plan, states, rounds = context.plan, context.states(), context.plan.spec.repair.rounds
    root = cache_folder() / "assignments" / digest(os.fsencode(plan.output.resolve()))[:16]
    handed = []
    for slot in plan.slots:
        state, path = states[slot.name], plan.suite_path(slot, context.revision_of(slot))
        if path and state.is_open(rounds):
            handed.append(
                writers.hand_out(assignments.assignment(context, slot, state), path, root)
            )
        elif not path and state.stopped(rounds) and plan.spec.repair.then == "ask":
            copy = editable_copy(plan, slot, state, context.revision_of(slot))
            if not copy.exists():
                for name, content in context.ledger.store.files(state.files).items():
                    (copy / name).parent.mkdir(parents=True, exist_ok=True)
                    (copy / name).write_bytes(content)
    file = assignments_file(plan.output)
    file.parent.mkdir(exist_ok=True)
    write_durably(file, json.dumps(handed).encode())
