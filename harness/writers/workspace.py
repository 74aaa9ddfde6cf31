"""The copy of the subject that one writer works in."""

import os
import posixpath
import shlex
from dataclasses import replace
from pathlib import Path

from harness.model import Files, Reason
from harness.processes import sandbox
from harness.setups import Setup
from harness.subject.snapshot import Subject
from harness.writers import suite_files
from harness.writers.assignment import Assignment, Delivery

TOOLS = ".harness"

# Tests left outside the draft folder are kept below this name, so that a repair can put them back
# where their writer will look for them.
_STRAYS = "workspace/"


def draft_folder(subject: Subject) -> str:
    """Where writers put a suite: beside where it is scored, so the same conftest files apply."""
    return posixpath.normpath(posixpath.join(subject.support.folder, "suite_draft"))


def place(subject: Subject, path: str) -> str:
    """Where a file of a suite is in a workspace."""
    if path.startswith(_STRAYS) and path.removeprefix(_STRAYS) not in subject.files:
        return path.removeprefix(_STRAYS)
    return f"{draft_folder(subject)}/{path}"


def create(assignment: Assignment, tree: Path) -> None:
    subject = assignment.subject
    previous = assignment.previous or {}
    so_far = {place(subject, path): content for path, content in previous.items()}
    subject.lay_out(tree, {**so_far, **assignment.setup.files})
    for path in assignment.setup.executable:
        (tree / path).chmod(0o755)
    (tree / draft_folder(subject)).mkdir(parents=True, exist_ok=True)
    (tree / TOOLS).mkdir(exist_ok=True)
    scratch = tree.parent / "tests-home"
    (scratch / "tmp").mkdir(parents=True, exist_ok=True)
    variables = sandbox.variables(subject, scratch, tree)
    python = ["/usr/bin/env", "-i", *map("=".join, variables.items()), subject.environment.python]
    pytest = ["-m", "pytest", *subject.pytest_arguments(replace(subject.suite({}), paths=()))]
    for name, arguments in {"python": [], "python3": [], "pytest": pytest}.items():
        # pytest's options name files relative to the root.
        go = f"cd {shlex.quote(str(tree))} || exit\n" if arguments else ""
        script = tree / TOOLS / name
        script.write_text(
            f'#!/bin/sh\n{go}exec {shlex.join(map(str, [*python, *arguments]))} "$@"\n',
            encoding="utf-8",
        )
        script.chmod(0o755)


def collect_draft(subject: Subject, tree: Path, setup: Setup | None = None) -> Delivery:
    """The suite that a writer left in `tree`, and the files of the subject that it changed."""
    draft = f"{draft_folder(subject)}/"
    edits = tuple(path for path in sorted(subject.files) if _differs(tree, path, subject.files))
    given = {*subject.files, *(setup.files if setup else ())}
    try:
        new = {path: file for path, file in suite_files.walk(tree) if path not in given}
        found = {p.removeprefix(draft): file for p, file in new.items() if p.startswith(draft)}
        strays = {_STRAYS + p: file for p, file in new.items() if not p.startswith(draft)}
        # Without a test among them, they are notes and scratch work.
        if any(map(suite_files.is_test, strays)):
            found |= strays
        files, problem = suite_files.read(found, tree)
        if problem and problem.reason is Reason.NO_TESTS:
            with_strays, still = suite_files.read(found | strays, tree)
            files, problem = (files, problem) if still else (with_strays, None)
    except OSError as error:
        detail = f"{os.path.relpath(error.filename or tree, tree)}: {error.strerror}."
        files, problem = {}, suite_files.unreadable(detail)
    return Delivery(files=files, problem=problem, subject_edits=edits)


def _differs(tree: Path, path: str, originals: Files) -> bool:
    file, original = tree / path, originals[path]
    try:
        same_size = file.is_file() and file.stat().st_size == len(original)
        return not same_size or file.read_bytes() != original
    except OSError:
        return True
