"""`harness hook`."""

from pathlib import Path
from typing import Annotated

import typer

from harness.cli import terminal

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def hook(context: typer.Context) -> None:
    """Claude Code Stop hook: send back an agent that claims what the record does not permit."""
    if context.invoked_subcommand is None:
        from harness.hook import main

        raise typer.Exit(main())


@app.command()
def install(
    project: Annotated[
        Path, typer.Argument(help="The folder that Claude Code starts in.")
    ] = Path(),
) -> None:
    """Add the hook to .claude/settings.json, and deny the agent `harness decide`."""
    from harness.hook.install import install

    file, changed = install(project)
    done = "now runs" if changed else "already runs"
    print(terminal.printable(f"{file} {done} the hook, and denies the agent `harness decide`."))
    print("To teach an agent the loop: harness hook instructions >> CLAUDE.md")


@app.command()
def instructions() -> None:
    """Print instructions that teach an orchestrating agent the loop."""
    from importlib.resources import files

    print()  # Parts them from whatever they are appended to.
    print((files("harness.hook") / "instructions.md").read_text(encoding="utf-8"), end="")
