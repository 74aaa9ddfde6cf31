"""Runs a suite once from the start, on clean code or on a placebo, and says what happened."""

import os
import sys
import tempfile
from collections.abc import Callable
from typing import Any

from .folder import Snapshot, overwrite, reusable_bytecode
from .placebo import disguise
from .processes import ForkSlot
from .runner import Limits, Runner
from .stand_ins import StandIns

_OUTPUT_BYTES = 1 << 16


def observe(
    request: dict[str, Any], snapshot: Snapshot, slot: ForkSlot, fork: Callable[[], bool]
) -> dict[str, Any]:
    files = [os.path.abspath(file) for file in request["modules"].values()]
    placebos = request.get("placebo", [])
    markers = {file: f"{snapshot.root}/.canary-{number}" for number, file in enumerate(placebos)}
    with tempfile.TemporaryFile() as output:
        snapshot.restore()
        place_placebos(markers)
        if fork():
            os.dup2(output.fileno(), 1)
            os.dup2(output.fileno(), 2)
            runner = Runner(slot, Limits(request["patience"]), lean=request.get("lean", False))
            runner.stop_at_failure, runner.note_passes = False, True
            runner.at_end = lambda: slot.note("origins", _origins(request["modules"]))
            plugins = []
            if "stand_ins" in request:
                plugins.append(StandIns(slot, request["stand_ins"], request["only"]))
            runner.run(request["arguments"], *plugins)
        ending = slot.wait()
        size = output.seek(0, os.SEEK_END)
        head = os.pread(output.fileno(), _OUTPUT_BYTES, 0)
        tail = os.pread(output.fileno(), _OUTPUT_BYTES, max(_OUTPUT_BYTES, size - _OUTPUT_BYTES))
    imported = [file for file, marker in markers.items() if os.path.exists(marker)]
    snapshot.restore(keep=reusable_bytecode(files))
    return {
        "status": ending.status,
        "finished": bool(ending.noted("finished")),
        "hung": ending.expired,
        "test": ending.test,
        "passed": ending.noted("passed"),
        "failed": ending.noted("failed"),
        "skipped": dict(ending.noted("skipped")),
        "missing": ending.noted("missing"),
        "ends": ending.noted("end"),
        "output": (head + tail).decode(errors="replace"),
        "imported": imported,
        "origins": next(iter(ending.noted("origins")), {}),
    }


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
