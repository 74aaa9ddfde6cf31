"""Cuts a suite down to some tests of one file, and what they need, to lie among a project's tests.

This goes by names alone, so whoever calls it must run the result.
"""

import ast
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from importlib.util import decode_source

from harness.model import Files
from harness.subject.survey import ancestors, within

TestName = tuple[str, ...]
"""A test's classes, and then its function."""

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_DEFINITIONS = (*_FUNCTIONS, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
_TEST_FILE = re.compile(r"(.*/)?(test_[^/]*|[^/]*_test)\.py")
_FOUND_BY_PYTEST = re.compile(
    r"pytestmark|pytest_generate_tests|(set[uU]p|tear[dD]own)(_\w+|Module|Class)?|__\w+__"
)


class Form(IntEnum):
    """How much of a suite goes with its tests. Each is tried when the one before does not hold."""

    LEAN = auto()  # One file, with what its tests name.
    WHOLE = auto()  # One file, with all but the other tests.
    APART = auto()  # A folder of their own, laid out as the suite was.


@dataclass(frozen=True, kw_only=True)
class Place:
    """Where the tests are to lie."""

    file: str  # The name of their file.
    prefix: str  # For the names of helper modules.
    in_package: bool
    new_package: bool = False  # They get a folder of their own.
    parse: Callable[[str], ast.Module]


@dataclass(frozen=True)
class _Statement:
    node: ast.stmt
    lines: list[str]  # All of its file's.
    after: int  # The line on which the statement before it ends.
    shares_a_line: bool

    @property
    def start(self) -> int:
        """The index of its first line, with its decorators and the comment above them."""
        decorators = getattr(self.node, "decorator_list", ())
        start: int = min(each.lineno for each in (self.node, *decorators)) - 1
        while start > self.after and self.lines[start - 1].lstrip().startswith(("#", "@")):
            start -= 1
        return start

    @property
    def members(self) -> list["_Statement"]:
        """Those of a class that holds tests. Any other statement is kept whole, or not at all."""
        if isinstance(self.node, ast.ClassDef) and any(map(_is_test, self.node.body)):
            return _statements(self.node.body, self.lines, self.node.lineno)
        return []


def trim(
    suite: Files, file: str, tests: Mapping[TestName, Sequence[str]], place: Place, *, lean: bool
) -> dict[str, bytes]:
    """Files by name, with a comment of the given lines above each test.

    The suite's conftest files become part of the test file, so they act on no other test. Unless
    `lean`, only the other tests are cut.
    """
    folders = ancestors(file)
    conftests = [path for folder in folders if (path := within(folder, "conftest.py")) in suite]
    modules = {
        posixpath.basename(path).removesuffix(".py"): path
        for folder in folders
        for path in suite
        if path.endswith(".py") and path != file and ancestors(path)[-1] == folder
    }
    used: set[str] = set()

    def module(paths: list[str], tests: Mapping[TestName, Sequence[str]]) -> str:
        body = []
        for text in (decode_source(suite[path]) for path in paths):
            tree = place.parse(text)
            has_docstring = ast.get_docstring(tree) is not None
            body += _statements(tree.body, text.split("\n"), 0)[has_docstring:]
        cut = _Cut(body, tests, modules, place, used, lean)
        return cut.text()

    texts = {place.file: module([*conftests, file], tests)}
    known: set[str] = set()
    while known != used:  # One helper may need more of another.
        known = set(used)
        for name in sorted(known & modules.keys() - {"conftest", "__init__"}):
            if any(re.search(rf"\b{place.prefix}{name}\b", text) for text in texts.values()):
                texts[f"{place.prefix}{name}.py"] = module([modules[name]], {})
    files = {name: text.encode() for name, text in texts.items()}
    for path in suite.keys() - {file, *modules.values()}:  # Data, and packages of helpers.
        relative = posixpath.relpath(path, folders[-1])
        top = relative.partition("/")[0]
        if top != ".." and any(re.search(rf"\b{re.escape(top)}\b", t) for t in texts.values()):
            files[relative] = suite[path]
    return files | ({"__init__.py": b""} if place.new_package else {})


def set_apart(
    suite: Files, file: str, tests: Mapping[TestName, Sequence[str]], place: Place
) -> dict[str, bytes]:
    """The suite without its other tests. Its conftest files, helpers and data stay as they are."""
    cut = trim({file: suite[file]}, file, tests, place, lean=False)[place.file]
    others = {path: each for path, each in suite.items() if not _TEST_FILE.fullmatch(path)}
    others.pop(file, None)
    return others | {within(ancestors(file)[-1], place.file): cut}


class _Cut:
    """One module. It adds the names that it uses to `used`."""

    def __init__(
        self,
        body: list[_Statement],
        tests: Mapping[TestName, Sequence[str]],
        modules: Mapping[str, str],
        place: Place,
        used: set[str],
        lean: bool,
    ) -> None:
        self._body, self._modules, self._place, self._lean = body, modules, place, lean
        everything = list(_walk(body, ()))
        defined = {name for name, _ in everything}
        self._comments: dict[ast.stmt, list[str]] = {}
        self._kept: set[ast.stmt] = set()
        for test, comment in tests.items():
            is_from_a_helper = all(name[-1] != test[-1] for name in defined)
            for name, each in everything:
                is_inherited = test not in defined and name[-1] == test[-1]
                if name == test or is_inherited or (is_from_a_helper and name == test[:-1]):
                    self._comments.setdefault(each.node, []).extend(comment)
                if name == test[: len(name)] or is_inherited:
                    self._kept.add(each.node)
        # Outside a class, only a helper's names are reached as attributes.
        self._names = set() if tests else set(used)
        self._attributes: set[str] = set()
        size = None
        while size != (size := (len(self._kept), len(self._names), len(self._attributes))):
            self._follow(body, None)
        used |= self._names | self._attributes

    def _follow(self, body: list[_Statement], owner: ast.ClassDef | None) -> None:
        for each in body:
            node = each.node
            if node not in self._kept and not self._is_needed(node, owner):
                continue
            self._kept.add(node)
            if isinstance(node, ast.ClassDef) and each.members:
                self._note([*node.bases, *node.keywords, *node.decorator_list])
                self._follow(each.members, node)
            elif isinstance(node, _IMPORTS):
                self._attributes |= {getattr(node, "module", None) or ""}
                self._attributes |= {alias.name for alias in self._aliases(node)}
            else:
                self._note([node])

    def _note(self, nodes: Iterable[ast.AST]) -> None:
        for node in (each for top in nodes for each in ast.walk(top)):
            match node:
                # A fixture is asked for by an argument or a string.
                case ast.Name(id=name) | ast.arg(arg=name) | ast.Constant(value=str(name)):
                    self._names.add(name)
                case ast.Attribute(attr=name):
                    self._attributes.add(name)

    def _is_needed(self, node: ast.stmt, owner: ast.ClassDef | None) -> bool:
        if isinstance(node, _IMPORTS):
            return bool(self._aliases(node))
        if isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            return False
        names = _bound(node)
        if names & self._names or (owner and names & self._attributes):
            return True
        if _is_test(node):
            return False
        if not names or not self._lean or (owner and owner.bases):  # A base class may call it.
            return True
        return "autouse" in _options(node) or any(map(_FOUND_BY_PYTEST.fullmatch, names))

    def _aliases(self, node: ast.Import | ast.ImportFrom) -> list[ast.alias]:
        source = getattr(node, "module", None)
        if source == "conftest" and source in self._modules:
            return []
        if source == "__future__" or not self._lean:
            return node.names
        wanted = {"*", *self._names}
        return [each for each in node.names if (each.asname or each.name).split(".")[0] in wanted]

    def _import(self, node: ast.Import | ast.ImportFrom) -> str:
        prefix, dot = self._place.prefix, "." * (self._place.in_package or self._place.new_package)
        aliases = self._aliases(node)
        if isinstance(node, ast.ImportFrom) and (node.module or not node.level):
            is_ours = node.module in self._modules
            source = f"{dot}{prefix}" if is_ours else "." * node.level
            return f"from {source}{node.module} import {', '.join(map(ast.unparse, aliases))}"
        return "\n".join(
            f"{'from . ' if dot else ''}import {prefix}{each.name} as {each.asname or each.name}"
            if each.name in self._modules
            else f"{'from . ' * isinstance(node, ast.ImportFrom)}import {ast.unparse(each)}"
            for each in aliases
        )

    def text(self) -> str:
        imports: dict[str, str] = {}  # What comes before each. A conftest file may repeat one.
        rest: list[str] = []
        previous: _Statement | None = None
        spaced = False
        for each in self._body:
            node = each.node
            spaced = spaced or each.start > each.after
            if node not in self._kept:
                continue
            # Those at the top of each file go first, unless a conftest file must prepare for them.
            leads = not previous or (self._lean and previous.lines is not each.lines)
            if isinstance(node, _IMPORTS) and (leads or _is_future(node)):
                imports.setdefault(self._import(node), "\n" * (1 + spaced))
            else:
                apart = any(isinstance(s.node, _DEFINITIONS) for s in (each, previous) if s)
                rest.append("\n" * (3 if apart else 1 + spaced) + self._text_of(each))
                previous = each
            spaced = False
        ordered = sorted(imports, key=lambda line: not line.startswith("from __future__ "))
        return "".join([*(imports[line] + line for line in ordered), *rest]).strip("\n") + "\n"

    def _text_of(self, statement: _Statement) -> str:
        node, indent = statement.node, " " * statement.node.col_offset
        if isinstance(node, _IMPORTS) and not indent:
            return self._import(node)
        first = statement.lines[node.lineno - 1]
        indent = first.removesuffix(first.lstrip())
        if statement.shares_a_line:
            return indent + ast.unparse(node)
        comment = [f"{indent}# {line}" for line in self._comments.get(node, ())]
        if not (members := statement.members):
            return "\n".join([*comment, *statement.lines[statement.start : node.end_lineno]])
        head = "\n".join([*comment, *statement.lines[statement.start : members[0].start]]).rstrip()
        kept = [self._text_of(each) for each in members if each.node in self._kept]
        return f"{head}\n" + ("\n\n".join(kept) or f"{indent}    pass")


def _statements(body: list[ast.stmt], lines: list[str], after: int) -> list[_Statement]:
    ends = [after, *(node.end_lineno or 0 for node in body)]
    starts = [*(node.lineno for node in body), 0]
    return [
        _Statement(node, lines, ends[n], node.lineno == ends[n] or starts[n + 1] == ends[n + 1])
        for n, node in enumerate(body)
    ]


def _walk(body: list[_Statement], owners: TestName) -> Iterator[tuple[TestName, _Statement]]:
    for each in body:
        for name in _bound(each.node):
            yield (*owners, name), each
            yield from _walk(each.members, (*owners, name))


def _is_test(node: ast.stmt) -> bool:
    if isinstance(node, ast.ClassDef):
        return node.name.startswith("Test") or any(map(_is_test, node.body))
    is_named = isinstance(node, _FUNCTIONS) and node.name.startswith("test")
    return is_named and not any("fixture" in ast.unparse(each) for each in _decorators(node))


def _is_future(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"


def _decorators(node: ast.stmt) -> list[ast.expr]:
    return node.decorator_list if isinstance(node, _DEFINITIONS) else []


def _options(node: ast.stmt) -> dict[str | None, ast.expr]:
    calls = [each for each in _decorators(node) if isinstance(each, ast.Call)]
    return {keyword.arg: keyword.value for call in calls for keyword in call.keywords}


def _bound(node: ast.stmt) -> set[str]:
    """The names that a statement is there to define. Empty if it does something else."""
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            alias = getattr(_options(node).get("name"), "value", name)
            return {name, str(alias)}
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return {name}
    return set()
