"""Runs untrusted tests with as little of the machine as they need."""

import os
from collections.abc import Sequence
from pathlib import Path

from harness.subject.snapshot import Subject


def variables(subject: Subject, scratch: Path, tree: Path) -> dict[str, str]:
    """The whole environment of a test process whose copy of the subject is at `tree`."""
    return {
        "PATH": os.pathsep.join([str(subject.environment.python.parent), os.defpath]),
        "HOME": str(scratch),
        "TMPDIR": str(scratch),
        "LANG": "C.UTF-8",
        "PYTHONHASHSEED": "0",
        "PYTHONPATH": subject.python_path(tree),
    }


def run(
    subject: Subject,
    arguments: Sequence[str],
    *,
    scratch: Path,
    tree: Path,
    timeout: float,
    extra_variables: dict[str, str] | None = None,
) -> tuple[int | None, str]:
    """Run the subject's interpreter in `tree`, which is inside `scratch`, the one writable folder.

    Returns the exit status, or None after `timeout` seconds, and the output.
    """
    import subprocess

    try:
        done = subprocess.run(
            [subject.environment.python, *arguments],
            cwd=tree,
            env=variables(subject, scratch, tree) | (extra_variables or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=timeout,
        )
    except subprocess.TimeoutExpired as expired:
        return None, (expired.stdout or b"").decode(errors="replace")
    return done.returncode, done.stdout.decode(errors="replace")
