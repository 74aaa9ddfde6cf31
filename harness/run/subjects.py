"""Prepares each of a plan's subjects by itself, and joins their mutants into one set.

A plan with `subject` has one, whose name is empty.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from harness import mutation
from harness.errors import InputError
from harness.migrations import numbered_mutants
from harness.model import Files, Progress, qualified
from harness.mutation import MutantSet
from harness.plan import Plan
from harness.processes.threads import in_threads
from harness.record.history import History, Planned
from harness.record.ledger import Record
from harness.record.run_folder import is_run_folder
from harness.subject.prepare import prepare, read
from harness.subject.snapshot import Subject

Subjects = Mapping[str, Subject]
"""By name."""

_AT_ONCE = 4


def prepare_all(
    plan: Plan,
    targets: Collection[str] | None = None,
    progress: Progress = lambda step, done, total: None,
) -> Subjects:
    """The subjects of these targets; by default, of all."""
    names = {plan.targets[target].subject for target in targets or plan.targets}
    parts = [part for name, part in plan.parts.items() if name in names]
    step = "Preparing the subject" + "s" * (len(parts) > 1)
    prepared: dict[str, Subject] = {}
    progress(step, 0, len(parts))
    for part, subject in zip(parts, in_threads(_prepare, parts, _AT_ONCE), strict=True):
        prepared[part.subject_name] = subject
        progress(step, len(prepared), len(parts))
    has_more = any(subject.test_data or subject.own_support for subject in prepared.values())
    if has_more and is_run_folder(plan.output) and shows_test_data(Record(plan.output).history):
        prepared = {name: subject.as_in_format_1() for name, subject in prepared.items()}
    return {name: _hiding(prepared.values(), subject) for name, subject in prepared.items()}


def subject_of(plan: Plan, subjects: Subjects, target: str) -> Subject:
    return subjects[plan.targets[target].subject].for_target(target)


def shows_test_data(history: History) -> bool:
    """A run that began by showing it goes on so: its suites may read it, and its arms had it."""
    registered = history.latest(Planned)
    return registered is not None and registered.terms.get("test_data") != "hidden"


def read_all(plan: Plan) -> dict[str, Files]:
    """Each subject's files, with no environment built."""
    files = {}
    for name, part in plan.parts.items():
        with _naming(part):
            files[name] = read(part)[1].files
    return files


def files_of(subjects: Subjects) -> dict[str, Files]:
    return {name: subject.files for name, subject in subjects.items()}


def freeze_all(
    plan: Plan,
    files: Mapping[str, Files],
    *,
    again: bool = False,
    save: bool = True,
    listing: bool = False,
) -> MutantSet:
    """As `mutation.freeze`. Ids and skipped files get their subject's name, as two may be alike."""
    if again and save and len(plan.parts) > 1:
        freeze_all(plan, files, again=True, save=False)  # If one cannot be replaced, none is.
    sets, migrate = {}, numbered_mutants.migrated
    for name, part in plan.parts.items():
        with _naming(part):
            sets[name] = mutation.freeze(
                part, files[name], again=again, save=save, listing=listing, migrate=migrate
            )
    homes = [(name, each.subject, sets[each.subject]) for name, each in plan.targets.items()]
    return MutantSet(
        by_target={
            target: tuple(
                replace(mutant, id=qualified(subject, mutant.id), subject=subject)
                for mutant in home.by_target[target]
            )
            for target, subject, home in homes
        },
        code={target: home.code[target] for target, _, home in homes},
        skipped=tuple(
            each.model_copy(update={"file": qualified(subject, each.file)})
            for subject, home in sets.items()
            for each in home.skipped
        ),
        digests={target: home.digests[target] for target, _, home in homes},
        left_out={target: home.left_out[target] for target, _, home in homes},
        thinned=any(home.thinned for home in sets.values()),
        refused=tuple(each for home in sets.values() for each in home.refused),
        unproved={
            qualified(subject, id): place
            for subject, home in sets.items()
            for id, place in home.unproved.items()
        },
        tried_on={name: each for home in sets.values() for name, each in home.tried_on.items()},
        pending=tuple(each for home in sets.values() for each in home.pending),
    )


def _prepare(part: Plan) -> Subject:
    with _naming(part):
        return prepare(part)


def _hiding(others: Iterable[Subject], subject: Subject) -> Subject:
    """Another subject may be a second checkout of this one, with much the same tests and mutants.

    It stays in sight only where this one's interpreter imports from it.
    """
    readable = (path.resolve() for path in subject.environment.readable)
    needed = {each for path in readable for each in (path, *path.parents)}
    theirs = [path for other in others for path in other.private if path not in needed]
    return replace(subject, private=tuple(dict.fromkeys([*subject.private, *theirs])))


@contextmanager
def _naming(part: Plan) -> Iterator[None]:
    """Says which subject an error is about, where no line of a typed file does."""
    try:
        yield
    except InputError as error:
        typed = [part.file.path, *(part.folder / name for name in part.mutants_files)]
        placed = str(error).startswith(tuple(f"{path}:" for path in typed))
        if placed or not part.subject_name:
            raise
        raise part.file.error(("subject",), f"in subject {part.subject_name}: {error}") from error
