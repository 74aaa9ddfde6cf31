import copy
import pickle
import weakref

import pytest

from cachetools import Cache, FIFOCache


def filled(keys="abc", maxsize=3, cls=FIFOCache):
    cache = cls(maxsize)
    for key in keys:
        cache[key] = key.upper()
    return cache


def sized(maxsize, **items):
    cache = FIFOCache(maxsize, getsizeof=lambda value: value)
    cache.update(items)
    return cache


def drain(cache):
    """Return all items in eviction order, checking that nothing remains."""
    items = [cache.popitem() for _ in range(len(cache))]
    assert len(cache) == 0
    assert cache.currsize == 0
    with pytest.raises(KeyError, match="is empty"):
        cache.popitem()
    return items


def drain_keys(cache):
    return "".join(key for key, _ in drain(cache))


class MissingCache(FIFOCache):
    def __missing__(self, key):
        self[key] = value = key * 2
        return value


def test_new_cache():
    cache = FIFOCache(maxsize=2)
    assert isinstance(cache, Cache)
    assert cache.maxsize == 2
    assert cache.currsize == 0
    assert cache.getsizeof("anything") == 1
    assert drain(cache) == []


def test_negative_maxsize():
    with pytest.raises(ValueError, match="maxsize must be non-negative"):
        FIFOCache(-1)


def test_zero_maxsize_rejects_items():
    cache = FIFOCache(0)
    with pytest.raises(ValueError, match="value too large"):
        cache["a"] = 1
    assert drain(cache) == []


def test_instances_are_independent():
    first = filled("ab")
    second = filled("bac")
    assert drain_keys(first) == "ab"
    assert drain_keys(second) == "bac"


@pytest.mark.parametrize("maxsize", [1, 2, 5])
def test_keeps_most_recent_insertions(maxsize):
    cache = FIFOCache(maxsize)
    for i in range(12):
        cache[i] = i * 10
        expected = {k: k * 10 for k in range(max(0, i + 1 - maxsize), i + 1)}
        assert dict(cache) == expected
        assert cache.currsize == len(expected)


def test_popitem_follows_insertion_order():
    cache = filled("bca")
    assert cache.popitem() == ("b", "B")
    assert "b" not in cache
    assert cache.currsize == 2
    assert drain(cache) == [("c", "C"), ("a", "A")]


def test_falsy_keys_and_values():
    items = [(None, 0), (0, None), ("", False), ((), "")]
    cache = FIFOCache(4)
    cache.update(items)
    assert drain(cache) == items


@pytest.mark.parametrize("cls", [FIFOCache, MissingCache])
def test_popitem_on_empty_cache(cls):
    with pytest.raises(KeyError) as info:
        cls(2).popitem()
    assert info.value.args == (cls.__name__ + " is empty",)
    assert info.value.__cause__ is None
    assert info.value.__suppress_context__


def test_reads_do_not_affect_order():
    cache = filled()
    assert cache["a"] == "A"
    assert cache.get("a") == "A"
    assert cache.setdefault("a", "other") == "A"
    assert "a" in cache
    assert drain_keys(cache) == "abc"


def test_misses_change_nothing():
    cache = filled()
    for operation in (cache.__getitem__, cache.__delitem__, cache.pop):
        with pytest.raises(KeyError) as info:
            operation("x")
        assert info.value.args == ("x",)
    assert cache.get("x") is None
    assert cache.pop("x", 7) == 7
    assert drain_keys(cache) == "abc"


@pytest.mark.parametrize("key, order", [("a", "bca"), ("b", "acb"), ("c", "abc")])
@pytest.mark.parametrize("value", ["A", "new"])
def test_overwrite_makes_key_newest(key, order, value):
    cache = filled()
    cache[key] = value
    assert cache[key] == value
    assert cache.currsize == 3
    assert drain_keys(cache) == order


def test_setdefault_inserts_and_evicts():
    cache = filled()
    assert cache.setdefault("d", 4) == 4
    assert drain(cache) == [("b", "B"), ("c", "C"), ("d", 4)]


