"""The files that a writer's `args` or command name."""

import os
import re
from collections.abc import Container, Iterator, Sequence
from pathlib import Path

from harness.errors import InputError
from harness.writers.program import beside

_TAKES_A_FILE = re.compile(
    r"(--[\w-]+-file|--settings|--mcp-config|--plugin-dir|--output-schema|--image"
    r"|--(admin-)?policy|(--config=|-c=?)?\w+_file)(=(?P<value>.+))?"
)


def with_files(words: Sequence[str], base: Path, in_workspace: Container[str]) -> list[str]:
    """The words, with absolute paths for the files beside the experiment. All must exist."""
    resolved = list(words)
    for index, typed in _files(words):
        before, _, after = words[index].rpartition(typed)
        resolved[index] = f"{before}{located(typed, base, in_workspace, 'args name')}{after}"
    return resolved


def located(typed: str, base: Path, in_workspace: Container[str], names: str) -> str:
    """Its absolute path, or as typed for a file that only the workspace has."""
    if os.path.exists(file := beside(base, typed)):
        return str(file)
    if os.path.normpath(typed) not in in_workspace:
        raise InputError(
            f"The writer's {names} {typed}, and there is no {file}. Correct the path, "
            "which is relative to the experiment file."
        )
    return typed


def _files(words: Sequence[str]) -> Iterator[tuple[int, str]]:
    for index, word in enumerate(words):
        if not (found := _TAKES_A_FILE.fullmatch(word)) or word.startswith("--debug-file"):
            continue
        at = index if found["value"] else index + 1
        typed = (found["value"] or "".join(words[at : at + 1])).strip("\"' ")
        if typed and not typed.startswith("{"):  # Some take JSON in a file's place.
            yield at, typed
