import json
import shutil
import subprocess
from pathlib import Path

import helpers
import pytest

from harness.plan import load_plan


@pytest.mark.slow
def test_an_orchestrator_can_write_and_repair_a_suite_from_the_listing_alone(shop):
    shop.plan(task="Write tests for price.")
    (shop.folder / "suites" / "b-1.py").unlink()

    def work(tests):
        [job] = json.loads(shop("assignments", "--json").stdout)["assignments"]
        assert not Path(job["workspace"]).is_relative_to(shop.folder)
        assert not list(Path(job["workspace"]).rglob("test_shop.py"))
        Path(job["deliver_from"]).write_text(tests)
        pytest_run = [Path(job["workspace"], ".harness", "pytest"), "-q", job["deliver_from"]]
        tried = subprocess.run(pytest_run, capture_output=True, text=True)
        assert "b/price/1: delivered." in shop("deliver").stdout
        return job, tried.stdout

    [missing] = shop.run()["checks"]["denominator"]["excluded"]
    assert missing["detail"] == "There is no suite at suites/b-1.py yet."
    assert "b/price/1: unfinished." in shop("deliver").stdout
    assert "No assignment matches" in shop("deliver", "--suite", "a/*", status=2).stderr
    job, tried = work(helpers.suite("wrong"))
    assert (job["suite"], job["attempt"]) == ("b/price/1", 1)
    assert "1 failed" in tried

    assert helpers.excluded(shop.run()) == {"b/price/1": "fails-on-clean"}
    job, tried = work(helpers.suite("wrong").replace("60", "55"))
    assert job["attempt"] == 2
    assert "assert 55 == 60" in job["prompt"]
    assert "1 passed" in tried

    assert shop.run()["gate"] == "open"


def test_assignments_follow_from_the_record_alone(shop):
    def listed():
        jobs = json.loads(shop("assignments", "--json", shop.run_folder).stdout)["assignments"]
        return [(job["suite"], job["attempt"]) for job in jobs]

    shop.plan(repair={"rounds": 0}).write({"suites/b-1.py": helpers.suite("wrong")})("run")
    assert listed() == []
    shop.decide("retry")
    shutil.rmtree(shop.run_folder / "cache", ignore_errors=True)
    assert listed() == [("b/price/1", 2)]

    # A checkout with other line ends is no edit, and no repair.
    for file in (shop.folder / "suites").glob("*.py"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert "was edited" not in str(shop.run()["warnings"])
    assert listed() == [("b/price/1", 2)]
    shop.decide("abandon")
    assert listed() == []


def test_the_two_arms_of_the_local_models_experiment_differ_only_in_their_model():
    plan = load_plan(helpers.ROOT / "experiments" / "local-models" / "experiment.yaml")
    first, second = {plan.writer(slot.levels).chat for slot in plan.slots}
    assert first.model_copy(update={"model": second.model}) == second
