"""Compares a repair with every attempt before it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from harness.errors import HarnessError
from harness.model import Files, Finding, Severity, digest_files
from harness.subject.snapshot import Subject
from harness.vetting.evidence import TracedAttempt
from harness.vetting.inventory import take_inventory
from harness.vetting.matching import weakenings
from harness.vetting.source_review import outcome_rewrites
from harness.vetting.tracing import trace


def compare_attempts(subject: Subject, earlier: Sequence[Files], new: Files) -> list[Finding]:
    """What `new` lost (blocking) or now expects differently (notes), against `earlier` attempts.

    No test of `new` may fail on clean code. An earlier attempt that was itself weakened sets no
    standard, so it can be undone.
    """
    *attempts, repair = (
        _examine(_Job((subject.digest, digest_files(files)), subject, files))
        for files in (*earlier, new)
    )
    if not repair.trace.passed:
        _examine.cache_clear()
        raise HarnessError(
            "A repair passes under plain pytest but not while its checks are traced, so it "
            "could not be compared with the earlier attempts. Run again; if this repeats, "
            f"the suite depends on how it is run. pytest said:\n{repair.trace.output[-2000:]}"
        )
    standards: list[TracedAttempt] = []
    for attempt in attempts:
        if not any(f.severity is Severity.BLOCKING for f in _against(standards, attempt)):
            standards.append(attempt)
    findings = _against(standards, repair)
    if rewrites := outcome_rewrites(new):  # Their effect on each test need not be listed too.
        findings = rewrites + [f for f in findings if f.kind != "assertion-swallowed"]
    return _without_repeats(findings)


def _against(standards: list[TracedAttempt], attempt: TracedAttempt) -> list[Finding]:
    return [finding for standard in standards for finding in weakenings(standard, attempt)]


def _without_repeats(findings: list[Finding]) -> list[Finding]:
    """The cases of a test, and the earlier attempts, tend to give one finding many times."""
    unique: dict[object, Finding] = {}
    for finding in findings:
        # What was lost has no line of its own in the repair, so its quotation tells it apart.
        lost = finding.kind in ("test-deleted", "assertion-removed")
        which = tuple(finding.message.split("`")[1:2]) if lost else finding.line
        unique.setdefault((finding.kind, finding.file, finding.test, which), finding)
    return list(unique.values())


@dataclass(frozen=True)
class _Job:
    digests: tuple[str, str]
    subject: Subject = field(compare=False)
    files: Files = field(compare=False)


@lru_cache(maxsize=32)  # Each round of a suite's repair needs all of its earlier attempts again.
def _examine(job: _Job) -> TracedAttempt:
    inventory = take_inventory(job.files)
    return TracedAttempt(inventory, trace(job.subject, job.files, inventory))
