"""The checks of the gate, one module each. docs/checks.md says why each exists."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.checks.blind_spots import BlindSpotsCheck
from harness.checks.check import Check
from harness.checks.denominator import DenominatorCheck
from harness.checks.two_counts import TwoCountsCheck
from harness.record.results import Checks, Count, Verdict

CHECKS: tuple[Check[Any], ...] = (
    DenominatorCheck(),
    BlindSpotsCheck(),
    TwoCountsCheck(),
)


class Made(NamedTuple):
    """A check, with its result in one count."""

    number: int  # From 1, as people know it.
    check: Check[Any]
    result: Any


def run_checks(count: Count) -> Checks:
    return Checks(**{check.name: check.run(count) for check in CHECKS})


def made(checks: Checks) -> Iterator[Made]:
    """The checks that a count holds, in order."""
    for number, check in enumerate(CHECKS, 1):
        if (result := check.result(checks)) is not None:
            yield Made(number, check, result)


def failed(checks: Checks) -> list[Made]:
    return [each for each in made(checks) if not each.result.passed]


def why_blocked(checks: Checks, verdict: Verdict) -> str:
    """Which check forbids this verdict, in a sentence. Empty when none does."""
    for number, check, _ in failed(checks):
        if verdict in check.blocks:
            return f"Check {number} fails: {check.why_blocked}"
    return ""


def why_all_blocked(checks: Checks) -> str:
    """Likewise, for a check that forbids every verdict. Such a count is not a look at the data."""
    for number, check, _ in failed(checks):
        if check.blocks == frozenset(Verdict):
            return f"Check {number} fails: {check.why_blocked}"
    return ""
