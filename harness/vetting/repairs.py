"""Compares a repair with every attempt before it."""

from collections.abc import Sequence
from threading import Event

from harness.errors import HarnessError
from harness.model import Files, Finding, Severity
from harness.subject.snapshot import Subject
from harness.vetting.evidence import TracedAttempt
from harness.vetting.inventory import take_inventory
from harness.vetting.matching import differences
from harness.vetting.source_review import outcome_rewrites
from harness.vetting.stand_ins import Target
from harness.vetting.syntax import read_sources
from harness.vetting.tracing import trace


def compare_attempts(
    subject: Subject,
    earlier: Sequence[Files],
    new: Files,
    target: Target | None = None,
    stop: Event | None = None,
) -> list[Finding]:
    """What `new` lost (blocking), may have lost (warnings) or now expects differently (notes).

    No test of `new` may fail on clean code. An earlier attempt that was itself weakened is left
    out, so it can be undone. With no target, all of the subject is the target.
    """
    *attempts, repair = (_traced(subject, files, stop) for files in (*earlier, new))
    if not repair.trace.passed:
        raise HarnessError(
            "the repair passes under plain pytest but not while its checks are traced, so it "
            "could not be compared with the earlier attempts. If this repeats, the suite depends "
            f"on how it is run. pytest said:\n{repair.trace.output[-2000:]}"
        )
    target = target or Target.of(subject, list(subject.files))
    sound: list[TracedAttempt] = []
    for attempt in (*attempts, repair):
        findings = [found for before in sound for found in differences(before, attempt, target)]
        if not any(found.severity is Severity.BLOCKING for found in findings):
            sound.append(attempt)
    if rewrites := outcome_rewrites(new, list(repair.inventory.sources.values())):
        # Their effect on each test need not be listed too.
        findings = rewrites + [f for f in findings if f.kind != "assertion-swallowed"]
    return _without_repeats(findings)


def _without_repeats(findings: list[Finding]) -> list[Finding]:
    """The cases of a test, and the earlier attempts, tend to give one finding many times."""
    unique: dict[object, Finding] = {}
    for finding in findings:
        # What was lost has no line of its own in the repair, so its quotation tells it apart.
        lost = finding.kind in ("test-deleted", "assertion-removed")
        which = tuple(finding.message.split("`")[1:2]) if lost else finding.line
        unique.setdefault((finding.kind, finding.file, finding.test, which), finding)
    return list(unique.values())


def _traced(subject: Subject, files: Files, stop: Event | None) -> TracedAttempt:
    inventory = take_inventory(read_sources(files, subject, stop))
    return TracedAttempt(inventory, trace(subject, files, inventory, stop))
