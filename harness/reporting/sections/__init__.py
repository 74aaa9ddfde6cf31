"""What a report says, in order. A section with nothing to say is left out."""

from harness.reporting.document import Section, Table
from harness.reporting.evidence import Evidence
from harness.reporting.sections import (
    arms,
    checks,
    effort,
    gaps,
    history,
    limits,
    mutants,
    scores,
    suites,
    verdicts,
)
from harness.reporting.sections.top import summary

__all__ = ["main_tables", "sections", "summary"]

_SECTIONS = {
    "Scores": scores.scores,
    "Verdicts": verdicts.verdicts,
    "Limits": limits.limits,
    "Arms": arms.arms,
    "Gaps": gaps.gaps,
    "Checks": checks.checks,
    "Mutants": mutants.mutants,
    "Suites": suites.suites,
    "Effort": effort.effort,
    "Breakdowns": scores.breakdowns,
    "History": history.history,
}


def sections(evidence: Evidence) -> list[Section]:
    written = (Section(title, list(write(evidence))) for title, write in _SECTIONS.items())
    return [section for section in written if section.blocks]


def main_tables(evidence: Evidence) -> list[Table]:
    tables = scores.arms_table(evidence), verdicts.comparisons_table(evidence)
    return [table for table in tables if table.rows]
