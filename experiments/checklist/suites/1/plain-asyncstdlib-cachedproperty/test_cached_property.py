"""Behaviour of the ``CachedProperty`` descriptor"""

import inspect

import pytest

from asyncstdlib.functools import CachedProperty, cached_property


class Pause:
    """Suspend the awaiting coroutine once"""

    def __await__(self):
        yield


async def wait(awaitable):
    return await awaitable


def gather(*awaitables):
    """Run awaitables round-robin, failing instead of hanging on a deadlock"""
    pending = {index: wait(item) for index, item in enumerate(awaitables)}
    results = [None] * len(awaitables)
    for _ in range(100):
        for index, task in list(pending.items()):
            try:
                task.send(None)
            except StopIteration as stop:
                results[index] = stop.value
                del pending[index]
        if not pending:
            return results
    pytest.fail("awaitables did not finish")


def run(awaitable):
    return gather(awaitable)[0]


class Lock:
    def __init__(self):
        self.held = False

    async def __aenter__(self):
        while self.held:
            await Pause()
        self.held = True

    async def __aexit__(self, *exc_info):
        self.held = False


async def answer(self):
    """The answer"""
    return 42


def make_counter(*lock_type):
    """Create a class whose ``value`` is the number of the call producing it"""

    async def count(self):
        self.calls += 1
        number = self.calls
        await Pause()
        return number

    class Counter:
        calls = 0
        value = CachedProperty(count, *lock_type)

    return Counter


@pytest.fixture(params=[(), (Lock,)], ids=["unlocked", "locked"])
def lock_args(request):
    return request.param


@pytest.fixture
def counter_type(lock_args):
    return make_counter(*lock_args)


# construction


def test_exposes_getter():
    prop = CachedProperty(answer)
    assert prop.func is answer
    assert prop.__wrapped__ is answer
    assert inspect.unwrap(prop) is answer


@pytest.mark.parametrize("doc", ["Some documentation", "", None])
def test_copies_doc_and_module(doc):
    async def getter(self):
        pass

    getter.__doc__ = doc
    getter.__module__ = "some.other.module"
    prop = CachedProperty(getter)
    assert prop.__doc__ == doc
    assert prop.__module__ == "some.other.module"


def test_generic_in_owner_and_result():
    alias = CachedProperty[str, int]
    assert alias.__origin__ is CachedProperty
    assert alias.__args__ == (str, int)


def test_getter_may_return_any_awaitable():
    class Owner:
        value = CachedProperty(getter=lambda self: answer(self))

    assert run(Owner().value) == 42


@pytest.mark.parametrize("decorator", [cached_property, cached_property(Lock)])
def test_created_by_decorator(decorator):
    class Owner:
        value = decorator(answer)

    assert isinstance(Owner.value, CachedProperty)
    assert run(Owner().value) == 42


# naming


def test_named_after_attribute_not_getter():
    prop = CachedProperty(answer)
    assert prop.attrname is None

    class Owner:
        value = prop

    assert prop.attrname == "value"
    owner = Owner()
    assert run(owner.value) == 42
    assert list(vars(owner)) == ["value"]


def test_same_name_on_several_classes():
    prop = CachedProperty(answer)

    class First:
        value = prop

    class Second:
        value = prop

    assert run(First().value) == 42
    assert run(Second().value) == 42


def test_equal_name_need_not_be_identical():
    prop = CachedProperty(answer)
    prop.__set_name__(object, "value")
    prop.__set_name__(object, "".join(["val", "ue"]))
    assert prop.attrname == "value"


@pytest.mark.parametrize("first, second", [("a", "b"), ("b", "a"), ("", "a")])
def test_different_name_rejected(first, second):
    prop = CachedProperty(answer)
    prop.__set_name__(object, first)
    with pytest.raises(TypeError) as info:
        prop.__set_name__(object, second)
    assert str(info.value) == (
        "Cannot assign the same cached_property to two different names "
        f"('{first}' and '{second}')."
    )
    assert prop.attrname == first


@pytest.mark.parametrize("namespace", [{}, {"__slots__": ()}])
def test_unnamed_property_rejected(namespace):
    owner_type = type("Owner", (), namespace)
    owner_type.value = CachedProperty(answer)
    with pytest.raises(TypeError) as info:
        owner_type().value
    assert str(info.value) == (
        "Cannot use cached_property instance without calling __set_name__ on it."
    )


def test_late_binding():
    class Owner:
        pass

    Owner.value = prop = CachedProperty(answer)
    assert Owner.value is prop
    prop.__set_name__(Owner, "value")
    assert run(Owner().value) == 42


# access


