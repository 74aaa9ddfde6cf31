"""A task, and what it is given: a subject, scratch folders, and a signal to stop."""

import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from harness.processes.children import temporary_folder
from harness.subject.snapshot import Subject

T = TypeVar("T")


class TaskContext:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.stop = threading.Event()
        self._held = ExitStack()
        self._root = self._held.enter_context(temporary_folder("harness-"))

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self._root, ignore_cleanup_errors=True) as name:
            yield Path(name)

    def close(self) -> None:
        self.stop.set()
        self._held.close()


Task = Callable[[TaskContext], Iterator[T]]
"""A piece of work that can be pickled, and that yields its results as it goes."""
