"""Reads what a draft claims, and holds it against the record."""

from harness.analysis.claims.hedging import hedges

__all__ = ["hedges"]
