"""CachedProperty; coroutines are stepped by hand so scheduling is deterministic."""
import asyncio
import inspect
from types import MappingProxyType

import pytest

from asyncstdlib.functools import CachedProperty, cached_property


class Pause:
    def __await__(self):
        yield


def start(awaitable):
    """Run up to the first suspension"""
    task = awaitable.__await__()
    next(task)
    return task


def finish(task):
    for _ in range(50):
        try:
            next(task)
        except StopIteration as stop:
            return stop.value
    pytest.fail("awaitable did not finish")


def resolve(awaitable):
    return finish(awaitable.__await__())


async def getter(self):
    """Getter documentation"""
    return self


def counting(*lock):
    class Resource:
        calls = 0

        async def fetch(self):
            self.calls += 1
            number = self.calls
            await Pause()
            return number

        data = CachedProperty(fetch, *lock)

    return Resource


@pytest.fixture
def Lock():
    class Lock:
        created = []

        def __init__(self):
            self.held = False
            self.events = []
            self.created.append(self)

        async def __aenter__(self):
            while self.held:
                await Pause()
            self.held = True
            self.events.append("enter")

        async def __aexit__(self, exc_type, exc, tb):
            self.held = False
            self.events.append(exc_type or "exit")

    return Lock


@pytest.fixture(params=["unlocked", "locked"])
def lock_args(request, Lock):
    return (Lock,) if request.param == "locked" else ()


def test_initial_attributes():
    prop = CachedProperty(getter)
    assert prop.func is getter
    assert prop.__wrapped__ is getter
    assert inspect.unwrap(prop) is getter
    assert prop.attrname is None
    assert prop.__doc__ == "Getter documentation"
    assert prop.__module__ == __name__


def test_metadata_comes_from_each_getter():
    async def other(self): ...

    other.__module__ = "some.module"
    first, second = CachedProperty(getter), CachedProperty(other)
    assert (second.__doc__, second.__module__) == (None, "some.module")
    assert (first.__doc__, first.__module__) == ("Getter documentation", __name__)


def test_keyword_arguments(Lock):
    class Owner:
        data = CachedProperty(getter=getter, asynccontextmanager_type=Lock)

    obj = Owner()
    assert resolve(obj.data) is obj
    assert [lock.events for lock in Lock.created] == [["enter", "exit"]]


def test_generic_in_instance_and_result():
    assert CachedProperty[object, int](getter).func is getter
    with pytest.raises(TypeError):
        CachedProperty[int]


def test_class_access_returns_descriptor(Lock):
    prop = CachedProperty(getter, Lock)

    class Owner:
        data = prop

    assert Owner.data is prop
    assert prop.attrname == "data"
    assert Lock.created == []


def test_class_access_needs_no_name():
    prop = CachedProperty(getter)
    assert prop.__get__(None, object) is prop


def test_reuse_under_equal_name():
    prop = CachedProperty(getter)
    first = type("First", (), {"data": prop})()
    second = type("Second", (), {"data": prop})()
    prop.__set_name__(object, "".join(["da", "ta"]))
    assert prop.attrname == "data"
    assert resolve(first.data) is first
    assert resolve(second.data) is second


@pytest.mark.parametrize("old, new", [("a", "b"), ("b", "a"), ("", "a")])
def test_second_name_rejected(old, new):
    prop = CachedProperty(getter)
    prop.__set_name__(object, old)
    with pytest.raises(TypeError) as info:
        prop.__set_name__(object, new)
    assert str(info.value) == (
        "Cannot assign the same cached_property to two different names "
        f"('{old}' and '{new}')."
    )
    assert prop.attrname == old


@pytest.mark.parametrize("namespace", [{}, {"__slots__": ()}])
def test_unnamed_descriptor_rejected(namespace):
    Owner = type("Owner", (), namespace)
    Owner.data = CachedProperty(getter)
    with pytest.raises(TypeError) as info:
        Owner().data
    assert str(info.value) == (
        "Cannot use cached_property instance without calling __set_name__ on it."
    )


@pytest.mark.parametrize("name", ["data", ""])
def test_manual_naming(name):
    Owner = type("Owner", (), {})
    prop = CachedProperty(getter)
    setattr(Owner, name, prop)
    prop.__set_name__(Owner, name)
    obj = Owner()
    assert resolve(getattr(obj, name)) is obj
    assert list(vars(obj)) == [name]


def test_instance_without_dict(lock_args):
    class Slotted:
        __slots__ = ()
        data = CachedProperty(getter, *lock_args)

    class Child(Slotted):
        __slots__ = ()

    with pytest.raises(TypeError) as info:
        Child().data
    assert str(info.value) == (
        "No '__dict__' attribute on 'Child' instance to cache 'data' property."
    )
    assert info.value.__cause__ is None
    assert info.value.__suppress_context__


def test_other_dict_errors_propagate():
    class Owner:
        data = CachedProperty(getter)

        @property
        def __dict__(self):
            raise LookupError("broken")

    with pytest.raises(LookupError, match="broken"):
        Owner().data


