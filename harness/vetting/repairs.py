"""Compares a repair with every attempt before it, by running them all."""

from collections.abc import Iterator, Sequence, Set
from threading import Event

from harness.errors import HarnessError
from harness.model import Files, Finding, Severity
from harness.subject.snapshot import Subject
from harness.vetting.losses import Change
from harness.vetting.source_review import finding
from harness.vetting.suite_trace import Trace, Traced, trace

_MOSTLY = 0.7  # A function with this share of a lost test's words is called hidden, not deleted.


def compare_attempts(
    subject: Subject,
    earlier: Sequence[Files],
    new: Files,
    target: Set[str] = frozenset(),
    stop: Event | None = None,
) -> list[Finding]:
    """What `new` lost (blocking), changed (warnings) or now expects differently (notes).

    No test of `new` may fail on clean code. An earlier attempt that was itself weakened is left
    out, so it can be undone. `target` names the functions and classes under test; by default, all.
    """
    *attempts, repair = (trace(subject, files, stop) for files in (*earlier, new))
    if not repair.passed:
        raise HarnessError(
            "the repair passes under plain pytest but not while its checks are traced, so it "
            "could not be compared with the earlier attempts. If this repeats, the suite depends "
            f"on how it is run. pytest said:\n{repair.output[-2000:]}"
        )
    sound: list[Trace] = []
    for attempt in (*attempts, repair):
        findings = [found for before in sound for found in _differences(before, attempt, target)]
        if not any(found.severity is Severity.BLOCKING for found in findings):
            sound.append(attempt)
    # Several earlier attempts, and the tests that share a helper, give one finding many times.
    unique: dict[object, Finding] = {}
    for found in findings:
        loss = found.test, found.message.partition(") ")[2]
        which = loss if found.severity is Severity.BLOCKING else found.line
        unique.setdefault((found.kind, found.file, which), found)
    return list(unique.values())


def _differences(before: Trace, after: Trace, target: Set[str]) -> Iterator[Finding]:
    olds, news = ([each for each in run.functions if each.is_test] for run in (before, after))
    heirs = _heirs(olds, news)
    # A check or a case that left one test may have gone to one of these.
    grown = [new for new in news if new not in heirs.values()]
    grown += [new for old, new in heirs.items() if Change(old, new).growth > 0]
    for old in olds:
        if old in heirs:
            others = [new for new in grown if new is not heirs[old] and _related(old, new)]
            yield from Change(old, heirs[old], may_have_moved=bool(others)).findings(target)
        else:
            yield from _gone(old, after)


def _heirs(olds: list[Traced], news: list[Traced]) -> dict[Traced, Traced]:
    """The test that each became: the one of its name, or else the most alike that has room."""
    named = {(new.source.file, new.source.name): new for new in news}
    heirs = {
        old: named[key] for old in olds if (key := (old.source.file, old.source.name)) in named
    }
    # Tests can be merged into one, as long as it makes a check more for each.
    room = {new: max(new.runs.total(), 1) for new in news}
    room |= {new: Change(old, new).growth for old, new in heirs.items()}
    pairs = [(old, new) for old in olds if old not in heirs for new in news if room[new] > 0]
    for old, new in sorted(pairs, key=_likeness, reverse=True):
        same = old.source.name == new.source.name or old.source.lines == new.source.lines
        if old not in heirs and (same or (room[new] > 0 and _related(old, new))):
            heirs[old] = new
            kept = old.source.lines.intersection(new.runs)
            room[new] -= sum(old.runs[check] or 1 for check in kept) or 1
    return heirs


def _likeness(pair: tuple[Traced, Traced]) -> tuple[bool, float]:
    old, new = (test.source for test in pair)
    return old.name == new.name, len(old.words & new.words) / max(len(old.words | new.words), 1)


def _related(old: Traced, new: Traced) -> bool:
    """Not if the runs show that they test different parts of the subject."""
    return not (old.entered and new.entered) or bool(old.entered & new.entered)


def _gone(old: Traced, after: Trace) -> Iterator[Finding]:
    was, kind, what = old.source, "test-deleted", "was deleted. Put it back"
    for new in (new for new in after.functions if not new.is_test):
        now = new.source
        if now.name == was.name and old.unloaded and was.lines == now.lines:
            return  # It only looked like a test.
        if now.name == was.name or _likeness((old, new))[1] > _MOSTLY:
            was, kind, what = now, "test-hidden", "is no longer collected and run by pytest"
            break
    yield finding(kind, Severity.BLOCKING, was.name, was.file, was.node.lineno, what)
