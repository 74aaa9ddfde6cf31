"""Fits a mutants file to the subject as it is now."""

import re
from dataclasses import dataclass

from harness.model import Mutant
from harness.mutation.file_format import (
    Generated,
    MutantEntry,
    MutantsFile,
    Skipped,
)
from harness.mutation.source import SourceFile
from harness.mutation.targets import Region
from harness.plan import Plan
from harness.plan.experiment import subject_path
from harness.plan.typed_file import TypedFile, suggest

_REFREEZE = "Undo that, or make a new set with `harness mutants --refreeze`."


@dataclass(frozen=True, kw_only=True)
class MutantSet:
    by_target: dict[str, tuple[Mutant, ...]]
    code: dict[str, tuple[str, ...]]  # Each target's files.
    skipped: tuple[Skipped, ...]

    @property
    def all(self) -> list[Mutant]:
        return list({m.id: m for mutants in self.by_target.values() for m in mutants}.values())


def fit(
    file: TypedFile, plan: Plan, regions: dict[str, Region], sources: dict[str, SourceFile]
) -> MutantSet:
    frozen = file.validate(MutantsFile)
    if frozen.generated:
        _require_fresh(file, frozen.generated, plan, regions, sources)
    by_target: dict[str, list[Mutant]] = {target: [] for target in regions}
    seen: dict[object, str] = {}
    for index, entry in enumerate(frozen.mutants):
        path, generated = subject_path(entry.file), entry.is_generated
        if path not in sources and generated:
            continue  # A shared set may serve more targets than this plan has.
        mutant = _fit(file, index, entry, sources, generated)
        for identity in (mutant.id, (path, mutant.line, mutant.diff)):
            if identity in seen:
                message = f"this repeats mutant {seen[identity]!r}. Give each its own id and edit."
                raise file.error(("mutants", index), message)
            if not generated or identity == mutant.id:
                seen[identity] = mutant.id
        around = [target for target, region in regions.items() if region.holds(path, mutant.line)]
        if not around and not generated:
            message = f"{path}:{mutant.line} is in no target. Widen a target, or remove the mutant."
            raise file.error(("mutants", index), message)
        for target in around:
            if entry.only is None or regions[target].key in entry.only:
                by_target[target].append(mutant)
    for target, mutants in by_target.items():
        if not mutants:
            raise file.error(("mutants",), f"no mutant lies in target {target!r}. Add one.")
    if plan.spec.mutants.sample and not frozen.generated:
        message = f"{file.path} is written by hand, so all of it is used. Remove sample."
        raise plan.file.error(("mutants", "sample"), message)
    return MutantSet(
        by_target={target: tuple(mutants) for target, mutants in by_target.items()},
        code={target: tuple(region.lines) for target, region in regions.items()},
        skipped=tuple(frozen.generated.skipped if frozen.generated else ()),
    )


def require_replaceable(file: TypedFile) -> None:
    for index, entry in enumerate(file.validate(MutantsFile).mutants):
        if not entry.is_generated:
            message = f"{entry.id!r} is written by hand, and would be lost. Move it out first."
            raise file.error(("mutants", index), message)


def _require_fresh(
    file: TypedFile,
    generated: Generated,
    plan: Plan,
    regions: dict[str, Region],
    sources: dict[str, SourceFile],
) -> None:
    stale = "this set is stale:"
    for region in regions.values():
        if region.key not in generated.code:
            message = f"{stale} the plan has a new target, {region.key}. {_REFREEZE}"
            raise file.error(("generated", "code"), message)
    for path, source in sources.items():
        if generated.sources.get(path) != source.digest:
            message = f"{stale} {path} has changed since it was frozen. {_REFREEZE}"
            raise file.error(("generated", "sources", path), message)
    wanted = plan.spec.mutants
    if generated.sample != wanted.sample or (wanted.sample and generated.seed != wanted.seed):
        message = f"{stale} the plan's mutants.sample or mutants.seed has changed. {_REFREEZE}"
        raise file.error(("generated", "seed"), message)


def _fit(
    file: TypedFile, index: int, entry: MutantEntry, sources: dict[str, SourceFile], generated: bool
) -> Mutant:
    key, path = ("mutants", index), subject_path(entry.file)
    if path not in sources:
        raise file.error(key, f"{path} is in no target. {suggest(path, sources)}")
    source = sources[path]
    places = _places(source, entry)
    where = f"{path}:{entry.line}" if entry.line else path
    if not places:
        raise file.error(
            key, f"{entry.find!r} is not in {where}. If the source changed, update the mutant."
        )
    if len(places) > 1:
        lines = ", ".join(str(line) for line, _ in places[:10])
        remedy = "Make `find` longer." if entry.line else "Add `line:`."
        raise file.error(key, f"{entry.find!r} is in {where} more than once ({lines}). {remedy}")
    mutant = source.mutant(
        id=entry.id,
        line=places[0][0],
        column=places[0][1],
        find=entry.find,
        replace=entry.replace,
        operator=entry.operator,
    )
    if entry.find == entry.replace:
        raise file.error(key, f"mutant {entry.id!r} changes nothing. Correct `replace`.")
    if not generated and (error := source.syntax_error(mutant)):
        raise file.error(key, f"mutant {entry.id!r} does not compile: {error}. Correct `replace`.")
    return mutant


def _places(source: SourceFile, entry: MutantEntry) -> list[tuple[int, int]]:
    """Every line and column at which the entry's text starts, of those that it allows."""
    first = entry.line or 1
    end = entry.line + entry.find.count("\n") if entry.line else None
    text = "\n".join(source.lines[first - 1 : end])
    starts = [found.start() for found in re.finditer(f"(?={re.escape(entry.find)})", text)]
    places = [(first + text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1) for at in starts]
    return [place for place in places if entry.column in (None, place[1])]
