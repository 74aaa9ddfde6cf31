"""Times the harness and tuned mutmut back to back on a few large suites, with nothing cached.

Usage: python benchmarks/speed.py [--workers N] [--every N] [WORKLOAD ...]

small_suites.py has the opposite workload. Mutmut's time includes its set-up.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import tuned_mutmut
import workloads
from workloads import Cost, measured

from harness.checks.two_counts import disagreements
from harness.plan import load_plan
from harness.record.ledger import Record

NAMES = ("curry", "itertoolz", "semver", "more-itertools")


def scoring(workload: workloads.Workload, workers: int, every: int) -> tuple[Cost, int]:
    jobs = {row: replace(job, mutants=job.mutants[::every]) for row, job in workload.jobs.items()}
    workload = replace(workload, jobs=jobs)
    with measured() as cost:
        rows = workload.score(workers)
    assert not any(row.problem for row in rows)
    return cost, workload.cells


def from_init(workers: int) -> tuple[Cost, int]:
    """`harness init` and `harness run` on more-itertools, which score only its own tests."""
    targets = [f"--target=more_itertools/more.py::{name}" for name in workloads.MORE_ITERTOOLS]
    project = load_plan(workloads.plan_file("more-itertools")).source.path
    with tempfile.TemporaryDirectory() as folder:
        with measured() as cost:
            for command in (["init", project, *targets], ["run", f"-j{workers}"]):
                done = subprocess.run(
                    [sys.executable, "-m", "harness", *command],
                    cwd=folder,
                    env=workloads.VARIABLES,
                    capture_output=True,
                    text=True,
                )
                assert done.returncode == 0, done.stderr[-3000:]
        record = Record(load_plan(Path(folder, "experiment.yaml")).output)
        count = record.count(record.counted())
    assert not any(row.problem for row in count.baselines.values())
    assert count.recounted
    assert not any(map(disagreements, count.recounted))
    return cost, sum(len(row.outcomes) for row in count.baselines.values())


def described(cost: Cost, cells: int) -> str:
    return f"{cells:,} cells, {cost.wall:.1f} s, {cost.cpu:.1f} s of CPU"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", default=NAMES)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--every", type=int, default=1, help="score every Nth mutant only")
    options = parser.parse_args()
    print(f"{options.workers} workers; load {os.getloadavg()[0]:.2f} at the start\n")
    print("| Workload | Harness | Tuned mutmut | Speed per cell, by CPU |\n|---|---|---|---|")
    for name in options.names:
        workload = workloads.load(name)
        if name == "more-itertools":
            kind, (ours, cells) = "from `harness init`", from_init(options.workers)
        else:
            kind, (ours, cells) = "scoring", scoring(workload, options.workers, options.every)
        with tuned_mutmut.on_workload(name, workload, options.workers) as done:
            theirs, their_cells = done.cost, len(done.caught)
        ratio = (theirs.cpu / their_cells) / (ours.cpu / cells)
        print(
            f"| {name}, {kind} | {described(ours, cells)} | {described(theirs, their_cells)} "
            f"| {ratio:.2f}x |",
            flush=True,
        )


if __name__ == "__main__":
    main()
