"""Reads what a text claims. `draft.review` holds that against the record.

The hook imports this at every stop, so it leaves out whatever knows of counts.
"""

from harness.analysis.claims.hedging import hedges
from harness.analysis.claims.reading import label

__all__ = ["hedges", "label"]
