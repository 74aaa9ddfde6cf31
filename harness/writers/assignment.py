"""What a writer is asked for, and what comes back."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from harness.model import Confined, Effort, Files, Problem, Reason, SetupPart, Slot
from harness.plan.writer_specs import WriterSpec
from harness.setups import Setup
from harness.subject.snapshot import Subject


@dataclass(frozen=True, kw_only=True)
class Assignment:
    slot: Slot
    revision: int
    attempt: int
    spec: WriterSpec
    subject: Subject
    task: str  # Already filled in, amendments included.
    code: tuple[str, ...]  # "pkg/mod.py" or "pkg/mod.py::Class.method".
    base: Path  # The experiment file's folder.
    setup: Setup = field(default_factory=Setup)  # Laid over the workspace.
    previous: Files | None = None  # On a repair: the suite so far.
    feedback: str = ""  # On a repair: why it was refused, and pytest's output on clean code.
    dollars: float | None = None  # Its share of the budget, for a writer that can be given one.


@dataclass(frozen=True, kw_only=True)
class Delivery:
    """One attempt. With a problem, `files` is evidence of how far it got, and may be empty."""

    files: Files = field(default_factory=dict)  # Relative to the suite's own folder.
    problem: Problem | None = None
    prompt: str = ""
    transcript: str = ""
    report: str = ""  # The writer's last message.
    commands: tuple[str, ...] | None = None  # What it ran; None when that cannot be seen.
    subject_edits: tuple[str, ...] = ()
    effort: Effort = field(default_factory=Effort)
    models: tuple[str, ...] = ()  # Those that answered, where the writer says.
    subagent_models: tuple[str, ...] = ()
    setup: tuple[SetupPart, ...] = ()  # Empty where the writer cannot say what it made of them.
    sent: dict[str, str] = field(default_factory=dict)  # The settings of its request.
    lasting: bool = False  # Every other suite of this writer would meet the same problem.
    limit: str = ""  # A limit of the account that pauses the run: which, until when, what to do.
    over_budget: bool = False  # It was stopped at `Assignment.dollars`.
    confined: Confined | None = None


@dataclass(frozen=True)
class Try:
    """One call of a writer. An attempt takes several when the provider is busy."""

    delivery: Delivery
    transient: bool = False  # Waiting may cure its problem.
    retry_after: float = 0  # Seconds that the provider asked for.


def environment_fault(detail: str) -> Problem:
    return Problem(reason=Reason.WRITER_FAILED, detail=detail, environment=True)


def limit_until(limit: str, timestamp: float) -> str:
    try:
        minute = datetime.fromtimestamp(timestamp + 59, UTC)
    except (OverflowError, ValueError, OSError):
        return f"{limit} is reached. Wait until it is lifted."
    return f"{limit} is reached, until {minute:%Y-%m-%d %H:%M} UTC. Wait until then."


INTERRUPTED = environment_fault("The run was interrupted before the writer finished.")
