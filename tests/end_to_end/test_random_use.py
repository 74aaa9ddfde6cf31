"""Random edits, runs and decisions: the cache changes nothing, and "Next" is never a dead end."""

import json
import random
import re
import shutil

import helpers
import pytest
from helpers import MUTANTS, SHOP, suite

from harness.run import context
from harness.scoring import Scorer

SUITES = [suite("small"), suite("small", "edge"), suite("small", "wrong"), "import shop\n"]
FEWER_MUTANTS = MUTANTS.rpartition("  - ")[0]


def edit(shop, chance):
    name = f"suites/{chance.choice('ab')}-{chance.randint(1, 2)}.py"
    edits = [
        *[lambda: shop.write({name: chance.choice(SUITES)})] * 4,
        lambda: (shop.folder / name).unlink(missing_ok=True),
        lambda: shop.plan(replicates=chance.choice([1, 2, [1, 2]])),
        lambda: shop.plan(margin=chance.choice([0.1, 0.2])),
        lambda: shop.write({"mutants.yaml": chance.choice([MUTANTS, FEWER_MUTANTS])}),
        lambda: shop.write({"subject/tests/test_shop.py": chance.choice(SUITES[:3])}),
        lambda: shop.write({"subject/shop.py": SHOP + chance.choice(["", "# A remark.\n"])}),
    ]
    chance.choice(edits)()


def decide(shop, chance):
    option = chance.choice(["retry", "accept", "count-as-missed", "replan", "proceed"])
    which = chance.choice([(), ("--suite", "a/*"), ("--suite", "*")])
    assert shop.decide(option, *which, status=None).returncode in (0, 2)


def follow_next(shop):
    """Do as it says until it wants a person, or nothing. Every step must add to the record."""
    for _ in range(12):
        check = shop.check()
        step = check["next"]
        if not step.endswith("`harness run`.") or step.startswith("A person"):
            done = r"See the evidence|About \S+ more suite|More suites are unlikely|Add harder"
            stuck = "A person|the maintainer decided|Mend the human|Find out why|A difference is"
            assert re.match(f"{done}|{stuck}", step)
            return
        if "harness assignments" in step:
            jobs = json.loads(shop("assignments", "--json").stdout)["assignments"]
            assert jobs, step
            for job in jobs:
                repair = suite("small", "edge", "wrong", note=check["count"]).replace("60", "55")
                shop.write({job["deliver_to"]: repair})
        done = shop("run", status=None)
        if done.returncode:
            assert "have a person adopt them" in done.stderr
            return
        after = shop.check()
        assert after["count"] > check["count"] or (check["stale"] and not after["stale"]), step
    pytest.fail("Following the next step does not end.")


@pytest.mark.parametrize("seed", range(4))
def test_whatever_people_do_next_leads_on_and_the_cache_changes_nothing(
    tmp_path, shared_cache, monkeypatch, seed
):
    chance = random.Random(seed)
    shop = helpers.shop(tmp_path / "experiment", repair={"rounds": 1})
    shop("run")
    for _ in range(5):
        for _ in range(chance.randint(1, 3)):
            chance.choice([edit, edit, decide])(shop, chance)
        if chance.random() < 0.5:
            assert shop("run", status=None).returncode in (0, 2)
        if chance.random() < 0.5:
            follow_next(shop)
    shop.decide("replan", status=None)
    follow_next(shop)
    cached = shop.run()

    fresh = helpers.Experiment(shutil.copytree(shop.folder, tmp_path / "fresh"))
    shutil.rmtree(fresh.run_folder / "cache", ignore_errors=True)
    monkeypatch.setattr(context, "Scorer", Scorer)
    uncached = fresh.run()
    assert (uncached["gate"], uncached["checks"]) == (cached["gate"], cached["checks"])
    assert fresh.cells() == shop.cells()
