"""Runs mutmut on a workload, tuned for speed. As a script, compares its answers with plain pytest.

Usage: python benchmarks/tuned_mutmut.py [WORKLOAD ...]
"""

import ast
import json
import os
import re
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import workloads

from harness.model import Mutant
from harness.scoring import Job
from harness.subject.environment import Recipe, provide
from harness.subject.snapshot import Subject

# Mutmut takes one suite at a time. This one is of the smaller kind, which favours it.
CURRY_SUITE = "iterate-class-1"

_SELECTIONS = {"curry": ("curry",), "more-itertools": workloads.MORE_ITERTOOLS}
_TUNED = {"timeout_constant": 0.2, "timeout_multiplier": 5.0}
# Both start a subprocess.
_SEMVER_TESTS_THAT_MUTMUT_BREAKS = "not when_called_from_main and not run_package_directly"
_MISSED = (0, 5, 33)  # Mutmut's statuses for "survived" and "no tests".


class CannotRun(Exception):
    """Holds what mutmut said."""


@dataclass(frozen=True)
class Run:
    tree: Path
    job: Job
    cost: workloads.Cost
    making: float  # The seconds on the clock that went into making mutants.
    caught: dict[str, bool]  # By mutmut's name for the mutant.


def on_workload(
    name: str, workload: workloads.Workload, workers: int
) -> AbstractContextManager[Run]:
    job = workload.jobs[CURRY_SUITE if name == "curry" else name]
    return run(workload.subject, job, workers, only=_SELECTIONS.get(name, ()))


@contextmanager
def run(subject: Subject, job: Job, workers: int, only: Sequence[str]) -> Iterator[Run]:
    """`only` names the functions and classes to mutate, if not all of the job's file."""
    [file] = job.code
    module = subject.module_name(file)
    chosen = [
        f"{module}.{form}" for name in only for form in (f"x_{name}__mutmut_*", f"xǁ{name}ǁ*")
    ]
    needs = (*subject.environment.recipe.requirements, f"mutmut=={version('mutmut')}")
    mutmut = provide(Recipe(requirements=needs)).python.with_name("mutmut")
    human_options = () if job.runnable.home else job.runnable.options
    settings = _TUNED | {
        "source_paths": [file.partition("/")[0]],
        "only_mutate": [file],
        "also_copy": sorted(
            {path.partition("/")[0] for path in {*subject.files, *job.runnable.files}}
            - {file.partition("/")[0]}
        ),
        "pytest_add_cli_args": ["--tb=no", *subject.pytest_options, *human_options],
        "pytest_add_cli_args_test_selection": list(job.runnable.paths),
    }
    if module.startswith("semver."):
        settings["process_isolation"] = "forkserver"
        settings["pytest_add_cli_args"] += ["-k", _SEMVER_TESTS_THAT_MUTMUT_BREAKS]
    table = "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder)
        subject.lay_out(tree, job.runnable.files)
        with (tree / "pyproject.toml").open("a") as pyproject:
            pyproject.write(f"\n[tool.mutmut]\n{table}")
        with workloads.measured() as cost:
            done = subprocess.run(
                [mutmut, "run", f"--max-children={workers}", *chosen],
                cwd=tree,
                env=workloads.VARIABLES | subject.variables(tree),
                capture_output=True,
                text=True,
            )
        if done.returncode:
            raise CannotRun(done.stdout[-3000:] + done.stderr[-3000:])
        making = int(re.search(r"done in (\d+)ms", done.stdout)[1]) / 1000
        statuses = json.loads((tree / "mutants" / f"{file}.meta").read_text())["exit_code_by_key"]
        caught = {key: code not in _MISSED for key, code in statuses.items() if code is not None}
        yield Run(tree, job, cost, making, caught)


def mutants(done: Run) -> Iterator[Mutant]:
    """Each as an edit of the whole file.

    `mutmut apply` would not do: it edits the first method of that name, in any class.
    """
    [file] = done.job.code
    clean = (done.tree / file).read_text()
    made = ast.parse((done.tree / "mutants" / file).read_text())
    variants = {node.name: node for node in ast.walk(made) if isinstance(node, ast.FunctionDef)}
    for key in done.caught:
        name = key.rpartition(".")[2]  # x_FUNCTION__mutmut_1, or the same with a class in it.
        function = module = ast.parse(clean)
        for part in name[2:].rpartition("__mutmut_")[0].split("ǁ"):
            *_, function = (node for node in function.body if getattr(node, "name", "") == part)
        function.args, function.body = variants[name].args, variants[name].body
        mutated = ast.unparse(module)
        yield Mutant(id=key, file=file, line=1, column=0, find=clean, replace=mutated, operator="")


def main() -> None:
    oracle = runpy.run_path(str(workloads.ROOT / "tests" / "scoring" / "oracle.py"))
    print("| Workload | Compared | Wrongly caught | Wrongly missed |\n|---|---|---|---|")
    for name in sys.argv[1:] or ("curry", "itertoolz"):
        workload = workloads.load(name)
        with on_workload(name, workload, os.cpu_count()) as done:
            edits = list(mutants(done))
        truth = oracle["caught_by_plain_pytest"](
            workload.subject, done.job.runnable, edits, cpu=None
        )
        wrong = [
            (key, caught)
            for (key, caught), true in zip(done.caught.items(), truth, strict=True)
            if caught != true
        ]
        for key, caught in wrong:
            print(f"{key}: mutmut {'caught' if caught else 'missed'} it", file=sys.stderr)
        catches = sum(caught for _, caught in wrong)
        print(f"| {name} | {len(edits)} | {catches} | {len(wrong) - catches} |", flush=True)


if __name__ == "__main__":
    main()
