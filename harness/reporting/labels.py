"""What reports call groups of mutants, kinds of effort and comparisons."""

from harness.record.results import Comparison
from harness.stats.breakdowns import Group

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


def pair(comparison: Comparison) -> str:
    within = ", ".join(f"{factor} {level}" for factor, level in comparison.within.items())
    name = f"{comparison.factor}: {comparison.a} − {comparison.b}"
    return f"{name} (at {within})" if within else name
