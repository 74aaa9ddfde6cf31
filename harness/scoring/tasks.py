"""A task, and what it is given: a subject, scratch folders, idle workers, and a signal to stop."""

import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from harness.processes.children import temporary_folder
from harness.subject.snapshot import Subject

if TYPE_CHECKING:
    from harness.scoring.connection import Connection

T = TypeVar("T")


class TaskContext:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.stop = threading.Event()
        self.spares: list[Connection] = []  # Workers between tasks.
        self._held = ExitStack()
        self._root = self._held.enter_context(temporary_folder("harness-"))

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self._root, ignore_cleanup_errors=True) as name:
            yield Path(name)

    def take_spare(self) -> "Connection | None":
        with suppress(IndexError):  # Another thread may take the last one.
            return self.spares.pop()
        return None

    def close_spares(self) -> None:
        with ExitStack() as closing:
            while spare := self.take_spare():
                closing.callback(spare.close)

    def close(self) -> None:
        self.stop.set()
        with self._held:
            self.close_spares()


Task = Callable[[TaskContext], Iterator[T]]
"""A piece of work that can be pickled, and that yields its results as it goes."""

Placed = tuple[str, Task[T]]
"""A task, after the name of the subject that it runs in."""
