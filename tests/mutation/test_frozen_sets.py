"""`harness mutants`: generated sets, and sets written by hand."""

import re

import pytest
import yaml
from helpers import ROOT, SHOP, Experiment

SKIPPED_BY_MUTMUT = """\
import functools
from dataclasses import dataclass

LIMIT = 7


@functools.cache
def cached(n):
    return n * n


@dataclass
class Box:
    side: int = 2

    @property
    def area(self):
        return self.side**self.side

    def ignored(self):
        return self.side - 1  # pragma: no mutate
"""
LEFT_ALONE = """\
class Colour(Enum):
    def __init__(self, n):
        self.n = n + 1

class Box:
    def __new__(cls):
        return make(1)

    @cache(3)
    def area(self, n: Literal[1], m=abs(-1)):
        '''A docstring is not worth a line.'''
        n = len(n[1:])
        m = '''text'''
        return f"{n} of {m}"
for each in boxes:
    break
"""


def frozen(experiment):
    return yaml.safe_load((experiment.folder / "mutants.yaml").read_bytes())["mutants"]


@pytest.fixture
def unfrozen(shop):
    (shop.folder / "mutants.yaml").unlink()
    return shop


def test_decorated_functions_properties_and_module_code_are_mutated(unfrozen):
    unfrozen.write({"subject/shop.py": SKIPPED_BY_MUTMUT})
    listing = unfrozen.plan(targets={"all": {"code": "*.py"}})("mutants").stdout
    assert [(m["line"], m["find"], m["replace"]) for m in frozen(unfrozen)] == [
        (4, "7", "None"),
        (4, "7", "8"),
        (9, "*", "/"),
        (14, "2", "None"),
        (14, "2", "3"),
        (18, "**", " * "),
    ]
    assert "Not mutated: shop.py:21 (pragma: no mutate)" in listing


def test_a_sample_depends_on_its_seed_alone(unfrozen):
    def draw(sample, seed):
        unfrozen.plan(mutants={"sample": sample, "seed": seed})("mutants", "--refreeze")
        return {mutant["id"] for mutant in frozen(unfrozen)}

    first = draw(3, seed=1)
    assert len(first) == 3
    assert draw(3, seed=2) != first
    assert draw(5, seed=1) > first


def test_overlapping_targets_each_get_their_own_sample(unfrozen):
    unfrozen.write({"subject/shop.py": SHOP + "\n\nRATE = 1 + 2 * 3\n"})
    targets = {"price": {"code": "shop.py::price"}, "all": {"code": "shop.py"}}
    listing = unfrozen.plan(
        targets=targets, mutants={"sample": 4}, writer={"folder": "{model}{target}"}
    )
    assert re.findall(r"^\w+: \d+", listing("mutants").stdout, re.M) == ["price: 4", "all: 4"]


def test_a_frozen_set_goes_stale_when_its_target_changes(unfrozen):
    unfrozen("mutants")
    unfrozen.write({"subject/shop.py": SHOP.replace("\n", "\r\n").encode()})("mutants")
    unfrozen.write({"subject/shop.py": SHOP.replace("return total", "return unit")})
    assert "stale: shop.py has changed" in unfrozen("run", status=2).stderr
    unfrozen("mutants", "--refreeze")
    unfrozen("mutants")


def test_all_that_is_left_alone_is_listed(unfrozen):
    unfrozen.write({"subject/shop.py": LEFT_ALONE})
    listing = unfrozen.plan(targets={"all": {"code": "shop.py"}})("mutants").stdout
    assert re.findall(r"Not mutated: shop.py:(\d+) \((.*)\)", listing) == [
        ("2", "all of __init__"),
        ("6", "all of __new__"),
        ("9", "decorator"),
        ("10", "annotation"),
        ("10", "computed default value"),
        ("12", "call of len"),
        ("13", "triple-quoted string"),
        ("14", "text of an f-string"),
        ("16", "would not compile: 'return' outside function"),
    ]
    unfrozen.plan(targets={"new": {"code": "shop.py::Box.__new__"}})
    assert "(not mutated: all of __new__)" in unfrozen("mutants", "--refreeze", status=2).stderr


