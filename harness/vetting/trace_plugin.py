"""A pytest plugin that records which of a suite's checks run, and whether they can fail a test.

It runs in the subject's interpreter, loaded with `-p`. The file that HARNESS_TRACE names says
which statements to watch, and where to write one JSON object a line. It leaves the ordinary run
and its reports as they are. After that run, each check is forced to fail once.
"""

from __future__ import annotations

import ast
import builtins
import inspect
import json
import os
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import SourceFileLoader
from types import FrameType
from typing import Any

import pytest
from _pytest.assertion import rewrite
from _pytest.runner import runtestprotocol

_MOST_CALLS = 1_000_000  # For one test. Watching calls slows it down.


class CheckTracer:
    def __init__(self, orders: dict[str, Any]) -> None:
        self.orders = orders
        self.output = os.open(orders["output"], os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self.probes: dict[tuple[object, str], pytest.Item] = {}
        self.forced = ""
        self.start_test()

    def start_test(self) -> None:
        self.checks: Counter[str] = Counter()
        self.seen: dict[str, set[str]] = {
            key: set() for key in ("outcomes", "errors", "caught", "entered")
        }
        self.calls = 0

    def write(self, event: str, **fields: Any) -> None:
        line = json.dumps({"event": event, **fields}, default=sorted).encode() + b"\n"
        with suppress(OSError):
            if os.write(self.output, line) == len(line):
                return
        os._exit(os.EX_IOERR)

    def identify(self, item: pytest.Item) -> tuple[str, int, str, str]:
        """The file and line that define a test's function, and the file and name that it has."""
        code = getattr(inspect.unwrap(getattr(item, "function", object)), "__code__", None)
        file, line = (code.co_filename, code.co_firstlineno) if code else ("", 0)
        name = item.nodeid.partition("::")[2].partition("[")[0]
        return self.in_suite(file), line, self.in_suite(item.path), name

    def in_suite(self, path: object) -> str:
        return str(path).removeprefix(self.orders["home"])

    def instrument(self, tree: ast.Module, path: str) -> ast.Module:
        watched = self.orders["watch"].get(path, {})
        for node in list(ast.walk(tree)):
            for field in ("body", "orelse", "finalbody"):
                if isinstance(block := getattr(node, field, None), list):
                    block[:] = [new for old in block for new in _watched(old, watched)]
        return ast.fix_missing_locations(tree)

    # Called by the instrumented suite.

    def check(self, text: str) -> None:
        self.checks[text] += 1
        if text == self.forced:
            raise AssertionError("forced")

    @contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.seen["caught"].add(type(error).__name__)
            raise

    # Called by pytest.

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if not report.passed:
            self.write("uncollected", outcome=report.outcome, file=self.in_suite(collector.path))

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.write("collected", tests=[self.identify(item) for item in session.items])

    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        if call.excinfo:
            self.seen["errors"].add(call.excinfo.typename)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.seen["outcomes"].add("xfailed" if hasattr(report, "wasxfail") else report.outcome)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, None]:
        self.start_test()
        threading.settrace(self.notice_call)
        sys.settrace(self.notice_call)
        with self.time_limit():
            yield
        sys.settrace(None)
        self.write("ran", test=self.identify(item), checks=self.checks, **self.seen)
        if self.seen["outcomes"] == {"passed"}:
            for text in self.checks:
                self.probes.setdefault((self.identify(item), text), item)

    def notice_call(self, frame: FrameType, *_: object) -> None:
        file = frame.f_code.co_filename
        if file.startswith(self.orders["tree"]) and not file.startswith(self.orders["home"]):
            self.seen["entered"].add(frame.f_code.co_name)
        self.calls += 1
        if self.calls > _MOST_CALLS:
            sys.settrace(None)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self) -> Generator[None, Any, None]:
        yield
        self.write("finished")
        deadline = time.monotonic() + self.orders["probe_seconds"]
        probes = list(self.probes.items())
        for index, ((test, self.forced), item) in enumerate(probes, start=1):
            if time.monotonic() > deadline:
                break
            # Naming the next test's parent keeps the fixtures that are wider than one test.
            following: Any = probes[index][1].parent if index < len(probes) else None
            self.start_test()
            item.repr_failure = lambda *_, **__: "forced"  # type: ignore[method-assign]
            with self.time_limit():
                reports = runtestprotocol(item, log=False, nextitem=following)
            in_subtest = "failed" in self.seen["outcomes"]  # These report by themselves.
            if self.checks[self.forced] and not (in_subtest or any(r.failed for r in reports)):
                self.write("swallowed", test=test, check=self.forced)

    @contextmanager
    def time_limit(self) -> Iterator[None]:
        signal.signal(signal.SIGALRM, self.interrupt)
        signal.alarm(self.orders["test_seconds"])
        try:
            yield
        finally:
            signal.alarm(0)

    def interrupt(self, *_: object) -> None:
        self.orders["test_seconds"] = min(self.orders["test_seconds"], 2)  # Hangs come in groups.
        pytest.fail("The test took too long.")


def _watched(statement: Any, watched: dict[str, str | None]) -> list[ast.stmt]:
    """A check is announced before it runs. The body of a guard, which has no text, is wrapped."""
    place = f"{statement.lineno}:{statement.col_offset}"
    if place not in watched:
        return [statement]
    text = watched[place]
    source = f"__harness__.check({text!r})" if text else "with __harness__.guard(): pass"
    added: Any = ast.parse(source).body[0]
    for node in ast.walk(added):
        ast.copy_location(node, statement)
    if text:
        return [added, statement]
    added.body, statement.body = statement.body, [added]
    return [statement]


def _source_to_code(loader: Any, data: Any, path: Any, *args: Any, **kwargs: Any) -> Any:
    if str(path) in _TRACER.orders["watch"]:
        data = _TRACER.instrument(ast.parse(data, path), str(path))
    return _COMPILE(loader, data, path, *args, **kwargs)


def _rewrite_asserts(tree: ast.Module, source: bytes, path: Any = None, config: Any = None) -> None:
    _REWRITE(_TRACER.instrument(tree, str(path)), source, path, config)


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_TRACER)


# On import, because pytest loads a suite's conftest before it configures plugins.
with open(os.environ["HARNESS_TRACE"], encoding="utf-8") as _file:
    _TRACER = CheckTracer(json.load(_file))
_COMPILE, _REWRITE = SourceFileLoader.source_to_code, rewrite.rewrite_asserts
SourceFileLoader.source_to_code = _source_to_code  # type: ignore[assignment,method-assign]
rewrite.rewrite_asserts = _rewrite_asserts  # type: ignore[assignment]
builtins.__harness__ = _TRACER  # type: ignore[attr-defined]
_TRACER.write("started")
