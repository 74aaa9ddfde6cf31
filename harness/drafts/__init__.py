"""Checks texts: what a draft claims (`draft.review`), and what a prompt asks for (`audit`).

The hook imports this at every stop, so it leaves out whatever knows of counts.
"""

from harness.drafts.hedging import hedges

__all__ = ["hedges"]
