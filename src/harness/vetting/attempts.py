"""Compares a repair with every attempt before it."""

from collections import OrderedDict
from collections.abc import Sequence
from threading import Lock

from harness.errors import HarnessError
from harness.model import Files, Finding, Severity, digest_files
from harness.subject.snapshot import Subject
from harness.vetting.evidence import Attempt
from harness.vetting.inventory import take_inventory
from harness.vetting.matching import weakenings
from harness.vetting.source_review import outcome_rewrites
from harness.vetting.tracing import passes_untraced, trace

_REMEMBERED = 32  # Each round of a suite's repair needs all of its earlier attempts again.
_recent: OrderedDict[tuple[str, str], Attempt] = OrderedDict()
_lock = Lock()


def compare_attempts(subject: Subject, earlier: Sequence[Files], new: Files) -> list[Finding]:
    """What `new` lost (blocking) or now expects differently (notes), against `earlier` attempts.

    An earlier attempt that was itself weakened sets no standard, so it can be undone.
    """
    if not earlier:
        return []
    standards: list[Attempt] = []
    for files in earlier:
        attempt = _examine(subject, files)
        found = [finding for standard in standards for finding in weakenings(standard, attempt)]
        if not any(finding.severity is Severity.BLOCKING for finding in found):
            standards.append(attempt)
    repair = _examine(subject, new)
    if not repair.trace.passed:
        if passes_untraced(subject, new):
            with _lock:
                _recent.pop((subject.digest, digest_files(new)), None)
            raise HarnessError(
                "A repair passes under plain pytest but not while its checks are traced, so it "
                "could not be compared with the earlier attempts. Run again; if this repeats, "
                f"the suite depends on how it is run. pytest said:\n{repair.trace.output[-2000:]}"
            )
        if any(source.salvaged for source in repair.inventory.sources.values()):
            return []  # It is refused for its syntax, and what it lacks may only be unreadable.
    findings = [finding for standard in standards for finding in weakenings(standard, repair)]
    if rewrites := outcome_rewrites(new):  # Their effect on each test need not be listed too.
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


def _examine(subject: Subject, files: Files) -> Attempt:
    key = subject.digest, digest_files(files)
    with _lock:
        if key in _recent:
            _recent.move_to_end(key)
            return _recent[key]
    inventory = take_inventory(files)
    attempt = Attempt(inventory, trace(subject, files, inventory))
    with _lock:
        _recent[key] = attempt
        if len(_recent) > _REMEMBERED:
            _recent.popitem(last=False)
    return attempt
