import re
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
from reporting.records import FAILS, attempt, count_of, open_count, record

import harness
from harness.errors import InputError
from harness.model import Effort, Figures

FRAMES = (
    "cells",
    "suites",
    "attempts",
    "mutants",
    "functions",
    "sources",
    "comparisons",
    "history",
)
FIGURES = ("matrix", "cost", "scores", "ceiling", "targets", "differences", "history")


@pytest.mark.parametrize("name", FRAMES)
def test_every_column_is_documented(open_run, name):
    manual = (Path(__file__).parents[2] / "docs" / "reports.md").read_text(encoding="utf-8")
    section = manual.split(f"### `{name}`")[1].split("\n#")[0]
    first_cells = "".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    documented = {"count", "revision", *re.findall(r"`(\w+)`", first_cells)}
    assert set(getattr(harness.load(open_run), name).columns) - {"model"} == documented


@pytest.mark.parametrize("name", ["cells", "suites", "mutants", "comparisons"])
def test_frames_of_different_counts_stay_labelled_when_joined(open_run, name):
    first, second = (getattr(harness.load(str(open_run), n), name) for n in (1, 2))
    assert (set(first["count"]), set(second["count"])) == ({1}, {2})
    assert pd.concat([first, second]).dtypes.equals(first.dtypes)


def test_cells_add_up_to_the_recorded_scores(open_run):
    results = harness.load(open_run)
    caught = results.cells.outcome.isin(["killed", "timeout"]).groupby(results.cells.arm).mean()
    recorded = results.history.query("count == 2").set_index("arm").score
    assert caught.to_dict() == pytest.approx(recorded.to_dict())
    assert results.suites.groupby("arm").score.mean().to_dict() == pytest.approx(caught.to_dict())


def test_what_was_not_measured_is_missing_rather_than_zero(blocked_run):
    results = harness.load(blocked_run)
    failed = results.suites.set_index("suite").loc["cheap/price/2"]
    assert failed[["caught", "score", "verified_cost"]].isna().all()
    assert failed.reason == "fails-on-clean"
    assert results.comparisons.difference.isna().all()
    assert results.history.set_index("arm").loc["cheap", "score_high"] == pytest.approx(5 / 6)


def test_mutants_are_grouped_by_who_catches_them(blocked_run):
    mutants = harness.load(blocked_run).mutants
    assert mutants.groupby("group").mutant.agg(" ".join).to_dict() == {
        "blind-spot": "m4 m5",
        "every-suite": "m0 m1 m2",
        "some-suites": "m3 m6",
        "uncaught": "m7",
    }
    assert list(mutants.mutant[mutants.dominator]) == ["m4", "m6"]


def test_scores_by_function_keep_unscored_suites_in_view(tmp_path):
    count = count_of({"a": ["kkss", None], "b": ["ksks", "kkks"]}, "sskk")
    mutants = [replace(m, function="fg"[i // 2]) for i, m in enumerate(count.mutants["price"])]
    results = harness.load(record(tmp_path, replace(count, mutants={"price": tuple(mutants)})))
    frame = results.functions.set_index(["function", "arm"])
    assert list(frame.loc["f", "a"][["score_low", "score_high"]]) == [0.5, 1]
    assert frame.score.dropna().to_dict() == {
        ("f", "b"): 0.75,
        ("f", "baseline"): 0,
        ("g", "b"): 0.5,
        ("g", "baseline"): 1,
    }
    assert list(results.mutants.gap) == [0, 0.5, 1, 0]
    assert list(results.mutants.leader.fillna("")) == ["", "a", "b", ""]


def test_attempts_stop_at_the_count(tmp_path):
    effort = Effort(verified=Figures(seconds=4))
    first = attempt("cheap/price/1", 1, problem=FAILS, effort=effort)
    run = record(tmp_path, *first, open_count(), *attempt("cheap/price/1", 2), open_count())
    (row,) = harness.load(run, 1).attempts.itertuples()
    assert (row.attempt, row.reason, row.verified_seconds) == (1, "fails-on-clean", 4)
    assert (row.arm, row.model, row.target, row.replicate) == ("cheap", "cheap", "price", 1)
    assert list(harness.load(run).attempts.attempt) == [1, 2]


@pytest.mark.parametrize("name", FIGURES)
def test_every_figure_names_its_count_and_shows_in_a_notebook(open_run, name):
    figure = harness.load(open_run, 1).figure(name)
    assert figure.get_suptitle().endswith("count 1")
    assert figure._repr_png_().startswith(b"\x89PNG")


def test_an_unknown_figure_lists_the_known(open_run):
    with pytest.raises(InputError, match=", ".join(FIGURES)):
        harness.load(open_run).figure("pie")


def test_the_notebook_display_has_the_gate_and_the_conclusion(markup_run):
    results = harness.load(markup_run)
    assert "Gate blocked" in results._repr_html_()
    assert "<img" not in results._repr_html_()
    assert results.conclusion in repr(results)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "count",
    [
        count_of({"only": ["k"]}, "k"),
        count_of({"a": [None], "b": [None]}, "ks"),
        count_of({"安い": ["ss"], "long " * 19 + "name": ["ss"]}, "ss"),
        count_of({f"a{i}/{s}": ["ks"] * 3 for i in range(6) for s in "xy"}, "kk"),
    ],
    ids=["one arm", "nothing scored", "nothing caught, odd names", "twelve arms"],
)
def test_unusual_experiments_draw_without_warnings(tmp_path, report, count):
    assert "Which suite" not in report(record(tmp_path, count), "--format", "md")
    assert report(tmp_path, "-o", "-").count("<figure") >= 2
    assert all("count" in getattr(harness.load(tmp_path), name) for name in FRAMES)
