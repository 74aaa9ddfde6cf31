import pytest
from drafts.counts import BLIND, EQUIVALENT, INCONCLUSIVE
from helpers import ROOT

from harness.drafts.draft import review
from harness.drafts.rules import Requirement, load_rules
from harness.errors import InputError

RULES = """
[claims.sameness]
phrases = ["Jacke wie Hose", "like-for-like enough"]
not_evidence = ["a hunch"]

[claims.hedge]
phrases = ["vermutlich"]

[claims.ready]
claim = "Ready to ship"
requires = "open-gate"
evidence = "An open gate."
patterns = ['ready (to|for) (ship|release)']
"""


def found(text, counted):
    return [
        each
        for each in review(text, [counted], extra_rules=RULES).findings
        if each.kind != "interval"
    ]


def test_a_user_adds_wording_to_a_shipped_kind():
    (finding,) = found("It is Jacke wie Hose.", INCONCLUSIVE)
    assert finding.kind == "sameness"
    assert finding.evidence_needed.endswith("a hunch.")
    assert [each.kind for each in found("Like-for-like enough.", BLIND)] == ["sameness"]
    assert found("It is Jacke wie Hose.", EQUIVALENT) == []
    assert [each.kind for each in found("Vermutlich.", EQUIVALENT)] == ["hedge"]


def test_a_user_adds_a_kind():
    (finding,) = found("It is ready to ship.", BLIND)
    assert (finding.kind, finding.evidence_needed) == ("ready", "An open gate.")
    assert found("It is ready to ship.", INCONCLUSIVE) == []
    assert found("It is not ready to ship.", BLIND) == []


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("[claims", "not valid TOML"),
        ("format = 2", "format 1 only"),
        ("[sameness]", "out of place"),
        ("claims = 3", "out of place"),
        ("[claims]\nx = 1", "must be a table"),
        ("[claims.sameness]\nrequires = 'open-gate'", "cannot set 'requires'"),
        ("[claims.score]\nphrases = ['x']", "cannot set 'phrases'"),
        ("[claims.sameness]\nphrases = 'x'", "a list of strings"),
        ("[claims.sameness]\nphrases = ['']", "nothing empty"),
        ("[claims.sameness]\npatterns = ['(']", "not a regular expression"),
        ("[claims.x]\nphrases = ['x']", "needs evidence"),
        (
            "[claims.x]\nphrases = ['x']\nevidence = 'y'\nrequires = 'luck'",
            "set requires to one of",
        ),
    ],
)
def test_bad_rules_are_refused_by_name(rules, message):
    with pytest.raises(InputError, match=f"claims.toml.*{message}"):
        review("", [BLIND], extra_rules=rules)


def test_the_manual_lists_every_kind_and_requirement():
    page = (ROOT / "docs" / "claims.md").read_text(encoding="utf-8")
    assert [word for word in (*load_rules(), *Requirement) if f"`{word}`" not in page] == []
