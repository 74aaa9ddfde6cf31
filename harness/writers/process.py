"""Runs a writer's program under a time limit, and keeps a bounded amount of what it prints."""

import os
import selectors
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from harness.processes import launcher

KEPT_MEGABYTES = 32  # Of each stream: its start and its end.
_GRACE_SECONDS = 3  # To wind down, and say what it has spent.


class Ending(Enum):
    EXITED = auto()
    TIMED_OUT = auto()
    STOPPED = auto()


@dataclass(frozen=True, kw_only=True)
class Finished:
    ending: Ending
    status: int
    stdout: str
    stderr: str
    in_time: str  # What stdout held before the program was told to stop.
    whole: bool  # No part of stdout was left out.
    seconds: float
    silence: float  # Seconds without anything on stdout before the ending.

    @property
    def last_words(self) -> str:
        return (self.stderr.strip() or self.stdout.strip())[-4000:]

    @property
    def transcript(self) -> str:
        return f"{self.stdout}\n[standard error]\n{self.stderr}" if self.stderr else self.stdout


class _Capture:
    def __init__(self) -> None:
        self._head, self._tail = bytearray(), bytearray()
        self.left_out = 0

    def add(self, chunk: bytes) -> None:
        half = KEPT_MEGABYTES * 500_000
        (self._head if len(self._head) < half else self._tail).extend(chunk)
        if (excess := len(self._tail) - half) > 0:
            self.left_out += excess
            del self._tail[:excess]

    def text(self) -> str:
        if not self.left_out:
            return (self._head + self._tail).decode(errors="replace")
        # Whole lines only: neither half an event nor half a key is of any use.
        head, tail = self._head.rpartition(b"\n")[0], self._tail.partition(b"\n")[2]
        left_out = self.left_out + len(self._head) + len(self._tail) - len(head) - len(tail)
        return (head + b"\n[%d bytes left out]\n" % left_out + tail).decode(errors="replace")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="workspace-", ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


def run(
    program: Sequence[str],
    *,
    stdin: str,
    scratch: Path,
    tree: Path,
    access: launcher.Access,
    timeout: float,
    stop: threading.Event,
) -> Finished:
    """Run `program` in `tree`, which is inside `scratch`. Nothing that it starts outlives this."""
    prompt = scratch / "prompt.md"
    prompt.write_text(stdin, encoding="utf-8", errors="replace")
    started = heard = ended = time.monotonic()
    ending, stdout, stderr = Ending.EXITED, _Capture(), _Capture()
    in_time = None
    with (
        prompt.open("rb") as source,
        selectors.DefaultSelector() as streams,
        launcher.start(
            program,
            access,
            cwd=tree,
            stdin=source,
            output=subprocess.PIPE,
            grace=_GRACE_SECONDS,
            scratch=scratch,
        ) as writer,
    ):
        child = writer.process
        assert child.stdout
        assert child.stderr
        with child.stdout, child.stderr:
            streams.register(child.stdout, selectors.EVENT_READ, stdout)
            streams.register(child.stderr, selectors.EVENT_READ, stderr)
            while streams.get_map():
                # Asked before reading, so that all that was printed by then is in time.
                gone, stopping = child.poll() is not None, stop.is_set()
                ready = streams.select(0.05)
                if ending is Ending.EXITED:
                    ended = time.monotonic()
                for key, _ in ready:
                    if not (chunk := os.read(key.fd, 1 << 16)):
                        streams.unregister(key.fileobj)
                    elif key.data is stdout and ending is Ending.EXITED:
                        heard = ended
                    key.data.add(chunk)
                if ending is Ending.EXITED and not gone and (stopping or ended - started > timeout):
                    ending = Ending.STOPPED if stopping else Ending.TIMED_OUT
                    in_time = stdout.text()
                    writer.stop()
                if gone and not ready:  # Outside Linux, a daemon may still hold the pipes.
                    break
        status = child.wait()
    return Finished(
        ending=ending,
        status=status,
        stdout=(printed := stdout.text()),
        in_time=printed if in_time is None else in_time,
        stderr=stderr.text(),
        whole=not stdout.left_out,
        seconds=ended - started,
        silence=ended - heard,
    )
