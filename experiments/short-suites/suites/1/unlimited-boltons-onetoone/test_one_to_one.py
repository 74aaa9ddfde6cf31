import random

import pytest

from boltons.dictutils import OneToOne


class Sub(OneToOne):
    pass


def check(oto, expected):
    """Both directions hold exactly *expected* and are still linked."""
    assert dict(oto) == expected
    assert dict(oto.inv) == {v: k for k, v in expected.items()}
    assert len(oto) == len(oto.inv)
    assert oto.inv.inv is oto


@pytest.fixture(params=['forward', 'inverse'])
def oto(request):
    """{'a': 1, 'b': 2}, as the primary mapping and as an inverse."""
    if request.param == 'forward':
        return OneToOne(a=1, b=2)
    return OneToOne({1: 'a', 2: 'b'}).inv


@pytest.mark.parametrize('make', [OneToOne, OneToOne.unique])
class TestConstruction:
    def test_empty(self, make):
        check(make(), {})
        check(make({}), {})

    def test_sources(self, make):
        expected = {'a': 1, 'b': 2}
        check(make(expected), expected)
        check(make(list(expected.items())), expected)
        check(make(iter(expected.items())), expected)
        check(make(**expected), expected)
        check(make({'a': 1}, b=2), expected)
        check(make(OneToOne(expected)), expected)

    def test_last_value_of_repeated_key_wins(self, make):
        check(make([('a', 1), ('a', 2)]), {'a': 2})
        check(make({'a': 1}, a=2), {'a': 2})

    def test_order(self, make):
        oto = make(b=2, c=3, a=1)
        assert list(oto) == ['b', 'c', 'a']
        assert list(oto.inv) == [2, 3, 1]

    def test_source_not_shared(self, make):
        source = {'a': 1}
        make(source)['b'] = 2
        assert source == {'a': 1}

    @pytest.mark.parametrize('args', [({'a': []},), ([([], 1)],), (1,), ({}, {})])
    def test_bad_arguments(self, make, args):
        with pytest.raises(TypeError):
            make(*args)


def test_duplicate_values_keep_last_key():
    check(OneToOne({'a': 1, 'b': 2, 'c': 1}), {'c': 1, 'b': 2})
    check(OneToOne(a=1, b=1), {'b': 1})
    check(OneToOne({'a': 1}, b=1), {'b': 1})
    check(OneToOne.fromkeys('abc', 0), {'c': 0})


@pytest.mark.parametrize('args, kw, dupes', [
    (({'a': 1, 'b': 1},), {}, "{1: ['a', 'b']}"),
    (({'a': 2},), {'b': 2}, "{2: ['a', 'b']}"),
    ((), dict(a=1, b=2, c=1, d=3, e=3, f=3), "{1: ['a', 'c'], 3: ['d', 'e', 'f']}"),
])
def test_unique_reports_only_duplicates(args, kw, dupes):
    with pytest.raises(ValueError) as exc:
        OneToOne.unique(*args, **kw)
    assert str(exc.value) == ('expected unique values, got multiple keys for'
                              ' the following values: ' + dupes)


def test_unique_only_applies_at_construction():
    oto = OneToOne.unique(a=1)
    oto['b'] = 1
    check(oto, {'b': 1})


def test_is_a_slotted_dict(oto):
    assert isinstance(oto, dict)
    assert oto == {'a': 1, 'b': 2}
    assert 1 not in oto
    with pytest.raises(AttributeError):
        oto.other = 1


def test_subclass_preserved():
    sub = Sub(a=1)
    for obj in (sub, sub.inv, sub.copy(), Sub.unique(a=1)):
        assert type(obj) is Sub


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


def test_overwrite_keeps_position(oto):
    oto['a'] = 3
    assert list(oto) == ['a', 'b']
    assert list(oto.inv) == [2, 3]


@pytest.mark.parametrize('key, val', [('a', []), ('c', {}), ([], 1), ('a', ([],))])
def test_setitem_unhashable_changes_nothing(oto, key, val):
    with pytest.raises(TypeError):
        oto[key] = val
    check(oto, {'a': 1, 'b': 2})


def test_delitem(oto):
    del oto['a']
    check(oto, {'b': 2})
    for missing in ('a', 2):
        with pytest.raises(KeyError):
            del oto[missing]
    check(oto, {'b': 2})


