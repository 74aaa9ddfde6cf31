"""What the engine is asked, and what it answers."""

from dataclasses import dataclass, field

from harness.model import Finding, Mutant, Problem, Runnable
from harness.record.results import Catchers

BY_FORK, BY_PLAIN_PYTEST = "f", "p"
PATHS = {BY_FORK: "run in a fork", BY_PLAIN_PYTEST: "run by plain pytest"}
"""How a cell can be settled, by letter."""


@dataclass(frozen=True, kw_only=True)
class Job:
    """One suite or baseline, and the mutants of its target."""

    runnable: Runnable
    code: tuple[str, ...]  # The target's files.
    mutants: tuple[Mutant, ...]
    plain: bool = False  # Score every cell by plain pytest.
    subject: str = ""  # Its name, where the scorer has several.


@dataclass(frozen=True, kw_only=True)
class Examination:
    """How a suite behaves on clean code. Test ids are relative to the suite's own folder."""

    problem: Problem | None
    passed: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()
    skipped: dict[str, str] = field(default_factory=dict)  # Why, by test.
    output: str = ""  # Pytest's account of the problem, fit for a repair prompt.
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Scored:
    outcomes: str  # One Outcome.letter for each of the job's mutants.
    paths: str  # For each of those, a letter of PATHS, or the outcome's own where it is unscored.
    catchers: Catchers
    problem: Problem | None  # Set whenever a cell is unscored.
