import asyncio
import itertools

import pytest

from asyncstdlib.itertools import zip_longest


class Bare:
    """Async iterator without aclose; raises exception items and fails if polled after its end"""
    def __init__(self, items):
        self.items, self.closed = [*items, StopAsyncIteration()], 0
    def __aiter__(self):
        return self
    async def __anext__(self):
        if isinstance(item := self.items.pop(0), BaseException):
            raise item
        return item


class Closeable(Bare):
    async def aclose(self):
        self.closed += 1


async def collect(zipped):
    return [row async for row in zipped]


@pytest.mark.parametrize("kwargs", [{}, {"fillvalue": 0}, {"fillvalue": object()}])
@pytest.mark.parametrize("kinds", [[list], [Bare], [Closeable, iter, Bare]])
@pytest.mark.parametrize("count", range(4))
def test_matches_stdlib(count, kinds, kwargs):
    for data in itertools.product(["", "a", [None, 0], range(4)], repeat=count):
        zipped = zip_longest(*(k(d) for k, d in zip(itertools.cycle(kinds), data)), **kwargs)
        assert asyncio.run(collect(zipped)) == list(itertools.zip_longest(*data, **kwargs))


def test_shared_iterator_is_read_left_to_right():
    assert asyncio.run(collect(zip_longest(*[iter("abc")] * 2))) == [("a", "b"), ("c", None)]


def test_lazy_and_early_close_closes_only_unfinished_inputs():
    async def main():
        zipped = zip_longest(done := Closeable(""), Bare("ab"), live := Closeable("xy"))
        assert await zipped.__anext__() == (None, "a", "x")
        assert (live.items[0], live.closed) == ("y", 0)
        await zipped.aclose()
        assert (live.items[0], live.closed, done.closed) == ("y", 1, 0)
    asyncio.run(main())


@pytest.mark.parametrize("error", [KeyError, asyncio.CancelledError])
def test_error_propagates_and_closes_inputs(error):
    sources = [Closeable("abc"), Closeable([1, error()]), Closeable("xyz")]
    with pytest.raises(error):
        asyncio.run(collect(zip_longest(*sources)))
    assert [source.closed for source in sources] == [1, 1, 1]
