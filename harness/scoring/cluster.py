"""Runs tasks on a dask.distributed cluster, which need share no file system with this machine."""

import dataclasses
import threading
import uuid
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import cache
from typing import Any

from harness.errors import InputError
from harness.processes import launcher
from harness.scoring.result_cache import engine_digest
from harness.scoring.tasks import Placed, T, Task, TaskContext
from harness.subject.environment import Environment, Recipe, provide
from harness.subject.snapshot import Subject

_CONNECT_SECONDS = 10


class ClusterPool:
    def __init__(self, subjects: Mapping[str, Subject], address: str, size: int | None) -> None:
        self._dask = _distributed()
        try:
            self._client = self._dask.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            message = f"No dask scheduler answers at {address}. Correct --scheduler, or start it."
            raise InputError(message) from error
        self._address = address
        self._name = f"harness-{uuid.uuid4().hex}"
        try:
            # A task, unlike a broadcast, waits in the queue and makes an adaptive cluster grow.
            kinds = {self._client.submit(_confinement, pure=False).result()}
            kinds |= set(self._client.run(_confinement).values())
            self.sandbox = launcher.weakest(*kinds)
            self.size = size or max(1, sum(self._client.nthreads().values()))
            # As a task's result, it is made again if the workers that hold it are lost.
            self._orders = {
                name: self._client.submit(
                    _Order,
                    name,
                    subject,
                    engine_digest(),
                    self.sandbox,
                    key=f"{self._name}-{number}",
                )
                for number, (name, subject) in enumerate(subjects.items())
            }
        except BaseException:
            self._client.close()
            raise

    def run(self, tasks: Sequence[Placed[T]]) -> Iterator[tuple[int, T]]:
        futures = {
            self._client.submit(_perform, self._orders[name], task, pure=False, priority=-i): i
            for i, (name, task) in enumerate(tasks)
        }
        for future in self._dask.as_completed(futures, loop=self._client.loop):
            try:
                results = future.result()
            except (self._dask.KilledWorker, CancelledError, OSError) as error:
                raise InputError(
                    f"The cluster at {self._address} lost a task ({error}). Finished cells are "
                    "kept. Check its workers and scheduler, and run again."
                ) from error
            index = futures.pop(future)
            future.release()
            for result in results:
                yield index, result

    def close(self) -> None:
        with suppress(OSError):
            self._client.close()


@dataclasses.dataclass(frozen=True)
class _Order:
    """What one run's tasks in one subject have in common."""

    name: str
    subject: Subject
    engine: str
    sandbox: str


def _distributed() -> Any:
    try:
        import distributed
    except ImportError as error:
        message = "--scheduler needs dask. Install the harness with its `cluster` extra."
        raise InputError(message) from error
    return distributed


def _confinement() -> str:
    return launcher.confinement().value


def _perform(order: _Order, task: Task[T]) -> list[T]:
    context = TaskContext(_subject_here(order))
    worker = _distributed().get_worker()
    key = worker.get_current_task()

    def stop_when_abandoned() -> None:
        # Dask cannot interrupt a task. It only marks one whose client has gone.
        while not context.stop.wait(0.2):
            if getattr(worker.state.tasks.get(key), "state", "cancelled") == "cancelled":
                context.stop.set()

    threading.Thread(target=stop_when_abandoned, daemon=True).start()
    try:
        return list(task(context))
    finally:
        context.close()


def _subject_here(order: _Order) -> Subject:
    wanted = order.subject.environment
    if order.engine != engine_digest():
        raise InputError("A worker has another version of the harness. Install this one there.")
    if launcher.weakest(order.sandbox, _confinement()) != order.sandbox:
        raise InputError(f"A worker joined that cannot use {order.sandbox}. Install it there.")
    environment = _provide(wanted.recipe)
    if environment.digest != wanted.digest:
        here, there = (
            {e.version, *(f"{name} {version}" for name, version in e.packages.items())}
            for e in (wanted, environment)
        )
        differences = ", ".join(sorted(here ^ there)) or "the operating system"
        key = f"subjects.{order.name}" if order.name else "subject"
        raise InputError(
            f"A worker's environment differs from this machine's ({differences}), so its cells "
            f"might too. Use the same Python there, and pin these packages in {key}.install."
        )
    return dataclasses.replace(order.subject, environment=environment)


@cache
def _provide(recipe: Recipe) -> Environment:
    return provide(recipe)
