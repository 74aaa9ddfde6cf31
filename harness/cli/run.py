"""`harness run`."""

from typing import Annotated

import typer

from harness.cli import arguments, terminal


def run(
    experiment: arguments.Experiment = arguments.DEFAULT,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what it would do, cost and be able to show.")
    ] = False,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", min=1, help="Scoring workers. Default: all cores.")
    ] = None,
    writers: Annotated[int, typer.Option(min=1, help="Writers to run at once.")] = 4,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Score on a dask.distributed cluster.")
    ] = None,
    matrix: Annotated[
        bool, typer.Option("--matrix", help="Record every test that catches a mutant. Slower.")
    ] = False,
) -> None:
    """Write, vet, repair and score suites, and record a count. Safe to repeat."""
    from harness import status
    from harness.cli import summary
    from harness.plan import load_plan
    from harness.run import experiment as steps
    from harness.run.context import Options
    from harness.run.preview import preview

    plan = load_plan(experiment)
    if dry_run:
        out = terminal.console()
        for line in preview(plan):
            out.print(terminal.printable(line))
        return
    with terminal.progress() as progress:
        options = Options(
            jobs=jobs,
            writers=writers,
            scheduler=scheduler,
            matrix=matrix,
            progress=progress,
            say=terminal.say,
        )
        added = steps.run(plan, options)
    now = status.read(plan.file.path)
    if not added:
        terminal.say(f"Nothing has changed, so count {now.counted.number} stands.")
    summary.show(now, rounds=True)
