"""Sequences the stages, and appends what they return to the record."""
