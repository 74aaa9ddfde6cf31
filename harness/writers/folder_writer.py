"""The `folder` writer: suites that exist, or that someone else will write."""

import os
from pathlib import Path

from harness.model import Effort, Problem, Reason
from harness.subject.snapshot import Subject
from harness.writers import suite_files
from harness.writers.assignment import Delivery
from harness.writers.redaction import redacted
from harness.writers.suite_files import EFFORT_FILE, HALF_DELIVERED, read_effort


def collect(path: Path, subject: Subject | None = None, base: Path | None = None) -> Delivery:
    """The suite at `path`, a .py file or a folder. Messages give its path from `base`."""
    shown = os.path.relpath(path, base or path.parent)
    missing = Problem(reason=Reason.MISSING, detail=f"There is no suite at {shown} yet.")
    effort = Effort()
    try:
        if (path / HALF_DELIVERED).exists():
            detail = f"The delivery to {shown} was interrupted. Run `harness deliver` again."
            return Delivery(problem=Problem(reason=Reason.MISSING, detail=detail))
        if path.is_dir():
            found = dict(suite_files.walk(path))
            if effort_file := found.pop(EFFORT_FILE, None):
                effort = Effort(self_reported=read_effort(effort_file))
        elif path.exists():
            # The plan named this file, so it is a test whatever pytest would make of its name.
            found = {suite_files.collectable_name(path.stem): path}
        else:
            found = {}
        files, problem = suite_files.read(found, path) if found else ({}, missing)
    except OSError as error:
        # Permissions and disks say nothing about whoever wrote the suite.
        detail = (
            f"{os.path.relpath(error.filename or path, base or path.parent)}: {error.strerror}."
        )
        files, problem = {}, Problem(reason=Reason.UNREADABLE, detail=detail, environment=True)
    return redacted(Delivery(files=files, problem=problem, effort=effort), subject)
