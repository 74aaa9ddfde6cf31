"""The way in to scoring: turns jobs into tasks for a pool, and keeps what they find."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Self

import msgspec

from harness.model import Mutant, Outcome, Progress, digest_of
from harness.processes.launcher import Confinement
from harness.scoring.cluster import ClusterPool
from harness.scoring.engine import Batch, score_cells, trace_cells
from harness.scoring.examination import combined, examine_suite, repeat_suite
from harness.scoring.jobs import Examination, Job, Scored
from harness.scoring.pool import LocalPool, Pool
from harness.scoring.recount import EngineAnswer, recount_tasks
from harness.scoring.result_cache import Cached
from harness.scoring.row import PendingRow
from harness.scoring.shares import Share, divide
from harness.subject.snapshot import Subject

_UNSCORED = Outcome.UNSCORED.letter


class Scorer:
    """Results come in the order of the jobs. Jobs with the same content are done once."""

    def __init__(
        self,
        subjects: Subject | Mapping[str, Subject],
        *,
        cache: Path,
        jobs: int | None,
        scheduler: str | None,
        matrix: bool,
        progress: Progress,
    ) -> None:
        self._subjects = {"": subjects} if isinstance(subjects, Subject) else subjects
        self._cache = cache
        self._matrix = matrix
        self._progress = progress
        self._keys: dict[Mutant, str] = {}
        self._failures: dict[Cached, Examination] = {}
        self._pool: Pool
        if scheduler:
            progress("Waiting for the cluster", 0, 1)
            self._pool = ClusterPool(self._subjects, scheduler, jobs)
            progress("Waiting for the cluster", 1, 1)
        else:
            self._pool = LocalPool(self._subjects, jobs)
        self.sandbox = self._pool.sandbox

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()

    def examine(self, jobs: Sequence[Job], *, fresh: bool = False) -> list[Examination]:
        """How each suite behaves on clean code. `fresh` ignores and replaces earlier answers.

        Only a pass outlasts this scorer: the cause of a failure, such as the date, may go away.
        """
        stores = [self._cached("examinations", job, job.code) for job in jobs]
        found: dict[Cached, Examination] = {}
        wanted: dict[object, dict[Cached, Job]] = {}  # By suite, which targets may share.
        for stored_in, job in zip(stores, jobs, strict=True):
            if not fresh and stored_in in self._failures:
                found[stored_in] = self._failures[stored_in]
            elif not fresh and (stored := stored_in.read().get("")):
                found[stored_in] = msgspec.convert(stored, Examination)
            else:
                wanted.setdefault((job.subject, job.runnable.digest), {})[stored_in] = job
        groups = [list(group.items()) for group in wanted.values()]
        advance = self._step("Examining suites", len(groups))
        for number, examinations in self._examine([[job for _, job in each] for each in groups]):
            for (stored_in, _), examination in zip(groups[number], examinations, strict=True):
                found[stored_in], problem = examination, examination.problem
                self._failures.pop(stored_in, None)
                if problem is None:
                    stored_in.add({"": msgspec.to_builtins(examination)})
                elif not problem.environment:
                    self._failures[stored_in] = examination
                    stored_in.forget()
            advance(1)
        return [found[stored_in] for stored_in in stores]

    def _examine(self, groups: list[list[Job]]) -> Iterator[tuple[int, list[Examination]]]:
        """Each group's examinations as they come. Its jobs have the same suite."""
        # Unconfined, two runs of one suite could meet at a port or a file.
        in_halves = len(groups) < self._pool.size and self.sandbox != Confinement.DISPOSABLE
        parts: list[Callable[..., Iterator[list[Examination]]]]
        parts = [partial(examine_suite, repeat=not in_halves), *[repeat_suite] * in_halves]
        tasks = [
            (group[0].subject, partial(part, group[0].runnable, [job.code for job in group]))
            for group in groups
            for part in parts
        ]
        done: dict[int, dict[int, list[Examination]]] = {}
        for task, examinations in self._pool.run(tasks):
            number, part = divmod(task, len(parts))
            done.setdefault(number, {})[part] = examinations
            if len(done[number]) == len(parts):
                each = done.pop(number)
                yield number, list(map(combined, each[0], each[1])) if in_halves else each[0]

    def score(self, jobs: Sequence[Job]) -> list[Scored]:
        """Every cell of each job. The suites must have passed their examinations."""
        rows: dict[tuple[Cached, tuple[Mutant, ...]], PendingRow] = {}
        by_job = []
        for job in jobs:
            stored_in = self._cells(job)
            if (stored_in, job.mutants) not in rows:
                row = rows[stored_in, job.mutants] = PendingRow(job, stored_in)
                stored = stored_in.read()
                for index, mutant in enumerate(job.mutants):
                    if verdict := stored.get(self._key(mutant)):
                        row.put(index, *verdict)
            by_job.append(rows[stored_in, job.mutants])

        shares = list(divide([row for row in rows.values() if row.missing()], self._pool.size))
        tasks = [
            (
                share.job.subject,
                partial(
                    score_cells,
                    share.job.runnable,
                    share.mutants(),
                    fork=not share.job.plain,
                    matrix=self._matrix,
                ),
            )
            for share in shares
        ]
        advance = self._step("Scoring cells", sum(len(share.indexes) for share in shares))
        for task, batch in self._pool.run(tasks):
            self._keep(shares[task], batch)
            advance(len(batch.verdicts))
        return [row.scored(complete=self._matrix) for row in by_job]

    def _keep(self, share: Share, batch: Batch) -> None:
        for row in dict.fromkeys(share.rows) if batch.fault else ():
            row.fault = row.fault or batch.fault
        for number, verdict in batch.verdicts.items():
            share.rows[number].put(share.indexes[number], *verdict)
        if kept := {self._key(share.mutant(n)): each for n, each in batch.verdicts.items()}:
            share.rows[0].stored_in.add(kept)

    def reached(self, jobs: Sequence[Job]) -> list[frozenset[str] | None]:
        """The ids of each job's mutants whose edited statement ran on clean code.

        None where the suite does not pass, or where one of them may have run unseen, as in a
        subprocess.
        """
        stores = [self._cached("reach", job) for job in jobs]
        found = {stored_in: stored_in.read() for stored_in in stores}
        wanted: dict[Cached, tuple[Job, dict[str, Mutant]]] = {}
        for job, stored_in in zip(jobs, stores, strict=True):
            for mutant in job.mutants:
                if (key := self._key(mutant)) not in found[stored_in]:
                    wanted.setdefault(stored_in, (job, {}))[1][key] = mutant
        tasks = [
            (job.subject, partial(trace_cells, job.runnable, list(mutants.values())))
            for job, mutants in wanted.values()
        ]
        places = [(stored_in, list(mutants)) for stored_in, (_, mutants) in wanted.items()]
        advance = self._step("Tracing suites", len(tasks))
        for task, each_ran in self._pool.run(tasks):
            stored_in, keys = places[task]
            entries = dict(zip(keys, each_ran, strict=True))
            found[stored_in] |= entries
            stored_in.add(entries)
            advance(1)
        answers = (
            {mutant.id: found[stored_in].get(self._key(mutant)) for mutant in job.mutants}
            for job, stored_in in zip(jobs, stores, strict=True)
        )
        return [
            None if None in ran.values() else frozenset(filter(ran.get, ran)) for ran in answers
        ]

    def recount(self, jobs: Sequence[Job], expected: Sequence[str]) -> list[str]:
        """Plain pytest's letters for each job's mutants. `expected` holds the engine's."""
        stores = [self._cached("recounts", job) for job in jobs]
        found = {stored_in: stored_in.read() for stored_in in stores}
        wanted: dict[Cached, tuple[Job, dict[Mutant, EngineAnswer]]] = {}
        for job, stored_in, letters in zip(jobs, stores, expected, strict=True):
            for answer in self._answers(job, letters):
                if self._key(answer.mutant) not in found[stored_in]:
                    wanted.setdefault(stored_in, (job, {}))[1][answer.mutant] = answer
        places = list(wanted)
        tasks = recount_tasks(list(wanted.values()), self._pool.size)
        advance = self._step("Recounting cells", sum(len(cells) for _, cells in wanted.values()))
        for _, (suite, mutant, letter) in self._pool.run(tasks):
            found[places[suite]][self._key(mutant)] = letter
            places[suite].add({self._key(mutant): letter})
            advance(1)
        return [
            "".join(found[stored_in].get(self._key(mutant), _UNSCORED) for mutant in job.mutants)
            for job, stored_in in zip(jobs, stores, strict=True)
        ]

    def _answers(self, job: Job, letters: str) -> Iterator[EngineAnswer]:
        stored = self._cells(job).read()
        for mutant, letter in zip(job.mutants, letters, strict=True):
            _, tests, _ = stored.get(self._key(mutant), (letter, [], ""))
            yield EngineAnswer(mutant, letter, tests[0].partition("\n")[0] if tests else None)

    def _step(self, name: str, total: int) -> Callable[[int], None]:
        done = 0

        def advance(amount: int) -> None:
            nonlocal done
            done += amount
            if total:
                self._progress(name, done, total)

        advance(0)
        return advance

    def _cells(self, job: Job) -> Cached:
        return self._cached("cells", job, job.plain, self._matrix)

    def _cached(self, kind: str, job: Job, *more: object) -> Cached:
        subject = self._subjects[job.subject]
        key = [kind, subject.digest, self.sandbox, job.runnable.digest, job.runnable.home]
        return Cached.of(self._cache, [*key, *more])

    def _key(self, mutant: Mutant) -> str:
        """Names the edit, since a person may give the same id to another one."""
        if mutant not in self._keys:
            edit = [mutant.file, mutant.line, mutant.column, mutant.find, mutant.replace]
            self._keys[mutant] = digest_of(edit)[:20]
        return self._keys[mutant]
