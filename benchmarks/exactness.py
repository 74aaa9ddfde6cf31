"""Compares the engine's cells with plain pytest's, on six libraries.

Usage: python benchmarks/exactness.py [--preloaded] [--truth-only | --known] [WORKLOAD ...]

Plain pytest needs about two hours of CPU, once: its answers are kept by content. It takes each
suite's mutants in a seeded order, a few at a time, so what is known when it is stopped is a fair
sample, and --known compares just that.

More than half of that time goes into importing pytest. With --preloaded it is imported once, and
each run is a fork that has seen nothing else. Those answers are kept apart.
"""

import argparse
import json
import os
import runpy
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from itertools import chain, zip_longest
from pathlib import Path

import workloads

from harness.model import CAUGHT_LETTERS, Mutant, Outcome, digest_files, digest_of, seeded_sample
from harness.scoring import PATHS, Job
from harness.subject.snapshot import Subject

_AT_A_TIME = 50

_ORACLE = runpy.run_path(str(workloads.ROOT / "tests" / "scoring" / "oracle.py"))
_ANSWERS = {"caught": True, "missed": False}


class Preloaded(ExitStack):
    """Makes the oracle's runs, which are all in one folder, by preloaded_pytest.py."""

    _server: subprocess.Popen[str] | None = None

    def __call__(
        self, subject: Subject, arguments: list[str], folder: Path, cpu: int, wall: int
    ) -> tuple[int, float]:
        self._server = self._server or self.enter_context(
            subprocess.Popen(
                [subject.environment.python, Path(__file__).with_name("preloaded_pytest.py")],
                env=_ORACLE["variables"](subject, folder),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
        )
        request = [str(folder / "tree"), arguments, cpu, wall]
        print(json.dumps(request), file=self._server.stdin, flush=True)
        return json.loads(self._server.stdout.readline())


class Truth:
    """Whether plain pytest catches each of a job's mutants."""

    def __init__(self, subject: Subject, job: Job, preloaded: bool) -> None:
        self._subject, self._job, self._preloaded = subject, job, preloaded
        files = digest_files({**subject.files, **job.runnable.files})
        arguments = subject.pytest_arguments(job.runnable)
        key = digest_of([files, arguments, subject.import_roots, subject.environment.digest])
        folder = workloads.KEPT / "truth" / ("preloaded" if preloaded else "fresh") / key
        folder.mkdir(parents=True, exist_ok=True)
        by_id = {mutant.id: mutant for mutant in job.mutants}
        self._files = {
            m: folder / digest_of([m.file, m.line, m.column, m.find, m.replace])
            for m in map(by_id.get, seeded_sample(by_id, None, "exactness"))
        }

    def known(self) -> dict[Mutant, bool]:
        texts = {mutant: file.read_text() for mutant, file in self._files.items() if file.exists()}
        return {mutant: _ANSWERS[text] for mutant, text in texts.items() if text in _ANSWERS}

    def portions(self) -> list[tuple["Truth", list[Mutant]]]:
        known = self.known()
        unknown = [mutant for mutant in self._files if mutant not in known]
        return [(self, unknown[n : n + _AT_A_TIME]) for n in range(0, len(unknown), _AT_A_TIME)]

    def learn(self, mutants: list[Mutant]) -> None:
        caught_by = _ORACLE["caught_by_plain_pytest"]
        with Preloaded() as preloaded:
            run = preloaded if self._preloaded else None
            found = caught_by(self._subject, self._job.runnable, mutants, cpu=None, run=run)
            for mutant, caught in zip(mutants, found, strict=True):
                self._files[mutant].write_text("caught" if caught else "missed")


def learn(truths: list[Truth], workers: int) -> None:
    in_turn = filter(None, chain(*zip_longest(*(truth.portions() for truth in truths))))
    with ThreadPoolExecutor(workers) as pool:
        list(pool.map(lambda portion: Truth.learn(*portion), in_turn))


def compare(name: str, workload: workloads.Workload, workers: int, preloaded: bool) -> int:
    """Print the workload's row, and return how many cells differ."""
    known = {
        row: Truth(workload.subject, job, preloaded).known() for row, job in workload.jobs.items()
    }
    jobs = {row: replace(job, mutants=tuple(known[row])) for row, job in workload.jobs.items()}
    answers = replace(workload, jobs=jobs).score(workers)
    wrong = 0
    for (row, cells), scored in zip(known.items(), answers, strict=True):
        for (mutant, caught), letter in zip(cells.items(), scored.outcomes, strict=True):
            if letter not in (CAUGHT_LETTERS if caught else Outcome.SURVIVED.letter):
                print(f"{row}: the engine said {letter!r} of {mutant.summary}", file=sys.stderr)
                wrong += 1
    paths = Counter("".join(scored.paths for scored in answers))
    caught = sum(sum(cells.values()) for cells in known.values())
    by_path = " | ".join(f"{paths[letter]:,}" for letter in PATHS)
    print(
        f"| {name} | {paths.total():,} of {workload.cells:,} | {caught:,} | {by_path} | {wrong} |"
    )
    return wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", default=workloads.NAMES)
    parser.add_argument("--preloaded", action="store_true", help="import pytest only once")
    parser.add_argument("--truth-only", action="store_true", help="do not run the engine")
    parser.add_argument("--known", action="store_true", help="do not run plain pytest")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()
    loaded = {name: workloads.load(name) for name in options.names}
    if not options.known:
        truths = [
            Truth(each.subject, job, options.preloaded)
            for each in loaded.values()
            for job in each.jobs.values()
        ]
        learn(truths, options.workers)
    if options.truth_only:
        return
    heads = ["Workload", "Compared", "Caught", *map(str.capitalize, PATHS.values()), "Differ"]
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    wrong = [
        compare(name, each, options.workers, options.preloaded) for name, each in loaded.items()
    ]
    sys.exit(any(wrong))


if __name__ == "__main__":
    main()
