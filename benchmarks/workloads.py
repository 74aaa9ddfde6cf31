"""The real projects that the scoring benchmarks run on."""

import json
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from harness.mutation import freeze
from harness.plan import load_plan
from harness.scoring import Job, Scored, Scorer
from harness.subject.prepare import prepare
from harness.subject.snapshot import Subject

ROOT = Path(__file__).parent.parent
CURRY = ROOT / "experiments" / "curry"
KEPT = ROOT / ".benchmarks"  # Downloads, frozen mutants and plain pytest's answers.
NAMES = ("curry", "itertoolz", "semver")

_OWN_TESTS = {
    "itertoolz": ("toolz==1.2.0", "toolz/itertoolz.py", ["toolz/tests/test_itertoolz.py"]),
    "semver": ("semver==3.2.2", "src/semver/version.py", ["tests"]),
}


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
    plan = load_plan(CURRY / "experiment.yaml" if name == "curry" else _write_plan(name))
    subject = prepare(plan)
    frozen = freeze(plan, subject.files)
    [(target, mutants)] = frozen.by_target.items()
    runnables = {"baseline": subject.baseline(plan.targets[target].baseline)}
    if name == "curry":
        for suite in sorted(CURRY.glob("suites/*/test_suite.py")):
            runnables[suite.parent.name] = subject.suite({suite.name: suite.read_bytes()})
    jobs = {
        row: Job(runnable=runnable, code=frozen.code[target], mutants=mutants)
        for row, runnable in runnables.items()
    }
    return Workload(subject, jobs)


def _write_plan(name: str) -> Path:
    package, code, tests = _OWN_TESTS[name]
    subject = {"path": str(_source_release(package))} if name == "semver" else {"package": package}
    plan = {
        "name": name,
        "subject": subject,
        "targets": {name: {"code": [code], "baseline": tests}},
        "factors": {"model": ["a", "b"]},
        "writer": {"folder": "suites/{model}-{replicate}"},
    }
    file = KEPT / name / "experiment.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(plan))
    return file


def _source_release(package: str) -> Path:
    """For a project whose wheel leaves out its tests."""
    unpacked = KEPT / package.replace("==", "-")
    if not unpacked.exists():
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
        only_source = f"--no-binary={package.partition('=')[0]}"
        subprocess.run([*download, only_source, "--dest", KEPT, package], check=True)
        with tarfile.open(f"{unpacked}.tar.gz") as archive:
            archive.extractall(KEPT, filter="data")
    return unpacked
