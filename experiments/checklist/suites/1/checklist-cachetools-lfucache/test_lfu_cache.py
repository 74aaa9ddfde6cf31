"""LFUCache evicts by use count, breaking ties by oldest last use."""

import itertools
import pickle
import weakref

import pytest

from cachetools import Cache, LFUCache


def use(cache, script):
    """Per character: read the key if present, else store its upper case."""
    for key in script:
        if key in cache:
            assert cache[key] == key.upper()
        else:
            cache[key] = key.upper()
    return cache


def items(keys):
    return [(key, key.upper()) for key in keys]


def raises(kind, arg, func, *args):
    with pytest.raises(kind) as info:
        func(*args)
    assert info.type is kind
    assert info.value.args == (arg,)
    return info.value


def drain(cache):
    """Return all items in eviction order, and check nothing is left."""
    result = [cache.popitem() for _ in range(len(cache))]
    assert (len(cache), cache.currsize, list(cache)) == (0, 0, [])
    raises(KeyError, type(cache).__name__ + " is empty", cache.popitem)
    return result


class Computing(LFUCache):
    def __missing__(self, key):
        return key.upper()


class Storing(LFUCache):
    def __missing__(self, key):
        self[key] = value = key.upper()
        return value


# Construction and capacity


def test_new_cache():
    cache = LFUCache(maxsize=3)
    assert isinstance(cache, Cache)
    assert (cache.maxsize, cache.currsize) == (3, 0)
    assert drain(cache) == []


def test_negative_maxsize():
    raises(ValueError, "maxsize must be non-negative", LFUCache, -1)


def test_zero_maxsize():
    cache = LFUCache(0)
    raises(ValueError, "value too large", cache.__setitem__, "a", "A")
    assert drain(cache) == []


def test_maxsize_one_evicts_even_a_popular_item():
    assert drain(use(LFUCache(1), "aaab")) == items("b")


@pytest.mark.parametrize("maxsize, kept", [(2, "bc"), (3, "abc"), (4, "abc")])
def test_capacity_boundary(maxsize, kept):
    cache = use(LFUCache(maxsize), "abc")
    assert cache.currsize == len(kept)
    assert drain(cache) == items(kept)


def test_default_size_is_one():
    cache = LFUCache(2)
    cache["a"] = "longer than two"
    assert cache.currsize == 1


def test_instances_are_independent():
    first = use(LFUCache(2), "aab")
    second = use(LFUCache(2), "abb")
    assert drain(first) == items("ba")
    assert drain(second) == items("ab")


# Eviction order


@pytest.mark.parametrize(
    "script, order",
    [
        pytest.param("a", "a", id="insert-into-empty"),
        pytest.param("cab", "cab", id="insert-lowest-count-one"),
        pytest.param("aab", "ba", id="insert-lowest-count-two"),
        pytest.param("aaabc", "bca", id="insert-lowest-count-three"),
        pytest.param("abca", "bca", id="shared-count-none-higher"),
        pytest.param("aba", "ba", id="count-shared-by-two"),
        pytest.param("aabb", "ab", id="alone-joins-next-count"),
        pytest.param("abba", "ba", id="ties-follow-last-use"),
        pytest.param("aabcb", "cab", id="shared-joins-next-count"),
        pytest.param("aaabb", "ba", id="alone-below-gap"),
        pytest.param("aaabcb", "cba", id="shared-below-gap"),
        pytest.param("aaabbb", "ab", id="catches-up"),
        pytest.param("aaabbbb", "ab", id="overtakes"),
        pytest.param("aaabcbb", "cab", id="middle-count-vacated"),
        pytest.param("aaaabbbccd", "dcba", id="frequency-beats-recency"),
    ],
)
def test_eviction_order(script, order):
    assert drain(use(LFUCache(4), script)) == items(order)


def test_full_cache_evicts_least_frequent():
    assert drain(use(LFUCache(3), "aaabbcde")) == items("eba")


def test_evicted_key_restarts_its_count():
    assert drain(use(LFUCache(2), "aaabbcb")) == items("ba")


