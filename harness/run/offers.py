"""For the dry run: watches the baselines, and offers a narrower one in place of a slow one."""

import json
from collections.abc import Iterator

from harness import narrowing
from harness.model import Progress
from harness.mutation.targets import resolve
from harness.plan import Plan
from harness.subject.snapshot import Subject

SLOW_SECONDS = 5.0


def about_baselines(
    plan: Plan, subject: Subject, jobs: int | None, progress: Progress
) -> Iterator[str]:
    """`plan` has this one subject. A baseline from a manifest is pinned, and is left alone."""
    targets = {name: t for name, t in plan.targets.items() if t.baseline and not t.manifests}
    if not targets:
        return
    code = resolve(plan, subject.files, subject.environment.python)
    marks = narrowing.Marks(code.sources)
    paths = sorted({path for target in targets.values() for path in target.baseline})
    unwanted = set.intersection(*(set(target.deselect) for target in targets.values()))
    tests = subject.baseline(tuple(paths), tuple(sorted(unwanted)))
    everything = narrowing.observe(subject, tests, marks, jobs=jobs, progress=progress)
    for name, target in targets.items():
        seen = everything.within(target.baseline, target.deselect)
        own = marks.within(code.regions[name].spans)
        choice = narrowing.choose(seen, own)
        if choice:
            yield from _offer(name, target.baseline, seen, choice)
        elif own and _all_pass(seen) and not narrowing.choose(seen, own, on_import=True):
            yield (
                f"No test in the baseline of {name} was seen to run its functions. "
                f"`harness init --target {target.code[0]}` finds those that do."
            )


def _all_pass(seen: narrowing.Sightings) -> bool:
    return bool(seen.tests) and not seen.failed and seen.tests.keys() >= set(seen.ids)


def _offer(
    target: str, typed: tuple[str, ...], seen: narrowing.Sightings, choice: narrowing.Choice
) -> Iterator[str]:
    seconds = sum(test.seconds for test in seen.tests.values())
    if seconds < max(SLOW_SECONDS, 2 * choice.seconds):
        return
    # Of a file that the plan names only in part, no more was watched, and no more is offered.
    baseline = [
        path
        for name in choice.baseline
        for path in [each for each in typed if each.startswith(f"{name}::")] or [name]
    ]
    over = "" if seen.tests.keys() >= set(seen.ids) else "over "
    yield (
        f"The baseline of {target} takes {over}{seconds:.0f} s, for each mutant that survives. "
        f"This one has {choice.summary}"
    )
    yield f"    baseline: {json.dumps(baseline, ensure_ascii=False)}"
    if failing := [test.id for test in choice.deselect]:
        yield f"    Add to its deselect, as they fail: {json.dumps(failing, ensure_ascii=False)}"
