import copy
import gc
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


def read(cache, keys):
    for key in keys:
        assert cache[key] == key.upper()


def drain(cache):
    """Empty the cache and return its keys in eviction order."""
    keys = [cache.popitem()[0] for _ in range(len(cache))]
    assert len(cache) == 0
    assert cache.currsize == 0
    with pytest.raises(KeyError, match="is empty"):
        cache.popitem()
    return keys


def test_new_cache():
    cache = LFUCache(maxsize=3)
    assert isinstance(cache, Cache)
    assert cache.maxsize == 3
    assert drain(cache) == []


def test_negative_maxsize():
    with pytest.raises(ValueError):
        LFUCache(-1)


def test_zero_maxsize():
    cache = LFUCache(0)
    with pytest.raises(ValueError, match="too large"):
        cache["a"] = 1
    assert drain(cache) == []


def test_instances_are_independent():
    first, second = filled("ab"), filled("ab")
    read(first, "a")
    assert drain(first) == ["b", "a"]
    assert drain(second) == ["a", "b"]


@pytest.mark.parametrize(
    "reads, order",
    [
        ("", "abc"),
        ("a", "bca"),
        ("b", "acb"),
        ("c", "abc"),
        ("cba", "cba"),
        ("aab", "cba"),
        ("aabb", "cab"),
        ("aaabbc", "cba"),
        ("aabbb", "cab"),
        ("aaabbb", "cab"),
        ("aaaabcb", "cba"),
        ("abccba", "cba"),
        ("aaabbbccc", "abc"),
    ],
)
def test_eviction_order_is_by_count_then_age(reads, order):
    cache = filled("abc")
    read(cache, reads)
    assert drain(cache) == list(order)


def test_full_cache_evicts_least_frequently_used():
    cache = filled("ab", maxsize=2)
    read(cache, "aab")
    cache["c"] = "C"
    assert set(cache) == {"a", "c"}
    cache["d"] = "D"
    assert set(cache) == {"a", "d"}
    assert cache.currsize == 2


def test_new_key_is_admitted_even_if_victim_is_popular():
    cache = filled("a", maxsize=1)
    read(cache, "aaa")
    cache["b"] = "B"
    assert dict(cache) == {"b": "B"}
    assert drain(cache) == ["b"]


def test_new_key_ranks_below_used_keys():
    cache = filled("a")
    read(cache, "a")
    cache["b"] = "B"
    cache["c"] = "C"
    assert drain(cache) == ["b", "c", "a"]


def test_overwrite_replaces_value_and_counts_as_one_use():
    cache = filled("abc", maxsize=3)
    read(cache, "bb")
    cache["a"] = "new"
    read(cache, "c")
    assert [cache.popitem() for _ in range(3)] == [
        ("a", "new"),
        ("c", "C"),
        ("b", "B"),
    ]


@pytest.mark.parametrize("method", ["get", "setdefault"])
def test_lookup_methods_count_as_use(method):
    cache = filled("ab")
    assert getattr(cache, method)("a", "default") == "A"
    assert drain(cache) == ["b", "a"]


def test_setdefault_inserts_with_one_use():
    cache = filled("a")
    assert cache.setdefault("b", "B") == "B"
    cache["c"] = "C"
    assert drain(cache) == ["a", "b", "c"]


def test_membership_and_misses_do_not_change_order():
    cache = filled("ab")
    assert "a" in cache
    assert cache.get("x") is None
    assert cache.pop("x", 7) == 7
    with pytest.raises(KeyError):
        cache["x"]
    with pytest.raises(KeyError):
        del cache["x"]
    with pytest.raises(KeyError):
        cache.pop("x")
    assert drain(cache) == ["a", "b"]


@pytest.mark.parametrize("key", "abcd")
@pytest.mark.parametrize("method", ["__delitem__", "pop"])
def test_removal_preserves_order_and_resets_count(method, key):
    cache = filled("abcd")
    read(cache, "bcddd")
    getattr(cache, method)(key)
    assert key not in cache
    assert cache.currsize == 3
    cache[key] = "again"
    others = [k for k in "bcd" if k != key]
    assert drain(cache) == (["a"] if key == "a" else ["a", key]) + others


def test_empty_popitem_error_names_the_class():
    class Custom(LFUCache):
        pass

    for cls in (LFUCache, Custom):
        with pytest.raises(KeyError) as info:
            cls(1).popitem()
        assert info.value.args == (cls.__name__ + " is empty",)
        assert info.value.__suppress_context__


