"""What can be held against a fault without running it."""

import ast
import builtins
from collections.abc import Iterator, Mapping

from harness.model import Mutant, digest
from harness.mutation import syntax
from harness.mutation.excerpts import compile_errors
from harness.mutation.source import FUNCTIONS, SourceFile

_EVERYWHERE = {*dir(builtins), "__file__", "__class__", "__path__"}


class LeftOut(Exception):
    """Holds a reason and a detail."""


class Screen:
    def __init__(self, sources: Mapping[str, SourceFile]) -> None:
        self._sources = sources
        # The first fault to give each.
        self._trees = {(path, _shape(source.tree)): "" for path, source in sources.items()}

    def new_code(self, mutant: Mutant) -> ast.Module:
        """The mutated file, which must compile, and differ from all that came before."""
        source = self._sources[mutant.file]
        if error := compile_errors(self._sources, [mutant]).get(mutant.id):
            raise LeftOut("does-not-compile", f"It does not compile: {error}.")
        start = source.offset(mutant.line, mutant.column)
        text = source.text[:start] + mutant.replace + source.text[start + len(mutant.find) :]
        try:
            text.encode(source.encoding)
            tree = syntax.parse(text, source.python)
        except (SyntaxError, ValueError) as error:
            raise LeftOut("does-not-compile", f"It does not compile: {error}.") from None
        if (key := (mutant.file, _shape(tree))) not in self._trees:
            self._trees[key] = mutant.id
            return tree
        if twin := self._trees[key]:
            raise LeftOut("duplicate", f"It gives the same code as {twin}.")
        raise LeftOut("changes-nothing", "It changes only comments or layout.")


def missing_names(clean: ast.Module, mutated: ast.Module) -> list[str]:
    """The variables, definitions and parameters that a mutant lacks, and code or callers name."""
    lost = set(_offered(clean)) - set(_offered(mutated))
    missing = {name for owner, name in lost if tuple(owner.rpartition(".")[::2]) not in lost}
    return sorted(missing | {name for _, name in _unbound(mutated) - _unbound(clean)})


def _offered(scope: ast.AST, owner: str = "") -> Iterator[tuple[str, str]]:
    """The definitions and parameters that a caller can name, each with its owner."""
    for node in _own_nodes(scope):
        if isinstance(node, ast.ClassDef):
            yield owner, node.name
            yield from _offered(node, f"{owner}.{node.name}")
        elif isinstance(node, FUNCTIONS):
            yield owner, node.name
            arguments = (each for each in ast.walk(node.args) if isinstance(each, ast.arg))
            yield from ((f"{owner}.{node.name}", each.arg) for each in arguments)


def _unbound(scope: ast.AST, outer: set[str] = _EVERYWHERE) -> set[tuple[str, str]]:
    """The names that are read where nothing binds them, each with the definition that reads it."""
    known, found = outer | _bound(scope), set()
    for node in _own_nodes(scope):
        if isinstance(node, ast.Name) and node.id not in known:
            found.add((getattr(scope, "name", ""), node.id))
        elif isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            found |= _unbound(node, outer if isinstance(scope, ast.ClassDef) else known)
    return found


def _bound(scope: ast.AST) -> set[str]:
    names, updated = set(), set()
    for node in _own_nodes(scope):
        if isinstance(node, ast.AugAssign):
            updated.add(node.target)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node not in updated:
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(name := getattr(node, "name", None), str):
            names.add(name)
    return names


def _own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """Outer before inner, and nothing from inside a further definition."""
    stack = list(ast.iter_child_nodes(scope))
    while stack:
        yield (node := stack.pop())
        if not isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            stack += ast.iter_child_nodes(node)


def _shape(tree: ast.Module) -> str:
    return digest(syntax.deeply(lambda: ast.dump(tree)).encode(errors="replace"))
