"""What the steps of one run share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from harness.analysis.standing import Standing, standings
from harness.history import History, Noted
from harness.model import Files, Problem, Progress, Slot
from harness.mutation import MutantSet
from harness.plan import Plan
from harness.record.ledger import Ledger
from harness.scoring import Job, Scorer
from harness.subject.snapshot import Subject


@dataclass(frozen=True, kw_only=True)
class Options:
    """How a run is carried out. None of this can change a cell."""

    jobs: int | None = None
    writers: int = 4
    scheduler: str | None = None
    matrix: bool = False
    progress: Progress = lambda step, done, total: None
    say: Callable[[str], None] = lambda message: None


def standings_of(plan: Plan, history: History) -> dict[str, Standing]:
    revision = history.revision
    briefs = {slot.name: plan.brief(slot, revision) for slot in plan.slots}
    return standings(history, revision, briefs)


def scorer_for(plan: Plan, subject: Subject, options: Options) -> Scorer:
    return Scorer(
        subject,
        cache=plan.output / "cache",
        jobs=options.jobs,
        scheduler=options.scheduler,
        matrix=options.matrix,
        progress=options.progress,
    )


@dataclass(kw_only=True)
class Lab:
    plan: Plan
    subject: Subject
    mutants: MutantSet
    ledger: Ledger
    scorer: Scorer
    options: Options
    warnings: list[str] = field(default_factory=list)
    held: dict[str, Problem] = field(default_factory=dict)  # Suites that this run cannot advance.
    paused: str = ""

    @property
    def revision(self) -> int:
        return self.ledger.history.revision

    def standings(self) -> dict[str, Standing]:
        return standings_of(self.plan, self.ledger.history)

    def job(self, slot: Slot, files: Files) -> Job:
        return Job(
            runnable=self.subject.suite(files),
            code=self.mutants.code[slot.target],
            mutants=self.mutants.by_target[slot.target],
        )

    def warn(self, text: str) -> None:
        if text not in self.warnings:
            self.warnings.append(text)

    def note_once(self, note: Noted) -> bool:
        """Record a note unless the record has it already; say whether it was new."""
        new = all(note.text != earlier.text for earlier in self.ledger.history.all(Noted))
        if new:
            self.ledger.append(note)
        return new