@pytest.mark.parametrize("key, order", [("a", "bc"), ("b", "ac"), ("c", "ab")])
def test_delete_and_pop(key, order):
    cache = filled()
    del cache[key]
    assert key not in cache
    assert cache.currsize == 2
    assert drain_keys(cache) == order

    cache = filled()
    assert cache.pop(key) == key.upper()
    assert drain_keys(cache) == order


def test_reinserted_key_is_newest():
    cache = filled()
    del cache["a"]
    cache["a"] = 1
    assert drain_keys(cache) == "bca"


def test_clear():
    cache = filled()
    assert cache.clear() is None
    assert cache.maxsize == 3
    assert dict(cache) == {}
    assert drain(cache) == []


def test_reuse_after_clear():
    cache = sized(6, a=1, b=2, c=3)
    cache.clear()
    cache.update(x=3, b=3, y=2)
    assert cache.currsize == 5
    assert drain(cache) == [("b", 3), ("y", 2)]


def test_large_item_evicts_just_enough():
    cache = sized(6, a=1, b=2, c=3)
    assert cache.currsize == 6
    cache["d"] = 3
    assert cache.currsize == 6
    assert drain(cache) == [("c", 3), ("d", 3)]


@pytest.mark.parametrize(
    "key, value, expected",
    [
        ("a", 0, [("b", 2), ("c", 2), ("a", 0)]),
        ("a", 3, [("c", 2), ("a", 3)]),
        ("b", 4, [("c", 2), ("b", 4)]),
        ("b", 6, [("b", 6)]),
        ("c", 3, [("b", 2), ("c", 3)]),
    ],
)
def test_overwrite_with_different_size(key, value, expected):
    cache = sized(6, a=2, b=2, c=2)
    cache[key] = value
    assert cache.currsize == sum(size for _, size in expected)
    assert drain(cache) == expected


@pytest.mark.parametrize("key", ["a", "new"])
@pytest.mark.parametrize("value, message", [(4, "too large"), (-1, "non-negative")])
def test_rejected_value_changes_nothing(key, value, message):
    cache = sized(3, a=1, b=2)
    with pytest.raises(ValueError, match=message):
        cache[key] = value
    assert drain(cache) == [("a", 1), ("b", 2)]


def test_subclass_getsizeof():
    class Sized(FIFOCache):
        def getsizeof(self, value):
            return len(value)

    cache = Sized(4)
    cache.update(a="xx", b="x", c="xxx")
    assert cache.currsize == 4
    assert drain_keys(cache) == "bc"


def test_missing_hook_inserts_in_order():
    cache = filled("ab", 2, MissingCache)
    assert cache["c"] == "cc"
    assert drain(cache) == [("b", "B"), ("c", "cc")]


def test_eviction_uses_popitem_and_delitem_but_not_getitem():
    events = []

    class Recording(FIFOCache):
        def __getitem__(self, key):
            events.append(("get", key))
            return super().__getitem__(key)

        def __delitem__(self, key):
            events.append(("del", key))
            super().__delitem__(key)

        def popitem(self):
            item = super().popitem()
            events.append(("popitem", item))
            return item

    cache = filled("abc", 2, Recording)
    assert events == [("del", "a"), ("popitem", ("a", "A"))]
    events.clear()
    cache.clear()
    assert events == []


def test_overwritten_value_is_released():
    class Value:
        pass

    cache = FIFOCache(2)
    cache["a"] = Value()
    ref = weakref.ref(cache["a"])
    cache["a"] = 1
    assert ref() is None


def test_repr():
    assert repr(filled("a")) == "FIFOCache({'a': 'A'}, maxsize=3, currsize=1)"


@pytest.mark.parametrize(
    "clone",
    [copy.deepcopy, lambda cache: pickle.loads(pickle.dumps(cache))],
    ids=["deepcopy", "pickle"],
)
def test_clone_preserves_order(clone):
    cache = filled()
    cache["a"] = 1
    other = clone(cache)
    other["d"] = 2
    assert drain(other) == [("c", "C"), ("a", 1), ("d", 2)]
    assert drain_keys(cache) == "bca"
