"""`harness decide`."""

import sys
from typing import Annotated

import typer

from harness.cli import arguments, terminal
from harness.errors import InputError
from harness.policy.changes import in_words
from harness.policy.decisions import CHOICES
from harness.record.history import Option


def decide(
    option: Annotated[Option, typer.Option(help="What is decided: see above.")],
    by: Annotated[str, typer.Option(metavar="NAME", help="Who decides.")],
    why: Annotated[str, typer.Option(metavar="TEXT", help="The reason, which reports will show.")],
    experiment: arguments.Experiment = arguments.DEFAULT,
    suite: Annotated[
        list[str] | None,
        typer.Option(
            metavar="GLOB", help="Which suites; may be repeated. Default: all that stopped."
        ),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask. The record says so.")] = False,
) -> None:
    from harness.cli.events import describe
    from harness.plan import load_plan
    from harness.run import deciding

    def confirm(summary: str) -> bool:
        if yes:
            return False
        if not sys.stdin.isatty():
            raise InputError("A person confirms a decision on a terminal. Use one, or pass --yes.")
        terminal.say(summary)
        if not typer.confirm("Record this for good?", err=True):
            raise InputError("Not confirmed, so nothing was recorded.")
        return True

    plan = load_plan(experiment)
    decision = deciding.decide(plan, option, by=by, why=why, globs=suite or (), confirm=confirm)
    print(terminal.printable(f"Recorded: {describe(decision)}"))
    for change in decision.changes:
        print(terminal.printable(f"  {in_words(change)}"))
    if option not in (Option.PROCEED, Option.ABANDON):
        print(arguments.naming(experiment, "Next: `harness run` applies it."))


decide.__doc__ = "Record a person's decision. It stands beside the verdicts, and alters none.\n\n"
decide.__doc__ += "\n\n".join(f"{option}: {choice.effect}" for option, choice in CHOICES.items())
