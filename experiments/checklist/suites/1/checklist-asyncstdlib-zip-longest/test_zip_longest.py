"""Tests for zip_longest; coroutines are stepped by hand, without an event loop."""

import gc
import itertools
import sys
import weakref

import pytest

from asyncstdlib.itertools import zip_longest


def run(awaitable):
    try:
        awaitable.send(None)
    except StopIteration as stop:
        return stop.value
    pytest.fail("unexpected suspension")


def step(iterator):
    return run(iterator.__anext__())


def collect(iterator):
    rows = []
    for _ in range(50):
        try:
            rows.append(step(iterator))
        except StopAsyncIteration:
            return rows
    pytest.fail("iterator did not finish")


class Bare:
    """Async iterator without ``aclose``; raises items that are exceptions"""

    def __init__(self, *items):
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
    closes = 0

    async def aclose(self):
        self.closes += 1


class Item:
    """Weakly referenceable object that is equal only to itself"""


async def agen(items):
    for item in items:
        yield item


# Results


def test_no_iterables():
    assert collect(zip_longest()) == []
    assert collect(zip_longest(fillvalue="-")) == []


@pytest.mark.parametrize("wrap", [list, iter, agen])
@pytest.mark.parametrize(
    "inputs, expected",
    [
        ([[]], []),
        ([[], []], []),
        ([[1]], [(1,)]),
        ([[1, 2]], [(1,), (2,)]),
        ([[], [1]], [(None, 1)]),
        ([[1], []], [(1, None)]),
        ([[1], "ab"], [(1, "a"), (None, "b")]),
        ([[1, 2], "ab"], [(1, "a"), (2, "b")]),
        ([[1, 2, 3], "ab"], [(1, "a"), (2, "b"), (3, None)]),
        ([[], "abc"], [(None, "a"), (None, "b"), (None, "c")]),
    ],
)
def test_default_fillvalue(wrap, inputs, expected):
    assert collect(zip_longest(*map(wrap, inputs))) == expected


@pytest.mark.parametrize("lengths", list(itertools.product(range(4), repeat=3)))
def test_matches_stdlib(lengths):
    inputs = [range(10 * i, 10 * i + n) for i, n in enumerate(lengths)]
    expected = list(itertools.zip_longest(*inputs, fillvalue="-"))
    assert collect(zip_longest(*inputs, fillvalue="-")) == expected


@pytest.mark.parametrize("fill", [None, 0, False, "", [], Item()])
def test_fillvalue_is_passed_through(fill):
    rows = collect(zip_longest([], "abc", fillvalue=fill))
    assert rows == [(fill, "a"), (fill, "b"), (fill, "c")]
    assert [row[0] is fill for row in rows] == [True, True, True]


@pytest.mark.parametrize("item", [None, 0, "", "-"])
def test_falsy_and_fill_like_items_are_ordinary(item):
    rows = collect(zip_longest([item, item, 1], [item], fillvalue="-"))
    assert rows == [(item, item), (item, "-"), (1, "-")]


def test_mixed_protocols():
    class Sequence:
        def __getitem__(self, index):
            return "xyz"[index]

    assert collect(zip_longest([1], agen("ab"), Sequence(), Bare(9))) == [
        (1, "a", "x", 9),
        (None, "b", "y", None),
        (None, None, "z", None),
    ]


@pytest.mark.parametrize("wrap", [iter, agen])
def test_shared_iterator_is_read_left_to_right(wrap):
    shared = wrap([1, 2, 3, 4])
    assert collect(zip_longest(shared, shared, shared)) == [(1, 2, 3), (4, None, None)]


# Consumption and cleanup


def test_lazy_and_exhausted_inputs_are_not_polled_again():
    short, long = Bare(1), Bare("a", "b", "c")
    zipped = zip_longest(short, long)
    assert (short.pulls, long.pulls) == (0, 0)
    assert step(zipped) == (1, "a")
    assert (short.pulls, long.pulls) == (1, 1)
    assert step(zipped) == (None, "b")
    assert (short.pulls, long.pulls) == (2, 2)
    assert collect(zipped) == [(None, "c")]
    assert collect(zipped) == []
    assert (short.pulls, long.pulls) == (2, 4)


@pytest.mark.parametrize(
    "left, right, rows, closes",
    [
        ("a", "xy", [("a", "x"), (None, "y")], (0, 1)),
        ("ab", "xy", [("a", "x"), ("b", "y")], (0, 1)),
        ("ab", "x", [("a", "x"), ("b", None)], (1, 0)),
    ],
)
def test_exhaustion_closes_only_last_input_to_finish(left, right, rows, closes):
    first, second = Closeable(*left), Closeable(*right)
    assert collect(zip_longest(first, second)) == rows
    assert (first.closes, second.closes) == closes


