"""`harness init`."""

from pathlib import Path
from typing import Annotated

import typer

from harness.cli import terminal


def init(
    project: Annotated[Path, typer.Argument(help="The Python project to test.")] = Path(),
    example: Annotated[
        bool, typer.Option("--example", help="Copy the bundled experiment on toolz instead.")
    ] = False,
    no_trial: Annotated[
        bool,
        typer.Option("--no-trial", help="Install nothing, and do not try the project's tests."),
    ] = False,
) -> None:
    """Write a working experiment.yaml for a project, in the current folder."""
    from harness import scaffold

    if example:
        lines = scaffold.copy_example(project)
    else:
        with terminal.progress() as progress:
            lines = scaffold.create(project, Path(), None if no_trial else progress)
    for line in lines:
        print(line)
