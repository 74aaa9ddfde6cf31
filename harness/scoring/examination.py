"""Runs a suite on clean code and on a placebo, to learn whether its catches would mean anything."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from harness.model import Finding, Problem, Reason, Runnable, Severity
from harness.scoring import diagnosis, limits
from harness.scoring.connection import Connection, WorkerLost, patience
from harness.scoring.jobs import Examination
from harness.scoring.observation import Observation, Observer, some
from harness.scoring.tasks import TaskContext

# Runs on clean code after the first. The placebo's is one more chance for a flaky test to fail.
_SUITE_REPEATS = 3
_BASELINE_REPEATS = 2

_OUTPUT_CHARACTERS = 12_000


def examine_suite(
    runnable: Runnable, targets: Sequence[Sequence[str]], context: TaskContext, *, repeat: bool
) -> Iterator[list[Examination]]:
    """One examination for each target's files. Without `repeat`, `repeat_suite` must be run too."""
    yield _with_examiner(runnable, targets, context, lambda examiner: examiner.examine(repeat))


def repeat_suite(
    runnable: Runnable, targets: Sequence[Sequence[str]], context: TaskContext
) -> Iterator[list[Examination]]:
    """The part of an examination that a second worker can do meanwhile."""
    yield _with_examiner(runnable, targets, context, _Examiner.only_repeat)


def combined(examined: Examination, repeated: Examination) -> Examination:
    if examined.problem or not repeated.problem:
        return examined
    passed = tuple(test for test in examined.passed if test not in repeated.failed)
    return replace(repeated, passed=passed, skipped=examined.skipped)


def _with_examiner(
    runnable: Runnable,
    targets: Sequence[Sequence[str]],
    context: TaskContext,
    work: Callable[["_Examiner"], list[Examination]],
) -> list[Examination]:
    try:
        with context.worker(runnable.files) as worker:
            return work(_Examiner(context, worker, runnable, targets))
    except (WorkerLost, limits.Shortage, OSError) as error:
        detail = f"The tests could not be run: {error}. Mend that, and run again."
        problem = Problem(reason=Reason.SCORING_ERROR, detail=detail, environment=True)
        return [Examination(problem=problem)] * len(targets)


