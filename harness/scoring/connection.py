"""A sandboxed worker process that holds one suite, and the conversation with it."""

import json
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from harness.model import Files, Runnable
from harness.processes import sandbox
from harness.scoring import limits
from harness.scoring.tasks import TaskContext

WORKER = Path(__file__).parent / "worker"

_LAUNCH = (
    "import os, sys; sys.path[0] = os.getcwd(); sys.path.append(sys.argv[1]); "
    "from _harness_worker.server import main; main()"
)
_MESSAGE_BYTES = 64 << 20
_EXIT_SECONDS = 1


class WorkerLost(Exception):
    """The worker ended, or made no sense. The message holds what it printed."""


def patience(runnable: Runnable) -> float:
    return limits.SUITE_PATIENCE if runnable.home else limits.BASELINE_PATIENCE


class Connection:
    def __init__(
        self,
        context: TaskContext,
        scratch: Path,
        process: subprocess.Popen[bytes],
        channel: socket.socket,
        output: IO[bytes],
    ) -> None:
        self.scratch = scratch
        self.tree = scratch / "tree"
        self._context = context
        self._process = process
        self._channel = channel
        self._output = output
        self._received = b""
        self.preloaded = frozenset(self.receive()["preloaded"])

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
            if self._context.stop.is_set():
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


@contextmanager
def start_worker(context: TaskContext, files: Files) -> Iterator[Connection]:
    """Start a worker in a fresh copy of the subject, with `files` laid over it."""
    ours, theirs = socket.socketpair()
    with ours, theirs, context.scratch() as scratch, tempfile.TemporaryFile() as output:
        context.subject.lay_out(scratch / "tree", files)
        package = scratch / ".worker" / "_harness_worker"
        package.mkdir(parents=True)
        for source in WORKER.glob("*.py"):
            (package / source.name).write_bytes(source.read_bytes())
        with sandbox.start(
            context.subject,
            ["-c", _LAUNCH, str(package.parent), str(theirs.fileno()), str(scratch)],
            scratch=scratch,
            tree=scratch / "tree",
            output=output,
            descriptors=[theirs.fileno()],
        ) as process:
            theirs.close()
            yield Connection(context, scratch, process, ours, output)
            # A process that is killed with its sandbox is left out of the count of CPU time.
            with suppress(OSError, subprocess.TimeoutExpired):
                ours.shutdown(socket.SHUT_WR)
                process.wait(_EXIT_SECONDS)
