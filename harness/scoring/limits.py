"""When a run counts as hanging. docs/scoring.md states these figures."""

SUITE_PATIENCE = 30.0
"""Seconds that one test of a model's suite may take on clean code."""

BASELINE_PATIENCE = 600.0

# On a mutant, a test may take this many times as long as on clean code, plus a grace in seconds.
SLOWDOWN = 10.0
CPU_GRACE = 1.0
WALL_GRACE = 5.0

RUN_PATIENCE = 3600.0
"""Seconds for a whole run on clean code, and the longest that a worker may stay silent."""
