"""Each event of the record in one line."""

from typing import assert_never

from harness.model import FAULTS, Problem
from harness.policy.changes import in_words
from harness.record.history import (
    Amended,
    Attempted,
    Counted,
    Decided,
    EffortCorrected,
    Event,
    Noted,
    Planned,
    Vetted,
)
from harness.wording import listed, some


def describe(event: Event) -> str:
    match event:
        case Planned(changes=()):
            return "The plan is registered."
        case Planned():
            changes = "; ".join(map(in_words, event.changes))
            return f"The plan changed after results were seen: {changes}"
        case Attempted(number=None):
            return f"{event.suite}: a fault of the environment. {_problem(event.problem)}"
        case Attempted():
            files = some(len(event.files), "file")
            result = _problem(event.problem) or f"{files} from {event.writer}"
            return f"{event.suite}, attempt {event.number}: {result}"
        case Vetted() if event.suite.startswith(f"{FAULTS}/"):
            left_out = "".join(f" {f.test} is left out ({f.kind})." for f in event.findings)
            held = some(len(event.passed), "fault")
            return f"{event.suite}, attempt {event.number}: {held} admitted.{left_out}"
        case Vetted():
            result = _problem(event.problem) or f"{some(len(event.passed), 'test')} passed"
            return f"{event.suite}, attempt {event.number}: {result}"
        case EffortCorrected():
            return f"{event.suite}: effort.json now gives {event.effort.self_reported}."
        case Amended():
            targets = f", for {listed(event.targets)}," if event.targets else ""
            return f"Revision {event.revision}{targets} adds: {event.text}"
        case Counted():
            assessment = event.assessment
            causes = f" by {', '.join(assessment.failing)}" if assessment.failing else ""
            return (
                f"Count {event.number}, revision {event.revision}: gate {assessment.gate}{causes}; "
                f"hypothesis {assessment.hypothesis_verdict}"
            )
        case Decided():
            suites = f" for {', '.join(event.suites)}" if event.suites else ""
            after = f" after count {event.count}" if event.count else ""
            unasked = "" if event.confirmed else " (--yes skipped the confirmation)"
            return f"{event.by} decided {event.option}{suites}{after}{unasked}: {event.why}"
        case Noted():
            return event.text
        case _:
            assert_never(event)


def _problem(problem: Problem | None) -> str:
    return f"{problem.reason}. {problem.detail}" if problem else ""
