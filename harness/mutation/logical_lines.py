"""A file as the lines that Python sees, so that two versions compare whatever their layout.

It is read by tokens, since an old version may be in a syntax that no longer parses.
"""

import ast
import io
import tokenize
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import decode_source

from harness.parsing import syntax_tree

_LAYOUT = (tokenize.COMMENT, tokenize.NL, tokenize.INDENT, tokenize.DEDENT, tokenize.ENDMARKER)
_WAYS_TO_COMPLETE = ("{}", "{} pass", "if _: pass\n{} pass", "try: pass\n{} pass")


@dataclass(frozen=True, kw_only=True)
class Line:
    """A simple statement, or the header of a block. Docstrings are none."""

    first: int  # The lines of the file that it takes.
    last: int
    depth: int  # Of indentation, within its definition.
    text: str  # Without its indentation.
    meaning: str  # The same whatever its spacing, quotes, brackets, comments and annotations.
    is_signature: bool


Definitions = dict[str, list[Line]]
"""By the dotted name of the outermost function, or else of the class. The module's is empty."""


@lru_cache(maxsize=8)
def definitions_in(content: bytes) -> Definitions:
    try:
        return _definitions(decode_source(content))
    except (SyntaxError, ValueError, LookupError, tokenize.TokenError):
        return {}


def _definitions(text: str) -> Definitions:
    found, physical = defaultdict(list), text.split("\n")
    scopes: list[tuple[int, str, str]] = []  # The depth, keyword and name of each that is open.
    decorators: list[list[tokenize.TokenInfo]] = []
    for depth, tokens in _statements(text):
        scopes = [scope for scope in scopes if scope[0] < depth]
        if tokens[0].string == "@":
            decorators.append(tokens)
            continue
        keyword, name, *_ = [
            token.string for token in tokens[:3] if token.string != "async"
        ] + 2 * [""]
        opens = keyword in ("def", "class") and not (scopes and scopes[-1][1] == "def")
        scopes += [(depth, keyword, name)] * opens
        for each in [*decorators, tokens]:
            if any(token.type != tokenize.STRING for token in each):
                (first, start), (last, end) = each[0].start, each[-1].end
                own = "\n".join([*physical[first - 1 : last - 1], physical[last - 1][:end]])[start:]
                found[".".join(scope[2] for scope in scopes)].append(
                    Line(
                        first=first,
                        last=last,
                        depth=depth - (scopes[-1][0] if scopes else 0),
                        text=own,
                        meaning=_meaning(own),
                        is_signature=opens,
                    )
                )
        decorators = []
    return dict(found)


def _statements(text: str) -> Iterator[tuple[int, list[tokenize.TokenInfo]]]:
    depth, tokens = 0, []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        depth += (token.type == tokenize.INDENT) - (token.type == tokenize.DEDENT)
        if token.type not in (*_LAYOUT, tokenize.NEWLINE):
            tokens.append(token)
        elif token.type == tokenize.NEWLINE and tokens:
            yield depth, tokens
            tokens = []


@lru_cache(maxsize=2**14)
def _meaning(text: str) -> str:
    for way in _WAYS_TO_COMPLETE:
        with suppress(SyntaxError, ValueError, RecursionError):
            return ast.dump(_Unannotated().visit(syntax_tree(way.format(text))))
    return " ".join(text.split())


class _Unannotated(ast.NodeTransformer):
    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return self.visit(ast.Assign([node.target], node.value)) if node.value else node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, ast.AnnAssign):
            for field in {"annotation", "returns", "kind"}.intersection(node._fields):
                setattr(node, field, None)
        return super().generic_visit(node)
