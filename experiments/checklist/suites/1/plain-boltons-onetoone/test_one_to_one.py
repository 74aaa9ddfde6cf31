import pytest

from boltons.dictutils import OneToOne


class Sub(OneToOne):
    pass


def check(oto, expected):
    """Both directions hold exactly *expected*, and are still linked."""
    assert dict(oto) == expected
    assert dict(oto.inv) == {v: k for k, v in expected.items()}
    assert len(oto) == len(oto.inv)
    assert oto.inv.inv is oto


@pytest.fixture(params=['forward', 'inverse'])
def oto(request):
    """{'a': 1, 'b': 2}, as either side of a pair."""
    if request.param == 'forward':
        return OneToOne({'a': 1, 'b': 2})
    return OneToOne({1: 'a', 2: 'b'}).inv


@pytest.fixture(params=[OneToOne, OneToOne.unique], ids=['init', 'unique'])
def make(request):
    return request.param


@pytest.mark.parametrize('args, kwargs, expected', [
    ((), {}, {}),
    (({},), {}, {}),
    (({'a': 1, 'b': 2},), {}, {'a': 1, 'b': 2}),
    (([('a', 1), ('b', 2)],), {}, {'a': 1, 'b': 2}),
    (([('a', 1), ('a', 2)],), {}, {'a': 2}),
    ((), {'a': 1, 'b': 2}, {'a': 1, 'b': 2}),
    (({'a': 1},), {'b': 2}, {'a': 1, 'b': 2}),
    (({'a': 1},), {'a': 2}, {'a': 2}),
    (({1: 2, 2: 1, 3: 3},), {}, {1: 2, 2: 1, 3: 3}),
])
def test_construct(make, args, kwargs, expected):
    result = make(*args, **kwargs)
    assert isinstance(result, dict)
    assert type(result) is type(result.inv) is OneToOne
    check(result, expected)


def test_construct_large_from_generator(make):
    check(make((i, str(i)) for i in range(500)),
          {i: str(i) for i in range(500)})


def test_construct_keeps_order(make):
    result = make([('z', 3), ('a', 1), ('m', 2)])
    assert list(result) == ['z', 'a', 'm']
    assert list(result.inv) == [3, 1, 2]


@pytest.mark.parametrize('args', [({'a': []},), ({}, {}), (1,)])
def test_construct_bad_arguments(make, args):
    with pytest.raises(TypeError):
        make(*args)


def test_duplicate_values_keep_last_key():
    source = {'a': 1, 'b': 2, 'c': 1}
    result = OneToOne(source)
    check(result, {'c': 1, 'b': 2})
    assert list(result) == ['c', 'b']
    assert source == {'a': 1, 'b': 2, 'c': 1}
    check(OneToOne({'a': 1}, b=1), {'b': 1})


@pytest.mark.parametrize('args, kwargs, dupes', [
    (({'a': 1, 'b': 1},), {}, "{1: ['a', 'b']}"),
    (({'a': 2},), {'b': 2}, "{2: ['a', 'b']}"),
    ((), {'a': 1, 'b': 2, 'c': 1, 'd': 3, 'e': 3, 'f': 3},
     "{1: ['a', 'c'], 3: ['d', 'e', 'f']}"),
])
def test_unique_reports_only_duplicates(args, kwargs, dupes):
    with pytest.raises(ValueError) as info:
        OneToOne.unique(*args, **kwargs)
    assert str(info.value) == ('expected unique values, got multiple keys'
                               ' for the following values: ' + dupes)


def test_no_arbitrary_attributes(oto):
    with pytest.raises(AttributeError):
        oto.other = 1


@pytest.mark.parametrize('key, val, expected', [
    ('c', 3, {'a': 1, 'b': 2, 'c': 3}),
    ('a', 3, {'a': 3, 'b': 2}),
    ('c', 1, {'c': 1, 'b': 2}),
    ('a', 2, {'a': 2}),
    ('a', 1, {'a': 1, 'b': 2}),
    (1, 'a', {'a': 1, 'b': 2, 1: 'a'}),
    (None, None, {'a': 1, 'b': 2, None: None}),
])
def test_setitem(oto, key, val, expected):
    oto[key] = val
    check(oto, expected)


def test_overwrite_keeps_key_position(oto):
    oto['a'] = 3
    assert list(oto) == ['a', 'b']
    assert list(oto.inv) == [2, 3]


@pytest.mark.parametrize('key, val', [('a', []), ('c', []), ([], 1)])
def test_setitem_unhashable_changes_nothing(oto, key, val):
    with pytest.raises(TypeError):
        oto[key] = val
    check(oto, {'a': 1, 'b': 2})


