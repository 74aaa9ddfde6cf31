"""Arguments that several commands take."""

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
