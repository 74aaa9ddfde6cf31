import random

import pytest

from cachetools import LFUCache


@pytest.mark.parametrize("seed", range(10))
def test_evicts_least_used_with_ties_going_to_least_recent(seed):
    rng, cache, model = random.Random(seed), LFUCache(5), {}  # key: (uses, last use, value)
    for now in range(1500):
        key, op = rng.randrange(7), rng.choices(["set", "get", "del", "clear"], [40, 50, 9, 1])[0]
        if op == "set":
            if key not in model and len(model) == 5:
                del model[min(model, key=model.get)]
            cache[key] = now
            model[key] = (model.get(key, [0])[0] + 1, now, now)
        elif op == "clear":
            cache.clear()
            model.clear()
        elif key not in model:
            pytest.raises(KeyError, cache.__getitem__ if op == "get" else cache.__delitem__, key)
        elif op == "get":
            assert cache[key] == model[key][2]
            model[key] = (model[key][0] + 1, now, model[key][2])
        else:
            del cache[key], model[key]
        assert (set(cache), cache.currsize) == (set(model), len(model))
    for key in sorted(model, key=model.get):
        assert cache.popitem() == (key, model[key][2])
    pytest.raises(KeyError, cache.popitem).match("^'LFUCache is empty'$")


def test_weighted_values():
    cache = LFUCache(maxsize=4, getsizeof=len)
    cache.update(a="x", b="x", c="xx")
    pytest.raises(ValueError, cache.update, a="large")  # rejected writes are not uses
    pytest.raises(ValueError, cache.update, d="large")
    cache["a"] = "xx"  # evicts itself, then b, and restarts its count
    assert (cache.currsize, cache.maxsize) == (4, 4)
    assert [cache.popitem(), cache.popitem()] == [("c", "xx"), ("a", "xx")]


def test_subclass_with_missing_hook():
    class Default(LFUCache):
        def __missing__(self, key):
            return self.setdefault(key, -key) if key else "unstored"

    cache = Default(2)
    assert (cache[0], len(cache), cache[1]) == ("unstored", 0, -1)
    cache[2] = 2  # one use, whereas key 1 was both stored and read
    assert [cache.popitem(), cache.popitem()] == [(2, 2), (1, -1)]
    assert pytest.raises(KeyError, cache.popitem).value.__suppress_context__
    pytest.raises(KeyError, cache.popitem).match("^'Default is empty'$")
