"""Behaviour of CachedProperty; coroutines are stepped by hand for determinism"""

import pytest

from asyncstdlib.functools import CachedProperty


class Pause:
    def __await__(self):
        yield "paused"


async def wait_for(awaitable):
    return await awaitable


def start(awaitable):
    """Run ``awaitable`` up to its first pause"""
    task = wait_for(awaitable)
    assert task.send(None) == "paused"
    return task


def finish(awaitable):
    """Get the result of ``awaitable``, which must not pause (again)"""
    task = awaitable if hasattr(awaitable, "send") else wait_for(awaitable)
    with pytest.raises(StopIteration) as stop:
        task.send(None)
    return stop.value.value


async def count(self):
    """Count the calls."""
    self.calls += 1
    return self.calls


async def slow_count(self):
    result = await count(self)
    await Pause()
    return result


def make_class(*args, **kwargs):
    class Resource:
        calls = 0
        data = CachedProperty(*args, **kwargs)

    return Resource


@pytest.fixture
def lock_type():
    class Lock:
        events = []
        held = False

        def __init__(self):
            self.events.append("create")

        async def __aenter__(self):
            while self.held:
                await Pause()
            self.held = True
            self.events.append("enter")

        async def __aexit__(self, exc_type, exc_val, exc_tb):
            self.held = False
            self.events.append(("exit", exc_type))

    return Lock


# construction


def test_metadata_is_taken_from_getter():
    async def getter(self):
        """Some documentation."""

    getter.__module__ = "some.module"
    prop = CachedProperty(getter)
    assert prop.func is getter
    assert prop.__wrapped__ is getter
    assert prop.attrname is None
    assert prop.__doc__ == "Some documentation."
    assert prop.__module__ == "some.module"


def test_undocumented_getter():
    assert CachedProperty(slow_count).__doc__ is None


def test_subscriptable_by_instance_and_result_type():
    alias = CachedProperty[str, int]
    assert alias.__origin__ is CachedProperty
    assert alias.__args__ == (str, int)


# naming


def test_name_is_that_of_attribute_not_getter():
    assert make_class(count).data.attrname == "data"


@pytest.mark.parametrize("name", ["data", ""])
def test_first_name_is_used(name):
    cls = make_class(count)
    prop = CachedProperty(count)
    assert prop.__set_name__(cls, name) is None
    assert prop.attrname == name
    instance = cls()
    pending = prop.__get__(instance, cls)
    assert vars(instance) == {name: pending}
    assert finish(pending) == 1


def test_equal_name_can_be_set_again():
    prop = CachedProperty(count)
    first, second = "data", "".join(["da", "ta"])
    assert first is not second
    prop.__set_name__(object, first)
    assert prop.__set_name__(object, second) is None
    assert prop.attrname == "data"


@pytest.mark.parametrize(
    "first, second",
    [("b", "a"), ("b", "c"), ("b", "B"), ("b", "bb"), ("b", ""), ("", "b")],
)
def test_different_name_is_rejected(first, second):
    prop = CachedProperty(count)
    prop.__set_name__(object, first)
    with pytest.raises(TypeError) as error:
        prop.__set_name__(object, second)
    assert error.value.args == (
        "Cannot assign the same cached_property to two different names "
        f"('{first}' and '{second}').",
    )
    assert prop.attrname == first


def test_shared_between_classes():
    first = make_class(count)

    class Second:
        calls = 10
        data = first.data

    assert finish(first().data) == 1
    assert finish(Second().data) == 11


# descriptor access


def test_class_access_gives_descriptor(lock_type):
    cls = make_class(count, lock_type)
    assert cls.data is vars(cls)["data"]
    assert lock_type.events == []


def test_class_access_needs_no_name():
    prop = CachedProperty(count)
    assert prop.__get__(None, object) is prop
    assert prop.__get__(None, None) is prop


def test_instance_access_needs_no_owner():
    cls = make_class(count)
    assert finish(cls.data.__get__(cls(), None)) == 1


@pytest.mark.parametrize("slots", [(), ("__dict__",)])
def test_instance_access_needs_name(slots):
    class Late:
        __slots__ = slots

    Late.data = CachedProperty(count)
    with pytest.raises(TypeError) as error:
        Late().data
    assert error.value.args == (
        "Cannot use cached_property instance without calling __set_name__ on it.",
    )


def test_instance_without_dict_is_rejected(lock_type):
    class Base:
        __slots__ = ()
        data = CachedProperty(count, lock_type)

    class Slotted(Base):
        __slots__ = ()

    with pytest.raises(TypeError) as error:
        Base.data.__get__(Slotted(), Base)
    assert error.value.args == (
        "No '__dict__' attribute on 'Slotted' instance to cache 'data' property.",
    )
    assert error.value.__cause__ is None
    assert error.value.__suppress_context__ is True
    assert lock_type.events == []


