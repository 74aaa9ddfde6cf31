"""Writes down what one plain pytest run collects, passes and opens, a line at a time.

It runs in the subject's interpreter. See watching.py.
"""

import json
import os
import sys
from typing import Any

import pytest

_ROOT = os.getcwd() + os.sep
_REPORT = os.open(os.environ["HARNESS_REPORT"], os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
_opened: set[str] = set()
_modules: set[str] = set()


def _note(*entry: str) -> None:
    os.write(_REPORT, json.dumps(entry).encode() + b"\n")


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ("open", "os.listdir", "os.scandir") and isinstance(
        arguments[0], (str, os.PathLike)
    ):
        try:
            path = os.path.abspath(os.fsdecode(arguments[0]))
            if path.startswith(_ROOT) and path not in _opened:
                _opened.add(path)
                _note("opened", path[len(_ROOT) :])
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
    if report.when == "call" or not report.passed:
        _note("ran", report.nodeid, report.outcome)
