"""What has happened to each suite, going by the record: its attempts, and what it needs next."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from harness.model import FAULTS, Effort, Problem, Reason, digest_of
from harness.record.history import Attempted, Decided, EffortCorrected, History, Option, Vetted


@dataclass(frozen=True)
class Attempt:
    """What a writer delivered, with its latest vetting."""

    attempted: Attempted
    vetted: Vetted | None
    time: str

    @property
    def number(self) -> int | None:
        """From 1. None when the environment kept the writer from delivering."""
        return self.attempted.number

    @property
    def problem(self) -> Problem | None:
        """Why it cannot be scored. None when it can, or has not been vetted yet."""
        return self.attempted.problem or (self.vetted.problem if self.vetted else None)

    @property
    def needs_repair(self) -> bool:
        return self.problem is not None and self.problem.needs_repair


def all_attempts(history: History) -> list[Attempt]:
    """Every attempt of every revision, in the order of the record."""
    latest = {_identity(vetted): vetted for vetted in history.all(Vetted)}
    return [
        Attempt(entry.event, latest.get(_identity(entry.event)), entry.time)
        for entry in history.entries
        if isinstance(entry.event, Attempted)
    ]


def _identity(event: Attempted | Vetted) -> tuple[str, int, str, int | None]:
    return event.suite, event.revision, event.brief, event.number


def current_attempts(history: History, revision: int) -> dict[str, list[Attempt]]:
    """Each suite's attempts at the last task that it was given, for readers who have no plan."""
    revisions = _revisions(history, revision, {event.suite for event in history.all(Attempted)})
    briefs = {e.suite: e.brief for e in history.all(Attempted) if e.revision == revisions[e.suite]}
    briefs = {name: brief for name, brief in briefs.items() if not name.startswith(f"{FAULTS}/")}
    states = suite_states(history, revision, briefs)
    return {suite: state.attempts for suite, state in states.items()}


def is_stopped(problem: Problem | None, repairs_left: int) -> bool:
    """Whether a suite needs a repair and may have no more, so that only a decision moves it."""
    return problem is not None and problem.needs_repair and not repairs_left


@dataclass
class SuiteState:
    attempts: list[Attempt] = field(default_factory=list)  # Only those with a number.
    fault: Problem | None = None  # Of the environment, when that is what happened last.
    effort: Effort = field(default_factory=Effort)
    stated: Effort = field(default_factory=Effort)  # What a folder's effort.json last held.
    earlier_effort: Effort = field(default_factory=Effort)  # Before the latest attempt.
    retries: int = 0  # More repairs that a person allowed.
    given_up: bool = False  # By a decision to count it as missed.
    accepted_content: str = ""

    @property
    def last(self) -> Attempt | None:
        return self.attempts[-1] if self.attempts else None

    @property
    def vetting(self) -> Vetted | None:
        return self.last.vetted if self.last else None

    @property
    def versions(self) -> list[Attempt]:
        """The attempts that delivered files."""
        return [attempt for attempt in self.attempts if attempt.attempted.files]

    @property
    def files(self) -> dict[str, str]:
        """The suite so far: a failed attempt to repair it leaves it as it was."""
        return self.versions[-1].attempted.files if self.versions else {}

    @property
    def content(self) -> str:
        return digest_of(self.files) if self.files else ""

    @property
    def accepted(self) -> bool:
        return bool(self.content) and self.content == self.accepted_content

    @property
    def passes(self) -> bool:
        return self.vetting is not None and self.vetting.problem is None

    @property
    def passed_first(self) -> bool | None:
        """Whether its first attempt passed vetting. None until that is known."""
        if not self.attempts:
            return None
        first = self.attempts[0]
        return False if first.needs_repair else (first.vetted and not first.problem) or None

    @property
    def problem(self) -> Problem | None:
        """Why it cannot be scored. None when it can, or has not been vetted yet."""
        if self.fault:
            return self.fault
        if not self.last:
            return Problem(reason=Reason.MISSING, detail="It has not been written.")
        return self.last.problem

    @property
    def needs_repair(self) -> bool:
        return self.last is not None and self.last.needs_repair

    def repairs_left(self, rounds: int) -> int:
        used = sum(attempt.needs_repair for attempt in self.attempts[:-1])
        return max(0, rounds + self.retries - used)

    def stopped(self, rounds: int) -> bool:
        return is_stopped(self.last.problem if self.last else None, self.repairs_left(rounds))

    def is_open(self, rounds: int) -> bool:
        """Whether its writer is to be asked for it, or for a repair."""
        wanted = not self.attempts or (self.needs_repair and not self.stopped(rounds))
        return wanted and not self.given_up


def suite_states(history: History, revision: int, briefs: dict[str, str]) -> dict[str, SuiteState]:
    """By suite name. `briefs` gives each suite's; work done for another brief does not count."""
    revisions = _revisions(history, revision, briefs)
    found = {suite: SuiteState() for suite in briefs}
    attempts = {id(attempt.attempted): attempt for attempt in all_attempts(history)}
    worked_on: dict[str, str] = defaultdict(str)
    for entry in history.entries:
        event = entry.event
        if isinstance(event, Decided):
            for suite in event.suites:
                current = suite in found and revisions[suite] <= event.revision <= revision
                if current and worked_on[suite] in ("", briefs[suite]):
                    _decide(found[suite], event, suite)
        elif isinstance(event, Attempted | Vetted | EffortCorrected):
            if event.revision != revisions.get(event.suite):
                continue
            worked_on[event.suite] = event.brief
            if briefs.get(event.suite) != event.brief:
                continue
            if isinstance(event, Attempted):
                _add(found[event.suite], attempts[id(event)])
            elif isinstance(event, EffortCorrected):
                found[event.suite].effort = event.effort
                found[event.suite].stated = event.stated or event.effort
    return found


def _revisions(history: History, revision: int, suites: Iterable[str]) -> dict[str, int]:
    """An amendment is for some targets only, so the others' suites answer an earlier revision."""
    targets = {suite: suite.split("/")[-2] for suite in suites}
    by_target = {each: history.revision_of(each, revision) for each in set(targets.values())}
    return {suite: by_target[target] for suite, target in targets.items()}


def _add(state: SuiteState, attempt: Attempt) -> None:
    event = attempt.attempted
    state.earlier_effort, state.stated = state.effort, event.stated or event.effort
    # A folder's entry has the suite's total so far; other writers' have each attempt's.
    state.effort = event.effort if event.writer == "folder" else state.effort + event.effort
    state.fault = event.problem if event.number is None else None
    if event.number is not None:
        state.attempts.append(attempt)


def _decide(state: SuiteState, decision: Decided, suite: str) -> None:
    state.given_up = decision.option is Option.COUNT_AS_MISSED
    if decision.option is Option.RETRY:
        state.retries += 1
    elif decision.option is Option.ACCEPT:
        state.accepted_content = decision.contents[suite]
