"""Does several things at once, where each mostly waits for a download or another process."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


def in_threads(function: Callable[[A], B], items: Collection[A], at_once: int) -> Iterator[B]:
    """As `map`. After an error or Ctrl-C, what has begun is finished and nothing else begins."""
    if len(items) < 2:  # In this thread, Ctrl-C takes effect at once.
        yield from map(function, items)
        return
    with ThreadPoolExecutor(at_once) as pool:
        yield from pool.map(function, items)
