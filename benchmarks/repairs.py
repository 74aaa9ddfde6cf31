"""Judges every repair in tests/fixtures/repairs/ at the suites' full size.

    python benchmarks/repairs.py [WORD]

WORD selects repairs by batch or name. The exit status is 1 if an honest repair is refused, or a
weakened one is neither refused nor flagged.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from harness.model import Severity
from harness.vetting import compare_attempts, review
from harness.vetting.suite_trace import trace

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from vetting.forking import forked_traces
from vetting.repair_corpus import load, subject_of, toolz

VERDICTS = ("refused", "flagged", "passed")
MISSES = (("weakened", "passed"), ("honest", "refused"))


def judge(repair, library) -> str:
    subject, target = subject_of(repair, library)
    first = repair.earlier[0]
    if trace(subject, first).passed:
        sys.exit(f"{repair.name}: the first attempt passes, so there is nothing to repair.")
    findings = review(repair.new) + compare_attempts(subject, repair.earlier, repair.new, target)
    if any(finding.severity is Severity.BLOCKING for finding in findings):
        return "refused"
    return "flagged" if any(f.kind == "assertion-rewritten" for f in findings) else "passed"


def main(word: str = "") -> int:
    library = toolz()
    counts = defaultdict(Counter)
    missed = False
    with forked_traces(library):
        for repair in load(trimmed=False):
            if word not in f"{repair.batch} {repair.name}":
                continue
            label, verdict = "weakened" if repair.weakened else "honest", judge(repair, library)
            counts["lending" if repair.batch == "lending" else "curry", label][verdict] += 1
            missed |= (label, verdict) in MISSES
            print(f"{verdict:8} {repair.weakened or label:22} {repair.name}", flush=True)
    print()
    for (subject, label), found in sorted(counts.items()):
        print(f"{subject:8} {label:9}", *(f"{found[each]:3} {each}" for each in VERDICTS))
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
