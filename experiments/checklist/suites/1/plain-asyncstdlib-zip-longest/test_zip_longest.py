import asyncio
import functools
import gc
import itertools
import weakref

import pytest

from asyncstdlib.itertools import zip_longest


def sync(test):
    """Run an async test without an event loop; it must never suspend"""

    @functools.wraps(test)
    def run(*args, **kwargs):
        with pytest.raises(StopIteration):
            test(*args, **kwargs).send(None)

    return run


async def collect(iterator):
    """Gather all rows, failing instead of hanging if there is no end"""
    rows = []
    async for row in iterator:
        rows.append(row)
        assert len(rows) < 100, "iterator did not terminate"
    return rows


async def assert_finished(iterator):
    with pytest.raises(StopAsyncIteration):
        await iterator.__anext__()


async def agen(items):
    for item in items:
        yield item


class Bare:
    """Async iterator without ``aclose``; raises any exceptions among its items"""

    def __init__(self, items):
        self.items = iter(items)
        self.polls = 0

    def __aiter__(self):
        return self

    async def __anext__(self):
        self.polls += 1
        try:
            item = next(self.items)
        except StopIteration:
            raise StopAsyncIteration from None
        if isinstance(item, BaseException):
            raise item
        return item


class Closeable(Bare):
    closes = 0

    async def aclose(self):
        self.closes += 1


class Iterable:
    def __init__(self, items):
        self.iterator = Closeable(items)

    def __aiter__(self):
        return self.iterator


class Sequence:
    def __init__(self, items):
        self.items = items

    def __getitem__(self, index):
        return self.items[index]


class Item:
    pass


@sync
async def test_no_iterables():
    await assert_finished(zip_longest())
    await assert_finished(zip_longest(fillvalue=1))


@pytest.mark.parametrize("kind", [list, iter, agen, Bare, Closeable, Iterable, Sequence])
@pytest.mark.parametrize("count", [1, 2, 3, 4])
@sync
async def test_matches_stdlib(kind, count):
    for lengths in itertools.product([0, 1, 3], repeat=count):
        columns = [range(10 * i, 10 * i + n) for i, n in enumerate(lengths)]
        expected = list(itertools.zip_longest(*columns))
        assert await collect(zip_longest(*map(kind, columns))) == expected


@sync
async def test_mixed_sync_and_async():
    rows = await collect(zip_longest("ab", agen([1, 2, 3]), [9], fillvalue="-"))
    assert rows == [("a", 1, 9), ("b", 2, "-"), ("-", 3, "-")]


@pytest.mark.parametrize("fill", [None, 0, False, "", [], [1, 2], object()])
@sync
async def test_fillvalue_used_by_identity(fill):
    rows = await collect(zip_longest([], range(4), agen([]), fillvalue=fill))
    assert [row[1] for row in rows] == [0, 1, 2, 3]
    for left, _, right in rows:
        assert left is fill
        assert right is fill


@pytest.mark.parametrize("fill", [None, 0, "x"])
@sync
async def test_items_equal_to_fillvalue_are_regular_items(fill):
    rows = await collect(zip_longest([fill, fill, 1, fill], [fill], fillvalue=fill))
    assert rows == [(fill, fill), (fill, fill), (1, fill), (fill, fill)]


@pytest.mark.parametrize("kind", [iter, agen, Bare])
@sync
async def test_shared_iterator_groups_items(kind):
    source = kind("abcdefg")
    rows = await collect(zip_longest(source, source, source, fillvalue="-"))
    assert rows == [tuple("abc"), tuple("def"), tuple("g--")]


@sync
async def test_advances_one_row_at_a_time():
    left, right = Bare(range(50)), Bare(range(10, 60))
    zipped = zip_longest(left, right)
    assert (left.polls, right.polls) == (0, 0)
    for step in range(3):
        assert await zipped.__anext__() == (step, step + 10)
        assert (left.polls, right.polls) == (step + 1, step + 1)
    await zipped.aclose()
    assert (left.polls, right.polls) == (3, 3)


@sync
async def test_exhausted_iterator_is_not_polled_again():
    short, long = Bare([1, StopAsyncIteration(), 2]), Bare("abc")
    zipped = zip_longest(short, long)
    assert await collect(zipped) == [(1, "a"), (None, "b"), (None, "c")]
    await assert_finished(zipped)
    assert (short.polls, long.polls) == (2, 4)


@sync
async def test_exhaustion_closes_only_the_last_iterator():
    short, long = Closeable([1]), Closeable([1, 2])
    assert await collect(zip_longest(short, long)) == [(1, 1), (None, 2)]
    assert (short.closes, long.closes) == (0, 1)


@sync
async def test_aclose_closes_active_iterators():
    first, last = Closeable("ab"), Iterable("ef")
    zipped = zip_longest(first, [], Bare("cd"), last)
    assert await zipped.__anext__() == ("a", None, "c", "e")
    assert (first.closes, last.iterator.closes) == (0, 0)
    await zipped.aclose()
    assert (first.closes, last.iterator.closes) == (1, 1)
    await assert_finished(zipped)


@sync
async def test_aclose_leaves_sync_iterator_usable():
    source = (i for i in range(3))
    zipped = zip_longest(source)
    assert await zipped.__anext__() == (0,)
    await zipped.aclose()
    assert list(source) == [1, 2]


@pytest.mark.parametrize("error_type", [ValueError, asyncio.CancelledError])
@sync
async def test_error_propagates_and_closes_iterators(error_type):
    error = error_type("failure")
    sources = [Closeable("ab"), Closeable([1, error]), Closeable("cd")]
    zipped = zip_longest(*sources)
    assert await zipped.__anext__() == ("a", 1, "c")
    with pytest.raises(error_type) as info:
        await zipped.__anext__()
    assert info.value is error
    assert [source.polls for source in sources] == [2, 2, 1]
    assert [source.closes for source in sources] == [1, 1, 1]
    await assert_finished(zipped)


@sync
async def test_error_while_closing_propagates():
    class Failing(Bare):
        async def aclose(self):
            raise KeyError("close")

    zipped = zip_longest(Failing("ab"))
    assert await zipped.__anext__() == ("a",)
    with pytest.raises(KeyError):
        await zipped.aclose()


@sync
async def test_non_iterable_fails_on_iteration():
    zipped = zip_longest([1], 42)
    with pytest.raises(TypeError):
        await zipped.__anext__()


@sync
async def test_exhausted_source_is_released():
    source = Bare([])
    ref = weakref.ref(source)
    zipped = zip_longest(source, range(5))
    del source
    assert await zipped.__anext__() == (None, 0)
    gc.collect()
    assert ref() is None
    await zipped.aclose()


@sync
async def test_previous_item_is_released_before_fetching_the_next():
    refs, alive = [], []

    class Source:
        def __aiter__(self):
            return self

        async def __anext__(self):
            gc.collect()
            alive.append(sum(ref() is not None for ref in refs))
            item = Item()
            refs.append(weakref.ref(item))
            return item

    zipped = zip_longest(Source())
    for _ in range(3):
        await zipped.__anext__()
    await zipped.aclose()
    assert alive == [0, 0, 0]


def test_suspending_sources_are_awaited_in_order():
    events = []

    async def source(name):
        for i in range(len(name)):
            events.append(f"start {name}")
            await asyncio.sleep(0)
            events.append(f"end {name}")
            yield i

    rows = asyncio.run(collect(zip_longest(source("a"), source("bb"))))
    assert rows == [(0, 0), (None, 1)]
    assert events == ["start a", "end a"] + ["start bb", "end bb"] * 2
