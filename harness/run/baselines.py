"""Runs each target's baseline on clean code, in harness's copy and in a whole one."""

from dataclasses import replace

from harness.model import Problem, Reason, Runnable
from harness.run.context import RunContext
from harness.scoring import Examination, Job, limits
from harness.scoring.cache import CacheFile
from harness.subject import control


def examine(context: RunContext) -> dict[str, tuple[Job, Examination]]:
    """By target, for those that name a baseline."""
    jobs = {
        name: Job(
            runnable=context.subject.baseline(target.baseline, target.deselect),
            code=context.mutants.code[name],
            mutants=context.mutants.by_target[name],
        )
        for name, target in context.plan.targets.items()
        if target.baseline
    }
    examinations = context.scorer.examine(list(jobs.values()))
    faults: dict[str, str | None] = {}
    examined = {}
    for (name, job), seen in zip(jobs.items(), examinations, strict=True):
        if job.runnable.digest not in faults:
            faults[job.runnable.digest] = _control(context, job.runnable, seen)
        if fault := faults[job.runnable.digest]:
            problem = Problem(reason=Reason.SCORING_ERROR, detail=fault, environment=True)
            seen = replace(seen, problem=problem, output=f"{seen.output}\n\n{fault}".strip())
        examined[name] = (job, seen)
    return examined


def _control(context: RunContext, runnable: Runnable, seen: Examination) -> str | None:
    key = control.key(context.subject, runnable)
    if key is None or (seen.problem and seen.problem.reason is Reason.FLAKY):
        return None
    agreed = CacheFile.of(context.plan.output / "cache" / "controls", key)
    if agreed.read():
        return None
    passed = None if seen.problem else seen.passed
    fault = control.difference(context.subject, runnable, passed, limits.RUN_PATIENCE)
    if not fault and not seen.problem:
        agreed.add({"agreed": True})
    return fault
