"""A pytest plugin that tells whoever started the run which test has begun, and which failed.

It changes nothing, so plain pytest has it too. That is how both have one time limit (clock.py).
"""

import os
import re
from contextlib import suppress
from json import dumps
from os import getpid, write  # By name, since a test may replace them.
from typing import Any

import _pytest.config
import pytest

_PIPE = 199  # Far from the descriptors that a test gets.


class Reporter:
    def connect(self, pipe: int) -> None:
        """Report to this pipe from now on, and from this process only."""
        if pipe != _PIPE:
            os.dup2(pipe, _PIPE)
            os.close(pipe)
        os.set_inheritable(_PIPE, False)
        self._pid = getpid()
        self.note("begun", "")

    def note(self, kind: str, value: object = None) -> None:
        line = dumps([kind, value]).encode() + b"\n"
        with suppress(OSError):
            while line and getpid() == self._pid:
                line = line[write(_PIPE, line) :]

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, pytest.File):
            self.note("begun", "")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.note("failed", report.nodeid)
            self.note("error", (report.nodeid, _error(report)))

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.note("begun", nodeid)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            self.note("failed", report.nodeid)

    def pytest_runtest_logfinish(self) -> None:
        self.note("begun", "")


def _error(report: pytest.CollectReport) -> str:
    """What stopped a whole file, in one line that is the same in every run."""
    crash = getattr(report.longrepr, "reprcrash", None)
    said = crash.message if crash else report.longreprtext.rpartition("\nE   ")[2]
    line = said.partition("\n")[0].replace(f"{os.getcwd()}/", "")
    return re.sub(r" at 0x[0-9a-f]+", "", line)[:300]


def add_to_next_run(*plugins: object) -> None:
    """An argument or a variable would do it too, but a test could see those and hand them on."""
    get_config = _pytest.config.get_config

    def once(*arguments: Any, **options: Any) -> pytest.Config:
        _pytest.config.get_config = get_config
        config = get_config(*arguments, **options)
        for plugin in plugins:
            config.pluginmanager.register(plugin)
        return config

    _pytest.config.get_config = once
