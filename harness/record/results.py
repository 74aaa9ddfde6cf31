"""A count, and what was concluded from it.

Field names here are stored in run folders: add fields with defaults, and never rename one.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import product
from typing import Literal

from harness.model import CAUGHT_LETTERS, Effort, Figures, Mutant, Problem, Reason, SetupPart

RULE_VERSION = 3
"""Raise this when a check or a verdict changes. Stored assessments are never recomputed."""

Expect = Literal["no-difference", "difference", "better", "no-worse"]


@dataclass(frozen=True, kw_only=True)
class Hypothesis:
    statement: str
    factor: str
    within: dict[str, str]
    expect: Expect
    level: str | None = None  # The one that `better` and `no-worse` are about.
    reference: str | None = None  # The one level that each other level is compared with.


@dataclass(frozen=True, kw_only=True)
class EffortUnit:
    name: str
    tool_calls: float
    seconds: float


@dataclass(frozen=True, kw_only=True)
class BenchmarkUse:
    """Which standard benchmark a plan is on, and how many of its targets it has."""

    version: int
    targets: int
    of: int

    def __str__(self) -> str:
        part = f"{self.targets} of the {self.of} targets of " if self.targets < self.of else ""
        return f"{part}benchmark {self.version}"


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The part of the plan that the checks and the statistics read, with defaults filled in."""

    name: str
    factors: dict[str, tuple[str, ...]]  # Levels by factor, in the plan's order.
    targets: tuple[str, ...]
    replicates: int  # In this count.
    margin: float = 0.10
    looks: int = 3
    hypothesis: Hypothesis | None = None
    effort_unit: EffortUnit | None = None
    repair_rounds: int = 3
    repair_then: str = "ask"
    amendments: tuple[str, ...] = ()
    subject: str = ""  # As the plan names it.
    planned_replicates: tuple[int, ...] = ()  # For each look, when the plan lists them.
    excluded_mutants: tuple[str, ...] = ()  # The kinds and operators in `mutants.exclude`.
    # With `subjects`, and otherwise empty: what the plan says each is, and each target's.
    subjects: dict[str, str] = field(default_factory=dict)
    subject_of: dict[str, str] = field(default_factory=dict)
    benchmark: BenchmarkUse | None = None
    fault_sources: tuple[str, ...] = ()  # `mutants.sources` but the operators. One may give none.

    @property
    def arms(self) -> list[str]:
        return ["/".join(levels) for levels in product(*self.factors.values())]

    @property
    def main_factor(self) -> str:
        return self.hypothesis.factor if self.hypothesis else next(iter(self.factors))

    @property
    def sides(self) -> tuple[str, ...]:
        """The hypothesis's level and its reference. Empty unless the plan makes both plain."""
        if not self.hypothesis:
            return ()
        named = self.hypothesis.level, self.hypothesis.reference
        others = [each for each in self.factors[self.main_factor] if each not in named]
        if not any(named) or (not all(named) and len(others) != 1):
            return ()
        return tuple(each or others[0] for each in named)


@dataclass(frozen=True, kw_only=True)
class Row:
    """One suite, or one target's baseline, on all the mutants of its target."""

    suite: str  # "cheap/narrow/price/1", or "baseline/price".
    arm: str  # "cheap/narrow", or "baseline".
    target: str
    levels: dict[str, str] = field(default_factory=dict)
    replicate: int | None = None
    attempt: int | None = None  # From 1; None when nothing was delivered.
    outcomes: str  # One Outcome.letter per mutant, in the order of Count.mutants[target].
    problem: Problem | None = None  # With one, every outcome is "unscored" ...
    counted_as_missed: bool = False  # ... unless this is set: then every one is "survived".
    accepted: bool = False  # A person took the suite as it stood.
    repairs_left: int = 0
    tests: int = 0  # How many pass on clean code.
    effort: Effort = field(default_factory=Effort)  # Over all its attempts in this revision.
    content: str = ""  # The hash of the files that were scored.
    catchers: str = ""  # The hash of a stored Catchers.
    isolated: bool = True  # False when the harness did not see the suite being written.
    unconfined: bool = False  # It did, but nothing kept the writer from the rest of the machine.
    revision: int | None = None  # That it answers: earlier than the count's, if it was not amended.
    passed_first: bool | None = None  # Whether its first attempt passed vetting; None without one.
    caught_by_passing: int | None = None  # By its passing tests alone, if it fails on clean code.
    skipped: dict[str, str] = field(default_factory=dict)  # Why, by test.
    copy_of: str = ""  # The first suite with the same tests, when folders gave them twice.
    setup: tuple[SetupPart, ...] = ()  # Used, if it was in any attempt.
    ran: str = ""  # For a baseline: the hash of a stored list of the tests that passed.

    @property
    def scored(self) -> bool:
        return self.problem is None or self.counted_as_missed

    @property
    def caught(self) -> int:
        return sum(self.outcomes.count(letter) for letter in CAUGHT_LETTERS)


