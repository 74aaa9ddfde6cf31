"""What a report says, in order. A section with nothing to say is left out."""

from harness.reporting.document import Section, Table
from harness.reporting.evidence import Evidence
from harness.reporting.sections import (
    all_suites,
    arm_scores,
    arms,
    caveats,
    checks,
    compared,
    effort,
    gaps,
    mutants,
    past_counts,
)
from harness.reporting.sections.top import summary

__all__ = ["main_tables", "sections", "summary"]

_SECTIONS = {
    "Scores": arm_scores.scores,
    "Verdicts": compared.verdicts,
    "Limits": caveats.limits,
    "Arms": arms.arms,
    "Gaps": gaps.gaps,
    "Checks": checks.checks,
    "Mutants": mutants.mutants,
    "Suites": all_suites.suites,
    "Effort": effort.effort,
    "Breakdowns": arm_scores.breakdowns,
    "History": past_counts.history,
}


def sections(evidence: Evidence) -> list[Section]:
    written = (Section(title, list(write(evidence))) for title, write in _SECTIONS.items())
    return [section for section in written if section.blocks]


def main_tables(evidence: Evidence) -> list[Table]:
    tables = arm_scores.arms_table(evidence), compared.comparisons_table(evidence)
    return [table for table in tables if table.rows]
