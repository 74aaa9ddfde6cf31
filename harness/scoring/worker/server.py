"""Imports pytest once, then answers the harness's requests by forking. One line is one message."""

import gc
import json
import os
import shutil
import sys
from typing import Any

from . import observing, splitting
from .edits import CleanFile
from .folder import Snapshot
from .processes import ForkSlot, start_timekeeper


class Server:
    def __init__(self, channel: int, scratch: str) -> None:
        os.set_inheritable(channel, False)
        self._channel = channel
        self._clean_slot, self._cell_slot = ForkSlot(), ForkSlot()
        start_timekeeper([self._clean_slot, self._cell_slot], channel)
        self._snapshot = Snapshot(scratch)

    def serve(self) -> None:
        self._send({"preloaded": _preloaded()})
        with open(self._channel, "rb", closefd=False) as requests:
            for line in requests:
                request = json.loads(line)
                answer = self._observe if request["do"] == "observe" else self._score
                self._send(answer(request))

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
            cells.append(splitting.Cell(number, source, start, end, replacement, patch))
        setting = splitting.Setting(
            **request["setting"],
            clean_slot=self._clean_slot,
            cell_slot=self._cell_slot,
            fork=self._fork,
            report=lambda kind, by_cell: self._send({kind: list(by_cell.items())}),
            hang_up=self._hang_up,
        )
        work = splitting.score if request["do"] == "score" else splitting.trace
        work(cells, self._snapshot, setting)
        return {"done": True}

    def _fork(self) -> bool:
        # The collector would otherwise touch, and so copy, every page in every fork.
        gc.freeze()
        return self._clean_slot.fork()

    def _hang_up(self) -> None:
        os.close(self._channel)

    def _send(self, message: dict[str, Any]) -> None:
        with open(self._channel, "wb", closefd=False) as replies:
            replies.write(json.dumps(message).encode() + b"\n")


def _preloaded() -> list[str]:
    """The subject's files that pytest itself has imported. A fork is too late to change them."""
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return [os.path.relpath(file) for file in files if file.startswith(os.getcwd() + os.sep)]


def main() -> None:
    folder, channel, scratch = sys.argv[1:]
    sys.path.remove(folder)
    shutil.rmtree(folder)
    Server(int(channel), scratch).serve()
    os._exit(0)  # There is nothing to put away, and Python takes long over it.
