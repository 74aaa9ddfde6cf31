"""`harness report`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli.arguments import DEFAULT, ExperimentOrRun
from harness.errors import InputError

if TYPE_CHECKING:
    from harness.status import Status


class Format(StrEnum):
    HTML = "html"
    MD = "md"
    CSV = "csv"
    STRYKER = "stryker"


_BY_SUFFIX = {".md": Format.MD, ".csv": Format.CSV, ".json": Format.STRYKER}


def report(
    experiment: ExperimentOrRun = DEFAULT,
    format: Annotated[
        Format | None,
        typer.Option(help="By default html, or what the output file's suffix implies."),
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", help="Show this count instead of the latest.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="By default html goes into the run folder, and the rest to standard output (-).",
        ),
    ] = None,
) -> None:
    """Show the evidence: what may be concluded, why, and every cell behind it."""
    from harness import status

    current = status.read(experiment, count)
    format = format or _BY_SUFFIX.get(output.suffix.lower() if output else "", Format.HTML)
    if output is None and format is Format.HTML:
        output = current.record.folder / (
            "report.html" if count is None else f"report-{count}.html"
        )
    if format is Format.CSV and current.stale:  # The other formats say so themselves.
        reasons = "; ".join(current.stale)
        typer.echo(f"Count {current.counted.number} is stale: {reasons}.", err=True)
    content = _render(current, format).encode()
    if output is None or output == Path("-"):
        typer.echo(content, nl=False)
    else:
        _write(current, output, content)
        typer.echo(output)


def _render(current: "Status", format: Format) -> str:
    from harness.reporting import cells, markdown, page, stryker
    from harness.reporting.evidence import Evidence

    if format is Format.CSV:
        return cells.render(current.count)
    renderer = {
        Format.HTML: page.render,
        Format.MD: markdown.render,
        Format.STRYKER: stryker.render,
    }
    return renderer[format](Evidence(current))


def _write(current: "Status", file: Path, content: bytes) -> None:
    from harness.record.folder import HEAD, LEDGER

    record, where = current.record, file.resolve()
    kept = [record.folder / LEDGER, record.folder / HEAD, record.store.folder]
    if current.experiment:
        inputs = (current.experiment.parent / name for name in current.counted.inputs.files)
        kept += [current.experiment, *inputs]
    if any(where.is_relative_to(each.resolve()) for each in kept):
        raise InputError(f"{file} is part of the experiment or its record. Choose another with -o.")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    except OSError as error:
        raise InputError(
            f"{file}: the report cannot be written ({error.strerror}). Choose another with -o."
        ) from error
