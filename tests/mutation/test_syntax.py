"""Code that is nested deeply, or written for another Python than the one that runs the harness."""

import os
import re
import sys
from pathlib import Path

import pytest
from helpers import ROOT

DEEP = {
    "sum": "    return " + " + ".join(["unit"] * 600),
    "attributes": "    return unit" + ".real" * 600 + " + 1",
    "brackets": "    return " + "[" * 150 + "1" + "]" * 150,
    "branches": "    if unit: pass\n" + "    elif qty: pass\n" * 600 + "    else: return 1",
    "message": "    raise ValueError('a' + " + " + ".join(["unit"] * 250) + ")",
}
NEWER = """\
type Money = int | float


class Cart[T]:
    def price[U](self, unit: T, names):
        if not names:
            raise ValueError(f"No {"names"} in " + "it")
        return f"{", ".join(names)}"
"""


@pytest.fixture
def unfrozen(shop):
    (shop.folder / "mutants.yaml").unlink()
    return shop


def python(version):
    places = [(Path.home(), f".pyenv/versions/{version}.*"), (ROOT, ".tools/python*")]
    found = [path for root, glob in places for path in root.glob(f"{glob}/bin/python{version}")]
    if not found and not os.environ.get("CI"):
        pytest.skip(f"needs Python {version}")
    return str(found[0])


@pytest.mark.parametrize(
    "shape",
    [name if name != "sum" else pytest.param(name, marks=pytest.mark.slow) for name in DEEP],
)
def test_deeply_nested_code_is_mutated(unfrozen, shape):
    limit = sys.getrecursionlimit()
    unfrozen.write({"subject/shop.py": f"def price(unit, qty):\n{DEEP[shape]}\n"})
    unfrozen.plan(mutants={"sample": 1, "exclude": ["messages"]})
    assert unfrozen("mutants").stdout.startswith("price: 1 mutants")
    assert sys.getrecursionlimit() == limit


def test_code_too_deep_for_python_itself_is_refused(unfrozen):
    unfrozen.write({"subject/shop.py": "def price(unit):\n    return " + "unit + " * 30_000 + "1"})
    assert "nested too deeply" in unfrozen("mutants", status=2).stderr


def test_code_that_does_not_compile_is_refused_with_its_line(unfrozen):
    unfrozen.write({"subject/shop.py": "a = 1\nb = 2\ndef price():\n    await a + 1\n"})
    assert "shop.py:4: the subject's Python cannot" in unfrozen("mutants", status=2).stderr


@pytest.mark.external
@pytest.mark.parametrize("version", ["3.12", "3.13"])
def test_newer_syntax_is_mutated(unfrozen, version):
    unfrozen.write({"subject/shop.py": NEWER}).plan(
        subject={"path": "subject", "python": python(version)},
        targets={"price": {"code": "shop.py::Cart.price"}},
        mutants={"exclude": ["messages"]},
    )
    assert sorted(re.findall(r"  shop.py:\d+  (.*)", unfrozen("mutants").stdout)) == [
        '", " -> "XX, XX"',
        '"names" -> "NAMES"',
        '"names" -> "XXnamesXX"',
        "+ -> -",
        "names -> None",
        "not -> nothing",
    ]


@pytest.mark.external
def test_a_mutant_must_compile_in_the_subjects_python(shop):
    entry = "{id: x, file: shop.py, find: return total, replace: 'return total[*unit]'}"
    shop.write({"mutants.yaml": f"mutants: [{entry}]"})("mutants")
    shop.plan(subject={"path": "subject", "python": python("3.10")})
    assert "mutant 'x' does not compile" in shop("mutants", status=2).stderr


def test_a_program_that_is_not_python_is_named(shop):
    shop.write({"python": "#!/bin/sh\necho Hello\n"})
    (shop.folder / "python").chmod(0o755)
    shop.plan(subject={"path": "subject", "python": "./python"})
    assert "subject.python" in shop("mutants", status=2).stderr
