"""`harness assignments` and `harness deliver`. Both work from the plan and the record alone."""

import os
from fnmatch import fnmatchcase
from pathlib import Path

from harness import writers
from harness.checks.blind_spots import unusable_baselines
from harness.errors import InputError
from harness.model import Files, Slot, digest
from harness.plan import Plan, load_plan
from harness.plan.typed_file import suggest
from harness.record.history import Counted
from harness.record.ledger import Record, writing
from harness.record.run_folder import is_run_folder
from harness.record.suite_state import SuiteState
from harness.run import assignments, fences, proposing
from harness.run.context import sized, states_of
from harness.run.subjects import prepare_all, subject_of
from harness.subject.cache import cache_folder
from harness.writers import Assignment, Handover


def plan_of(path: Path) -> Plan:
    """The plan that an experiment file, its folder or a run folder stands for. It has been run."""
    if is_run_folder(path):
        experiment = Record(path).counted().inputs.experiment
        plan = load_plan(Path(os.path.normpath(path.resolve() / experiment)))
        if plan.output.resolve() != path.resolve():
            raise InputError(
                f"{plan.file.path} now runs in {plan.output}, not in {path}. Name that file."
            )
        return plan
    plan = load_plan(path)
    if not is_run_folder(plan.output):
        raise InputError(f"{path} has no assignments yet. `harness run` prepares them.")
    return plan


def listed(plan: Plan) -> list[dict[str, object]]:
    """A job for each folder suite that is absent or needs repair, with its workspace ready."""
    record = Record(plan.output)
    latest = record.history.latest(Counted)
    unusable = unusable_baselines(record.count(latest)) if latest else []
    waiting = [each for each in _waiting(plan, record) if each[0].slot.target not in unusable]
    fences.fence_suites(plan, (path for _, path, _ in waiting))
    return [writers.hand_out(job, path, _root(plan)) for job, path, _ in waiting]


def deliver(plan: Plan, globs: list[str]) -> list[Handover]:
    with writing(plan.output) as ledger:  # So that no run reads a suite that is half copied.
        waiting = _waiting(plan, ledger)
        names = [job.slot.name for job, _, _ in waiting]
        for glob in globs:
            if not any(fnmatchcase(name, glob) for name in names):
                remedy = suggest(glob, names) if names else "See `harness check`."
                raise InputError(f"No assignment matches {glob!r}. {remedy}")
        return [
            writers.take_back(job, path, _root(plan), recorded)
            for job, path, recorded in waiting
            if any(fnmatchcase(job.slot.name, glob) for glob in globs or ["*"])
        ]


def _waiting(plan: Plan, record: Record) -> list[tuple[Assignment, Path, Files]]:
    """Each job, where its suite goes, and what the record last saw there."""
    history, latest = record.history, record.history.latest(Counted)
    if history.abandoned or (latest and record.count(latest).past_last_look):
        return []
    jobs = []
    if plan.spec.mutants.writer:
        faults = plan.for_faults
        states = proposing.states(faults, history)
        jobs = _jobs(faults, record, proposing.wanted(faults, history), states)
        if any(
            not (plan.folder / part.fault_files["writer"]).exists() for part in plan.parts.values()
        ):
            return jobs  # Suites wait until there are mutants to score them on.
    plan = sized(plan, record)
    return jobs + _jobs(plan, record, plan.slots, states_of(plan, history))


def _jobs(
    plan: Plan, record: Record, slots: list[Slot], states: dict[str, SuiteState]
) -> list[tuple[Assignment, Path, Files]]:
    history = record.history
    wanted = [
        (slot, state, path)
        for slot in slots
        if (state := states[slot.name]).is_open(plan.spec.repair.rounds)
        and (path := plan.suite_path(slot, history.revision_of(slot.target)))
    ]
    if not wanted:
        return []
    subjects = prepare_all(plan, [slot.target for slot, _, _ in wanted])
    return [
        (
            assignments.assignment(plan, subject, record, slot, state),
            path,
            record.store.files(state.last.attempted.files if state.last else {}),
        )
        for slot, state, path in wanted
        for subject in [subject_of(plan, subjects, slot.target)]
    ]


def _root(plan: Plan) -> Path:
    """Outside the project, whose tests and mutants a writer must not come across."""
    return cache_folder() / "assignments" / digest(os.fsencode(plan.output.resolve()))[:16]
