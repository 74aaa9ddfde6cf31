import pytest
from boltons.dictutils import OneToOne

AB = {'a': 1, 'b': 2}
class Sub(OneToOne): pass

def check(oto, want):
    assert oto == want and oto.inv == {v: k for k, v in want.items()}
    assert oto.inv.inv is oto and type(oto.inv) is type(oto) and len(oto) == len(oto.inv)

@pytest.mark.parametrize('make', [OneToOne, OneToOne.unique, Sub.unique])
def test_construct(make):
    check(make(), {})
    for oto in make(AB), make(**AB), make(iter([('a', 1)]), b=2):
        check(oto, AB)

def test_duplicate_values():
    check(OneToOne({'x': 1}, a=1, b=2), AB)
    with pytest.raises(ValueError) as err:
        OneToOne.unique(AB, c=1)
    assert str(err.value) == ("expected unique values, got multiple keys for"
                              " the following values: {1: ['a', 'c']}")

@pytest.mark.parametrize('method, args, result, want', [
    ('__setitem__', ('a', 1), None, AB), ('__setitem__', ('a', 3), None, {'a': 3, 'b': 2}),
    ('__setitem__', ('a', 2), None, {'a': 2}), ('__setitem__', ('c', 1), None, {'c': 1, 'b': 2}),
    ('__delitem__', ('a',), None, {'b': 2}), ('clear', (), None, {}), ('pop', ('a',), 1, {'b': 2}),
    ('pop', ('a', 9), 1, {'b': 2}), ('pop', ('c', 9), 9, AB), ('pop', ('c', None), None, AB),
    ('popitem', (), ('b', 2), {'a': 1}), ('setdefault', ('c',), None, {**AB, 'c': None}),
    ('setdefault', ('a', 9), 1, AB), ('setdefault', ('c', 1), 1, {'c': 1, 'b': 2}),
    ('update', ({},), None, AB), ('update', ([('a', 3), ('c', 2)],), None, {'a': 3, 'c': 2})])
def test_mutation_from_either_side(method, args, result, want):
    for oto in OneToOne(AB), OneToOne({1: 'a', 2: 'b'}).inv:
        assert getattr(oto, method)(*args) == result
        check(oto, want)

@pytest.mark.parametrize('exc, call', [
    (KeyError, lambda o: o.pop('c')), (KeyError, lambda o: o.__delitem__('c')),
    (KeyError, lambda o: OneToOne().popitem()), (AttributeError, lambda o: setattr(o, 'x', 1)),
    (TypeError, lambda o: o.__setitem__('a', [])), (TypeError, lambda o: o.update({'c': 3}, d=[])),
    (TypeError, lambda o: o.update({'c': 3, 'd': []})), (TypeError, lambda o: OneToOne(a=[])),
    (TypeError, lambda o: o.update([('c', 3), ([], 4)])),
    (TypeError, lambda o: o.update([('c', 3), ('d', [])]))])
def test_errors_change_nothing(exc, call):
    oto = OneToOne(AB)
    pytest.raises(exc, call, oto)
    check(oto, AB)

@pytest.mark.parametrize('arg, extra', [({}, {}), ([], {}), ({'a': 7, 'c': 3}, {'c': 3})])
def test_update_keywords_win_and_copy_is_independent(arg, extra):
    oto = Sub(AB)
    dup = oto.copy()
    dup.update(arg, a=5)
    check(dup, {'a': 5, 'b': 2, **extra})
    check(oto, AB)

def test_repr_and_subclass_preserved():
    assert repr(OneToOne(AB).inv) == "OneToOne({1: 'a', 2: 'b'})"
    assert repr(Sub.unique(a=1).copy()) == "Sub({'a': 1})"
