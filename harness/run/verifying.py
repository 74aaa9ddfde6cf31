"""`harness verify`: scores a count's stored suites again with no cache. It records nothing."""

from dataclasses import dataclass
from pathlib import Path

from harness.errors import InputError
from harness.model import BASELINE, OUTCOME_BY_LETTER, Outcome, Progress, digest_of
from harness.plan import Plan, load_plan
from harness.processes.children import temporary_folder
from harness.record.history import Attempted, Counted
from harness.record.results import Row
from harness.run.context import Options, scorer_for
from harness.run.counting import distrusted
from harness.run.subjects import Subjects, prepare_all
from harness.scoring import Job
from harness.status import Status
from harness.subject.counted import source_of


@dataclass(frozen=True, kw_only=True)
class Differing:
    suite: str
    mutant: str
    recorded: Outcome
    now: Outcome


@dataclass(frozen=True, kw_only=True)
class Verification:
    count: int
    cells: int  # Those that a run of tests gave. A suite that was counted as missed has none.
    agree: int
    differing: tuple[Differing, ...]
    faults: dict[str, str]  # By suite: why it could not be scored now.


def as_counted(status: Status, progress: Progress) -> tuple[Plan, Subjects]:
    """The plan and its subjects, whose code the count's mutants must still fit."""
    if status.experiment is None:
        raise InputError(
            f"{status.record.folder} is away from its experiment file, which names the subject. "
            "Put it back, and name that file."
        )
    plan = load_plan(status.experiment)
    subjects = prepare_all(plan, progress=progress)
    _require_same_code(status, subjects, status.experiment)
    return plan, subjects


def verify(status: Status, options: Options) -> Verification:
    plan, subjects = as_counted(status, options.progress)
    count, store = status.count, status.record.store
    versions = {digest_of(each.files): each.files for each in status.record.history.all(Attempted)}
    earlier = (each for each in status.record.history.all(Counted) if each.number < count.number)
    by_plain_pytest = distrusted(earlier, count.revision)

    def job(row: Row) -> Job:
        name = count.settings.subject_of.get(row.target, "")
        subject = subjects[name].for_target(row.target)
        if row.arm != BASELINE:
            runnable = subject.suite(store.files(versions[row.content]))
        elif (target := plan.parts[name].targets.get(row.target)) and target.baseline:
            runnable = subject.baseline(target.baseline, target.deselect)
        else:
            raise InputError(f"{plan.file.path} has lost the baseline of {row.target}. Restore it.")
        mutants = count.mutants[row.target]
        code = tuple(dict.fromkeys(mutant.file for mutant in mutants))
        plain = row.suite in by_plain_pytest
        return Job(runnable=runnable, code=code, mutants=mutants, plain=plain, subject=name)

    rows = [row for row in (*count.suites, *count.baselines.values()) if row.problem is None]
    if not rows:
        raise InputError(
            f"Count {count.number} has no scored suite to verify. See `harness check`."
        )
    jobs = list(map(job, rows))
    with (
        temporary_folder("harness-verify-") as empty,
        scorer_for(plan, subjects, options, cache=empty) as scorer,
    ):
        answers = scorer.score(jobs)
    differing = tuple(
        Differing(suite=row.suite, mutant=mutant.id, recorded=recorded, now=now)
        for row, scored in zip(rows, answers, strict=True)
        for mutant, *letters in zip(
            count.mutants[row.target], row.outcomes, scored.outcomes, strict=True
        )
        for recorded, now in [map(OUTCOME_BY_LETTER.__getitem__, letters)]
        if recorded.caught != now.caught or now is Outcome.UNSCORED
    )
    cells = sum(len(row.outcomes) for row in rows)
    return Verification(
        count=count.number,
        cells=cells,
        agree=cells - len(differing),
        differing=differing,
        faults={r.suite: s.problem.detail for r, s in zip(rows, answers, strict=True) if s.problem},
    )


def _require_same_code(status: Status, subjects: Subjects, experiment: Path) -> None:
    count = status.count
    for mutant in {m.qualified_file: m for each in count.mutants.values() for m in each}.values():
        name, file = mutant.subject, mutant.file
        key = f"subjects.{name}" if name else "subject"
        if name not in subjects:
            raise InputError(f"{experiment} has lost {key} since count {count.number}. Restore it.")
        then, now = source_of(mutant, count, status.record.store), subjects[name].files.get(file)
        if then.splitlines() != (now or b"").splitlines():
            raise InputError(
                f"{experiment}: {name or 'the subject'}'s {file} has changed since count "
                f"{count.number}, so its mutants no longer fit. Restore that version, or "
                f"pin it with {key}.commit."
            )
