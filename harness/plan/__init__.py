"""Reads and validates an experiment file."""

import sys
from pathlib import Path

from harness.errors import InputError
from harness.plan import typed_file
from harness.plan.experiment import Plan, Target, subject_path
from harness.plan.schema import Experiment, Manifest, TargetSpec
from harness.plan.validation import validate

__all__ = ["Plan", "load_plan", "parse_plan"]

MAX_BYTES = 2**20


def load_plan(path: Path) -> Plan:
    if path.is_dir():
        path = path / "experiment.yaml"
    if not path.exists():
        raise InputError(
            f"{path}: there is no such experiment file. Name one, or make one with `harness init`."
        )
    return _plan(typed_file.read(path, max_bytes=MAX_BYTES)).with_setups()


def parse_plan(path: Path, content: bytes) -> Plan:
    """The plan that `path` would be, if it held `content`. Its set-ups are not read."""
    return _plan(typed_file.parse(path, content, max_values=MAX_BYTES))


def _plan(file: typed_file.TypedFile) -> Plan:
    path = file.path
    spec = file.validate(Experiment)
    only = next(iter(spec.subjects)) if len(spec.subjects) == 1 else ""
    targets = {name: _target(target, path.parent, only) for name, target in spec.targets.items()}
    plan = Plan(file, spec, targets, spec.sizes[-1])
    validate(plan)
    return plan


def _target(spec: TargetSpec, folder: Path, only_subject: str) -> Target:
    manifests = {
        path: typed_file.read(folder / path, max_bytes=MAX_BYTES).validate(Manifest)
        for path in spec.baseline
        if path.endswith((".yaml", ".yml"))
    }
    tests = [path for path in spec.baseline if path not in manifests]
    deselect = list(spec.deselect)
    for manifest in manifests.values():
        tests += manifest.tests
        deselect += manifest.deselect
        for python, failing in manifest.deselect_from_python.items():
            deselect += failing if sys.version_info.minor >= int(python.removeprefix("3.")) else []
    return Target(
        code=tuple(map(subject_path, spec.code)),
        baseline=tuple(dict.fromkeys(map(subject_path, tests))),
        deselect=tuple(map(subject_path, deselect)),
        manifests=manifests,
        subject=spec.subject or only_subject,
    )
