"""A task, and what it is given: a subject, scratch folders, idle workers, and a signal to stop."""

import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from harness.model import Files
from harness.processes.children import temporary_folder
from harness.scoring import limits
from harness.scoring.connection import Connection, WorkerLost
from harness.subject.snapshot import Subject

T = TypeVar("T")


class TaskContext:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.stop = threading.Event()
        self._spares: list[Connection] = []  # Workers between tasks.
        self._held = ExitStack()
        self._root = self._held.enter_context(temporary_folder("harness-"))

    @property
    def idle(self) -> int:
        return len(self._spares)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self._root, ignore_cleanup_errors=True) as name:
            yield Path(name)

    @contextmanager
    def worker(self, files: Files) -> Iterator[Connection]:
        """A worker in a fresh copy of the subject, with `files` laid over it.

        Importing pytest costs as much as several runs, so one that finished a task gets another.
        """
        spare = self._take_spare()
        if spare and not spare.is_unaffected_by(files):
            spare.close()
            spare = None
        try:
            worker = spare or Connection(self.subject, files, self.scratch(), self.stop)
        except WorkerLost:  # A busy machine can fail to make a sandbox once.
            worker = Connection(self.subject, files, self.scratch(), self.stop)
        try:
            if spare:
                limits.require_room(worker.scratch)
                self.subject.lay_out(worker.tree, files)
            worker.send({"do": "begin"})
            worker.receive()
            yield worker
            reusable = worker.finish_task() and worker.is_unaffected_by(files)
        except BaseException:
            worker.kill()
            raise
        if reusable:
            self._spares.append(worker)
        else:
            worker.close()

    def _take_spare(self) -> Connection | None:
        with suppress(IndexError):  # Another thread may take the last one.
            return self._spares.pop()
        return None

    def close_spares(self) -> None:
        with ExitStack() as closing:
            while spare := self._take_spare():
                closing.callback(spare.close)

    def close(self) -> None:
        self.stop.set()
        with self._held:
            self.close_spares()


Task = Callable[[TaskContext], Iterator[T]]
"""A piece of work that can be pickled, and that yields its results as it goes."""

Placed = tuple[str, Task[T]]
"""A task, after the name of the subject that it runs in."""
