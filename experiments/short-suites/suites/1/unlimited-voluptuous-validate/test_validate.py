import inspect

import pytest

from voluptuous import Coerce, MultipleInvalid
from voluptuous.schema_builder import validate


def pair(a, b="default"):
    """Return both arguments."""
    result = (a, b)
    return result


def identity(value):
    return value


def error_paths(func, *args, **kwargs):
    with pytest.raises(MultipleInvalid) as info:
        func(*args, **kwargs)
    return sorted(error.path for error in info.value.errors)


@pytest.mark.parametrize(
    "decorator",
    [
        validate(int, str),
        validate(b=str, a=int),
        validate(int, b=str),
        validate(list, str, a=int),
        validate(int, str, list),
        validate(int, str, __return__=tuple),
    ],
    ids=["positional", "keyword", "mixed", "keyword-wins", "surplus", "return"],
)
def test_argument_schemas(decorator):
    func = decorator(pair)
    assert func(1, "x") == func(1, b="x") == func(b="x", a=1) == (1, "x")
    assert error_paths(func, "x", "x") == [["a"]]
    assert error_paths(func, 1, b=2) == [["b"]]
    assert error_paths(func, "x", 2) == [["a"], ["b"]]


def test_no_schema():
    value = object()
    assert validate()(identity)(value) is value
    assert validate()(pair)(1, b=2) == (1, 2)
    assert validate()(lambda: 3)() == 3


def test_unlisted_arguments_pass_through():
    value = object()
    assert validate(a=int)(pair)(1, value)[1] is value


def test_defaults_and_unused_schemas_are_not_checked():
    assert validate(b=int, other=int)(pair)(1) == (1, "default")


def test_missing_or_unknown_argument():
    func = validate(a=int)(pair)
    with pytest.raises(TypeError):
        func()
    with pytest.raises(TypeError):
        func(1, other=2)


def test_nested_schema():
    func = validate(value={"n": [Coerce(int)]})(identity)
    data = {"n": ["1"]}
    assert func(data) == {"n": [1]}
    assert data == {"n": ["1"]}
    assert error_paths(func, {"n": [1, "x"]}) == [["value", "n", 1]]
    assert error_paths(func, {"extra": 1, "n": "x"}) == [["value", "n"]]


def test_return_schema():
    func = validate(__return__=int)(identity)
    assert func(0) == 0
    with pytest.raises(MultipleInvalid, match="^expected int$"):
        func("x")


@pytest.mark.parametrize("literal", [None, 0, "", False])
def test_falsy_return_schema(literal):
    func = validate(__return__=literal)(identity)
    assert func(literal) == literal
    assert error_paths(func, "other") == [[]]


def test_return_schema_rejects_extra_keys():
    func = validate(__return__={"a": int})(identity)
    assert func({"a": 1}) == {"a": 1}
    assert error_paths(func, {"a": 1, "b": 2}) == [["b"]]


@pytest.mark.parametrize("extra", [{}, {"n": int}])
def test_return_key_is_not_an_argument_schema(extra):
    func = validate(__return__=dict, **extra)(lambda **kw: kw)
    assert func(__return__="x") == {"__return__": "x"}


def test_each_stage_runs_once_in_order():
    events = []

    def stage(name):
        def run(value):
            events.append(name)
            return value + name

        return run

    func = validate(value=stage("i"), __return__=stage("o"))(stage("f"))
    assert events == []
    assert func(">") == ">ifo"
    assert events == ["i", "f", "o"]


def test_invalid_input_skips_body():
    calls = []
    func = validate(n=int)(lambda n: calls.append(n))
    with pytest.raises(MultipleInvalid) as info:
        func("x")
    assert str(info.value) == "expected int for dictionary value @ data['n']"
    assert calls == []


def test_body_exception_propagates():
    with pytest.raises(ZeroDivisionError):
        validate(n=int, __return__=float)(lambda n: 1 / n)(0)


def test_metadata():
    func = validate(int)(pair)
    assert (func.__name__, func.__doc__) == ("pair", pair.__doc__)
    assert func.__wrapped__ is pair
    assert inspect.signature(func) == inspect.signature(pair)


def test_decorator_is_reusable():
    decorator = validate(Coerce(int), __return__=Coerce(str))
    first, second = decorator(identity), decorator(pair)
    assert first("01") == "1"
    assert second("02", 3) == "(2, 3)"
    assert second("04") == "(4, 'default')"


def test_method():
    class Thing:
        @validate(object, Coerce(int))
        def method(self, n):
            return self, n

    thing = Thing()
    assert thing.method("1") == (thing, 1)
    assert error_paths(thing.method, "x") == [["n"]]


def test_keyword_only_and_var_keyword():
    @validate(k=Coerce(int), extra=Coerce(str))
    def func(*, k, **rest):
        return k, rest

    assert func(k="1", extra=2, free=3) == (1, {"extra": "2", "free": 3})


def test_surplus_positionals_are_dropped():
    assert validate()(pair)(1, 2, 3) == (1, 2)
    assert validate()(lambda a, *rest: (a, rest))(1, 2) == (1, ())


def test_keyword_overrides_positional():
    assert validate(a=int)(pair)("bad", a=1) == (1, "default")


def test_positional_only_is_unsupported():
    with pytest.raises(TypeError):
        validate(int)(lambda a, /: a)(1)
