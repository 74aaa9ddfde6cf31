from harness.model import Finding, Severity
from harness.record.history import Attempted, Entry, History, Vetted
from harness.reporting.findings import recurrences, rounds


def vetted(number, *tests, suite="a/t/1", revision=1, brief="b"):
    found = tuple(
        Finding(kind="swallowed", severity=Severity.BLOCKING, message="", test=test, line=number)
        for test in tests
    )
    fields = {"suite": suite, "revision": revision, "brief": brief, "number": number}
    return Vetted(**fields, context="", problem=None, findings=found)


def history(*events):
    """Each vetting comes after its attempt, which is recorded once."""
    recorded = []
    for each in events:
        which = {key: getattr(each, key) for key in ("suite", "revision", "brief", "number")}
        attempt = Attempted(**which, writer="folder")
        recorded += [each] if attempt in recorded else [attempt, each]
    return History([Entry(seq, "", "", event) for seq, event in enumerate(recorded, 1)])


def test_rounds_count_each_current_attempt_once():
    found = rounds(
        history(
            vetted(3, "old", brief="earlier"),
            vetted(1, "x"),
            vetted(1, "x", "y"),
            vetted(1, "x", suite="a/t/2"),
            vetted(2),
            vetted(1, "z", revision=2),
        ),
        revision=1,
    )
    assert [(each.number, each.suites, each.findings) for each in found] == [
        (1, 2, {("swallowed", "blocking"): 3}),
        (2, 1, {}),
    ]


def test_a_kind_that_moves_is_pointed_out_even_after_a_clean_round():
    assert recurrences(history(vetted(1, "x"), vetted(2), vetted(3, "y")), 1) == [
        "a/t/1: swallowed was in x in round 1, and reappears in y in round 3."
    ]


def test_a_kind_that_stays_put_or_is_in_another_suite_has_not_moved():
    events = vetted(1, "x"), vetted(2, "x"), vetted(2, "y", suite="a/t/2")
    assert recurrences(history(*events), 1) == []
