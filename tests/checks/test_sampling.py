"""The recount's sample holds catches and misses for each arm, from each of the engine's paths."""

import random

import pytest

from harness.checks.two_counts import draw
from harness.model import Mutant
from harness.record.results import Row

EDIT = {"file": "m.py", "line": 1, "column": 0, "find": "a", "replace": "b", "operator": "x"}
MUTANTS = {t: [Mutant(id=f"{t}{n}", **EDIT) for n in range(60)] for t in ("s", "t")}


@pytest.mark.parametrize("seed", range(20))
def test_every_kind_of_cell_is_drawn_and_few_are_added(seed):
    chance = random.Random(seed)

    def letters(choices, weights):
        return "".join(chance.choices(choices, weights, k=60))

    rows = [
        Row(suite=f"{arm}/{t}/{n}", arm=arm, target=t, outcomes=letters("kts", [90, 1, 3]))
        for arm in "ab"
        for t in MUTANTS
        for n in range(2)
    ]
    paths = {row.suite: letters("wip", [90, 5, 1]) for row in rows}

    def kinds(positions):
        return {
            (row.arm, row.outcomes[i] == "s", paths[row.suite][i])
            for row in rows
            for i in positions(row)
        }

    drawn = draw(rows, paths, MUTANTS, 2, seed)
    every = kinds(lambda row: range(60))
    assert kinds(lambda row: drawn[row.suite]) == every
    assert 2 * len(rows) <= sum(map(len, drawn.values())) <= 2 * len(rows) + len(every)
    assert draw(rows, paths, MUTANTS, None, seed) == {row.suite: [*range(60)] for row in rows}
