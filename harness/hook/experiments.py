"""Finds a project's experiments, and reads each only as far as it is needed."""

import os
import re
import shlex
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from harness.drafts.names import Names
from harness.errors import HarnessError, RecordError
from harness.record.run_folder import is_run_folder

if TYPE_CHECKING:
    from harness.status import Status

DEPTH = 6
_SKIPPED = frozenset({"node_modules", "__pycache__", "site-packages"})
_KEYS = (b"subject", b"targets", b"factors")
_SNIFFED_BYTES = 2**20


class State(NamedTuple):
    """What is known of an experiment."""

    names: Names
    folder: Path | None  # The run folder; None when the plan cannot be read.
    status: "Status | None" = None
    problem: str = ""  # Why there is no status.
    damaged: bool = False


@dataclass
class FoundExperiment:
    path: Path  # A run folder, or an experiment file.
    written_name: str = ""  # In an experiment file.

    @property
    def name(self) -> str:
        if self.written_name:
            return self.written_name
        return self.state.status.count.settings.name if self.state.status else self.path.name

    @cached_property
    def state(self) -> State:
        from harness import status

        names, folder = Names({}), self.path if self.path.is_dir() else None
        try:
            if folder is None:
                from harness.plan import load_plan

                plan = load_plan(self.path)
                names, folder = Names(plan.settings.factors), plan.output
            found = status.read(self.path)
        except RecordError as error:
            return State(names, folder, problem=str(error), damaged=True)
        except HarnessError as error:
            return State(names, folder, problem=str(error))
        return State(Names(found.count.settings.factors), folder, found)

    @property
    def file(self) -> Path | None:
        if not self.path.is_dir():
            return self.path
        return self.state.status.experiment if self.state.status else None

    def command(self, name: str) -> str:
        return f"`harness {name} {shlex.quote(os.path.relpath(self.file or self.path))}`"


@dataclass(frozen=True)
class Project:
    runs: list[FoundExperiment]
    files: list[FoundExperiment]

    @cached_property
    def counted(self) -> list[FoundExperiment]:
        return [run for run in self.runs if run.state.status]

    @cached_property
    def uncounted(self) -> list[FoundExperiment]:
        """The others. Reading one of these parses its plan, which is slow."""
        known = {run.file for run in self.counted}
        return [file for file in self.files if file.path not in known]

    @cached_property
    def everything(self) -> list[FoundExperiment]:
        planned = {file.state.folder for file in self.uncounted}
        folders = {folder.resolve() for folder in planned if folder}
        orphans = [run for run in self.runs if run.state.damaged and run.path not in folders]
        return [*self.counted, *orphans, *self.uncounted]


def find(root: Path) -> Project:
    runs: list[FoundExperiment] = []
    files: list[FoundExperiment] = []
    for folder, subfolders, names in os.walk(root):
        path = Path(folder)
        if is_run_folder(path):
            runs.append(FoundExperiment(path))
            subfolders.clear()
        elif "pyvenv.cfg" in names and path != root:
            subfolders.clear()
            continue
        deeper = len(path.parts) - len(root.parts) < DEPTH
        subfolders[:] = sorted(
            name for name in subfolders if deeper and name[0] != "." and name not in _SKIPPED
        )
        plans = (path / name for name in sorted(names) if name.endswith((".yaml", ".yml")))
        files += filter(None, map(_sniff, plans))
    return Project(runs, files)


def _sniff(file: Path) -> FoundExperiment | None:
    """Tell an experiment file by its keys, without the cost of a YAML parser."""
    if not (file.is_file() and os.access(file, os.R_OK)):
        return None
    with file.open("rb") as stream:
        text = stream.read(_SNIFFED_BYTES)
    if not all(
        key in text and re.search(rb"(?m)(?:^|[{,])[ \"']*%bs?[\"']?:" % key, text) for key in _KEYS
    ):
        return None
    name = re.search(rb"(?m)^name: *[\"']?([^\s\"'#]+)", text)
    return FoundExperiment(file, name[1].decode(errors="replace") if name else file.parent.name)
