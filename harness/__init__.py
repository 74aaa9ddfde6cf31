"""An experiment integrity harness for test-mutation evaluations."""

from os import PathLike
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.reporting.loaded_results import Results

__all__ = ["load"]


def load(path: str | PathLike[str], count: int | None = None) -> "Results":
    """Verify an experiment's record, and return one count of it: by default, the latest.

    `path` is the experiment file or its run folder.
    """
    # Imported here, as every command and the hook import this package first.
    from pathlib import Path

    from harness import status
    from harness.reporting.loaded_results import Results

    return Results(status.read(Path(path), count))