@dataclass(frozen=True, kw_only=True)
class Catchers:
    """Which tests caught each mutant of one row."""

    tests: tuple[str, ...]  # A file that failed as a whole has its error on a second line.
    by_mutant: tuple[tuple[int, ...], ...]  # Indexes into `tests`; empty when none is known.
    complete: bool = False  # Every catching test, rather than the first.


@dataclass(frozen=True, kw_only=True)
class Recounted:
    """One row's sampled cells, as the engine and as plain pytest saw them."""

    suite: str
    mutants: tuple[str, ...]
    engine: str  # Outcome letters, in the order of `mutants`.
    plain: str
    same_method: int = 0  # Cells that plain pytest had also scored, so that both counts are its.


@dataclass(frozen=True, kw_only=True)
class LeftOut:
    """A fault that was proposed, and is no mutant."""

    target: str
    id: str
    reason: str
    detail: str


@dataclass(frozen=True, kw_only=True)
class Count:
    """One scoring of one revision: all that the checks and the statistics need."""

    number: int
    revision: int  # From 1; each amendment starts the next.
    settings: Settings
    mutants: dict[str, tuple[Mutant, ...]]  # By target.
    suites: tuple[Row, ...]  # Every planned suite.
    baselines: dict[str, Row]  # By target; one with a problem where there is none.
    recounted: tuple[Recounted, ...] = ()
    reported_total: Figures | None = None  # From an effort.json beside the experiment file.
    look: int = 1  # Which look this is, should it pass checks 1 and 3.
    amendments_allowed: int = 3
    environment: dict[str, str] = field(default_factory=dict)  # python, pytest, sandbox ...
    credits: dict[str, str] = field(default_factory=dict)  # Who wrote each target's baseline.
    sources: dict[str, str] = field(default_factory=dict)  # Stored, by `Mutant.qualified_file`.
    warnings: tuple[str, ...] = ()
    paused: str = ""  # Why writers were held back, and what to do about it.
    # By target: the mutants that a test catches by only importing the target.
    caught_by_import: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # By target and blind spot: whether any model suite ran its line. Absent where that is unknown.
    reached: dict[str, dict[str, bool]] = field(default_factory=dict)
    # By target and blind spot: the kinds that `mutants.exclude` would leave it out by.
    kinds: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    tasks: dict[str, str] = field(default_factory=dict)  # By arm, filled in for the first target.
    writers: dict[str, str] = field(default_factory=dict)  # By arm, in words.
    # By subject, with `subjects`: what `environment` otherwise says of Python and its packages.
    environments: dict[str, dict[str, str]] = field(default_factory=dict)
    wrote_faults: tuple[str, ...] = ()  # The arms whose model also proposed mutants.
    # Targets whose human tests catch no mutant, all of them witnessed, and do run the target.
    exercised: tuple[str, ...] = ()
    fault_writer: str = ""  # `mutants.writer`, in the words of `writers`.
    left_out: tuple[LeftOut, ...] = ()
    rule_version: int = RULE_VERSION

    @property
    def past_last_look(self) -> bool:
        return self.look > self.settings.looks


class Verdict(StrEnum):
    DIFFERENT = "different"
    EQUIVALENT = "equivalent"
    INCONCLUSIVE = "inconclusive"
    BLOCKED = "blocked"


class HypothesisVerdict(StrEnum):
    SUPPORTED = "supported"
    REFUTED = "refuted"
    UNDETERMINED = "undetermined"


Interval = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Typical:
    """What typical suites show, by the permutation test. It never decides an equivalence."""

    interval: Interval
    close: bool  # It lies inside the margin, and nothing withholds that.
    unseen_rate: float  # The share of a level's suites that an outcome not yet seen could strike.


