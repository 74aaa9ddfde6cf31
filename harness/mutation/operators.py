"""mutmut's operators, as edits to source text. No other module knows mutmut or libcst.

mutmut's internals change between releases, so its version is pinned exactly.
"""

import copy
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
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
from harness.mutation.source import shared

_PRAGMA = "pragma: no mutate"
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
    skipped: list[tuple[int, str]]  # Lines on which something was left alone, and what.


class _Visitor(MutationVisitor):
    """Also enters decorated functions, which mutmut skips only because it cannot run them."""

    def __init__(self, ignored: IgnoredCode, lines: Callable[[int], bool]) -> None:
        super().__init__([(kind, self._named(op)) for kind, op in mutation_operators], ignored)
        self.ignored = ignored
        self.lines = lines
        self.found: list[tuple[cst.CSTNode, cst.CSTNode, str]] = []
        self.skipped: set[tuple[int, str]] = set()
        self.docstring: cst.CSTNode | None = None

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
        if isinstance(node, cst.BaseStatement) and not any(map(self.lines, self._lines_of(node))):
            return True
        if not self._is_left_alone(node):
            return False
        if line := next(filter(self.lines, self._lines_of(node)), None):
            by_pragma = self._lines_of(node).start in self.ignored.ignore_node_lines
            self.skipped.add((line, _PRAGMA if by_pragma else _describe(node)))
        return True

    def _is_left_alone(self, node: cst.CSTNode) -> bool:
        if isinstance(node, cst.FunctionDef) and node.decorators:
            blocked = self._lines_of(node).start in self.ignored.ignore_node_lines
            return blocked or node.name.value in NEVER_MUTATE_FUNCTION_NAMES
        return super()._skip_node_and_children(node)

    def _lines_of(self, node: cst.CSTNode) -> range:
        span = self.get_metadata(PositionProvider, node)
        return range(span.start.line, span.end.line + 1)

    def on_visit(self, node: cst.CSTNode) -> bool:
        before = len(self.found)
        entered = super().on_visit(node)
        if isinstance(node, cst.Expr) and isinstance(node.value, cst.SimpleString):
            self.docstring = node.value
        if entered and len(self.found) == before and node is not self.docstring:
            triple = isinstance(node, cst.SimpleString) and len(node.quote) == 3
            if triple or isinstance(node, cst.FormattedStringText):
                what = "triple-quoted string" if triple else "text of an f-string"
                self.skipped.add((self._lines_of(node).start, what))
        return entered


def _describe(node: cst.CSTNode) -> str:
    """What mutmut declined to enter."""
    match node:
        case cst.FunctionDef():
            return f"all of {node.name.value}"
        case cst.Call(func=cst.Name(value=name)):
            return f"call of {name}"
        case cst.Param():
            return "computed default value"
    return type(node).__name__.lower()  # An annotation or a decorator.


def edits_of(
    path: str, text: str, lines: Callable[[int], bool], in_file: Callable[[int], int] = int
) -> Edits:
    """Every edit that starts on one of `lines` of a module, whose line ends are "\\n".

    Where the text is an excerpt, `in_file` gives each of its lines its number in the file.
    """

    def wanted(line: int) -> bool:
        return lines(in_file(line))

    try:
        wrapper = MetadataWrapper(cst.parse_module(text), unsafe_skip_copy=True)
        pragmas = PragmaVisitor("line")
        if "no mutate" in text:
            wrapper.visit(pragmas)
    except cst.ParserSyntaxError as error:
        raise InputError(
            f"{path}:{in_file(error.raw_line)}: libcst cannot read this ({error.message}). "
            "Upgrade libcst, or write this target's mutants by hand."
        ) from error
    except PragmaParseError as error:
        said = re.sub(r"line:(\d+)", lambda found: f"{path}:{in_file(int(found[1]))}", str(error))
        raise InputError(f"{path} cannot be mutated. Mend it first:\n{said}") from error
    ignored = IgnoredCode(pragmas.no_mutate_lines, pragmas.ignore_node_lines, set())
    visitor = _Visitor(ignored, wanted)
    wrapper.visit(visitor)
    splicer = _Splicer(wrapper, text, in_file)
    edits = [splicer.edit(*found) for found in visitor.found]
    by_pragma = pragmas.no_mutate_lines | pragmas.ignore_node_lines
    skipped = {(line, why) for line, why in visitor.skipped if line not in by_pragma}
    skipped |= {(line, _PRAGMA) for line in by_pragma}
    return Edits(
        edits=[edit for edit in edits if edit and lines(edit.line)],
        skipped=sorted((in_file(line), why) for line, why in skipped if wanted(line)),
    )


@dataclass(frozen=True)
class _Written:
    """Stands for an expression that did not change, so that it need not be rendered again."""

    text: str

    def _codegen(self, state: CodegenState) -> None:
        state.add_token(self.text)


class _Splicer:
    """Renders only the node that changed: rendering the module for each is far too slow."""

    def __init__(self, wrapper: MetadataWrapper, text: str, in_file: Callable[[int], int]) -> None:
        self.in_file = in_file
        self.module = wrapper.module
        self.text = text
        self.spans = wrapper.resolve(WhitespaceInclusivePositionProvider)
        self.parents = wrapper.resolve(ParentNodeProvider)
        self.starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def edit(self, node: cst.CSTNode, mutated: cst.CSTNode, operator: str) -> Edit | None:
        start = self._extent(node).start
        before, after = self._render(node, node), self._render(node, mutated)
        if start + len(before) > len(self.text):  # The file's last line has no line end.
            before, after = before.removesuffix("\n"), after.removesuffix("\n")
        if not self.text.startswith(before, start):
            raise HarnessError(f"{before[:60]!r} was not rendered as it is written.")
        if before == after:
            return None
        # Whole words are kept together, so that the edit reads well in a list.
        old, new = _WORD.findall(before), _WORD.findall(after)
        head = shared(old, new)
        tail = shared(old[head:][::-1], new[head:][::-1])
        if head + tail == len(old):  # A pure insertion needs something to find.
            head, tail = (head - 1, tail) if head else (head, tail - 1)
        start += len("".join(old[:head]))
        line = bisect_right(self.starts, start)
        return Edit(
            line=self.in_file(line),
            column=start - self.starts[line - 1],
            find="".join(old[head : len(old) - tail]),
            replace="".join(new[head : len(new) - tail]),
            operator=operator,
        )

    def _extent(self, node: cst.CSTNode) -> slice:
        span = self.spans[node]
        return slice(*(self.starts[at.line - 1] + at.column for at in (span.start, span.end)))

    def _render(self, place: cst.CSTNode, node: cst.CSTNode) -> str:
        """The text of `node`, at the indentation of `place`."""
        indents = []
        while place in self.parents:
            place = self.parents[place]
            if isinstance(place, cst.IndentedBlock | cst.Match):
                indents.append(self.module.default_indent if place.indent is None else place.indent)
        state = CodegenState(self.module.default_indent, "\n", indent_tokens=indents[::-1])
        if isinstance(node, cst.BinaryOperation | cst.BooleanOperation):  # Chains of them are long.
            node = copy.copy(node)
            for side in ("left", "right"):
                if (operand := getattr(node, side)) in self.spans:
                    object.__setattr__(node, side, _Written(self.text[self._extent(operand)]))
        node._codegen(state)
        return "".join(state.tokens)
