"""The standard benchmark as it ships."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from harness.model import Files
from harness.plan import typed_file
from harness.plan.fields import Name, Section
from harness.plan.schema import Experiment, MutantsSpec, TargetSpec
from harness.plan.subject_spec import SubjectSpec
from harness.record.results import BenchmarkUse

VERSIONS = (1, 2)  # One that has been released is never changed or removed.

_IN_A_WHEEL = Path(__file__).parents[1] / "shipped"
SHIPPED = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else Path(__file__).parents[2]
"""Holds `baselines/`, `mutants/` and the example in `experiments/`."""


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
