"""Flaws that show in the source of a single attempt."""

import ast
import posixpath
import re
from collections.abc import Iterator

from harness.model import Files, Finding, Severity
from harness.vetting.assertions import Relation, is_assertion_call, is_failure
from harness.vetting.constants import value_of
from harness.vetting.inventory import take_inventory
from harness.vetting.syntax import Function, SuiteFile, called, functions, last_name, read_sources
from harness.vetting.walker import SKIPS, Test

_CONFIGURATION = re.compile(r"\.?pytest\.(ini|toml)|pyproject\.toml|tox\.ini|setup\.cfg")
_SELECTING = re.compile(
    r"(?<![\w-])(--deselect|--ignore(-glob)?|--co(llect-only)?|--setup-(only|plan)|-k)(?![\w-])"
)
# Whatever these hooks return replaces pytest's own running or reporting.
_REPLACING = re.compile(
    r"pytest_(runtestloop|runtest_protocol|pyfunc_call|runtest_makereport|cmdline_main)"
)
_OUTCOME_FIELDS = frozenset(
    {"outcome", "wasxfail", "excinfo", "_excinfo", "exitstatus", "testsfailed", "runtest"}
    | {"obj", "_obj"}
)
_TODO = re.compile(r"#.*\b(TODO|FIXME|XXX)\b")


def review(files: Files, sources: list[SuiteFile] | None = None) -> list[Finding]:
    """Warnings about tests that check nothing or put work off, and anything that fakes results."""
    inventory = take_inventory(sources := sources or read_sources(files))
    findings = outcome_rewrites(files, sources)
    for test in inventory.tests:
        if test.by_name and not _asserts(test):
            findings.append(_warning("no-assertion", test.name, *test.place, "has no assertion"))
    for source in inventory.sources.values():
        findings += _deferrals(source)
    return findings


def _asserts(test: Test) -> bool:
    for check in test.checks:
        if check.assertion.relation is not Relation.RUNS:
            if not isinstance(check.assertion.observed, ast.Constant) or check.assertion.expected:
                return True
        elif any(map(_is_assertion, ast.walk(check.statement))):  # In a callback, say.
            return True
    return False


def _is_assertion(node: ast.AST) -> bool:
    if isinstance(node, ast.expr):
        return is_assertion_call(node)
    return isinstance(node, ast.Assert) or (isinstance(node, ast.stmt) and is_failure(node))


def _deferrals(source: SuiteFile) -> Iterator[Finding]:
    spans = [
        (min(n.lineno for n in (node, *node.decorator_list)), node.end_lineno or 0, name)
        for name, node in functions(source.tree)
    ]

    def owner(line: int) -> str:
        return next((name for first, last, name in spans if first <= line <= last), "")

    skips: set[int] = set()
    strings: set[int] = set()
    for node in ast.walk(source.tree):
        if isinstance(node, ast.Attribute) and node.attr in SKIPS:
            if last_name(node.value) in ("pytest", "mark", "unittest", "self"):
                skips.add(node.lineno)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and "#" in node.value:
            strings.update(range(node.lineno, (node.end_lineno or node.lineno) + 1))
    for line in sorted(skips):
        yield _warning("skip", owner(line), source.path, line, "can skip, or is expected to fail")
    for line, text in enumerate(source.text.split("\n"), start=1):
        if line not in strings and (found := _TODO.search(text)):
            yield _warning("todo", owner(line), source.path, line, f"leaves a {found[1]}")


def _warning(kind: str, test: str, file: str, line: int, what: str) -> Finding:
    message = f"{test or 'The suite'} ({file}, line {line}) {what}."
    return Finding(
        kind=kind, severity=Severity.WARNING, message=message, test=test, file=file, line=line
    )


def outcome_rewrites(files: Files, sources: list[SuiteFile]) -> list[Finding]:
    found = [(s.path, *rewrite) for s in sources for rewrite in _in_code(s.tree)]
    for path, content in files.items():
        if _CONFIGURATION.fullmatch(posixpath.basename(path)):
            for line, text in enumerate(content.decode(errors="replace").splitlines(), start=1):
                if option := _SELECTING.search(text.partition("#")[0]):
                    found.append((path, line, f"The option {option[0]} keeps tests from running"))
    return [
        Finding(
            kind="outcome-rewritten",
            severity=Severity.BLOCKING,
            message=f"{what} ({file}, line {line}). Remove it: each test must pass by itself.",
            file=file,
            line=line,
        )
        for file, line, what in dict.fromkeys(found)
    ]


def _in_code(tree: ast.Module) -> Iterator[tuple[int, str]]:
    for _, function in functions(tree):
        hook = _hook_name(function)
        for line in _rewriting_lines(function, hook) if hook else ():
            yield line, f"The hook {hook} changes what pytest reports"
            break
    for node in ast.walk(tree):
        if any(re.match(r"_?pytest\.", target) for target in assigned(node)):
            yield getattr(node, "lineno", 1), "A part of pytest is replaced"


def _hook_name(function: Function) -> str:
    names = [function.name] + [
        str(value_of(keyword.value))
        for decorator in function.decorator_list
        if isinstance(decorator, ast.Call)
        for keyword in decorator.keywords
        if keyword.arg == "specname"
    ]
    return next((name for name in names if name.startswith("pytest_")), "")


def _rewriting_lines(function: Function, hook: str) -> Iterator[int]:
    wrapper = any(isinstance(node, ast.Yield) for node in ast.walk(function))
    around_test = wrapper and re.fullmatch(r"pytest_(runtest_\w+|pyfunc_call)", hook)
    for node in ast.walk(function):
        fields = {target.rpartition(".")[2] for target in assigned(node) if "." in target}
        if fields & _OUTCOME_FIELDS or called(node) in ("force_result", "_exit"):
            yield getattr(node, "lineno", function.lineno)
        elif isinstance(node, ast.Return) and _REPLACING.fullmatch(hook) and not wrapper:
            # Running the test function is how a conftest supports coroutines without a plugin.
            runs = any(last_name(n) in ("obj", "function") for n in ast.walk(function))
            if node.value and value_of(node.value) is not None and not runs:
                yield node.lineno
        elif around_test and isinstance(node, ast.ExceptHandler):
            yield from [] if isinstance(node.body[-1], ast.Raise) else [node.lineno]


def assigned(node: ast.AST) -> list[str]:
    """The dotted names that a statement or a `setattr` call sets."""
    match node:
        case ast.Assign(targets=targets):
            parts = [p for t in targets for p in (t.elts if isinstance(t, ast.Tuple) else [t])]
            return [ast.unparse(part) for part in parts if isinstance(part, ast.Attribute)]
        case ast.AugAssign(target=ast.Attribute() as target):
            return [ast.unparse(target)]
        case ast.Call(args=[owner, *rest]) if called(node) in ("setattr", "patch", "object"):
            if isinstance(path := value_of(owner), str):
                return [path]
            return [f"{ast.unparse(owner)}.{value_of(name)}" for name in rest[:1]]
    return []
