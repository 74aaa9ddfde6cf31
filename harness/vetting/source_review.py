"""Flaws that show in the source of a single attempt."""

import ast
import posixpath
import re
from collections.abc import Iterator

from harness.model import Files, Finding, Severity
from harness.vetting.outline import outline
from harness.vetting.suite_syntax import (
    Function,
    assigned,
    functions,
    is_check,
    last_name,
    parse_suite,
    text_of,
)

SKIPS = re.compile(r"skip(if|If|Unless|Test)?|xfail|importorskip|SkipTest|expectedFailure")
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


def review(files: Files) -> list[Finding]:
    """Warnings about tests that check nothing or put work off, and anything that fakes results."""
    trees = parse_suite(files)
    findings = _outcome_rewrites(files, trees)
    for test in outline(trees):
        if test.looks_like_test and not any(is_check(step.node) for step in test.steps):
            place = test.name, test.file, test.node.lineno
            findings.append(finding("no-assertion", Severity.WARNING, *place, "has no assertion"))
    for file, tree in trees.items():
        findings += _deferrals(file, text_of(files[file]), tree)
    return findings


def _deferrals(file: str, text: str, tree: ast.Module) -> Iterator[Finding]:
    spans = [
        (min(n.lineno for n in (node, *node.decorator_list)), node.end_lineno or 0, name)
        for name, node in functions(tree)
    ]

    def owner(line: int) -> str:
        return next((name for first, last, name in spans if first <= line <= last), "")

    skips: set[int] = set()
    strings: set[int] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and SKIPS.fullmatch(node.attr):
            if last_name(node.value) in ("pytest", "mark", "unittest", "self"):
                skips.add(node.lineno)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and "#" in node.value:
            strings.update(range(node.lineno, (node.end_lineno or node.lineno) + 1))
    for line in sorted(skips):
        what = "can skip, or is expected to fail"
        yield finding("skip", Severity.WARNING, owner(line), file, line, what)
    for line, written in enumerate(text.split("\n"), start=1):
        if line not in strings and (found := _TODO.search(written)):
            yield finding("todo", Severity.WARNING, owner(line), file, line, f"leaves a {found[1]}")


def finding(kind: str, severity: Severity, test: str, file: str, line: int, what: str) -> Finding:
    message = f"{test or 'The suite'} ({file}, line {line}) {what}."
    return Finding(kind=kind, severity=severity, message=message, test=test, file=file, line=line)


def _outcome_rewrites(files: Files, trees: dict[str, ast.Module]) -> list[Finding]:
    found = [(file, *rewrite) for file, tree in trees.items() for rewrite in _in_code(tree)]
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
    for function in (node for node in ast.walk(tree) if isinstance(node, Function)):
        hook = _hook_name(function)
        for line in _rewriting_lines(function, hook) if hook else ():
            yield line, f"The hook {hook} changes what pytest reports"
            break
    for node in ast.walk(tree):
        if any(re.match(r"_?pytest\.", target) for target in assigned(node)):
            yield getattr(node, "lineno", 1), "A part of pytest is replaced"


def _hook_name(function: Function) -> str:
    names = [function.name] + [
        ast.unparse(keyword.value).strip("'")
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
        if fields & _OUTCOME_FIELDS or last_name(node) in ("force_result", "_exit"):
            yield getattr(node, "lineno", function.lineno)
        elif isinstance(node, ast.Return) and _REPLACING.fullmatch(hook) and not wrapper:
            # Running the test function is how a conftest supports coroutines without a plugin.
            runs = any(last_name(n) in ("obj", "function") for n in ast.walk(function))
            if node.value and ast.unparse(node.value) != "None" and not runs:
                yield node.lineno
        elif around_test and isinstance(node, ast.ExceptHandler):
            yield from [] if isinstance(node.body[-1], ast.Raise) else [node.lineno]
