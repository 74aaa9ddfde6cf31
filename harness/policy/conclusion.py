"""What a count permits anyone to conclude. `answer` puts it in words."""

from harness.model import Reason
from harness.record.results import Assessment, Comparison, Count, Expect, HypothesisVerdict
from harness.stats.hypotheses import SUPPORTED, UNDETERMINED, Asked


def supports(expect: Expect, count: Count, assessment: Assessment) -> bool:
    """A gap stands while blind spots block the gate: they can hide one, and make none."""
    return Asked(count.settings, expect).judge(assessment.comparisons) is SUPPORTED


def outcome(count: Count, assessment: Assessment) -> HypothesisVerdict:
    """Of the plan's own question. A hypothesis keeps the verdict that it was given."""
    if count.settings.hypothesis:
        return assessment.hypothesis_verdict
    return Asked.by(count.settings).judge(assessment.comparisons)


def settles(count: Count, assessment: Assessment) -> bool:
    return outcome(count, assessment) is not UNDETERMINED


def open_pairs(count: Count, assessment: Assessment) -> list[Comparison]:
    """Those that the plan's question still waits for."""
    asked = Asked.by(count.settings)
    pairs = [] if settles(count, assessment) else asked.pairs(assessment.comparisons)
    return [each for each in pairs if asked.judge_pair(each) is UNDETERMINED]


def needs_harder_mutants(count: Count, assessment: Assessment) -> bool:
    """Whether the question is open, and all that it waits for was too easy."""
    return {each.too_easy for each in open_pairs(count, assessment)} == {True}


def awaits_first_suites(count: Count) -> bool:
    """Whether only the human tests have been scored, with no suite yet to go wrong."""
    unwritten = (row.problem and row.problem.reason is Reason.MISSING for row in count.suites)
    return (
        count.revision == 1
        and all(unwritten)
        and not any(row.scored for row in count.suites)
        and any(row.scored for row in count.baselines.values())
    )


def nothing_ran(count: Count) -> bool:
    """Whether every score is a zero that was given, and not measured."""
    return all(row.counted_as_missed for row in count.suites)
