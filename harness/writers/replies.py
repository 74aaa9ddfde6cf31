"""Finds the test file in a chat model's reply: the one that a person would take from it."""

import ast
import re
import symtable
from dataclasses import dataclass

from harness.writers.code_blocks import Block, blocks, parsed

_TEST = re.compile(r"^[ \t]*(?:(?:async )?def (test\w*)|class (Test\w*))", re.M)
_DEFINITION = re.compile(r"^(?:async def|def|class) (\w+)", re.M)
_IMPORT = re.compile(r"^(import|from) \S", re.M)
_FUTURE = re.compile(r"^from __future__ import [\w, ]+\n", re.M)
_FOR_PYTEST = re.compile(r"^(@(pytest\.)?fixture|pytestmark\b|def (setup|teardown)_)", re.M)
_END_OF_REASONING = re.compile(r"</(think|thinking|reasoning)>")
_START_OF_REASONING = re.compile(r"\s*<(think|thinking|reasoning)>")
# Only the prose tells a second version from a second half. In doubt a test is kept: a wrong one
# fails and is sent back, while a lost one lowers the score unseen.
_IS_WHOLE = re.compile(
    r"\b(final|complete|full|whole|entire)\b(\W+\w+){0,2}\W+(file|version|suite|code|answer|module)\b"
    r"|\ball together\b|最終版|完全版",
    re.I,
)
_TAKES_BACK = re.compile(
    r"\b(corrected|revised|updated|fixed|improved)\b"
    r"(\W+\w+){0,2}\W+(file|version|suite|code|answer|module)\b"
    r"|\b(that|this|it|above)('s| is| was)? (wrong|incorrect|not right)\b"
    r"|\b(my mistake|made a mistake|scratch that|disregard|I meant|instead:)"
    r"|\blet me (fix|correct|rewrite|redo|try again)\b|^\W*((wait|actually)\W+no|correction)\b"
    r"|修正版",
    re.I | re.M,
)
_ADDS = re.compile(
    r"\b(additional|more|further|extra|remaining) (\w+ )?(tests|cases)\b|\b(add|append|also)\b",
    re.I,
)


@dataclass(frozen=True)
class TestCode:
    source: str  # Empty when the reply defines no test.
    unclosed: bool = False  # The reply ends inside code.

    @property
    def whole(self) -> bool:
        return bool(self.source) and not self.unclosed


def extract(reply: str, target: str = "") -> TestCode:
    """The tests that the reply does not take back, with the other blocks that they need.

    A block that copies a definition from `target`, the source under test, is left out: the tests
    would run the copy.
    """
    reply = _after_reasoning(re.sub(r"\r\n?", "\n", reply))
    if _TEST.search(reply) and _statements(reply):  # Bare code, which may hold fences in strings.
        return TestCode(reply.strip() + "\n", unclosed=True)
    found = list(blocks(reply))
    unclosed = bool(found) and not found[-1].closed
    python = [block for block in found if block.is_python]
    sources = [_without_imports_of(python, each, target) for each in _standing(python)]
    if not any(map(_TEST.search, sources)):
        return TestCode("", unclosed)
    kept = _needed(sources, set(_DEFINITION.findall(target)))
    kept.sort(key=lambda source: not _only_imports(source))
    first, *rest = (source.strip("\n") + "\n" for source in _classes_apart(kept))
    future = [line for source in rest for line in _FUTURE.findall(source) if line not in first]
    parts = ["".join(dict.fromkeys(future)) + first, *(_FUTURE.sub("", each) for each in rest)]
    return TestCode("\n\n".join(parts), unclosed)


def faults(reply: str) -> TestCode:
    """Each list of faults in a reply, as a YAML document. With none, all of it, to be refused."""
    reply = _after_reasoning(re.sub(r"\r\n?", "\n", reply))
    lists = [block for block in blocks(reply) if re.search(r"\bfind\b\W?:", block.source)]
    if not lists:
        return TestCode(reply, unclosed=True)
    # The last comes first, since it may correct an earlier one.
    documents = "\n---\n".join(block.source for block in reversed(lists))
    return TestCode(documents, unclosed=not lists[-1].closed)


def _after_reasoning(reply: str) -> str:
    """Some servers put the opening tag in the prompt, so that the reply has only the closing."""
    ends = list(_END_OF_REASONING.finditer(reply))
    if not ends:
        return "" if _START_OF_REASONING.match(reply) else reply
    if _statements(reply):
        return reply
    code = {line for block in blocks(reply) if _statements(block.source) for line in block.lines}
    tags = [tag for tag in ends if reply.count("\n", 0, tag.start()) not in code]
    return reply[tags[0].end() :] if tags else reply


