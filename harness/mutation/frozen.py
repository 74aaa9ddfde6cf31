"""Fits a mutants file to the subject as it is now."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.util import decode_source

from harness.model import Mutant, digest_of
from harness.mutation.excerpts import compile_errors
from harness.mutation.exclusion import Exclusion
from harness.mutation.file_format import Generated, MutantEntry, MutantsFile, Refused, Skipped
from harness.mutation.source import SourceFile
from harness.mutation.targets import Targets
from harness.plan import Plan
from harness.plan.experiment import subject_path
from harness.plan.mutant_files import witness_path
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
    refused: tuple[Refused, ...] = ()
    # By id, the file and line of each mutant whose witness has yet to be seen to hold.
    unproved: dict[str, str] = field(default_factory=dict)
    tried_on: dict[str, str] = field(default_factory=dict)  # As `Found` has it, by subject.
    pending: tuple[tuple[str, str], ...] = ()  # A subject, and a source that it has no set from.

    @property
    def all(self) -> list[Mutant]:
        return list({m.id: m for mutants in self.by_target.values() for m in mutants}.values())


def fit(
    file: TypedFile,
    frozen: MutantsFile,
    plan: Plan,
    targets: Targets,
    exclusion: Exclusion,
    *,
    operators: bool = True,
) -> MutantSet:
    """The mutants of one file, with or without the `operators`' own. A target may have none."""
    header, regions = frozen.generated if operators else None, targets.regions
    if header:
        _require_fresh(file, header, plan, targets)
    by_target: dict[str, list[Mutant]] = {target: [] for target in regions}
    left_out: Counter[str] = Counter()
    unproved = {}
    for index, mutant in _mutants(file, frozen, targets, operators).items():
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
            if around and mutant.witness and entry.held != entry.proof:
                unproved[mutant.id] = f"{file.path}:{file.lines['mutants', index]}"
    if plan.spec.mutants.sample and not header and not plan.fault_files:
        message = f"{file.path} is written by hand, so all of it is used. Remove sample."
        raise plan.file.error(("mutants", "sample"), message)
    never_frozen = (header and header.left_out) or {}
    return MutantSet(
        by_target={target: tuple(mutants) for target, mutants in by_target.items()},
        code={},
        skipped=tuple(
            each.model_copy(update={"line": targets.places[each.file, each.anchor]})
            for each in (header.skipped if header else ())
            if (each.file, each.anchor) in targets.places
        ),
        left_out={t: left_out[t] + never_frozen.get(r.key, 0) for t, r in regions.items()},
        thinned=bool(header and header.sample and left_out),
        refused=tuple(r for r in (header and header.refused) or () if r.target in regions),
        unproved=unproved,
    )


def joined(sets: Sequence[tuple[TypedFile, MutantSet]], targets: Targets) -> MutantSet:
    """The sets of several sources as one. An edit that two of them make is the first one's."""
    by_target: dict[str, list[Mutant]] = {target: [] for target in targets.regions}
    refused = [each for _, part in sets for each in part.refused]
    edits: dict[object, str] = {}
    ids: set[str] = set()
    for file, part in sets:
        for target, mutants in part.by_target.items():
            for mutant in mutants:
                if twin := edits.get((mutant.file, mutant.line, mutant.diff)):
                    detail = f"It is the same edit as {twin}."
                    refused.append(
                        Refused(target=target, id=mutant.id, reason="duplicate", detail=detail)
                    )
                elif mutant.id in ids:
                    message = f"another mutants file has the id {mutant.id!r} too. Rename one."
                    raise file.error(("mutants",), message)
                else:
                    by_target[target].append(mutant)
        edits |= {(m.file, m.line, m.diff): m.id for m in part.all}
        ids.update(mutant.id for mutant in part.all)
    regions = targets.regions
    return MutantSet(
        by_target={target: tuple(mutants) for target, mutants in by_target.items()},
        code={target: tuple(region.spans) for target, region in regions.items()},
        skipped=tuple(each for _, part in sets for each in part.skipped),
        digests={target: digest_of(region.digests)[:16] for target, region in regions.items()},
        left_out={target: sum(part.left_out[target] for _, part in sets) for target in regions},
        thinned=any(part.thinned for _, part in sets),
        refused=tuple(refused),
        unproved={id: place for _, part in sets for id, place in part.unproved.items()},
    )


