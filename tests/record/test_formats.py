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
from harness.record.ledger import FORMAT


@pytest.fixture(params=range(1, FORMAT + 1))
def stored(request, tmp_path):
    folder = ROOT / "tests" / "fixtures" / "formats" / str(request.param)
    return Experiment(shutil.copytree(folder, tmp_path / "experiment"))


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
    assert cut_to(check, stored.check(away, status=0)) == check
    assert cut_to(log, json.loads(stored("log", "--json", away).stdout)) == log
    cells = list(csv.DictReader((printed / "cells.csv").read_text().splitlines()))
    assert cut_to(cells, stored.cells(away)) == cells
    gates = [harness.load(away, count).gate for count in (1, 2, 3)]
    assert gates == ["blocked", "blocked", "open"]
    assert "the fixture" in stored("report", away, "-o", "-").stdout


def test_its_plan_has_the_hash_that_it_had(stored):
    stored_hash = stored.events("count")[-1]["inputs"]["plan"]
    assert load_plan(stored.folder).digest == stored_hash


@pytest.mark.slow
def test_it_can_be_run_further_without_a_decision(stored):
    before = (stored.run_folder / "ledger.jsonl").read_bytes(), stored.caught()
    assert stored.run()["gate"] == "open"
    assert (stored.run_folder / "ledger.jsonl").read_bytes().startswith(before[0])
    assert stored.caught() == before[1]


def test_the_latest_fixture_holds_every_kind_of_entry():
    log = ROOT / "tests" / "fixtures" / "formats" / str(FORMAT) / "printed" / "log.json"
    kinds = {entry["event"]["kind"] for entry in json.loads(log.read_text())["entries"]}
    assert kinds == {event.__struct_config__.tag for event in get_args(Event)}
