"""Reviews a text against a run folder. The hook and `check --report` both come through here."""

from pathlib import Path
from typing import TYPE_CHECKING

from harness.drafts.rules import USER_FILE
from harness.errors import InputError

if TYPE_CHECKING:
    from harness.drafts.draft import Review
    from harness.status import Status


def rules_beside(experiment: Path | None) -> str | None:
    file = experiment and experiment.with_name(USER_FILE)
    return read_text(file) if file and file.is_file() else None


def read_text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None


def review_against(
    text: str, status: "Status", rules: str | None, *, message: bool = False
) -> "Review":
    from harness.drafts.draft import review
    from harness.record.history import Counted

    def report() -> str:
        from harness.reporting import markdown
        from harness.reporting.evidence import Evidence

        return markdown.render(Evidence(status))

    record = status.record
    counts = [(record.count(each), each.assessment) for each in record.history.all(Counted)]
    return review(text, counts, bar=status.bar, extra_rules=rules, report=report, message=message)