class _Examiner:
    def __init__(
        self,
        context: TaskContext,
        worker: Connection,
        runnable: Runnable,
        targets: Sequence[Sequence[str]],
    ):
        self._runnable = runnable
        self._targets = targets
        self._names = {file: context.subject.module_name(file) for code in targets for file in code}
        modules = {name: file for file, name in self._names.items()}
        self._observer = Observer(context.subject, worker, runnable, modules)
        self._run = self._observer.run
        self._repeats = _SUITE_REPEATS if runnable.home else _BASELINE_REPEATS

    def examine(self, repeat: bool) -> list[Examination]:
        first = self._run()
        if blocked := self._check_clean_code(first, repeat):
            return [blocked] * len(self._targets)
        # One placebo serves all the targets, unless the suite fails on it.
        shared = self._run(placebo=list(self._names))
        if not shared.ok and len({tuple(code) for code in self._targets}) > 1:
            own = dict.fromkeys(map(tuple, self._targets))
            placebos = {code: self._run(placebo=code) for code in own}
        else:
            placebos = {tuple(code): shared for code in self._targets}
        found = {code: self._check_target(first, code, run) for code, run in placebos.items()}
        return [found[tuple(code)] for code in self._targets]

    def only_repeat(self) -> list[Examination]:
        failure = self._repeat()
        found = self._flaky(failure, failure) if failure else Examination(problem=None)
        return [found] * len(self._targets)

    def _check_clean_code(self, first: Observation, repeat: bool) -> Examination | None:
        if lack := diagnosis.lack(self._observer, first):
            listed = "".join(f"Skipped for a missing package: {test}\n" for test in lack.skipped)
            shown = replace(first, output=listed + ("" if first.ok else first.output))
            return self._blocked(first, shown, Reason.SCORING_ERROR, lack.detail, environment=True)
        if not first.ok and (detail := diagnosis.obstacle(first)):
            return self._blocked(first, first, Reason.SCORING_ERROR, detail, environment=True)
        if not first.ok:
            return self._explain_failure(first)
        if detail := diagnosis.not_the_suite(first):
            return self._blocked(first, first, Reason.SCORING_ERROR, detail, environment=True)
        if not first.passed:
            detail = "No test was collected." if first.status else "Every test was skipped."
            return self._blocked(first, first, Reason.NO_TESTS, detail)
        if repeat and (failure := self._repeat()):
            return self._flaky(first, failure)
        return None

    def _check_target(
        self, first: Observation, code: Sequence[str], placebo: Observation
    ) -> Examination:
        for file in code:
            if (origin := first.origins.get(self._names[file], file)) != file:
                return self._blame_other_copy(first, file, origin)
        if not placebo.ok:
            again = self._run(placebo=code)
            if not again.ok:
                return self._explain_placebo(first, again)
            return self._flaky(first, placebo)
        findings: tuple[Finding, ...] = ()
        if set(code).isdisjoint(placebo.imported):
            modules = ", ".join(self._names[file] for file in code)
            message = f"It never imports {modules}, so it can catch nothing."
            findings = (
                Finding(kind="target-not-imported", severity=Severity.WARNING, message=message),
            )
        return Examination(
            problem=None, passed=tuple(first.passed), skipped=first.skipped, findings=findings
        )

    def _repeat(self) -> Observation | None:
        """A run that failed, of those after the first."""
        return next((run for run in self._reruns() if not run.ok), None)

    def _explain_failure(self, first: Observation) -> Examination:
        where = f" in {first.test}" if first.test else ""
        if first.hung:
            detail = f"It hangs on clean code{where}: {patience(self._runnable):g} s went by."
        elif not first.finished:
            detail = f"The test process ends early{where} on clean code (status {first.status})."
        elif first.passed and (good := next((r for r in self._reruns() if r.ok), None)):
            return self._flaky(good, first)
        elif first.failed:
            detail = f"It fails on clean code: {some(first.culprits)}."
        else:
            detail = f"Pytest fails on clean code: {diagnosis.last_error(first.output)}"
        return self._blocked(first, first, Reason.FAILS_ON_CLEAN, detail)

    def _reruns(self) -> Iterator[Observation]:
        return (self._run() for _ in range(self._repeats))

    def _explain_placebo(self, first: Observation, placebo: Observation) -> Examination:
        if failure := self._repeat():
            return self._flaky(first, failure)
        detail = (
            "It depends on the text of the source, and fails when that changes without changing "
            f"the behaviour: {some(placebo.culprits)}."
        )
        # Pytest's output would show the placebo, and invite a test that allows for it.
        return self._blocked(first, replace(placebo, output=""), Reason.INSPECTS_SOURCE, detail)

    def _flaky(self, good: Observation, bad: Observation) -> Examination:
        detail = f"It passes on some runs of clean code and fails on others: {some(bad.culprits)}."
        return self._blocked(good, bad, Reason.FLAKY, detail)

    def _blame_other_copy(self, first: Observation, file: str, origin: str) -> Examination:
        own = bool(self._runnable.home) and origin.startswith(self._runnable.home)
        remedy = "Remove that file." if own else "Remove what puts that copy first on the path."
        detail = (
            f"It imports {self._names[file]} from {origin.removeprefix(self._runnable.home)}, "
            f"and not from {file}, which is the file that gets mutated. {remedy}"
        )
        shown = replace(first, output="")
        return self._blocked(first, shown, Reason.SCORING_ERROR, detail, environment=not own)

    def _blocked(
        self,
        first: Observation,
        shown: Observation,
        reason: Reason,
        detail: str,
        *,
        environment: bool = False,
    ) -> Examination:
        failed = shown.culprits
        return Examination(
            problem=Problem(reason=reason, detail=detail, environment=environment),
            passed=tuple(test for test in first.passed if test not in failed),
            failed=tuple(failed),
            skipped=first.skipped,
            output=f"{detail}\n\n{_abridged(shown.output)}".strip(),
        )


def _abridged(output: str) -> str:
    if len(output) <= _OUTPUT_CHARACTERS:
        return output
    return f"{output[: _OUTPUT_CHARACTERS * 2 // 3]}\n[...]\n{output[-_OUTPUT_CHARACTERS // 3 :]}"
