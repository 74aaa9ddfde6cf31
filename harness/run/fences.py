"""Keeps the project's own pytest out of the folders in which harness puts suites.

Pytest passes over a virtual environment, whatever its settings, and knows one by a file alone. A
conftest.py could not do this: it would take the place of the project's in `import conftest`.
"""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from harness.plan import Plan
from harness.subject.experiment_files import FENCE, suite_pattern


def fence(folder: Path) -> None:
    for name, content in FENCE.items():
        if not os.path.lexists(file := folder / name):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)


def fence_suites(plan: Plan, suites: Iterable[Path]) -> None:
    """Fences the outermost folder above each, of those that hold nothing but suites."""
    pattern = "|".join(suite_pattern(each, plan.names) for each in plan.folder_patterns)
    of_a_suite = re.compile(f"(?:{pattern})(/.*)?")

    def holds_only_suites(folder: Path) -> bool:
        return all(
            of_a_suite.fullmatch(os.path.relpath(file, plan.folder))
            for file in folder.rglob("*")
            # No test lies in these, and they gather anywhere.
            if file.is_file() and file.suffix not in ("", ".md", ".pyc")
        )

    for parent in {Path(os.path.relpath(suite.parent, plan.folder)) for suite in suites}:
        above = [plan.folder / each for each in (*parent.parents[::-1], parent)]
        for folder in (each for each in above[1:] if each.name != ".."):
            if (folder / "pyvenv.cfg").exists() or holds_only_suites(folder):
                fence(folder)
                break
