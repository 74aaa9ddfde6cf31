"""Runs a suite once from the start, on clean code or on a placebo, and says what happened."""

import atexit
import os
import sys
import tempfile
from typing import Any

import pytest

from .clock import Limits
from .folder import Snapshot, overwrite
from .placebo import disguise
from .processes import ForkSlot, StartPytest
from .roll_call import RollCall
from .stand_ins import StandIns

_OUTPUT_BYTES = 1 << 16


def observe(request: dict[str, Any], snapshot: Snapshot, channel: int) -> dict[str, Any]:
    slot, placebos = ForkSlot(), request.get("placebo", [])
    markers = {file: f"{snapshot.root}/.canary-{number}" for number, file in enumerate(placebos)}
    with tempfile.TemporaryFile() as output:
        place_placebos(markers)
        if slot.fork():
            os.close(channel)
            os.dup2(output.fileno(), 1)
            os.dup2(output.fileno(), 2)
            atexit.register(lambda: slot.note("origins", _origins(request["modules"])))
            plugins: list[object] = [slot.reporter, _PassesAndSkips(slot)]
            if "stand_ins" in request:
                plugins.append(StandIns(slot, request["stand_ins"], request["only"]))
            elif "--writers-suite" in request["arguments"]:
                plugins.append(RollCall(slot))
            raise StartPytest(request["arguments"], *plugins)
        ending = slot.wait(Limits(request["patience"]))
        size = output.seek(0, os.SEEK_END)
        head = os.pread(output.fileno(), _OUTPUT_BYTES, 0)
        tail = os.pread(output.fileno(), _OUTPUT_BYTES, max(_OUTPUT_BYTES, size - _OUTPUT_BYTES))
    imported = [file for file, marker in markers.items() if os.path.exists(marker)]
    snapshot.restore(keep_bytecode=True)
    return {
        "status": ending.status,
        "finished": bool(ending.noted("origins")),
        "hung": ending.expired,
        "test": ending.test,
        "passed": ending.noted("passed"),
        "failed": list(dict.fromkeys(ending.noted("failed"))),
        "skipped": dict(ending.noted("skipped")),
        "dropped": ending.noted("dropped"),
        "foreign": ending.noted("foreign"),
        "missing": ending.noted("missing"),
        "ends": ending.noted("end"),
        "output": (head + tail).decode(errors="replace"),
        "imported": imported,
        "origins": next(iter(ending.noted("origins")), {}),
    }


class _PassesAndSkips:
    """A pytest plugin."""

    def __init__(self, slot: ForkSlot) -> None:
        self._slot = slot

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._deselected = tuple(session.config.getoption("deselect") or ())

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        # Pytest deselects tests only, so it still reports a file that skips as a whole.
        if report.skipped and not f"{report.nodeid}/".startswith(self._deselected):
            self._note_skip(report)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" and report.passed:
            self._slot.note("passed", report.nodeid)
        elif report.skipped and not hasattr(report, "wasxfail"):
            self._note_skip(report)

    def _note_skip(self, report: pytest.CollectReport | pytest.TestReport) -> None:
        reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else report.longrepr
        self._slot.note("skipped", (report.nodeid, str(reason).removeprefix("Skipped: ")[:500]))


def place_placebos(markers: dict[str, str]) -> None:
    for path, marker in markers.items():
        with open(path, "rb") as file:
            content = file.read()
        try:
            overwrite(path, disguise(content, marker))
        except SyntaxError:
            continue  # This interpreter cannot import it either.


def _origins(modules: dict[str, str]) -> dict[str, str]:
    """The file from which each of these modules was really imported."""
    files = {name: getattr(sys.modules.get(name), "__file__", None) for name in modules}
    return {name: os.path.realpath(file) for name, file in files.items() if file}
