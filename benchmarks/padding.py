"""Scores toolz's itertoolz before and after its tests are made ten times as long.

Usage: python benchmarks/padding.py

The added tests are constructed. One follows each real test, uses CPU, and never calls toolz.
"""

import re
from dataclasses import replace

import workloads

from harness.processes.children import cpu_seconds

SECONDS = (0.2, 2.0)  # Of added tests, in all. The real ones take about 0.02.

_PADDING = """\
def test_padding_{number}():
    from time import process_time
    end = process_time() + {seconds}
    while process_time() < end:
        sum(range(1000))

"""


def padded(text: str, seconds: float) -> str:
    heading, *tests = re.split(r"^(?=def test_)", text, flags=re.MULTILINE)
    each = seconds / len(tests)
    return heading + "".join(
        f"{test}\n{_PADDING.format(number=n, seconds=each)}" for n, test in enumerate(tests)
    )


def main() -> None:
    workload = workloads.load("itertoolz")
    [job] = workload.jobs.values()
    [path] = job.runnable.paths
    costs, outcomes = [], set()
    for seconds in SECONDS:
        text = padded(job.runnable.files[path].decode(), seconds)
        runnable = replace(job.runnable, files={**job.runnable.files, path: text.encode()})
        began = cpu_seconds()
        [scored] = replace(workload, jobs={"": replace(job, runnable=runnable)}).score(1)
        costs.append(cpu_seconds() - began)
        outcomes.add(scored.outcomes)
        print(f"With {seconds} s of such tests: {costs[-1]:.1f} s of CPU", flush=True)
    [letters] = outcomes
    runs = (costs[1] - costs[0]) / (SECONDS[1] - SECONDS[0])
    print(f"They cost {runs:.0f} runs, for {len(letters)} mutants and {letters.count('s')} misses.")


if __name__ == "__main__":
    main()
