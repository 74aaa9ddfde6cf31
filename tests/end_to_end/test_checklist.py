"""The committed run of experiments/checklist, and what the docs and its notebook say of it."""

from end_to_end.notebook_runner import assert_notebook_shows
from helpers import ROOT

import harness

EXPERIMENT = ROOT / "experiments" / "checklist"


def test_the_run_is_of_the_committed_plan_and_suites_and_the_docs_quote_it():
    results = harness.load(EXPERIMENT / "experiment.yaml")
    assert results.usable
    assert results.suites.groupby("arm").caught.sum().to_dict() == {
        "baseline": 418,
        "checklist": 481,
        "plain": 480,
    }
    for page in (ROOT / "README.md", EXPERIMENT / "README.md"):
        text = " ".join(page.read_text(encoding="utf-8").split())
        for figure in ("99.2%", "99.0%", "86.3%", "-0.2 points (-0.7 to 0.0)", "14% of suites"):
            assert figure in results.answer
            assert figure in text


def test_its_notebook_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("HARNESS_CHECKLIST_RUN", str(EXPERIMENT / "runs" / "checklist"))
    assert_notebook_shows("checklist", ["Gate open", "40 of 40 suites scored"], cwd=tmp_path)
