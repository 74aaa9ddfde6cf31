"""`harness audit`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli import arguments, terminal
from harness.errors import InputError

if TYPE_CHECKING:
    from harness.drafts.audit import Audit


def audit(
    file: Annotated[
        Path | None, typer.Argument(help="A task prompt, CLAUDE.md or AGENTS.md.")
    ] = None,
    as_json: arguments.Json = False,
    paragraph: Annotated[
        bool,
        typer.Option("--paragraph", help="Print a self-monitoring paragraph to use in a prompt."),
    ] = False,
) -> None:
    """Rate a prompt for self-monitoring instructions. This is a heuristic."""
    from harness.drafts import audit as auditing
    from harness.hook.reviewing import read_text

    if paragraph and not (file or as_json):
        print(auditing.paragraph())
        return
    if paragraph or not file:
        raise InputError("Name a file to audit, or give --paragraph alone.")
    result = auditing.audit(read_text(file))
    if as_json:
        counts = {"action": result.action, "self_monitoring": result.self_monitoring}
        terminal.print_json({"heuristic": True, **counts, **vars(result)})
    else:
        _show(file, result)


def _show(file: Path, result: "Audit") -> None:
    from harness.drafts.modes import MODES

    total = len(result.instructions)
    print(terminal.printable(f"{file}: {total} instruction{'s' * (total != 1)}"))
    if total:
        for name, number in ("action", result.action), ("self-monitoring", result.self_monitoring):
            print(f"  {name:<22}{number:>3}  {number / total:>4.0%}")
    print(f"\nFailure modes covered: {sum(map(bool, result.modes.values()))} of {len(MODES)}")
    for mode, lines in result.modes.items():
        where = f"line {', '.join(map(str, lines))}" if lines else f"not covered: {MODES[mode]}"
        print(f"  {mode:<22}{where}")
    print("\nMissing:" if result.missing else "\nMissing: nothing")
    for name, advice in result.missing.items():
        print(f"  {name:<22}{advice}")
    print(
        "\nThis is a heuristic: it matches wording, and cannot tell whether an agent will obey."
        "\nTo measure that, make `harness audit --paragraph` a level of a factor."
    )
