"""Sets of release 0.1, whose ids hold line numbers and which have no anchors.

Such a set has a hash of each whole file, so it cannot say whether a changed file's targets only
moved. Their edits are looked for instead.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator

from harness.model import seeded_sample
from harness.mutation.file_format import Generated, MutantEntry, MutantsFile, numbered_id
from harness.mutation.generate import Candidates
from harness.mutation.targets import Region, Targets

_Anchors = dict[str, str | None]  # By id.
_Digests = dict[str, dict[str, str]]  # As `Generated.targets`.


def migrated(old: MutantsFile, targets: Targets, made: Callable[[], Candidates]) -> MutantsFile:
    """The set as it would be frozen today."""
    if not old.generated or old.generated.targets is not None:
        return old
    hashes = old.generated.sources or {}
    entries = [e for e in old.mutants if e.is_generated and e.file in targets.sources]
    changed = {p for p, source in targets.sources.items() if source.digest != hashes.get(p)}
    anchors, digests = _as_in(targets, entries)
    if changed:
        anchors, digests = _searched(old.generated, entries, targets, changed, made())
    skipped = [
        each.model_copy(update={"anchor": targets.anchors.get(each.file, {}).get(each.line)})
        for each in old.generated.skipped
        if each.file not in changed
    ]
    return MutantsFile(
        generated=old.generated.model_copy(update={"targets": digests, "skipped": skipped}),
        mutants=[e.model_copy(update={"anchor": anchors.get(e.id)}) for e in old.mutants],
    )


def _as_in(targets: Targets, entries: list[MutantEntry]) -> tuple[_Anchors, _Digests]:
    anchors = {e.id: targets.anchors.get(e.file, {}).get(e.line or 0) for e in entries}
    return anchors, {region.key: region.digests for region in targets.regions.values()}


def _searched(
    old: Generated,
    entries: list[MutantEntry],
    targets: Targets,
    changed: set[str],
    made: Candidates,
) -> tuple[_Anchors, _Digests]:
    """A target counts as unchanged if, put back on its old lines, it gives the same mutants."""
    anchors, _ = _as_in(targets, [e for e in entries if e.file not in changed])
    shifts: dict[tuple[str, int], int] = {}
    for path in changed:
        spans = {span for region in targets.regions.values() for span in region.spans.get(path, ())}
        before, now = ([e for e in each if e.file == path] for each in (entries, made.entries))
        for span, shift, found in _moves(before, now, spans):
            anchors |= found
            shifts |= {(path, line): shift for line in span}
    lost = {entry.file for entry in entries if entry.id not in anchors}

    def is_unchanged(region: Region) -> bool:
        ids = set()
        for entry in made.within(region):
            line = entry.line or 0
            shift = shifts.get((entry.file, line)) if entry.file in changed else 0
            if shift is not None or not old.sample:  # A sample may have drawn nothing from a span.
                ids.add(entry.id if shift is None else numbered_id(entry, line - shift))
        frozen = {
            entry.id
            for entry in entries
            if region.holds(entry.file, targets.places.get((entry.file, anchors.get(entry.id)), 0))
            and (entry.only is None or region.key in entry.only)
        }
        is_whole = region.spans.keys() <= (old.sources or {}).keys() - lost
        return is_whole and frozen == set(seeded_sample(ids, old.sample, old.seed))

    return anchors, {
        region.key: region.digests
        if is_unchanged(region)
        else {path: known for path, known in region.digests.items() if path not in changed}
        for region in targets.regions.values()
    }


def _moves(
    before: list[MutantEntry], now: list[MutantEntry], spans: set[range]
) -> Iterator[tuple[range, int, _Anchors]]:
    """How far each span moved, judged by where most of the old edits fit again."""
    alike = defaultdict(list)
    for entry in before:
        alike[entry.column, entry.find, entry.replace].append(entry)
    pairs = defaultdict(list)  # By how far apart they are.
    for new in now:
        for old in alike[new.column, new.find, new.replace]:
            pairs[(new.line or 0) - (old.line or 0)].append((old, new))
    # Of two equal functions, the upper one takes the upper mutants: the largest shift.
    order = sorted(pairs, key=lambda shift: (len(pairs[shift]), shift), reverse=True)
    fits = {
        span: {n: {old.id: new.anchor for old, new in pairs[n] if new.line in span} for n in order}
        for span in spans
    }
    most = {span: max(map(len, found.values()), default=0) for span, found in fits.items()}
    taken: _Anchors = {}
    for span in sorted(spans, key=lambda span: (-most[span], span.start, span.stop)):
        for shift, found in fits[span].items():
            is_free = all(taken.get(id, anchor) == anchor for id, anchor in found.items())
            if found and len(found) == most[span] and is_free:
                taken |= found
                yield span, shift, found
                break