def test_clear(oto):
    inv = oto.inv
    assert oto.clear() is None
    check(oto, {})
    inv[3] = 'c'
    check(oto, {'c': 3})


def test_copy_is_independent(oto):
    dup = oto.copy()
    assert type(dup) is OneToOne
    dup['c'] = 3
    del oto['a']
    check(dup, {'a': 1, 'b': 2, 'c': 3})
    check(oto, {'b': 2})


def test_pop(oto):
    assert oto.pop('a') == 1
    check(oto, {'b': 2})
    with pytest.raises(KeyError):
        oto.pop('a')
    assert oto.pop('b', 'unused') == 2
    check(oto, {})


@pytest.mark.parametrize('default', [None, 0, 1, []])
def test_pop_default(oto, default):
    assert oto.pop('z', default) is default
    assert oto.pop('z', default=default) is default
    check(oto, {'a': 1, 'b': 2})


def test_popitem(oto):
    assert oto.popitem() == ('b', 2)
    check(oto, {'a': 1})
    assert oto.popitem() == ('a', 1)
    check(oto, {})
    with pytest.raises(KeyError):
        oto.popitem()


def test_setdefault(oto):
    assert oto.setdefault('a', 2) == 1
    assert oto.setdefault('a', []) == 1
    with pytest.raises(TypeError):
        oto.setdefault('c', [])
    check(oto, {'a': 1, 'b': 2})
    assert oto.setdefault('c', 2) == 2
    assert oto.setdefault('d') is None
    check(oto, {'a': 1, 'c': 2, 'd': None})


@pytest.mark.parametrize('kind', [dict, list, tuple])
@pytest.mark.parametrize('pairs, kw, expected', [
    ([], {}, {'a': 1, 'b': 2}),
    ([], {'c': 3}, {'a': 1, 'b': 2, 'c': 3}),
    ([('c', 3), ('d', 4)], {}, {'a': 1, 'b': 2, 'c': 3, 'd': 4}),
    ([('a', 2), ('b', 1)], {}, {'a': 2, 'b': 1}),
    ([('c', 1), ('d', 1)], {}, {'d': 1, 'b': 2}),
    ([('a', 3)], {'a': 4}, {'a': 4, 'b': 2}),
    ([('c', 1)], {'d': 1}, {'d': 1, 'b': 2}),
])
def test_update(oto, kind, pairs, kw, expected):
    source = kind(pairs)
    assert oto.update(source, **kw) is None
    check(oto, expected)
    assert source == kind(pairs)


@pytest.mark.parametrize('source, kw, error', [
    ({'c': 3, 'd': []}, {}, TypeError),
    ([('c', 3), ('d', [])], {}, TypeError),
    ([('c', 3), ([], 4)], {}, TypeError),
    ({'c': 3}, {'d': 4, 'e': []}, TypeError),
    ([('c', 3), ('d',)], {}, ValueError),
    (None, {}, TypeError),
])
def test_failed_update_changes_nothing(oto, source, kw, error):
    with pytest.raises(error):
        oto.update(source, **kw)
    check(oto, {'a': 1, 'b': 2})


def test_update_from_own_inverse(oto):
    oto.update(oto.inv)
    check(oto, {'a': 1, 'b': 2, 1: 'a', 2: 'b'})


def test_update_requires_positional_argument(oto):
    with pytest.raises(TypeError):
        oto.update(c=3)


def test_update_from_iterator_loses_first_pair(oto):
    # Current behaviour, unlike dict: validation consumes the first pair.
    oto.update(iter([('c', 3), ('d', 4)]))
    check(oto, {'a': 1, 'b': 2, 'd': 4})


def test_repr():
    assert repr(OneToOne()) == 'OneToOne({})'
    assert repr(OneToOne(a=1, b=2)) == "OneToOne({'a': 1, 'b': 2})"
    assert repr(Sub(a=1).inv) == "Sub({1: 'a'})"


def test_random_operations_match_model():
    rng = random.Random(0)
    oto, model = OneToOne(), {}
    for _ in range(500):
        key, val = rng.randrange(6), rng.randrange(6)
        op = rng.randrange(3)
        if op == 0:
            assert oto.pop(key, None) == model.pop(key, None)
        else:
            if op == 1:
                oto[key] = val
            else:
                oto.inv[val] = key
            model = {k: v for k, v in model.items() if v != val}
            model[key] = val
        check(oto, model)
