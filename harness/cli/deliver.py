"""`harness deliver`."""

from typing import Annotated

import typer

from harness.cli import arguments, terminal
from harness.errors import InputError


def deliver(
    experiment: arguments.ExperimentOrRun = arguments.DEFAULT,
    suite: Annotated[
        list[str] | None,
        typer.Option(metavar="GLOB", help="Only these, while others are still being written."),
    ] = None,
    as_json: arguments.Json = False,
) -> None:
    """Take the finished assignments from their workspaces to their folders."""
    from harness.run import delivering
    from harness.writers import Taken

    handed = delivering.deliver(delivering.plan_of(experiment), suite or [])
    if as_json:
        terminal.print_json({"deliveries": [vars(each) for each in handed]})
    else:
        for each in handed:
            print(terminal.printable(f"{each.suite}: {each.status}. {each.detail}".rstrip()))
        ready = sum(each.status in (Taken.DELIVERED, Taken.ALREADY_THERE) for each in handed)
        if handed:
            then = " Score them with `harness run`." if ready else ""
            print(
                arguments.naming(experiment, f"In their folders: {ready} of {len(handed)}.{then}")
            )
        else:
            print("No suite is waiting to be written or repaired by someone else.")
    if conflicts := [each for each in handed if each.status is Taken.CONFLICT]:
        raise InputError(f"{conflicts[0].suite} was not delivered. {conflicts[0].detail}")
