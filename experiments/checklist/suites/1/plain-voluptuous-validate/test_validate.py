"""Behavioural tests for the ``validate`` decorator."""

import pytest

from voluptuous import Coerce, Invalid, MultipleInvalid, SchemaError
from voluptuous.schema_builder import validate


def identity(value):
    return value


def pair(first, second):
    return first, second


def rejection(func, *args, **kwargs):
    with pytest.raises(MultipleInvalid) as caught:
        func(*args, **kwargs)
    return caught.value


@pytest.fixture(
    params=[
        ((int, str), {}),
        ((), {'second': str, 'first': int}),
        ((int,), {'second': str}),
    ],
    ids=['positional-schemas', 'keyword-schemas', 'mixed-schemas'],
)
def int_and_str(request):
    args, kwargs = request.param
    return validate(*args, **kwargs)(pair)


def test_valid_arguments_in_every_call_style(int_and_str):
    assert int_and_str(1, 'x') == (1, 'x')
    assert int_and_str(2, second='y') == (2, 'y')
    assert int_and_str(second='z', first=3) == (3, 'z')


def test_invalid_positional_argument(int_and_str):
    assert rejection(int_and_str, 'x', 'y').path == ['first']
    assert rejection(int_and_str, 1, 2).path == ['second']


def test_invalid_keyword_argument(int_and_str):
    assert rejection(int_and_str, first='x', second='y').path == ['first']
    assert rejection(int_and_str, 1, second=2).path == ['second']


def test_all_invalid_arguments_are_reported(int_and_str):
    error = rejection(int_and_str, 'x', 1)
    assert [(e.path, e.msg) for e in error.errors] == [
        (['first'], 'expected int'),
        (['second'], 'expected str'),
    ]


def test_missing_argument_raises_type_error(int_and_str):
    with pytest.raises(TypeError):
        int_and_str(1)


def test_single_schema_is_enforced_and_other_arguments_pass_through():
    func = validate(int)(pair)
    other = object()
    assert func(1, other) == (1, other)
    assert rejection(func, 'x', other).path == ['first']


def test_keyword_schema_overrides_positional_schema():
    func = validate(int, value=str)(identity)
    assert func('x') == 'x'
    assert rejection(func, 1).msg == 'expected str'


def test_schema_for_unknown_argument_is_not_required():
    assert validate(unknown=int)(identity)('x') == 'x'


def test_function_receives_converted_arguments():
    func = validate(Coerce(int), second=Coerce(str))(pair)
    assert func('1', second=2) == (1, '2')


def test_defaults_are_not_validated():
    @validate(value=int)
    def func(value='default'):
        return value

    assert func() == 'default'
    assert func(3) == 3
    assert rejection(func, 'default').path == ['value']


def test_keyword_only_and_variadic_keyword_arguments():
    @validate(flag=bool, count=Coerce(int))
    def func(*, flag, **rest):
        return flag, rest

    assert func(flag=True, count='2', other='3') == (True, {'count': 2, 'other': '3'})
    assert rejection(func, flag='yes').path == ['flag']
    assert rejection(func, flag=True, count='x').path == ['count']


def test_nested_argument_schema_allows_extra_keys():
    func = validate(value={'n': int})(identity)
    assert func({'n': 1, 'extra': 2}) == {'n': 1, 'extra': 2}
    assert rejection(func, {'n': 'x'}).path == ['value', 'n']


def test_keyword_argument_overrides_positional_argument():
    assert validate(int)(identity)('ignored', value=2) == 2


def test_surplus_positional_schemas_and_arguments_are_dropped():
    @validate(int, str)
    def func(value):
        local = value + 1
        return local

    assert func(1, 2) == 2


def test_without_schemas_everything_passes_through():
    value = object()
    assert validate()(identity)(value) is value
    assert validate()(pair)(1, second='x') == (1, 'x')
    assert validate()(lambda: 7)() == 7


def test_return_schema_alone():
    func = validate(__return__=int)(identity)
    assert func(3) == 3
    error = rejection(func, 'x')
    assert (error.path, error.msg) == ([], 'expected int')


def test_return_value_is_converted():
    @validate(Coerce(int), __return__=Coerce(str))
    def double(value):
        return value * 2

    assert double('21') == '42'


@pytest.mark.parametrize(
    'schema, good, bad', [(None, None, 1), (0, 0, 1), ('', '', 'x'), (False, False, True)]
)
def test_falsy_return_schema_is_enforced(schema, good, bad):
    func = validate(__return__=schema)(identity)
    assert func(good) is good
    assert isinstance(rejection(func, bad), Invalid)


def test_none_result_is_validated():
    assert rejection(validate(__return__=int)(identity), None).msg == 'expected int'


def test_return_schema_rejects_extra_keys_but_requires_none():
    func = validate(__return__={'n': int})(identity)
    assert func({'n': 1}) == {'n': 1}
    assert func({}) == {}
    assert rejection(func, {'n': 1, 'extra': 2}).path == ['extra']


@pytest.mark.parametrize('schemas', [{}, {'other': int}])
def test_return_schema_is_not_applied_to_arguments(schemas):
    @validate(__return__=dict, **schemas)
    def func(**kwargs):
        return kwargs

    assert func(__return__='x') == {'__return__': 'x'}


def test_validation_surrounds_a_single_call():
    events = []

    def check_input(value):
        events.append(('input', value))
        return value + 1

    def check_output(value):
        events.append(('output', value))
        return value + 100

    @validate(check_input, __return__=check_output)
    def func(value):
        events.append(('call', value))
        return value * 10

    assert events == []
    assert func(1) == 120
    assert events == [('input', 1), ('call', 2), ('output', 20)]


def test_function_is_not_called_with_invalid_input():
    calls = []
    func = validate(int)(lambda value: calls.append(value))
    rejection(func, 'x')
    assert calls == []


def test_function_exception_propagates_unchanged():
    error = ValueError('boom')

    @validate(int, __return__=int)
    def func(value):
        raise error

    with pytest.raises(ValueError) as caught:
        func(1)
    assert caught.value is error


@pytest.mark.parametrize('key', ['value', '__return__'])
def test_unsupported_schema_fails_at_decoration(key):
    class Unsupported:
        pass

    decorator = validate(**{key: Unsupported()})
    with pytest.raises(SchemaError):
        decorator(identity)


def test_decorator_can_be_reused():
    decorator = validate(Coerce(int), __return__=Coerce(str))
    double = decorator(lambda x: x * 2)
    triple = decorator(lambda y: y * 3)
    assert double('2') == '4'
    assert triple('2') == '6'


def test_method():
    class Adder:
        base = 10

        @validate(amount=int)
        def add(self, amount):
            return self.base + amount

    assert Adder().add(5) == 15
    assert rejection(Adder().add, 'x').path == ['amount']


def test_metadata_is_preserved():
    def original(value):
        """Original documentation."""

    wrapped = validate(int)(original)
    assert wrapped.__name__ == 'original'
    assert wrapped.__doc__ == original.__doc__
    assert wrapped.__wrapped__ is original
