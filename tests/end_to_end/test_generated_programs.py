"""Seeded random programs and suites, which mix the hazards, against plain pytest."""

import os
import random
import re
from dataclasses import replace

import pytest
from scoring.oracle import caught_by_plain_pytest
from scoring.projects import job_of, scorer_of, subject_of

from harness.model import Mutant

SEEDS = range(int(os.environ.get("GENERATED_PROGRAMS", "3")))
FUNCTIONS, MUTANTS = 10, 16

# Each defines {f}, from one number to another. {e} is an expression in x.
SHAPES = (
    "def {f}(x):\n    return {e}\n",
    "def {f}(x, y={n}):\n    if x > y:\n        return {e}\n    return x + y\n",
    "@functools.cache\ndef {f}(x):\n    return {e}\n",
    "def {f}(x):\n    state.append({e})\n    return sum(state) + {n}\n",
    "def make_{f}(y):\n    def inner(x):\n        return {e} + y\n    return inner\n"
    "{f} = make_{f}({n})\n",
    "def of_{f}(x):\n    while True:\n        yield x\n        x = {e}\n"
    "stream_{f} = of_{f}({n})\ndef {f}(x):\n    return next(stream_{f}) + x\n",
    "class Of_{f}:\n    y = {n}\n    def get(self, x):\n        return {e} - self.y\n"
    "{f} = Of_{f}().get\n",
    "def of_{f}(x):\n    return {e}\ntable_{f} = [of_{f}(x) for x in range(2)]\n"
    "{f} = lambda x: table_{f}[x % 2]\n",
    "def {f}(x):\n    return {e} + settings['offset']\n",
    "def {f}(x):\n    settings['last'] = {e}\n    return x\n",
    "def {f}(x):\n    try:\n        return {n} // ({e})\n    except ZeroDivisionError:\n"
    "        return {n}\n",
    # Puts back what it changed, unless it is mutated. Then only a reset does.
    "def {f}(x):\n    settings['depth'] = settings['depth'] + 1\n    seen = settings['depth']\n"
    "    settings['depth'] = seen - 1\n    return {e} + seen\n",
    "def {f}(x):\n    if x % 2 not in memo:\n        memo[x % 2] = {e}\n    return memo[x % 2]\n",
    "def make_{f}(total):\n    def inner(x):\n        nonlocal total\n        total = total + 1\n"
    "        return {e} + total\n    return inner\n{f} = make_{f}({n})\n",
    # Each gives the same in a fork, but not by the code that is mutated.
    "def {f}(x):\n    if owner == os.getpid():\n        return {e}\n    return {e}\n",
    "def {f}(x):\n    return {e} if forks else {e}\n",
)
HEADING = """\
import functools, os
state, memo, settings = [], {}, {'offset': 0, 'last': 0, 'depth': 0}
owner, forks = os.getpid(), []
os.register_at_fork(after_in_child=lambda: forks.append(None))
def reset():
    state.clear()
    memo.clear()
    settings['depth'] = 0
    for value in list(globals().values()):
        getattr(value, 'cache_clear', tuple)()
"""
EDITS = {" + ": " - ", " - ": " + ", " * ": " + ", " > ": " <= ", " // ": " * "}


def program(draw):
    parts = [HEADING]
    for index, shape in enumerate(draw.sample(SHAPES, FUNCTIONS)):
        operand = f"f{draw.randrange(index)}(x % 3)" if index and draw.random() < 0.4 else "x"
        expression = f"{operand} {draw.choice('+-*')} {draw.randrange(1, 5)}"
        parts.append(shape.format(f=f"f{index}", e=expression, n=draw.randrange(9)))
    return "".join(parts)


def suite(draw, source):
    """Tests whose expectations come from making the same calls, in pytest's order."""
    module = {}
    exec(source, module)

    def call():
        text = f"f{draw.randrange(FUNCTIONS)}({draw.randrange(9)})"
        return text, eval(text, module)

    early, value = call()
    parts = [f"from lib import *\nEARLY = {early}\n"]
    for index in range(10):
        text, result = call()
        check = draw.choice([text, f"assert {text} == {result}", f"assert {text} >= {result}"])
        parts.append(f"def test_{index}():\n    {check}\n")
        # Tests that reach no mutant, and still decide what a later one sees.
        setting = f"settings['offset'] = {draw.randrange(3)}"
        looking = f"assert settings['last'] == {module['settings']['last']}"
        exec(other := draw.choice([setting, looking, "reset()"]), module)
        parts.append(f"def test_after_{index}():\n    {other}\n")
    return "".join([*parts, f"def test_early():\n    assert EARLY == {value}\n"])


def mutants(source):
    for number, line in enumerate(source.split("\n"), 1):
        for found in re.finditer(r" (?:[-+*>]|//) |\b\d\b", line):
            yield Mutant(
                id=f"{number}:{found.start()}",
                file="lib.py",
                line=number,
                column=found.start(),
                find=found[0],
                replace=EDITS.get(found[0]) or str(int(found[0]) + 1),
                operator="generated",
            )


@pytest.mark.parametrize("seed", SEEDS)
def test_the_engine_agrees_with_plain_pytest(seed, tmp_path, by_plain_pytest):
    draw = random.Random(seed)
    source = program(draw)
    subject = subject_of({"lib.py": source})
    sample = tuple(draw.sample(list(mutants(source)), MUTANTS))
    job = replace(job_of(subject, suite(draw, source)), mutants=sample)

    with scorer_of(subject, tmp_path) as scorer:
        [scored] = scorer.score([job])

    plain = caught_by_plain_pytest(subject, job.runnable, sample)
    assert scored.outcomes == "".join("k" if caught else "s" for caught in plain), source
    assert not by_plain_pytest
