"""The standard benchmark as it ships, and whether a plan that names it really uses it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from harness.model import Files
from harness.plan import typed_file
from harness.plan.fields import Name, Section
from harness.plan.schema import Experiment, MutantsSpec, TargetSpec
from harness.plan.subject_spec import SubjectSpec
from harness.plan.typed_file import Key, suggest
from harness.record.results import BenchmarkUse

if TYPE_CHECKING:
    from harness.plan.experiment import Plan

VERSIONS = (1, 2)  # One that has been released is never changed or removed.

_IN_A_WHEEL = Path(__file__).parents[1] / "shipped"
SHIPPED = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else Path(__file__).parents[2]
"""Holds `baselines/`, `mutants/` and the example in `experiments/`."""

_REMEDY = "Restore it from `harness init --benchmark` in an empty folder, or remove `benchmark`."


class _Index(Section):
    benchmark: int
    subjects: dict[Name, SubjectSpec]
    targets: dict[Name, TargetSpec]
    mutants: MutantsSpec


@dataclass(frozen=True)
class Benchmark:
    text: str  # The part of an experiment file that it is.
    spec: _Index

    def mutants_file(self, subject: str) -> str:
        return self.spec.mutants.file.format(subject=subject)

    @property
    def files(self) -> Files:
        """What `text` refers to."""
        paths = [path for target in self.spec.targets.values() for path in target.baseline]
        paths += map(self.mutants_file, self.spec.subjects)
        return {path: (SHIPPED / path).read_bytes() for path in paths}


@cache
def load(version: int) -> Benchmark:
    path = SHIPPED / "baselines" / f"benchmark-{version}.yaml"
    spec = typed_file.read(path, max_bytes=2**20).validate(_Index)
    return Benchmark(path.read_text(encoding="utf-8"), spec)


def used_by(spec: Experiment) -> BenchmarkUse | None:
    if spec.benchmark not in VERSIONS:
        return None
    whole = len(load(spec.benchmark).spec.targets)
    return BenchmarkUse(version=spec.benchmark, targets=len(spec.targets), of=whole)


def departures(plan: "Plan") -> Iterator[tuple[Key, str]]:
    """Results name the benchmark, so a plan may leave targets out of it and change nothing else."""
    version = plan.spec.benchmark
    if version is None:
        return
    if version not in VERSIONS:
        known = ", ".join(map(str, VERSIONS))
        yield ("benchmark",), f"this harness has benchmark {known}. Name that, or upgrade harness."
        return
    standard, name = load(version), f"benchmark {version}"

    def differs(what: str) -> str:
        return f"{what} is not as {name} has it. {_REMEDY}"

    for target, own in plan.targets.items():
        key: Key = ("targets", target)
        if not (theirs := standard.spec.targets.get(target)):
            hint = suggest(target, standard.spec.targets)
            yield key, f"{name} has no target {target}. Remove it, or remove `benchmark`. {hint}"
            return
        typed = plan.spec.targets[target]
        if (own.subject, own.code, typed.deselect) != (theirs.subject, tuple(theirs.code), []):
            yield key, differs(f"target {target}")
        if len(typed.baseline) != 1 or not _same(plan, typed.baseline[0], theirs.baseline[0]):
            yield (*key, "baseline"), differs(f"the baseline of {target}")
    for subject, part in plan.parts.items():
        # An interpreter of one's own, or a plugin that a suite uses, changes no code or test.
        used = plan.spec.subjects[subject].model_copy(update={"python": None, "install": []})
        if used != standard.spec.subjects[subject]:
            yield ("subjects", subject), differs(f"subject {subject}")
        if not _same(plan, part.spec.mutants.file, standard.mutants_file(subject)):
            yield ("mutants", "file"), differs(part.spec.mutants.file)
    drawn, theirs_drawn = plan.spec.mutants, standard.spec.mutants
    for setting in ("sources", "sample", "seed"):
        if getattr(drawn, setting) != getattr(theirs_drawn, setting):
            yield ("mutants", setting), differs(f"mutants.{setting}")
    if set(drawn.exclude) != set(theirs_drawn.exclude):
        yield ("mutants", "exclude"), differs("mutants.exclude")


def _same(plan: "Plan", own: str, shipped: str) -> bool:
    """Line ends may have changed in a checkout."""
    file = plan.folder / own
    lines = (SHIPPED / shipped).read_bytes().splitlines()
    return file.is_file() and file.read_bytes().splitlines() == lines
