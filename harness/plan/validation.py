"""The rules of a plan that span several keys."""

import difflib
import math
import os
from collections.abc import Iterator
from pathlib import Path

from harness.model import BASELINE, Slot
from harness.plan import benchmark
from harness.plan.experiment import PLACEHOLDER, Plan
from harness.plan.typed_file import Key, suggest

MAX_SUITES = 100_000
RESERVED = (BASELINE, "target", "replicate", "revision", "code")
_COLUMNS = ("count", "suite", "arm", "attempt", "mutant", "outcome", "reason")
_RESTORE = "Restore it from `harness init --benchmark` in an empty folder, or remove `benchmark`."


def validate(plan: Plan) -> None:
    for rule in (
        _subjects,
        _departures_from_benchmark,
        _names,
        _size,
        _hypothesis,
        _writers,
        _folders,
        _fault_folders,
    ):
        for key, message in rule(plan):
            raise plan.file.error(key, message)


def warnings(plan: Plan) -> list[str]:
    """What is allowed, but is more often a slip."""
    found = [
        f"No target lies in subject {name}, so it is left out."
        for name in plan.spec.subjects
        if name not in plan.parts
    ]
    known = [*plan.names, "code"]
    for name in PLACEHOLDER.findall(plan.spec.task or ""):
        if name not in known and difflib.get_close_matches(name.lower(), known, cutoff=0.75):
            found.append(f"{{{name}}} stays in the task as it is. {suggest(name, known)}")
    first: dict[str, str] = {}
    for levels in plan.arms:
        slot = Slot(levels=levels, target=next(iter(plan.targets)), replicate=1)
        twin = first.setdefault(plan.brief(slot, 1), slot.arm)
        if twin != slot.arm and not plan.writer(levels).folder:
            found.append(
                f"Arms {twin} and {slot.arm} have the same writer and the same task, so nothing "
                "sets them apart. Put {FACTOR} in the task, or give each level a writer."
            )
            break
    return found


def _subjects(plan: Plan) -> Iterator[tuple[Key, str]]:
    subjects = plan.spec.subjects
    if not (subjects or plan.spec.subject):
        yield ("subjects",), "subject is missing. Add it: see docs/reference.md."
    if subjects and plan.spec.subject:
        yield ("subject",), "give either subject or subjects. Move this one into subjects."
    for name, target in plan.targets.items():
        key: Key = ("targets", name, "subject")
        if target.subject and not subjects:
            yield key, "the plan has one subject, with no name. Remove this, or list `subjects`."
        if subjects and not target.subject:
            yield key, f"target {name} names no subject. Add `subject:`. {suggest('', subjects)}"
        if subjects and target.subject not in subjects:
            yield key, f"{target.subject!r} is not a subject. {suggest(target.subject, subjects)}"
    taken: dict[str, str] = {}
    for name, part in plan.parts.items():
        # Some file systems ignore case.
        first = taken.setdefault(os.path.normpath(part.mutants_file).casefold(), name)
        if first != name:
            yield (
                ("mutants", "file"),
                f"the mutants of {first} and {name} would both be in {part.spec.mutants.file}. "
                "Put {subject} in mutants.file, and let their names differ by more than case.",
            )


def _names(plan: Plan) -> Iterator[tuple[Key, str]]:
    for factor, levels in plan.spec.factors.items():
        if factor in (*RESERVED, *_COLUMNS) or (factor == "subject" and plan.spec.subjects):
            yield ("factors", factor), f"{factor!r} is reserved. Give the factor another name."
        if BASELINE in levels:
            message = f"{BASELINE!r} is reserved for the project's own tests. Rename the level."
            yield ("factors", factor, BASELINE), message


def _size(plan: Plan) -> Iterator[tuple[Key, str]]:
    spec = plan.spec
    suites = math.prod(map(len, spec.factors.values())) * len(spec.targets) * plan.replicates
    if suites > MAX_SUITES:
        message = f"this plans {suites:,} suites. Bring it to {MAX_SUITES:,} or fewer."
        yield ("replicates",), message
    if spec.looks < len(spec.sizes):
        message = f"replicates lists {len(spec.sizes)} looks. Remove `looks`, or raise it to that."
        yield ("looks",), message


def _hypothesis(plan: Plan) -> Iterator[tuple[Key, str]]:
    hypothesis, factors = plan.settings.hypothesis, plan.settings.factors
    if not hypothesis:
        return
    key: Key = ("hypothesis", "factor")
    if hypothesis.factor not in factors:
        yield key, f"{hypothesis.factor!r} is not a factor. {suggest(hypothesis.factor, factors)}"
    if len(factors[hypothesis.factor]) < 2:
        yield key, f"{hypothesis.factor!r} has one level, so nothing is compared. Add another."
    levels = factors[hypothesis.factor]
    for name, level in ("level", hypothesis.level), ("reference", hypothesis.reference):
        if level and level not in levels:
            message = f"{level!r} is not a level of {hypothesis.factor}. {suggest(level, levels)}"
            yield ("hypothesis", name), message
    if hypothesis.level and hypothesis.level == hypothesis.reference:
        message = f"{hypothesis.level!r} is also the reference. Name the level to compare with it."
        yield ("hypothesis", "level"), message
    if (
        hypothesis.level or hypothesis.expect in ("better", "no-worse")
    ) and not plan.settings.sides:
        lacking = ["level"] * (len(levels) > 2 and not hypothesis.level)
        lacking += ["reference"] * (not hypothesis.reference)
        yield (
            ("hypothesis", "level" if hypothesis.level else "expect"),
            f"say which level is held against which. Add `{'` and `'.join(lacking)}` under "
            f"hypothesis, from {', '.join(levels)}: `level` is the one that you ask about, and "
            "`reference` the one that it must match or beat.",
        )
    for factor, level in hypothesis.within.items():
        key = ("hypothesis", "within", factor)
        if factor == hypothesis.factor:
            yield key, f"{factor!r} is the factor being compared. Name another one in within."
        if factor not in factors:
            yield key, f"{factor!r} is not a factor. {suggest(factor, factors)}"
        if level not in factors[factor]:
            yield key, f"{level!r} is not a level of {factor}. {suggest(level, factors[factor])}"


