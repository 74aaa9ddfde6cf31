"""Scripted stand-ins for model providers, and a way to run real programs against them offline."""
