"""Behavioural tests for the ``validate`` decorator."""

import pytest

from voluptuous.error import (
    Invalid,
    MultipleInvalid,
    ScalarInvalid,
    SchemaError,
    TypeInvalid,
    ValueInvalid,
)
from voluptuous.schema_builder import validate


def identity(x):
    return x


def pair(x, y):
    return x, y


def double(value):
    return value * 2


def errors_from(func, *args, **kwargs):
    with pytest.raises(MultipleInvalid) as info:
        func(*args, **kwargs)
    return [(type(error), str(error)) for error in info.value.errors]


def wrong_type(name, expected):
    return TypeInvalid, f"expected {expected} for dictionary value @ data['{name}']"


call_styles = pytest.mark.parametrize(
    'args, kwargs',
    [((3, 5), {}), ((3,), {'y': 5}), ((), {'y': 5, 'x': 3})],
    ids=['positional', 'mixed', 'keyword'],
)


# Argument schemas: none, one, two


@call_styles
def test_no_schemas(args, kwargs):
    assert validate()(pair)(*args, **kwargs) == (3, 5)


@call_styles
def test_one_schema_leaves_other_arguments_alone(args, kwargs):
    assert validate(double)(pair)(*args, **kwargs) == (6, 5)
    assert validate(y=double)(pair)(*args, **kwargs) == (3, 10)


@call_styles
@pytest.mark.parametrize(
    'schemas, named',
    [((double, hex), {}), ((double,), {'y': hex}), ((), {'y': hex, 'x': double})],
)
def test_two_schemas(schemas, named, args, kwargs):
    assert validate(*schemas, **named)(pair)(*args, **kwargs) == (6, '0x5')


@pytest.mark.parametrize(
    'options', [{}, {'__return__': dict}], ids=['empty', 'return-only']
)
def test_keywords_pass_through_without_argument_schemas(options):
    wrapped = validate(**options)(lambda **kwargs: kwargs)
    assert wrapped(x=1, __return__=2) == {'x': 1, '__return__': 2}


def test_function_without_parameters():
    assert validate()(lambda: 7)() == 7


def test_single_schema_accepts_and_rejects():
    wrapped = validate(int)(identity)
    assert wrapped(1) == 1
    assert errors_from(wrapped, 'a') == [wrong_type('x', 'int')]
    assert errors_from(wrapped, x='a') == [wrong_type('x', 'int')]


def test_every_invalid_argument_is_reported():
    wrapped = validate(int, str)(pair)
    assert errors_from(wrapped, 1, 2) == [wrong_type('y', 'str')]
    assert errors_from(wrapped, 'a', 2) == [
        wrong_type('x', 'int'),
        wrong_type('y', 'str'),
    ]


def test_keyword_schema_overrides_positional_schema():
    wrapped = validate(int, x=str)(identity)
    assert wrapped('a') == 'a'
    assert errors_from(wrapped, 1) == [wrong_type('x', 'str')]


def test_surplus_schemas_are_ignored():
    assert validate(double, str)(identity)(2) == 4
    assert validate(missing=str)(identity)(2) == 2


def test_nested_schema_still_allows_extra_keys():
    wrapped = validate(x={'n': double})(identity)
    assert wrapped({'n': 2, 'other': 3}) == {'n': 4, 'other': 3}


def test_value_error_from_validator_is_converted():
    assert errors_from(validate(lambda v: int(v))(identity), 'a') == [
        (ValueInvalid, "not a valid value for dictionary value @ data['x']")
    ]


# Binding of call arguments


def test_default_is_not_validated_but_override_is():
    wrapped = validate(x=int)(lambda x='default': x)
    assert wrapped() == 'default'
    assert wrapped(4) == 4
    assert errors_from(wrapped, 'default') == [wrong_type('x', 'int')]


def test_keyword_only_parameter():
    wrapped = validate(y=double)(lambda x, *, y=10: (x, y))
    assert wrapped(1) == (1, 10)
    assert wrapped(1, y=3) == (1, 6)


