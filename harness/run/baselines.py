"""Runs each target's baseline on clean code, in harness's copy and in a whole one."""

from dataclasses import replace

from harness import narrowing
from harness.model import CAUGHT_LETTERS, Problem, Reason
from harness.processes.threads import in_threads
from harness.run.context import Baselines, RunContext
from harness.run.probes import is_exercised
from harness.scoring import Examination, Job, limits
from harness.scoring.observation import some
from harness.scoring.result_cache import Cached
from harness.subject import control

_MOST_WATCHED = 40


def examine(context: RunContext) -> dict[str, tuple[Job, Examination]]:
    """By target, for those that name a baseline."""
    jobs = {
        name: context.job_on(name, context.subject_of(name).baseline(each.baseline, each.deselect))
        for name, each in context.plan.targets.items()
        if each.baseline
    }
    examinations = context.scorer.examine(list(jobs.values()))
    examined = dict(zip(jobs, zip(jobs.values(), examinations, strict=True), strict=True))
    distinct = {_same(job): (job, seen) for job, seen in reversed(examined.values())}
    found = in_threads(
        lambda each: _control(context, *each), distinct.values(), context.options.jobs or 2
    )
    faults = dict(zip(distinct, found, strict=True))
    for name, (job, seen) in examined.items():
        if fault := faults[_same(job)]:
            problem = Problem(reason=Reason.SCORING_ERROR, detail=fault, environment=True)
            output = f"{seen.output}\n\n{fault}".strip()
            examined[name] = (job, replace(seen, problem=problem, output=output))
    return {name: (job, _naming_network(context, job, s)) for name, (job, s) in examined.items()}


def why_unusable(context: RunContext, human: Baselines, targets: set[str]) -> dict[str, str]:
    """Why the writers must wait, for those of `targets` whose human tests can reveal nothing."""
    named = {target: each for target, each in human.items() if target in targets}
    reasons = dict.fromkeys(named, "It waits until the human tests of its target pass.")
    jobs = {target: job for target, (job, seen) in named.items() if not seen.problem}
    # The count needs these cells anyway, and finds them in the cache.
    for target, scored in zip(jobs, context.scorer.score(list(jobs.values())), strict=True):
        if scored.problem:
            reasons[target] = "It waits until the human tests of its target can be scored."
        elif CAUGHT_LETTERS.isdisjoint(scored.outcomes) and not is_exercised(
            context, target, jobs[target]
        ):
            reasons[target] = "It waits until the human tests of its target catch a mutant."
        else:
            del reasons[target]
    return reasons


def _naming_network(context: RunContext, job: Job, seen: Examination) -> Examination:
    """Where tests fail for want of the network, one line says more than all of their output."""
    if not (seen.problem and seen.problem.reason is Reason.FAILS_ON_CLEAN and seen.failed):
        return seen
    failing = replace(job.runnable, paths=seen.failed[:_MOST_WATCHED])
    again = narrowing.observe(context.subjects[job.subject], failing, narrowing.Marks({}), jobs=1)
    if not (wanting := [test for test in again.failed if test.wants]):
        return seen
    line = f"{some([test.id for test in wanting])}: it {wanting[0].cause}. List it under deselect."
    if len(wanting) < len(failing.paths):  # The others have causes of their own.
        return replace(seen, output=f"{line}\n{seen.output}")
    return replace(seen, problem=replace(seen.problem, detail=line), output=line)


def _same(job: Job) -> tuple[str, str]:
    """Alike for targets that share their tests."""
    return job.subject, job.runnable.digest


def _control(context: RunContext, job: Job, seen: Examination) -> str | None:
    subject, runnable = context.subjects[job.subject], job.runnable
    key = control.key(subject, runnable)
    if key is None or (seen.problem and seen.problem.reason is Reason.FLAKY):
        return None
    agreed = Cached.of(context.plan.output / "cache", ["controls", key])
    if agreed.read():
        return None
    passed = None if seen.problem else seen.passed
    fault = control.difference(subject, runnable, passed, limits.RUN_PATIENCE)
    if not fault and not seen.problem:
        agreed.add({"agreed": True})
    return fault
