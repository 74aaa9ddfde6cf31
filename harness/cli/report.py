"""`harness report`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli.arguments import DEFAULT, ExperimentOrRun
from harness.cli.terminal import printable, say

if TYPE_CHECKING:
    from harness.status import Status


class Format(StrEnum):
    HTML = "html"
    MD = "md"
    CSV = "csv"
    STRYKER = "stryker"
    SUMMARY = "summary"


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
    """Show the answer, what may be concluded, and every cell behind it."""
    from harness import status
    from harness.reporting import destination

    current = status.read(experiment, count)
    format = format or _BY_SUFFIX.get(output.suffix.lower() if output else "", Format.HTML)
    if output is None and format is Format.HTML:
        output = current.record.folder / (
            "report.html" if count is None else f"report-{count}.html"
        )
    if format is Format.CSV and current.bar:  # The other formats say so themselves.
        verb = "is" if current.bar.startswith("stale") else "supports no claim:"
        say(f"Count {current.counted.number} {verb} {current.bar}.")
    content = printable(_render(current, format)).encode()
    if output is None or output == Path("-"):
        typer.echo(content, nl=False)
    else:
        destination.write(current, output, content)
        typer.echo(output)


def _render(current: "Status", format: Format) -> str:
    from harness.reporting import cell_table, markdown, page, stryker
    from harness.reporting.evidence import Evidence

    if format is Format.CSV:
        return cell_table.render(Evidence(current))
    if format is Format.SUMMARY:
        from harness.drafts import summary

        why_not = (current.bar,) if current.record.history.abandoned else current.stale
        return summary.render(current.count, current.assessment, why_not)
    renderer = {
        Format.HTML: page.render,
        Format.MD: markdown.render,
        Format.STRYKER: stryker.render,
    }
    return renderer[format](Evidence(current))
