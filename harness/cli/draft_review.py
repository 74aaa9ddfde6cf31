"""The part of `harness check` that --report adds."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from harness.cli.terminal import console, indented, printable

if TYPE_CHECKING:
    from harness.status import Status


def review_file(draft: Path, now: "Status") -> dict[str, Any]:
    """The `report` field of `check --json`. Its `findings` fail the check, and its `advice` not."""
    from harness.hook.reviewing import read_text, review_against, rules_beside

    found = review_against(read_text(draft), now, rules_beside(now.experiment))
    return {"file": str(draft), **found._asdict()}


def show(report: dict[str, Any]) -> None:
    draft, out = report["file"], console()
    out.print()
    for each in report["findings"]:
        out.print(printable(f"{draft}:{each.line}: {each.finding}"), style="bold", soft_wrap=True)
        quoted = [f"> {each.text}"] if each.text else []
        indented(out, [*quoted, f"Evidence needed: {each.evidence_needed}"], 2)
    for each in report["advice"]:
        out.print(printable(f"{draft}:{each.line}: Advice: {each.finding}"), soft_wrap=True)
        indented(out, [f"> {each.text}"] if each.text else [], 2)
    if not report["findings"]:
        out.print(printable(f"{draft}: no unsupported claim was found."))
    out.print(
        "Not checked: costs, times, numbers in words, and any wording but a list of plain claims.",
        style="dim",
    )
