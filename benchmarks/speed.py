"""Times the harness and tuned mutmut back to back, with equal workers and nothing cached.

Usage: python benchmarks/speed.py [--workers N] [--repeats N] [WORKLOAD ...]
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import workloads

from harness.checks.two_counts import disagreements
from harness.plan import load_plan
from harness.record.ledger import Record
from harness.subject.environment import Recipe, provide

WHOLE, SCORING = "whole run", "scoring only"
TARGETS = {
    "curry": {WHOLE: 5},
    "itertoolz": {SCORING: 6},
    "semver": {SCORING: 5},
    "more-itertools": {WHOLE: 0.7, SCORING: 1.5},
}

# Mutmut takes one suite at a time. This one is of the smaller kind, which favours it.
CURRY_SUITE = "iterate-class-1"

_SELECTIONS = {
    "curry": ["toolz.functoolz.xǁcurryǁ*"],
    "more-itertools": [f"more_itertools.more.x_{f}__mutmut_*" for f in workloads.MORE_ITERTOOLS],
}
_TUNED = {"timeout_constant": 0.2, "timeout_multiplier": 5.0}
# Both start a subprocess.
_SEMVER_TESTS_THAT_MUTMUT_BREAKS = "not when_called_from_main and not run_package_directly"
_VARIABLES = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


@dataclass(frozen=True)
class Timing:
    seconds: float
    cells: int
    making: float = 0  # Further seconds, spent on making mutants.


def time_scoring(name: str, workload: workloads.Workload, workers: int) -> Timing:
    began = time.monotonic()
    rows = workload.score(workers)
    assert not any(row.problem for row in rows)
    return Timing(time.monotonic() - began, workload.cells)


def time_whole_run(name: str, workload: workloads.Workload, workers: int) -> Timing:
    """A `harness run` with frozen mutants: the controls, the cells, the recount and the report."""
    with tempfile.TemporaryDirectory() as folder:
        ignore = shutil.ignore_patterns("runs")
        place = Path(folder, "experiments", name)
        shutil.copytree(workloads.plan_file(name).parent, place, ignore=ignore)
        for part in ("mutants", "baselines"):
            shutil.copytree(workloads.ROOT / part, Path(folder, part))
        began = time.monotonic()
        done = subprocess.run(
            [sys.executable, "-m", "harness", "run", f"-j{workers}"],
            cwd=place,
            env=_VARIABLES,
            capture_output=True,
            text=True,
        )
        seconds = time.monotonic() - began
        assert done.returncode == 0, done.stderr[-3000:]
        record = Record(load_plan(place / "experiment.yaml").output)
        count = record.count(record.counted())
    rows = [row for row in (*count.suites, *count.baselines.values()) if row.problem is None]
    assert sum(len(row.outcomes) for row in rows) == workload.cells
    assert len(count.recounted) == len(rows)
    assert not any(map(disagreements, count.recounted))
    return Timing(seconds, workload.cells)


def time_mutmut(name: str, workload: workloads.Workload, workers: int) -> Timing:
    """Its time for making mutants is kept apart, since the harness's are frozen."""
    subject = workload.subject
    job = workload.jobs[CURRY_SUITE if name == "curry" else name]
    [file] = job.code
    needs = (*subject.environment.recipe.requirements, f"mutmut=={version('mutmut')}")
    mutmut = provide(Recipe(requirements=needs)).python.with_name("mutmut")
    settings = _TUNED | {
        "source_paths": [file.partition("/")[0]],
        "only_mutate": [file],
        "also_copy": sorted(
            {path.partition("/")[0] for path in {*subject.files, *job.runnable.files}}
            - {file.partition("/")[0]}
        ),
        "pytest_add_cli_args": ["--tb=no", *subject.pytest_options],
        "pytest_add_cli_args_test_selection": list(job.runnable.paths),
    }
    if name == "semver":
        settings["process_isolation"] = "forkserver"
        settings["pytest_add_cli_args"] += ["-k", _SEMVER_TESTS_THAT_MUTMUT_BREAKS]
    table = "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder)
        subject.lay_out(tree, job.runnable.files)
        with (tree / "pyproject.toml").open("a") as pyproject:
            pyproject.write(f"\n[tool.mutmut]\n{table}")
        began = time.monotonic()
        done = subprocess.run(
            [mutmut, "run", f"--max-children={workers}", *_SELECTIONS.get(name, ())],
            cwd=tree,
            env=_VARIABLES | subject.variables(tree),
            capture_output=True,
            text=True,
        )
        seconds = time.monotonic() - began
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        statuses = json.loads((tree / "mutants" / f"{file}.meta").read_text())["exit_code_by_key"]
    making = int(re.search(r"done in (\d+)ms", done.stdout)[1]) / 1000
    return Timing(seconds - making, sum(status is not None for status in statuses.values()), making)


def median(timings: list[Timing]) -> Timing:
    middle = statistics.median_low(timing.seconds for timing in timings)
    return next(timing for timing in timings if timing.seconds == middle)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", default=list(TARGETS))
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--repeats", type=int, default=1)
    options = parser.parse_args()
    print(f"{options.workers} workers; load {os.getloadavg()[0]:.2f} at the start\n")
    print("| Workload | Harness | Tuned mutmut | Per cell | Target | With mutmut's set-up |")
    print("|---|---|---|---|---|---|")
    for name in options.names:
        workload = workloads.load(name)
        clocks = {kind: time_whole_run if kind == WHOLE else time_scoring for kind in TARGETS[name]}
        rounds = [
            [clock(name, workload, options.workers) for clock in (*clocks.values(), time_mutmut)]
            for _ in range(options.repeats)
        ]
        *timings, theirs = (median(list(side)) for side in zip(*rounds, strict=True))
        for (kind, target), ours in zip(TARGETS[name].items(), timings, strict=True):
            ratio = (theirs.seconds / theirs.cells) / (ours.seconds / ours.cells)
            with_making = ratio * (1 + theirs.making / theirs.seconds)
            print(
                f"| {name}, {kind} | {ours.seconds:.1f} s, {ours.cells:,} cells "
                f"| {theirs.seconds:.1f} s, {theirs.cells} cells | {ratio:.2f}x | {target}x "
                f"| {theirs.making:.1f} s more: {with_making:.2f}x |",
                flush=True,
            )


if __name__ == "__main__":
    main()
