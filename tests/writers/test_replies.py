"""Constructed replies, in the shapes that chat models use."""

import random

import pytest

from harness.writers import replies

CODE = "from shop.cart import price\n\ndef test_one():\n    assert price(1) == 10\n"
FENCE_IN_A_STRING = 'def test_doc():\n    assert """\n```\n"""\n'


@pytest.mark.parametrize(
    ("reply", "source"),
    [
        (CODE, CODE),
        (f"```\n{CODE}```", CODE),
        (f"~~~py\n{CODE}~~~", CODE),
        (f"```Python title=x\n{CODE}```".replace("\n", "\r\n"), CODE),
        (f"```python\n{CODE}", CODE),
        (
            "1. So:\n   ```python\n   def test_a():\n       pass\n   ```",
            "def test_a():\n    pass\n",
        ),
        (f"````python\n{FENCE_IN_A_STRING}````", FENCE_IN_A_STRING),
        (FENCE_IN_A_STRING, FENCE_IN_A_STRING),
        (f"Given\n```python\ndef price(q): ...\n```\nthen\n```python\n{CODE}```", CODE),
        (f"```python\nimport os\n```\n```python\n{CODE}```", f"import os\n\n\n{CODE}"),
        ("```python\ndef test_broken(:\n```", "def test_broken(:\n"),
        ("```text\ndef test_a\n```", ""),
        ("```python\nimport pytest\n```", ""),
    ],
)
def test_code_is_found_in_the_shapes_that_models_use(reply, source):
    assert replies.extract(reply).source == source


TARGET = "def fee(n):\n    return n * 2\n"
IMPORT = "from rules import fee\n"
RIGHT = "def test_fee():\n    assert fee(3) == 6\n"
OTHER = "def test_zero():\n    assert fee(0) == 0\n"
GUESS = "def test_guess():\n    assert fee(3) == 5\n"
USES_CASES = "def test_fee():\n    assert all(fee(n) == want for n, want in CASES)\n"
NOTE = 'NOTE = """\n```python\nsample\n```\n```\n"""\n'
FUTURE = "from __future__ import annotations\n"


def fence(*parts):
    return f"```python\n{''.join(parts)}```\n"


def passing_tests(reply):
    """Runs the suite that is taken from `reply`. Each of its tests must pass."""
    code = replies.extract(reply, TARGET)
    assert code.whole
    rules = {}
    exec(TARGET, rules)
    names = {"fee": rules["fee"]} if IMPORT in code.source else {}
    exec(compile(code.source.replace(IMPORT, "pass\n"), "suite", "exec"), names)
    assert names["fee"] is rules["fee"]
    tests = [name for name in names if name.startswith("test_")]
    for name in tests:
        names[name]()
    return " ".join(name.removeprefix("test_") for name in sorted(tests))


