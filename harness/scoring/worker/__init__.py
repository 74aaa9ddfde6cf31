"""Runs in the subject's interpreter, on the standard library and pytest."""
