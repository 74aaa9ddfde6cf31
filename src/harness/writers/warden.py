"""Runs one program, and ends all that it started when it exits or the harness lets go.

Launched as `python -I -S warden.py LIFELINE SCRATCH PROGRAM...`. The harness holds the other end of
the LIFELINE pipe. It writes a byte to stop the program. If it is killed the pipe closes instead,
and SCRATCH is removed here, since nobody else is left to do it.
"""

import contextlib
import ctypes
import os
import select
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

CANNOT_START = 127
_GRACE_SECONDS = 3
_PR_SET_CHILD_SUBREAPER = 36


def _signal_group(leader: int, number: int) -> bool:
    try:
        os.killpg(leader, number)
    except (ProcessLookupError, PermissionError):
        return False
    return True


def _interrupt(child: "subprocess.Popen[bytes]") -> None:
    """As Ctrl-C would, which is the one signal on which Claude Code says what it has spent."""
    _signal_group(child.pid, signal.SIGINT)
    deadline = time.monotonic() + _GRACE_SECONDS
    # The whole group is waited for, since a wrapper ends before the agent inside it.
    while _signal_group(child.pid, 0) and time.monotonic() < deadline:
        time.sleep(0.02)
        if child.poll() is not None:
            with contextlib.suppress(ChildProcessError):
                os.waitpid(-child.pid, os.WNOHANG)


def _children() -> list[int]:
    found = []
    for stat in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if int((stat / "stat").read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(stat.name))
    return found


def _end_orphans() -> None:
    """Agents start shells in sessions of their own. On Linux, those become children of this."""
    while children := _children():
        for child in children:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def main(lifeline: int, scratch: str, program: list[str]) -> int:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    # A background job inherits SIGINT as ignored, and would pass that on.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        child = subprocess.Popen(program, start_new_session=True)
    except OSError as error:
        print(f"{program[0]}: {error.strerror}", file=sys.stderr)
        return CANNOT_START
    signal.signal(signal.SIGTERM, lambda number, _: _signal_group(child.pid, signal.SIGKILL))
    abandoned = False
    while child.poll() is None:
        if select.select([lifeline], [], [], 0.02)[0]:
            abandoned = not os.read(lifeline, 1)
            _interrupt(child)
            break
    _signal_group(child.pid, signal.SIGKILL)
    status = child.wait()
    _end_orphans()
    if abandoned:
        shutil.rmtree(scratch, ignore_errors=True)
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), sys.argv[2], sys.argv[3:]))
