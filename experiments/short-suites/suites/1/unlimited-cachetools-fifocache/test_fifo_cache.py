import copy
import pickle
import random

import pytest

from cachetools import Cache, FIFOCache


def filled(keys="abc", maxsize=3, cls=FIFOCache, **kwargs):
    cache = cls(maxsize, **kwargs)
    for key in keys:
        cache[key] = key.upper()
    return cache


def drain(cache):
    """Empty the cache, returning its keys in eviction order."""
    keys = [cache.popitem()[0] for _ in range(len(cache))]
    assert (len(cache), cache.currsize) == (0, 0)
    with pytest.raises(KeyError, match="is empty"):
        cache.popitem()
    return "".join(keys)


@pytest.fixture(params=[None, len], ids=["unsized", "sized"])
def cache(request):
    return filled(getsizeof=request.param)


def test_new_cache():
    cache = FIFOCache(maxsize=5)
    assert isinstance(cache, Cache)
    assert (cache.maxsize, cache.currsize, len(cache)) == (5, 0, 0)
    assert cache.getsizeof("long") == 1


def test_negative_maxsize():
    with pytest.raises(ValueError, match="maxsize must be non-negative"):
        FIFOCache(-1)


def test_zero_maxsize():
    cache = FIFOCache(0)
    with pytest.raises(ValueError, match="value too large"):
        cache["a"] = 1
    assert drain(cache) == ""


def test_instances_are_independent():
    first, second = filled("abc"), filled("cba")
    assert drain(first) == "abc"
    assert drain(second) == "cba"


def test_repr():
    assert repr(filled("a")) == "FIFOCache({'a': 'A'}, maxsize=3, currsize=1)"


def test_overflow_evicts_oldest(cache):
    assert dict(cache) == {"a": "A", "b": "B", "c": "C"}
    cache["d"] = "D"
    assert dict(cache) == {"b": "B", "c": "C", "d": "D"}
    cache["a"] = "X"
    assert drain(cache) == "cda"


def test_reads_do_not_reorder(cache):
    assert cache["a"] == cache.get("a") == cache.setdefault("a", "X") == "A"
    assert "a" in cache
    assert cache.get("z") is None
    assert drain(cache) == "abc"


@pytest.mark.parametrize("key, order", [("a", "bca"), ("b", "acb"), ("c", "abc")])
@pytest.mark.parametrize("same_value", [False, True])
def test_overwrite_moves_to_back(cache, key, order, same_value):
    cache[key] = value = cache[key] if same_value else "X"
    assert cache[key] == value
    assert cache.currsize == 3
    assert drain(cache) == order


def test_update_and_setdefault_insert(cache):
    cache.update(a="X", d="D")
    assert cache.setdefault("e", "E") == "E"
    assert drain(cache) == "ade"


@pytest.mark.parametrize("key", "abc")
def test_delete(cache, key):
    del cache[key]
    assert key not in cache
    assert cache.currsize == 2
    assert drain(cache) == "abc".replace(key, "")


def test_pop_and_reinsert(cache):
    assert cache.pop("a") == "A"
    assert cache.pop("a", 7) == 7
    cache["a"] = "X"
    assert drain(cache) == "bca"


@pytest.mark.parametrize("method", ["__getitem__", "__delitem__", "pop"])
def test_absent_key(cache, method):
    with pytest.raises(KeyError) as info:
        getattr(cache, method)("z")
    assert info.value.args == ("z",)
    assert drain(cache) == "abc"


def test_unhashable_key(cache):
    with pytest.raises(TypeError):
        cache[[]] = "X"
    assert drain(cache) == "abc"


def test_popitem_returns_pairs():
    items = [(None, 0), (0, None), ("", []), ((1, 2), object())]
    cache = FIFOCache(4)
    cache.update(items)
    for key, value in items:
        pair = cache.popitem()
        assert pair == (key, value)
        assert pair[1] is value
        assert key not in cache


@pytest.mark.parametrize("cls", [FIFOCache, type("Custom", (FIFOCache,), {})])
def test_popitem_empty(cls):
    with pytest.raises(KeyError) as info:
        cls(1).popitem()
    assert info.value.args == (cls.__name__ + " is empty",)
    assert info.value.__cause__ is None
    assert info.value.__suppress_context__


def test_clear(cache):
    assert cache.clear() is None
    assert cache.maxsize == 3
    assert drain(cache) == ""
    cache.update(c="1", x="2", a="3", y="4")
    assert drain(cache) == "xay"


@pytest.mark.parametrize(
    "key, value, size, order",
    [
        ("d", "xx", 3, "cd"),
        ("d", "xxx", 3, "d"),
        ("d", "", 3, "abcd"),
        ("a", "xx", 3, "ca"),
        ("b", "xx", 3, "cb"),
        ("b", "xxx", 3, "b"),
        ("c", "xx", 3, "bc"),
        ("a", "", 2, "bca"),
    ],
)
def test_weighted_insert(key, value, size, order):
    cache = filled(getsizeof=len)
    cache[key] = value
    assert (cache[key], cache.currsize) == (value, size)
    assert drain(cache) == order


@pytest.mark.parametrize("key", "az")
@pytest.mark.parametrize(
    "value, error", [(4, ValueError), (-1, ValueError), ("x", TypeError)]
)
def test_rejected_value_changes_nothing(key, value, error):
    cache = FIFOCache(3, lambda v: v + 0)
    cache.update(a=1, b=2)
    with pytest.raises(error):
        cache[key] = value
    assert dict(cache) == {"a": 1, "b": 2}
    assert drain(cache) == "ab"


def test_subclass_getsizeof():
    class Double(FIFOCache):
        def getsizeof(self, value):
            return 2

    assert drain(filled(maxsize=4, cls=Double)) == "bc"


def test_missing_hook():
    class Loading(FIFOCache):
        def __missing__(self, key):
            self[key] = key * 2
            return key * 2

    cache = filled(cls=Loading)
    assert cache["d"] == "dd"
    assert cache.get("e") is None
    assert drain(cache) == "bcd"


def test_eviction_hooks():
    events = []

    class Spy(FIFOCache):
        def __getitem__(self, key):
            events.append(("get", key))
            return super().__getitem__(key)

        def __delitem__(self, key):
            events.append(("del", key))
            super().__delitem__(key)

        def popitem(self):
            events.append(super().popitem())
            return events[-1]

    cache = filled("abcd", cls=Spy)
    assert events == [("del", "a"), ("a", "A")]
    events.clear()
    cache.clear()
    assert events == []


@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda c: pickle.loads(pickle.dumps(c))]
)
def test_clone_keeps_order(cache, clone):
    cache["a"] = "X"
    other = clone(cache)
    assert other == cache
    assert drain(other) == drain(cache) == "bca"


@pytest.mark.parametrize("maxsize", [1, 2, 5])
def test_against_model(maxsize):
    rng = random.Random(maxsize)
    cache, model = FIFOCache(maxsize), {}
    for step in range(500):
        key, op = rng.choice("abcdefgh"), rng.random()
        if op < 0.6:
            model.pop(key, None)
            cache[key] = model[key] = step
            if len(model) > maxsize:
                del model[next(iter(model))]
        elif op < 0.8:
            assert cache.get(key) == model.get(key)
        else:
            assert cache.pop(key, None) == model.pop(key, None)
        assert dict(cache) == model
        assert cache.currsize == len(model)
    assert drain(cache) == "".join(model)
