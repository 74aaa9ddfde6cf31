"""A figure stated for a named arm is that arm's."""

import pytest
from drafts.counts import INCONCLUSIVE

from harness.drafts.draft import review


@pytest.mark.parametrize(
    "draft",
    [
        "cheap scored {0}% and dear scored {1}%.",
        "cheap scored {0}%. dear scored {1}%.",
        "cheap caught {0}% of the mutants, compared with {1}% for dear.",
        "dear scored {1}%, up from {0}% for cheap.",
        "Compared with cheap at {0}%, dear caught {1}%.",
        "From cheap to dear, the score went from {0}% to {1}%.",
        "cheap → dear: {0}% → {1}%",
        "| Arm | Score |\n|---|---|\n| cheap | {0}% |\n| dear | {1}% |",
        "| Arm | Result |\n|---|---|\n| cheap | {0} |\n| dear | {1} |",
        "## cheap\n\nIt scored {0}%.\n\n## dear\n\nIt scored {1}%.",
        "cheap:\n\n- Score: {0}%\n\ndear:\n\n- Score: {1}%",
    ],
)
def test_two_arms_may_not_have_each_others_scores(draft):
    def faults(*scores):
        found = review(draft.format(*scores), [INCONCLUSIVE]).findings
        return [each for each in found if each.kind == "score"]

    assert faults(61.7, 66.7) == []
    assert faults(66.7, 61.7)


@pytest.mark.parametrize(
    "draft",
    [
        "{ahead} scored highest, 5.0 points above {behind}.",
        "{behind} scored lowest.",
        "{ahead} scored 5.0 points higher than {behind}.",
        "{behind} scored 5.0 points below {ahead}.",
        "{ahead} caught 5.0 points more than {behind}.",
        "{ahead} leads {behind} by 5.0 points.",
        "{ahead} is ahead of {behind}, but that is not settled.",
        "{behind} missed more mutants than {ahead}.",
    ],
)
def test_two_arms_may_not_have_each_others_places(draft):
    def faults(**names):
        found = review(draft.format(**names), [INCONCLUSIVE]).findings
        return [each for each in found if each.kind == "difference"]

    assert faults(ahead="dear", behind="cheap") == []
    assert faults(ahead="cheap", behind="dear")