def test_overwrite_counts_as_exactly_one_use():
    cache = use(LFUCache(3), "bacc")
    cache["a"] = "new"
    use(cache, "b")
    assert cache.currsize == 3
    assert drain(cache) == [("c", "C"), ("a", "new"), ("b", "B")]


def test_inspection_is_not_a_use():
    cache = use(LFUCache(3), "ab")
    assert ("a" in cache, "z" in cache) == (True, False)
    assert list(cache) == ["a", "b"]
    assert repr(cache) == "LFUCache({'a': 'A', 'b': 'B'}, maxsize=3, currsize=2)"
    assert drain(cache) == items("ab")


def test_falsy_keys_and_values():
    cache = LFUCache(2)
    cache[None] = 0
    cache[0] = None
    assert cache[None] == 0
    assert drain(cache) == [(0, None), (None, 0)]


@pytest.mark.parametrize("start", ["", "abc", "aaabbc", "aaaabbc"])
def test_short_histories_match_reference_model(start):
    # Lower case uses a key, upper case deletes it, "-" is popitem().
    for steps in itertools.product("abcdAB-", repeat=4):
        cache = LFUCache(3)
        model = {}  # key -> (count, time of last use)
        history = start + "".join(steps)
        for now, step in enumerate(history):
            key = step.lower()
            if step == "-":
                if model:
                    key = min(model, key=model.get)
                    del model[key]
                    assert cache.popitem() == (key, key.upper()), history
            elif step.isupper():
                if key in model:
                    del model[key], cache[key]
            else:
                if key not in model and len(model) == 3:
                    del model[min(model, key=model.get)]
                model[key] = (model.get(key, (0, 0))[0] + 1, now)
                use(cache, key)
            assert sorted(cache) == sorted(model), history
        assert drain(cache) == items(sorted(model, key=model.get)), history


# Misses


@pytest.mark.parametrize("method", ["__getitem__", "__delitem__", "pop"])
def test_absent_key(method):
    cache = use(LFUCache(2), "ab")
    raises(KeyError, "z", getattr(cache, method), "z")
    assert drain(cache) == items("ab")


def test_missing_hook_that_does_not_store():
    cache = use(Computing(2), "a")
    assert cache["z"] == "Z"
    assert drain(cache) == items("a")


def test_missing_hook_that_stores_counts_two_uses():
    cache = use(Storing(3), "aa")
    assert cache["b"] == "B"
    use(cache, "cc")
    assert drain(cache) == items("abc")


# Removal


@pytest.mark.parametrize(
    "key, order", [("a", "cdb"), ("b", "cda"), ("c", "dba"), ("d", "cba")]
)
def test_delete(key, order):
    cache = use(LFUCache(4), "aaabbcd")
    del cache[key]
    assert cache.currsize == 3
    assert drain(cache) == items(order)


def test_deleted_key_restarts_its_count():
    cache = use(LFUCache(2), "aaabb")
    del cache["a"]
    assert drain(use(cache, "a")) == items("ab")


def test_empty_popitem_suppresses_exception_context():
    error = raises(KeyError, "LFUCache is empty", LFUCache(1).popitem)
    assert error.__cause__ is None
    assert error.__suppress_context__ is True


def test_empty_popitem_names_the_subclass():
    raises(KeyError, "Computing is empty", Computing(1).popitem)


def test_popitem_deletes_through_subclass_without_reading_through_it():
    calls = []

    class Recording(LFUCache):
        def __getitem__(self, key):
            calls.append(("get", key))
            return super().__getitem__(key)

        def __delitem__(self, key):
            calls.append(("del", key))
            super().__delitem__(key)

    assert use(Recording(2), "ab").popitem() == ("a", "A")
    assert calls == [("del", "a")]


