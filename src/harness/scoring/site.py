"""Where tasks run: a subject, a scratch area, and a signal to stop."""

import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from harness.subject.snapshot import Subject

T = TypeVar("T")

# Waits for its input to close, which happens even if the harness is killed. The second attempt
# comes after the tests that were still writing have been ended.
_JANITOR = 'read _; rm -rf "$1" || { sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"; }'


class Site:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.stop = threading.Event()
        self._root = Path(tempfile.mkdtemp(prefix="harness-")).resolve()
        self._janitor = subprocess.Popen(
            ["/bin/sh", "-c", _JANITOR, "sh", self._root],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self._root, ignore_cleanup_errors=True) as name:
            yield Path(name)

    def close(self) -> None:
        self.stop.set()
        self._janitor.communicate()


Task = Callable[[Site], Iterator[T]]
"""A piece of work that can be pickled, and that yields its results as it goes."""
