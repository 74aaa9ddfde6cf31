"""Tries the human tests of a new plan, to set aside the few that cannot be used here."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from harness.model import Progress, Runnable
from harness.narrowing import NO_END, Sighting
from harness.plan import Plan
from harness.scoring import Examination, Job, Scorer, limits
from harness.subject import control
from harness.subject.prepare import code_files, prepare
from harness.subject.snapshot import Subject

_ROUNDS = 4  # An examination stops at the first kind of problem that it finds.
_MOST_SUSPECTS = 20
_QUICK_SECONDS = 2
_LARGEST_SHARE = 0.25  # When more of the tests fail, the fault is more likely in the setting up.


@dataclass
class Trial:
    """What came of one target's baseline."""

    deselect: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    fault: str | None = None  # Why it cannot be used, even so.


def try_baselines(plan: Plan, jobs: int | None, progress: Progress) -> dict[str, Trial]:
    """By target, for those that have a baseline."""
    subject = prepare(plan)
    trials = {name: Trial() for name, target in plan.targets.items() if target.baseline}

    def job(name: str) -> Job:
        target = plan.targets[name]
        return Job(
            runnable=subject.baseline(target.baseline, (*target.deselect, *trials[name].deselect)),
            code=tuple(path for each in target.code for path in code_files(each, subject.files)),
            mutants=(),
        )

    differences: dict[object, str | None] = {}

    def difference(tests: Runnable, passed: tuple[str, ...] | None = None) -> str | None:
        """Found once, however many targets share the tests."""
        if (key := (tests.digest, passed)) not in differences:
            differences[key] = _difference(subject, tests, passed)
        return differences[key]

    with (
        tempfile.TemporaryDirectory(prefix="harness-") as cache,
        Scorer(
            subject, cache=Path(cache), jobs=jobs, scheduler=None, matrix=False, progress=progress
        ) as scorer,
    ):
        waiting = {name: job(name) for name in trials}
        for _ in range(_ROUNDS):
            examined = zip(waiting.items(), scorer.examine(list(waiting.values())), strict=True)
            waiting = {}
            for (name, tried), seen in examined:
                trial = trials[name]
                trial.fault = seen.problem.detail if seen.problem else None
                if seen.skipped and not trial.fault:  # They may skip for a file that it lacks.
                    trial.fault = difference(tried.runnable, seen.passed)
                    continue
                if not (trial.fault and (unusable := _unusable(seen))):
                    continue
                if fault := difference(tried.runnable):
                    trial.fault = fault
                    continue
                trial.deselect += unusable
                trial.reasons.append(trial.fault)
                waiting[name] = job(name)
    return {name: Trial(fault=each.fault) if each.fault else each for name, each in trials.items()}


def lacking_files(subject: Subject, failed: list[Sighting]) -> str | None:
    """Which of these tests would pass with a file that the copy leaves out, and the remedy."""
    suspects = [test for test in failed if not test.wants and test.error != NO_END]
    if not (ids := [test.id for test in suspects if test.seconds < _QUICK_SECONDS]):
        return None
    # A file that cannot be collected would keep the named tests of other files from running.
    tests = [id for id in ids if "::" in id] or ids
    return _difference(subject, subject.baseline(tuple(tests[:_MOST_SUSPECTS])))


def _unusable(seen: Examination) -> list[str]:
    """The tests to set aside; none, where something else should be mended."""
    if seen.problem and seen.problem.environment:
        # Tests that skip themselves for want of a package do not run for the project either.
        return list(seen.skipped) if seen.passed and not seen.failed else []
    are_few = len(seen.failed) <= _LARGEST_SHARE * (len(seen.passed) + len(seen.failed))
    return list(seen.failed) if are_few else []


def _difference(
    subject: Subject, runnable: Runnable, passed: Sequence[str] | None = None
) -> str | None:
    """A test that only lacks a file of the project is a fault of the copy, and not of the test."""
    if control.key(subject, runnable) is None:
        return None
    return control.difference(subject, runnable, passed, limits.RUN_PATIENCE)
