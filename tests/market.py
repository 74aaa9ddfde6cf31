"""An experiment with two subjects, which have the same paths, mutant ids and test ids."""

from helpers import MUTANTS, SHOP, Experiment, suite

STALL = """\
import os


def price(each, number):
    fee = int(os.environ["FEE"])
    return max(each * number, 1) + fee
"""
STALL_MUTANTS = """\
mutants:
  - {id: times, file: shop.py, find: "each * number", replace: "each + number"}
  - {id: boundary, file: shop.py, find: ", 1)", replace: ", 2)"}
"""
SUBJECTS = {"shop": {"path": "subject"}, "stall": {"path": "stall", "env": {"FEE": "2"}}}
CAUGHT = {
    "a/price/1": {"shop:times", "shop:rebate", "shop:boundary"},
    "b/price/1": {"shop:times"},
    "baseline/price": {"shop:times", "shop:rebate", "shop:boundary"},
    "a/fee/1": {"stall:times"},
    "b/fee/1": {"stall:boundary"},
    "baseline/fee": {"stall:times", "stall:boundary"},
}


def asserting(*facts):
    return "from shop import price\n\n\ndef test_edge():\n" + "".join(
        f"    assert {fact}\n" for fact in facts
    )


def target(subject):
    return {"subject": subject, "code": ["shop.py::price"], "baseline": ["tests/test_shop.py"]}


STALL_FILES = {
    "stall/shop.py": STALL,
    "stall/tests/test_shop.py": asserting("price(3, 3) == 11", "price(0, 1) == 3"),
    "mutants/stall.yaml": STALL_MUTANTS,
}


def market(folder, **plan):
    files = {
        "subject/shop.py": SHOP,
        "subject/tests/test_shop.py": suite("edge", note="the baseline"),
        "mutants/shop.yaml": MUTANTS,
        "suites/shop/a.py": suite("small", "edge"),
        "suites/shop/b.py": suite("small"),
        "suites/stall/a.py": asserting("price(3, 3) == 11"),
        "suites/stall/b.py": asserting("price(0, 1) == 3"),
    }
    settings = {
        "name": "market",
        "subjects": SUBJECTS,
        "targets": {"price": target("shop"), "fee": target("stall")},
        "factors": {"model": ["a", "b"]},
        "writer": {"folder": "suites/{subject}/{model}.py"},
        "replicates": 1,
        "recount": 1,
    }
    return Experiment(folder).write(files | STALL_FILES).plan(**settings | plan)
