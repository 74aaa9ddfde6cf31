"""What each arm spent. Verified and self-reported figures are never added together."""

from dataclasses import dataclass

from harness.model import Effort
from harness.record.results import Count
from harness.stats.tally import new_catches

SOURCES = ("verified", "self_reported")
MEASURES = ("cost", "tokens", "seconds", "tool_calls")


@dataclass(frozen=True, kw_only=True)
class Spending:
    """One measure from one source, over those of an arm's suites that have it."""

    arm: str
    source: str
    measure: str
    total: float
    suites: int
    planned: int
    # For each distinct mutant that they catch and the human tests miss. None without a known one.
    per_catch: float | None


def spent(effort: Effort, source: str, measure: str) -> float | None:
    amount: float | None = getattr(getattr(effort, source), measure)
    return amount


def spending(count: Count) -> list[Spending]:
    found = []
    for arm in count.settings.arms:
        planned = [row for row in count.suites if row.arm == arm]
        for source in SOURCES:
            for measure in MEASURES:
                rows = [row for row in planned if spent(row.effort, source, measure) is not None]
                if not rows:
                    continue
                total = sum(spent(row.effort, source, measure) or 0 for row in rows)
                new = new_catches(count, rows)
                found.append(
                    Spending(
                        arm=arm,
                        source=source,
                        measure=measure,
                        total=total,
                        suites=len(rows),
                        planned=len(planned),
                        per_catch=total / new if new else None,
                    )
                )
    return found
