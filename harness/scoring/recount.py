"""Counts a sample of cells again by plain pytest, with nothing of the forking engine.

Suites share a run to save time, but a shared run can only confirm what the engine said: a catch
by the very same test, or a miss with every test run. Any other cell is run alone.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.model import Mutant, Outcome, Runnable
from harness.scoring import plain
from harness.scoring.tasks import TaskContext

_PLUGIN = Path(__file__).parent / "worker" / "recount_plugin.py"
_REPORT = ".recount.json"


@dataclass(frozen=True)
class EngineAnswer:
    """What the engine said of one cell."""

    mutant: Mutant
    letter: str
    test: str | None  # The first to catch it.


RecountedCell = tuple[int, Mutant, str]
"""A suite's index in its task, a mutant, and the outcome's letter."""


def can_share(runnable: Runnable) -> bool:
    """A conftest file's hooks would act on the other suites, and a baseline is kept from them."""
    return bool(runnable.home) and not any(f.endswith("/conftest.py") for f in runnable.files)


def recount_cells(
    suites: Sequence[tuple[Runnable, Sequence[EngineAnswer]]],
    code: Sequence[str],
    context: TaskContext,
) -> Iterator[RecountedCell]:
    """A cell that cannot be counted is left out."""
    confirmed = set()
    if len(suites) > 1:
        with suppress(plain.CannotScore, OSError):
            for index, mutant, letter in _together(suites, code, context):
                confirmed.add((index, mutant))
                yield index, mutant, letter
    for index, (runnable, answers) in enumerate(suites):
        if left := [answer.mutant for answer in answers if (index, answer.mutant) not in confirmed]:
            with suppress(plain.CannotScore, OSError), plain.alone(context, runnable) as runner:
                for mutant in left:
                    yield index, mutant, plain.outcome(runner, mutant).letter


def _together(
    suites: Sequence[tuple[Runnable, Sequence[EngineAnswer]]],
    code: Sequence[str],
    context: TaskContext,
) -> Iterator[RecountedCell]:
    runnables = [runnable for runnable, _ in suites]
    files = {path: content for each in runnables for path, content in each.files.items()}
    combined = Runnable(
        files=files | {".recount/_harness_recount.py": _PLUGIN.read_bytes()},
        paths=tuple(path for each in runnables for path in each.paths),
        options=(
            *runnables[0].options,
            *("-p", "_harness_recount", f"--recount-report={_REPORT}"),
            *(f"--recount-suite={each.home}" for each in runnables),
            *(f"--recount-code={file}" for file in code),
            "--continue-on-collection-errors",
        ),
    )
    by_mutant: dict[Mutant, dict[int, EngineAnswer]] = {}
    for index, (_, answers) in enumerate(suites):
        for answer in answers:
            by_mutant.setdefault(answer.mutant, {})[index] = answer

    with context.scratch() as scratch:
        path = f"{context.subject.python_path(scratch / 'tree')}:{scratch / 'tree' / '.recount'}"
        runner = plain.PlainPytest(context, scratch, combined, {"PYTHONPATH": path})
        if runner.run_clean() != 0 or not (clean := _report(runner)):
            return
        for mutant, by_suite in by_mutant.items():
            if any(answer.letter == Outcome.TIMEOUT.letter for answer in by_suite.values()):
                continue
            status = runner.run(mutant)
            if status not in (0, 1) or not (report := _report(runner)):
                continue
            # A failure that belongs to no suite, such as one at shutdown, could be anyone's.
            explained = status == 0 or any(seen["failed"] for seen in report["suites"].values())
            for index, answer in by_suite.items():
                home = runnables[index].home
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
