import ast
import random
import textwrap

from harness.model import Mutant
from harness.run.exporting import Origin, Written, _comment, cover
from harness.run.trimming import Place, trim


def trimmed(files, *tests, in_package=False, lean=True):
    suite = {name: textwrap.dedent(text).encode() for name, text in files.items()}
    place = Place(file="test_x.py", prefix="_x_", in_package=in_package, parse=ast.parse)
    chosen = {tuple(test.split("::")): ["Guards"] for test in tests}
    found = trim(suite, "test_a.py", chosen, place, lean=lean)
    return {name: content.decode() for name, content in found.items()}


def test_only_what_a_test_needs_is_kept():
    conftest = """\
        import pytest
        @pytest.fixture(name="cart")
        def _cart(): return SIZE
        @pytest.fixture
        def unused(): pass
        SIZE = 1; OTHER = 2
    """
    module = '''\
        """All about carts."""
        from __future__ import annotations
        import os, pytest

        class TestCart:
            def setup_method(self): pass
            def spare(self): return os.sep
            def check(self): pass
            # Its own comment.
            @pytest.mark.usefixtures("cart")
            def test_kept(self): self.check()
            def test_other(self): pass

        class TestOther:
            def test_kept(self): pass

        if __name__ == "__main__":
            pytest.main()
    '''
    expected = """\
        from __future__ import annotations
        import pytest


        @pytest.fixture(name="cart")
        def _cart(): return SIZE


        SIZE = 1


        class TestCart:
            def setup_method(self): pass

            def check(self): pass

            # Guards
            # Its own comment.
            @pytest.mark.usefixtures("cart")
            def test_kept(self): self.check()
    """
    found = trimmed({"conftest.py": conftest, "test_a.py": module}, "TestCart::test_kept")
    assert list(found) == ["test_x.py"]
    assert found["test_x.py"] == textwrap.dedent(expected)


def test_an_inherited_test_keeps_its_base():
    module = """\
        class Base:
            def test_kept(self): assert self.size
            def test_other(self): pass
        class TestBig(Base):
            size = 1
        class TestSmall(Base):
            size = 2
    """
    text = trimmed({"test_a.py": module}, "TestBig::test_kept")["test_x.py"]
    assert "# Guards\n    def test_kept" in text
    assert "TestBig" in text
    assert "test_other" not in text
    assert "TestSmall" not in text


def test_helpers_get_names_of_their_own_and_data_comes_along():
    files = {
        "test_a.py": "from .util import load\ndef test_kept(): load()\n",
        "util.py": "import paths\ndef load(): paths.CASES\ndef spare(): open('spare.json')\n",
        "paths.py": "CASES = 'cases.json'\n",
        "cases.json": "[]",
        "spare.json": "[]",
    }
    found = trimmed(files, "test_kept", in_package=True)
    assert set(found) == {"test_x.py", "_x_util.py", "_x_paths.py", "cases.json"}
    assert found["test_x.py"].startswith("from ._x_util import load\n")
    assert found["_x_util.py"].startswith("from . import _x_paths as paths\n")


def test_what_no_test_names_can_be_kept():
    files = {"test_a.py": "import plugins\ndef test_kept(): pass\ndef test_other(): pass\n"}
    assert "plugins" not in trimmed(files, "test_kept")["test_x.py"]
    text = trimmed(files, "test_kept", lean=False)["test_x.py"]
    assert "import plugins" in text
    assert "test_other" not in text


def mutant(id, **more):
    return Mutant(id=id, file="a.py", line=1, column=0, find="", replace="", operator="", **more)


def test_the_account_of_a_fault_stays_a_comment():
    odd = mutant("a\nb", why="one\rraise SystemExit\0\u2028", diff="-a\x0c\n+b")
    assert ast.parse("".join(f"# {line}\n" for line in _comment(odd, hangs=False))).body == []


def test_the_chosen_tests_catch_everything_and_none_is_needless():
    mutants = [mutant(str(number)) for number in range(12)]
    for rng in map(random.Random, range(50)):
        tests = [Written(Origin("t", "s", "f"), (str(number),)) for number in range(8)]
        catches = {test: set(rng.sample(mutants, rng.randrange(7))) for test in tests}
        guards = cover(catches, set())
        claimed = [each for test in guards for each in guards[test]]
        assert len(claimed) == len(set(claimed)) == len(set().union(*catches.values()))
        for test in guards:
            assert catches[test] >= set(guards[test])
            assert catches[test].difference(*(catches[other] for other in guards if other != test))


def test_a_failure_is_preferred_to_a_hang():
    hanging, failing = (Written(Origin("t", "s", "f"), (name,)) for name in "ab")
    loop = mutant("loop")
    assert cover({hanging: {loop}, failing: {loop}}, {(hanging, loop)}) == {failing: [loop]}
