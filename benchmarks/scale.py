"""How time grows with suites and with mutants, and what a million cells cost the main process.

Usage: python benchmarks/scale.py [growth] [million]
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from unittest import mock
from zlib import crc32

from harness.model import Mutant, Runnable
from harness.plan import load_plan
from harness.run.context import Options
from harness.run.main_loop import run
from harness.scoring import Examination, scorer
from harness.scoring.engine import Batch

FUNCTIONS = 20


def write_experiment(folder: Path, suites: int, mutants: int) -> Path:
    """One subject and one set of tests, whatever the size. The tests catch every mutant."""
    numbers = range(FUNCTIONS)
    tests = "import lib\n" + "".join(
        f"def test_{n}():\n    assert lib.f{n}(1) == 1\n" for n in numbers
    )
    edits = [
        {"id": f"m{n}", "file": "lib.py", "line": 2 + n % FUNCTIONS * 2}
        | {"find": "+ 0", "replace": f"+ {n + 1}"}
        for n in range(mutants)
    ]
    plan = {
        "name": "scale",
        "subject": {"path": "subject"},
        "targets": {"lib": {"code": ["lib.py"], "baseline": ["tests/test_lib.py"]}},
        "factors": {"model": ["a", "b"]},
        "writer": {"folder": "suites/{model}-{replicate}.py"},
        "replicates": suites // 2,
    }
    files = {
        "experiment.yaml": json.dumps(plan),
        "mutants.yaml": json.dumps({"mutants": edits}),
        "subject/lib.py": "".join(f"def f{n}(x):\n    return x + 0\n" for n in numbers),
        "subject/tests/test_lib.py": tests,
    }
    for name in (f"{arm}-{n + 1}" for arm in "ab" for n in range(suites // 2)):
        files[f"suites/{name}.py"] = f"{tests}# {name}\n"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder / "experiment.yaml"


def timed(*arguments: object) -> tuple[float, str]:
    began = time.monotonic()
    command = [sys.executable, "-m", "harness", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return time.monotonic() - began, done.stdout


def growth() -> None:
    seconds = []
    for suites, mutants in ((2, 100), (20, 100), (2, 1000)):
        with tempfile.TemporaryDirectory() as folder:
            plan = write_experiment(Path(folder), suites, mutants)
            seconds.append(timed("run", plan)[0])
            timed("check", plan)
        print(
            f"{suites} suites, {mutants} mutants: {seconds[-1]:.1f} s, "
            f"{seconds[-1] / seconds[0]:.1f}x",
            flush=True,
        )


def run_with_invented_cells(plan: Path) -> float:
    """Peak megabytes. Only the workers' tasks are replaced: real ones would take an hour."""

    def examine(*_: object, **__: object) -> Iterator[list[Examination]]:
        yield [Examination(problem=None, passed=tuple(f"test_{n}" for n in range(FUNCTIONS)))]

    def score(runnable: Runnable, mutants: list[Mutant], *_: object, **__: object):
        for start in range(0, len(mutants), 10):
            verdicts = {}
            for index, mutant in enumerate(mutants[start : start + 10], start):
                draw = crc32(f"{runnable.home}{mutant.id}".encode()) % (FUNCTIONS + 5)
                tests = [f"test_{draw}"] if draw < FUNCTIONS else []
                verdicts[index] = ("k" if tests else "s", tests, "f")
            yield Batch(verdicts)

    def recount(suites: dict, *_: object):
        for index, (_, claims) in suites.items():
            yield from ((index, claim.mutant, claim.letter) for claim in claims)

    with (
        mock.patch.multiple(scorer, examine_suite=examine, score_cells=score),
        mock.patch("harness.scoring.recount._recount_cells", recount),
    ):
        run(load_plan(plan), Options())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def million() -> None:
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as fresh:
        plan = write_experiment(Path(folder), 1000, 1000)
        megabytes = fresh.submit(run_with_invented_cells, plan).result()
        seconds, output = timed("check", "--json", plan)
    suites = json.loads(output)["checks"]["denominator"]["scored"]
    print(f"{suites} suites, 1000 mutants: {megabytes:.0f} MB at the peak; check {seconds:.2f} s")


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores; load {os.getloadavg()[0]:.2f} at the start")
    for part in sys.argv[1:] or ("growth", "million"):
        {"growth": growth, "million": million}[part]()
