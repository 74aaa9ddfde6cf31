"""Times a real experiment: the many small suites of experiments/checklist, with nothing cached.

Usage: python benchmarks/small_suites.py [--benchmark N] [--before PYTHON] [TARGET ...]

Beside a whole `harness run` are the loop that a user would write, and tuned mutmut. `--before`
names the interpreter of another release of harness, which must find the same cells.
"""

import argparse
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import tuned_mutmut
import workloads
import yaml
from workloads import Cost, measured

from harness import writers
from harness.model import CAUGHT_LETTERS
from harness.plan import load_plan
from harness.record.ledger import Record
from harness.run.subjects import files_of, freeze_all, prepare_all
from harness.scoring import Job
from harness.subject.snapshot import Subject

PLANS = {1: "experiment.yaml", 2: "benchmark-2.yaml"}

_ORACLE = runpy.run_path(str(workloads.ROOT / "tests" / "scoring" / "oracle.py"))
_PREPARE = """\
import pathlib, sys, harness.plan, harness.run.subjects
harness.run.subjects.prepare_all(harness.plan.load_plan(pathlib.Path(sys.argv[1])))
"""


@dataclass(frozen=True)
class Row:
    name: str
    target: str
    subject: Subject
    job: Job


@contextmanager
def experiment(benchmark: int, targets: list[str]) -> Iterator[Path]:
    """A copy that has not been run, with only those targets if any are named."""
    with tempfile.TemporaryDirectory() as folder:
        for part in ("experiments/checklist", "mutants", "baselines"):
            ignore = shutil.ignore_patterns("runs")
            shutil.copytree(workloads.ROOT / part, Path(folder, part), ignore=ignore)
        file = Path(folder, "experiments", "checklist", PLANS[benchmark])
        plan = yaml.safe_load(file.read_bytes())
        plan["targets"] = {name: plan["targets"][name] for name in targets or plan["targets"]}
        used = [target["subject"] for target in plan["targets"].values()]
        plan["subjects"] = {name: plan["subjects"][name] for name in used}
        plan.pop("amendments", None)
        file.write_text(yaml.safe_dump(plan, sort_keys=False))
        yield file


def whole_run(python: str, file: Path, workers: int) -> tuple[Cost, dict[str, str]]:
    """With the environments ready. Also gives each scored row's cells."""
    options = {"cwd": file.parent, "env": workloads.VARIABLES, "capture_output": True, "text": True}
    subprocess.run([python, "-c", _PREPARE, file], check=True, **options)
    with measured() as cost:
        done = subprocess.run([python, "-m", "harness", "run", file, f"-j{workers}"], **options)
    assert done.returncode == 0, done.stderr[-3000:]
    record = Record(load_plan(file).output)
    count = record.count(record.counted())
    shutil.rmtree(record.folder)
    rows = (*count.suites, *count.baselines.values())
    return cost, {row.suite: row.outcomes for row in rows if row.problem is None}


def rows_of(file: Path) -> Iterator[Row]:
    plan = load_plan(file)
    subjects = prepare_all(plan)
    frozen = freeze_all(plan, files_of(subjects))
    for name, target in plan.targets.items():
        subject = subjects[target.subject].for_target(name)
        runnables = {f"baseline/{name}": subject.baseline(target.baseline, target.deselect)}
        for slot in (slot for slot in plan.slots if slot.target == name):
            delivery = writers.collect(plan.suite_path(slot, 1), subject, plan.folder)
            runnables[slot.name] = subject.suite(delivery.files)
        for row, runnable in runnables.items():
            job = Job(runnable=runnable, code=frozen.code[name], mutants=frozen.by_target[name])
            yield Row(row, name, subject, job)


def own_loop(rows: list[Row], cells: dict[str, str], every: int) -> tuple[Cost, int]:
    """One `pytest -x` for each cell, in turn, after one on clean code that is not timed."""
    costs, count = [], 0
    for number, row in enumerate(rows):
        drawn = slice(number % every, None, every)
        mutants = row.job.mutants[drawn]

        def run(*arguments: object) -> tuple[int, float]:
            with measured() as cost:
                ending = _ORACLE["_run"](*arguments)
            costs.append(cost)
            return ending

        clean = len(costs)
        truth = _ORACLE["caught_by_plain_pytest"](
            row.subject, row.job.runnable, mutants, cpu=None, run=run
        )
        assert list(truth) == [letter in CAUGHT_LETTERS for letter in cells[row.name][drawn]], row
        del costs[clean]
        count += len(mutants)
    return sum(costs, Cost()), count


def mutmut(rows: list[Row], file: Path, workers: int) -> tuple[Cost, int]:
    """On mutmut's own mutants of each target, and with the time for making them."""
    costs, count = [], 0
    for row in rows:
        [code] = load_plan(file).targets[row.target].code
        try:
            with tuned_mutmut.run(row.subject, row.job, workers, [code.partition("::")[2]]) as done:
                costs.append(done.cost)
                count += len(done.caught)
        except tuned_mutmut.CannotRun:
            print(f"Mutmut cannot run {row.name}.", file=sys.stderr)
    return sum(costs, Cost()), count


def one_more_suite(file: Path, rows: list[Row], whole: Cost, workers: int) -> None:
    """From the difference to a run that lacks one arm's suites."""
    absent = [row for row in rows if row.name.startswith("checklist/")]
    for folder in file.parent.glob("suites/*/checklist-*"):
        shutil.rmtree(folder)
    more = (whole.cpu - whole_run(sys.executable, file, workers)[0].cpu) / len(absent)
    plain = 0.0
    for row in absent:
        with tempfile.TemporaryDirectory() as folder:
            row.subject.lay_out(Path(folder, "tree"), row.job.runnable.files)
            arguments = row.subject.pytest_arguments(row.job.runnable)
            plain += _ORACLE["_run"](row.subject, arguments, Path(folder), 600, 3600)[1]
    plain /= len(absent)
    print(f"\nOne more suite: {more:.2f} s of CPU, or {more / plain:.1f} plain runs of it.")


def show(name: str, cost: Cost, cells: int) -> None:
    each = f"{1000 * cost.cpu / cells:.0f} ms" if cells else ""
    print(f"| {name} | {cells:,} | {cost.wall:.1f} s | {cost.cpu:.1f} s | {each} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET")
    parser.add_argument("--benchmark", type=int, choices=PLANS, default=1)
    parser.add_argument("--before", metavar="PYTHON")
    parser.add_argument("--every", type=int, default=1, help="give the loop every Nth cell only")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()
    print(f"Benchmark {options.benchmark}; load {os.getloadavg()[0]:.2f} at the start\n")
    print("| | Cells | Time | CPU | CPU for a cell |\n|---|---|---|---|---|")
    with experiment(options.benchmark, options.targets) as file:
        whole, cells = whole_run(sys.executable, file, options.workers)
        total = sum(map(len, cells.values()))
        show("`harness run`", whole, total)
        if options.before:
            cost, earlier = whole_run(options.before, file, options.workers)
            assert earlier == cells
            show("The other release", cost, total)
        rows = list(rows_of(file))
        show("One `pytest -x` for each cell", *own_loop(rows, cells, options.every))
        show("Tuned mutmut", *mutmut(rows, file, options.workers))
        one_more_suite(file, rows, whole, options.workers)


if __name__ == "__main__":
    main()
