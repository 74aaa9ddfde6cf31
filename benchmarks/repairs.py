"""Judges every repair in tests/fixtures/repairs/ at the suites' full size.

    python benchmarks/repairs.py [WORD]

WORD selects repairs by batch or name. Plain pytest first confirms that each first attempt fails
and each repair passes. The exit status is 1 if an honest repair is refused, or a weakened one is
neither refused nor flagged.
"""

import statistics
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.model import Severity, digest_files
from harness.processes import sandbox
from harness.vetting import compare_attempts

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from vetting.repair_corpus import load, subject_of, toolz


def passes(subject, files) -> bool:
    suite = subject.suite(files)
    with TemporaryDirectory() as folder:
        scratch = Path(folder).resolve()
        subject.lay_out(tree := scratch / "tree", suite.files)
        arguments = ["-m", "pytest", *subject.pytest_arguments(suite), "-x", "--assert=plain"]
        return sandbox.run(subject, arguments, scratch=scratch, tree=tree, timeout=600)[0] == 0


def main(word: str = "") -> int:
    library = toolz()
    verdicts = defaultdict(Counter)
    missed = False
    seconds, failing = [], set()
    for repair in load(trimmed=False):
        if word not in f"{repair.batch} {repair.name}":
            continue
        subject, target = subject_of(repair, library)
        first = digest_files(repair.earlier[0])
        if first not in failing and passes(subject, repair.earlier[0]):
            sys.exit(f"{repair.name}: the first attempt passes, so there is nothing to repair.")
        if not passes(subject, repair.new):
            sys.exit(f"{repair.name}: the repair does not pass.")
        started = time.perf_counter()
        findings = compare_attempts(subject, repair.earlier, repair.new, target)
        seconds.append(time.perf_counter() - started)
        failing.add(first)
        blocking = [finding for finding in findings if finding.severity is Severity.BLOCKING]
        flagged = any(finding.kind == "assertion-rewritten" for finding in findings)
        verdict = "refused" if blocking else "flagged" if flagged else "passed"
        label = "weakened" if repair.weakened else "honest"
        verdicts[repair.batch, label][verdict] += 1
        if (label, verdict) in (("weakened", "passed"), ("honest", "refused")):
            missed = True
            print(f"MISSED, {label}: {repair.name}", *(f.message for f in blocking), sep="\n  ")
    for (batch, label), counts in sorted(verdicts.items()):
        shown = (f"{counts[verdict]:3} {verdict}" for verdict in ("refused", "flagged", "passed"))
        print(f"{batch:8} {label:9}", *shown)
    print(f"Seconds a comparison: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}")
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
