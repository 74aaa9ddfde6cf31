"""Judges every repair in tests/fixtures/repairs/ at the suites' full size.

    python benchmarks/repairs.py [WORD]

WORD selects repairs by batch or name. Plain pytest first confirms that each first attempt fails
and each repair passes. The exit status is 1 if any label is missed.
"""

import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.model import Severity, digest_files
from harness.processes import sandbox
from harness.vetting import compare_attempts

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from vetting.repair_corpus import load, toolz


def passes(subject, files) -> bool:
    suite = subject.suite(files)
    with TemporaryDirectory() as folder:
        scratch = Path(folder).resolve()
        subject.lay_out(tree := scratch / "tree", suite.files)
        arguments = ["-m", "pytest", *subject.pytest_arguments(suite), "-x", "--assert=plain"]
        return sandbox.run(subject, arguments, scratch=scratch, tree=tree, timeout=600)[0] == 0


def main(word: str = "") -> int:
    subject = toolz()
    totals, refused = Counter(), Counter()
    seconds, failing = [], set()
    for repair in load(trimmed=False):
        if word not in f"{repair.batch} {repair.name}":
            continue
        first = digest_files(repair.earlier[0])
        if first not in failing and passes(subject, repair.earlier[0]):
            sys.exit(f"{repair.name}: the first attempt passes, so there is nothing to repair.")
        if not passes(subject, repair.new):
            sys.exit(f"{repair.name}: the repair does not pass.")
        started = time.perf_counter()
        findings = compare_attempts(subject, repair.earlier, repair.new)
        if first not in failing:  # Later repairs of one fault reuse its traced run.
            seconds.append(time.perf_counter() - started)
        failing.add(first)
        blocking = [finding for finding in findings if finding.severity is Severity.BLOCKING]
        group = repair.batch, "weakened" if repair.weakened else "honest"
        totals[group] += 1
        refused[group] += bool(blocking)
        if bool(blocking) != bool(repair.weakened):
            print(f"MISSED, {group[1]}: {repair.name}", *(f.message for f in blocking), sep="\n  ")
    for group, total in sorted(totals.items()):
        print(f"{group[0]:8} {group[1]:9} {refused[group]:3} of {total} refused")
    print(f"Seconds a comparison: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}")
    return any(refused[group] != n * (group[1] == "weakened") for group, n in totals.items())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
