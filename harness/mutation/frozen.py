"""Fits a mutants file to the subject as it is now."""

import re
from collections import Counter
from dataclasses import dataclass, field

from harness.model import Mutant, digest_of
from harness.mutation.excerpts import compile_errors
from harness.mutation.exclusion import Exclusion
from harness.mutation.file_format import Generated, MutantEntry, MutantsFile, Skipped
from harness.mutation.source import SourceFile
from harness.mutation.targets import Targets
from harness.plan import Plan
from harness.plan.experiment import subject_path
from harness.plan.typed_file import TypedFile, suggest

_REFREEZE = "Undo that, or make a new set with `harness mutants --refreeze`."


@dataclass(frozen=True, kw_only=True)
class MutantSet:
    by_target: dict[str, tuple[Mutant, ...]]
    code: dict[str, tuple[str, ...]]  # Each target's files.
    skipped: tuple[Skipped, ...]
    digests: dict[str, str] = field(default_factory=dict)  # Of each target's own text.
    left_out: dict[str, int] = field(default_factory=dict)  # By `mutants.exclude`, of each target.
    thinned: bool = False  # Whether that took mutants from a sample which was drawn before it.

    @property
    def all(self) -> list[Mutant]:
        return list({m.id: m for mutants in self.by_target.values() for m in mutants}.values())


def fit(
    file: TypedFile, frozen: MutantsFile, plan: Plan, targets: Targets, exclusion: Exclusion
) -> MutantSet:
    header, regions = frozen.generated, targets.regions
    if header:
        _require_fresh(file, header, plan, targets)
    by_target: dict[str, list[Mutant]] = {target: [] for target in regions}
    left_out: Counter[str] = Counter()
    for index, mutant in _mutants(file, frozen, targets).items():
        entry, path = frozen.mutants[index], mutant.file
        around = [target for target, region in regions.items() if region.holds(path, mutant.line)]
        if not around and not entry.is_generated:
            message = f"{path}:{mutant.line} is in no target. Widen a target, or remove the mutant."
            raise file.error(("mutants", index), message)
        around = [t for t in around if entry.only is None or regions[t].key in entry.only]
        if exclusion.covers(mutant):
            left_out.update(around)
        else:
            for target in around:
                by_target[target].append(mutant)
    for target, mutants in by_target.items():
        if not mutants and left_out[target]:
            error = exclusion.leaves_none(target, left_out[target])
            if header and header.sample:
                error.args = (f"{error} `harness mutants --refreeze` draws a sample of the rest.",)
            raise error
        if not mutants:
            raise file.error(("mutants",), f"no mutant lies in target {target!r}. Add one.")
    if plan.spec.mutants.sample and not header:
        message = f"{file.path} is written by hand, so all of it is used. Remove sample."
        raise plan.file.error(("mutants", "sample"), message)
    never_frozen = (header and header.left_out) or {}
    return MutantSet(
        by_target={target: tuple(mutants) for target, mutants in by_target.items()},
        code={target: tuple(region.spans) for target, region in regions.items()},
        skipped=tuple(
            each.model_copy(update={"line": targets.places[each.file, each.anchor]})
            for each in (header.skipped if header else ())
            if (each.file, each.anchor) in targets.places
        ),
        digests={target: digest_of(region.digests)[:16] for target, region in regions.items()},
        left_out={t: left_out[t] + never_frozen.get(r.key, 0) for t, r in regions.items()},
        thinned=bool(header and header.sample and left_out),
    )


def require_replaceable(file: TypedFile, frozen: MutantsFile) -> None:
    for index, entry in enumerate(frozen.mutants):
        if not entry.is_generated:
            message = f"{entry.id!r} is written by hand, and would be lost. Move it out first."
            raise file.error(("mutants", index), message)


