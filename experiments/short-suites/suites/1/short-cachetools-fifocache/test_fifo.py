import pytest

from cachetools import FIFOCache


def filled():
    cache = FIFOCache(3)
    cache.update(a=1, b=2, c=3)
    return cache


@pytest.mark.parametrize("action, expected", [
    pytest.param(lambda c: (c["a"], c.get("b")), dict(a=1, b=2, c=3), id="reads-keep-order"),
    pytest.param(lambda c: c.setdefault("a", 9), dict(a=1, b=2, c=3), id="setdefault-hit"),
    pytest.param(lambda c: c.update(d=4), dict(b=2, c=3, d=4), id="evicts-oldest"),
    pytest.param(lambda c: c.update(a=9), dict(b=2, c=3, a=9), id="overwrite-requeues"),
    pytest.param(lambda c: c.pop("b"), dict(a=1, c=3), id="delete"),
    pytest.param(lambda c: c.clear(), {}, id="clear"),
    pytest.param(lambda c: (c.clear(), c.update(c=5, a=6)), dict(c=5, a=6), id="reuse"),
])
def test_contents_and_pop_order(action, expected):
    cache = filled()
    action(cache)
    assert (dict(cache), cache.currsize, cache.maxsize) == (expected, len(expected), 3)
    assert [cache.popitem() for _ in expected] == list(expected.items())
    assert (len(cache), cache.currsize) == (0, 0)
    with pytest.raises(KeyError, match="^'FIFOCache is empty'$"):
        cache.popitem()


def test_deleting_missing_key_raises():
    with pytest.raises(KeyError, match="missing"):
        del filled()["missing"]


@pytest.mark.parametrize("key, size, kept", [("d", 4, "cd"), ("a", 5, "ca"), ("c", 3, "abc")])
def test_weighted_eviction(key, size, kept):
    cache = FIFOCache(6, getsizeof=lambda value: value)
    cache.update(a=1, b=2, c=1)
    cache[key] = size
    assert cache.currsize == sum(cache.values())
    assert [cache.popitem()[0] for _ in range(len(cache))] == list(kept)


@pytest.mark.parametrize("key", ["a", "new"])
def test_rejected_value_leaves_queue_untouched(key):
    cache = FIFOCache(3, len)
    cache.update(a="x", b="y")
    with pytest.raises(ValueError, match="too large"):
        cache[key] = "long"
    cache["c"] = "z"
    assert [cache.popitem() for _ in range(3)] == [("a", "x"), ("b", "y"), ("c", "z")]


def test_empty_error_names_subclass_and_hides_context():
    with pytest.raises(KeyError, match="Sub is empty") as error:
        type("Sub", (FIFOCache,), {})(1).popitem()
    assert error.value.__suppress_context__ and error.value.__cause__ is None
