"""Sees which human tests run which code, and chooses a target's baseline from that."""

from harness.narrowing.choosing import Choice, choose
from harness.narrowing.marks import Marks
from harness.narrowing.sightings import NO_END, Sighting, Sightings, observe

__all__ = ["NO_END", "Choice", "Marks", "Sighting", "Sightings", "choose", "observe"]
