import pytest

from boltons.dictutils import OneToOne

AB = [('a', 1), ('b', 2)]
DUPES = 'expected unique values, got multiple keys for the following values: '


class Sub(OneToOne):
    pass


@pytest.fixture
def oto():
    return OneToOne(AB)


def check(mapping, items, cls=OneToOne):
    """Check the ordered items, the inverse, and the link between them."""
    assert type(mapping) is cls
    assert type(mapping.inv) is cls
    assert list(mapping.items()) == items
    assert dict(mapping.inv) == {v: k for k, v in items}
    assert mapping.inv.inv is mapping


@pytest.mark.parametrize('make', [OneToOne, OneToOne.unique])
@pytest.mark.parametrize('args, kw, expected', [
    ((), {}, []),
    (({},), {}, []),
    (({'a': 1},), {}, [('a', 1)]),
    ((dict(AB),), {}, AB),
    ((AB,), {}, AB),
    ((), dict(AB), AB),
    (({'a': 1},), {'b': 2}, AB),
    (({'a': 2, 'b': 2},), {'a': 1}, AB),
    (({1: 2, 2: 1, 3: 3},), {}, [(1, 2), (2, 1), (3, 3)]),
])
def test_construct(make, args, kw, expected):
    check(make(*args, **kw), expected)


@pytest.mark.parametrize('make', [OneToOne, OneToOne.unique])
def test_construct_large_from_iterator(make):
    items = [(i, str(i)) for i in range(1000)]
    check(make(iter(items)), items)


@pytest.mark.parametrize('make', [OneToOne, OneToOne.unique])
@pytest.mark.parametrize('args, error', [
    (({'a': []},), TypeError),
    (([([], 1)],), TypeError),
    ((None,), TypeError),
    (({}, {}), TypeError),
    (([(1, 2, 3)],), ValueError),
])
def test_construct_bad_input(make, args, error):
    with pytest.raises(error):
        make(*args)


@pytest.mark.parametrize('args, kw, expected', [
    ((), {'a': 1, 'b': 1}, [('b', 1)]),
    (({'a': 1},), {'b': 1}, [('b', 1)]),
    (({'a': 1, 'b': 2, 'c': 1, 'd': 1},), {}, [('d', 1), ('b', 2)]),
])
def test_duplicate_values_keep_last_key(args, kw, expected):
    check(OneToOne(*args, **kw), expected)


@pytest.mark.parametrize('args, kw, detail', [
    (({'a': 1, 'b': 1},), {}, "{1: ['a', 'b']}"),
    ((), {'a': 1, 'b': 1}, "{1: ['a', 'b']}"),
    (({'a': 2},), {'b': 2}, "{2: ['a', 'b']}"),
    # Values with one, two and three keys.
    ((), dict(a=1, b=2, c=2, d=3, e=3, f=3),
     "{2: ['b', 'c'], 3: ['d', 'e', 'f']}"),
])
def test_unique_rejects_duplicates(args, kw, detail):
    with pytest.raises(ValueError) as exc:
        OneToOne.unique(*args, **kw)
    assert exc.value.args == (DUPES + detail,)


def test_unique_constructs_longer_inverse_as_a_mismatch():
    class Padded(OneToOne):
        def __len__(self):
            # The only way for the inverse to be the longer of the two.
            return dict.__len__(self) + (1 in self)

    with pytest.raises(ValueError) as exc:
        Padded.unique(a=1)
    assert exc.value.args == (DUPES + '{}',)


def test_unique_only_applies_at_construction():
    mapping = OneToOne.unique(a=1)
    mapping['b'] = 1
    check(mapping, [('b', 1)])


def test_subclass_is_preserved():
    check(Sub(AB), AB, Sub)
    check(Sub.unique(AB), AB, Sub)
    check(Sub(AB).copy(), AB, Sub)


def test_no_arbitrary_attributes(oto):
    with pytest.raises(AttributeError):
        oto.other = 1


@pytest.mark.parametrize('key, val, expected', [
    ('c', 3, AB + [('c', 3)]),
    ('a', 3, [('a', 3), ('b', 2)]),
    ('c', 1, [('b', 2), ('c', 1)]),
    ('a', 2, [('a', 2)]),
    ('a', 1, AB),
    (1, 'a', AB + [(1, 'a')]),
    (None, None, AB + [(None, None)]),
])
def test_setitem(oto, key, val, expected):
    oto[key] = val
    check(oto, expected)


def test_setitem_on_inverse(oto):
    oto.inv[1] = 'c'
    check(oto, [('b', 2), ('c', 1)])


