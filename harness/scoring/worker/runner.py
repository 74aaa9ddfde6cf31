"""One pytest session in a fork, which keeps its slot told of where it is and what failed."""

import atexit
import gc
import os
import re
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from time import perf_counter, process_time
from typing import Any, NoReturn

import pytest

from .lean import Lean, Unusual, has_foreign_hook
from .processes import ForkSlot
from .selection import Selection

OUTSIDE_TESTS = ""
"""Stands for a test's name during start-up, collection and shutdown."""

_BETWEEN_TESTS = "\0"


@dataclass
class Limits:
    """Seconds that each test may take, by name. Zero is no limit."""

    wall: float
    cpu: float = 0
    by_test: dict[str, tuple[float, float]] = field(default_factory=dict)

    def of(self, test: str) -> tuple[float, float]:
        return self.by_test.get(test, (self.wall, self.cpu))


class Runner:
    """A pytest plugin. A fork taken during the run changes its attributes and carries on."""

    def __init__(self, slot: ForkSlot, limits: Limits, *, lean: bool) -> None:
        self.slot = slot
        self.limits = limits
        self.lean = lean
        self.stop_at_failure = True
        self.note_passes = False
        self.last_test: str | None = None  # Success is declared after this one.
        self.between_steps: Callable[[], None] = lambda: None
        self.at_end: Callable[[], None] = lambda: None
        self.spent: dict[str, tuple[float, float]] = {}  # Wall and CPU seconds, by test.
        self.test = OUTSIDE_TESTS
        self._selection: Selection | None = None
        self._usual_limits: Limits | None = None
        self._deselected: tuple[str, ...] = ()
        self._began = perf_counter(), process_time()

    def run(self, arguments: list[str], *plugins: object) -> NoReturn:
        """Do what `python -m pytest` does, down to the exit status."""
        status = 1
        try:
            sys.argv = [os.path.join(os.path.dirname(pytest.__file__), "__main__.py"), *arguments]
            self.start_clock()
            self.between_steps()
            try:
                status = int(pytest.main(arguments, plugins=[self, *plugins]))
            except SystemExit as error:
                status = error.code if isinstance(error.code, int) else int(error.code is not None)
            except BaseException:
                traceback.print_exc()
            threading._shutdown()  # type: ignore[attr-defined]
            atexit._run_exitfuncs()
            if self.slot.is_mine:
                self._enter(OUTSIDE_TESTS)
                self.at_end()
                self.slot.note("finished")
            sys.stdout.flush()
            sys.stderr.flush()
        finally:
            os._exit(status)

    def select(self, selection: Selection, usual_limits: Limits) -> None:
        """Make the rest of this run a trial: only these tests, and then success."""
        self._selection, self._usual_limits = selection, usual_limits
        gc.callbacks.append(_pause_clock_for_full_collections())

    def allow_for_import(self) -> None:
        """A trial's short limit is for loops. A mutant may cause a slow import, and do no harm."""
        if self._usual_limits and self._short_limit and self.slot.is_mine:
            self.start_clock(self._usual_limits)

    def start_clock(self, limits: Limits | None = None) -> None:
        self._short_limit = limits is None and self.test != OUTSIDE_TESTS
        wall, cpu = (limits or self.limits).of(self.test)
        self.slot.begin(self.test, wall)
        if cpu:
            # Unhandled, this signal ends even a loop in native code.
            signal.setitimer(signal.ITIMER_PROF, cpu)

    def give_up(self, reason: str) -> NoReturn:
        self.slot.note(reason)
        os._exit(1)

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.config = session.config
        self._deselected = tuple(session.config.getoption("deselect") or ())

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, pytest.File):
            self.between_steps()

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(
        self, collector: pytest.Collector, name: str, obj: object
    ) -> list[pytest.Item] | None:
        return [] if self._selection and self._selection.put_off(collector, name, obj) else None

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed and self.test == _BETWEEN_TESTS:
            self.give_up("unsupported")
        elif report.failed:
            self._fail(report.nodeid if self.note_passes else f"{report.nodeid}\n{_error(report)}")
        # Pytest deselects tests only, so it still reports a file that skips as a whole.
        elif report.skipped and not f"{report.nodeid}/".startswith(self._deselected):
            self._note_skip(report)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self.note_passes and report.when == "call" and report.passed:
            self.slot.note("passed", report.nodeid)
        elif report.skipped and not hasattr(report, "wasxfail"):
            self._note_skip(report)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        config = session.config
        if session.testsfailed or config.option.collectonly:
            return None
        if has_foreign_hook(config, "runtestloop") and not self.note_passes:
            self.give_up("unsupported")
        if has_foreign_hook(config, "runtestloop"):
            return None
        lean = Lean(session) if self.lean else None
        for index, item in enumerate(session.items):
            following = session.items[index + 1] if index + 1 < len(session.items) else None
            self._enter(item.nodeid)
            self.between_steps()
            self._began = perf_counter(), process_time()  # The watching is not the test's time.
            if self._selection:
                break
            self._run_test(item, following, lean)
        if self._selection:
            self._run_selection(self._selection, session, lean)
        self._enter(OUTSIDE_TESTS)
        return True

    def _run_selection(
        self, selection: Selection, session: pytest.Session, lean: Lean | None
    ) -> NoReturn:
        """Wider fixtures end between tests, where a failure proves nothing."""
        for test in selection.tests:
            self._enter(_BETWEEN_TESTS)
            try:
                item = selection.item(session, test)
                session._setupstate.teardown_exact(item)
            except BaseException:
                self.give_up("unsupported")
            self._enter(test)
            self._run_test(item, item.parent, lean)
        self._enter(OUTSIDE_TESTS)
        os._exit(0)

    def _run_test(self, item: pytest.Item, following: Any, lean: Lean | None) -> None:
        """Afterwards, only the fixtures that the node `following` needs are left."""
        session = item.session
        failures = session.testsfailed
        if self.lean and lean and lean.suits(item):
            try:
                session.testsfailed += not lean.passes(item, following)
            except Unusual:
                self.give_up("unusual")
            while self.note_passes and lean.errors:
                print("E  ", *traceback.format_exception_only(lean.errors.pop(0)), end="")
        else:
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
        if session.testsfailed > failures:
            self._fail(item.nodeid)
        elif item.nodeid == self.last_test:
            os._exit(0)
        if session.shouldfail:
            raise session.Failed(session.shouldfail)
        if session.shouldstop:
            raise session.Interrupted(session.shouldstop)

    def _enter(self, test: str) -> None:
        now = perf_counter(), process_time()
        wall, cpu = self.spent.get(self.test, (0, 0))
        self.spent[self.test] = wall + now[0] - self._began[0], cpu + now[1] - self._began[1]
        self.test, self._began = test, now
        self.start_clock()

    def _note_skip(self, report: pytest.CollectReport | pytest.TestReport) -> None:
        if self.note_passes:
            reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else report.longrepr
            self.slot.note("skipped", (report.nodeid, str(reason).removeprefix("Skipped: ")[:500]))

    def _fail(self, test: str) -> None:
        if self.slot.is_mine:
            self.slot.note("failed", test)
        if self.stop_at_failure:
            os._exit(1)


def _error(report: pytest.CollectReport) -> str:
    """What stopped a whole file, in one line that is the same in every run."""
    crash = getattr(report.longrepr, "reprcrash", None)
    said = crash.message if crash else report.longreprtext.rpartition("\nE   ")[2]
    line = said.partition("\n")[0].replace(f"{os.getcwd()}/", "")
    return re.sub(r" at 0x[0-9a-f]+", "", line)[:300]


def _pause_clock_for_full_collections() -> Callable[[str, dict[str, int]], None]:
    """One takes long in a large project, and falls on whichever test happens to be running."""
    left = 0.0

    def callback(phase: str, about: dict[str, int]) -> None:
        nonlocal left
        if about["generation"] == 2:
            left = signal.setitimer(signal.ITIMER_PROF, 0 if phase == "start" else left)[0]

    return callback