def test_other_errors_from_dict_lookup_propagate():
    class Broken(make_class(count)):
        @property
        def __dict__(self):
            raise KeyError("broken")

    with pytest.raises(KeyError) as error:
        Broken().data
    assert error.value.args == ("broken",)


def test_read_only_dict_is_rejected():
    class Meta(type):
        data = CachedProperty(count)

    class Resource(metaclass=Meta):
        pass

    with pytest.raises(TypeError) as error:
        Resource.data
    assert error.value.args == (
        "'mappingproxy' object does not support item assignment",
    )


def test_falsy_instance_that_equals_none():
    class Nothing(make_class(count)):
        def __bool__(self):
            return False

        def __eq__(self, other):
            return True

    assert finish(Nothing().data) == 1


def test_setattr_is_bypassed():
    async def getter(self):
        return 42

    class Frozen(make_class(getter)):
        def __setattr__(self, name, value):
            raise AssertionError("must not be called")

    assert finish(Frozen().data) == 42


# caching


def test_access_stores_placeholder_without_calling_getter():
    instance = make_class(count)()
    pending = instance.data
    assert vars(instance) == {"data": pending}
    assert instance.data is pending
    assert instance.calls == 0
    assert finish(pending) == 1
    assert finish(pending) == 1
    assert instance.calls == 1


@pytest.mark.parametrize("value", [None, False, 0, "", [], object()])
def test_value_is_computed_once(value):
    seen = []

    async def getter(self):
        seen.append(self)
        return value

    instance = make_class(getter)()
    assert finish(instance.data) is value
    assert finish(instance.data) is value
    assert seen == [instance]


def test_instances_and_properties_are_independent():
    class Resource(make_class(count)):
        other = CachedProperty(count)

    one, two = Resource(), Resource()
    two.calls = 10
    for _ in range(2):
        values = [finish(a) for a in (one.data, one.other, two.data, two.other)]
        assert values == [1, 2, 11, 12]


def test_delete_clears_value():
    instance = make_class(count)()
    assert finish(instance.data) == 1
    del instance.data
    assert vars(instance) == {"calls": 1}
    assert finish(instance.data) == 2
    assert finish(instance.data) == 2


def test_deleted_placeholder_restarts():
    instance = make_class(count)()
    pending = instance.data
    del instance.data
    assert finish(pending) == 1
    assert finish(instance.data) == 1


def test_explicit_get_replaces_cached_value():
    cls = make_class(count)
    instance = cls()
    assert finish(instance.data) == 1
    assert finish(cls.data.__get__(instance, cls)) == 2
    assert finish(instance.data) == 2


def test_assignment_shadows_property():
    instance = make_class(count)()
    instance.data = 42
    assert instance.data == 42
    assert instance.calls == 0


# locking


def test_default_does_not_lock_and_last_result_wins():
    instance = make_class(slow_count)()
    first, second = start(instance.data), start(instance.data)
    assert instance.calls == 2
    assert finish(second) == 2
    assert finish(first) == 1
    assert finish(instance.data) == 1


def test_lock_runs_getter_once(lock_type):
    instance = make_class(slow_count, lock_type)()
    first, second = start(instance.data), start(instance.data)
    assert lock_type.events == ["create", "enter"]
    assert finish(first) == 1
    assert finish(second) == 1
    assert finish(instance.data) == 1
    assert instance.calls == 1
    assert lock_type.events == ["create"] + ["enter", ("exit", None)] * 2


def test_lock_is_created_per_instance(lock_type):
    cls = make_class(getter=slow_count, asynccontextmanager_type=lock_type)
    assert lock_type.events == []
    first, second = start(cls().data), start(cls().data)
    assert lock_type.events == ["create", "enter"] * 2
    assert finish(second) == 1
    assert finish(first) == 1


def test_lock_is_recreated_after_delete(lock_type):
    instance = make_class(count, lock_type)()
    assert finish(instance.data) == 1
    del instance.data
    assert finish(instance.data) == 2
    assert lock_type.events == ["create", "enter", ("exit", None)] * 2


@pytest.mark.parametrize("locked", [False, True])
def test_getter_error_propagates_and_is_not_cached(locked, lock_type):
    async def flaky(self):
        if await count(self) == 1:
            raise ValueError("first call")
        return self.calls

    instance = (make_class(flaky, lock_type) if locked else make_class(flaky))()
    with pytest.raises(ValueError) as error:
        wait_for(instance.data).send(None)
    assert error.value.args == ("first call",)
    assert finish(instance.data) == 2
    assert finish(instance.data) == 2
    expected = ["create", "enter", ("exit", ValueError), "enter", ("exit", None)]
    assert lock_type.events == (expected if locked else [])


def test_lock_creation_error_stores_nothing():
    class BrokenLock:
        def __init__(self):
            raise AttributeError("no lock")

    instance = make_class(count, BrokenLock)()
    with pytest.raises(AttributeError) as error:
        instance.data
    assert error.value.args == ("no lock",)
    assert vars(instance) == {}
