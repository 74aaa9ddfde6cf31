"""LFUCache evicts by lowest use count, then by least recent use."""
import copy
import gc
import itertools
import pickle
import random
import weakref

import pytest

from cachetools import Cache, LFUCache


def filled(keys, maxsize=10, cls=LFUCache):
    cache = cls(maxsize)
    for key in keys:
        cache[key] = key.upper()
    return cache


def drain(cache):
    """Empty the cache and return its keys in eviction order."""
    keys = [cache.popitem()[0] for _ in range(len(cache))]
    assert len(cache) == cache.currsize == 0
    with pytest.raises(KeyError, match="is empty"):
        cache.popitem()
    return "".join(keys)


def test_new_cache():
    cache = LFUCache(maxsize=3)
    assert isinstance(cache, Cache)
    assert (cache.maxsize, cache.currsize, len(cache)) == (3, 0, 0)
    assert cache.getsizeof("anything") == 1


def test_negative_maxsize():
    with pytest.raises(ValueError, match="non-negative"):
        LFUCache(-1)


def test_zero_maxsize():
    cache = LFUCache(0)
    with pytest.raises(ValueError, match="too large"):
        cache["a"] = 1
    assert drain(cache) == ""


def test_mapping_interface():
    cache = filled("ab")
    assert cache["a"] == "A"
    assert cache == {"a": "A", "b": "B"}
    assert list(cache) == ["a", "b"]
    assert repr(cache) == "LFUCache({'a': 'A', 'b': 'B'}, maxsize=10, currsize=2)"
    assert cache.pop("a") == "A"
    assert cache.setdefault("c", 3) == 3
    assert cache.popitem() == ("c", 3)  # the comparison above used "b"
    assert cache.popitem() == ("b", "B")


@pytest.mark.parametrize("key", [None, 0, "", (), (1, 2)])
def test_unusual_keys(key):
    cache = LFUCache(2)
    cache[key] = None
    cache["x"] = 1
    assert cache[key] is None
    assert [cache.popitem(), cache.popitem()] == [("x", 1), (key, None)]


@pytest.mark.parametrize("cls", [LFUCache, type("Custom", (LFUCache,), {})])
def test_popitem_empty(cls):
    with pytest.raises(KeyError) as info:
        cls(1).popitem()
    assert info.value.args == (cls.__name__ + " is empty",)
    assert info.value.__suppress_context__
    assert info.value.__cause__ is None


@pytest.mark.parametrize("method", ["__getitem__", "__delitem__", "pop"])
def test_bad_keys_leave_cache_intact(method):
    cache = filled("ab")
    with pytest.raises(KeyError) as info:
        getattr(cache, method)("x")
    assert info.value.args == ("x",)
    with pytest.raises(TypeError):
        getattr(cache, method)([])
    assert drain(cache) == "ab"


@pytest.mark.parametrize(
    "method, args, order",
    [
        ("__getitem__", ("a",), "bca"),
        ("__setitem__", ("a", 1), "bca"),
        ("get", ("a",), "bca"),
        ("setdefault", ("a",), "bca"),
        ("update", ({"a": 1},), "bca"),
        ("__contains__", ("a",), "abc"),
        ("__repr__", (), "abc"),
        ("get", ("x",), "abc"),
        ("pop", ("x", None), "abc"),
    ],
)
def test_what_counts_as_use(method, args, order):
    cache = filled("ab")
    getattr(cache, method)(*args)
    cache["c"] = "C"
    assert drain(cache) == order


def test_frequency_beats_recency():
    cache = filled("aaabb", maxsize=2)
    cache["c"] = 1
    assert set(cache) == {"a", "c"}
    cache["d"] = 1
    assert drain(cache) == "da"


def test_overwrite_when_full_evicts_nothing():
    cache = filled("ab", maxsize=2)
    cache["b"] = 2
    assert cache == {"a": "A", "b": 2}


def test_large_counts():
    assert drain(filled("a" * 401 + "b" * 400 + "c" * 400)) == "bca"


def test_every_short_access_pattern():
    for length in range(7):
        for uses in map("".join, itertools.product("abc", repeat=length)):
            cache = LFUCache(3)
            for key in uses:
                cache.setdefault(key)
            order = sorted(set(uses), key=lambda k: (uses.count(k), uses.rindex(k)))
            assert drain(cache) == "".join(order), uses


