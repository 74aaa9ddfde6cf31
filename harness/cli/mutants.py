"""`harness mutants`."""

from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli import arguments, terminal
from harness.errors import InputError

if TYPE_CHECKING:
    from harness.model import Mutant


def mutants(
    experiment: arguments.ExperimentOrRun = arguments.DEFAULT,
    show: Annotated[
        str | None, typer.Option(metavar="ID", help="Show mutants as diffs. ID may be a glob.")
    ] = None,
    refreeze: Annotated[
        bool, typer.Option("--refreeze", help="Replace a generated set with a new one.")
    ] = False,
) -> None:
    """Freeze the mutants if they are not yet, and list them."""
    from harness import mutation
    from harness.plan import load_plan
    from harness.record.folder import is_run_folder
    from harness.record.ledger import Record
    from harness.subject.prepare import read

    skipped = []
    if is_run_folder(experiment) and not refreeze:
        record = Record(experiment)
        by_target = record.count(record.counted()).mutants
    else:
        plan = load_plan(experiment)
        frozen = mutation.freeze(plan, read(plan)[1].files, again=refreeze)
        by_target, skipped = frozen.by_target, list(frozen.skipped)
    if show:
        _show_diffs(show, {m.id: m for members in by_target.values() for m in members})
        return
    for target, members in by_target.items():
        print(f"{target}: {len(members)} mutants")
        for mutant in members:
            print(terminal.printable(f"  {mutant.summary}"))
    for line in skipped:
        print(f"Not mutated: {line.file}:{line.line} ({line.why})")


def _show_diffs(pattern: str, by_id: dict[str, "Mutant"]) -> None:
    from harness.plan.typed_file import suggest

    chosen = [mutant for id, mutant in by_id.items() if fnmatchcase(id, pattern)]
    if not chosen:
        raise InputError(f"No mutant matches {pattern!r}. {suggest(pattern, by_id)}")
    out = terminal.console()
    for mutant in chosen:
        place = " ".join(filter(None, [f"{mutant.file}:{mutant.line}", mutant.function]))
        out.print(f"{mutant.id}  {place} ({mutant.operator})", style="bold")
        for line in mutant.diff.split("\n"):
            out.print(terminal.printable(line), style="red" if line[0] == "-" else "green")
        out.print()
