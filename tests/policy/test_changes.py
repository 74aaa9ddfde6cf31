"""Changes of plan: which human tests were lost, and how a change reads."""

import pytest

from harness.policy.changes import in_words
from harness.policy.registration import lost_tests


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("margin: 0.1 became 0.5", "margin: 0.1 became 0.5"),
        ('arms: 2 removed: ["b", "c"]', "arms: 2 removed: “b”, “c”"),
        ('repair: {"rounds": 3} became {"then": null}', "repair: (rounds 3) became (then none)"),
        ('task: none became "Cut sh... (hash 12)', 'task: none became "Cut sh... (hash 12)'),
    ],
)
def test_a_change_reads_without_json(change, words):
    assert in_words(change) == words


@pytest.mark.parametrize(
    ("before", "now", "says"),
    [
        (["a", "b"], ["b", "a", "c"], ""),
        (["a[0x1]", "a[0x2]"], ["a[0x3]", "a[0x4]"], ""),
        (["a[1]", "a[2]"], ["a[1]"], "1 of 2 no longer run: a "),
        (["a", "b"], ["a", "c"], "1 of 2 no longer run: b "),
        (2, ["a"], "1 tests run, where 2 did"),
        (1, ["a"], ""),
    ],
)
def test_which_human_tests_count_as_lost(before, now, says):
    change = lost_tests("price", before, now)
    assert says in change
    assert bool(change) == bool(says)