@pytest.mark.parametrize("getsizeof", [None, len])
@pytest.mark.parametrize("script", ["", "a", "aaabbc"])
def test_clear(script, getsizeof):
    cache = use(LFUCache(3, getsizeof), script)
    assert cache.clear() is None
    assert (cache.maxsize, len(cache)) == (3, 0)
    assert drain(cache) == []
    assert drain(use(cache, "ccab")) == items("abc")


@pytest.mark.parametrize("method", ["clear", "popitem"])
def test_removal_releases_the_key(method):
    class Key:
        pass

    cache = LFUCache(1)
    key = Key()
    ref = weakref.ref(key)
    cache[key] = 1
    del key
    getattr(cache, method)()
    assert ref() is None


# Inherited mapping methods


def test_get():
    cache = use(LFUCache(2), "ab")
    assert cache.get("a") == "A"
    assert cache.get("z") is None
    assert cache.get("z", 7) == 7
    assert drain(cache) == items("ba")


def test_pop():
    cache = use(LFUCache(3), "abc")
    assert cache.pop("b") == "B"
    assert cache.pop("b", 7) == 7
    assert drain(cache) == items("ac")


def test_setdefault():
    cache = use(LFUCache(3), "a")
    assert cache.setdefault("a", 7) == "A"
    assert cache.setdefault("b") is None
    assert cache.setdefault("c", 7) == 7
    assert drain(cache) == [("b", None), ("c", 7), ("a", "A")]


def test_pickle_keeps_counts():
    cache = pickle.loads(pickle.dumps(use(LFUCache(3), "aaabbc")))
    assert drain(use(cache, "c")) == items("bca")


# Custom sizes


@pytest.mark.parametrize(
    "size, kept", [(0, "bca"), (1, "bca"), (2, "ca"), (3, "ca"), (4, "c"), (5, "c")]
)
def test_sized_insert_evicts_only_as_needed(size, kept):
    sizes = {"A": 2, "B": 2, "C": size}
    cache = use(LFUCache(5, getsizeof=sizes.get), "aabc")
    assert cache.currsize == sum(sizes[key.upper()] for key in kept)
    assert drain(cache) == items(kept)


@pytest.mark.parametrize("key", ["a", "z"])
@pytest.mark.parametrize(
    "size, message", [(6, "value too large"), (-1, "value size must be non-negative")]
)
def test_rejected_value_changes_nothing(key, size, message):
    cache = LFUCache(5, int)
    cache.update(a=1, b=2)
    raises(ValueError, message, cache.__setitem__, key, size)
    assert drain(cache) == [("a", 1), ("b", 2)]


@pytest.mark.parametrize(
    "size, expected",
    [
        (2, [("b", 2), ("c", 1), ("a", 2)]),
        (3, [("b", 2), ("c", 1), ("a", 3)]),
        (4, [("c", 1), ("a", 4)]),  # "a" itself is evicted, then "b"
    ],
)
def test_growing_a_value(size, expected):
    cache = LFUCache(6, int)
    cache.update(a=1, b=2, c=1)
    cache["a"] = size
    assert cache.currsize == sum(value for _, value in expected)
    assert drain(cache) == expected


# Overriding the base-class functions bound as default arguments


def test_cache_getitem_override():
    cache = use(LFUCache(2), "ab")
    result = cache.__getitem__("a", cache_getitem=lambda c, k: (c is cache, k))
    assert result == (True, "a")
    assert drain(cache) == items("ba")


def test_cache_setitem_override():
    def doubling(cache, key, value):
        Cache.__setitem__(cache, key, value * 2)

    cache = LFUCache(2)
    assert cache.__setitem__("a", 3, cache_setitem=doubling) is None
    assert cache.__setitem__("a", 4, cache_setitem=doubling) is None
    assert drain(use(cache, "b")) == [("b", "B"), ("a", 8)]


def test_cache_delitem_override():
    deleted = []

    def recording(cache, key):
        deleted.append(key)
        Cache.__delitem__(cache, key)

    cache = use(LFUCache(2), "ab")
    assert cache.__delitem__("a", cache_delitem=recording) is None
    assert deleted == ["a"]
    assert drain(cache) == items("b")
