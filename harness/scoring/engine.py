"""Scores some of one suite's cells: in forks of a worker, or else by plain pytest."""

import sys
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from harness.model import Mutant, Runnable
from harness.processes import sandbox
from harness.scoring import limits, plain
from harness.scoring.connection import WorkerLost, patience
from harness.scoring.jobs import BY_FORK, BY_PLAIN_PYTEST
from harness.scoring.tasks import TaskContext


@dataclass(frozen=True)
class Batch:
    """Some of a task's results, by the mutant's index in the task."""

    # An outcome's letter, the tests that caught it (as in Catchers), and the path's letter.
    verdicts: dict[int, tuple[str, list[str], str]] = field(default_factory=dict)
    fault: str = ""  # Why the task's other cells stay unscored.


def score_cells(
    runnable: Runnable, mutants: Sequence[Mutant], context: TaskContext, *, fork: bool, matrix: bool
) -> Iterator[Batch]:
    left, runnable = dict(enumerate(mutants)), plain.for_cells(runnable, to_the_end=matrix)
    try:
        # On macOS a fork crashes once some system libraries have loaded, which looks like a catch.
        if fork and sys.platform != "darwin":
            with suppress(WorkerLost):
                for batch in _by_forking(runnable, mutants, context):
                    for index in batch.verdicts:
                        del left[index]
                    yield batch
        if left:
            with plain.alone(context, runnable) as runner:
                for index, mutant in left.items():
                    yield Batch({index: (*plain.verdict(runner, mutant), BY_PLAIN_PYTEST)})
    except plain.FAULTS as error:
        yield Batch(fault=str(error))


def trace_cells(
    runnable: Runnable, mutants: Sequence[Mutant], context: TaskContext
) -> Iterator[list[bool | None]]:
    """Whether each mutant's statement ran on clean code. None where the trace cannot tell.

    Yields nothing when the suite cannot be traced.
    """
    subject, places = context.subject, []
    for mutant in mutants:
        clean = subject.files[mutant.file]
        start = _byte_edit(mutant, clean)[1]
        places.append((mutant.file, len((clean[:start] + b".").splitlines())))
    arguments = subject.pytest_arguments(plain.for_cells(runnable))
    with suppress(WorkerLost, limits.Shortage, OSError), context.worker(runnable.files) as worker:
        if worker.preloaded.isdisjoint(mutant.file for mutant in mutants):
            request = {"places": places, "arguments": arguments, "patience": patience(runnable)}
            worker.send({"do": "trace", **request})
            if ran := worker.receive():
                yield ran


def _by_forking(
    runnable: Runnable, mutants: Sequence[Mutant], context: TaskContext
) -> Iterator[Batch]:
    subject = context.subject
    with context.worker(runnable.files) as worker:
        if worker.preloaded:  # That part of the subject could tell a fork from a fresh process.
            return
        request = {
            "edits": [_byte_edit(mutant, subject.files[mutant.file]) for mutant in mutants],
            "arguments": subject.pytest_arguments(runnable),
            "patience": patience(runnable),
            "room": sandbox.FILE_BYTES,
        }
        worker.send({"do": "score", **request})
        while (reply := worker.receive()) != "done":
            if reply:
                yield Batch({index: (letter, tests, BY_FORK) for index, (letter, tests) in reply})


def _byte_edit(mutant: Mutant, clean: bytes) -> tuple[str, int, int, str]:
    """The file, the span of bytes that differs, and its replacement as Latin-1 text."""
    mutated = mutant.apply(clean)
    room = min(len(clean), len(mutated))
    head = bisect_left(range(room), True, key=lambda n: clean[: n + 1] != mutated[: n + 1])
    tail = bisect_left(range(room - head), True, key=lambda n: clean[~n:] != mutated[~n:])
    replacement = mutated[head : len(mutated) - tail].decode("latin-1")
    return mutant.file, head, len(clean) - tail, replacement