SHAPES = {
    "setup-first": (fence(IMPORT, "CASES = [(3, 6)]\n") + "Now:\n" + fence(USES_CASES), "fee"),
    "helpers-in-a-chain": (
        fence("N = 3\n") + fence("CASES = [(N, 6)]\n") + fence(IMPORT, USES_CASES),
        "fee",
    ),
    "imports-last": (fence("X = fee(1)\n", RIGHT) + "It needs:\n" + fence(IMPORT), "fee"),
    "fence-in-a-string": (fence(IMPORT, NOTE, RIGHT) + "And:\n" + fence(OTHER), "fee zero"),
    "retracted": (
        fence(IMPORT, GUESS) + "That is wrong. The final, complete file:\n" + fence(IMPORT, RIGHT),
        "fee",
    ),
    "retracted-keeps-its-imports": (fence(IMPORT, GUESS) + "Wait, no.\n" + fence(RIGHT), "fee"),
    "retracted-second-part": (
        fence(IMPORT, OTHER) + fence(GUESS) + "Oops, I meant:\n" + fence(RIGHT),
        "fee zero",
    ),
    "broken-draft": (fence("def test_fee(:\n") + fence(IMPORT, RIGHT, OTHER), "fee zero"),
    "parts-then-the-whole": (fence(RIGHT) + fence(OTHER) + fence(IMPORT, RIGHT, OTHER), "fee zero"),
    "one-test-corrected": (
        fence(IMPORT, OTHER, RIGHT.replace("6", "7"))
        + "Corrected version:\n"
        + fence(IMPORT, RIGHT),
        "fee zero",
    ),
    "two-files": (
        fence(IMPORT, RIGHT) + "Finally, for wrong input:\n" + fence(FUTURE, IMPORT, OTHER),
        "fee zero",
    ),
    "more-tests": (
        fence(IMPORT, RIGHT) + "For a complete suite, some more tests:\n" + fence(IMPORT, OTHER),
        "fee zero",
    ),
    **{
        prose: (f"{fence(IMPORT, RIGHT)}{prose}\n{fence(OTHER)}", "fee zero")
        for prose in (
            "Wait, I should cover zero:",
            "To complete the test suite:",
            "Append this to get full code coverage:",
            "Actually, let me also add one:",
            "Oops, I forgot zero.",
        )
    },
    "helper-module": (
        "helpers.py:\n"
        + fence("CASES = [(3, 6)]\n")
        + fence(IMPORT, "from helpers import CASES\n", USES_CASES),
        "fee",
    ),
    "closing-think-only": (fence(GUESS) + "no.</think>" + fence(IMPORT, RIGHT), "fee"),
    "think-with-an-open-fence": (f"```python\n{GUESS}\n</think>\n" + fence(IMPORT, RIGHT), "fee"),
    "think-in-a-string": (fence(IMPORT, 'TAG = "</think>"\n', RIGHT), "fee"),
    "quoted-target": (fence(TARGET) + fence(IMPORT, RIGHT) + fence("print(fee(x))\n"), "fee"),
    "inside-tags": (f"<answer>\n{fence(IMPORT, RIGHT)}</answer>", "fee"),
    "quoted": ("".join(f"> {line}" for line in fence(IMPORT, RIGHT).splitlines(True)), "fee"),
    "indented": (
        "So:\n\n" + "".join(f"    {s}" for s in fence(IMPORT, RIGHT).splitlines(True)),
        "fee",
    ),
}


@pytest.mark.parametrize(("reply", "tests"), SHAPES.values(), ids=SHAPES)
def test_the_suite_is_the_one_that_a_person_would_take(reply, tests):
    assert passing_tests(reply) == tests


def test_a_class_that_goes_on_in_a_later_block_loses_no_test():
    first, second = (fence(f"class TestFee:\n    def test_{n}(self): ...\n") for n in "ab")
    names = {}
    exec(replies.extract(first + second).source, names)
    classes = [value for name, value in names.items() if name.startswith("Test")]
    assert [name for each in classes for name in vars(each) if "test" in name] == [
        "test_a",
        "test_b",
    ]


def test_a_copy_of_the_target_never_stands_in_for_a_missing_import():
    assert replies.extract(fence(TARGET) + fence(RIGHT), TARGET).source == RIGHT


def test_a_reply_that_is_cut_inside_its_code_is_never_whole():
    reply = "So:\n" + fence(IMPORT, RIGHT, NOTE, OTHER).rstrip()
    assert not [n for n in range(len(reply)) if replies.extract(reply[:n]).whole]
    assert not replies.extract(f"<think>\n{fence(IMPORT, GUESS)}").source


def test_any_mixture_of_these_pieces_is_read_without_an_error():
    rng = random.Random(1)
    pieces = [IMPORT, RIGHT, GUESS, NOTE, "```\n", "```py\n", '"""\n', "</think>", "- ", "> ", "\0"]
    for _ in range(300):
        source = replies.extract("".join(rng.choices(pieces, k=12)), TARGET).source
        assert not source or "def test_" in source
