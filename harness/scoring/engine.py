"""Scores some of one suite's cells: by forking where that is exact, or else by plain pytest."""

import re
import sys
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from harness.model import Mutant, Outcome, Runnable
from harness.processes import sandbox
from harness.scoring import limits, plain
from harness.scoring.connection import WorkerLost, patience, start_worker
from harness.scoring.jobs import BY_PLAIN_PYTEST
from harness.scoring.tasks import TaskContext

_FAILURE = re.compile(r"^(?:FAILED|ERROR) ([^[\n]+?(?:\[.*?\])?)(?: - (.*))?$", re.MULTILINE)


@dataclass(frozen=True)
class Batch:
    """Some of a task's results, by the mutant's index in the task."""

    # An outcome's letter, the tests that caught it (as in Catchers), and the path's letter.
    verdicts: dict[int, tuple[str, list[str], str]] = field(default_factory=dict)
    # Whether the edited statement ran on clean code. None where the trace could not tell.
    reached: dict[int, bool | None] = field(default_factory=dict)
    fault: str = ""  # Why the task's other cells stay unscored.


def score_cells(
    runnable: Runnable, mutants: Sequence[Mutant], context: TaskContext, *, fork: bool, matrix: bool
) -> Iterator[Batch]:
    left = dict(enumerate(mutants))
    try:
        # On macOS a fork crashes once some system libraries have loaded, which looks like a catch.
        if fork and sys.platform != "darwin":
            with suppress(WorkerLost):
                for batch in _by_forking("score", runnable, mutants, context, matrix):
                    for index in batch.verdicts:
                        del left[index]
                    yield batch
        if left:
            yield from _by_plain_pytest(runnable, left, context, matrix)
    except plain.FAULTS as error:
        yield Batch(fault=str(error))


def trace_cells(
    runnable: Runnable, mutants: Sequence[Mutant], context: TaskContext
) -> Iterator[Batch]:
    """Only learn which mutants are reached. Yields nothing when the suite cannot be traced."""
    with suppress(WorkerLost, limits.Shortage, OSError):
        yield from _by_forking("trace", runnable, mutants, context, matrix=False)


def _by_forking(
    do: str, runnable: Runnable, mutants: Sequence[Mutant], context: TaskContext, matrix: bool
) -> Iterator[Batch]:
    subject = context.subject
    with start_worker(context, runnable.files) as worker:
        if not worker.preloaded.isdisjoint(mutant.file for mutant in mutants):
            return
        setting = {
            "arguments": [*subject.pytest_arguments(runnable), "--tb=no"],
            "matrix": matrix,
            "patience": patience(runnable),
            "cpu_grace": limits.CPU_GRACE,
            "wall_grace": limits.WALL_GRACE,
            "slowdown": limits.SLOWDOWN,
            "trial_grace": limits.TRIAL_GRACE,
            "trial_slowdown": limits.TRIAL_SLOWDOWN,
            "room": sandbox.FILE_BYTES,
        }
        edits = [_byte_edit(mutant, subject.files[mutant.file]) for mutant in mutants]
        worker.send({"do": do, "edits": edits, "setting": setting})
        while "done" not in (reply := worker.receive()):
            yield Batch(dict(reply.get("verdicts", ())), dict(reply.get("reached", ())))


def _byte_edit(mutant: Mutant, clean: bytes) -> tuple[str, int, int, str]:
    """The file, the span of bytes that differs, and its replacement as Latin-1 text."""
    mutated = mutant.apply(clean)
    room = min(len(clean), len(mutated))
    head = bisect_left(range(room), True, key=lambda n: clean[: n + 1] != mutated[: n + 1])
    tail = bisect_left(range(room - head), True, key=lambda n: clean[~n:] != mutated[~n:])
    replacement = mutated[head : len(mutated) - tail].decode("latin-1")
    return mutant.file, head, len(clean) - tail, replacement


def _by_plain_pytest(
    runnable: Runnable, mutants: dict[int, Mutant], context: TaskContext, matrix: bool
) -> Iterator[Batch]:
    with plain.alone(context, runnable, to_the_end=matrix) as runner:
        for index, mutant in mutants.items():
            outcome = plain.outcome(runner, mutant)
            summary = runner.output.rpartition("short test summary info")[2]
            named = (
                f"{name}\n{error}" if error and "::" not in name else name
                for name, error in _FAILURE.findall(summary)
            )
            tests = list(dict.fromkeys(named)) if outcome is Outcome.KILLED else []
            yield Batch({index: (outcome.letter, tests, BY_PLAIN_PYTEST)})