def test_early_close_closes_live_inputs_and_skips_uncloseable():
    first, bare, last = Closeable(1, 2), Bare(3, 4), Closeable(5, 6)
    zipped = zip_longest(first, bare, last)
    assert step(zipped) == (1, 3, 5)
    assert (first.closes, last.closes) == (0, 0)
    run(zipped.aclose())
    assert (first.closes, last.closes) == (1, 1)
    assert collect(zipped) == []
    assert collect(bare) == [4]


def test_close_before_start_leaves_input_alone():
    source = Closeable(1)
    run(zip_longest(source).aclose())
    assert (source.pulls, source.closes) == (0, 0)


def test_no_async_generator_is_left_open():
    started = []
    hooks = sys.get_asyncgen_hooks()
    sys.set_asyncgen_hooks(firstiter=started.append, finalizer=None)
    try:
        rows = collect(zip_longest([], "ab"))
    finally:
        sys.set_asyncgen_hooks(*hooks)
    assert rows == [(None, "a"), (None, "b")]
    assert [gen for gen in started if gen.ag_frame is not None] == []


def test_exhausted_input_is_released():
    source = Bare()
    ref = weakref.ref(source)
    zipped = zip_longest(source, "ab")
    del source
    assert step(zipped) == (None, "a")
    gc.collect()
    assert ref() is None
    assert collect(zipped) == [(None, "b")]


def test_previous_item_is_released_before_fetching_next():
    refs, alive = [], []

    class Factory(Bare):
        async def __anext__(self):
            gc.collect()
            alive.append([ref() is not None for ref in refs])
            item = Item()
            refs.append(weakref.ref(item))
            return item

    zipped = zip_longest(Factory())
    step(zipped)
    step(zipped)
    run(zipped.aclose())
    assert alive == [[], [False]]


def test_suspension_is_forwarded():
    class Pause:
        def __await__(self):
            return (yield "paused")

    async def source():
        yield await Pause()

    zipped = zip_longest([1], source())
    pending = zipped.__anext__()
    assert pending.send(None) == "paused"
    with pytest.raises(StopIteration) as info:
        pending.send("reply")
    assert info.value.value == (1, "reply")
    assert collect(zipped) == []


# Errors


@pytest.mark.parametrize("kind", [ValueError, BaseException])
def test_input_error_propagates_and_closes_inputs(kind):
    error = kind("boom")
    sources = [Closeable(1, 2), Closeable(3, error), Closeable(5, 6)]
    zipped = zip_longest(*sources)
    assert step(zipped) == (1, 3, 5)
    with pytest.raises(kind) as info:
        step(zipped)
    assert info.value is error
    assert [source.pulls for source in sources] == [2, 2, 1]
    assert [source.closes for source in sources] == [1, 1, 1]
    assert collect(zipped) == []


def test_thrown_error_propagates_and_closes_input():
    error, source = KeyError("boom"), Closeable(1, 2)
    zipped = zip_longest(source)
    assert step(zipped) == (1,)
    with pytest.raises(KeyError) as info:
        run(zipped.athrow(error))
    assert info.value is error
    assert source.closes == 1


def test_close_error_propagates_and_ends_cleanup():
    error = OSError("boom")

    class Broken(Bare):
        async def aclose(self):
            raise error

    first, last = Closeable(1), Closeable(3)
    zipped = zip_longest(first, Broken(2), last)
    assert step(zipped) == (1, 2, 3)
    with pytest.raises(OSError) as info:
        run(zipped.aclose())
    assert info.value is error
    assert (first.closes, last.closes) == (1, 0)


def test_aiter_error_propagates_before_any_input_is_used():
    error = ValueError("boom")

    class Broken:
        def __aiter__(self):
            raise error

    source = Closeable(1)
    zipped = zip_longest(source, Broken())
    with pytest.raises(ValueError) as info:
        step(zipped)
    assert info.value is error
    assert (source.pulls, source.closes) == (0, 0)


def test_non_iterable_fails_on_first_step():
    source = Closeable(1)
    zipped = zip_longest(source, 42)
    with pytest.raises(TypeError) as info:
        step(zipped)
    assert str(info.value) == "'int' object is not iterable"
    assert (source.pulls, source.closes) == (1, 1)
