"""A file cut down to what some of its lines need, so that work on them costs nothing for the rest.

Whole functions are kept, with the classes and other statements around them. Each run of other
statements becomes one `pass`.
"""

import ast
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from harness.model import Mutant
from harness.mutation import syntax
from harness.mutation.source import FUNCTIONS, SourceFile, blocks_of, lines_of


@dataclass(frozen=True)
class Excerpt:
    text: str
    lines: list[int]  # For each of its lines, the number that it has in the file.

    def in_file(self, line: int) -> int:
        return self.lines[min(line, len(self.lines)) - 1]

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]

    def splice(self, mutant: Mutant) -> syntax.Splice:
        start = self._starts[bisect_left(self.lines, mutant.line)] + mutant.column
        return start, start + len(mutant.find), mutant.replace


def excerpt(source: SourceFile, lines: Iterable[int]) -> Excerpt:
    kept: dict[int, str] = {}
    line = 1
    for first, last in sorted(_needless(source, sorted(lines))):
        kept |= enumerate(source.lines[line - 1 : first - 1], line)
        text = source.lines[first - 1]
        kept[first] = text.removesuffix(text.lstrip()) + "pass"
        line = last + 1
    kept |= enumerate(source.lines[line - 1 :], line)
    return Excerpt("\n".join(kept.values()), list(kept))


def _needless(source: SourceFile, wanted: list[int]) -> Iterator[tuple[int, int]]:
    """The first and last line of each run of statements that holds no wanted line."""
    # Nothing but a docstring may come before a `from __future__`, not even `pass`.
    futures = [n for n in source.tree.body[:20] if getattr(n, "module", "") == "__future__"]
    wanted = sorted([*wanted, *(range(1, lines_of(futures[-1]).stop) if futures else ())])

    def is_wanted(first: int, last: int) -> bool:
        return bisect_left(wanted, first) < bisect_left(wanted, last + 1)

    blocks = [source.tree.body]
    while blocks:
        block = blocks.pop()
        runs: list[tuple[int, int]] = []
        joins = False
        for node, following in zip(block, [*block[1:], None], strict=False):
            first, last = (lines := lines_of(node))[0], lines[-1]
            shares = following is not None and following.lineno == last
            if is_wanted(first, last) or shares or not _starts_its_line(source, node):
                joins = False
                blocks += [] if isinstance(node, FUNCTIONS) else blocks_of(node)
            else:
                joined = joins and not is_wanted(runs[-1][1], first)
                runs.append((runs.pop()[0] if joined else first, last))
                joins = True
        yield from runs


def _starts_its_line(source: SourceFile, node: ast.stmt) -> bool:
    first = lines_of(node)[0]
    text = source.lines[first - 1]
    if first < node.lineno:
        return text.lstrip().startswith("@")
    return not text[: node.col_offset].strip()


def compile_errors(sources: Mapping[str, SourceFile], mutants: Sequence[Mutant]) -> dict[str, str]:
    """By id, why the subject's Python would refuse a mutant. Every suite would catch such a one."""
    groups: dict[tuple[str, str], list[Mutant]] = defaultdict(list)
    for mutant in mutants:
        groups[mutant.file, mutant.function or str(mutant.line // 50)].append(mutant)
    cuts = [
        excerpt(sources[path], {m.line + n for m in group for n in range(m.find.count("\n") + 1)})
        for (path, _), group in groups.items()
    ]
    texts = [
        (cut.text, [(0, 0, ""), *map(cut.splice, group)])
        for cut, group in zip(cuts, groups.values(), strict=True)
    ]
    answers = syntax.complaints(texts, sources[mutants[0].file].python) if mutants else []
    errors: dict[str, str] = {}
    for cut, group, (clean, *mutated) in zip(cuts, groups.values(), answers, strict=True):
        if clean:
            raise sources[group[0].file].unreadable(cut.in_file(clean[0]), clean[1])
        errors |= {m.id: said[1] for m, said in zip(group, mutated, strict=True) if said}
    return errors
