"""Gets suites from whoever writes them: a folder, a program, an agent's CLI or a chat model."""

from harness.writers.assignment import Assignment, Delivery
from harness.writers.estimates import REPLY_TOKENS, Forecast, forecast, likely_cost
from harness.writers.folder_writer import collect
from harness.writers.handover import Handover, Taken, hand_out, take_back
from harness.writers.suite_files import read_effort
from harness.writers.tries import preflight, takes_a_budget, write

__all__ = [
    "REPLY_TOKENS",
    "Assignment",
    "Delivery",
    "Forecast",
    "Handover",
    "Taken",
    "collect",
    "forecast",
    "hand_out",
    "likely_cost",
    "preflight",
    "read_effort",
    "take_back",
    "takes_a_budget",
    "write",
]