def test_read_only_dict():
    class Owner:
        __dict__ = MappingProxyType({})
        data = CachedProperty(getter)

    with pytest.raises(TypeError, match="item assignment"):
        Owner().data


def test_falsy_frozen_unhashable_instance():
    class Owner:
        __slots__ = ("__dict__",)
        data = CachedProperty(getter)

        def __bool__(self):
            return False

        def __eq__(self, other):
            return True

        def __setattr__(self, name, value):
            raise AttributeError(name)

    obj = Owner()
    assert resolve(obj.data) is obj


def test_access_stores_lazy_placeholder(lock_args):
    obj = counting(*lock_args)()
    pending = obj.data
    assert vars(obj) == {"data": pending}
    assert obj.data is pending
    assert obj.calls == 0
    assert "'Resource.data'" in repr(pending)
    assert [resolve(pending), resolve(pending), resolve(obj.data)] == [1, 1, 1]
    assert obj.calls == 1


@pytest.mark.parametrize("value", [None, False, 0, "", [], Pause()])
def test_any_value_is_cached(value, lock_args):
    calls = []

    async def fetch(self):
        calls.append(self)
        return value

    class Owner:
        data = CachedProperty(fetch, *lock_args)

    obj = Owner()
    assert resolve(obj.data) is value
    assert resolve(obj.data) is value
    assert calls == [obj]


def test_instances_are_independent(lock_args):
    Resource = counting(*lock_args)
    first, second = Resource(), Resource()
    second.calls = 10
    blocked = start(first.data)
    assert resolve(second.data) == 11
    assert finish(blocked) == 1


def test_delete_recomputes(lock_args):
    obj = counting(*lock_args)()
    with pytest.raises(AttributeError):
        del obj.data
    for expected in (1, 2, 3):
        assert resolve(obj.data) == resolve(obj.data) == expected
        del obj.data


def test_deleted_placeholder_restarts(lock_args):
    obj = counting(*lock_args)()
    stale = obj.data
    del obj.data
    assert resolve(stale) == resolve(obj.data) == obj.calls == 1


def test_assignment_shadows_descriptor():
    obj = counting()()
    obj.data = "manual"
    assert obj.data == "manual"
    del obj.data
    assert resolve(obj.data) == 1


def test_explicit_get_replaces_cache():
    obj = counting()()
    assert resolve(obj.data) == 1
    pending = type(obj).data.__get__(obj, None)
    assert obj.data is pending
    assert resolve(pending) == 2


def test_func_is_looked_up_on_access():
    obj = counting()()
    type(obj).data.func = getter
    assert resolve(obj.data) is obj


def test_failure_is_not_cached(lock_args):
    class Owner:
        async def fetch(self):
            return self.source

        data = CachedProperty(fetch, *lock_args)

    obj = Owner()
    with pytest.raises(AttributeError, match="source"):
        resolve(obj.data)
    obj.source = 5
    assert resolve(obj.data) == 5


def test_unlocked_last_finisher_wins():
    obj = counting()()
    first, second = start(obj.data), start(obj.data)
    assert finish(second) == resolve(obj.data) == 2
    assert finish(first) == resolve(obj.data) == 1


def test_lock_serialises_getter(Lock):
    obj = counting(Lock)()
    assert Lock.created == []
    first, second = start(obj.data), start(obj.data)
    (lock,) = Lock.created
    assert lock.held
    assert finish(first) == finish(second) == resolve(obj.data) == obj.calls == 1
    assert lock.events == ["enter", "exit"] * 2
    del obj.data
    assert resolve(obj.data) == 2
    assert len(Lock.created) == 2


def test_waiter_takes_over_after_cancellation(Lock):
    obj = counting(Lock)()
    first, second = start(obj.data), start(obj.data)
    with pytest.raises(asyncio.CancelledError):
        first.throw(asyncio.CancelledError())
    assert finish(second) == resolve(obj.data) == 2
    assert Lock.created[0].events == ["enter", asyncio.CancelledError, "enter", "exit"]


def test_lock_construction_error_propagates():
    class Broken:
        def __init__(self):
            raise AttributeError("no lock")

    obj = counting(Broken)()
    with pytest.raises(AttributeError, match="no lock"):
        obj.data
    assert vars(obj) == {}


@pytest.mark.parametrize(
    "decorator, calls", [(cached_property, 3), (cached_property(asyncio.Lock), 1)]
)
def test_decorator_under_asyncio(decorator, calls):
    class Owner:
        calls = 0

        @decorator
        async def data(self):
            self.calls += 1
            await asyncio.sleep(0)
            return "value"

    obj = Owner()

    async def main():
        return await asyncio.wait_for(
            asyncio.gather(*(read() for _ in range(3))), timeout=5
        )

    async def read():
        return await obj.data

    assert isinstance(Owner.data, CachedProperty)
    assert asyncio.run(main()) == ["value"] * 3
    assert obj.calls == calls
