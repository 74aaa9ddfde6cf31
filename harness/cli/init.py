"""`harness init`."""

from pathlib import Path
from typing import Annotated

import typer

from harness.cli import arguments, terminal
from harness.errors import InputError
from harness.wording import EXAMPLE_MODELS


def init(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PROJECT | WRITER...]",
            help="The Python project to test, by default this folder. With --benchmark, the "
            "writers to compare, such as anthropic:{cheap} or codex:{openai}.".format_map(
                EXAMPLE_MODELS
            ),
            show_default=False,
        ),
    ] = None,
    example: Annotated[
        bool, typer.Option("--example", help="Copy the bundled experiment on toolz instead.")
    ] = False,
    benchmark: Annotated[
        bool, typer.Option("--benchmark", help="Compare writers on the standard benchmark instead.")
    ] = False,
    target: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE[::NAME]",
            help="A file, function, class or method to test. Repeat it for more. By default, "
            "up to eight are chosen.",
        ),
    ] = None,
    jobs: arguments.Jobs = None,
    no_trial: Annotated[
        bool,
        typer.Option("--no-trial", help="Install nothing, and do not try the project's tests."),
    ] = False,
) -> None:
    """Write a working experiment.yaml for a project, in the current folder."""
    from harness import scaffold
    from harness.scaffold import setup_offer

    words = words or []
    if benchmark and example:
        raise InputError("--benchmark and --example each write an experiment. Give one of them.")
    if target and (benchmark or example):
        raise InputError("--target is for your own project. Leave out --benchmark or --example.")
    if benchmark:
        lines = scaffold.copy_benchmark(words, Path())
    elif len(words) > 1:
        raise InputError("`harness init` takes one project. To name writers, add --benchmark.")
    elif example:
        lines = scaffold.copy_example(Path(*words))
    else:
        with terminal.progress() as progress:
            trial = None if no_trial else progress
            targets = len(target or ()) or scaffold.MOST_TARGETS
            progress.expect([("Watching the tests", 100), ("Examining suites", targets)])
            lines = scaffold.create(Path(*words), Path(), target or (), jobs=jobs, trial=trial)
        lines[-1:-1] = setup_offer.offer(Path(*words), Path())  # Before the next step.
    for line in lines:
        print(line)
