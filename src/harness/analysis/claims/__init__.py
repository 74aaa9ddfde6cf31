"""Reads what a draft claims, and holds it against the record."""

from harness.analysis.claims.draft import ClaimFinding, review
from harness.analysis.claims.hedging import hedges
from harness.analysis.claims.reading import label

__all__ = ["ClaimFinding", "hedges", "label", "review"]
