"""The engine's front: examines, scores and recounts jobs on all cores."""

import os
import re
import tempfile
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self

from harness import sandbox
from harness.model import Mutant, Problem, Progress, Reason
from harness.results import Catchers
from harness.scoring.jobs import Examination, Job, Scored
from harness.subject.snapshot import Subject


class Scorer:
    def __init__(
        self,
        subject: Subject,
        *,
        cache: Path,
        jobs: int | None,
        scheduler: str | None,
        matrix: bool,
        progress: Progress,
    ) -> None:
        self.sandbox = sandbox.kind()
        self._subject = subject
        self._progress = progress
        self._stop = threading.Event()
        self._pool = ThreadPoolExecutor(jobs or os.cpu_count())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._pool.shutdown(cancel_futures=True)

    def examine(self, jobs: Sequence[Job]) -> list[Examination]:
        return list(self._pool.map(self._examine, jobs))

    def score(self, jobs: Sequence[Job]) -> list[Scored]:
        return [
            Scored(
                outcomes=row, catchers=Catchers(tests=(), by_mutant=((),) * len(row)), problem=None
            )
            for row in self._rows("Scoring", jobs)
        ]

    def recount(self, jobs: Sequence[Job], expected: Sequence[str]) -> list[str]:
        return self._rows("Recounting", jobs)

    def _rows(self, step: str, jobs: Sequence[Job]) -> list[str]:
        rows = []
        for job in jobs:
            runs = self._pool.map(self._run, [job] * len(job.mutants), job.mutants)
            rows.append("".join({0: "s", None: "t"}.get(status, "k") for status, _ in runs))
            self._progress(step, len(rows), len(jobs))
        return rows

    def _examine(self, job: Job) -> Examination:
        status, output = self._run(job, None)
        output = output.replace(job.runnable.home, "")
        passed = tuple(re.findall(r"^PASSED (.+)", output, re.MULTILINE))
        failed = tuple(re.findall(r"^(?:FAILED|ERROR) (\S+)", output, re.MULTILINE))
        problem = None
        if status not in (0, 5):
            problem = Problem(reason=Reason.FAILS_ON_CLEAN, detail="It fails on clean code.")
        elif not passed:
            problem = Problem(reason=Reason.NO_TESTS, detail="No test ran.")
        return Examination(problem=problem, passed=passed, failed=failed, output=output[-8000:])

    def _run(self, job: Job, mutant: Mutant | None) -> tuple[int | None, str]:
        subject, files = self._subject, dict(job.runnable.files)
        if mutant:
            files[mutant.file] = mutant.apply(subject.files[mutant.file])
        options = ["-x", "--tb=no"] if mutant else ["-rfEp"]
        with tempfile.TemporaryDirectory() as scratch:
            tree = Path(scratch, "tree")
            subject.lay_out(tree, files)
            status, output = sandbox.run(
                subject,
                ["-m", "pytest", *subject.pytest_arguments(job.runnable), *options],
                scratch=Path(scratch),
                tree=tree,
                timeout=30,
                stop=self._stop,
            )
        return status, output.replace(f"{tree}/", "").replace(scratch, "")
