"""What reports call arms, suites, groups of mutants, kinds of effort and comparisons."""

from harness.model import BASELINE, Outcome
from harness.record.results import Comparison, Row, Verdict
from harness.stats.breakdowns import Group
from harness.wording import percent

HUMAN = "human tests"
OUTCOMES = {
    Outcome.KILLED: "caught",
    Outcome.TIMEOUT: "caught by timeout",
    Outcome.SURVIVED: "missed",
    Outcome.UNSCORED: "no score",
}
SOURCES = {"verified": "verified", "self_reported": "self-reported"}
MEASURES = {
    "cost": "US dollars",
    "tokens": "tokens",
    "seconds": "seconds",
    "tool_calls": "tool calls",
}
GROUPS = {
    Group.BLIND_SPOT: "Blind spots",
    Group.UNCAUGHT: "Nothing catches",
    Group.SOME_SUITES: "Some suites catch",
    Group.EVERY_SUITE: "All suites catch",
}


def arm(name: str) -> str:
    return HUMAN if name == BASELINE else name


def suite(row: Row) -> str:
    return f"{HUMAN} of {row.target}" if row.arm == BASELINE else row.suite


def at(within: dict[str, str]) -> str:
    """To follow a name: " (at scope narrow)", or nothing."""
    levels = ", ".join(f"{factor} {level}" for factor, level in within.items())
    return f" (at {levels})" if within else ""


def size(share: float) -> str:
    """A difference with no direction, rounded as the checks round it."""
    return f"{percent(share).removesuffix('%')} points"


def pair(comparison: Comparison) -> str:
    return f"{comparison.factor}: {comparison.a} − {comparison.b}{at(comparison.within)}"


def verdict(comparison: Comparison) -> str:
    close = comparison.typical and comparison.typical.close
    undecided = comparison.verdict is Verdict.INCONCLUSIVE
    return "inconclusive, close" if close and undecided else comparison.verdict
