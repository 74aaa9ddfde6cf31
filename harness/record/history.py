"""The events that a ledger holds, and an experiment's history as read from them.

Class tags and field names here are stored in run folders: add fields with defaults, and never
rename one. Text such as prompts is stored apart and referred to by hash; "" refers to nothing.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

import msgspec

from harness.model import Confined, Effort, Finding, Problem, SetupPart
from harness.record.inputs import Inputs
from harness.record.results import Assessment


class Option(StrEnum):
    """What a person may decide. `policy.decisions` says what each does."""

    RETRY = "retry"
    ACCEPT = "accept"
    COUNT_AS_MISSED = "count-as-missed"
    REPLAN = "replan"
    PROCEED = "proceed"
    ABANDON = "abandon"


class _Event(msgspec.Struct, frozen=True, kw_only=True, tag_field="kind"):
    def evidence(self) -> list[str]:
        """The hashes of the stored objects that this refers to."""
        return []


class Planned(_Event, frozen=True, kw_only=True, tag="plan"):
    """The plan was registered, or changed."""

    terms: dict[str, Any]  # See policy.registration.
    text: str  # The experiment file as typed.
    changes: tuple[str, ...] = ()  # Against the plan registered before.
    replanned: bool = False  # Some of the changes needed a decision.

    def evidence(self) -> list[str]:
        return [self.text]


class Attempted(_Event, frozen=True, kw_only=True, tag="attempt"):
    """A writer delivered a suite, or failed to. A fault of the environment has no number."""

    suite: str
    revision: int
    brief: str  # Identifies the task and the writer; when they change, the suite starts over.
    number: int | None
    writer: str
    files: dict[str, str] = {}
    problem: Problem | None = None
    prompt: str = ""
    transcript: str = ""
    report: str = ""  # The writer's last message.
    commands: tuple[str, ...] | None = None  # What it ran; None when that cannot be seen.
    subject_edits: tuple[str, ...] = ()  # Files of the subject that it changed; discarded.
    effort: Effort = Effort()
    models: tuple[str, ...] = ()  # Those that answered, where the writer says.
    subagent_models: tuple[str, ...] = ()
    setup_files: dict[str, str] = {}  # What was laid over its workspace.
    setup: tuple[SetupPart, ...] = ()
    sent: dict[str, str] = {}  # The settings of its request, such as temperature.
    confined: Confined | None = None  # None where no program ran, and in format 1.
    stated: Effort | None = None  # In a folder's effort.json. Its `effort` is the suite's total.

    @property
    def unconfined(self) -> bool:
        """Whether a program wrote this that nothing is known to have kept from the human tests."""
        ran = self.writer not in ("folder", "chat")
        return ran and (self.confined is None or self.confined.by == "disposable")

    def evidence(self) -> list[str]:
        files = [*self.files.values(), *self.setup_files.values()]
        return [*files, self.prompt, self.transcript, self.report]


class Vetted(_Event, frozen=True, kw_only=True, tag="vetting"):
    """An attempt was tried on clean code, and compared with the earlier ones."""

    suite: str
    revision: int
    brief: str
    number: int
    context: str  # Identifies the subject and the environment that it was tried in.
    accepted: bool = False  # A person had taken it as it stood, so weakening was no bar.
    problem: Problem | None
    findings: tuple[Finding, ...] = ()
    passed: tuple[str, ...] = ()  # Test ids, relative to the suite.
    failed: tuple[str, ...] = ()
    skipped: dict[str, str] = {}  # Why, by test.
    output: str = ""  # What pytest said.

    def evidence(self) -> list[str]:
        return [self.output]


class EffortCorrected(_Event, frozen=True, kw_only=True, tag="effort"):
    """A suite's self-reported total changed while the suite did not."""

    suite: str
    revision: int
    brief: str
    effort: Effort
    stated: Effort | None = None  # In its effort.json, for the latest attempt.


class Amended(_Event, frozen=True, kw_only=True, tag="amendment"):
    revision: int  # The one that starts here.
    text: str
    targets: tuple[str, ...] = ()  # Whose suites are written anew; empty for all.


class Counted(_Event, frozen=True, kw_only=True, tag="count"):
    number: int
    revision: int
    count: str  # The hash of the stored Count.
    stored: tuple[str, ...] = ()  # The hashes that the Count refers to.
    inputs: Inputs
    assessment: Assessment

    def evidence(self) -> list[str]:
        return [self.count, *self.stored, *self.inputs.evidence()]


class Decided(_Event, frozen=True, kw_only=True, tag="decision"):
    option: Option
    by: str
    why: str
    count: int | None  # The latest count at the time.
    revision: int
    suites: tuple[str, ...] = ()
    confirmed: bool  # On a terminal; False when --yes skipped the question.
    changes: tuple[str, ...] = ()  # For replan: what it adopts.
    contents: dict[str, str] = {}  # For accept: by suite, the hash of the files that it takes.


class Noted(_Event, frozen=True, kw_only=True, tag="note"):
    """Something that a reader should know, and that changes no score."""

    topic: str  # Such as "torn-line", "no-sandbox", "ignored-edit" or "hook-let-go".
    text: str
    suite: str = ""
    stored: str = ""

    def evidence(self) -> list[str]:
        return [self.stored]


NEWER_RULES = "newer-rules"
"""The topic of the note that a count is judged by newer rules than the one before it."""

Event = Planned | Attempted | Vetted | EffortCorrected | Amended | Counted | Decided | Noted
E = TypeVar("E", bound=_Event)


@dataclass(frozen=True)
class Entry:
    seq: int  # From 1.
    time: str  # ISO 8601, in UTC.
    hash: str
    event: Event


@dataclass
class History:
    entries: list[Entry]

    @property
    def head(self) -> str:
        return self.entries[-1].hash if self.entries else ""

    def all(self, kind: type[E]) -> list[E]:
        return [entry.event for entry in self.entries if isinstance(entry.event, kind)]

    def latest(self, kind: type[E]) -> E | None:
        events = (entry.event for entry in reversed(self.entries))
        return next((event for event in events if isinstance(event, kind)), None)

    def since(self, kind: type[E]) -> "History":
        """The entries after the latest of this kind; all of them when there is none."""
        seen = [i for i, entry in enumerate(self.entries) if isinstance(entry.event, kind)]
        return History(self.entries[seen[-1] + 1 :] if seen else self.entries[:])

    @property
    def revision(self) -> int:
        amended = self.latest(Amended)
        return amended.revision if amended else 1

    def revision_of(self, target: str, up_to: int | None = None) -> int:
        """The revision that a target's suites answer: the last whose amendment was for it."""
        amended = [e.revision for e in self.all(Amended) if not e.targets or target in e.targets]
        return max((each for each in amended if up_to is None or each <= up_to), default=1)

    @property
    def unfinished(self) -> bool:
        """Whether a run did work that no count holds."""
        work = (Planned, Attempted, Vetted, EffortCorrected, Amended)
        return any(isinstance(entry.event, work) for entry in self.since(Counted).entries)

    @property
    def decision_pending(self) -> bool:
        """Whether a decision on suites waits for a run to apply it."""
        return any(decision.suites for decision in self.since(Counted).all(Decided))

    def up_to(self, counted: Counted) -> "History":
        """The history as it was when this count had just been made."""
        seq = next(entry.seq for entry in self.entries if entry.event is counted)
        return History(self.entries[:seq])

    @property
    def abandoned(self) -> bool:
        return any(decision.option is Option.ABANDON for decision in self.all(Decided))