def _writers(plan: Plan) -> Iterator[tuple[Key, str]]:
    for levels in plan.arms:
        arm, named = "/".join(levels.values()), list(plan.writers_of(levels))
        if len(named) > 1:
            message = f"arm {arm} gets writers from {' and '.join(named)}. Keep them to one factor."
            yield ("factors", named[1], levels[named[1]], "writer"), message
        if not named and not plan.spec.writer:
            yield ("factors",), f"arm {arm} has no writer. Add `writer:` at the top or to a level."
        kind = plan.writer(levels).kind
        if kind != "folder" and not plan.spec.task:
            yield (), f"task is missing, and the {kind} writer needs one. Add `task:`."
        if kind == "chat" and plan.spec.effort_unit:
            message = f"the chat writer of {arm} makes no tool calls to count. Remove effort_unit."
            yield ("effort_unit",), message


def _folders(plan: Plan) -> Iterator[tuple[Key, str]]:
    known = [*plan.names, "replicate", "revision"]
    taken: dict[Path, str] = {}
    for slot in plan.slots:
        pattern, path = plan.writer(slot.levels).folder, plan.suite_path(slot, 1)
        if not pattern or not path:
            continue
        named = next(iter(plan.writers_of(slot.levels)), None)
        key: Key = ("factors", named, slot.levels[named]) if named else ()
        key = (*key, "writer", "folder")
        for name in PLACEHOLDER.findall(pattern):
            if name not in known:
                yield key, f"{{{name}}} cannot be filled. {suggest(name, known)}"
        if plan.spec.amendments and "{revision}" not in pattern:
            yield key, "an amendment needs new suites. Put {revision} in the folder's name."
        if taken.setdefault(path, slot.name) != slot.name:
            yield (
                key,
                f"suites {taken[path]} and {slot.name} would both be at {path}. Put every "
                "factor, {replicate} and {target} in the folder's name.",
            )


def _fault_folders(plan: Plan) -> Iterator[tuple[Key, str]]:
    writer = plan.spec.mutants.writer
    if writer and (pattern := writer.folder):
        names = set(PLACEHOLDER.findall(pattern)) - ({"subject"} if plan.spec.subjects else set())
        if names != {"target"} or pattern.endswith(".py"):
            message = 'each target has one folder of faults. Name it as in "faults/{target}".'
            yield ("mutants", "writer", "folder"), message


def _departures_from_benchmark(plan: Plan) -> Iterator[tuple[Key, str]]:
    """Results name the benchmark, so a plan may leave targets out of it and change nothing else."""
    version = plan.spec.benchmark
    if version is None:
        return
    if version not in benchmark.VERSIONS:
        known = ", ".join(map(str, benchmark.VERSIONS))
        yield ("benchmark",), f"this harness has benchmark {known}. Name that, or upgrade harness."
        return
    standard, name = benchmark.load(version), f"benchmark {version}"

    def differs(what: str) -> str:
        return f"{what} is not as {name} has it. {_RESTORE}"

    for target, own in plan.targets.items():
        key: Key = ("targets", target)
        if not (theirs := standard.spec.targets.get(target)):
            hint = suggest(target, standard.spec.targets)
            yield key, f"{name} has no target {target}. Remove it, or remove `benchmark`. {hint}"
            return
        typed = plan.spec.targets[target]
        if (own.subject, own.code, typed.deselect) != (theirs.subject, tuple(theirs.code), []):
            yield key, differs(f"target {target}")
        manifest, *others = typed.baseline or [""]
        if others or not _is_as_shipped(plan, manifest, theirs.baseline[0]):
            yield (*key, "baseline"), differs(f"the baseline of {target}")
    for subject, part in plan.parts.items():
        # An interpreter of one's own, or a plugin that a suite uses, changes no code or test.
        used = plan.spec.subjects[subject].model_copy(update={"python": None, "install": []})
        if used != standard.spec.subjects[subject]:
            yield ("subjects", subject), differs(f"subject {subject}")
        if not _is_as_shipped(plan, part.spec.mutants.file, standard.mutants_file(subject)):
            yield ("mutants", "file"), differs(part.spec.mutants.file)
    drawn, theirs_drawn = plan.spec.mutants, standard.spec.mutants
    for setting in ("sources", "sample", "seed"):
        if getattr(drawn, setting) != getattr(theirs_drawn, setting):
            yield ("mutants", setting), differs(f"mutants.{setting}")
    if set(drawn.exclude) != set(theirs_drawn.exclude):
        yield ("mutants", "exclude"), differs("mutants.exclude")


def _is_as_shipped(plan: Plan, own: str, shipped: str) -> bool:
    """Line ends may have changed in a checkout."""
    file = plan.folder / own
    lines = (benchmark.SHIPPED / shipped).read_bytes().splitlines()
    return file.is_file() and file.read_bytes().splitlines() == lines
