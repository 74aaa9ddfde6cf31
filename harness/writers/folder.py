"""The `folder` writer: suites that exist, or that someone else will write."""

import os
import re
import shutil
from pathlib import Path

from harness.model import Effort, Problem, Reason, digest_files, digest_of
from harness.writers import prompts, suite_files, workspace
from harness.writers.assignment import Assignment, Delivery
from harness.writers.effort_file import read_effort
from harness.writers.redaction import redact, redacted
from harness.writers.suite_files import EFFORT_FILE


def collect(path: Path) -> Delivery:
    """The suite at `path`, which is a .py file or a folder."""
    missing = Problem(reason=Reason.MISSING, detail=f"There is no suite at {path.name} yet.")
    effort = Effort()
    try:
        if path.is_dir():
            found = dict(suite_files.walk(path))
            if effort_file := found.pop(EFFORT_FILE, None):
                effort = Effort(self_reported=read_effort(effort_file))
        elif path.exists():
            # The plan named this file, so it is a test whatever pytest would make of its name.
            name = re.sub(r"\W", "_", path.stem)
            found = {f"{name}.py" if suite_files.is_test(f"{name}.py") else f"test_{name}.py": path}
        else:
            found = {}
        files, problem = suite_files.read(found, path) if found else ({}, missing)
    except OSError as error:
        # Permissions and disks say nothing about whoever wrote the suite.
        detail = f"{os.path.relpath(error.filename or path, path.parent)}: {error.strerror}."
        files, problem = {}, Problem(reason=Reason.UNREADABLE, detail=detail, environment=True)
    return redacted(Delivery(files=files, problem=problem, effort=effort))


def hand_out(assignment: Assignment, destination: Path, root: Path) -> dict[str, object]:
    """Prepare a workspace below `root` and describe the job. Work in progress there is kept."""
    slot, subject = assignment.slot, assignment.subject
    # Not the feedback, whose timings differ when the same attempt is vetted again.
    job = [slot.name, assignment.revision, assignment.attempt, assignment.task, assignment.code]
    inputs = [subject.digest, digest_files(assignment.previous or {}), str(destination)]
    home = root.absolute() / digest_of([job, inputs])[:16]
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
