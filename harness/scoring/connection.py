"""A sandboxed worker process that holds one suite at a time, and the conversation with it."""

import json
import re
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import Any

from harness.model import Files, Runnable
from harness.processes import sandbox
from harness.scoring import limits
from harness.subject.snapshot import Subject

WORKER = Path(__file__).parent / "worker"

# `main` returns in each fork, which then has the frames and the modules that plain.py's run has.
_LAUNCH = """\
import os, runpy, sys
sys.path[0] = os.getcwd()
import pytest
for name in sys.modules["_pytest.config"].default_plugins:
    __import__(f"_pytest.{name}")
modules = set(sys.modules)
sys.path.append(sys.argv[1])
from _harness_worker.server import main
note_status = main(modules)
try:
    runpy._run_module_as_main("pytest")
except SystemExit as end:
    note_status(end.code)
    raise
"""
_MESSAGE_BYTES = 64 << 20
_EXIT_SECONDS = 1


class WorkerLost(Exception):
    """The worker ended, or made no sense. The message holds what it printed."""


def patience(runnable: Runnable) -> float:
    return limits.SUITE_PATIENCE if runnable.home else limits.BASELINE_PATIENCE


class Connection:
    """Starts a worker in a fresh copy of the subject, with `files` laid over it."""

    def __init__(
        self,
        subject: Subject,
        files: Files,
        folder: AbstractContextManager[Path],
        stop: threading.Event,
    ) -> None:
        self._subject = subject
        self._stop = stop
        self._received = b""
        with ExitStack() as held:
            self.scratch = scratch = held.enter_context(folder)
            self.tree = scratch / "tree"
            limits.require_room(scratch)
            subject.lay_out(self.tree, files)
            package = scratch / ".worker" / "_harness_worker"
            package.mkdir(parents=True)
            for source in WORKER.glob("*.py"):
                (package / source.name).write_bytes(source.read_bytes())
            self._output = held.enter_context(tempfile.TemporaryFile())
            self._channel, theirs = map(held.enter_context, socket.socketpair())
            self._process = held.enter_context(
                sandbox.start(
                    subject,
                    ["-c", _LAUNCH, str(package.parent), str(theirs.fileno()), str(scratch)],
                    scratch=scratch,
                    tree=self.tree,
                    output=self._output,
                    descriptors=[theirs.fileno()],
                )
            )
            theirs.close()
            greeting = self.receive()
            # The subject's files that pytest itself has imported, and the names of all modules.
            self.preloaded = frozenset(greeting["preloaded"])
            self._modules = {*greeting["modules"], "sitecustomize", "usercustomize"}
            self._held = held.pop_all()

    def is_unaffected_by(self, files: Files) -> bool:
        """Whether the worker started as it would have both with these files and without."""
        roots = {"", *(f"{root}/" for root in self._subject.import_roots)}
        inside = (path.removeprefix(root) for path in files for root in roots)
        return self._modules.isdisjoint(re.split(r"[./]", path)[0] for path in inside)

    def finish_task(self) -> bool:
        """Whether the worker has removed all that the task left, and can take another."""
        with suppress(WorkerLost):
            self.send({"do": "finish"})
            return bool(self.receive() == "ready")
        return False

    def close(self) -> None:
        """Let it exit: a process that is killed with its sandbox is left out of the CPU time."""
        with self._held, suppress(OSError, subprocess.TimeoutExpired):
            self._channel.shutdown(socket.SHUT_WR)
            self._process.wait(_EXIT_SECONDS)

    def kill(self) -> None:
        self._held.close()

    def send(self, request: dict[str, Any]) -> None:
        self._channel.settimeout(limits.SUITE_PATIENCE)
        try:
            self._channel.sendall(json.dumps(request).encode() + b"\n")
        except OSError as error:
            raise self._lost() from error

    def receive(self) -> Any:
        self._channel.settimeout(0.05)
        deadline = time.monotonic() + limits.RUN_PATIENCE
        while b"\n" not in self._received:
            if self._stop.is_set():
                raise sandbox.Stopped
            try:
                piece = self._channel.recv(1 << 20)
            except TimeoutError:
                # A process that a test left may hold the channel open after the worker has ended.
                if self._process.poll() is None and time.monotonic() < deadline:
                    continue
                piece = b""
            except OSError:
                piece = b""
            if not piece or len(self._received) > _MESSAGE_BYTES:
                raise self._lost()
            self._received += piece
        line, _, self._received = self._received.partition(b"\n")
        try:
            return json.loads(line)
        except ValueError as error:
            raise self._lost() from error

    def _lost(self) -> WorkerLost:
        lines = sandbox.read_output(self._output).strip().splitlines()
        return WorkerLost(lines[-1][:300] if lines else "the test process was ended")
