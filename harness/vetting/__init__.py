"""Decides whether a suite may be scored. `judging.py` is the place to start reading."""

from harness.vetting.judging import Candidate, conditions, is_due, vet
from harness.vetting.repairs import compare_attempts
from harness.vetting.source_review import review

__all__ = ["Candidate", "compare_attempts", "conditions", "is_due", "review", "vet"]