def test_class_access_gives_descriptor(counter_type):
    assert counter_type.value is vars(counter_type)["value"]


def test_get_without_owner(counter_type):
    assert run(counter_type.value.__get__(counter_type(), None)) == 1


def test_falsy_instance():
    class Owner(list):
        value = CachedProperty(answer)

    assert run(Owner().value) == 42


def test_instance_without_dict_rejected():
    class Base:
        __slots__ = ()
        value = CachedProperty(answer)

    class Slotted(Base):
        __slots__ = ()

    with pytest.raises(TypeError) as info:
        Slotted().value
    assert str(info.value) == (
        "No '__dict__' attribute on 'Slotted' instance to cache 'value' property."
    )
    assert info.value.__cause__ is None
    assert info.value.__suppress_context__


def test_unrelated_error_from_dict_lookup_propagates():
    class Owner:
        value = CachedProperty(answer)

        def __getattribute__(self, name):
            if name == "__dict__":
                raise RuntimeError("broken dict")
            return super().__getattribute__(name)

    with pytest.raises(RuntimeError, match="broken dict"):
        Owner().value


def test_caching_bypasses_setattr():
    class Frozen:
        value = CachedProperty(answer)

        def __setattr__(self, name, value):
            raise AttributeError("frozen")

    assert run(Frozen().value) == 42


def test_access_stores_lazy_placeholder(counter_type):
    counter = counter_type()
    placeholder = counter.value
    assert vars(counter)["value"] is placeholder
    assert counter.value is placeholder
    assert "'Counter.value'" in repr(placeholder)
    assert counter.calls == 0
    assert [run(placeholder), run(placeholder)] == [1, 1]
    assert counter.calls == 1


# caching


@pytest.mark.parametrize("result", [None, False, 0, [], object()])
def test_result_is_cached(lock_args, result):
    seen = []

    async def getter(self):
        seen.append(self)
        return result

    class Owner:
        value = CachedProperty(getter, *lock_args)

    owner = Owner()
    for _ in range(3):
        assert run(owner.value) is result
    assert seen == [owner]


def test_cached_per_instance(counter_type):
    first, second = counter_type(), counter_type()
    second.calls = 10
    assert gather(first.value, second.value) == [1, 11]
    assert gather(first.value, second.value) == [1, 11]


def test_delete_recomputes(counter_type):
    counter = counter_type()
    for expected in (1, 2, 3):
        assert run(counter.value) == expected
        assert run(counter.value) == expected
        del counter.value
    with pytest.raises(AttributeError):
        del counter.value


def test_deleted_placeholder_restarts(counter_type):
    counter = counter_type()
    stale = counter.value
    del counter.value
    assert run(stale) == 1
    assert run(counter.value) == 1


def test_assignment_shadows_property(counter_type):
    counter = counter_type()
    counter.value = "override"
    assert counter.value == "override"
    assert counter.calls == 0


def test_failure_is_not_cached(lock_args):
    async def getter(self):
        if self.broken:
            raise ValueError("not yet")
        return "fine"

    class Owner:
        broken = True
        value = CachedProperty(getter, *lock_args)

    owner = Owner()
    with pytest.raises(ValueError, match="not yet"):
        run(owner.value)
    owner.broken = False
    assert run(owner.value) == "fine"


# concurrency


def test_without_lock_last_result_wins():
    counter = make_counter()()
    assert gather(counter.value, counter.value, counter.value) == [1, 2, 3]
    assert run(counter.value) == 3


def test_with_lock_getter_runs_once():
    counter = make_counter(Lock)()
    assert gather(counter.value, counter.value, counter.value) == [1, 1, 1]
    assert counter.calls == 1


def test_cancellation_hands_over_to_waiter():
    counter = make_counter(Lock)()
    first, second = wait(counter.value), wait(counter.value)
    first.send(None)
    second.send(None)
    assert counter.calls == 1
    first.close()
    with pytest.raises(StopIteration) as info:
        for _ in range(10):
            second.send(None)
    assert info.value.value == 2
    assert run(counter.value) == 2


def test_fresh_lock_per_computation():
    locks = []

    class RecordedLock(Lock):
        def __init__(self):
            super().__init__()
            locks.append(self)

    async def getter(self):
        return [lock.held for lock in locks]

    class Owner:
        value = CachedProperty(getter, asynccontextmanager_type=RecordedLock)

    first, second = Owner(), Owner()
    assert isinstance(Owner.value, CachedProperty)
    assert locks == []
    assert run(first.value) == [True]
    assert run(first.value) == [True]
    assert run(second.value) == [False, True]
    del first.value
    assert run(first.value) == [False, False, True]
    assert [lock.held for lock in locks] == [False, False, False]
