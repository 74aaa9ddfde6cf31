import pytest

from cachetools import Cache, FIFOCache


def filled(maxsize, getsizeof=None, **items):
    cache = FIFOCache(maxsize, getsizeof)
    cache.update(items)
    return cache


def drain(cache):
    """Return the items in eviction order and check nothing is left behind."""
    items = [cache.popitem() for _ in range(len(cache))]
    assert (len(cache), cache.currsize) == (0, 0)
    with pytest.raises(KeyError) as exc:
        cache.popitem()
    assert exc.value.args == ("%s is empty" % type(cache).__name__,)
    return items


@pytest.mark.parametrize("maxsize", [0, 0.5, 1, 2])
def test_new_cache(maxsize):
    cache = FIFOCache(maxsize=maxsize)
    assert (cache.maxsize, cache.currsize) == (maxsize, 0)
    assert cache.getsizeof("abc") == 1
    assert drain(cache) == []


def test_negative_maxsize():
    with pytest.raises(ValueError) as exc:
        FIFOCache(-1)
    assert exc.value.args == ("maxsize must be non-negative",)


def test_getsizeof_argument():
    cache = FIFOCache(5, getsizeof=len)
    cache["a"] = "abc"
    assert cache.currsize == 3
    assert repr(cache) == "FIFOCache({'a': 'abc'}, maxsize=5, currsize=3)"


def test_getsizeof_in_subclass():
    class Sized(FIFOCache):
        def getsizeof(self, value):
            return value

    cache = Sized(5)
    cache["a"] = 4
    assert cache.currsize == 4


def test_instances_are_independent():
    first = filled(2, a=1, b=2)
    second = filled(2, b=3, a=4)
    assert drain(first) == [("a", 1), ("b", 2)]
    assert drain(second) == [("b", 3), ("a", 4)]


@pytest.mark.parametrize(
    "maxsize, expected",
    [
        (1, [("b", 3)]),
        (2, [("a", 2), ("b", 3)]),
        (3, [("c", 1), ("a", 2), ("b", 3)]),
        (4, [("c", 1), ("a", 2), ("b", 3)]),
    ],
)
def test_oldest_is_evicted(maxsize, expected):
    cache = filled(maxsize, c=1, a=2, b=3)
    assert cache.currsize == len(expected)
    assert drain(cache) == expected


def test_zero_maxsize_rejects_items():
    cache = FIFOCache(0)
    with pytest.raises(ValueError) as exc:
        cache["a"] = 1
    assert exc.value.args == ("value too large",)
    assert drain(cache) == []


def test_reads_keep_order():
    cache = filled(3, a=1, b=2, c=3)
    assert cache["a"] == 1
    assert cache.get("a") == 1
    assert cache.setdefault("a", 9) == 1
    assert ("a" in cache, "z" in cache) == (True, False)
    assert drain(cache) == [("a", 1), ("b", 2), ("c", 3)]


@pytest.mark.parametrize(
    "key, expected",
    [
        ("a", [("b", 2), ("c", 3), ("a", 1)]),
        ("b", [("a", 1), ("c", 3), ("b", 1)]),
        ("c", [("a", 1), ("b", 2), ("c", 1)]),
    ],
)
def test_overwrite_makes_key_newest(key, expected):
    cache = filled(3, a=1, b=2, c=3)
    cache[key] = 1
    assert list(cache) == ["a", "b", "c"]
    assert drain(cache) == expected


@pytest.mark.parametrize(
    "key, size, expected",
    [
        ("c", 0, [("a", 2), ("b", 2), ("c", 0)]),
        ("c", 1, [("a", 2), ("b", 2), ("c", 1)]),
        ("c", 2, [("a", 2), ("b", 2), ("c", 2)]),
        ("c", 3, [("b", 2), ("c", 3)]),
        ("c", 5, [("c", 5)]),
        ("c", 6, [("c", 6)]),
        ("a", 1, [("b", 2), ("a", 1)]),
        ("a", 3, [("b", 2), ("a", 3)]),
        ("a", 4, [("b", 2), ("a", 4)]),
        ("a", 5, [("a", 5)]),
        ("b", 5, [("b", 5)]),
    ],
)
def test_sized_assignment(key, size, expected):
    cache = filled(6, int, a=2, b=2)
    cache[key] = size
    assert cache.currsize == sum(value for _, value in expected)
    assert drain(cache) == expected


