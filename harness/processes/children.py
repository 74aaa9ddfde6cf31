"""The one way to start a program, or make a folder, that must not outlive the harness."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

_WATCHDOG = Path(__file__).with_name("watchdog.py")

Stream = IO[bytes] | int


@dataclass(frozen=True)
class Child:
    process: subprocess.Popen[bytes]  # The watchdog, which has the program's streams and status.
    _lifeline: IO[bytes]

    def stop(self) -> None:
        """Ask for it to be ended, and return at once."""
        self._lifeline.write(b".")


@contextmanager
def start(
    program: Sequence[str | Path],
    *,
    cwd: Path | None = None,
    variables: Mapping[str, str] | None = None,
    stdin: Stream = subprocess.DEVNULL,
    output: Stream = subprocess.DEVNULL,
    descriptors: Sequence[int] = (),
    grace: float = 0,
    scratch: Path | None = None,
) -> Iterator[Child]:
    """Run `program` under watchdog.py. Leaving the block ends all that it began, and waits.

    The harness's death has the same effect. The program first gets SIGINT and `grace` seconds.
    If it was still running, `scratch` is removed after it.
    """
    theirs, ours = os.pipe()
    watchdog = [sys.executable, "-I", "-S", str(_WATCHDOG), str(theirs), str(grace)]
    with (
        open(theirs, "rb"),
        open(ours, "wb", buffering=0) as lifeline,
        subprocess.Popen(
            [*watchdog, str(scratch or ""), *program],
            cwd=cwd,
            env=variables,
            stdin=stdin,
            stdout=output,
            stderr=output,
            pass_fds=[theirs, *descriptors],
            start_new_session=True,  # A signal to the harness's group must not end the watchdog.
        ) as process,
    ):
        try:
            yield Child(process, lifeline)
        finally:
            lifeline.close()
            process.wait()


def cpu_seconds() -> float:
    """The CPU time of this process, and of all that it started and that have ended since.

    That includes the sandbox, whose processes the watchdog waits for, except for any that were
    still running when their sandbox was killed.
    """
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system


@contextmanager
def temporary_folder(prefix: str) -> Iterator[Path]:
    """A new folder, which is removed on leaving the block or when the harness dies."""
    folder = Path(tempfile.mkdtemp(prefix=prefix)).resolve()
    with start([], scratch=folder):
        yield folder
