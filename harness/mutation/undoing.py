"""Follows each function of the targets back through the past, and undoes its changes on today's."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise

from harness.model import Mutant
from harness.mutation.logical_lines import Definitions, Line, definitions_in
from harness.mutation.source import SourceFile
from harness.mutation.targets import Targets
from harness.subject.past import Change, Past

_ALIKE = 0.6  # The share of its lines by which a function is known under another name.
_MOST_FILES = 20  # In which a function is looked for, when one change brought it from elsewhere.


@dataclass(frozen=True, kw_only=True)
class Undoing:
    """One change to one definition."""

    whole: Mutant | None  # None where later changes have overwritten some of it.
    hunks: list[Mutant]  # Those that still apply, where it has several.


@dataclass(frozen=True)
class _Edit:
    """Today's lines from `first` up to `stop` become `lines`."""

    first: int
    stop: int
    lines: list[str]


def undoings(targets: Targets, past: Past) -> Iterator[Undoing]:
    """Each file's, newest first."""
    for path, source in targets.sources.items():
        today = definitions_in(source.text.encode(source.encoding))
        inside = targets.anchors[path]
        names = {
            name: name
            for name, lines in today.items()
            if any(line.first in inside for line in lines)
        }
        for change, name, before, after in _followed(past, set(), past.path_of(path), names):
            edits = list(_edits(before, after, today[name], source))
            if not (applied := [edit for edit in edits if edit]):
                continue
            id = f"{change.name[:10]}-{name or posixpath.basename(path)}"
            whole = None
            if applied == edits and _is_one_piece(applied, today, name):
                whole = _mutant(source, applied, id, change)
            hunks = [
                _mutant(source, [edit], f"{id}-hunk-{number}", change)
                for number, edit in enumerate(edits, 1)
                if edit and len(edits) > 1 and _is_one_piece([edit], today, name)
            ]
            yield Undoing(whole=whole, hunks=hunks)


def _followed(
    past: Past,
    seen: set[tuple[str, str]],
    path: str,
    names: dict[str, str],
    older_than: Change | None = None,
) -> Iterator[tuple[Change, str, list[Line], list[Line]]]:
    """Each change to a definition, with today's name, and its lines on both sides.

    `names` has what each definition of today is called in `path`.
    """
    names, moves = dict(names), []
    for change in past.changes(path, older_than):
        moved: dict[str, dict[str, str]] = defaultdict(dict)
        for today, name in list(names.items()):
            if (change.name, today) in seen:  # Two branches may have moved it to and fro.
                continue
            if not (after := definitions_in(change.after(path)).get(name)):
                continue
            if not (origin := _origin(change, path, name, after)):
                continue
            old_path, old_name = origin
            seen.add((change.name, today))
            yield change, today, definitions_in(change.before(old_path))[old_name], after
            if old_path == path:
                names[today] = old_name
            else:
                moved[old_path][today] = old_name
                del names[today]
        moves += [(old_path, theirs, change) for old_path, theirs in moved.items()]
    for move in moves:
        yield from _followed(past, seen, *move)


def _origin(change: Change, path: str, name: str, lines: list[Line]) -> tuple[str, str] | None:
    """The file and the name that a definition had before a change. None if it was new."""
    if name in definitions_in(change.before(path)):
        return path, name
    word = name.rpartition(".")[2].encode()
    others = sorted(change.paths(), key=lambda p: posixpath.basename(p) != posixpath.basename(path))
    likeness = {}
    for old_path in dict.fromkeys([path, *others[:_MOST_FILES]]):
        if old_path == path or word in change.before(old_path):
            stayed = definitions_in(change.after(old_path))
            for old_name, old in definitions_in(change.before(old_path)).items():
                if old_name not in stayed:
                    ratio = _matcher(_meanings(old), _meanings(lines)).ratio()
                    likeness[old_path, old_name] = ratio + _ALIKE / 2 * (old_name == name)
    best = max(likeness, key=likeness.__getitem__, default=None)
    return best if best and likeness[best] >= _ALIKE else None


def _edits(
    before: list[Line], after: list[Line], today: list[Line], source: SourceFile
) -> Iterator[_Edit | None]:
    """What undoes each hunk of a change. None for one whose lines are no longer there."""
    if not (hunks := list(_hunks(before, after))):
        return
    blocks = _matcher(_meanings(after), _meanings(today)).get_matching_blocks()
    now = {a + n: today[b + n] for a, b, size in blocks for n in range(size)}
    for old, new in hunks:
        # Lines that were only removed go back between their neighbours.
        span = new or range(max(0, new.start - 1), min(len(after), new.start + 1))
        if not all(index in now for index in span):
            yield None
            continue
        first, last = now[span[0]], now[span[-1]]
        shifts = {now[index].depth - after[index].depth for index in span}
        if len(shifts) > 1 or today.index(last) - today.index(first) != len(span) - 1:
            yield None
            continue
        shift, (margin, step) = shifts.pop(), _indentation(source, today)
        lines = [margin + step * (line.depth + shift) + line.text for line in old]
        if not new:  # A mutant needs some text to find, so it takes in one of them.
            first = last
            kept = source.lines[last.first - 1 : last.last]
            lines = kept + lines if new.start == len(after) else lines + kept
        yield _Edit(first.first, last.last + 1, lines)


def _hunks(before: list[Line], after: list[Line]) -> Iterator[tuple[list[Line], range]]:
    """The old lines, and the indexes of the new. A signature is a hunk by itself."""
    heads = [
        next((n for n, line in enumerate(lines) if not line.is_signature), len(lines))
        for lines in (before, after)
    ]
    for old, start, stop in (
        (before[: heads[0]], 0, heads[1]),
        (before[heads[0] :], heads[1], len(after)),
    ):
        sides = ([(line.depth, line.meaning) for line in each] for each in (old, after[start:stop]))
        for kind, a, a_stop, b, b_stop in _matcher(*sides).get_opcodes():
            if kind != "equal":
                yield old[a:a_stop], range(start + b, start + b_stop)


def _indentation(source: SourceFile, lines: list[Line]) -> tuple[str, str]:
    """That of a definition, and what each level inside it adds."""

    def indent(line: Line) -> str:
        text = source.lines[line.first - 1]
        return text.removesuffix(text.lstrip())

    margin = indent(lines[0])
    return margin, next((indent(line)[len(margin) :] for line in lines if line.depth == 1), "    ")


def _is_one_piece(edits: list[_Edit], today: Definitions, name: str) -> bool:
    """A mutant is one stretch of text, which should not take in other definitions."""
    if any(a.stop > b.first for a, b in pairwise(edits)):
        return False
    stretch = range(edits[0].first, edits[-1].stop)
    return not any(line.first in stretch for each in today.keys() - {name} for line in today[each])


def _mutant(source: SourceFile, edits: list[_Edit], id: str, change: Change) -> Mutant:
    first, stop = edits[0].first, edits[-1].stop
    lines: list[str] = []
    at = first
    for edit in edits:
        lines += [*source.lines[at - 1 : edit.first - 1], *edit.lines]
        at = edit.stop
    return source.mutant(
        id=id,
        line=first,
        column=0,
        find="\n".join(source.lines[first - 1 : stop - 1]),
        replace="\n".join(lines),
        operator="history",
        source="history",
        why=change.why,
    )


def _meanings(lines: list[Line]) -> list[str]:
    return [line.meaning for line in lines]


def _matcher(a: Sequence[object], b: Sequence[object]) -> "SequenceMatcher[object]":
    return SequenceMatcher(None, a, b, autojunk=False)
