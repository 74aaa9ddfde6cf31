"""Numbers and lists as people read them. What was not measured never reads as zero."""

from collections.abc import Sequence

ABSENT = "–"
MOST_LISTED = 12  # Of any one list on the terminal. The report and --json have them all.

EXAMPLE_MODELS = {
    "cheap": "claude-haiku-4-5",
    "dear": "claude-opus-5-5",
    "openai": "gpt-6.2-sol",
    "google": "gemini-3.8-flash",
}
"""For help and new plans. A test holds the docs to these, and these to the installed price list."""


def some(n: int, noun: str) -> str:
    return f"{n:,} {noun}" if n == 1 else f"{n:,} {noun}s"


def percent(share: float | None) -> str:
    """Only none is 0.0% and only all is 100.0%: one miss in 5,000 must not round away."""
    if share is None:
        return ABSENT
    return f"{min(max(share, 0.001), 0.999) if 1e-9 < share < 1 - 1e-9 else share:.1%}"


def percent_range(ends: tuple[float, float]) -> str:
    low, high = map(percent, ends)
    return low if low == high else f"{low} to {high}"


def points(difference: float | None) -> str:
    if difference is None:
        return ABSENT
    rounded = round(difference * 100, 1)
    return f"{rounded:+.1f}".replace("-", "−") if rounded else "0.0"


def points_range(ends: tuple[float, float] | None) -> str:
    return ABSENT if ends is None else " to ".join(map(points, ends))


def amount(value: float | None) -> str:
    if value is None:
        return ABSENT
    if value >= 100:
        return f"{value:,.0f}"
    return f"{float(f'{value:.3g}'):.10f}".rstrip("0").rstrip(".")


def listed(names: Sequence[str], limit: int = 6) -> str:
    shown = ", ".join(names[:limit])
    return f"{shown} and {len(names) - limit:,} more" if len(names) > limit else shown


def capped(lines: Sequence[str], rest: str = "harness report") -> list[str]:
    more = f"... and {len(lines) - MOST_LISTED} more: see `{rest}`"
    return [*lines[:MOST_LISTED], more] if len(lines) > MOST_LISTED + 1 else list(lines)
