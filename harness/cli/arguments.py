"""Arguments that several commands take."""

import os
import re
import shlex
from pathlib import Path
from typing import Annotated

import typer

DEFAULT = Path("experiment.yaml")

Experiment = Annotated[Path, typer.Argument(help="The experiment file.")]
ExperimentOrRun = Annotated[Path, typer.Argument(help="The experiment file, or a run folder.")]
Jobs = Annotated[
    int | None, typer.Option("--jobs", "-j", min=1, help="Scoring workers. Default: all cores.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]

_BARE_COMMAND = re.compile(
    r"`harness (run|check|decide|mutants|assignments|deliver|log|report|export)(?=`| --)"
)


def naming(experiment: Path, text: str) -> str:
    """The commands that `text` advises, so that they act on this experiment and no other."""
    from harness.record.run_folder import is_run_folder

    if os.path.relpath(experiment) in (".", str(DEFAULT)) or is_run_folder(experiment):
        return text
    return _BARE_COMMAND.sub(lambda found: f"{found[0]} {shlex.quote(str(experiment))}", text)
