"""An idle skill makes two levels look alike."""

import pytest
from stats.counts import changed, count_of, only

from harness.model import SetupPart
from harness.stats.setup_use import uses

ALIKE = count_of({"ours": [13, 14] * 20, "bare": [13, 14] * 20})


def with_skill(count, arm, used, digest="1"):
    def parts(row):
        use = used(row) if callable(used) else used
        return (SetupPart(kind="skill", name="edges", path="p", digest=digest, used=use),)

    count = changed(count, lambda row: True, levels=lambda row: {"model": row.arm})
    return changed(count, lambda row: row.arm == arm, setup=parts)


def test_a_skill_that_was_never_used_withholds_equivalence():
    pair = only(with_skill(ALIKE, "ours", False))
    assert (pair.verdict, pair.no_worse) == ("inconclusive", ())
    assert "no writer used the skill edges" in pair.withheld


def test_one_use_is_enough_and_is_told():
    count = with_skill(ALIKE, "ours", lambda row: row.suite == "ours/t/0")
    assert only(count).verdict == "equivalent"
    assert list(map(str, uses(count.suites))) == ["the skill edges was used for 1 of 40 suites"]


@pytest.mark.parametrize(("digest", "verdict"), [("1", "equivalent"), ("2", "inconclusive")])
def test_an_idle_skill_of_both_levels_matters_only_if_it_differs(digest, verdict):
    count = with_skill(with_skill(ALIKE, "ours", False), "bare", False, digest)
    assert only(count).verdict == verdict