@pytest.mark.parametrize('key, val', [('a', []), ('c', []), ([], 1)])
def test_setitem_unhashable_changes_nothing(oto, key, val):
    with pytest.raises(TypeError):
        oto[key] = val
    check(oto, AB)


def test_delitem(oto):
    del oto['a']
    check(oto, [('b', 2)])
    del oto.inv[2]
    check(oto, [])


def test_delitem_missing(oto):
    with pytest.raises(KeyError) as exc:
        del oto[1]
    assert exc.value.args == (1,)
    check(oto, AB)


def test_clear(oto):
    inv = oto.inv
    assert oto.clear() is None
    check(oto, [])
    assert oto.inv is inv


def test_copy_is_independent(oto):
    clone = oto.copy()
    check(clone, AB)
    clone['a'] = 3
    check(clone, [('a', 3), ('b', 2)])
    check(oto, AB)


@pytest.mark.parametrize('kw', [{}, {'default': 'fallback'}])
def test_pop_present(oto, kw):
    assert oto.pop('a', **kw) == 1
    check(oto, [('b', 2)])


@pytest.mark.parametrize('default', [None, False, 'fallback', []])
def test_pop_missing_with_default(oto, default):
    assert oto.pop('c', default) is default
    check(oto, AB)


def test_pop_missing(oto):
    with pytest.raises(KeyError) as exc:
        oto.pop('c')
    assert exc.value.args == ()
    check(oto, AB)


def test_popitem_until_empty(oto):
    assert oto.popitem() == ('b', 2)
    check(oto, [('a', 1)])
    assert oto.inv.popitem() == (1, 'a')
    check(oto, [])
    with pytest.raises(KeyError):
        oto.popitem()


@pytest.mark.parametrize('key, kw, result, expected', [
    ('a', {}, 1, AB),
    ('a', {'default': 2}, 1, AB),
    ('a', {'default': []}, 1, AB),
    ('c', {}, None, AB + [('c', None)]),
    ('c', {'default': 3}, 3, AB + [('c', 3)]),
    ('c', {'default': 1}, 1, [('b', 2), ('c', 1)]),
])
def test_setdefault(oto, key, kw, result, expected):
    assert oto.setdefault(key, **kw) == result
    check(oto, expected)


def test_setdefault_unhashable(oto):
    with pytest.raises(TypeError):
        oto.setdefault('c', [])
    check(oto, AB)


@pytest.mark.parametrize('kind', [dict, list, tuple, OneToOne])
@pytest.mark.parametrize('items, kw, expected', [
    ([], {}, AB),
    ([], {'c': 3}, AB + [('c', 3)]),
    ([('c', 3)], {}, AB + [('c', 3)]),
    ([('c', 3), ('d', 4)], {'e': 5}, AB + [('c', 3), ('d', 4), ('e', 5)]),
    ([('a', 2)], {}, [('a', 2)]),
    ([('c', 3)], {'c': 4}, AB + [('c', 4)]),
    ([('c', 3)], {'d': 3}, AB + [('d', 3)]),
])
def test_update(oto, kind, items, kw, expected):
    source = kind(items)
    assert oto.update(source, **kw) is None
    check(oto, expected)
    assert source == kind(items)


@pytest.mark.parametrize('items, added', [
    ([], []),
    ([('c', 3)], []),
    ([('c', 3), ('d', 4), ('e', 5)], [('d', 4), ('e', 5)]),
])
def test_update_from_iterator_drops_first_pair(oto, items, added):
    # Current behaviour: validation consumes the first pair.
    oto.update(iter(items))
    check(oto, AB + added)


@pytest.mark.parametrize('source, kw, error', [
    ({'c': 3, 'd': []}, {}, TypeError),
    ([('c', 3), ('d', [])], {}, TypeError),
    ([('c', 3), ([], 4)], {}, TypeError),
    ({'c': 3}, {'d': 4, 'e': []}, TypeError),
    (None, {'c': 3}, TypeError),
    ([('c', 3), ('d', 4, 5)], {}, ValueError),
])
def test_failed_update_changes_nothing(oto, source, kw, error):
    with pytest.raises(error):
        oto.update(source, **kw)
    check(oto, AB)


def test_update_requires_a_source(oto):
    with pytest.raises(TypeError):
        oto.update(c=3)
    check(oto, AB)


def test_repr(oto):
    assert repr(oto) == "OneToOne({'a': 1, 'b': 2})"
    assert repr(oto.inv) == "OneToOne({1: 'a', 2: 'b'})"
    assert repr(OneToOne()) == 'OneToOne({})'
    assert repr(Sub(a=1)) == "Sub({'a': 1})"
