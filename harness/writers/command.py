"""The `command` writer: any program, with the prompt on its standard input."""

import os
import shutil
import threading
from dataclasses import replace
from pathlib import Path

from harness.errors import InputError
from harness.model import Effort, Figures, Problem
from harness.writers import blame, confining, process, program, prompts, wants, workspace
from harness.writers.assignment import (
    INTERRUPTED,
    Assignment,
    Try,
    environment_fault,
)
from harness.writers.process import Ending, Finished
from harness.writers.redaction import excerpt, redact
from harness.writers.suite_files import EFFORT_FILE, read_effort

_LONGEST_REPORT = 20_000  # Characters. The transcript has the rest.
_TRY_AGAIN = os.EX_TEMPFAIL


def resolve(words: list[str], base: Path) -> list[str]:
    """The command as it runs from a workspace: files beside the experiment get absolute paths."""
    first, *arguments = words
    beside = str(base.absolute() / os.path.expanduser(first))
    found = shutil.which(beside) if os.sep in first else shutil.which(first)
    if not (found := found or shutil.which(beside)):
        raise InputError(
            f"The writer's command {first!r} is not an executable file on PATH or in {base}. "
            "Install it, make it executable, or correct writer.command."
        )
    return [os.path.abspath(found), *(_placed(argument, base) for argument in arguments)]


def _placed(argument: str, base: Path) -> str:
    typed = program.value_of(argument)
    file = program.beside(base, typed)
    return f"{argument.removesuffix(typed)}{file}" if os.path.isfile(file) else argument


def try_once(assignment: Assignment, stop: threading.Event) -> Try:
    assert assignment.spec.command
    prompt = prompts.for_workspace(assignment)
    with process.scratch_folder() as scratch:
        tree, effort_file = scratch / "workspace", scratch / EFFORT_FILE
        workspace.create(assignment, tree)
        own = program.examine(resolve(assignment.spec.command, assignment.base), assignment.base)
        told = {
            "HARNESS_SUITE": assignment.slot.name,
            "HARNESS_REVISION": str(assignment.revision),
            "HARNESS_ATTEMPT": str(assignment.attempt),
            "HARNESS_SUITE_FOLDER": workspace.draft_folder(assignment.subject),
            "HARNESS_EFFORT_FILE": str(effort_file),
        }
        access = confining.access(assignment, own, scratch, tree, own=told)
        finished = process.run(
            own.words,
            stdin=prompt,
            scratch=scratch,
            tree=tree,
            access=access,
            timeout=assignment.spec.timeout,
            stop=stop,
        )
        left = workspace.collect_draft(assignment.subject, tree, assignment.setup)
        problem, said = _problem(finished, assignment.spec.timeout), Figures()
        busy = finished.ending is Ending.EXITED and finished.status == _TRY_AGAIN
        if (failure := problem or left.problem) and not busy and failure is not INTERRUPTED:
            # What it prints of the prompt, or of the model's tests, says nothing of its wants.
            words = finished.last_words if finished.status else finished.stderr[-4000:]
            if remedy := wants.remedy(assignment, own, access, words.replace(prompt.strip(), "")):
                problem = environment_fault(f"{failure.detail.rstrip('.')}. {remedy}")
        try:
            if effort_file.is_file():
                # Its seconds were measured here, and no work may be on both sides.
                said = replace(read_effort(effort_file), seconds=None)
        except InputError as error:
            detail = str(error).replace(str(effort_file), "$HARNESS_EFFORT_FILE")
            problem = problem or environment_fault(detail)
    delivery = replace(
        left,
        problem=problem or left.problem,
        prompt=prompt,
        transcript=finished.transcript,
        report=redact(finished.stdout).strip()[-_LONGEST_REPORT:],
        effort=Effort(verified=Figures(seconds=finished.seconds), self_reported=said),
        confined=confining.enforced(access, assignment.spec),
    )
    return Try(delivery, transient=busy)


def _problem(finished: Finished, timeout: float) -> Problem | None:
    if finished.ending is Ending.STOPPED:
        return INTERRUPTED
    if finished.ending is Ending.TIMED_OUT:
        return blame.out_of_time("command", timeout)
    if not finished.status:
        return None
    last_line = finished.last_words.rpartition("\n")[2]
    return blame.program_failed(finished.status, excerpt(last_line))
