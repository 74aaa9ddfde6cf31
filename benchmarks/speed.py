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

from harness.subject.environment import Recipe, provide

TARGETS = {"curry": 10, "itertoolz": 15, "semver": 6}

# Mutmut takes one suite at a time. This one is of the smaller kind, which favours it.
CURRY_SUITE = "iterate-class-1"

_TUNED = {"timeout_constant": 0.2, "timeout_multiplier": 5.0}
# Both start a subprocess.
_SEMVER_TESTS_THAT_MUTMUT_BREAKS = "not when_called_from_main and not run_package_directly"
_VARIABLES = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


@dataclass(frozen=True)
class Timing:
    seconds: float
    cells: int
    making: float = 0  # Further seconds, spent on making mutants.


def time_harness(name: str, workload: workloads.Workload, workers: int) -> Timing:
    if name != "curry":
        began = time.monotonic()
        rows = workload.score(workers)
        assert not any(row.problem for row in rows)
        return Timing(time.monotonic() - began, workload.cells)
    with tempfile.TemporaryDirectory() as folder:
        for part in ("experiments/curry", "mutants", "baselines"):
            ignore = shutil.ignore_patterns("runs")
            shutil.copytree(workloads.ROOT / part, Path(folder, part), ignore=ignore)
        harness = [sys.executable, "-m", "harness"]
        place = {"cwd": Path(folder, "experiments/curry"), "env": _VARIABLES}
        began = time.monotonic()
        subprocess.run([*harness, "run", f"-j{workers}"], check=True, capture_output=True, **place)
        seconds = time.monotonic() - began
        verdict = subprocess.run([*harness, "check", "--json"], capture_output=True, **place)
    checks = json.loads(verdict.stdout)["checks"]
    assert checks["denominator"]["passed"], checks
    assert checks["two_counts"]["passed"], checks
    return Timing(seconds, workload.cells)


def time_mutmut(name: str, workload: workloads.Workload, workers: int) -> Timing:
    """Its time for making mutants is kept apart, since the harness's are frozen."""
    subject = workload.subject
    job = workload.jobs[CURRY_SUITE if name == "curry" else "baseline"]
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
    selection = ["toolz.functoolz.xǁcurryǁ*"] if name == "curry" else []
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder)
        subject.lay_out(tree, job.runnable.files)
        with (tree / "pyproject.toml").open("a") as pyproject:
            pyproject.write(f"\n[tool.mutmut]\n{table}")
        began = time.monotonic()
        done = subprocess.run(
            [mutmut, "run", f"--max-children={workers}", *selection],
            cwd=tree,
            env=_VARIABLES | {"PYTHONPATH": subject.python_path(tree)},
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
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", default=workloads.NAMES)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    print(f"{options.workers} workers; load {os.getloadavg()[0]:.2f} at the start\n")
    print("| Workload | Harness | Tuned mutmut | Per cell | Target | With mutmut's set-up |")
    print("|---|---|---|---|---|---|")
    for name in options.names:
        workload = workloads.load(name)
        pairs = [
            [clock(name, workload, options.workers) for clock in (time_harness, time_mutmut)]
            for _ in range(options.repeats)
        ]
        ours, theirs = (median(list(side)) for side in zip(*pairs, strict=True))
        ratio = (theirs.seconds / theirs.cells) / (ours.seconds / ours.cells)
        print(
            f"| {name} | {ours.seconds:.1f} s, {ours.cells} cells "
            f"| {theirs.seconds:.1f} s, {theirs.cells} cells | {ratio:.1f}x | {TARGETS[name]}x "
            f"| {theirs.making:.1f} s more: {ratio * (1 + theirs.making / theirs.seconds):.1f}x |",
            flush=True,
        )


if __name__ == "__main__":
    main()
