"""What a release stored opens in every later one. Never edit or remake these fixtures."""

import csv
import json
import shutil
from typing import get_args

import pytest
from helpers import ROOT, Experiment

import harness
from harness.plan import load_plan
from harness.record.history import Event

FIXTURES = ROOT / "tests" / "fixtures" / "formats"
# As stored by commits cade54d and 25b56f3, and by release 0.2.0.
COUNTS = {"1": 3, "1-extended": 5, "2": 2}


@pytest.fixture(params=COUNTS)
def stored(request, tmp_path):
    return Experiment(shutil.copytree(FIXTURES / request.param, tmp_path / request.param))


def cut_to(old, new):
    """`new` without the fields that `old` lacks: a release may add some."""
    if isinstance(old, dict):
        return {key: cut_to(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [cut_to(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_it_prints_what_it_printed(stored, tmp_path):
    away = shutil.copytree(stored.run_folder, tmp_path / "a" / "b" / "c")
    printed = stored.folder / "printed"
    check, log = (json.loads((printed / f).read_text()) for f in ("check.json", "log.json"))
    for prose in ("next", "conclusion"):
        del check[prose]
    for prose in ("headline", "details"):
        check.get("answer", {}).pop(prose, None)
    assert cut_to(check, stored.check(away, status=0)) == check
    assert cut_to(log, json.loads(stored("log", "--json", away).stdout)) == log
    cells = list(csv.DictReader((printed / "cells.csv").read_text().splitlines()))
    assert cut_to(cells, stored.cells(away)) == cells
    counts = COUNTS[stored.folder.name]
    gates = [harness.load(away, count + 1).gate for count in range(counts)]
    assert gates == ["blocked"] * (counts - 1) + ["open"]
    assert stored.events("decision")[0]["why"] in stored("report", away, "-o", "-").stdout


def test_its_plan_has_the_hash_that_it_had(stored):
    stored_hash = stored.events("count")[-1]["inputs"]["plan"]
    assert load_plan(stored.folder).digest == stored_hash


@pytest.mark.slow
def test_it_can_be_run_further_without_a_decision(stored):
    before = (stored.run_folder / "ledger.jsonl").read_bytes(), stored.caught()
    assert stored.run()["gate"] == "open"
    assert (stored.run_folder / "ledger.jsonl").read_bytes().startswith(before[0])
    assert stored.caught() == before[1]


def test_what_is_stored_now_has_a_format_of_its_own(counted):
    entries = map(json.loads, (counted.run_folder / "ledger.jsonl").read_text().splitlines())
    assert {entry["format"] for entry in entries} == {2}


def test_the_fixtures_hold_every_kind_of_entry():
    logs = [json.loads(log.read_text()) for log in FIXTURES.glob("*/printed/log.json")]
    kinds = {entry["event"]["kind"] for log in logs for entry in log["entries"]}
    assert kinds == {event.__struct_config__.tag for event in get_args(Event)}
