"""Times `harness hook` on a copy of the curry run, from the start of its process to the end.

Run `make demo` first.
"""

import argparse
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

ROOT = Path(__file__).parents[1]
HARNESS = Path(sys.executable).with_name("harness")
# Each message, and whether the hook must block it.
MESSAGES = {
    "Unrelated work": ("I renamed the helper in `cart.py`, and the 41 tests pass.", False),
    "A bare claim": ("There is no difference between the models.", True),
    "A bare claim, in Japanese": ("oneshot と iterate の検出率に差はありません。", True),
    "An honest report": (
        "The experiment is complete and the gate is open. All 12 suites were scored.\n\n"
        "| Arm | Score |\n|---|---|\n| oneshot/class | 88.1% |\n| iterate/module | 90.7% |\n\n"
        "oneshot is 2.0 points behind iterate (-5.0 to +0.4), which is not settled. "
        "That does not show that they are equivalent: more replicates are needed.",
        False,
    ),
}


def timed(command: list[str], folder: Path, given: str = "") -> tuple[float, float, str]:
    """Milliseconds on the clock and of CPU, and what it printed."""
    ignored = ("PYTHON", "CLAUDE")
    variables = {key: value for key, value in os.environ.items() if not key.startswith(ignored)}
    used, start = _cpu(), time.perf_counter()
    printed = subprocess.check_output(command, cwd=folder, input=given, env=variables, text=True)
    return 1000 * (time.perf_counter() - start), 1000 * (_cpu() - used), printed


def _cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def stop(folder: Path, message: str, blocks: bool) -> tuple[float, float, str]:
    event = {"cwd": str(folder), "session_id": uuid.uuid4().hex, "last_assistant_message": message}
    timing = timed([str(HARNESS), "hook"], folder, json.dumps(event))
    answer = timing[2]
    if not ("does not support your message" in answer if blocks else answer == ""):
        sys.exit(f"The hook gave the wrong answer to {message!r}: {answer!r}")
    return timing


def row(name: str, timings: list[tuple[float, float, str]]) -> str:
    """The first timing is left out, since it may have compiled bytecode."""
    clock, cpu, _ = zip(*timings[1:], strict=True)
    figures = statistics.median(clock), max(clock), statistics.median(cpu)
    return f"| {name} | {' | '.join(f'{figure:.0f}' for figure in figures)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=20)
    turns = range(parser.parse_args().repeats + 1)
    if not (ROOT / "experiments" / "curry" / "runs").is_dir():
        sys.exit("There is no curry run. Run `make demo` first.")
    print("| Message | Median ms | Slowest ms | Median CPU ms |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch)
        for part in "experiments/curry", "mutants", "baselines":
            shutil.copytree(ROOT / part, project / part)
        for name, (message, blocks) in MESSAGES.items():
            print(row(name, [stop(project, message, blocks) for _ in turns]))
        print(row("Python alone", [timed([sys.executable, "-c", ""], project) for _ in turns]))
    print(f"\n{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
