"""The labelled sentences, scored as the benchmark scores them."""

import runpy

import pytest
from helpers import ROOT

BENCHMARK = runpy.run_path(str(ROOT / "benchmarks" / "claims.py"))


def read(name):
    return BENCHMARK["read"](BENCHMARK["SETS"] / f"{name}.tsv")


@pytest.mark.parametrize("name", ["development", *"abcdef"])
def test_the_sets_that_were_tuned_on_are_still_read(name):
    readings = read(name)
    misread = [each for each in readings if each.found != each.wanted]
    assert len(misread) <= 0.02 * len(readings), misread


def test_the_set_that_was_fitted_only_in_part_is_read_no_worse():
    assert sum(each.found != each.wanted for each in read("g")) <= 13


def test_the_manual_gives_the_held_out_figures():
    page = (ROOT / "docs" / "claims.md").read_text(encoding="utf-8")
    assert "\n".join(BENCHMARK["rows"]("held-out", read("held-out"))) in page
