"""`harness init`."""

from pathlib import Path
from typing import Annotated

import typer


def init(
    project: Annotated[Path, typer.Argument(help="The Python project to test.")] = Path(),
    example: Annotated[
        bool, typer.Option("--example", help="Copy the bundled experiment on toolz instead.")
    ] = False,
) -> None:
    """Write a working experiment.yaml for a project, in the current folder."""
    from harness import scaffold

    for line in scaffold.copy_example(project) if example else scaffold.create(project, Path()):
        print(line)
