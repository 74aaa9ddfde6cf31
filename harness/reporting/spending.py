"""What was spent on a suite. Verified and self-reported figures are never added together."""

from harness.model import Effort

SOURCES = ("verified", "self_reported")
MEASURES = ("cost", "tokens", "seconds", "tool_calls")


def spent(effort: Effort, source: str, measure: str) -> float | None:
    amount: float | None = getattr(getattr(effort, source), measure)
    return amount