def test_delitem(oto):
    del oto['a']
    check(oto, {'b': 2})


@pytest.mark.parametrize('key', ['missing', 1])
def test_delitem_missing(oto, key):
    with pytest.raises(KeyError):
        del oto[key]
    check(oto, {'a': 1, 'b': 2})


def test_clear(oto):
    inv = oto.inv
    assert oto.clear() is None
    check(oto, {})
    inv[3] = 'c'
    check(oto, {'c': 3})


def test_copy_is_independent(oto):
    copied = oto.copy()
    check(copied, {'a': 1, 'b': 2})
    copied['c'] = 3
    del oto['a']
    check(copied, {'a': 1, 'b': 2, 'c': 3})
    check(oto, {'b': 2})


def test_pop(oto):
    assert oto.pop('a') == 1
    check(oto, {'b': 2})
    assert oto.pop('b', 'unused') == 2
    check(oto, {})


@pytest.mark.parametrize('default', [None, False, 1, 'fallback'])
def test_pop_default(oto, default):
    assert oto.pop('missing', default) is default
    check(oto, {'a': 1, 'b': 2})


@pytest.mark.parametrize('key', ['missing', 1])
def test_pop_missing(oto, key):
    with pytest.raises(KeyError):
        oto.pop(key)
    check(oto, {'a': 1, 'b': 2})


def test_popitem_is_lifo(oto):
    assert oto.popitem() == ('b', 2)
    check(oto, {'a': 1})
    assert oto.popitem() == ('a', 1)
    check(oto, {})
    with pytest.raises(KeyError):
        oto.popitem()


@pytest.mark.parametrize('args, result, expected', [
    (('a',), 1, {'a': 1, 'b': 2}),
    (('a', 2), 1, {'a': 1, 'b': 2}),
    (('a', []), 1, {'a': 1, 'b': 2}),
    (('c',), None, {'a': 1, 'b': 2, 'c': None}),
    (('c', 3), 3, {'a': 1, 'b': 2, 'c': 3}),
    (('c', 1), 1, {'b': 2, 'c': 1}),
])
def test_setdefault(oto, args, result, expected):
    assert oto.setdefault(*args) == result
    check(oto, expected)


@pytest.mark.parametrize('container', [dict, list, tuple, OneToOne])
@pytest.mark.parametrize('pairs, kwargs, expected', [
    ([], {}, {'a': 1, 'b': 2}),
    ([], {'c': 3}, {'a': 1, 'b': 2, 'c': 3}),
    ([('c', 3), ('d', 4)], {}, {'a': 1, 'b': 2, 'c': 3, 'd': 4}),
    ([('a', 2), ('b', 1)], {}, {'a': 2, 'b': 1}),
    ([('c', 1), ('d', 1)], {}, {'d': 1, 'b': 2}),
    ([('a', 3)], {'a': 4}, {'a': 4, 'b': 2}),
    ([('c', 3)], {'d': 3}, {'a': 1, 'b': 2, 'd': 3}),
])
def test_update(oto, container, pairs, kwargs, expected):
    source = container(pairs)
    assert oto.update(source, **kwargs) is None
    check(oto, expected)
    assert source == container(pairs)


@pytest.mark.parametrize('source, kwargs, error', [
    ({'c': 3, 'd': []}, {}, TypeError),
    ([('c', 3), ('d', [])], {}, TypeError),
    ([('c', 3), ([], 4)], {}, TypeError),
    ({'c': 3}, {'d': 4, 'e': []}, TypeError),
    ([('c', 3)], {'d': []}, TypeError),
    ([('c', 3), ('d', 4, 5)], {}, ValueError),
    (None, {'c': 3}, TypeError),
])
def test_failed_update_changes_nothing(oto, source, kwargs, error):
    with pytest.raises(error):
        oto.update(source, **kwargs)
    check(oto, {'a': 1, 'b': 2})


def test_repr(oto):
    assert repr(oto) == "OneToOne({'a': 1, 'b': 2})"
    assert repr(oto.inv) == "OneToOne({1: 'a', 2: 'b'})"
    assert repr(OneToOne()) == 'OneToOne({})'
    assert repr(Sub(a=1)) == "Sub({'a': 1})"


def test_subclass_is_preserved():
    for result in (Sub(a=1), Sub.unique(a=1), Sub(a=1).copy()):
        assert type(result) is type(result.inv) is Sub
        check(result, {'a': 1})
