"""`harness export`."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli import arguments, terminal
from harness.wording import listed, some

if TYPE_CHECKING:
    from harness.run.exporting import Export
    from harness.status import Status


def export(
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The folder to write to. Nothing is overwritten.")
    ],
    experiment: arguments.ExperimentOrRun = arguments.DEFAULT,
    jobs: arguments.Jobs = None,
) -> None:
    """Write out a few of the suites' tests, which catch the mutants that your own tests miss."""
    from harness import status
    from harness.run import exporting
    from harness.run.context import Options

    now = status.read(experiment)
    if now.stale:
        terminal.say(f"Count {now.counted.number} is stale: {'; '.join(now.stale)}.")
    with terminal.progress() as progress:
        options = Options(jobs=jobs, progress=progress, say=terminal.say)
        found = exporting.export(now, output, options)
    for line in (*_written(found, output), *_not_written(found), *_next(found, now, output)):
        print(terminal.printable(line))
    raise typer.Exit(1 if found.left_out or found.unknown else 0)


def _written(found: "Export", output: Path) -> Iterator[str]:
    if not found.extracts:
        nothing_to_gain = not (found.left_out or found.unknown)
        why = ": no suite catches a mutant that the human tests miss" * nothing_to_gain
        yield f"Nothing was written{why}."
        return
    guarded = [mutants for each in found.extracts for mutants in each.guards.values()]
    yield (
        f"Wrote {some(len(guarded), 'test')}, for {some(sum(map(len, guarded)), 'mutant')} that "
        "the human tests miss. By plain pytest, they catch those and pass beside the human tests."
    )
    for each in found.extracts:
        mutants = some(sum(map(len, each.guards.values())), "mutant")
        yield (
            f"  {output / each.subject / each.path}: {some(len(each.guards), 'test')} of "
            f"{each.origin.suite}, for {mutants}"
        )
        for path in sorted(each.files.keys() - {each.path}):
            yield f"    with {output / each.subject / path}"


def _not_written(found: "Export") -> Iterator[str]:
    if found.left_out:
        yield f"\nNo test could be exported for {some(len(found.left_out), 'mutant')}:"
    for mutant, why in found.left_out.items():
        yield f"  {mutant.summary}\n    {why.rstrip('.')}."
    if found.unknown:
        yield (
            f"\nThe human tests of {listed(found.unknown)} have no score, so what they miss is "
            "unknown. See `harness check`."
        )
    if found.uncaught:
        yield f"\nNo suite or human test catches {some(len(found.uncaught), 'mutant')}."
    unguarded = [*found.left_out, *found.uncaught]
    if witnessed := [each.id for each in unguarded if each.witness and each.source != "history"]:
        yield (
            f"There is a witness for {listed(witnessed)}: a test that proves the fault. A witness "
            "is no suite, so it is not exported. Copy it from `witness` in the mutants file."
        )


def _next(found: "Export", now: "Status", output: Path) -> Iterator[str]:
    if not found.extracts:
        return
    yield (
        f"\nRead the tests: they take today's behaviour to be right. Then move the files to the "
        f"same paths in the project as they have in {output}"
        + ("/SUBJECT." if found.extracts[0].subject else ".")
    )
    sources = {name: each.source for name, each in now.counted.inputs.by_subject.items()}
    plan = shlex.quote(os.path.relpath(now.experiment or arguments.DEFAULT))
    steps = []
    if any(
        sources[each.subject].package or sources[each.subject].commit for each in found.extracts
    ):
        steps.append("Replace the subject's `package` or `commit` with a version that has them.")
    files = "".join(f"\n       {each.origin.target}: {each.path}" for each in found.extracts)
    steps += [
        f"Add each file to its target's `baseline`, unless that names its folder:{files}",
        f"harness decide {plan} --option replan --by NAME --why 'Merged exported tests'",
        f"harness run {plan}",
    ]
    yield "A new count then needs no new suite, but:"
    yield from (f"  {number}. {step}" for number, step in enumerate(steps, 1))
    yield "The baseline then holds the suites' own tests, so make any comparison with it first."
