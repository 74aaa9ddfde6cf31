"""Mutants as unified diffs, byte for byte as `git apply` and `patch` need them."""

import io
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from harness.model import Files, Mutant
from harness.mutation.source import shared

_CONTEXT = 3


@dataclass(frozen=True)
class Patch:
    mutant: Mutant
    lines: list[bytes]  # With their line ends.
    overlaps: bool  # With an earlier patch, so that the two cannot be applied together.


def patches(mutants: Iterable[Mutant], files: Files) -> Iterator[Patch]:
    """Each applies alone. Those on different lines also apply together, in this order.

    So that both hold, a patch's context leaves out the lines that earlier ones change. There is no
    `diff --git` line: with one, git takes paths from the repository's root and not the subject's.
    """
    changed_to: dict[str, int] = {}
    for mutant in sorted(mutants, key=lambda mutant: (mutant.qualified_file, mutant.line)):
        source = files[mutant.qualified_file]
        old, new = (io.BytesIO(each).readlines() for each in (source, _mutated(mutant, source)))
        start = min(shared(old, new), len(old) - 1)
        tail = shared(old[start:][::-1], new[start:][::-1])
        end, taken = len(old) - tail, changed_to.get(mutant.qualified_file, 0)
        first = max(start - _CONTEXT, taken if taken <= start else 0)
        before, after = old[first:start], old[end : end + _CONTEXT]
        removed, added = old[start:end], new[start : len(new) - tail]
        sizes = [len(before) + len(middle) + len(after) for middle in (removed, added)]
        name = os.fsencode(mutant.file) + (b"\t" if " " in mutant.file else b"")
        lines = [b"--- a/%b\n" % name, b"+++ b/%b\n" % name]
        lines.append(b"@@ -%d,%d +%d,%d @@\n" % (first + 1, sizes[0], first + 1, sizes[1]))
        for sign, part in ((b" ", before), (b"-", removed), (b"+", added), (b" ", after)):
            lines += [sign + line for line in part]
            if part and not part[-1].endswith(b"\n"):
                lines[-1:] = [lines[-1] + b"\n", b"\\ No newline at end of file\n"]
        changed_to[mutant.qualified_file] = max(taken, end)
        yield Patch(mutant, lines, overlaps=start < taken)


def _mutated(mutant: Mutant, source: bytes) -> bytes:
    """As `Mutant.apply`, but where line ends are mixed, every other line keeps its own."""
    old, new = (each.splitlines(keepends=True) for each in (source, mutant.apply(source)))
    first = mutant.line - 1
    rest = old[mutant.line + mutant.find.count("\n") :]
    line_end = old[first][len(old[first].rstrip(b"\r\n")) :] or (
        b"\r\n" if b"\r\n" in source else b"\n"
    )
    edited = b"".join(new[first : len(new) - len(rest)]).replace(b"\r\n", b"\n")
    return b"".join([*old[:first], edited.replace(b"\n", line_end), *rest])
