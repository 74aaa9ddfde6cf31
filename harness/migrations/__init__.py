"""Brings what an earlier release stored into today's form, as it is loaded. No file is rewritten.

A stored field that was added with a default needs nothing here.
"""
