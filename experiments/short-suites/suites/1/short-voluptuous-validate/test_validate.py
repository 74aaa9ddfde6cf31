import pytest

from voluptuous import Coerce, MultipleInvalid
from voluptuous.schema_builder import validate


def pair(a, b="default"):
    """Return both arguments."""
    return a, b


@pytest.mark.parametrize("decorator, expected", [
    (validate(), ("1", 2)), (validate(Coerce(int)), (1, 2)), (validate(b=Coerce(str)), ("1", "2")),
    (validate(Coerce(int), Coerce(str)), (1, "2")), (validate(int, a=str), ("1", 2)),
    (validate(__return__=Coerce(list)), ["1", 2]),
    (validate(Coerce(int), __return__=Coerce(list)), [1, 2]),
])
def test_schemas_apply_however_arguments_are_passed(decorator, expected):
    func = decorator(pair)
    assert func("1", 2) == func("1", b=2) == func(b=2, a="1") == expected


def test_invalid_arguments_are_all_reported_before_the_call():
    func = validate(int, b=str)(lambda a, b: pytest.fail("must not be called"))
    with pytest.raises(MultipleInvalid) as error:
        func("x", b=1)
    assert sorted(e.path for e in error.value.errors) == [["a"], ["b"]]


@pytest.mark.parametrize("schema, good", [(int, 1), (None, None), (0, 0)])
def test_return_schema_is_enforced_even_when_falsy(schema, good):
    func = validate(__return__=schema)(lambda a: a)
    assert func(good) == good
    with pytest.raises(MultipleInvalid):
        func("bad")


def test_return_schema_does_not_apply_to_arguments():
    assert validate(__return__=int)(lambda **kw: len(kw))(__return__="x") == 1


def test_return_schema_rejects_extra_keys():
    with pytest.raises(MultipleInvalid, match="extra keys not allowed"):
        validate(__return__={"a": int})(lambda: {"a": 1, "b": 2})()


def test_defaults_are_not_validated():
    assert validate(int, int)(pair)(1) == (1, "default")


def test_keyword_overrides_positional_and_surplus_is_dropped():
    assert validate(int)(pair)("x", 2, 3, a=1) == (1, 2)


def test_metadata_is_preserved():
    func = validate(int)(pair)
    assert (func.__name__, func.__doc__, func.__wrapped__) == ("pair", pair.__doc__, pair)
