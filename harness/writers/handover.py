"""Workspaces for someone outside the harness, and taking what they wrote to its folder."""

import shutil
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from harness.model import Files, Reason, digest, digest_files, digest_of
from harness.record.store import write_durably
from harness.writers import prompts, suite_files, workspace
from harness.writers.assignment import Assignment
from harness.writers.redaction import redact, redact_bytes
from harness.writers.suite_files import EFFORT_FILE, HALF_DELIVERED


class Taken(StrEnum):
    DELIVERED = "delivered"
    ALREADY_THERE = "already-there"
    UNFINISHED = "unfinished"
    CONFLICT = "conflict"


@dataclass(frozen=True, kw_only=True)
class Handover:
    suite: str
    status: Taken
    deliver_to: str
    detail: str = ""


class _NotTaken(Exception):
    """Holds a status and a detail."""


def _job_folder(assignment: Assignment, destination: Path, root: Path) -> Path:
    """Holds a workspace for each state of the subject in which this job was handed out."""
    # Not the feedback, whose timings differ when the same attempt is vetted again.
    job = [assignment.slot.name, assignment.revision, assignment.attempt, assignment.task]
    inputs = [assignment.code, digest_files(assignment.previous or {}), str(destination.resolve())]
    if assignment.setup:
        job.append(assignment.setup.digest)
    return root.absolute() / digest_of([job, inputs])[:16]


def hand_out(assignment: Assignment, destination: Path, root: Path) -> dict[str, object]:
    """Prepare a workspace below `root` and describe the job. Work in progress there is kept."""
    slot, subject = assignment.slot, assignment.subject
    home = _job_folder(assignment, destination, root) / subject.digest[:8]
    tree, prompt_file = home / "workspace", home / "prompt.md"
    if not (prompt_file.exists() and tree.is_dir()):
        prompt_file.unlink(missing_ok=True)  # Written last, it marks a workspace that is whole.
        shutil.rmtree(tree, ignore_errors=True)
        workspace.create(assignment, tree)
    # Whoever takes this starts in some other folder.
    prompt = f"{prompts.for_workspace(assignment)}\nThe workspace is `{tree}`.\n"
    draft = tree / workspace.draft_folder(subject)
    if destination.suffix == ".py":
        name = next(iter(assignment.previous or ()), "test_suite.py")
        prompt += f"\nKeep the whole suite in the one file `{workspace.place(subject, name)}`.\n"
        draft /= name
    prompt = redact(prompt)
    prompt_file.write_text(prompt, encoding="utf-8", errors="replace")
    return {
        "suite": slot.name,
        "levels": slot.levels,
        "revision": assignment.revision,
        "attempt": assignment.attempt,
        "prompt": prompt,
        "prompt_file": str(prompt_file),
        "workspace": str(tree),
        "deliver_from": str(draft),
        "deliver_to": str(destination.absolute()),
    }


def take_back(assignment: Assignment, destination: Path, root: Path, recorded: Files) -> Handover:
    """Copy the workspace's suite to `destination`, where the record last saw `recorded`."""
    job = _job_folder(assignment, destination, root)
    try:
        files = _draft(assignment, job)
        if one_file := destination.suffix == ".py":
            if len(paths := [path for path in files if path != EFFORT_FILE]) > 1:
                raise _NotTaken(Taken.UNFINISHED, f"It must be one file, not {', '.join(paths)}.")
            files, folder = {destination.name: files[paths[0]]}, destination.parent
            recorded = {destination.name: b"".join(recorded.values())} if recorded else {}
            there = {destination.name: destination}
        else:
            folder = destination
            there = dict(suite_files.walk(folder)) if folder.exists() else {}
        present = {path: file.read_bytes() for path, file in there.items() if file.is_file()}
        _replace(folder, files, present, recorded, log=job / "delivered", one_file=one_file)
        status, detail = Taken.DELIVERED, ""
    except _NotTaken as why:
        status, detail = why.args
    to = str(destination.absolute())
    return Handover(suite=assignment.slot.name, status=status, deliver_to=to, detail=detail)


def _draft(assignment: Assignment, job: Path) -> Files:
    given, drafts = _marks(assignment.previous or {}), {}
    for tree in sorted(file.with_name("workspace") for file in job.glob("*/prompt.md")):
        left = workspace.collect_draft(assignment.subject, tree, assignment.setup)
        if _marks(left.files) != given or (
            left.problem and left.problem.reason is Reason.UNREADABLE
        ):
            drafts[tree] = left
    if not drafts:
        raise _NotTaken(Taken.UNFINISHED, "Its workspace is untouched.")
    if len({digest_files(left.files) for left in drafts.values()}) > 1:
        places = " and ".join(map(str, drafts))
        raise _NotTaken(Taken.CONFLICT, f"It was written in {places}. Remove all but one.")
    tree, left = drafts.popitem()
    if left.problem:
        raise _NotTaken(Taken.UNFINISHED, f"In {tree}: {left.problem.detail}")
    return left.files


def _replace(
    folder: Path, files: Files, present: Files, recorded: Files, *, log: Path, one_file: bool
) -> None:
    """Replaces only what is kept elsewhere: in the record, or as `log` shows, in the workspace."""
    new, now, before = _marks(files), _marks(present), _marks(recorded)
    unfinished = folder / HALF_DELIVERED
    same_effort = files.get(EFFORT_FILE) in (None, present.get(EFFORT_FILE))
    if now == new and same_effort and not unfinished.exists():
        raise _NotTaken(Taken.ALREADY_THERE, "")
    delivered = set(log.read_text("ascii", "replace").split()) if log.exists() else set()
    known = {*delivered, *before.values(), *new.values()}
    # A folder's files are recorded under names that pytest collects. One file is given by its own.
    as_read = now if one_file or unfinished.exists() else _marks(suite_files.collectable(present))
    edited = [path for path, mark in as_read.items() if mark not in known]
    removed = [p for p in before if now and not delivered and p in new.keys() - as_read.keys()]
    if theirs := [*edited, *removed]:
        raise _NotTaken(
            Taken.CONFLICT,
            f"{folder / theirs[0]} was changed since the last run, and is left as it is. Keep "
            "that with `harness run`, or move the suite away and deliver again.",
        )
    write_durably(log, "\n".join(sorted({*delivered, *new.values(), *now.values()})).encode())
    if len({*files, *now}) > 1:  # One file is replaced whole anyway.
        folder.mkdir(parents=True, exist_ok=True)
        write_durably(unfinished, b"")
    for path in now.keys() - new.keys():
        (folder / path).unlink()
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        write_durably(folder / path, content)
    unfinished.unlink(missing_ok=True)


def _marks(files: Files) -> dict[str, str]:
    """By path, a hash that neither recording the file nor checking it out would change."""
    plain = suite_files.with_unix_line_ends(files)
    return {
        path: digest_of([path, digest(redact_bytes(content))])
        for path, content in plain.items()
        if path != EFFORT_FILE
    }
