"""Runs one program, and ends all that it started when it exits or the harness goes away.

Launched by `children.py` as `python -I -S watchdog.py LIFELINE GRACE FOLDER [PROGRAM...]`.
LIFELINE is a pipe whose other end only the harness holds. A byte on it asks for the program to be
stopped. It closes however the harness ends, even by SIGKILL, and FOLDER (if not empty) is then
removed too. The program gets GRACE seconds to wind down first.

This starts once for every test process, so it imports as little as it can.
"""

import os
import select
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
else:  # The same without enumerations, which would take a third of this program's time.
    import _signal as signal

CANNOT_START = 127
_PR_SET_CHILD_SUBREAPER = 36


def main(lifeline: int, grace: float, folder: str, program: list[str]) -> int:
    os.set_inheritable(lifeline, False)
    status, abandoned = _run(lifeline, grace, program) if program else (0, not os.read(lifeline, 1))
    if abandoned and folder:
        _remove(folder)
    return status


def _run(lifeline: int, grace: float, program: list[str]) -> tuple[int, bool]:
    """The program's exit status as a shell gives it, and whether the harness has gone."""
    if sys.platform == "linux":
        import ctypes

        # Descendants that lose their parent become children of this, and so can be found.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    signalled, wakeup = os.pipe()
    os.set_blocking(wakeup, False)
    signal.set_wakeup_fd(wakeup)
    for number in (signal.SIGCHLD, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    child = _spawn(program)
    statuses: dict[int, int] = {}
    abandoned = False
    while child not in statuses:
        if lifeline in select.select([lifeline, signalled], [], [])[0]:
            abandoned = not os.read(lifeline, 1)
            _interrupt(child, grace, statuses)
            break
        if signal.SIGTERM in os.read(signalled, 4096):
            break
        _reap(statuses)
    _end_all(child, statuses)
    status = os.waitstatus_to_exitcode(statuses[child])
    return status if status >= 0 else 128 - status, abandoned


def _spawn(program: list[str]) -> int:
    """In a session of its own, which posix_spawn cannot give on conda's or uv's Python."""
    started, starting = os.pipe()
    if child := os.fork():
        os.close(starting)
        os.read(started, 1)  # Until then it has no group to be signalled through.
        return child
    try:
        os.setsid()
        # These are ignored by Python, or by a background job.
        for number in (signal.SIGINT, signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        os.execvp(program[0], program)
    except OSError as error:
        print(f"{program[0]}: {error.strerror}", file=sys.stderr)
    finally:
        os._exit(CANNOT_START)


def _reap(statuses: dict[int, int]) -> bool:
    """Collect the children that have ended. Returns whether any is left."""
    try:
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            statuses[ended[0]] = ended[1]
    except ChildProcessError:
        return False
    return True


def _signal(pid: int, number: int) -> bool:
    """Whether it was there to be signalled. A negative id stands for a process group."""
    try:
        os.kill(pid, number)
    except (ProcessLookupError, PermissionError):
        return False
    return True


def _interrupt(child: int, grace: float, statuses: dict[int, int]) -> None:
    """As Ctrl-C would, which is the one signal on which Claude Code says what it has spent."""
    deadline = time.monotonic() + grace
    if grace:
        _signal(-child, signal.SIGINT)
    # The whole group is waited for, since a wrapper ends before the agent inside it.
    while time.monotonic() < deadline and _signal(-child, 0):
        time.sleep(0.02)
        _reap(statuses)


def _end_all(child: int, statuses: dict[int, int]) -> None:
    """Kill the program's group, and then whatever left that group."""
    _signal(-child, signal.SIGKILL)
    if child not in statuses:
        statuses[child] = os.waitpid(child, 0)[1]
    if sys.platform == "linux":
        while _reap(statuses) and sum(_signal(pid, signal.SIGKILL) for pid in _children()):
            os.wait()
    else:  # Orphans go to init there, but stay in the program's session unless they leave it.
        for pid in map(int, os.popen("ps -A -o pid=").read().split()):
            if _session(pid) == child:
                _signal(pid, signal.SIGKILL)


def _children() -> list[int]:
    found = []
    for name in filter(str.isdecimal, os.listdir("/proc")):
        try:
            with open(f"/proc/{name}/stat", "rb") as stat:
                parent = int(stat.read().rpartition(b")")[2].split()[1])
        except OSError:
            continue
        if parent == os.getpid():
            found.append(int(name))
    return found


def _session(pid: int) -> int | None:
    try:
        return os.getsid(pid)
    except OSError:
        return None


def _remove(folder: str) -> None:
    """The second attempt comes after other watchdogs have ended what was still writing there."""
    script = 'rm -rf "$1" || { sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"; }'
    os.spawnl(os.P_WAIT, "/bin/sh", "sh", "-c", script, "sh", folder)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), float(sys.argv[2]), sys.argv[3], sys.argv[4:]))
