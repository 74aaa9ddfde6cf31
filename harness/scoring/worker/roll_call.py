"""A pytest plugin that checks that all of a writer's tests ran, and no other.

subject/choosing_plugin.py undoes the usual ways in which a project chooses tests. This notices the
rest, from what pytest collected and what it then reported.
"""

import inspect
import sys
from collections.abc import Generator
from typing import Any

import pytest

from .processes import ForkSlot


class RollCall:
    def __init__(self, slot: ForkSlot) -> None:
        self._slot = slot
        self._answered: dict[str, None] = {}

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_pycollect_makeitem(
        self, collector: pytest.Module | pytest.Class, name: str, obj: object
    ) -> Generator[None, Any, None]:
        outcome = yield
        if outcome.excinfo:
            return
        made = outcome.get_result()
        if collector.istestfunction(obj, name) or collector.istestclass(obj, name):
            dropped = made == []  # Pytest's own answer to what is no test is None.
        else:
            dropped = not made and _has_unittest_tests(obj)
        if dropped:
            self._slot.note("dropped", f"{collector.nodeid}::{name}")

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(
        self, fixturedef: Any, request: pytest.FixtureRequest
    ) -> Generator[None, Any, None]:
        """A test that asks for a fixture takes its skips with it. It did not ask for this one."""
        outcome = yield
        skips = (pytest.skip.Exception, pytest.xfail.Exception)
        if outcome.excinfo and isinstance(outcome.excinfo[1], skips):
            suite: Any = request.config.pluginmanager.get_plugin("writers-suite")
            unasked = getattr(fixturedef, "_autouse", False)
            # Pytest makes such fixtures too, of a module's and a class's own set-up methods.
            if unasked and not suite.is_writers(f"/{fixturedef.baseid}/"):
                name = f"{request.node.nodeid} (skipped by the fixture {fixturedef.argname})"
                self._slot.note("dropped", name)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" or not report.passed:
            self._answered[report.nodeid] = None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        suite: Any = session.config.pluginmanager.get_plugin("writers-suite")
        chosen = dict.fromkeys(item.nodeid for item in suite.chosen) if suite else {}
        for test in chosen:
            if test not in self._answered:
                self._slot.note("dropped", test)
        for test in self._answered:
            if test not in chosen:
                self._slot.note("foreign", test)


def _has_unittest_tests(value: object) -> bool:
    unittest = sys.modules.get("unittest")
    if not (unittest and inspect.isclass(value) and issubclass(value, unittest.TestCase)):
        return False
    return not inspect.isabstract(value) and any(name.startswith("test") for name in dir(value))
