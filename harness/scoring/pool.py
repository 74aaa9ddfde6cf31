"""Runs tasks on this machine's cores."""

import os
import queue
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from typing import Protocol

from harness.processes import launcher
from harness.scoring.tasks import Placed, T, TaskContext
from harness.subject.snapshot import Subject

_MOST_IDLE = 24  # Workers that wait for their subject's next task. Each holds about 50 MB.


class Pool(Protocol):
    size: int
    sandbox: str

    def run(self, tasks: Sequence[Placed[T]]) -> Iterator[tuple[int, T]]:
        """Each result as it comes, with the index of its task."""

    def close(self) -> None: ...


class LocalPool:
    """Threads are enough, since each only waits for a process of its own."""

    def __init__(self, subjects: Mapping[str, Subject], size: int | None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.size = size or cores or 1
        self.sandbox: str = launcher.confinement().value
        self._contexts = {name: TaskContext(subject) for name, subject in subjects.items()}
        self._threads = ThreadPoolExecutor(self.size, thread_name_prefix="scoring")

    def run(self, tasks: Sequence[Placed[T]]) -> Iterator[tuple[int, T]]:
        events: queue.SimpleQueue[tuple[int, T] | Future[None]] = queue.SimpleQueue()

        def perform(index: int) -> None:
            subject, task = tasks[index]
            # The last go first, since the next step begins with the first subject again.
            for other in sorted(self._contexts.keys() - {subject}, reverse=True):
                if sum(each.idle for each in self._contexts.values()) <= _MOST_IDLE:
                    break
                self._contexts[other].close_spares()
            for result in task(self._contexts[subject]):
                events.put((index, result))

        # Subject by subject, since an idle worker serves one subject only.
        for index in sorted(range(len(tasks)), key=lambda index: tasks[index][0]):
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
        with ExitStack() as closing:
            for context in self._contexts.values():
                context.stop.set()
                closing.callback(context.close)
            self._threads.shutdown(cancel_futures=True)
