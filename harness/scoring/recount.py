"""Counts a sample of cells again by plain pytest, with nothing of the forking engine.

Suites share a run to save time, but a shared run can only confirm what the engine said: a catch
by the very same test, or a miss with every test run. Any other cell is run alone.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

from harness.model import Mutant, Outcome, Runnable
from harness.scoring import plain
from harness.scoring.jobs import Job
from harness.scoring.tasks import Placed, TaskContext

_PLUGIN = Path(__file__).parent / "worker" / "recount_plugin.py"
_REPORT = ".recount.json"
_MOST_SUITES_PER_RUN = 12
_FEWEST_MUTANTS_PER_TASK = 4  # Each task pays for a clean run.


@dataclass(frozen=True)
class EngineAnswer:
    """What the engine said of one cell."""

    mutant: Mutant
    letter: str
    test: str | None  # The first to catch it.


RecountedCell = tuple[int, Mutant, str]
"""A suite's number, a mutant, and the outcome's letter."""

_Suites = Mapping[int, tuple[Runnable, Sequence[EngineAnswer]]]


def recount_tasks(
    suites: Sequence[tuple[Job, Mapping[Mutant, EngineAnswer]]], workers: int
) -> list[Placed[RecountedCell]]:
    """Starting pytest costs the most, so a mutant gets one run for all the suites that want it."""
    kinds: dict[object, list[int]] = {}
    for number, (job, _) in enumerate(suites):
        kind = (job.subject, job.code, job.runnable.options) if _can_share(job.runnable) else number
        kinds.setdefault(kind, []).append(number)
    groups = []
    for members in sorted(kinds.values(), key=len, reverse=True):
        members.sort(key=lambda number: sorted(mutant.id for mutant in suites[number][1]))
        size = ceil(len(members) / ceil(len(members) / _MOST_SUITES_PER_RUN))
        groups += [members[start : start + size] for start in range(0, len(members), size)]

    tasks: list[Placed[RecountedCell]] = []
    for group in groups:
        mutants = list(dict.fromkeys(mutant for number in group for mutant in suites[number][1]))
        count = max(1, min(workers, len(mutants) // _FEWEST_MUTANTS_PER_TASK))
        for part in (mutants[start::count] for start in range(count)):
            wanted = {
                number: (job.runnable, answers)
                for number in group
                for job, cells in [suites[number]]
                if (answers := [cells[mutant] for mutant in part if mutant in cells])
            }
            first = suites[group[0]][0]
            tasks.append((first.subject, partial(_recount_cells, wanted, first.code)))
    return tasks


def _can_share(runnable: Runnable) -> bool:
    """A conftest file's hooks would act on the other suites, and a baseline is kept from them."""
    return bool(runnable.home) and not any(f.endswith("/conftest.py") for f in runnable.files)


def _recount_cells(
    suites: _Suites, code: Sequence[str], context: TaskContext
) -> Iterator[RecountedCell]:
    """A cell that cannot be counted is left out."""
    confirmed = set()
    if len(suites) > 1:
        with suppress(*plain.FAULTS):
            for index, mutant, letter in _together(suites, code, context):
                confirmed.add((index, mutant))
                yield index, mutant, letter
    for index, (runnable, answers) in suites.items():
        if left := [answer.mutant for answer in answers if (index, answer.mutant) not in confirmed]:
            with suppress(*plain.FAULTS), plain.alone(context, plain.for_cells(runnable)) as runner:
                for mutant in left:
                    yield index, mutant, plain.verdict(runner, mutant)[0]


def _together(
    suites: _Suites, code: Sequence[str], context: TaskContext
) -> Iterator[RecountedCell]:
    runnables = [runnable for runnable, _ in suites.values()]
    files = {path: content for each in runnables for path, content in each.files.items()}
    combined = Runnable(
        files=files | {".recount/_harness_recount.py": _PLUGIN.read_bytes()},
        paths=tuple(path for each in runnables for path in each.paths),
        options=(
            *runnables[0].options,
            *("-p", "_harness_recount", f"--recount-report={_REPORT}"),
            *(f"--recount-suite={each.home}" for each in runnables),
            *(f"--recount-code={file}" for file in code),
            *("--continue-on-collection-errors", "--tb=no"),
        ),
    )
    by_mutant: dict[Mutant, dict[int, EngineAnswer]] = {}
    for index, (_, answers) in suites.items():
        for answer in answers:
            by_mutant.setdefault(answer.mutant, {})[index] = answer

    with context.scratch() as scratch:
        path = f"{context.subject.python_path(scratch / 'tree')}:{scratch / 'tree' / '.recount'}"
        runner = plain.PlainPytest(context, scratch, combined, {"PYTHONPATH": path})
        if not runner.run_clean().passed or not (clean := _report(runner)):
            return
        for mutant, by_suite in by_mutant.items():
            if any(answer.letter == Outcome.TIMEOUT.letter for answer in by_suite.values()):
                continue
            ending = runner.run(mutant, [path for i in by_suite for path in suites[i][0].paths])
            if ending.expired or ending.status not in (0, 1) or not (report := _report(runner)):
                continue
            # A failure that belongs to no suite, such as one at shutdown, could be anyone's.
            explained = ending.passed or any(seen["failed"] for seen in report["suites"].values())
            for index, answer in by_suite.items():
                home = suites[index][0].home
                seen = report["suites"][home]
                if answer.letter == Outcome.SURVIVED.letter:
                    agreed = explained and not report["shared"] and seen == clean["suites"][home]
                else:
                    agreed = answer.test is not None and seen["failed"] == answer.test
                if agreed:
                    yield index, mutant, answer.letter


def _report(runner: plain.PlainPytest) -> Any:
    with suppress(ValueError):
        return json.loads(runner.read(_REPORT) or b"")
    return None
