"""Runs tasks on this machine's cores."""

import os
import queue
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol

from harness.processes import sandbox
from harness.scoring.tasks import T, Task, TaskContext
from harness.subject.snapshot import Subject


class Pool(Protocol):
    size: int
    sandbox: str

    def run(self, tasks: Sequence[Task[T]]) -> Iterator[tuple[int, T]]:
        """Each result as it comes, with the index of its task."""

    def close(self) -> None: ...


class LocalPool:
    """Threads are enough, since each only waits for a process of its own."""

    def __init__(self, subject: Subject, size: int | None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.size = size or cores or 1
        self.sandbox = sandbox.kind()
        self._context = TaskContext(subject)
        self._threads = ThreadPoolExecutor(self.size, thread_name_prefix="scoring")

    def run(self, tasks: Sequence[Task[T]]) -> Iterator[tuple[int, T]]:
        events: queue.SimpleQueue[tuple[int, T] | Future[None]] = queue.SimpleQueue()

        def perform(index: int) -> None:
            for result in tasks[index](self._context):
                events.put((index, result))

        for index in range(len(tasks)):
            self._threads.submit(perform, index).add_done_callback(events.put)
        unfinished = len(tasks)
        while unfinished:
            event = events.get()
            if isinstance(event, Future):
                event.result()
                unfinished -= 1
            else:
                yield event

    def close(self) -> None:
        self._context.stop.set()
        self._threads.shutdown(cancel_futures=True)
        self._context.close()