def test_a_mutant_is_shown_as_a_diff(shop):
    assert "-    if qty >= 10:\n+    if qty > 10:" in shop("mutants", "--show", "bound*").stdout


def test_refreezing_never_loses_a_hand_written_mutant(shop):
    assert "would be lost" in shop("mutants", "--refreeze", status=2).stderr
    assert len(frozen(shop)) == 3


@pytest.mark.parametrize(
    ("entry", "says"),
    [
        ("id: x, find: total, replace: '0'", "more than once (2, 4, 5). Add `line:`"),
        ("id: x, find: qty > 1, replace: '0'", "is not in shop.py"),
        ("id: x, line: 2, find: '10', replace: '0'", "is not in shop.py:2. It is on line 3"),
        ("id: x, line: 9999999999999999999999, find: '10', replace: '0'", "is not in shop.py"),
        ("id: x, line: 2, column: 9999999999999999999999, find: '*', replace: '-'", "is not in"),
        ("""id: x, find: '10', replace: "1\\0" """, "NUL"),
        ("id: x, find: '>= 10', replace: '>= '", "does not compile"),
        ("id: x, find: '10', replace: '10'", "changes nothing"),
        ("id: times, find: '10', replace: '11'", "repeats mutant 'times'"),
        ("id: x, find: '>=', replace: '>'", "repeats mutant 'boundary'"),
        ("id: x, find: RATE, replace: RATES", "is in no target"),
        ("id: x, find: '10', replce: '11'", "Did you mean 'replace'?"),
    ],
)
def test_a_hand_written_mutant_that_does_not_fit_is_refused(shop, entry, says):
    shop.write({"subject/shop.py": SHOP + "\n\nRATE = 2\n"})
    with (shop.folder / "mutants.yaml").open("a") as file:
        file.write(f"  - {{file: shop.py, {entry}}}\n")
    message = shop("mutants", status=2).stderr
    assert "mutants.yaml:5: " in message
    assert says in message


@pytest.mark.parametrize("path", ["shop\0.py", "/shop.py", "../shop.py", ".", "x" * 5000])
def test_a_bad_path_in_a_mutant_is_refused(shop, path):
    entry = {"id": "x", "file": path, "find": "10", "replace": "11"}
    shop.write({"mutants.yaml": yaml.safe_dump({"mutants": [entry]})})
    assert re.search(r"mutants.yaml:\d: .*(NUL|no target)", shop("mutants", status=2).stderr)


def test_a_mutant_must_fit_the_encoding_of_its_file(shop):
    shop.write({"subject/shop.py": f"# coding: latin-1\n{SHOP}"})
    shop.write({"mutants.yaml": "mutants: [{id: x, file: shop.py, find: '10', replace: 値}]"})
    assert "cannot hold '値'" in shop("mutants", status=2).stderr


def test_a_misnamed_target_gets_a_suggestion(shop):
    shop.plan(targets={"price": {"code": "shop.py::prize"}})
    assert "Did you mean 'price'?" in shop("mutants", status=2).stderr
    shop.plan(targets={"price": {"code": "shops.py"}})
    assert "Did you mean 'shop.py'?" in shop("mutants", status=2).stderr


@pytest.mark.slow
def test_the_bundled_set_is_what_the_operators_give(tmp_path):
    example = Experiment(tmp_path)
    example("init", "--example")
    name = "mutants/toolz-1.0.0-curry.yaml"
    example.plan(mutants={"file": name})("mutants", "--refreeze")
    assert (tmp_path / name).read_bytes() == (ROOT / name).read_bytes()
    assert len(yaml.safe_load((tmp_path / name).read_bytes())["mutants"]) == 280