def require_some(
    mutants: MutantSet, file: TypedFile, exclusion: Exclusion, sources: list[str]
) -> None:
    for target, members in mutants.by_target.items():
        if members:
            continue
        if mutants.left_out[target]:
            error = exclusion.leaves_none(target, mutants.left_out[target])
            if mutants.thinned:
                error.args = (f"{error} `harness mutants --refreeze` draws a sample of the rest.",)
            raise error
        remedy = "Add one."
        refused = [each for each in mutants.refused if each.target == target]
        if sources == ["history"]:
            reasons = Counter(each.reason for each in refused)
            tally = ", ".join(f"{number} {reason}" for reason, number in reasons.items())
            why = f"were left out ({tally})" if refused else "cannot be undone, or there are none"
            remedy = f"Its past changes {why}. Add `operators` to mutants.sources, or remove it."
        elif refused:
            remedy = (
                f"What was proposed was left out: {refused[-1].detail} Remove the target, add a "
                "source, or ask this or another mutants.writer with `harness mutants --refreeze`."
            )
        raise file.error(("mutants",), f"no mutant lies in target {target!r}. {remedy}")


def require_replaceable(file: TypedFile, frozen: MutantsFile, source: str | None = None) -> None:
    """`source` is the one that would make the new set; None for the operators."""
    for index, entry in enumerate(frozen.mutants):
        annotated = (entry.why or entry.witness) and entry.held != entry.proof
        if not entry.is_generated or annotated or entry.source != source:
            how = (
                f"from {entry.source}" if entry.source not in (None, source) else "written by hand"
            )
            message = f"{entry.id!r} is {how}, and would be lost. Move it out first."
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


def _mutants(
    file: TypedFile, frozen: MutantsFile, targets: Targets, operators: bool
) -> dict[int, Mutant]:
    """By their index in the file."""
    mutants: dict[int, Mutant] = {}
    typed: dict[int, Mutant] = {}
    seen: dict[object, str] = {}
    for index, entry in enumerate(frozen.mutants):
        path, generated = subject_path(entry.file), entry.is_generated
        if generated and not (operators or entry.witness):
            continue
        if generated and (line := targets.places.get((path, entry.anchor))):
            entry = entry.model_copy(update={"line": line})
        elif generated and (frozen.generated or path not in targets.sources):
            continue  # A shared set may serve more targets than this plan has.
        mutant = mutants[index] = fitted(file, index, entry, targets.sources)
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


def fitted(
    file: TypedFile, index: int, entry: MutantEntry, sources: dict[str, SourceFile]
) -> Mutant:
    key, path = ("mutants", index), subject_path(entry.file)
    if path not in sources:
        raise file.error(key, f"{path} is in no target. {suggest(path, sources)}")
    source = sources[path]
    find, replace = (re.sub(r"\r\n?", "\n", text) for text in (entry.find, entry.replace))
    places = places_of(source, find, entry.line, entry.column)
    where = f"{path}:{entry.line}" if entry.line else path
    if not places:
        remedy = "If the source changed, update the mutant."
        if elsewhere := places_of(source, find, None, None):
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
        id=entry.id,
        line=line,
        column=column,
        find=find,
        replace=replace,
        operator=entry.operator,
        source=entry.source or "",
        why=(entry.why or "").strip(),
        witness=_witness(file, index, entry),
    )


def _witness(file: TypedFile, index: int, entry: MutantEntry) -> str:
    if entry.source and not entry.witness:
        message = f"mutant {entry.id!r} is from {entry.source}, so it needs a `witness`. Add one."
        raise file.error(("mutants", index), message)
    if not (path := witness_path(entry.witness, entry.source)):
        return entry.witness or ""
    try:
        if text := decode_source((file.path.parent / path).read_bytes()):
            return text
        why = "it is empty"
    except OSError as error:
        why = f"{error.strerror}. Give its path from the folder of this file"
    except (SyntaxError, ValueError):
        why = "save it as UTF-8"
    message = f"the witness of mutant {entry.id!r}, {path}, cannot be read: {why}."
    raise file.error(("mutants", index, "witness"), message)


def _listed(places: list[tuple[int, int]]) -> str:
    return ", ".join(str(line) for line, _ in places[:10])


def places_of(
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
