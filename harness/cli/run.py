"""`harness run`."""

import time
from typing import Annotated

import typer

from harness.cli import arguments, terminal


def run(
    experiment: arguments.Experiment = arguments.DEFAULT,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what it would do, cost and be able to show.")
    ] = False,
    jobs: arguments.Jobs = None,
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
    from harness.cli import count_summary
    from harness.plan import load_plan
    from harness.processes.children import cpu_seconds
    from harness.run import main_loop as steps
    from harness.run.context import Options
    from harness.run.preview import preview

    began, spent = time.monotonic(), cpu_seconds()
    plan = load_plan(experiment)
    if dry_run:
        with terminal.progress() as progress:
            lines = preview(plan, Options(jobs=jobs, progress=progress))
        out = terminal.console()
        for line in lines:
            out.print(terminal.printable(line))
        return
    with terminal.progress() as progress:
        options = Options(
            jobs=jobs,
            writers=writers,
            scheduler=scheduler,
            matrix=matrix,
            progress=progress,
            expect=progress.expect,
            say=terminal.say,
        )
        added = steps.run(plan, options)
    now = status.read(plan.file.path)
    if not added:
        terminal.say(f"Nothing has changed, so count {now.counted.number} stands.")
    count_summary.show(now, rounds=True)
    took, cpu = time.monotonic() - began, cpu_seconds() - spent
    terminal.say(f"The run took {took:,.1f} s, and {cpu:,.1f} s of CPU on this machine.")
