"""Runs untrusted tests with as little of the machine as they need."""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, Protocol

from harness.processes import launcher

MEMORY_BYTES = 2 << 30
FILE_BYTES = 256 << 20
OUTPUT_BYTES = 1 << 20

# macOS refuses the memory limit.
_LIMITS = f"""
ulimit -c 0; ulimit -f {FILE_BYTES // 512}; ulimit -d {MEMORY_BYTES // 1024} 2>/dev/null
exec "$@"
"""


class Stopped(Exception):
    """The caller no longer wants the result."""


class Interpreter(Protocol):
    @property
    def python(self) -> Path: ...
    @property
    def readable(self) -> Sequence[Path]: ...
    @property
    def commands(self) -> Sequence[Path]: ...


class Subject(Protocol):
    """What the sandbox needs to know of the project whose tests it runs."""

    @property
    def environment(self) -> Interpreter: ...
    @property
    def private(self) -> Sequence[Path]: ...
    @property
    def import_roots(self) -> Sequence[str]: ...
    def variables(self, tree: Path) -> dict[str, str]: ...


def access(subject: Subject, scratch: Path, tree: Path) -> launcher.Access:
    """What a test process has, whose copy of the subject is at `tree`, inside `scratch`."""
    # An editable install lists the original's import roots among the interpreter's folders.
    originals = [path / root for path in subject.private[:1] for root in subject.import_roots]
    return launcher.Access(
        reads=[subject.environment.python, *subject.environment.readable],
        writes=[scratch],
        hidden=[*subject.private, *originals, Path.home()],
        variables=variables(subject, scratch, tree),
    )


def variables(subject: Subject, scratch: Path, tree: Path) -> dict[str, str]:
    """The whole environment of a test process whose copy of the subject is at `tree`."""
    return {
        "PATH": os.pathsep.join([*map(str, subject.environment.commands), os.defpath]),
        "HOME": str(scratch),
        "TMPDIR": str(scratch / "tmp"),  # Tests may take whatever lies in it for their own.
        "LANG": "C.UTF-8",
        "PYTHONHASHSEED": "0",
        # OpenBLAS reserves memory for each core, which on a large machine passes the limit.
        **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
        **subject.variables(tree),
    }


def run(
    subject: Subject,
    arguments: Sequence[str],
    *,
    scratch: Path,
    tree: Path,
    timeout: float,
    extra_variables: dict[str, str] | None = None,
    stop: threading.Event | None = None,
) -> tuple[int | None, str]:
    """Run the subject's interpreter in `tree`, which is inside `scratch`, the one writable folder.

    Returns the exit status, or None after `timeout` seconds, and the output.
    Raises Stopped soon after `stop` is set.
    """
    stop = stop or threading.Event()
    deadline = time.monotonic() + timeout
    with tempfile.TemporaryFile() as output:
        with start(
            subject,
            arguments,
            scratch=scratch,
            tree=tree,
            output=output,
            extra_variables=extra_variables,
        ) as process:
            while (status := process.poll()) is None and time.monotonic() < deadline:
                if stop.wait(0.01):
                    raise Stopped
        return status, read_output(output)


@contextmanager
def start(
    subject: Subject,
    arguments: Sequence[str],
    *,
    scratch: Path,
    tree: Path,
    output: IO[bytes],
    extra_variables: dict[str, str] | None = None,
    descriptors: Sequence[int] = (),
) -> Iterator[subprocess.Popen[bytes]]:
    """Start the subject's interpreter as `run` does. Leaving the block ends all that it began."""
    (scratch / "tmp").mkdir(exist_ok=True)
    usual = access(subject, scratch, tree)
    with launcher.start(
        ["/bin/sh", "-c", _LIMITS, "sh", subject.environment.python, *arguments],
        replace(usual, variables={**usual.variables, **(extra_variables or {})}),
        cwd=tree,
        output=output,
        descriptors=descriptors,
    ) as child:
        yield child.process


def read_output(file: IO[bytes]) -> str:
    """What a process wrote, without the middle when there is too much."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    if size <= OUTPUT_BYTES:
        return file.read(size).decode(errors="replace")
    head = file.read(OUTPUT_BYTES // 2)
    file.seek(size - OUTPUT_BYTES // 2)
    return (head + b"\n[...]\n" + file.read(OUTPUT_BYTES // 2)).decode(errors="replace")
