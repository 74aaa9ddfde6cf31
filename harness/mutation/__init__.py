"""Mutants: made once, frozen in a file, and fitted to the subject at every run."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from harness.errors import InputError
from harness.model import Files, Mutant
from harness.mutation import frozen, generate, numbered
from harness.mutation.exclusion import Exclusion
from harness.mutation.file_format import MAX_BYTES, MutantsFile, render
from harness.mutation.frozen import MutantSet
from harness.mutation.kinds import NO_FILES, Classifier
from harness.mutation.patches import patches
from harness.mutation.source import SourceFile
from harness.mutation.targets import Targets, resolve, single
from harness.plan import Plan, typed_file
from harness.record.store import write_durably
from harness.subject.prepare import python_of

__all__ = ["MutantSet", "freeze", "has_mutants", "kinds_of", "patches"]


def freeze(
    plan: Plan, files: Files, *, again: bool = False, save: bool = True, listing: bool = False
) -> MutantSet:
    """The plan's mutants, generated first if its mutants file is absent, or `again` is set.

    A numbered set does not record all that was skipped. For a `listing`, that is found anew.
    """
    python, path = python_of(plan), plan.mutants_file

    def targets_in(texts: Files) -> Targets:
        return resolve(plan, {**files, **texts}, python)

    targets = targets_in({})
    made = cache(lambda: generate.candidates(targets))
    if path.exists():
        file = typed_file.read(path, max_bytes=MAX_BYTES)
        stored = file.validate(MutantsFile)
        exclusion = Exclusion(plan, targets, files, {entry.operator for entry in stored.mutants})
        old = numbered.with_anchors(stored, plan, targets, targets_in, made)
        if again:
            frozen.require_replaceable(file, stored)
            new = generate.generate(plan, targets, made(), exclusion, old)
        if not again or numbered.is_same(stored, new, targets):
            mutants = frozen.fit(file, old, plan, targets, exclusion)
            if listing and old is not stored:
                return replace(mutants, skipped=tuple(made().skipped))
            return mutants
    else:
        exclusion = Exclusion(plan, targets, files, ())
        counted = numbered.last_counted(plan, targets_in)
        new = generate.generate(plan, targets, made(), exclusion, counted)

    content = render(new)
    file = typed_file.parse(path, content, max_values=MAX_BYTES)
    mutants = frozen.fit(file, file.validate(MutantsFile), plan, targets, exclusion)
    if save:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_durably(path, content)
    return mutants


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
