"""Runs suites on clean code and on mutants. docs/scoring.md explains why the answers are exact."""

from harness.scoring.jobs import Examination, Job, Scored
from harness.scoring.scorer import Scorer

__all__ = ["Examination", "Job", "Scored", "Scorer"]
