"""`harness verify`."""

import typer

from harness.cli import arguments, terminal
from harness.wording import capped


def verify(
    experiment: arguments.ExperimentOrRun = arguments.DEFAULT,
    jobs: arguments.Jobs = None,
    as_json: arguments.Json = False,
) -> None:
    """Score the stored suites again with no cache. Exits 0 only when every cell agrees."""
    from harness import status
    from harness.run import verifying
    from harness.run.context import Options

    now = status.read(experiment)
    if now.stale:
        terminal.say(f"Count {now.counted.number} is stale: {'; '.join(now.stale)}.")
    with terminal.progress() as progress:
        found = verifying.verify(now, Options(jobs=jobs, progress=progress, say=terminal.say))
    if as_json:
        terminal.print_json(vars(found))
    else:
        print(f"Count {found.count}: {found.agree:,} of {found.cells:,} cells agree.")
        lines = [f"{suite} could not be scored: {why}" for suite, why in found.faults.items()]
        lines += [
            f"{cell.suite} on {cell.mutant}: {cell.recorded} in the record, {cell.now} now"
            for cell in found.differing
            if cell.suite not in found.faults
        ]
        for line in capped(lines, rest="--json"):
            print(terminal.printable(f"  {line}"))
    raise typer.Exit(1 if found.differing else 0)