@pytest.mark.parametrize("key, order", [("a", "abcd"), ("c", "acbd"), ("d", "adbc")])
def test_delete_forgets_count(key, order):
    cache = filled("abbccddd")
    del cache[key]
    assert key not in cache
    assert cache.currsize == 3
    cache[key] = 1
    assert drain(cache) == order


def test_clear():
    cache = filled("aaabbc")
    cache.clear()
    assert drain(cache) == ""
    cache.clear()
    cache.update(a=1, b=2, c=3)
    assert drain(cache) == "abc"


def test_instances_are_independent():
    first, second = filled("aab"), filled("abb")
    assert (drain(first), drain(second)) == ("ba", "ab")


def test_sized_eviction():
    cache = LFUCache(5, getsizeof=len)
    cache.update(a="xx", b="x", c="xx")
    cache["a"]
    cache["d"] = "xxx"
    assert cache.currsize == 5
    assert drain(cache) == "da"


def test_growing_item_evicts_itself_and_restarts_count():
    cache = LFUCache(4, len)
    for key in "aabbbcccc":
        cache[key] = "x"
    cache["a"] = "xxx"
    assert set(cache) == {"a", "c"}
    cache["d"] = ""
    assert drain(cache) == "adc"


@pytest.mark.parametrize("key", "ax")
@pytest.mark.parametrize("size", [4, -1])
def test_rejected_value_is_not_a_use(key, size):
    cache = LFUCache(3, int)
    cache.update(a=1, b=1)
    with pytest.raises(ValueError):
        cache[key] = size
    assert [cache.popitem(), cache.popitem()] == [("a", 1), ("b", 1)]
    assert drain(cache) == ""


def test_missing_without_storing():
    class Default(LFUCache):
        def __missing__(self, key):
            return key * 2

    cache = filled("a", cls=Default)
    assert cache["x"] == "xx"
    assert drain(cache) == "a"


def test_missing_with_storing_counts_twice():
    class Loader(LFUCache):
        def __missing__(self, key):
            self[key] = key * 2
            return key * 2

    cache = filled("aa", cls=Loader)
    assert cache["x"] == "xx"
    cache.update([("b", 1), ("b", 1), ("c", 1)])
    assert drain(cache) == "caxb"


def test_subclass_hooks():
    events = []

    class Spy(LFUCache):
        def __getitem__(self, key):
            events.append(("get", key))
            return super().__getitem__(key)

        def __delitem__(self, key):
            events.append(("del", key))
            super().__delitem__(key)

        def popitem(self):
            events.append("popitem")
            return super().popitem()

    filled("abc", maxsize=2, cls=Spy).clear()
    assert events == ["popitem", ("del", "a")]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda c: pickle.loads(pickle.dumps(c))])
def test_copies_keep_counts(clone):
    cache = filled("aaabcc")
    other = clone(cache)
    assert other["c"] == "C"
    assert (drain(cache), drain(other)) == ("bca", "bac")


@pytest.mark.parametrize("method", ["clear", "popitem"])
def test_removed_keys_are_released(method):
    class Key:
        pass

    cache, key = LFUCache(2), Key()
    ref = weakref.ref(key)
    cache[key] = 1
    cache[key]
    del key
    getattr(cache, method)()
    gc.collect()
    assert ref() is None


@pytest.mark.parametrize("seed", range(10))
def test_against_reference_model(seed):
    rng = random.Random(seed)
    cache, model = LFUCache(5), {}  # key -> (count, last use, value)

    def evict():
        key = min(model, key=model.get)
        return key, model.pop(key)[2]

    for tick in range(1500):
        key = rng.choice("abcdefg")
        (op,) = rng.choices(["get", "set", "del", "pop", "clear"], [50, 35, 8, 5, 1])
        if op == "set":
            cache[key] = tick
            if key not in model and len(model) == 5:
                evict()
            model[key] = (model.get(key, (0,))[0] + 1, tick, tick)
        elif op == "get" and key in model:
            count, _, value = model[key]
            assert cache[key] == value
            model[key] = (count + 1, tick, value)
        elif op == "del" and key in model:
            del cache[key], model[key]
        elif op == "pop" and model:
            assert cache.popitem() == evict()
        elif op == "clear":
            cache.clear()
            model.clear()
        assert set(cache) == set(model)
        assert cache.currsize == len(model)
    assert drain(cache) == "".join(sorted(model, key=model.get))
