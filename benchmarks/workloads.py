"""The real projects that the scoring benchmarks run on."""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from harness.plan import load_plan
from harness.processes.children import cpu_seconds
from harness.run.subjects import freeze_all
from harness.scoring import Job, Scored, Scorer
from harness.subject.prepare import prepare
from harness.subject.snapshot import Subject

ROOT = Path(__file__).parent.parent
CURRY = ROOT / "experiments" / "curry"
KEPT = ROOT / ".benchmarks"  # Downloads, frozen mutants and plain pytest's answers.
VARIABLES = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}

MORE_ITERTOOLS = (
    *("chunked", "collapse", "windowed", "split_at"),
    *("padded", "divide", "stagger", "always_iterable"),
)

# A release, and the code and the tests of each target.
_OWN_TESTS = {
    "itertoolz": ("toolz==1.2.0", [(["toolz/itertoolz.py"], ["toolz/tests/test_itertoolz.py"])]),
    "semver": ("semver==3.2.2", [(["src/semver/version.py"], ["tests"])]),
    "more-itertools": (
        "more-itertools==10.8.0",
        [
            (
                [f"more_itertools/more.py::{name}" for name in MORE_ITERTOOLS],
                ["tests/test_more.py"],
            )
        ],
    ),
    "cachetools": ("cachetools==6.2.1", [(["src/cachetools/__init__.py"], ["tests"])]),
    "humanize": ("humanize==4.13.0", [(["src/humanize/number.py"], ["tests/test_number.py"])]),
    "boltons": (
        "boltons==25.0.0",
        [
            ([f"boltons/{name}utils.py"], [f"tests/test_{name}utils.py"])
            for name in ("cache", "dict", "iter", "set", "url", "format", "time")
        ],
    ),
}
NAMES = ("curry", *_OWN_TESTS)


@dataclass
class Cost:
    """In seconds. Only those of CPU mean much on a busy machine."""

    wall: float = 0
    cpu: float = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.wall + other.wall, self.cpu + other.cpu)


@contextmanager
def measured() -> Iterator[Cost]:
    """The cost is filled in when the block ends."""
    cost, wall, cpu = Cost(), time.monotonic(), cpu_seconds()
    yield cost
    cost.wall, cost.cpu = time.monotonic() - wall, cpu_seconds() - cpu


@dataclass(frozen=True)
class Workload:
    subject: Subject
    jobs: dict[str, Job]

    @property
    def cells(self) -> int:
        return sum(len(job.mutants) for job in self.jobs.values())

    def score(self, workers: int | None) -> list[Scored]:
        """With nothing cached."""
        with tempfile.TemporaryDirectory() as cache, scorer(self.subject, cache, workers) as engine:
            return engine.score(list(self.jobs.values()))


def scorer(subject: Subject, cache: str | Path, workers: int | None) -> Scorer:
    return Scorer(
        subject,
        cache=Path(cache),
        jobs=workers,
        scheduler=None,
        matrix=False,
        progress=lambda *_: None,
    )


def load(name: str) -> Workload:
    plan = load_plan(plan_file(name))
    subject = prepare(plan)
    frozen = freeze_all(plan, {"": subject.files})
    jobs = {
        target: Job(
            runnable=subject.baseline(plan.targets[target].baseline),
            code=frozen.code[target],
            mutants=tuple(mutant for mutant in mutants if mutant.source == "operators"),
        )
        for target, mutants in frozen.by_target.items()
    }
    if name == "curry":
        for suite in sorted(CURRY.glob("suites/*/test_suite.py")):
            runnable = subject.suite({suite.name: suite.read_bytes()})
            jobs[suite.parent.name] = replace(jobs[name], runnable=runnable)
    return Workload(subject, jobs)


def plan_file(name: str) -> Path:
    return CURRY / "experiment.yaml" if name == "curry" else _write_plan(name)


def _write_plan(name: str) -> Path:
    """An experiment on a library's own tests. It has no suites, so a run scores only those."""
    release, targets = _OWN_TESTS[name]
    has_tests = name == "itertoolz"
    subject = {"package": release} if has_tests else {"path": str(_source_release(release))}
    if name == "boltons":
        subject["install"] = ["pytest==8.4.2"]  # Its conftest file uses a hook that 9 has dropped.
    plan = {
        "name": name,
        "subject": subject,
        "targets": {
            name + (f"-{number}" if number else ""): {"code": code, "baseline": tests}
            for number, (code, tests) in enumerate(targets)
        },
        "factors": {"model": ["a", "b"]},
        "writer": {"folder": "suites/{target}-{model}-{replicate}"},
    }
    file = KEPT / name / "experiment.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(plan))
    return file


def _source_release(package: str) -> Path:
    """For a project whose wheel leaves out its tests."""
    unpacked = KEPT / package.replace("-", "_").replace("==", "-")
    if not unpacked.exists():
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
        only_source = f"--no-binary={package.partition('=')[0]}"
        subprocess.run([*download, only_source, "--dest", KEPT, package], check=True)
        with tarfile.open(f"{unpacked}.tar.gz") as archive:
            archive.extractall(KEPT, filter="data")
    return unpacked
