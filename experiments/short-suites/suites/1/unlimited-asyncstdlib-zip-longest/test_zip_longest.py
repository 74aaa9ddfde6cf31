import functools
import gc
import itertools
import sys
import weakref

import pytest

from asyncstdlib.itertools import zip_longest


def sync(test):
    """Run an async test that never suspends, without an event loop."""

    @functools.wraps(test)
    def run(*args, **kwargs):
        with pytest.raises(StopIteration):
            test(*args, **kwargs).send(None)

    return run


async def collect(iterator):
    rows = []
    async for row in iterator:
        rows.append(row)
        assert len(rows) < 100, "iterator does not end"
    return rows


async def agen(items):
    for item in items:
        yield item


class Bare:
    """Async iterator without aclose; exceptions among its items are raised."""

    def __init__(self, items):
        self.items = list(items)
        self.pulls = 0

    def __aiter__(self):
        return self

    async def __anext__(self):
        self.pulls += 1
        if not self.items:
            raise StopAsyncIteration
        item = self.items.pop(0)
        if isinstance(item, BaseException):
            raise item
        return item


class Closeable(Bare):
    closed = 0

    async def aclose(self):
        self.closed += 1


class Box:
    pass


@pytest.mark.parametrize("kind", [list, iter, agen, Bare, Closeable])
@pytest.mark.parametrize("width", range(5))
@sync
async def test_matches_stdlib(kind, width):
    for lengths in itertools.product(range(4), repeat=width):
        data = [range(10 * i, 10 * i + n) for i, n in enumerate(lengths)]
        for kwargs in ({}, {"fillvalue": "-"}):
            rows = await collect(zip_longest(*map(kind, data), **kwargs))
            assert rows == list(itertools.zip_longest(*data, **kwargs))


@sync
async def test_mixed_protocols():
    class Sequence:
        def __getitem__(self, index):
            return "xyz"[index]

    rows = await collect(zip_longest(agen([1]), "ab", Sequence()))
    assert rows == [(1, "a", "x"), (None, "b", "y"), (None, None, "z")]


@pytest.mark.parametrize("fill", [None, 0, False, "", [], object(), len])
@sync
async def test_fill_identity_and_items_equal_to_fill(fill):
    rows = await collect(zip_longest([], [fill] * 3, fillvalue=fill))
    assert [[item is fill for item in row] for row in rows] == [[True, True]] * 3


@sync
async def test_shared_iterator_is_read_left_to_right():
    source = agen(range(5))
    assert await collect(zip_longest(source, source, source)) == [
        (0, 1, 2),
        (3, 4, None),
    ]


@sync
async def test_lazy_and_exhausted_inputs_are_not_polled_again():
    short, long = Bare([1]), Bare(range(4))
    zipped = zip_longest(short, long)
    assert (short.pulls, long.pulls) == (0, 0)
    for expected in [(1, 1), (2, 2), (2, 3), (2, 4)]:
        await zipped.__anext__()
        assert (short.pulls, long.pulls) == expected
    for _ in range(2):
        assert await collect(zipped) == []
        assert (short.pulls, long.pulls) == (2, 5)


@sync
async def test_early_close_closes_live_inputs():
    first, last = Closeable("abc"), Closeable("xyz")
    zipped = zip_longest(first, Bare([1]), [], last)
    assert await zipped.__anext__() == ("a", 1, None, "x")
    assert (first.closed, last.closed) == (0, 0)
    await zipped.aclose()
    assert (first.closed, last.closed) == (1, 1)
    assert await collect(zipped) == []


@sync
async def test_last_input_is_closed_on_exhaustion():
    source = Closeable("abc")
    await collect(zip_longest([1], source, []))
    assert source.closed == 1


@pytest.mark.parametrize("kind", [ValueError, IndexError, BaseException])
@sync
async def test_error_propagates_and_closes(kind):
    error = kind("boom")
    sources = [Closeable("ab"), Closeable([1, error]), Closeable("xy")]
    zipped = zip_longest(*sources)
    await zipped.__anext__()
    with pytest.raises(kind) as caught:
        await zipped.__anext__()
    assert caught.value is error
    assert [s.closed for s in sources] == [1, 1, 1]
    assert [s.pulls for s in sources] == [2, 2, 1]


@sync
async def test_non_iterable_fails_on_iteration():
    zipped = zip_longest([1], 5)
    with pytest.raises(TypeError):
        await zipped.__anext__()


def test_cancellation_while_suspended_closes_inputs():
    class Waiting(Closeable):
        def __anext__(self):
            return self

        def __await__(self):
            yield "waiting"

    sources = [Closeable("a"), Waiting([])]
    step = zip_longest(*sources).__anext__()
    assert step.send(None) == "waiting"
    with pytest.raises(KeyError):
        step.throw(KeyError())
    assert [s.closed for s in sources] == [1, 1]


@sync
async def test_exhausted_input_and_its_items_are_released():
    item = Box()
    source = Bare([item])
    refs = [weakref.ref(item), weakref.ref(source)]
    zipped = zip_longest(source, range(5))
    del item, source
    for _ in range(3):
        await zipped.__anext__()
    gc.collect()
    assert [ref() for ref in refs] == [None, None]
    await zipped.aclose()


@sync
async def test_previous_item_is_released_before_next_pull():
    async def source():
        held = [Box()]
        ref = weakref.ref(held[0])
        yield held.pop()
        gc.collect()
        yield ref() is None

    zipped = zip_longest(source())
    await zipped.__anext__()
    assert await collect(zipped) == [(True,)]


@sync
async def test_no_async_generator_is_left_open():
    started = []
    hooks = sys.get_asyncgen_hooks()
    sys.set_asyncgen_hooks(firstiter=started.append)
    try:
        await collect(zip_longest([], [1, 2, 3]))
    finally:
        sys.set_asyncgen_hooks(*hooks)
    assert started and all(gen.ag_frame is None for gen in started)