@pytest.mark.parametrize("key", ["a", "c"])
@pytest.mark.parametrize(
    "size, message", [(7, "value too large"), (-1, "value size must be non-negative")]
)
def test_rejected_assignment_changes_nothing(key, size, message):
    cache = filled(6, int, a=2, b=3)
    with pytest.raises(ValueError) as exc:
        cache[key] = size
    assert exc.value.args == (message,)
    assert drain(cache) == [("a", 2), ("b", 3)]


def test_cache_setitem_override():
    calls = []

    def setitem(self, key, value):
        calls.append((self is cache, key, value))
        Cache.__setitem__(self, key, value * 10)

    cache = FIFOCache(2)
    assert cache.__setitem__("a", 1, cache_setitem=setitem) is None
    assert calls == [(True, "a", 1)]
    assert drain(cache) == [("a", 10)]


def test_cache_delitem_override():
    calls = []

    def delitem(self, key):
        calls.append((self is cache, key))
        Cache.__delitem__(self, key)

    cache = filled(2, a=1, b=2)
    assert cache.__delitem__("a", cache_delitem=delitem) is None
    assert calls == [(True, "a")]
    assert drain(cache) == [("b", 2)]


@pytest.mark.parametrize("getsizeof, currsize", [(None, 2), (int, 4)])
def test_delete(getsizeof, currsize):
    cache = filled(6, getsizeof, a=1, b=2, c=3)
    del cache["b"]
    assert cache.currsize == currsize
    assert drain(cache) == [("a", 1), ("c", 3)]


@pytest.mark.parametrize("getsizeof", [None, int])
@pytest.mark.parametrize("method", ["__getitem__", "__delitem__", "pop"])
def test_missing_key(method, getsizeof):
    cache = filled(2, getsizeof, a=1)
    with pytest.raises(KeyError) as exc:
        getattr(cache, method)("z")
    assert exc.value.args == ("z",)
    assert drain(cache) == [("a", 1)]


def test_get_pop_and_setdefault():
    cache = filled(3, a=1, b=2)
    assert cache.get("z") is None
    assert cache.get("z", 7) == 7
    assert cache.pop("z", 8) == 8
    assert cache.pop("a") == 1
    assert cache.setdefault("c") is None
    assert cache.setdefault("a", 9) == 9
    assert drain(cache) == [("b", 2), ("c", None), ("a", 9)]


def test_popitem_with_falsy_keys():
    cache = FIFOCache(2)
    cache[None] = 0
    cache[0] = None
    assert drain(cache) == [(None, 0), (0, None)]


class Subclass(FIFOCache):
    pass


@pytest.mark.parametrize(
    "cls, message", [(FIFOCache, "FIFOCache is empty"), (Subclass, "Subclass is empty")]
)
def test_popitem_empty(cls, message):
    with pytest.raises(KeyError) as exc:
        cls(1).popitem()
    assert exc.value.args == (message,)
    assert exc.value.__cause__ is None
    assert exc.value.__suppress_context__ is True


def test_popitem_bypasses_getitem_but_uses_delitem():
    calls = []

    class Recording(FIFOCache):
        def __getitem__(self, key):
            calls.append(("get", key))
            return super().__getitem__(key)

        def __delitem__(self, key):
            calls.append(("del", key))
            super().__delitem__(key)

    cache = Recording(1)
    cache["a"] = 1
    assert cache.popitem() == ("a", 1)
    assert calls == [("del", "a")]


def test_eviction_calls_popitem_but_clear_does_not():
    evicted = []

    class Recording(FIFOCache):
        def popitem(self):
            evicted.append(super().popitem())
            return evicted[-1]

    cache = Recording(2)
    cache.update(a=1, b=2, c=3)
    assert evicted == [("a", 1)]
    cache.clear()
    assert evicted == [("a", 1)]


@pytest.mark.parametrize("getsizeof", [None, int])
def test_clear(getsizeof):
    cache = filled(6, getsizeof, a=1, b=2, c=3)
    assert cache.clear() is None
    assert (len(cache), cache.currsize, cache.maxsize) == (0, 0, 6)
    assert drain(cache) == []
    cache.update(c=1, a=2)
    assert drain(cache) == [("c", 1), ("a", 2)]