def _require_fresh(file: TypedFile, generated: Generated, plan: Plan, targets: Targets) -> None:
    stale = "this set is stale:"
    for region in targets.regions.values():
        if region.key not in generated.code:
            message = f"{stale} the plan has a new target, {region.key}. {_REFREEZE}"
            raise file.error(("generated", "code"), message)
        digests = (generated.targets or {}).get(region.key, {})
        for path, _ in sorted(digests.items() ^ region.digests.items()):
            message = f"{stale} {path} has changed in {region.key} since it was frozen. {_REFREEZE}"
            raise file.error(("generated", "targets", region.key), message)
    wanted = plan.spec.mutants
    if generated.sample != wanted.sample or (wanted.sample and generated.seed != wanted.seed):
        message = f"{stale} the plan's mutants.sample or mutants.seed has changed. {_REFREEZE}"
        raise file.error(("generated", "seed"), message)
    if back := sorted(set(generated.exclude or ()) - set(wanted.exclude)):
        message = f"{stale} mutants.exclude no longer has {', '.join(back)}. {_REFREEZE}"
        raise file.error(("generated", "exclude"), message)


def _mutants(file: TypedFile, frozen: MutantsFile, targets: Targets) -> dict[int, Mutant]:
    """By their index in the file."""
    mutants: dict[int, Mutant] = {}
    typed: dict[int, Mutant] = {}
    seen: dict[object, str] = {}
    for index, entry in enumerate(frozen.mutants):
        path, generated = subject_path(entry.file), entry.is_generated
        if generated and (line := targets.places.get((path, entry.anchor))):
            entry = entry.model_copy(update={"line": line})
        elif generated and (frozen.generated or path not in targets.sources):
            continue  # A shared set may serve more targets than this plan has.
        mutant = mutants[index] = _fit(file, index, entry, targets.sources)
        if not (generated and frozen.generated):
            typed[index] = mutant
        for identity in (mutant.id, (path, mutant.line, mutant.diff)):
            if identity in seen:
                message = f"this repeats mutant {seen[identity]!r}. Give each its own id and edit."
                raise file.error(("mutants", index), message)
            if not generated or identity == mutant.id:
                seen[identity] = mutant.id
    errors = compile_errors(targets.sources, list(typed.values()))
    for index, mutant in typed.items():
        if error := errors.get(mutant.id):
            message = f"mutant {mutant.id!r} does not compile: {error}. Correct `replace`."
            raise file.error(("mutants", index), message)
    return mutants


def _fit(file: TypedFile, index: int, entry: MutantEntry, sources: dict[str, SourceFile]) -> Mutant:
    key, path = ("mutants", index), subject_path(entry.file)
    if path not in sources:
        raise file.error(key, f"{path} is in no target. {suggest(path, sources)}")
    source = sources[path]
    find, replace = (re.sub(r"\r\n?", "\n", text) for text in (entry.find, entry.replace))
    places = _places(source, find, entry.line, entry.column)
    where = f"{path}:{entry.line}" if entry.line else path
    if not places:
        remedy = "If the source changed, update the mutant."
        if elsewhere := _places(source, find, None, None):
            remedy = f"It is on line {_listed(elsewhere)}: correct `line` or `column`."
        raise file.error(key, f"{find!r} is not in {where}. {remedy}")
    if len(places) > 1:
        remedy = "Make `find` longer." if entry.line else "Add `line:`."
        message = f"{find!r} is in {where} more than once ({_listed(places)}). {remedy}"
        raise file.error(key, message)
    if find == replace:
        raise file.error(key, f"mutant {entry.id!r} changes nothing. Correct `replace`.")
    try:
        replace.encode(source.encoding)
    except UnicodeError:
        message = f"{path} is saved as {source.encoding}, which cannot hold {replace!r}."
        raise file.error(key, f"{message} Correct `replace`.") from None
    [(line, column)] = places
    return source.mutant(
        id=entry.id, line=line, column=column, find=find, replace=replace, operator=entry.operator
    )


def _listed(places: list[tuple[int, int]]) -> str:
    return ", ".join(str(line) for line, _ in places[:10])


def _places(
    source: SourceFile, find: str, line: int | None, column: int | None
) -> list[tuple[int, int]]:
    """Every line and column at which the text starts, of those that are allowed."""
    first = line or 1
    text = "\n".join(source.lines[first - 1 : line + find.count("\n") if line else None])
    if line and column is not None:
        fits = "\n" not in text[:column] and text[column:].startswith(find)
        return [(line, column)] if fits else []
    starts = [found.start() for found in re.finditer(f"(?={re.escape(find)})", text)]
    places = [(first + text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1) for at in starts]
    return [place for place in places if column in (None, place[1])]
