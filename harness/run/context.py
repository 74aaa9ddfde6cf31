"""What the steps of one run are given, and what they hand on to the count."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from harness.model import Files, Mutant, Problem, Progress, Runnable, Slot
from harness.mutation import MutantSet
from harness.mutation.witnesses import Claim
from harness.plan import Plan
from harness.policy import looks
from harness.record.history import Counted, History
from harness.record.ledger import Ledger, Record
from harness.record.results import Count
from harness.record.suite_state import SuiteState, suite_states
from harness.run.subjects import Subjects, subject_of
from harness.scoring import Examination, Job, Scorer
from harness.subject.snapshot import Subject

Baselines = dict[str, tuple[Job, Examination]]
"""Each baseline and how it does on clean code, for the targets that name one."""


@dataclass(frozen=True, kw_only=True)
class Options:
    """How a run is carried out. None of this can change a cell."""

    jobs: int | None = None
    writers: int = 4
    scheduler: str | None = None
    matrix: bool = False
    progress: Progress = lambda step, done, total: None
    # Told the steps to come, with their likely sizes.
    expect: Callable[[list[tuple[str, int]]], None] = lambda steps: None
    say: Callable[[str], None] = lambda message: None


def sized(plan: Plan, record: Record) -> Plan:
    """The plan with the replicates of the look that is under way."""
    history, spec = record.history, plan.spec
    latest = history.latest(Counted)
    last = record.count(latest) if latest and len(spec.sizes) > 1 else None
    return plan.with_replicates(looks.under_way(spec.sizes, spec.looks, last, history))


def states_of(plan: Plan, history: History) -> dict[str, SuiteState]:
    revisions = {target: history.revision_of(target) for target in plan.targets}
    briefs = {slot.name: plan.brief(slot, revisions[slot.target]) for slot in plan.slots}
    return suite_states(history, history.revision, briefs)


def claim_on(plan: Plan, mutants: MutantSet, target: str, mutant: Mutant) -> Claim:
    planned = plan.targets[target]
    return Claim(
        mutant=mutant,
        subject=planned.subject,
        target=target,
        code=planned.code,
        files=mutants.code[target],
    )


def scorer_for(
    plan: Plan, subjects: Subjects, options: Options, cache: Path | None = None
) -> Scorer:
    return Scorer(
        subjects,
        cache=cache or plan.output / "cache",
        jobs=options.jobs,
        scheduler=options.scheduler,
        matrix=options.matrix,
        progress=options.progress,
    )


@dataclass(frozen=True)
class RunContext:
    plan: Plan
    subjects: Subjects
    mutants: MutantSet
    ledger: Ledger
    scorer: Scorer
    options: Options

    @property
    def revision(self) -> int:
        return self.ledger.history.revision

    def revision_of(self, slot: Slot) -> int:
        return self.ledger.history.revision_of(slot.target)

    def last_look(self) -> Count | None:
        counted = looks.latest(self.ledger.history)
        return self.ledger.count(counted) if counted else None

    def states(self) -> dict[str, SuiteState]:
        return states_of(self.plan, self.ledger.history)

    def subject_of(self, target: str) -> Subject:
        return subject_of(self.plan, self.subjects, target)

    def job(self, slot: Slot, files: Files) -> Job:
        return self.job_on(slot.target, self.subject_of(slot.target).suite(files))

    def job_on(self, target: str, runnable: Runnable) -> Job:
        return Job(
            runnable=runnable,
            code=self.mutants.code[target],
            mutants=self.mutants.by_target[target],
            subject=self.plan.targets[target].subject,
        )


@contextmanager
def run_context(
    plan: Plan, subjects: Subjects, mutants: MutantSet, ledger: Ledger, options: Options
) -> Iterator[RunContext]:
    with scorer_for(plan, subjects, options) as scorer:
        yield RunContext(plan, subjects, mutants, ledger, scorer, options)


@dataclass(frozen=True, kw_only=True)
class Obstacles:
    """What a step met that belongs in the count, and is in no other entry of the record."""

    held: dict[str, Problem] = field(default_factory=dict)  # Suites that this run cannot advance.
    warnings: tuple[str, ...] = ()
    paused: str = ""  # Why writers were held back, when the budget ran out.

    def __add__(self, later: "Obstacles") -> "Obstacles":
        return Obstacles(
            held=self.held | later.held,
            warnings=self.warnings + later.warnings,
            paused=later.paused or self.paused,
        )
