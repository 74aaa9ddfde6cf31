"""Makes a set of mutants for a plan's targets."""

from collections.abc import Iterable
from importlib.metadata import version

from harness.model import seeded_sample
from harness.mutation.file_format import Generated, MutantEntry, MutantsFile, Skipped, derived_id
from harness.mutation.operators import edits_of
from harness.mutation.source import SourceFile
from harness.mutation.targets import Region
from harness.plan import Plan


def generate(plan: Plan, regions: dict[str, Region], sources: dict[str, SourceFile]) -> MutantsFile:
    sample, seed = plan.spec.mutants.sample, plan.spec.mutants.seed
    entries: dict[str, MutantEntry] = {}
    skipped: list[Skipped] = []
    for source in sources.values():
        entries |= _entries(source, regions.values(), skipped)

    around = {
        region.key: {id for id, e in entries.items() if region.holds(e.file, e.line or 0)}
        for region in regions.values()
    }
    for target, region in regions.items():
        if not around[region.key]:
            message = f"no mutant can be made in {region.key}. Name code that computes something."
            raise plan.file.error(("targets", target, "code"), message)
    drawn = {key: set(seeded_sample(ids, sample, seed)) for key, ids in around.items()}
    chosen = []
    for id, entry in entries.items():
        keys = [key for key, ids in drawn.items() if id in ids]
        partly = len(keys) < sum(id in ids for ids in around.values())
        if keys:
            chosen.append(entry.model_copy(update={"only": keys if partly else None}))
    generated = Generated(
        operators=f"mutmut {version('mutmut')}",
        code=list(around),
        sample=sample,
        seed=seed,
        sources={path: source.digest for path, source in sources.items()},
        skipped=skipped,
    )
    return MutantsFile(generated=generated, mutants=chosen)


def _entries(
    source: SourceFile, regions: Iterable[Region], skipped: list[Skipped]
) -> dict[str, MutantEntry]:
    path = source.path
    lines = {line for region in regions for line in region.lines.get(path, ())}
    found = edits_of(path, source.text, lines.__contains__)
    skipped += [Skipped(file=path, line=n, why="pragma: no mutate") for n in found.pragma_lines]
    entries: dict[str, MutantEntry] = {}
    for edit in sorted(found.edits, key=lambda edit: (edit.line, edit.column)):
        id = derived_id(path, edit.line, edit.column, edit.find, edit.replace)
        if error := source.syntax_error(source.mutant(id=id, **vars(edit))):
            skipped.append(Skipped(file=path, line=edit.line, why=f"would not compile: {error}"))
        else:
            entries.setdefault(id, MutantEntry(id=id, file=path, **vars(edit)))
    return entries
