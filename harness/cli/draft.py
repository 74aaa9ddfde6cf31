"""The part of `harness check` that --report adds."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from harness.cli.terminal import console, indented, printable
from harness.errors import InputError

if TYPE_CHECKING:
    from harness.drafts.draft import ClaimFinding
    from harness.status import Status


def review_file(draft: Path, now: "Status") -> dict[str, Any]:
    """The `report` field of `check --json`. Any of its `findings` fails the check."""
    return {"file": str(draft), "findings": _review(draft, now)}


def show(report: dict[str, Any]) -> None:
    draft, found = report["file"], report["findings"]
    out = console()
    out.print()
    for finding in found:
        out.print(printable(f"{draft}:{finding.line}: {finding.finding}"), style="bold")
        indented(out, [f"> {finding.text}", f"Evidence needed: {finding.evidence_needed}"], 2)
    if not found:
        out.print(f"{draft}: no unsupported claim was found.")


def _review(draft: Path, now: "Status") -> list["ClaimFinding"]:
    from harness.drafts.draft import review
    from harness.record.history import Counted

    rules = now.experiment and now.experiment.with_name("claims.toml")
    record = now.record
    return review(
        _without_own_lines(_read(draft), now),
        [(record.count(counted), counted.assessment) for counted in record.history.all(Counted)],
        stale=bool(now.stale),
        extra_rules=_read(rules) if rules and rules.exists() else None,
    )


def _without_own_lines(draft: str, now: "Status") -> str:
    """Blanks what was copied whole from this count's Markdown report, which is the record's word.

    Headings, fences and the head of a table stay, since they say what the lines below them mean.
    """
    from harness.reporting import markdown
    from harness.reporting.evidence import Evidence

    own = set(markdown.render(Evidence(now)).splitlines())
    lines = draft.split("\n")
    return "\n".join(
        "" if line in own and not (line + after).count("---") and line[:1] not in "#`" else line
        for line, after in zip(lines, [*lines[1:], ""], strict=True)
    )


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None
