"""Follows a clean run to learn the first moment at which each edit could make a difference.

The run is cut into numbered steps. One begins at the start, at each test file's collection, at
each test, and just before each watched file is first read.
"""

import _thread
import gc
import os
import resource
import stat
import sys
import threading
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any

from .edits import nested

# After one of these, code may run where the trace does not see it, or forks may share memory.
_BLINDING = frozenset(
    {"os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.system"}
    | {"subprocess.Popen", "_thread.start_new_thread", "_thread.start_joinable_thread"}
    | {"sys.settrace", "cpython.PyInterpreterState_New", "mmap.__new__"}
)


@dataclass
class Reach:
    """The step in which each thing first happened."""

    lines: dict[str, dict[int, int]]  # A line ran; by file.
    taken: dict[str, dict[int, int]]  # Someone took the code of the function that holds a line.
    read: dict[str, int] = field(default_factory=dict)  # A file was opened at all.
    inspected: dict[str, int] = field(default_factory=dict)  # ... other than to import it.
    blind: int | None = None
    forkable: list[int] = field(default_factory=list)  # Steps before which a fork is a true copy.

    def first(self, file: str, lines: Iterable[int] | None) -> int | None:
        """When an edit first matters, given the lines it hides behind, if any. None for never."""
        steps = [self.blind, self.inspected.get(file)]
        if lines is None:
            steps.append(self.read.get(file))
        else:
            steps += (seen[file].get(line) for line in lines for seen in (self.lines, self.taken))
        return min((step for step in steps if step is not None), default=None)

    def ran(self, file: str, lines: Iterable[int]) -> bool | None:
        """Whether any of these lines ran. None when they may have done so unseen."""
        if any(line in self.lines[file] for line in lines):
            return True
        return False if self.blind is None else None


class ReachTracer:
    def __init__(self, files: Collection[str], before_step: Callable[[int], None]) -> None:
        """`before_step` is called, unobserved, wherever a fork would be a true copy."""
        self.reach = Reach({file: {} for file in files}, {file: {} for file in files})
        self.active = True
        self.reading: str | None = None  # The file whose first reading began this step.
        self._before_step = before_step
        self._step = -1
        self._names = {os.path.basename(file) for file in self.reach.lines}
        self._inherited = {(status.st_dev, status.st_ino) for _, status in _descriptors()}
        self._children = _children()
        self._observing = False
        self._on_call = self._call_tracer()
        self._installed = None
        if sys.version_info < (3, 12):
            _audit_new_threads()
        sys.addaudithook(self._audit_hook())

    def next_step(self, reading: str | None = None) -> None:
        if not self.active:
            return
        # Between steps nothing is traced, so the collector must not run the subject's finalizers.
        collecting = gc.isenabled()
        gc.disable()
        self._advance(reading)
        if collecting:
            gc.enable()

    def _advance(self, reading: str | None) -> None:
        self.end_step()
        self._step += 1
        self.reading = reading
        if self.reach.blind is not None:
            return
        if self.spools() is not None:
            self.reach.forkable.append(self._step)
            self._before_step(self._step)
        if self.active:
            if reading:
                self.reach.read[reading] = self._step
            # Tracing is slow, and no line of a file can run before that file is read.
            if self.reach.read:
                self._installed = self._on_call
                sys.settrace(self._on_call)
            self._children = _children()
            self._observing = True

    def end_step(self) -> None:
        if self._observing:
            self._observing = False
            # Python drops a tracer that fails, as it does at the recursion limit.
            traced = sys.gettrace() is self._installed
            if traced:
                sys.settrace(None)
            if not traced or _children() != self._children:
                self._go_blind()

    def spools(self) -> list[int] | None:
        """Descriptors of empty, nameless files, such as pytest captures output in.

        None when anything else is open: a fork would share its position or its peer.
        """
        found = []
        for descriptor, status in _descriptors():
            if (status.st_dev, status.st_ino) in self._inherited or stat.S_ISCHR(status.st_mode):
                continue
            if not stat.S_ISREG(status.st_mode) or status.st_nlink or status.st_size:
                return None
            found.append(descriptor)
        return found

    def _go_blind(self) -> None:
        if self.reach.blind is None:
            self.reach.blind = self._step

    def _audit_hook(self) -> Callable[[str, tuple[Any, ...]], None]:
        events = _BLINDING | {"open"}

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event == "object.__getattr__":
                if arguments[1] == "__code__" and self._observing:
                    self._taken(arguments[0])
            elif event in events and self._observing:
                if event != "open":
                    self._go_blind()
                elif not isinstance(arguments[0], int):
                    self._opened(os.fsdecode(arguments[0]), sys._getframe(1))

        return hook

    def _opened(self, path: str, opener: FrameType) -> None:
        if os.path.basename(path) not in self._names or self.reach.blind is not None:
            return
        file = os.path.realpath(path)
        if file not in self.reach.lines:
            return
        if file not in self.reach.read:
            self.next_step(reading=file)
        caller = opener.f_back.f_code if opener.f_back else opener.f_code
        if caller.co_name != "get_code" or "importlib" not in caller.co_filename:
            self.reach.inspected.setdefault(file, self._step)

    def _taken(self, function: Any) -> None:
        """Whoever holds a function's code can read it or run it, and a swap would miss that."""
        self._observing = False  # Looking raises the same event.
        code = function.__code__
        self._observing = True
        if isinstance(code, CodeType) and os.path.basename(code.co_filename) in self._names:
            seen = self.reach.taken.get(os.path.realpath(code.co_filename), {})
            for part in (code, *nested(code)):
                for *_, line in part.co_lines():
                    seen.setdefault(line or 0, self._step)

    def _call_tracer(self) -> Any:
        def line_tracer(seen: dict[int, int]) -> Any:
            def on_line(frame: FrameType, event: str, _: object) -> Any:
                seen.setdefault(frame.f_lineno, self._step)
                return on_line

            return on_line

        tracers = {file: line_tracer(seen) for file, seen in self.reach.lines.items()}
        by_spelling: dict[str, Any] = {}

        def on_call(frame: FrameType, event: str, _: object) -> Any:
            name = frame.f_code.co_filename
            try:
                return by_spelling[name]
            except KeyError:
                watched = name.rpartition("/")[2] in self._names
                by_spelling[name] = tracers.get(os.path.realpath(name)) if watched else None
                return by_spelling[name]

        return on_call


def _audit_new_threads() -> None:
    """Raise the event that Python documents, and leaves out before version 3.12."""
    start = _thread.start_new_thread

    def audited(*arguments: Any) -> int:
        sys.audit("_thread.start_new_thread")
        return start(*arguments)

    vars(_thread).update(start_new_thread=audited, start_new=audited)
    vars(threading).update(_start_new_thread=audited)


def _descriptors() -> list[tuple[int, os.stat_result]]:
    found = []
    for name in os.listdir("/dev/fd"):
        with suppress(OSError):  # The listing's own descriptor is closed by now.
            found.append((int(name), os.fstat(int(name))))
    return found


def _children() -> tuple[int, bool]:
    """Changes when a process is started by means that raise no audit event."""
    alive = False
    with suppress(ChildProcessError, AttributeError):  # macOS has no waitid before Python 3.13.
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        alive = True
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_minflt, alive
