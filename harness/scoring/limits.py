"""The time and the room that a run on clean code is owed. For mutants, see worker/clock.py."""

import os
import tempfile
from pathlib import Path

from harness.processes import sandbox

SUITE_PATIENCE = 30.0
"""Seconds that one test of a model's suite may take on clean code."""

BASELINE_PATIENCE = 600.0

RUN_PATIENCE = 3600.0
"""Seconds for a whole run on clean code, and the longest that a worker may stay silent."""

_FREE_FILES = 1000


class Shortage(Exception):
    """The machine gives a test less than it is owed, so a failure would say nothing."""


def require_room(scratch: Path) -> None:
    """A test can hide why it failed, so the room is measured and no message is relied on."""
    import resource  # Windows has none, and must get as far as being told so.

    disk = os.statvfs(scratch)
    free = disk.f_bavail * disk.f_frsize
    if free < sandbox.FILE_BYTES or (disk.f_files and disk.f_favail < _FREE_FILES):
        raise Shortage(
            f"the temporary folder {tempfile.gettempdir()} is too full, with room for "
            f"{free >> 20} MiB and {disk.f_favail} files (tests may use "
            f"{sandbox.FILE_BYTES >> 20} MiB: make room, or set TMPDIR)"
        )
    # The sandbox sets the first two itself, as far as the hard limits let it.
    for what, flag, limit, owed in (
        ("file size", "f", resource.getrlimit(resource.RLIMIT_FSIZE)[1], sandbox.FILE_BYTES),
        ("memory", "d", resource.getrlimit(resource.RLIMIT_DATA)[1], sandbox.MEMORY_BYTES),
        ("memory", "v", resource.getrlimit(resource.RLIMIT_AS)[0], sandbox.MEMORY_BYTES),
    ):
        if limit != resource.RLIM_INFINITY and limit < owed:
            raise Shortage(
                f"the {what} limit is {limit >> 10:,} KiB "
                f"(tests may use {owed >> 20:,} MiB: raise `ulimit -{flag}`)"
            )
