"""Follows a clean run to learn where each edit could make a difference.

The run is cut into numbered steps. One begins at the start, at each test file's collection, at
each test, and just before each watched file is first read. A watched file is imported with probes
in it (probes.py). Whatever could run its code without them is noticed by Python's audit events.
"""

import _thread
import gc
import os
import resource
import stat
import sys
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from .edits import nested
from .probes import Probed
from .runner import Runner

# After one of these, code may run where no probe is heard.
_BLINDING = frozenset(
    {"os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.system"}
    | {"subprocess.Popen", "cpython.PyInterpreterState_New"}
)
# After one of these, a fork may lack a thread, share memory, or be watched by a tracer.
_SEALING = frozenset(
    {"_thread.start_new_thread", "_thread.start_joinable_thread", "mmap.__new__", "sys.settrace"}
)
_COMPILER = SourceFileLoader.source_to_code


@dataclass
class Reach:
    """The step in which each thing first happened, and the tests in which it happened at all."""

    lines: dict[str, dict[int, int]]  # A statement began on a line; by file.
    taken: dict[str, dict[int, int]]  # Someone took the code of the function that holds a line.
    tests: dict[str, dict[int, set[str]]]  # By file and line.
    read: dict[str, int] = field(default_factory=dict)  # A file was opened at all.
    inspected: dict[str, int] = field(default_factory=dict)  # ... other than to add the probes.
    unprobed: set[str] = field(default_factory=set)  # Files that also ran without probes.
    blind: int | None = None  # Another process was started.
    blind_tests: set[str] = field(default_factory=set)  # Those that had one.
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
        return False if self.blind is None and file not in self.unprobed else None

    def tests_of(self, file: str, lines: Iterable[int]) -> set[str]:
        return set().union(*(self.tests[file].get(line, ()) for line in lines))


class Watcher:
    def __init__(
        self,
        files: Mapping[str, Probed | None],
        runner: Runner,
        before_step: Callable[[int], None],
    ) -> None:
        """`before_step` is called, unobserved, wherever a fork would be a true copy."""
        self.reach = Reach(*({file: {} for file in files} for _ in range(3)))  # type: ignore[arg-type]
        self.active = True
        self.reading: str | None = None  # The file whose first reading began this step.
        self.compiled: CodeType | None = None  # What that file holds, if a fork knows it.
        self._files = files
        self._runner = runner
        self._before_step = before_step
        self._step = -1
        self._test = runner.test
        self._names = {os.path.basename(file) for file in files}
        self._inherited = {(status.st_dev, status.st_ino) for _, status in _descriptors()}
        self._children = _children()
        self._observing = self._looking = self._sealed = False
        self._handed_out: list[CodeType] = []
        if sys.version_info < (3, 12):
            _audit_new_threads()
        sys.addaudithook(self._audit_hook())
        SourceFileLoader.get_code = self._importer()  # type: ignore[method-assign]

    def next_step(self, reading: str | None = None) -> None:
        if not self.active:
            return
        # The collector must not run the subject's finalizers while forks are being taken.
        collecting = gc.isenabled()
        gc.disable()
        self._advance(reading)
        if collecting:
            gc.enable()

    def _advance(self, reading: str | None) -> None:
        self.end_step()
        self._step += 1
        self._test = self._runner.test
        self.reading = reading
        if not self._sealed and self.spools() is not None:
            self.reach.forkable.append(self._step)
            self._observing = False
            self._before_step(self._step)
            self._children = _children()
        if self.active:
            if reading:
                self.reach.read[reading] = self._step
            self._observing = True

    def end_step(self) -> None:
        for file, probed in self._files.items():
            while probed and probed.hits:
                line = probed.hits.pop()
                self.reach.lines[file].setdefault(line, self._step)
                self.reach.tests[file].setdefault(line, set()).add(self._test)
        before, self._children = self._children, _children()
        if self._children != before or self._children[1]:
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
        self._sealed = True
        self.reach.blind_tests.add(self._test)
        if self.reach.blind is None:
            self.reach.blind = self._step

    def _importer(self) -> Any:
        real = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            self._runner.allow_for_import()
            ordinary = (
                type(loader) is SourceFileLoader
                and getattr(loader.source_to_code, "__func__", None) is _COMPILER
            )
            file = self._watched(loader.path) if ordinary and self._observing else None
            return (file and self._code_of(file, loader.path)) or real(loader, name)

        return get_code

    def _code_of(self, file: str, spelling: str) -> CodeType | None:
        if file not in self.reach.read:
            self.next_step(reading=file)
        if not self.active:  # This is a fork, taken just now.
            return self.compiled if spelling == file else None
        # Whoever has opened the file may have changed it.
        if not (probed := self._files[file]) or (file in self.reach.inspected and _differs(probed)):
            return None
        self._handed_out.append(probed.code(spelling))
        return self._handed_out[-1]

    def _watched(self, path: str) -> str | None:
        file = os.path.basename(path) in self._names and os.path.realpath(path)
        return file if file and file in self._files else None

    def _audit_hook(self) -> Callable[[str, tuple[Any, ...]], None]:
        events = _BLINDING | _SEALING | {"open", "exec", "object.__getattr__"}

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if not self._observing or event not in events:
                return
            if event == "object.__getattr__":
                if arguments[1] == "__code__" and not self._looking:
                    self._taken(arguments[0])
            elif event == "open":
                if not isinstance(arguments[0], int):
                    self._opened(os.fsdecode(arguments[0]))
            elif event == "exec":
                self._executed(arguments[0])
            elif event in _SEALING:
                self._sealed = True
            else:
                self._go_blind()

        return hook

    def _opened(self, path: str) -> None:
        if file := self._watched(path):
            if file not in self.reach.read:
                self.next_step(reading=file)
            self.reach.inspected.setdefault(file, self._step)

    def _executed(self, code: object) -> None:
        file = self._watched(code.co_filename) if isinstance(code, CodeType) else None
        if file and not any(code is own for own in self._handed_out):
            self.reach.unprobed.add(file)
            self.reach.inspected.setdefault(file, self._step)

    def _taken(self, function: Any) -> None:
        """Whoever holds a function's code can read it or run it, and a swap would miss that."""
        self._looking = True  # Looking raises the same event.
        code = function.__code__
        self._looking = False
        if isinstance(code, CodeType) and (file := self._watched(code.co_filename)):
            for part in (code, *nested(code)):
                for *_, line in part.co_lines():
                    self.reach.taken[file].setdefault(line or 0, self._step)


def _differs(probed: Probed) -> bool:
    with open(probed.source.path, "rb") as file:
        return file.read() != probed.source.content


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
