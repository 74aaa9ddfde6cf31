"""Runs suites on clean code and on mutants. docs/scoring.md explains why the answers are exact."""

from harness.scoring.constructed import import_job, only_tests
from harness.scoring.jobs import BY_PLAIN_PYTEST, PATHS, Examination, Job, Scored
from harness.scoring.scorer import Scorer

__all__ = [
    "BY_PLAIN_PYTEST",
    "PATHS",
    "Examination",
    "Job",
    "Scored",
    "Scorer",
    "import_job",
    "only_tests",
]
