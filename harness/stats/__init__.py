"""Scores, intervals, power and verdicts. All are pure functions of a stored count."""
