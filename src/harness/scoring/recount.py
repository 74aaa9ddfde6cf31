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
from harness.scoring.site import Site

_PLUGIN = Path(__file__).parent.parent / "worker" / "recount_plugin.py"
_REPORT = ".recount.json"


@dataclass(frozen=True)
class Claim:
    """What the engine said of one cell."""

    mutant: Mutant
    letter: str
    test: str | None  # The first to catch it.


Recounted = tuple[int, Mutant, str]
"""A suite's index in its task, a mutant, and the outcome's letter."""


def can_share(runnable: Runnable) -> bool:
    """A conftest file's hooks would act on the other suites, and a baseline is kept from them."""
    return bool(runnable.home) and not any(f.endswith("/conftest.py") for f in runnable.files)


def recount_cells(
    suites: Sequence[tuple[Runnable, Sequence[Claim]]], code: Sequence[str], site: Site
) -> Iterator[Recounted]:
    """A cell that cannot be counted is left out."""
    confirmed = set()
    if len(suites) > 1:
        with suppress(plain.CannotScore, OSError):
            for index, mutant, letter in _together(suites, code, site):
                confirmed.add((index, mutant))
                yield index, mutant, letter
    for index, (runnable, claims) in enumerate(suites):
        if left := [claim.mutant for claim in claims if (index, claim.mutant) not in confirmed]:
            with suppress(plain.CannotScore, OSError), plain.alone(site, runnable) as bench:
                for mutant in left:
                    yield index, mutant, plain.outcome(bench, mutant).letter


def _together(
    suites: Sequence[tuple[Runnable, Sequence[Claim]]], code: Sequence[str], site: Site
) -> Iterator[Recounted]:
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
    by_mutant: dict[Mutant, dict[int, Claim]] = {}
    for index, (_, claims) in enumerate(suites):
        for claim in claims:
            by_mutant.setdefault(claim.mutant, {})[index] = claim

    with site.scratch() as scratch:
        path = f"{site.subject.python_path(scratch / 'tree')}:{scratch / 'tree' / '.recount'}"
        bench = plain.Bench(site, scratch, combined, {"PYTHONPATH": path})
        if bench.run_clean() != 0 or not (clean := _report(bench)):
            return
        for mutant, by_suite in by_mutant.items():
            if any(claim.letter == Outcome.TIMEOUT.letter for claim in by_suite.values()):
                continue
            status = bench.run(mutant)
            if status not in (0, 1) or not (report := _report(bench)):
                continue
            # A failure that belongs to no suite, such as one at shutdown, could be anyone's.
            explained = status == 0 or any(seen["failed"] for seen in report["suites"].values())
            for index, claim in by_suite.items():
                home = runnables[index].home
                seen = report["suites"][home]
                if claim.letter == Outcome.SURVIVED.letter:
                    agreed = explained and not report["shared"] and seen == clean["suites"][home]
                else:
                    agreed = claim.test is not None and seen["failed"] == claim.test
                if agreed:
                    yield index, mutant, claim.letter


def _report(bench: plain.Bench) -> Any:
    with suppress(ValueError):
        return json.loads(bench.read(_REPORT) or b"")
    return None
