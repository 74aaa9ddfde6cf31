"""Imports pytest once, then answers the harness's requests by forking. One line is one message.

The first process never sees a suite or a mutant. It forks a Server for each task, so that every
task begins from the same state.
"""

import gc
import importlib
import json
import os
import shutil
import signal
import sys
import traceback
from typing import Any

from _pytest.config import default_plugins

from . import observing, splitting
from .cells import Cell, Setting
from .edits import CleanFile
from .folder import Snapshot, remove
from .mapping import make_map
from .processes import ForkSlot, start_timekeeper


class Server:
    def __init__(self, channel: int, scratch: str) -> None:
        self._channel = channel
        self._clean_slot, self._cell_slot = ForkSlot(), ForkSlot()
        self._timekeeper = start_timekeeper([self._clean_slot, self._cell_slot], channel)
        self._snapshot = Snapshot(scratch)

    def serve(self) -> None:
        _send(self._channel, "begun")
        while (request := _receive(self._channel)) and request["do"] != "finish":
            answer = self._observe if request["do"] == "observe" else self._score
            _send(self._channel, answer(request))
        os.kill(self._timekeeper, signal.SIGKILL)
        os.waitpid(self._timekeeper, 0)

    def _observe(self, request: dict[str, Any]) -> dict[str, Any]:
        def fork() -> bool:
            if in_child := self._fork():
                self._hang_up()
            return in_child

        reply = observing.observe(request, self._snapshot, self._clean_slot, fork)
        self._snapshot = self._snapshot.refreshed()
        return reply

    def _score(self, request: dict[str, Any]) -> dict[str, Any]:
        files = {file for file, *_ in request["edits"]}
        sources = {file: CleanFile(os.path.abspath(file)) for file in files}
        cells = []
        for number, (file, start, end, text) in enumerate(request["edits"]):
            source, replacement = sources[file], text.encode("latin-1")
            patch = source.patch(start, end, replacement)
            cells.append(Cell(number, source, start, end, replacement, patch))
        setting = Setting(
            **request["setting"],
            clean_slot=self._clean_slot,
            cell_slot=self._cell_slot,
            fork=self._fork,
            report=lambda kind, by_cell: _send(self._channel, {kind: list(by_cell.items())}),
            hang_up=self._hang_up,
        )
        work = splitting.score if request["do"] == "score" else make_map
        work(cells, self._snapshot, setting)
        return {"done": True}

    def _fork(self) -> bool:
        # The collector would otherwise touch, and so copy, every page in every fork.
        gc.freeze()
        return self._clean_slot.fork()

    def _hang_up(self) -> None:
        os.close(self._channel)


def _send(channel: int, message: object) -> None:
    with open(channel, "wb", closefd=False) as replies:
        replies.write(json.dumps(message).encode() + b"\n")


def _receive(channel: int) -> Any:
    """None when the harness has hung up. It sends nothing more until it has the answer."""
    with open(channel, "rb", closefd=False) as requests:
        return json.loads(requests.readline() or b"null")


def _greeting() -> dict[str, list[str]]:
    """What is imported already. A fork is too late to change any of it."""
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {
        "preloaded": [os.path.relpath(f) for f in files if f.startswith(os.getcwd() + os.sep)],
        "modules": [name for name in sys.modules if "." not in name],
    }


def _processes() -> set[str] | None:
    """In the sandbox, all that it holds. Outside it, the machine's, which seldom stay the same."""
    return set(filter(str.isdecimal, os.listdir("/proc"))) if sys.platform == "linux" else None


def _serve_task(channel: int, scratch: str, tree: str) -> bool:
    """Whether the task's Server came to its proper end."""
    gc.freeze()
    if pid := os.fork():
        return os.waitpid(pid, 0)[1] == 0
    try:
        os.chdir(tree)  # It is a new folder of the same name.
        importlib.invalidate_caches()
        Server(channel, scratch).serve()
        os._exit(0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def main() -> None:
    folder, channel, scratch, tree = sys.argv[1], int(sys.argv[2]), sys.argv[3], os.getcwd()
    sys.path.remove(folder)
    shutil.rmtree(folder)
    os.set_inheritable(channel, False)
    for name in default_plugins:  # Every run of pytest would import these first.
        importlib.import_module(f"_pytest.{name}")
    at_start, processes = Snapshot(scratch, without=tree), _processes()
    _send(channel, _greeting())
    while _receive(channel) and _serve_task(channel, scratch, tree):
        if processes is None or processes != _processes():
            break  # A process that a test left could see the next suite, or disturb it.
        remove(tree)
        at_start.restore()
        os.ftruncate(1, 0)
        os.lseek(1, 0, os.SEEK_SET)
        _send(channel, "ready")
    os._exit(0)  # There is nothing to put away, and Python takes long over it.