def test_variadic_keywords():
    wrapped = validate(x=double)(lambda **kwargs: kwargs)
    assert wrapped(x=2, y=3) == {'x': 4, 'y': 3}


def test_missing_argument_raises_type_error():
    with pytest.raises(TypeError) as info:
        validate(int, int)(pair)(1)
    assert str(info.value) == "pair() missing 1 required positional argument: 'y'"


def test_unknown_keyword_raises_type_error():
    with pytest.raises(TypeError, match="unexpected keyword argument 'unknown'"):
        validate(int)(identity)(1, unknown=2)


def test_surplus_positional_arguments_are_dropped():
    assert validate()(pair)(1, 2, 3) == (1, 2)
    assert validate()(lambda x, *rest: (x, rest))(1, 2) == (1, ())


def test_keyword_argument_overrides_positional_argument():
    assert validate(int)(identity)('ignored', x=2) == 2


def test_method():
    class Scaler:
        factor = 3

        @validate(x=double)
        def scale(self, x):
            return self.factor * x

    assert Scaler().scale(5) == 30


# Return schemas


@pytest.mark.parametrize('value', [None, 0, 'text', [1], {'a': 1}])
def test_result_is_untouched_without_return_schema(value):
    assert validate()(identity)(value) is value
    assert validate(object)(identity)(value) is value


def test_return_schema_accepts_and_rejects():
    wrapped = validate(__return__=int)(identity)
    assert wrapped(1) == 1
    assert errors_from(wrapped, 'a') == [(TypeInvalid, 'expected int')]


@pytest.mark.parametrize('literal', [None, 0, False, ''])
def test_falsy_return_schema_is_enforced(literal):
    wrapped = validate(__return__=literal)(identity)
    assert wrapped(literal) is literal
    assert errors_from(wrapped, 1) == [(ScalarInvalid, 'not a valid value')]


def test_argument_and_return_schemas_are_applied_in_order():
    assert validate(double, __return__=hex)(lambda x: x + 1)(5) == '0xb'


def test_return_schema_is_not_applied_to_an_argument_of_that_name():
    wrapped = validate(x=double, __return__=dict)(lambda **kwargs: kwargs)
    assert wrapped(x=1, __return__=5) == {'x': 2, '__return__': 5}


def test_return_mapping_allows_missing_keys_but_not_extra_keys():
    wrapped = validate(__return__={'a': int})(identity)
    assert wrapped({'a': 1}) == {'a': 1}
    assert wrapped({}) == {}
    assert errors_from(wrapped, {'a': 1, 'b': 2}) == [
        (Invalid, "extra keys not allowed @ data['b']")
    ]


# The decorator itself


@pytest.mark.parametrize('key', ['x', '__return__'])
def test_unsupported_schema_is_rejected_when_decorating(key):
    decorator = validate(**{key: range(3)})
    with pytest.raises(SchemaError) as info:
        decorator(identity)
    assert str(info.value) == "unsupported schema data type 'range'"


def test_function_runs_once_and_only_with_valid_arguments():
    calls = []

    @validate(int, __return__=None)
    def record(x):
        calls.append(x)

    assert errors_from(record, 'a') == [wrong_type('x', 'int')]
    assert calls == []
    assert record(1) is None
    assert calls == [1]


def test_exception_from_function_propagates():
    error = ValueError('boom')

    @validate(int, __return__=int)
    def fail(x):
        raise error

    with pytest.raises(ValueError) as info:
        fail(1)
    assert info.value is error


def test_decorator_is_reusable():
    decorator = validate(double, __return__=hex)
    first = decorator(identity)
    second = decorator(lambda other: other + 1)
    assert (first(1), second(1), first(2)) == ('0x2', '0x3', '0x4')


def test_metadata_is_preserved():
    def original(x):
        """Some documentation."""

    wrapped = validate(int)(original)
    assert wrapped.__name__ == 'original'
    assert wrapped.__doc__ == 'Some documentation.'
    assert wrapped.__wrapped__ is original
