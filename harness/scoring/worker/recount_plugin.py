"""Lets one plain pytest process run several suites, and writes down how each one fared.

It belongs to the recount, so it uses nothing else in this folder. Each suite gets its own import
of the subject and of its test modules: one cannot patch another's, and file names may repeat.
"""

import json
import os
import sys
from collections.abc import Generator
from types import ModuleType
from typing import Any

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--recount-suite", action="append")
    parser.addoption("--recount-code", action="append")
    parser.addoption("--recount-report")


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_Recount(config))


class _Recount:
    def __init__(self, config: pytest.Config) -> None:
        self._root = os.getcwd() + os.sep
        self._option = config.option
        self._homes: list[str] = config.option.recount_suite
        self._suites: dict[str, Any] = {home: {"ran": 0, "failed": None} for home in self._homes}
        self._current: str | None = None
        self._common: set[str] = set()
        self._common_path: list[str] = []
        self._shelved: dict[str, tuple[dict[str, ModuleType], list[str]]] = {}
        self._shared = False

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, pytest.File):
            self._switch(self._home(collector))

    def pytest_exception_interact(self, node: pytest.Item | pytest.Collector) -> None:
        if isinstance(node, pytest.Collector) and (home := self._home(node)):
            self._suites[home]["failed"] = self._suites[home]["failed"] or node.nodeid

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, None, None]:
        home, session = self._home(item), item.session
        self._switch(home)
        failures = session.testsfailed
        yield
        if home is None:
            return
        suite = self._suites[home]
        suite["ran"] += 1
        if session.testsfailed > failures and not suite["failed"]:
            suite["failed"] = item.nodeid
            # One failure settles a suite. The next test stays: its fixtures were kept for it.
            rest = session.items.index(item) + 2
            session.items[rest:] = [i for i in session.items[rest:] if self._home(i) != home]

    def pytest_sessionfinish(self) -> None:
        with open(self._option.recount_report, "w", encoding="utf-8") as file:
            json.dump({"suites": self._suites, "shared": self._shared}, file)

    def _home(self, node: pytest.Item | pytest.Collector) -> str | None:
        path = str(node.path)
        return next((home for home in self._homes if path.startswith(self._root + home)), None)

    def _switch(self, home: str | None) -> None:
        if home is None or home == self._current:
            return
        local = {name: file for name in list(sys.modules) if (file := self._file_of(name))}
        if self._current is None:
            self._common, self._common_path = set(local), sys.path[:]
            # What a conftest file has imported stays, since its fixtures refer to that copy.
            self._shared = not set(local.values()).isdisjoint(self._option.recount_code)
        else:
            own = {name: sys.modules.pop(name) for name in local.keys() - self._common}
            self._shelved[self._current] = own, sys.path[:]
        own, sys.path[:] = self._shelved.get(home, ({}, self._common_path))
        sys.modules.update(own)
        self._current = home

    def _file_of(self, name: str) -> str | None:
        """Where in the copy of the subject a module or a namespace package lies, if it does."""
        attributes = getattr(sys.modules[name], "__dict__", {})
        for place in [attributes.get("__file__"), *(attributes.get("__path__") or ())]:
            if isinstance(place, str) and place.startswith(self._root):
                return place.removeprefix(self._root)
        return None
