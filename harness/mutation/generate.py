"""Makes a set of mutants for a plan's targets."""

import gc
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from importlib.metadata import version

from harness.errors import InputError
from harness.model import Mutant, seeded_sample
from harness.mutation.excerpts import compile_errors, excerpt
from harness.mutation.exclusion import Exclusion
from harness.mutation.file_format import Generated, MutantEntry, MutantsFile, Skipped, anchored_id
from harness.mutation.syntax import deeply
from harness.mutation.targets import Region, Targets
from harness.plan import Plan


@dataclass(frozen=True)
class Candidates:
    """All that one source gives in the targets, before `exclude` and `sample`."""

    entries: list[MutantEntry]
    mutants: dict[str, Mutant]  # By id.
    skipped: list[Skipped]
    source: str = "operators"  # Any other may have nothing for a target.

    def within(self, region: Region) -> list[MutantEntry]:
        return [entry for entry in self.entries if region.holds(entry.file, entry.line or 0)]


@cache
def _import_operators() -> None:
    """libcst's import is most of a small target's cost, and a third of it is the collector's."""
    gc.disable()
    try:
        import_module("harness.mutation.operators")
        gc.freeze()
    finally:
        gc.enable()


def candidates(targets: Targets) -> Candidates:
    _import_operators()
    from harness.mutation.operators import edits_of

    entries: dict[object, MutantEntry] = {}
    mutants: dict[str, Mutant] = {}
    skipped: list[tuple[str, int, str]] = []
    for path, source in targets.sources.items():
        anchors = targets.anchors[path]
        cut = excerpt(source, [*anchors, *source.wide_pragmas])
        try:
            found = deeply(partial(edits_of, path, cut.text, anchors.__contains__, cut.in_file))
        except RecursionError:
            message = f"{path} is nested too deeply to mutate. Split its longest expression."
            raise InputError(message) from None
        skipped += [(path, line, why) for line, why in found.skipped]
        for edit in sorted(found.edits, key=lambda edit: (edit.line, edit.column)):
            entry = MutantEntry(id="new", file=path, anchor=anchors[edit.line], **vars(edit))
            if entry.edit not in entries:
                id = anchored_id(entry, source.owner(edit.line))
                entries[entry.edit] = entry.model_copy(update={"id": id})
                mutants[id] = source.mutant(id=id, **vars(edit))
    errors = compile_errors(targets.sources, list(mutants.values()))
    for id, error in errors.items():
        skipped.append((mutants[id].file, mutants[id].line, f"would not compile: {error}"))
    return Candidates(
        [entry for entry in entries.values() if entry.id not in errors],
        mutants,
        [
            Skipped(file=path, line=line, why=why, anchor=targets.anchors[path][line])
            for path, line, why in sorted(set(skipped))
        ],
    )


def generate(
    plan: Plan, targets: Targets, made: Candidates, exclusion: Exclusion, old: MutantsFile | None
) -> MutantsFile:
    """A new set. An edit that the old one also has keeps its id."""
    wanted = plan.spec.mutants
    known = {entry.edit: entry for entry in old.mutants} if old else {}
    ids = {entry.id: known.get(entry.edit, entry).id for entry in made.entries}
    excluded = {entry.id for entry in made.entries if exclusion.covers(made.mutants[entry.id])}
    around: dict[str, set[str]] = {}
    drawn: dict[str, set[str]] = {}
    left_out: dict[str, int] = {}
    for target, region in targets.regions.items():
        inside = made.within(region)
        if not inside and made.source == "operators":
            raise plan.file.error(("targets", target, "code"), _nothing_to_mutate(region, made))
        around[region.key] = {ids[entry.id] for entry in inside if entry.id not in excluded}
        if not around[region.key] and made.source == "operators":
            raise exclusion.leaves_none(target, len(inside))
        left_out[region.key] = len(inside) - len(around[region.key])
        ranked = seeded_sample(around[region.key], None, wanted.seed)
        earlier = _still_drawn(plan, region, old)
        drawn[region.key] = set(sorted(ranked, key=lambda id: id not in earlier)[: wanted.sample])
    chosen = []
    for entry in made.entries:
        id = ids[entry.id]
        if keys := [key for key, members in drawn.items() if id in members]:
            partly = len(keys) < sum(id in members for members in around.values())
            chosen.append(entry.model_copy(update={"id": id, "only": keys if partly else None}))
    generated = Generated(
        operators=f"mutmut {version('mutmut')}" if made.source == "operators" else None,
        code=list(around),
        sample=wanted.sample,
        seed=wanted.seed,
        exclude=sorted(set(wanted.exclude)) or None,
        left_out=left_out if wanted.exclude else None,
        targets={region.key: region.digests for region in targets.regions.values()},
        skipped=made.skipped,
    )
    return MutantsFile(generated=generated, mutants=chosen)


def _still_drawn(plan: Plan, region: Region, old: MutantsFile | None) -> Collection[str]:
    """An unchanged target's old sample, which comes first. Ranks alone would lose numbered ids."""
    if not old or not old.generated:
        return ()
    was, now = old.generated, plan.spec.mutants
    unchanged = (was.targets or {}).get(region.key) == region.digests
    if not unchanged or was.seed != now.seed or set(was.exclude or ()) - set(now.exclude):
        return ()
    return {entry.id for entry in old.mutants if entry.only is None or region.key in entry.only}


def _nothing_to_mutate(region: Region, made: Candidates) -> str:
    reasons = sorted({each.why for each in made.skipped if region.holds(each.file, each.line)})
    because = f" (not mutated: {', '.join(reasons)})" if reasons else ""
    return (
        f"no mutant can be made in {region.key}{because}. Name code that computes something, or "
        "write its mutants by hand."
    )
