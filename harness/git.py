"""The one place that runs git."""

import os
import subprocess
from pathlib import Path

from harness.errors import InputError


def git(
    folder: Path, *arguments: str, given: str = "", variables: dict[str, str] | None = None
) -> str:
    # Inside a git hook, these would name another repository's parts.
    dropped = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
    inherited = {name: value for name, value in os.environ.items() if name not in dropped}
    try:
        done = subprocess.run(
            ["git", "-C", folder, *arguments],
            input=os.fsencode(given),
            capture_output=True,
            env=inherited | (variables or {}),
        )
    except OSError as error:
        raise InputError(f"git could not be run: {error.strerror}.") from error
    if done.returncode:
        raise InputError(f"git said: {done.stderr.decode(errors='replace').strip()[-300:]}.")
    return os.fsdecode(done.stdout).rstrip("\n")
