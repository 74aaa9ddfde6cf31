"""Vets a suite's latest attempt: may it be scored, and if not, whose fault is that?

The engine runs it on clean code (scoring/examination.py). This adds what shows in its source
(source_review.py) and, for a repair, what it lost against the attempts before it (repairs.py).
"""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from threading import Event

from harness.errors import HarnessError
from harness.model import Files, Problem, Reason, Severity, digest_of
from harness.record.results import RULE_VERSION
from harness.record.suite_state import SuiteState
from harness.scoring import Examination, Job, Scorer
from harness.subject.snapshot import Subject
from harness.vetting.repairs import compare_attempts
from harness.vetting.source_review import review

_EMPTY_SUITE = {"test_nothing.py": b"def test_nothing():\n    pass\n"}
# An exception as pytest prints it. A failed assertion is a test's own, and never a shared cause.
_ERROR = re.compile(r"^E +(?!AssertionError|Failed\b)([\w.]+: .+)", re.MULTILINE)


@dataclass(frozen=True, kw_only=True)
class Candidate:
    job: Job  # Of the latest version.
    versions: Sequence[Files]  # Of every attempt that delivered files, the latest last.
    accepted: bool  # A person took it as it stands, so weakening is no bar.


def conditions(subject: Subject) -> str:
    """Identifies the subject, what a suite gets of it and the rules: all that a vetting is of."""
    given = [subject.support, sorted(subject.tests), RULE_VERSION]
    return digest_of([subject.identity, subject.environment.digest, *given])[:16]


def is_due(state: SuiteState, subject: Subject, *, retry_faults: bool) -> bool:
    """Whether a suite's latest attempt lacks a vetting that still holds."""
    if not state.last or state.last.attempted.problem:
        return False
    vetted = state.vetting
    if not vetted or (vetted.context, vetted.accepted) != (conditions(subject), state.accepted):
        return True
    return retry_faults and vetted.problem is not None and vetted.problem.environment


def vet(
    subject: Subject,
    scorer: Scorer,
    candidates: Sequence[Candidate],
    threads: int,
    *,
    fresh: bool = False,
) -> list[Examination]:
    """Each candidate's examination, with its final problem and all its findings.

    `fresh` runs each suite on clean code again, even if it passed there before.
    """
    jobs = [candidate.job for candidate in candidates]
    examinations = scorer.examine(jobs, fresh=fresh)
    if any(map(_blames_writer, examinations)):
        nothing = replace(jobs[0], runnable=subject.suite(_EMPTY_SUITE))
        (empty,) = scorer.examine([nothing], fresh=fresh)
        examinations = [_excused(each, empty) for each in examinations]
    stop = Event()
    with ThreadPoolExecutor(threads) as pool:
        try:
            return list(pool.map(partial(_judge, subject, stop), candidates, examinations))
        finally:
            stop.set()  # After Ctrl-C, leaving the pool waits only for its traces to be ended.


def _blames_writer(examination: Examination) -> bool:
    return examination.problem is not None and examination.problem.needs_repair


def _excused(examination: Examination, empty: Examination) -> Examination:
    """No writer is blamed in a subject where even a test that does nothing cannot pass."""
    if not (empty.problem and _blames_writer(examination)):
        return examination
    detail = (
        "Even an empty test cannot pass here, so check pytest's settings, and that subject.support "
        f"has all that its conftest files need. {empty.problem.detail}"
    )
    return replace(empty, problem=_fault(detail))


def _judge(
    subject: Subject, stop: Event, candidate: Candidate, examination: Examination
) -> Examination:
    *earlier, files = candidate.versions
    problem, findings = examination.problem, list(examination.findings)
    try:
        findings += review(files)
        # A failing suite leaves checks unexecuted, so it cannot be compared. Its repair will be.
        if earlier and (problem is None or problem.reason is Reason.NO_TESTS):
            target = {name for each in candidate.job.mutants for name in each.function.split(".")}
            findings += compare_attempts(subject, earlier, files, target, stop)
    except (HarnessError, OSError) as error:
        detail = f"It could not be vetted. Mend the cause, and run again: {error}"
        return replace(examination, problem=_fault(detail), findings=tuple(findings))
    findings = list(dict.fromkeys(findings))
    blocking = [f for f in findings if f.severity is Severity.BLOCKING]
    blocking = [f for f in blocking if f not in examination.findings]
    if blocking and not candidate.accepted and not (problem and problem.environment):
        more = f" ({len(blocking) - 1} more)" if len(blocking) > 1 else ""
        problem = Problem(reason=Reason.WEAKENED, detail=f"{blocking[0]}{more}")
    return replace(examination, problem=problem, findings=tuple(findings))


def _fault(detail: str) -> Problem:
    return Problem(reason=Reason.SCORING_ERROR, detail=detail, environment=True)


def excused(suite: Examination, baseline: Examination | None) -> Examination:
    """The suite's examination, as a fault of the environment where the baseline shows one.

    No writer is blamed for a failure that the project's own tests meet too.
    """
    if not (suite.problem and suite.problem.reason is Reason.FAILS_ON_CLEAN):
        return suite
    if not (baseline and baseline.problem) or suite.problem.environment:
        return suite
    shared = sorted(set(_ERROR.findall(suite.output)) & set(_ERROR.findall(baseline.output)))
    if not (shared or baseline.problem.environment):
        return suite
    cause = shared[0][:300] if shared else baseline.problem.detail
    detail = f"The human tests cannot pass here either, so mend that first: {cause}"
    return replace(
        suite, problem=Problem(reason=Reason.SCORING_ERROR, detail=detail, environment=True)
    )