def test_popitem_does_not_call_overridden_getitem():
    class Unreadable(LFUCache):
        def __getitem__(self, key):
            raise AssertionError("unexpected lookup")

    assert filled("ab", cls=Unreadable).popitem() == ("a", "A")


def test_eviction_goes_through_popitem_and_delitem():
    events = []

    class Recording(LFUCache):
        def __delitem__(self, key):
            events.append(key)
            super().__delitem__(key)

        def popitem(self):
            item = super().popitem()
            events.append(item)
            return item

    filled("abc", maxsize=2, cls=Recording)
    assert events == ["a", ("a", "A")]


def test_clear_forgets_items_and_counts():
    cache = filled("abc")
    read(cache, "aab")
    cache.clear()
    assert drain(cache) == []
    for key in "abc":
        cache[key] = key.upper()
    assert drain(cache) == ["a", "b", "c"]


@pytest.mark.parametrize("how", ["clear", "popitem", "delete"])
def test_removed_keys_are_released(how):
    class Key:
        pass

    cache = LFUCache(3)
    key = Key()
    ref = weakref.ref(key)
    cache[key] = 1
    cache["other"] = 2
    assert cache[key] == 1
    assert cache["other"] == 2
    if how == "delete":
        del cache[key]
    else:
        getattr(cache, how)()
    del key
    gc.collect()
    assert ref() is None


def test_missing_without_storing():
    class Default(LFUCache):
        def __missing__(self, key):
            return key.upper()

    cache = filled("a", cls=Default)
    assert cache["x"] == "X"
    assert drain(cache) == ["a"]


def test_missing_with_storing_counts_both_store_and_read():
    class Storing(LFUCache):
        def __missing__(self, key):
            self[key] = value = key.upper()
            return value

    cache = Storing(3)
    assert cache["a"] == "A"
    cache["b"] = "B"
    assert cache["c"] == "C"
    assert drain(cache) == ["b", "a", "c"]


def test_large_value_evicts_several_items():
    cache = LFUCache(6, getsizeof=len)
    cache.update(a="A", b="BB", c="CCC")
    read(cache, "a")
    cache["d"] = "DDDD"
    assert cache.currsize == 5
    assert drain(cache) == ["d", "a"]


@pytest.mark.parametrize("key", ["a", "x"])
@pytest.mark.parametrize("value", [4, -1])
def test_rejected_value_changes_nothing(key, value):
    cache = LFUCache(3, lambda v: v)
    cache.update(a=1, b=2)
    with pytest.raises(ValueError):
        cache[key] = value
    assert cache.currsize == 3
    assert cache.popitem() == ("a", 1)
    assert drain(cache) == ["b"]


def test_growing_value_that_evicts_itself_restarts_its_count():
    cache = LFUCache(4, getsizeof=len)
    cache.update(a="A", b="B", c="C")
    read(cache, "abbcc")
    cache["a"] = "AAA"
    assert set(cache) == {"a", "c"}
    cache["d"] = ""
    assert cache.currsize == 4
    assert drain(cache) == ["a", "d", "c"]


@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda c: pickle.loads(pickle.dumps(c))]
)
def test_copies_keep_counts(clone):
    cache = filled("abc")
    read(cache, "aab")
    other = clone(cache)
    read(other, "ccc")
    assert drain(other) == ["b", "a", "c"]
    assert drain(cache) == ["c", "b", "a"]


@pytest.mark.parametrize("maxsize", [1, 3, 6])
@pytest.mark.parametrize("seed", range(8))
def test_matches_reference_model(seed, maxsize):
    rng = random.Random(seed)
    cache = LFUCache(maxsize)
    model = {}  # key -> (use count, time of last use, value)

    for tick in range(500):
        key = rng.randrange(maxsize + 2)
        op = rng.random()
        if op < 0.35:
            if key not in model and len(model) == maxsize:
                del model[min(model, key=model.get)]
            count = model[key][0] if key in model else 0
            model[key] = (count + 1, tick, -tick)
            cache[key] = -tick
        elif op < 0.85:
            if key in model:
                count, _, value = model[key]
                model[key] = (count + 1, tick, value)
                assert cache[key] == value
        elif op < 0.92:
            if key in model:
                del model[key]
                del cache[key]
        elif op < 0.99:
            if model:
                victim = min(model, key=model.get)
                assert cache.popitem() == (victim, model.pop(victim)[2])
        else:
            model.clear()
            cache.clear()
        assert set(cache) == set(model)
        assert cache.currsize == len(model)

    assert drain(cache) == sorted(model, key=model.get)
