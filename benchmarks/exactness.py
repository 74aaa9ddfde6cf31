"""Compares the engine's cells with plain pytest's: all of curry, and a seeded sample of the rest.

Usage: python benchmarks/exactness.py [--workers N] [--truth-only] [WORKLOAD ...]

Plain pytest needs about half an hour of CPU, once: its answers are kept by content.
"""

import argparse
import os
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import workloads

from harness.model import CAUGHT_LETTERS, Mutant, Outcome, digest_files, digest_of, seeded_sample
from harness.scoring import Job
from harness.subject.snapshot import Subject

SAMPLE = {"curry": None, "itertoolz": 200, "semver": 200}

_ORACLE = runpy.run_path(str(workloads.ROOT / "tests" / "scoring" / "oracle.py"))
_TRUTH = workloads.KEPT / "truth"


def truth(subject: Subject, size: int | None, job: Job) -> dict[Mutant, bool]:
    """Whether plain pytest catches each mutant of the sample."""
    drawn = set(seeded_sample([mutant.id for mutant in job.mutants], size, "exactness"))
    folder = _TRUTH / _key(subject, job)
    folder.mkdir(parents=True, exist_ok=True)
    files = {
        m: folder / digest_of([m.file, m.line, m.column, m.find, m.replace])
        for m in job.mutants
        if m.id in drawn
    }
    answers = {"caught": True, "missed": False}
    if unknown := [m for m, f in files.items() if not f.exists() or f.read_text() not in answers]:
        found = _ORACLE["caught_by_plain_pytest"](subject, job.runnable, unknown)
        for mutant, caught in zip(unknown, found, strict=True):
            files[mutant].write_text("caught" if caught else "missed")
    return {mutant: answers[file.read_text()] for mutant, file in files.items()}


def _key(subject: Subject, job: Job) -> str:
    """All that pytest meets, apart from the mutant."""
    files = digest_files({**subject.files, **job.runnable.files})
    arguments = subject.pytest_arguments(job.runnable)
    return digest_of([files, arguments, subject.import_roots, subject.environment.digest])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", default=workloads.NAMES)
    parser.add_argument("--truth-only", action="store_true", help="do not run the engine")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()
    wrong = 0
    for name in options.names:
        workload = workloads.load(name)
        with ThreadPoolExecutor(options.workers) as pool:
            rows = pool.map(partial(truth, workload.subject, SAMPLE[name]), workload.jobs.values())
            expected = {
                (row, mutant): caught
                for row, cells in zip(workload.jobs, rows, strict=True)
                for mutant, caught in cells.items()
            }
        if options.truth_only:
            continue
        answers = workload.score(options.workers)
        letters = {
            (row, mutant): letter
            for (row, job), scored in zip(workload.jobs.items(), answers, strict=True)
            for mutant, letter in zip(job.mutants, scored.outcomes, strict=True)
        }
        differing = [
            cell
            for cell, caught in expected.items()
            if letters[cell] not in (CAUGHT_LETTERS if caught else Outcome.SURVIVED.letter)
        ]
        for row, mutant in differing:
            print(f"  {row}: the engine said {letters[row, mutant]!r} of {mutant.summary}")
        print(
            f"{name}: {len(expected)} cells compared, {sum(expected.values())} caught by plain "
            f"pytest, {len(differing)} differ",
            flush=True,
        )
        wrong += len(differing)
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
