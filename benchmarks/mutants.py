"""Times `harness mutants` on small targets in constructed modules of growing size.

Each figure is the CPU time of the whole command, with Python's start and the imports.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

FUNCTION = """\
def price_{n}(unit, qty):
    if qty < 0:
        raise ValueError("No debts")
    total = unit * qty + {n}
    if qty >= 10 and unit > 1:
        total -= min(5, unit // 2)
    return round(total, 2)



"""
# The module's lines, how many of its functions are targets, and whether they are methods.
CASES = [(10, 1, False), (5_000, 1, False), (5_000, 1, True), (500, 50, False), (5_000, 50, False)]


def write(folder: Path, lines: int, targets: int, methods: bool) -> None:
    functions = lines // FUNCTION.count("\n")
    text = "".join(FUNCTION.format(n=n) for n in range(functions))
    if methods:
        text = "class Shop:\n" + "".join(f"    {line}" for line in text.splitlines(keepends=True))
    (folder / "subject").mkdir()
    (folder / "subject" / "shop.py").write_text(text)
    owner = "Shop." if methods else ""
    chosen = range(functions // targets // 2, functions, functions // targets)
    plan = {
        "name": "shop",
        "subject": {"path": "subject"},
        "targets": {f"t{n}": {"code": f"shop.py::{owner}price_{n}"} for n in chosen},
        "factors": {"model": ["a", "b"]},
        "writer": {"folder": "suites/{model}-{target}-{replicate}"},
    }
    (folder / "experiment.yaml").write_text(json.dumps(plan))


def cpu_seconds(folder: Path) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    subprocess.check_output([sys.executable, "-m", "harness", "mutants"], cwd=folder)
    return used() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    repeats = parser.parse_args().repeats
    print("| Lines in the module | Targets | Mutants | To freeze, s | Once frozen, s |")
    print("|---|---|---|---|---|")
    for lines, targets, methods in CASES:
        with tempfile.TemporaryDirectory() as name:
            write(folder := Path(name), lines, targets, methods)
            times = []
            for _ in range(repeats):
                (folder / "mutants.yaml").unlink(missing_ok=True)
                times.append((cpu_seconds(folder), cpu_seconds(folder)))
            mutants = (folder / "mutants.yaml").read_text().count("{id: ")
        fresh, frozen = map(statistics.median, zip(*times, strict=True))
        what = f"{targets} {'method' if methods else 'function'}{'s' * (targets > 1)}"
        print(f"| {lines:,} | {what} | {mutants:,} | {fresh:.2f} | {frozen:.2f} |", flush=True)


if __name__ == "__main__":
    main()
