"""Suites that are written outside the harness: taking them in, and asking for what is lacking."""

import glob
import json
import os
from pathlib import Path

from harness import writers
from harness.analysis.standing import Standing
from harness.history import EffortCorrected, Noted
from harness.model import Reason, Slot, digest, digest_files, digest_of
from harness.plan import Plan
from harness.plan.experiment import PLACEHOLDER, fill
from harness.record.store import write_durably
from harness.run import attempts
from harness.run.lab import Lab
from harness.subject.environment import cache_folder
from harness.writers import Delivery


def assignments_file(run_folder: Path) -> Path:
    """Beside the cache: it names folders of this machine, and is no part of the record."""
    return run_folder / "cache" / "assignments.json"


def editable_copy(plan: Plan, slot: Slot, standing: Standing, revision: int) -> Path:
    """Where a person may fix a suite, for `decide --option accept` to take it."""
    by_hand = plan.output / "by-hand" / slot.name / f"{revision}.{len(standing.attempts)}"
    return plan.suite_path(slot, revision) or by_hand


def take(lab: Lab) -> None:
    """Record each folder suite that is new or changed, as its next attempt."""
    standings = lab.standings()
    for slot in lab.plan.slots:
        if path := lab.plan.suite_path(slot, lab.revision):
            _take(lab, slot, standings[slot.name], writers.collect(path))
    if left_out := _left_out(lab.plan, lab.revision):
        shown = ", ".join(left_out[:5]) + (" ..." if len(left_out) > 5 else "")
        lab.warn(f"The plan leaves out suites that match its folder ({len(left_out)}): {shown}")


def _take(lab: Lab, slot: Slot, standing: Standing, delivery: Delivery) -> None:
    plan, ledger, last, problem = lab.plan, lab.ledger, standing.last, delivery.problem
    rounds = plan.spec.repair.rounds
    if problem and (problem.reason is Reason.MISSING or problem.environment):
        if not last:  # What is already in the record stands.
            lab.held[slot.name] = problem
    elif last and digest_files(delivery.files) == digest_of(last.files) and problem == last.problem:
        if delivery.effort != standing.effort:
            brief, effort = last.brief, delivery.effort
            ledger.append(
                EffortCorrected(suite=slot.name, revision=lab.revision, brief=brief, effort=effort)
            )
    elif standing.passes or standing.given_up or standing.stopped(rounds):
        why = "A scored suite is final" if standing.passes else "That now takes a decision"
        text = f"{slot.name} was edited, and the edit is ignored. {why}."
        lab.note_once(Noted(topic="ignored-edit", text=text, suite=slot.name))
        lab.warn(text)
    else:
        number = len(standing.attempts) + 1
        ledger.append(attempts.entry(plan, ledger.store, slot, lab.revision, number, delivery))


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


def hand_out(lab: Lab) -> None:
    """Prepare what others need to go on: assignments for agents, copies for a person."""
    plan, standings, rounds = lab.plan, lab.standings(), lab.plan.spec.repair.rounds
    root = cache_folder() / "assignments" / digest(os.fsencode(plan.output.resolve()))[:16]
    handed = []
    for slot in plan.slots:
        standing, path = standings[slot.name], plan.suite_path(slot, lab.revision)
        if path and standing.is_open(rounds):
            handed.append(writers.hand_out(attempts.assignment(lab, slot, standing), path, root))
        elif not path and standing.stopped(rounds) and plan.spec.repair.then == "ask":
            copy = editable_copy(plan, slot, standing, lab.revision)
            if not copy.exists():
                for name, content in lab.ledger.store.files(standing.files).items():
                    (copy / name).parent.mkdir(parents=True, exist_ok=True)
                    (copy / name).write_bytes(content)
    file = assignments_file(plan.output)
    file.parent.mkdir(exist_ok=True)
    write_durably(file, json.dumps(handed).encode())
