"""Writes down what one plain pytest run collects, passes and opens, a line at a time.

It runs in the subject's interpreter. See watching.py.
"""

import json
import os
import sys
from types import FrameType
from typing import Any

import pytest

_ROOT = os.getcwd() + os.sep
_REPORT = os.open(os.environ["HARNESS_REPORT"], os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
_opened: set[tuple[str, ...]] = set()
_calling = [False]
_modules: set[str] = set()


def _note(*entry: str) -> None:
    os.write(_REPORT, json.dumps(entry).encode() + b"\n")


def _stack() -> list[str]:
    """The project's files that are running, from the innermost out."""
    files = []
    frame: FrameType | None = sys._getframe()
    while frame:
        files.append(frame.f_code.co_filename)
        frame = frame.f_back
    return [file[len(_ROOT) :] for file in dict.fromkeys(files) if file.startswith(_ROOT)]


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ("open", "os.listdir", "os.scandir") and isinstance(
        arguments[0], (str, os.PathLike)
    ):
        try:
            path = os.path.abspath(os.fsdecode(arguments[0]))
            if path.startswith(_ROOT):
                entry = (path[len(_ROOT) :], "call" if _calling[0] else "", *_stack())
                if entry not in _opened:
                    _opened.add(entry)
                    _note("opened", *entry)
        except (OSError, TypeError):  # The test's own call is the one to fail.
            pass


_note("started")
sys.addaudithook(_audit)


def pytest_itemcollected(item: pytest.Item) -> None:
    # Examples in a module's docstrings do not make it a test.
    if isinstance(item, pytest.Function) or item.path.suffix != ".py":
        _note("file", os.path.relpath(item.path, _ROOT))


def pytest_make_collect_report(collector: pytest.Collector) -> None:
    if type(collector) is pytest.Module:
        _modules.add(collector.nodeid)


def pytest_collectreport(report: pytest.CollectReport) -> None:
    if not report.passed:
        _note("ran", report.nodeid, report.outcome)
        if report.nodeid in _modules:
            _note("file", report.nodeid)


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    _calling[0] = report.when != "teardown"
    if report.when == "call" or not report.passed:
        _note("ran", report.nodeid, report.outcome)
