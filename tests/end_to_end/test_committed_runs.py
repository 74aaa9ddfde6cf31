"""The committed runs in experiments/, and what the docs and the notebook say of them."""

import pytest
from end_to_end.notebook_runner import assert_notebook_shows
from helpers import ROOT, Experiment

import harness

EXPERIMENTS = ROOT / "experiments"


@pytest.mark.parametrize(
    ("plan", "caught", "figures"),
    [
        (
            "checklist/experiment.yaml",
            {"baseline": 418, "checklist": 481, "plain": 480},
            ["99.2%", "99.0%", "too easy"],
        ),
        (
            "checklist/benchmark-2.yaml",
            {"baseline": 30, "checklist": 155, "plain": 148},
            ["77.5%", "74.0%", "15.0%", "+3.5 points (0.0 to +7.8)"],
        ),
        (
            "short-suites/experiment.yaml",
            {"baseline": 30, "short": 117, "unlimited": 160},
            ["80.0%", "58.5%", "15.0%", "+21.5 points (+12.0 to +31.7)"],
        ),
    ],
)
def test_each_run_is_of_the_committed_plan_and_suites_and_the_docs_quote_it(plan, caught, figures):
    plan = EXPERIMENTS / plan
    assert not Experiment(plan.parent).check(plan.name)["stale"]
    results = harness.load(plan)
    assert results.suites.groupby("arm").caught.sum().to_dict() == caught
    for page in (ROOT / "README.md", plan.parent / "README.md"):
        text = " ".join(page.read_text(encoding="utf-8").split())
        for figure in figures:
            assert figure in results.answer
            assert figure in text


def test_the_longer_suites_are_shown_to_be_better():
    Experiment(EXPERIMENTS / "short-suites")("check", "--claim", "better", status=0)


def test_the_checklist_notebook_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("HARNESS_CHECKLIST_RUN", str(EXPERIMENTS / "checklist/runs/checklist"))
    assert_notebook_shows("checklist", ["Gate open", "40 of 40 suites scored"], cwd=tmp_path)
