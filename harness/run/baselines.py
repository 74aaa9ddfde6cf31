"""Runs each target's baseline on clean code."""

from harness.run.context import RunContext
from harness.scoring import Examination, Job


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
    return {name: (jobs[name], seen) for name, seen in zip(jobs, examinations, strict=True)}
