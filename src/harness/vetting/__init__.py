"""Finds repairs that weaken a suite, and flaws that show in a suite's source alone."""

from harness.vetting.attempts import compare_attempts
from harness.vetting.source_review import review

__all__ = ["compare_attempts", "review"]
