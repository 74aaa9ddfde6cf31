"""Mutants: made once, frozen in a file, and fitted to the subject at every run."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from harness.errors import InputError
from harness.model import Files, Mutant
from harness.mutation import faults, frozen, generate, proposals
from harness.mutation.exclusion import Exclusion
from harness.mutation.faults import Found
from harness.mutation.file_format import MAX_BYTES, MutantsFile, render
from harness.mutation.frozen import MutantSet
from harness.mutation.kinds import NO_FILES, Classifier
from harness.mutation.patches import patches
from harness.mutation.source import SourceFile
from harness.mutation.targets import Targets, resolve, single
from harness.plan import Plan, typed_file
from harness.plan.typed_file import TypedFile
from harness.record.store import write_durably
from harness.subject.prepare import python_of

__all__ = [
    "Found",
    "MutantSet",
    "freeze",
    "freeze_faults",
    "frozen_faults",
    "has_mutants",
    "kinds_of",
    "patches",
    "targets_of",
]


Migration = Callable[[MutantsFile, Targets, Callable[[], generate.Candidates]], MutantsFile]
"""Gives the operators' set in today's form. It may ask for all that they make of the targets."""


def freeze(
    plan: Plan,
    files: Files,
    *,
    again: bool = False,
    save: bool = True,
    listing: bool = False,
    migrate: Migration = lambda stored, targets, made: stored,
) -> MutantSet:
    """The plan's mutants. The operators' are made first if their file is absent, or `again`.

    Any other source has a file of its own, and is `pending` in those cases: see `freeze_faults`.
    """
    targets = targets_of(plan, files)
    main = _read(plan.mutants_file)
    others = {source: _read(plan.folder / name) for source, name in plan.fault_files.items()}
    typed = {
        entry.operator for each in (main, *others.values()) if each for entry in each[1].mutants
    }
    exclusion = Exclusion(plan, targets, files, typed | others.keys())
    sets = []
    if "operators" in plan.spec.mutants.sources:
        by_hand = bool(others and main and not main[1].generated)
        how = {"again": again and not by_hand, "save": save, "listing": listing}
        sets.append(_of_operators(plan, targets, exclusion, main, migrate, **how))
    elif main:
        sets.append((main[0], frozen.fit(*main, plan, targets, exclusion, operators=False)))
    pending = []
    for source, read in others.items():
        if read and again:
            frozen.require_replaceable(*read, source)
        if not read or again:
            pending.append((plan.subject_name, source))
            continue
        file, stored = read
        if stored.generated and stored.generated.asked not in (None, plan.asked_of(source)):
            message = "this set is stale: mutants.writer has changed. Undo that, or make a new set"
            raise file.error(
                ("generated", "asked"), f"{message} with `harness mutants --refreeze`."
            )
        sets.append((file, frozen.fit(file, stored, plan, targets, exclusion)))
    headers = (each[1].generated for each in (main, *others.values()) if each)
    tried_on = next((each.tried_on for each in headers if each and each.tried_on), None)
    mutants = replace(
        frozen.joined(sets, targets),
        pending=tuple(pending),
        tried_on={plan.subject_name: tried_on} if tried_on else {},
    )
    if not pending:
        frozen.require_some(mutants, sets[-1][0], exclusion, list(plan.spec.mutants.sources))
    return mutants


def freeze_faults(plan: Plan, files: Files, source: str, found: Found) -> None:
    """Write the file of a source other than the operators, with a sample of what it found."""
    targets, path = targets_of(plan, files), plan.folder / plan.fault_files[source]
    old = _read(path)
    typed = {
        e.operator for each in (_read(plan.mutants_file), old) if each for e in each[1].mutants
    }
    exclusion = Exclusion(plan, targets, files, typed | plan.fault_files.keys())
    made = faults.candidates(targets, source, found.faults)
    new = generate.generate(plan, targets, made, exclusion, old[1] if old else None)
    assert new.generated
    about = {"by": found.by, "asked": plan.asked_of(source), "refused": found.refused or None}
    about["tried_on"] = found.tried_on
    new = new.model_copy(update={"generated": new.generated.model_copy(update=about)})
    path.parent.mkdir(parents=True, exist_ok=True)
    write_durably(path, render(new))


def frozen_faults(plan: Plan, targets: Targets, wanted: Iterable[str]) -> dict[str, Files]:
    """By target, what the plan's writer of faults once gave, going by the frozen set alone."""
    _, stored = _read(plan.folder / plan.fault_files["writer"]) or (None, None)
    if not (stored and stored.generated and stored.generated.asked == plan.asked_of("writer")):
        return {}
    asked = [target for target in wanted if targets.regions[target].key in stored.generated.code]
    return {target: proposals.as_delivery(stored, targets, target) for target in asked}


def targets_of(plan: Plan, files: Files) -> Targets:
    return resolve(plan, files, python_of(plan))


def _read(path: Path) -> tuple[TypedFile, MutantsFile] | None:
    if not path.exists():
        return None
    file = typed_file.read(path, max_bytes=MAX_BYTES)
    return file, file.validate(MutantsFile)


def _of_operators(
    plan: Plan,
    targets: Targets,
    exclusion: Exclusion,
    read: tuple[TypedFile, MutantsFile] | None,
    migrate: Migration,
    *,
    again: bool,
    save: bool,
    listing: bool,
) -> tuple[TypedFile, MutantSet]:
    """A migrated set may not record all that was skipped. For a `listing`, that is found anew."""
    path = plan.mutants_file
    made = cache(lambda: generate.candidates(targets))
    if read:
        file, stored = read
        old = migrate(stored, targets, made)
        if again:
            frozen.require_replaceable(file, stored)
            new = generate.generate(plan, targets, made(), exclusion, old)
        if not again or _is_same(old, new):
            mutants = frozen.fit(file, old, plan, targets, exclusion)
            if listing and old is not stored:
                return file, replace(mutants, skipped=tuple(made().skipped))
            return file, mutants
    else:
        new = generate.generate(plan, targets, made(), exclusion, None)

    content = render(new)
    file = typed_file.parse(path, content, max_values=MAX_BYTES)
    mutants = frozen.fit(file, file.validate(MutantsFile), plan, targets, exclusion)
    if save:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_durably(path, content)
    return file, mutants


def _is_same(old: MutantsFile, new: MutantsFile) -> bool:
    """A file that is left as it is keeps its counts fresh."""
    settings = {"generated": {"code", "sample", "seed", "exclude", "targets"}}
    was, now = (each.model_dump(include=settings) for each in (old, new))
    return was == now and old.mutants == new.mutants


def has_mutants(path: str, name: str, source: bytes) -> bool:
    """Whether any can be made in a definition or, with no name, a file that this Python reads."""
    return bool(generate.candidates(single(_parsed(path, source, None), path, name)).entries)


def kinds_of(
    mutant: Mutant, source: bytes, *, files: Files = NO_FILES, python: Path | None = None
) -> frozenset[str]:
    """The kinds in `mutants.exclude` that would leave a mutant out. `source` is its file.

    Without the subject's files and interpreter, it may find fewer.
    """
    try:
        return Classifier(_parsed(mutant.file, source, python), files).kinds(mutant)
    except InputError:
        return frozenset()


_parsed = lru_cache(maxsize=4)(SourceFile)
