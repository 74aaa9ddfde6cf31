"""The constructed walk-through of the three checks, and its notebook."""

import runpy

from end_to_end.notebook_runner import assert_notebook_shows
from helpers import ROOT, Experiment, excluded


def test_the_three_incidents_block_name_their_cause_and_clear(tmp_path, monkeypatch):
    walk = runpy.run_path(str(ROOT / "experiments" / "three-incidents" / "walk.py"))
    experiment = Experiment(tmp_path / "walk")
    stages = walk["stages"](experiment.folder)

    def stage(status):
        next(stages)
        experiment("run")
        check = experiment.check()
        means = {arm["arm"]: arm["mean_caught"] for arm in check["arms"]}
        failing = [name for name, result in check["checks"].items() if not result["passed"]]
        return check, means, failing, experiment("check", status=status).stdout

    check, means, failing, text = stage(status=1)
    assert excluded(check) == {f"cheap/wide/price/{n}": "fails-on-clean" for n in (2, 3)}
    assert means["cheap/wide"] is None
    assert "cheap/wide 4.00, dear/narrow 3.33, dear/wide 4.00" in text
    assert check["checks"]["blind_spots"]["provisional"]

    check, means, failing, text = stage(status=1)
    assert failing == ["blind_spots"]
    assert check["checks"]["blind_spots"]["mutants"] == ["boundary", "rounding", "lookups"]
    assert means == {"cheap/narrow": 3.33, "cheap/wide": 2.67, "dear/narrow": 3.33, "dear/wide": 4}
    assert check["baseline"]["mean_caught"] == 6
    assert {comparison["verdict"] for comparison in check["comparisons"]} == {"blocked"}

    check, means, failing, text = stage(status=0)
    assert (check["revision"], means["cheap/narrow"], means["dear/narrow"]) == (2, 3.33, 5)

    check, means, failing, text = stage(status=1)
    assert failing == ["two_counts"]
    assert "3.8 by tool calls, 20.6 by time" in text

    check, means, failing, text = stage(status=0)
    effort = check["checks"]["two_counts"]["pairs"][-1]
    assert (effort["name"], effort["a"], effort["b"], effort["ratio"]) == ("effort", 19, 20.6, 1.08)
    gates = [
        event["assessment"]["checks"]["two_counts"]["passed"]
        for event in experiment.events("count")
    ]
    assert gates[-2:] == [False, True]

    monkeypatch.setenv("HARNESS_INCIDENTS_RUN", str(experiment.run_folder))
    shown = ["10 of 12 suites scored", "3.8 by tool calls", "19 by tool calls"]
    assert_notebook_shows("three-incidents", shown, cwd=tmp_path)
