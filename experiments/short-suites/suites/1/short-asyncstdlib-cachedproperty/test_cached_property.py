import asyncio
from unittest.mock import AsyncMock

import pytest

from asyncstdlib.functools import CachedProperty


async def getter(self):
    """Getter docs."""
    await asyncio.sleep(0)
    return await self.fetch()


def test_metadata_and_class_access():
    prop = CachedProperty(getter)
    assert prop.func is prop.__wrapped__ is getter
    assert (prop.__doc__, prop.__module__, prop.attrname) == ("Getter docs.", __name__, None)
    assert prop.__get__(None, object) is prop
    assert type("Owner", (), {"data": prop}).data is prop


def test_requires_exactly_one_name():
    prop = CachedProperty(getter)
    with pytest.raises(TypeError, match=r"^Cannot use cached_property .* __set_name__ on it\.$"):
        prop.__get__(object(), object)
    prop.__set_name__(int, "data")
    prop.__set_name__(str, "DATA".lower())  # equal, but not identical
    for name in ("aaa", "zzz"):
        with pytest.raises(TypeError, match=rf"^Cannot assign .* names \('data' and '{name}'\)\.$"):
            prop.__set_name__(int, name)
    assert prop.attrname == "data"


def test_requires_instance_dict():
    slotted = type("Slots", (), {"__slots__": (), "data": CachedProperty(getter)})()
    with pytest.raises(TypeError) as err:
        slotted.data
    assert str(err.value) == "No '__dict__' attribute on 'Slots' instance to cache 'data' property."
    assert err.value.__suppress_context__ and err.value.__cause__ is None


@pytest.mark.parametrize("lock, results", [((), [1, 2]), ((asyncio.Lock,), [1, 1])])
def test_caching_locking_and_deletion_per_instance(lock, results):
    async def check(obj):
        obj.fetch = AsyncMock(side_effect=[ValueError, 1, 2, 3])
        pending = obj.data
        assert vars(obj) == {"fetch": obj.fetch, "data": pending}
        with pytest.raises(ValueError):  # failures are not cached
            await pending
        assert await asyncio.gather(*(asyncio.ensure_future(obj.data) for _ in "ab")) == results
        assert await obj.data == await pending == results[-1]
        del obj.data
        assert await pending == await obj.data == results[-1] + 1

    falsy = type("Falsy", (list,), {"data": CachedProperty(getter, *lock)})
    for _ in range(2):  # a lock shared between instances would fail in the second event loop
        asyncio.run(asyncio.wait_for(check(falsy()), 5))
