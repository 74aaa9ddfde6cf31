"""Times the harness and tuned mutmut back to back, with equal workers and nothing cached.

Usage: python benchmarks/speed.py [--workers N] [--repeats N] [WORKLOAD ...]
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import tuned_mutmut
import workloads

from harness.checks.two_counts import disagreements
from harness.plan import load_plan
from harness.record.ledger import Record

WHOLE, SCORING = "whole run", "scoring only"
GOALS = {
    "curry": {WHOLE: 5},
    "itertoolz": {SCORING: 6},
    "semver": {SCORING: 5},
    "more-itertools": {WHOLE: 0.7, SCORING: 1.5},
}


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
            env=workloads.VARIABLES,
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
    with tuned_mutmut.run(name, workload, workers) as done:
        return Timing(done.seconds - done.making, len(done.caught), done.making)


def median(timings: list[Timing]) -> Timing:
    middle = statistics.median_low(timing.seconds for timing in timings)
    return next(timing for timing in timings if timing.seconds == middle)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", default=list(GOALS))
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--repeats", type=int, default=1)
    options = parser.parse_args()
    print(f"{options.workers} workers; load {os.getloadavg()[0]:.2f} at the start\n")
    print("| Workload | Harness | Tuned mutmut | Per cell | Goal | With mutmut's set-up |")
    print("|---|---|---|---|---|---|")
    for name in options.names:
        workload = workloads.load(name)
        clocks = {kind: time_whole_run if kind == WHOLE else time_scoring for kind in GOALS[name]}
        rounds = [
            [clock(name, workload, options.workers) for clock in (*clocks.values(), time_mutmut)]
            for _ in range(options.repeats)
        ]
        *timings, theirs = (median(list(side)) for side in zip(*rounds, strict=True))
        for (kind, goal), ours in zip(GOALS[name].items(), timings, strict=True):
            ratio = (theirs.seconds / theirs.cells) / (ours.seconds / ours.cells)
            with_making = ratio * (1 + theirs.making / theirs.seconds)
            print(
                f"| {name}, {kind} | {ours.seconds:.1f} s, {ours.cells:,} cells "
                f"| {theirs.seconds:.1f} s, {theirs.cells} cells | {ratio:.2f}x | {goal}x "
                f"| {theirs.making:.1f} s more: {with_making:.2f}x |",
                flush=True,
            )


if __name__ == "__main__":
    main()