@dataclass(frozen=True, kw_only=True)
class TargetTally:
    """On how many targets `a` scored above, below and the same as `b`."""

    won: int
    lost: int
    tied: int


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """Level `a` against level `b` of one factor. Differences are a - b, as shares of mutants."""

    factor: str
    a: str
    b: str
    within: dict[str, str] = field(default_factory=dict)
    verdict: Verdict
    difference: float | None = None  # None, like the intervals, while it is blocked.
    interval: Interval | None = None
    bounds: Interval | None = None  # What equivalence is judged by.
    welch: Interval | None = None  # Assumes no rare failures; never decides a verdict.
    new_targets: Interval | None = None
    more_replicates: int | None = None  # 0 when settled; None when over 500, or blocked.
    more_targets: int | None = None  # Likewise.
    note: str = ""  # Why it is blocked, or why an equivalence was withheld.
    typical: Typical | None = None  # None with too few suites, and under rule version 1.
    targets: TargetTally | None = None
    heading: Verdict | None = None  # The verdict that further suites would most likely give.
    more_suites: int | None = None  # In all, by the cheapest route to a verdict.
    no_worse: tuple[str, ...] = ()  # The levels shown not to be a margin or more behind the other.
    too_easy: bool = False  # Both levels catch so much that a gap of the margin had no room.
    withheld: str = ""  # Why the two may not be called alike, whatever their intervals.


@dataclass(frozen=True, kw_only=True)
class Excluded:
    suite: str
    reason: str
    detail: str
    environment: bool
    repairs_left: int

    @property
    def problem(self) -> Problem:
        return Problem(reason=Reason(self.reason), detail=self.detail, environment=self.environment)


@dataclass(frozen=True, kw_only=True)
class Denominator:
    passed: bool
    planned: int
    scored: int
    excluded: tuple[Excluded, ...]
    counted_as_missed: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class BlindGroup:
    """The blind spots in one function."""

    target: str
    file: str
    function: str  # Empty at module level.
    unreached: tuple[str, ...]  # No model suite ran the line.
    unasserted: tuple[str, ...]  # Some suite ran it, and asserted too little.
    unknown: tuple[str, ...]  # Which of the two could not be observed.


@dataclass(frozen=True, kw_only=True)
class BlindSpots:
    passed: bool
    mutants: tuple[str, ...]
    by_target: dict[str, tuple[str, ...]]
    provisional: bool  # Unscored suites might yet catch them.
    could_hide: float  # The difference between arms that they could hide, as a share.
    rarely_caught: tuple[str, ...]  # By some suites, but under a tenth of them.
    baseline_problems: dict[str, str]  # By target.
    groups: tuple[BlindGroup, ...] = ()
    proposal: str = ""  # A paragraph for `amendments`, which gives no mutant away.


@dataclass(frozen=True, kw_only=True)
class Pair:
    name: str  # "effort", or "<arm> caught" or "<arm> missed".
    a: float | None  # By the engine, or by tool calls. None when it could not be counted.
    b: float | None  # By plain pytest, or by seconds.
    ratio: float | None  # Larger over smaller; None when one is zero or missing.
    agrees: bool
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Disagreement:
    suite: str
    mutant: str
    engine: str
    plain: str


@dataclass(frozen=True, kw_only=True)
class TwoCounts:
    passed: bool
    pairs: tuple[Pair, ...]
    recounted_cells: int
    disagreements: tuple[Disagreement, ...]
    same_method: int = 0  # Recounted cells that plain pytest had also scored.


@dataclass(frozen=True, kw_only=True)
class Checks:
    """Each check's result, by its name. One added later is None in the counts made before it."""

    denominator: Denominator
    blind_spots: BlindSpots
    two_counts: TwoCounts

    @property
    def failing(self) -> list[str]:
        return [name for name, result in vars(self).items() if result and not result.passed]


@dataclass(frozen=True, kw_only=True)
class ArmScore:
    """Mutants caught are summed over targets; scores are shares, with targets weighed equally."""

    arm: str
    planned: int
    scored: int
    n_mutants: int
    mean_caught: float | None  # None while a suite is unscored: see the range.
    caught_range: Interval  # Unscored suites catch nothing, or everything.
    score: float | None
    score_range: Interval
    score_if_dropped: float | None  # Over the suites that ran only: the misleading figure.
    caught_if_dropped: float | None
    passed_first: int | None = None  # Suites that passed vetting at their first attempt.


@dataclass(frozen=True, kw_only=True)
class SubjectScore:
    """The scores on one subject's targets. They describe, and no verdict is drawn from them."""

    subject: str
    targets: tuple[str, ...]
    arms: tuple[ArmScore, ...]
    baseline: ArmScore
    blind_spots: int


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """What the rules made of a count, at the time."""

    checks: Checks
    arms: tuple[ArmScore, ...]
    baseline: ArmScore
    comparisons: tuple[Comparison, ...]
    hypothesis_verdict: HypothesisVerdict
    subjects: tuple[SubjectScore, ...] = ()  # Empty for a plan with `subject`.

    @property
    def failing(self) -> list[str]:
        """The names of the checks that block the gate."""
        return self.checks.failing

    @property
    def gate(self) -> str:
        return "blocked" if self.failing else "open"
