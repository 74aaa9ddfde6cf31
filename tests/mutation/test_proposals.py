"""What is left out of a delivery of faults before anything runs, and what gives a fault away."""

import ast
from dataclasses import replace

import pytest
import yaml

from harness.checks.leaks import leak
from harness.mutation import faults, private_names, proposals
from harness.mutation.source import SourceFile
from harness.mutation.targets import single
from harness.writers import replies

CODE = """\
def other(qty):
    return qty >= 10


class Cart:
    def __init__(self): self.__items, self._total = [], None

    def price(self, qty):
        "Documented."
        if qty >= 10:
            return qty - 1
        return qty

    def outer(self):
        @staticmethod
        def inner():
            pass
"""
TARGETS = single(SourceFile("shop.py", CODE.encode()), "shop.py", "Cart")
WITNESS = "from shop import Cart\n\ndef test_ten():\n    assert Cart().price(10) == 9\n"
GOOD = {
    "id": "edge",
    "file": "shop.py",
    "find": ">= 10",
    "replace": "> 10",
    "why": "An order of exactly ten gets no rebate at all.",
    "witness": "test_edge.py",
}


def read(*items):
    files = {"faults.yaml": yaml.safe_dump({"mutants": list(items)}), "test_edge.py": WITNESS}
    return proposals.read({name: text.encode() for name, text in files.items()}, TARGETS, "Cart")


@pytest.mark.parametrize("witness", ["test_edge.py", "tests/suite_draft/test_edge.py", WITNESS])
def test_find_need_be_unique_only_in_the_target(witness):
    (fault,), refused = read(GOOD | {"witness": witness, "kind": "boundary"})
    assert (fault.line, fault.source, fault.witness, refused) == (10, "writer", WITNESS, [])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"find": "return qty >= 10"}, "outside-target"),
        ({"find": "10\n\n\nclass Cart"}, "outside-target"),
        ({"file": "../shop.py"}, "outside-target"),
        ({"find": "absent"}, "does-not-apply"),
        ({"find": "return"}, "does-not-apply"),
        ({"replace": ">= 10"}, "changes-nothing"),
        ({"replace": ">=  (10)"}, "changes-nothing"),
        ({"replace": ">= ("}, "does-not-compile"),
        ({"find": "if qty >=", "replace": "if qty>"}, "duplicate"),
        ({"replace": "> 11", "witness": "/etc/hostname"}, "unreadable"),
        ({"replace": None}, "unreadable"),
        ({"why": ["a list"]}, "unreadable"),
    ],
)
def test_a_bad_fault_is_left_out_with_its_reason_and_costs_no_other(change, reason):
    kept, refused = read(GOOD, GOOD | change, "rubbish")
    assert [fault.id for fault in kept] == ["edge"]
    assert [(r.id, r.reason) for r in refused] == [("edge-2", reason), ("fault-3", "unreadable")]


@pytest.mark.parametrize("content", [b"", b"mutants: [", b"\xff\xfe\xfd", b"Sorry, I cannot."])
def test_rubbish_is_unreadable(content):
    kept, (refused,) = proposals.read({"faults.yaml": content}, TARGETS, "Cart")
    assert (kept, refused.reason) == ([], "unreadable")


@pytest.mark.parametrize(
    ("witness", "names"),
    [
        ("Cart()._total", ["_total"]),
        ("getattr(Cart(), '_total')", ["_total"]),
        ("Cart()._Cart__items", ["__items"]),
        ("from _shop import _total, _parse", ["_total"]),
        ("Cart.price.__code__", ["__code__"]),
        ("point._asdict(), Cart().__len__()", []),
        ("class Mine:\n def f(self):\n  self._total = 1\n  return self._total", []),
    ],
)
def test_private_names(witness, names):
    source = b"def _parse(): pass\nself._total = 1\nself.__items: list = []\ndef __len__(): pass"
    private = private_names.defined_in({"_shop.py": source})
    assert private_names.used_by(ast.parse(witness), private, ["_shop.py::_parse"]) == names


@pytest.mark.parametrize(
    ("amendment", "leaks"),
    [
        ("Mind that an order of EXACTLY ten gets no discount.", True),
        ("Check Cart().price( 10 )==9, too.", True),
        ("Test each boundary exactly. Start with: from shop import Cart", False),
    ],
)
def test_an_amendment_may_quote_neither_why_nor_witness(amendment, leaks):
    (fault,), _ = read(GOOD)
    assert bool(leak(amendment, [fault])) is leaks
    assert not leak(amendment, [replace(fault, why="", witness="")])


def test_each_tripwire_compiles_and_raises_first():
    wires = faults.tripwires(TARGETS, "Cart")
    assert len(wires) == 4
    for wire in wires:
        nodes = ast.walk(ast.parse(wire.apply(CODE.encode())))
        starts = [node.body[0] for node in nodes if isinstance(node, ast.FunctionDef)]
        assert sum(isinstance(first, ast.Raise) for first in starts) == 1


def entry(id, replace, why="why: It is off."):
    lines = [f"id: {id}", "file: shop.py", "find: '>= 10'", f"replace: '{replace}'", why]
    lines += ["witness: |", *(f"  {line}" for line in WITNESS.splitlines())]
    return "  - " + "\n    ".join(lines) + "\n"


def from_reply(reply):
    kept, refused = proposals.read(
        {"faults.yaml": replies.faults(reply).source.encode()}, TARGETS, "Cart"
    )
    return {fault.id: fault.replace for fault in kept}, [each.reason for each in refused]


@pytest.mark.parametrize("slip", ["why: Cuts: when ten.", 'why: "\\d"', "why: a\n    why: b"])
def test_a_slip_in_the_yaml_of_one_fault_costs_no_other(slip):
    listed = entry("a", "> 10") + entry("b", "> 11", slip) + entry("c", "> 12")
    assert from_reply(f"```yaml\nmutants:\n{listed}```") == (
        {"a": "> 10", "c": "> 12"},
        ["unreadable"],
    )


def test_every_block_of_a_reply_is_read_and_a_later_one_has_the_last_word():
    first, second = entry("a", "> 10") + entry("b", "> 11"), entry("better", "> 10")
    reply = f"Two:\n```yaml\nmutants:\n{first}```\nOr rather:\n```yaml\n{second}```"
    assert from_reply(reply) == ({"better": "> 10", "b": "> 11"}, ["duplicate"])


@pytest.mark.parametrize(
    ("given", "is_meant"),
    [("till.shop", True), ("till/shop.py", True), ("shop.py", True), ("tests/shop.py", False)],
)
def test_a_file_may_be_named_by_its_module_or_the_end_of_its_path(given, is_meant):
    path = "src/till/shop.py"
    targets = single(SourceFile(path, CODE.encode()), path, "Cart")
    listed = yaml.safe_dump([GOOD | {"file": given, "witness": WITNESS}]).encode()
    kept, _ = proposals.read({"faults.yaml": listed}, targets, "Cart")
    assert [fault.file for fault in kept] == [path] * is_meant


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("top", ["", "---\n", "# Faults\n---\n"])
def test_faults_as_people_save_them(top, encoding):
    text = f"{top}mutants:\n{entry('a', '> 10')}{entry('b', '> 11')}".replace("\n", "\r\n")
    kept, refused = proposals.read({"faults.yaml": text.encode(encoding)}, TARGETS, "Cart")
    assert ([fault.id for fault in kept], refused) == (["a", "b"], [])
