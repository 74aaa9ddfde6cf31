"""Starts other programs so that none outlives the harness, and contains those that run tests."""
