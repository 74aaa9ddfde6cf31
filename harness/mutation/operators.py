"""mutmut's operators, as edits to source text. No other module knows mutmut or libcst.

mutmut's internals change between releases, so its version is pinned exactly.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, takewhile
from typing import Any

import libcst as cst
from libcst._nodes.internal import CodegenState
from libcst.metadata import (
    MetadataWrapper,
    ParentNodeProvider,
    PositionProvider,
    WhitespaceInclusivePositionProvider,
)
from mutmut.mutation.file_mutation import NEVER_MUTATE_FUNCTION_NAMES, MutationVisitor
from mutmut.mutation.mutators import mutation_operators
from mutmut.mutation.pragma_handling import IgnoredCode, PragmaParseError, PragmaVisitor

from harness.errors import HarnessError, InputError

_WORD = re.compile(r"""\w+|[-+*/%&|^<>=!]+|"[^"\n]*"|'[^'\n]*'|.""", re.DOTALL)


@dataclass(frozen=True, kw_only=True)
class Edit:
    line: int
    column: int
    find: str
    replace: str
    operator: str


@dataclass(frozen=True, kw_only=True)
class Edits:
    edits: list[Edit]
    pragma_lines: list[int]  # Left alone by `# pragma: no mutate`.


class _Visitor(MutationVisitor):
    """Also enters decorated functions, which mutmut skips only because it cannot run them."""

    def __init__(self, ignored: IgnoredCode, lines: Callable[[int], bool]) -> None:
        super().__init__([(kind, self._named(op)) for kind, op in mutation_operators], ignored)
        self.ignored = ignored
        self.lines = lines
        self.found: list[tuple[cst.CSTNode, cst.CSTNode, str]] = []

    def _named(self, operator: Callable[[Any], Iterable[cst.CSTNode]]) -> Any:
        def named(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
            for mutated in operator(node):
                before = len(self.mutations)
                yield mutated
                if len(self.mutations) > before:  # The visitor kept it.
                    name = operator.__name__.removeprefix("operator_").replace("_", "-")
                    self.found.append((node, mutated, name))

        return named

    def _skip_node_and_children(self, node: cst.CSTNode) -> bool:
        if isinstance(node, cst.BaseStatement):
            span = self.get_metadata(PositionProvider, node)
            if not any(map(self.lines, range(span.start.line, span.end.line + 1))):
                return True
            if isinstance(node, cst.FunctionDef) and node.decorators:
                blocked = span.start.line in self.ignored.ignore_node_lines
                return blocked or node.name.value in NEVER_MUTATE_FUNCTION_NAMES
        return super()._skip_node_and_children(node)


def edits_of(path: str, text: str, lines: Callable[[int], bool]) -> Edits:
    """Every edit that starts on one of `lines` of a module, whose line ends are "\\n"."""
    try:
        wrapper = MetadataWrapper(cst.parse_module(text), unsafe_skip_copy=True)
        pragmas = PragmaVisitor(path)
        wrapper.visit(pragmas)
    except (cst.ParserSyntaxError, PragmaParseError) as error:
        raise InputError(f"{path} cannot be mutated. Mend it first:\n{error}") from error
    visitor = _Visitor(
        IgnoredCode(pragmas.no_mutate_lines, pragmas.ignore_node_lines, set()), lines
    )
    wrapper.visit(visitor)
    splicer = _Splicer(wrapper, text)
    edits = [splicer.edit(*found) for found in visitor.found]
    skipped = pragmas.no_mutate_lines | pragmas.ignore_node_lines
    return Edits(
        edits=[edit for edit in edits if edit and lines(edit.line)],
        pragma_lines=sorted(filter(lines, skipped)),
    )


def _shared(old: list[str], new: list[str]) -> int:
    return len(list(takewhile(bool, map(str.__eq__, old, new))))


class _Splicer:
    """Renders only the node that changed: rendering the module for each is far too slow."""

    def __init__(self, wrapper: MetadataWrapper, text: str) -> None:
        self.module = wrapper.module
        self.text = text
        self.spans = wrapper.resolve(WhitespaceInclusivePositionProvider)
        self.parents = wrapper.resolve(ParentNodeProvider)
        self.starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def edit(self, node: cst.CSTNode, mutated: cst.CSTNode, operator: str) -> Edit | None:
        span = self.spans[node]
        start = self.starts[span.start.line - 1] + span.start.column
        before, after = self._render(node, node), self._render(node, mutated)
        if start + len(before) > len(self.text):  # The file's last line has no line end.
            before, after = before.removesuffix("\n"), after.removesuffix("\n")
        if not self.text.startswith(before, start):
            raise HarnessError(f"Line {span.start.line} was not rendered as it is written.")
        if before == after:
            return None
        # Whole words are kept together, so that the edit reads well in a list.
        old, new = _WORD.findall(before), _WORD.findall(after)
        head = _shared(old, new)
        tail = _shared(old[head:][::-1], new[head:][::-1])
        if head + tail == len(old):  # A pure insertion needs something to find.
            head, tail = (head - 1, tail) if head else (head, tail - 1)
        start += len("".join(old[:head]))
        line = bisect_right(self.starts, start)
        return Edit(
            line=line,
            column=start - self.starts[line - 1],
            find="".join(old[head : len(old) - tail]),
            replace="".join(new[head : len(new) - tail]),
            operator=operator,
        )

    def _render(self, place: cst.CSTNode, node: cst.CSTNode) -> str:
        """The text of `node`, at the indentation of `place`."""
        indents = []
        while place in self.parents:
            place = self.parents[place]
            if isinstance(place, cst.IndentedBlock | cst.Match):
                indents.append(self.module.default_indent if place.indent is None else place.indent)
        state = CodegenState(self.module.default_indent, "\n", indent_tokens=indents[::-1])
        node._codegen(state)
        return "".join(state.tokens)
