"""Where a report may be written. It replaces an earlier report, and never anything else."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path

from harness.errors import InputError
from harness.record.run_folder import HEAD, LEDGER, OBJECTS
from harness.status import Status

_START_OF_A_REPORT = re.compile(
    rb"""
      \s*<!doctype\ html>.*<title>[^<]*,\ count\ \d+:\ gate\ (open|blocked)
    | \#\ [^\n]*:\ (report\ on\ count\ \d+|gate\ (open|blocked)(,\ stale)?)\n
    # A summary must be the whole file, since one is often pasted into a draft.
    | [^\n]*\n\n(-\ [^\n]*\n)*\nFrom\ [^\n]*,\ count\ \d+:\ [^\n]*\n\Z
    | [^\n]*,\ count\ \d+:\ nothing\ may\ be\ concluded\ [^\n]*\n\Z
    | count,revision,suite,arm,target,replicate,attempt,mutant,outcome,reason
    | \{"schemaVersion":.*"name":\ "mutation-harness"
    """,
    re.VERBOSE | re.DOTALL,
)
_ENOUGH_TO_TELL = 4096


def write(status: Status, file: Path, content: bytes) -> None:
    try:
        if why := _objection(status, file, content):
            raise InputError(f"{file} {why}. Choose another with -o.")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    except OSError as error:
        raise InputError(
            f"{file}: the report cannot be written ({error.strerror}). Choose another with -o."
        ) from error


def _objection(status: Status, file: Path, content: bytes) -> str:
    where = Path(os.path.realpath(file))
    if _is_input(status, where):
        return "is part of the experiment or its record"
    if where.suffix == ".py":  # Even a new or empty one could become part of a subject or a suite.
        return "would be taken for Python source"
    if where.is_file():
        with where.open("rb") as stream:
            start = stream.read(max(_ENOUGH_TO_TELL, len(content) + 1))
        if start not in (b"", content) and not _START_OF_A_REPORT.match(start[:_ENOUGH_TO_TELL]):
            return "exists and is not an earlier report, so it is left as it is"
    return ""


def _is_input(status: Status, where: Path) -> bool:
    run, inputs = status.record.folder.resolve(), status.counted.inputs
    kept = [run / name for name in (LEDGER, HEAD, OBJECTS, "cache", "by-hand")]
    if status.experiment:
        home = status.experiment.parent.resolve()
        kept += [status.experiment, *(home / name for name in inputs.files)]
        # The folders that hold suites, where a new file would change one.
        kept += [
            folder
            for folder in where.parents
            if not run.is_relative_to(folder)
            and any(_matches(os.path.relpath(folder, home), glob) for glob in inputs.source.own)
        ]
    return any(where.is_relative_to(each.resolve()) for each in kept)


def _matches(path: str, glob: str) -> bool:
    names, patterns = Path(path).parts, Path(glob).parts
    return len(names) == len(patterns) and all(
        name == pattern or (name != ".." and fnmatchcase(name, pattern))
        for name, pattern in zip(names, patterns, strict=True)
    )
