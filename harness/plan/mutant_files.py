"""The files beside a mutants file: those of further sources, and witnesses written by hand."""

import os
import posixpath
from pathlib import Path

from harness.errors import InputError
from harness.plan import typed_file

_MAX_BYTES = 50 * 2**20


def of_source(mutants_file: str, source: str) -> str:
    stem, suffix = posixpath.splitext(mutants_file)
    return f"{stem}.{source}{suffix}"


def witness_path(witness: object, source: object) -> str | None:
    """The file that a mutant's `witness` names. None where it is the tests' own text, or ids."""
    if not isinstance(witness, str) or source == "history" or "\n" in witness.strip():
        return None
    return None if witness.lstrip().startswith("def ") else witness.strip().replace("\\", "/")


def witnesses(folder: Path, mutants_file: str) -> list[str]:
    """Relative to `folder`. What is wrong with the file is said when the set is frozen."""
    path = folder / mutants_file
    try:
        if b"witness" not in path.read_bytes():
            return []
        entries = typed_file.read(path, max_bytes=_MAX_BYTES).data["mutants"]
        named = [witness_path(each.get("witness"), each.get("source")) for each in entries]
    except (OSError, InputError, KeyError, TypeError, AttributeError):
        return []
    home = os.path.dirname(mutants_file)
    return sorted({os.path.normpath(os.path.join(home, name)) for name in named if name})
