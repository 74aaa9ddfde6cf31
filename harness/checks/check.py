"""What every check provides. The gate, the verdicts, the next step and reports use only this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from shlex import quote
from typing import Generic, Protocol, TypeVar

from harness.record.history import Option
from harness.record.results import Assessment, Checks, Count, Verdict


class Commands:
    """Spells commands for one experiment file, fit to paste."""

    def __init__(self, experiment: str) -> None:
        self._argument = "" if experiment == "experiment.yaml" else f" {quote(experiment)}"

    def __call__(self, name: str, options: str = "") -> str:
        return f"`harness {name}{self._argument} {options}".rstrip() + "`"

    def decide(self, option: Option, suite: str = "") -> str:
        which = f" --suite {quote(suite)}" if suite else ""
        return self("decide", f"--option {option}{which} --by NAME --why TEXT")


@dataclass(frozen=True, kw_only=True)
class Situation:
    """What a remedy may depend on, besides the check's own result."""

    count: Count
    assessment: Assessment
    command: Commands
    amendments_allowed: int  # In all, before the harness stops for a person.
    amendments_left: int  # In the plan, and still allowed.
    amendment_due: bool
    registered: bool  # Until it is, the plan may be changed without a decision.
    next_size: int | None  # The replicates of the planned look that comes next.

    @property
    def more_suites(self) -> str:
        """The step to the planned look that comes next. Empty when none does."""
        step = f"Go on to {self.next_size} replicates, as planned, with {self.command('run')}."
        return step if self.next_size else ""

    @property
    def raise_looks(self) -> str:
        """What a person must do before more suites can give a verdict. Empty if nothing."""
        if self.count.look < self.count.settings.looks:
            return ""
        return f"raise `looks` and adopt that with {self.command.decide(Option.REPLAN)}"


@dataclass(frozen=True, kw_only=True)
class Waiting:
    """Something that the harness has stopped on. It proposes; only a person chooses."""

    what: str
    why: str
    proposal: str


class Result(Protocol):
    @property
    def passed(self) -> bool: ...


R = TypeVar("R", bound=Result)


class Check(ABC, Generic[R]):
    """One check of the gate. One that could not be made fails."""

    name: str  # Of its field in the stored `Checks`, and in `check --json`.
    title: str
    blocks = frozenset(Verdict)  # The verdicts that may not be given while it fails.
    why_blocked = "no verdict is given until it passes."  # Follows "Check N fails:".

    def result(self, checks: Checks) -> R | None:
        """None in a count from before this check existed."""
        result: R | None = getattr(checks, self.name)
        return result

    @abstractmethod
    def run(self, count: Count) -> R:
        """The rule."""

    @abstractmethod
    def cause(self, result: R, checks: Checks) -> str:
        """Why it fails, to follow "because". Empty when that only repeats another check's cause."""

    @abstractmethod
    def remedy(self, result: R, situation: Situation) -> str:
        """What to do about its failure. Empty when nothing can be done without a person."""

    def first(self, result: R, situation: Situation) -> str:
        """A remedy that comes before every other check's, because its fault causes theirs."""
        return ""

    def waiting(self, result: R, situation: Situation) -> Sequence[Waiting]:
        """The parts of its failure that a person must decide on."""
        return ()

    def last_round(self, result: R, situation: Situation) -> Sequence[str]:
        """Warnings of what will stop for a person if its next round fails."""
        return ()

    def card(self, result: R, checks: Checks) -> tuple[str, str]:
        """A few words and a sentence, for the top of a report."""
        return (
            ("Passed", "")
            if result.passed
            else ("Failed", f"Because {self.cause(result, checks)}.")
        )

    def lines(self, result: R, count: Count, assessment: Assessment) -> list[str]:
        """A headline and then the details, for the terminal."""
        return ["passed" if result.passed else self.cause(result, assessment.checks)]
