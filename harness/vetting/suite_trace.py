"""Runs a suite on clean code under trace_plugin.py, and gathers what each test did."""

import ast
import errno
import json
import os
import resource
import shutil
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import Any, cast

from harness.errors import HarnessError
from harness.model import Files
from harness.parsing import syntax_tree
from harness.processes import children, sandbox
from harness.subject.snapshot import Subject
from harness.vetting.outline import Outline, outline, text_of_statement
from harness.vetting.suite_syntax import Function, is_check, is_guard, parse_suite

_TEST_SECONDS = 60
_SUITE_SECONDS = 600
_PROBE_SECONDS = 120
_PLUGIN = "harness_trace_plugin"
_OPTIONS = ("--assert=plain", "--maxfail=0", "--continue-on-collection-errors", "--tb=native", "-q")
_NO_ROOM = tuple(map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)))


@dataclass(eq=False)
class Traced:
    """A function of the suite, with what it did in all its cases. Checks go by their text."""

    source: Outline
    cases: int = 0  # As pytest collected them.
    unloaded: bool = False  # Its file failed or was skipped, so it may be a test and have no case.
    outcomes: Counter[str] = field(default_factory=Counter)
    runs: Counter[str] = field(default_factory=Counter)  # How often each check ran.
    reached: Counter[str] = field(default_factory=Counter)  # In how many cases.
    swallowed: set[str] = field(default_factory=set)  # Forced to fail, these did not fail the test.
    errors: set[str] = field(default_factory=set)  # The exceptions that ended it.
    caught: set[str] = field(default_factory=set)  # Those that the suite caught and did not check.
    entered: set[str] = field(default_factory=set)  # The subject's functions that it ran.

    @property
    def is_test(self) -> bool:
        return self.cases > 0 or (self.unloaded and self.source.looks_like_test)

    @property
    def passed(self) -> bool:
        return 0 < self.cases == self.outcomes["passed"]


@dataclass(frozen=True)
class Trace:
    functions: list[Traced]
    passed: bool
    output: str


def trace(subject: Subject, files: Files, stop: Event | None = None) -> Trace:
    """Raises HarnessError or OSError when the machine is at fault."""
    suite, trees = subject.suite(files), parse_suite(files)
    with children.temporary_folder("harness-trace-") as scratch:
        tree, log, plugin = scratch / "tree", scratch / "trace.jsonl", scratch / "plugin"
        subject.lay_out(tree, suite.files)
        plugin.mkdir()
        shutil.copy(Path(__file__).with_name("trace_plugin.py"), plugin / f"{_PLUGIN}.py")
        log.touch()
        home = f"{tree / suite.home}/"
        orders = {
            "tree": f"{tree}/",
            "home": home,
            "watch": {home + file: _watched(module) for file, module in trees.items()},
            "output": str(log),
            "test_seconds": _TEST_SECONDS,
            "probe_seconds": _PROBE_SECONDS,
        }
        (scratch / "orders.json").write_text(json.dumps(orders))
        status, output = sandbox.run(
            subject,
            ["-m", "pytest", "-p", _PLUGIN, *subject.pytest_arguments(suite), *_OPTIONS],
            scratch=scratch,
            tree=tree,
            timeout=_SUITE_SECONDS,
            stop=stop,
            extra_variables={
                "PYTHONDONTWRITEBYTECODE": "1",  # Another process could not run the traced code.
                "HARNESS_TRACE": str(scratch / "orders.json"),
                "PYTHONPATH": os.pathsep.join([subject.python_path(tree), str(plugin)]),
            },
        )
        events = [json.loads(line) for line in log.read_bytes().split(b"\n")[:-1]]
        finished = {"event": "finished"} in events
        failed = any("failed" in each.get("outcomes", [each.get("outcome")]) for each in events)
        passed = not failed and (status == 0 or finished)  # Forced subtests set the status too.
        suspect = not finished or any(message in output for message in _NO_ROOM)
        if status == os.EX_IOERR or (suspect and not passed and _lacks_room(scratch)):
            raise HarnessError(f"{scratch.parent} is full, or the size of files is limited.")
    if not events:
        raise HarnessError(f"pytest did not start. It said:\n{output[-2000:]}")
    return Trace(_gather(outline(trees), events), passed, output)


def _watched(module: ast.Module) -> dict[str, str | None]:
    return {
        f"{node.lineno}:{node.col_offset}": text_of_statement(node) if is_check(node) else None
        for node in ast.walk(module)
        if isinstance(node, ast.stmt) and (is_check(node) or is_guard(node))
    }


def _lacks_room(folder: Path) -> bool:
    """Whether tests could write less here than the sandbox allows them."""
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    return 0 <= limit < sandbox.FILE_BYTES or shutil.disk_usage(folder).free < sandbox.FILE_BYTES


def _gather(outlines: list[Outline], events: list[dict[str, Any]]) -> list[Traced]:
    functions = [Traced(source, unloaded=True) for source in outlines]
    places: dict[tuple[str, int | str], Traced] = {}
    for each in functions:
        first = min(n.lineno for n in (each.source.node, *each.source.node.decorator_list))
        places[each.source.file, first] = places[each.source.file, each.source.name] = each

    def find(file: str, line: int, collected_in: str, name: str) -> Traced:
        key = (file, line) if (file, line) in places else (collected_in, name)
        if key not in places:  # A doctest, or a test that a function made. Only its runs are known.
            nothing = cast(Function, syntax_tree("\n" * (line - 1) + "def _(): pass").body[0])
            places[key] = Traced(Outline(name, collected_in, nothing, []))
            functions.append(places[key])
        return places[key]

    unloaded = {e["file"]: e["outcome"] for e in events if e["event"] == "uncollected"}
    for event in events:
        if event["event"] == "collected":
            for each in functions:
                file = each.source.file  # What is not a file of the suite is a folder above one.
                each.outcomes.update(
                    outcome
                    for path, outcome in unloaded.items()
                    if file.startswith(path) or os.path.isabs(path)
                )
                each.unloaded = bool(each.outcomes)
            for item in event["tests"]:
                find(*item).cases += 1
        elif event["event"] == "swallowed":
            find(*event["test"]).swallowed.add(event["check"])
        elif event["event"] == "ran":
            test = find(*event["test"])
            test.outcomes.update(set(event["outcomes"]) - {"passed"} or ["passed"])
            test.runs.update(event["checks"])
            test.reached.update(event["checks"].keys())
            test.errors.update(event["errors"])
            test.caught.update(event["caught"])
            test.entered.update(event["entered"])
    return functions