def _standing(found: list[Block]) -> list[str]:
    """The blocks' code, without the tests that a later block replaces."""
    sources: list[str] = []
    prose = ""
    for block in found:
        prose += f"{block.introduction}\n"
        if names := _tests(block.source):
            earlier = [i for i, source in enumerate(sources) if _TEST.search(source)]
            before = {name for i in earlier for name in _tests(sources[i])}
            is_file = bool(_IMPORT.search(block.source))
            # A few of the tests again are a patch. Joined, they take the place of their namesakes.
            is_patch = names < before and (len(names) * 2 <= len(before) or not is_file)
            replaces = _TAKES_BACK.search(prose) or (is_file and _IS_WHOLE.search(prose))
            takes_back = replaces and not _ADDS.search(prose)
            if earlier and not is_patch and (before <= names or takes_back):
                for i in earlier if is_file or before <= names else earlier[-1:]:
                    sources[i] = _without_tests(sources[i])
                if is_file:  # Of what came before, it keeps only what it cannot do without.
                    sources = [s for s in sources if _bound(s) & _unbound(block.source)]
            prose = ""
        sources.append(block.source)
    return sources


def _without_imports_of(found: list[Block], source: str, target: str) -> str:
    """The reply's own helper modules are joined to the tests, so they cannot be imported."""
    whole = source
    for each in _statements(whole):
        if not isinstance(each, ast.ImportFrom) or any(alias.asname for alias in each.names):
            continue
        names = {alias.name for alias in each.names}
        is_the_subjects = any(re.search(rf"\b{n}\b", target) for n in (each.module, *names - {"*"}))
        if not is_the_subjects and any(
            f"{each.module}.py" in block.introduction + block.source.partition("\n")[0]
            and names <= _bound(block.source) - _imported(block.source)
            for block in found
        ):
            source = source.replace(ast.get_source_segment(whole, each) or "", "", 1)
    return source


def _imported(source: str) -> set[str]:
    symbols = (symbol for scope in _scopes(source)[:1] for symbol in scope.get_symbols())
    return {symbol.get_name() for symbol in symbols if symbol.is_imported()}


def _needed(sources: list[str], of_target: set[str]) -> list[str]:
    """The tests, what is there for pytest, and whatever defines a name that those lack."""
    kept = {s for s in sources if _TEST.search(s) or _FOR_PYTEST.search(s) or _only_imports(s)}
    while True:
        lacking = {n for s in kept for n in _unbound(s)} - {n for s in kept for n in _bound(s)}
        offers = [
            source
            for source in sources
            if source not in kept
            and _bound(source) & lacking
            and of_target.isdisjoint(_DEFINITION.findall(source))
        ]
        if not offers:
            return [source for source in dict.fromkeys(sources) if source in kept]
        kept.add(offers[-1])


def _classes_apart(sources: list[str]) -> list[str]:
    """A class that goes on in a later block gets another name there, or it would hide the first."""
    methods: dict[str, set[str]] = {}
    apart = []
    for number, source in enumerate(sources, 1):
        for each in _statements(source):
            if isinstance(each, ast.ClassDef) and each.name.startswith("Test"):
                own, before = _tests(ast.unparse(each)), methods.setdefault(each.name, set())
                if not before <= own:
                    header = re.compile(rf"^class {each.name}\b", re.M)
                    source = header.sub(f"class {each.name}Part{number}", source)
                before |= own
        apart.append(source)
    return apart


def _tests(source: str) -> set[str]:
    return {function or class_ for function, class_ in _TEST.findall(source)}


def _without_tests(source: str) -> str:
    statements = _statements(source)
    return "\n".join(ast.unparse(s) for s in statements if not _TEST.search(ast.unparse(s)))


def _scopes(source: str) -> list[symtable.SymbolTable]:
    """The module's scope, and then all inside it. Empty for code that does not compile."""
    try:
        scopes = [symtable.symtable(source, "reply", "exec")]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    for scope in scopes:
        scopes += scope.get_children()
    return scopes


def _bound(source: str) -> set[str]:
    symbols = (symbol for scope in _scopes(source)[:1] for symbol in scope.get_symbols())
    return {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}


def _unbound(source: str) -> set[str]:
    """The names that it takes from elsewhere. A test's parameter may be a fixture."""
    if not (scopes := _scopes(source)):  # Its syntax may be newer than this Python's.
        return set(re.findall(r"\w+", source))
    symbols = (symbol for scope in scopes for symbol in scope.get_symbols())
    return {s.get_name() for s in symbols if s.is_global() or s.is_parameter()} - _bound(source)


def _statements(source: str) -> list[ast.stmt]:
    module = parsed(source)
    return module.body if isinstance(module, ast.Module) else []


def _only_imports(source: str) -> bool:
    statements = _statements(source)
    return bool(statements) and all(isinstance(s, ast.Import | ast.ImportFrom) for s in statements)
