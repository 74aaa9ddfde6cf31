"""Check 3 against an engine that is wrong."""

import subprocess
import sys

from helpers import excluded

BROKEN_ENGINE = """
import dataclasses
from harness.__main__ import main
from harness.scoring import Scorer

honest = Scorer.score

def generous(self, jobs):
    return [
        row if job.plain else dataclasses.replace(row, outcomes="k" * len(row.outcomes))
        for job, row in zip(jobs, honest(self, jobs))
    ]

Scorer.score = generous
main()
"""


def test_the_recount_catches_a_broken_engine_and_the_next_count_does_without_it(shop):
    def broken(command):
        subprocess.run([sys.executable, "-c", BROKEN_ENGINE, command], cwd=shop.folder, check=True)

    def run_broken():
        broken("run")
        return shop.check()

    shop.plan(recount="all")
    check = run_broken()
    two_counts = check["checks"]["two_counts"]
    assert excluded(check) == {"b/price/1": "scoring-error"}
    assert [cell["mutant"] for cell in two_counts["disagreements"]] == ["rebate", "boundary"]
    assert [p["name"] for p in two_counts["pairs"] if not p["agrees"]] == ["b caught", "b missed"]
    assert "has passed vetting" in shop.decide("count-as-missed", "--suite", "b/*", status=2).stderr
    assert run_broken()["gate"] == "open"
    assert shop.caught()["b/price/1"] == {"times"}
    broken("verify")
