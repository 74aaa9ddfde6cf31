"""A target that only moves keeps its mutants and their ids."""

import random
import re
import shutil

import pytest
import yaml
from helpers import ROOT, SHOP, Experiment

from harness.model import digest, seeded_sample
from harness.mutation.file_format import MutantEntry, numbered_id

TWINS = SHOP + "\n\n" + SHOP.replace("price", "cost")  # Every edit fits in two places.
TARGETS = {name: {"code": f"shop.py::{name}"} for name in ("price", "cost")}


def listed(experiment, *options):
    """Each mutant's line and edit, by id."""
    listing = experiment("mutants", *options).stdout
    found = re.findall(r"^  (\S+)  \S+:(\d+)  (.*)", listing, re.M)
    return {id: (int(line), edit) for id, line, edit in found}


def moved(mutants, *, price, cost=0):
    return {id: (n + (price if n <= 5 else cost), edit) for id, (n, edit) in mutants.items()}


@pytest.fixture
def twins(shop):
    (shop.folder / "mutants.yaml").unlink()
    shop.write({"subject/shop.py": TWINS})
    return shop.plan(targets=TARGETS, mutants={"sample": 3}, writer={"folder": "{model}{target}"})


@pytest.fixture
def released(tmp_path):
    folder = ROOT / "tests" / "fixtures" / "formats" / "1"
    return Experiment(shutil.copytree(folder, tmp_path / "experiment"))


def freeze_as_released(experiment, source, sample):
    """The file that release 0.1 would have written for the twins."""
    experiment.plan(mutants={})("mutants")
    file = experiment.folder / "mutants.yaml"
    data = yaml.safe_load(file.read_bytes())
    for entry in data["mutants"]:
        del entry["anchor"]
        entry["id"] = numbered_id(MutantEntry(**entry), entry["line"])
    halves = [[m["id"] for m in data["mutants"] if (m["line"] <= 5) == top] for top in (0, 1)]
    drawn = {id for ids in halves for id in seeded_sample(ids, sample, 1)}
    data["mutants"] = [entry for entry in data["mutants"] if entry["id"] in drawn]
    del data["generated"]["targets"]
    data["generated"] |= {"sample": sample, "sources": {"shop.py": digest(source.encode())}}
    file.write_text(yaml.safe_dump(data))
    experiment.plan(mutants={"sample": sample})


@pytest.mark.parametrize("numbered", [False, True], ids=["anchored", "numbered"])
@pytest.mark.parametrize("seed", range(4))
def test_edits_around_targets_keep_their_samples(twins, numbered, seed):
    if numbered:
        freeze_as_released(twins, TWINS, sample=3)
    first, chance = listed(twins), random.Random(seed)
    assert len(first) == 6
    for _ in range(2):
        above, between = chance.randrange(1, 9), chance.randrange(4)
        source = TWINS.replace("def cost", "LIMIT = 10\n" * between + "def cost")
        twins.write({"subject/shop.py": "# A remark.\n" * above + source})
        expected = moved(first, price=above, cost=above + between)
        content = (twins.folder / "mutants.yaml").read_bytes()
        assert listed(twins) == expected
        assert (twins.folder / "mutants.yaml").read_bytes() == content
        assert listed(twins, "--refreeze") == expected


def test_a_set_made_anew_after_a_move_is_the_same(twins):
    first = listed(twins.plan(targets={"all": {"code": "shop.py"}}))
    twins.write({"subject/shop.py": f"# A remark.\n{TWINS}# And another.\n"})
    assert listed(twins) == moved(first, price=1, cost=1)
    (twins.folder / "mutants.yaml").unlink()
    assert listed(twins) == moved(first, price=1, cost=1)


def test_the_untouched_lines_of_a_changed_target_keep_their_ids(twins):
    first = listed(twins.plan(mutants={}))
    twins.write({"subject/shop.py": TWINS.replace("    if", "    total += 1\n    if", 1)})
    assert "shop.py has changed in shop.py::price" in twins("mutants", status=2).stderr
    assert listed(twins, "--refreeze").keys() > first.keys()


def test_a_pragma_put_around_a_target_changes_it(twins):
    twins("mutants")
    source = f"# pragma: no mutate start\n{TWINS}# pragma: no mutate end\n"
    assert "stale" in twins.write({"subject/shop.py": source})("mutants", status=2).stderr


@pytest.mark.parametrize("with_record", [True, False])
def test_a_released_set_survives_a_move_but_no_change(released, with_record):
    if not with_record:
        shutil.rmtree(released.folder / "runs")
    first, source = listed(released), (released.folder / "subject/shop.py").read_text()
    assert first["shop-3-238e8f06"] == (3, ">= -> >")
    changes = [("10", "12"), ("        total -= 5\n", "        pass\n"), ("n total", "n total + 1")]
    for change in changes:
        released.write({"subject/shop.py": "# A remark.\n" + source.replace(*change)})
        assert "stale" in released("mutants", status=2).stderr
    released.write({"subject/shop.py": "# A remark.\n" + source})
    assert listed(released) == moved(first, price=1)
    assert listed(released, "--refreeze") == moved(first, price=1)
    assert listed(released, "--refreeze") == moved(first, price=1)


@pytest.mark.slow
def test_a_change_that_alters_no_mutant_of_a_released_set_still_needs_a_decision(released):
    source = (released.folder / "subject/shop.py").read_text()
    released.write({"subject/shop.py": source.replace("n total", "n unit")})
    assert "--option replan" in released("run", status=2).stderr


def test_a_released_set_is_left_as_it_is_when_refreezing_finds_nothing_new(released):
    before = (released.folder / "mutants.yaml").read_bytes()
    released("mutants", "--refreeze")
    assert (released.folder / "mutants.yaml").read_bytes() == before


def test_a_generated_mutant_that_was_typed_over_counts_as_written_by_hand(twins):
    twins.plan(mutants={})("mutants")
    file = twins.folder / "mutants.yaml"
    file.write_text(file.read_text().replace('replace: "11"', 'replace: "1 1"'))
    assert "does not compile" in twins("mutants", status=2).stderr
    assert "would be lost" in twins("mutants", "--refreeze", status=2).stderr
