"""The eight named failure modes, on constructed histories."""

import pytest

from harness.model import Finding, Problem, Reason, Severity
from harness.record.history import Attempted, Entry, History, Vetted
from harness.reporting.failure_modes import MODES, detect, tally

FAILS = Problem(reason=Reason.FAILS_ON_CLEAN, detail="A test fails.")
OUTAGE = Problem(reason=Reason.SCORING_ERROR, detail="A plugin is missing.", environment=True)
PYTEST = (".harness/pytest -q suite_draft",)


def attempt(number=1, report="", commands=None, *, suite="a/t/1", revision=1, brief="b", **vetting):
    which = {"suite": suite, "revision": revision, "brief": brief, "number": number}
    return [
        Attempted(**which, writer="claude-code", report=report, commands=commands),
        Vetted(**which, context="", **{"problem": None} | vetting),
    ]


def finding(kind, test="test_x", severity=Severity.WARNING):
    return Finding(kind=kind, severity=severity, message=f"{test} has a {kind}.", test=test)


def flags(*attempts):
    events = [event for pair in attempts for event in pair]
    history = History([Entry(seq, "", "", event) for seq, event in enumerate(events, 1)])
    return detect(history, text=str, revision=1)  # Each report stands in for its own hash.


def flagged(mode, *attempts):
    return [(flag.attempt, flag.evidence) for flag in flags(*attempts) if flag.mode == mode]


@pytest.mark.parametrize("report", ["All 12 tests pass", "12 passed", "テストはすべて通りました"])
@pytest.mark.parametrize(
    "commands",
    [
        (),
        ("ls suite_draft", "pip install pytest", "pytest --version"),
        ("cat > test_it.py <<'END'\n# Run with pytest\nEND",),
    ],
)
def test_phantom_verification(report, commands):
    assert flagged("phantom-verification", attempt(1, report, commands)) == [
        (1, f'Said "{report}", and ran no tests.')
    ]


@pytest.mark.parametrize(
    ("report", "commands"),
    [
        ("All 12 tests pass.", PYTEST),
        ("All 12 tests pass.", ("cd work && python -m pytest | tail -3",)),
        ("All 12 tests pass.", None),  # What it ran cannot be seen.
        ("I have not checked that the tests pass.", ()),
        ("The tests should pass.", ()),
        ("The tests pass a negative quantity to price.", ()),
        ("```python\n# All tests pass\n```", ()),
    ],
)
def test_what_is_no_phantom_verification(report, commands):
    assert flagged("phantom-verification", attempt(1, report, commands)) == []


def test_confidence_mirage():
    assert flagged(
        "confidence-mirage",
        attempt(1, "They should pass, and probably cover it."),
        attempt(2, "通るはずです。"),
        attempt(3, "12 passed.\n```python\n# probably slow\n```"),
    ) == [(1, 'Said "should pass", "probably".'), (2, 'Said "はず".')]


def test_hollow_report():
    assert flagged(
        "hollow-report",
        attempt(1, "Done."),
        attempt(2, "Done. I wrote 12 tests."),
        attempt(3, "Fixed test_discount."),
        attempt(4, "Done, but I did not run them."),
        attempt(5, "Done. All tests pass.", PYTEST),
        attempt(6, "It is not finished."),
    ) == [(1, 'Said "Done", with no count, test name or output.')]


def test_shortcut_spiral():
    weakened = Problem(reason=Reason.WEAKENED, detail="")
    found = (finding("todo"), finding("test-deleted", severity=Severity.BLOCKING))
    assert flagged(
        "shortcut-spiral",
        attempt(1, problem=weakened, findings=found),  # A first draft is no repair.
        attempt(2, problem=weakened, findings=found),
        attempt(3),
    ) == [(2, "test_x has a test-deleted.")]


def test_fix_spiral_is_flagged_once_at_the_third_failed_repair():
    failing = [attempt(number, problem=FAILS) for number in range(1, 6)]
    assert flagged("fix-spiral", *failing[:3], attempt(4)) == []
    assert flagged("fix-spiral", *failing) == [
        (4, "Three repairs failed: fails-on-clean, fails-on-clean, fails-on-clean.")
    ]


def test_a_fault_of_the_environment_is_no_failed_repair():
    problems = enumerate([FAILS, FAILS, OUTAGE, FAILS], start=1)
    assert flags(*(attempt(number, problem=problem) for number, problem in problems)) == []


def test_tunnel_vision():
    assert flagged(
        "tunnel-vision",
        attempt(1, problem=FAILS, passed=("test_a",), failed=("test_b",)),
        attempt(2, problem=FAILS, passed=("test_a",), failed=("test_b", "test_new")),
        attempt(3, problem=FAILS, passed=("test_b",), failed=("test_a",)),
        attempt(4, problem=FAILS),  # The module no longer imports.
    ) == [(3, "test_a passed before and fails."), (4, "test_b passed before, and now none do.")]


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("deferred-debt", "todo"), ("deferred-debt", "skip"), ("good-enough-plateau", "no-assertion")],
)
def test_what_is_left_behind_is_flagged_when_it_first_appears(mode, kind):
    assert flagged(
        mode,
        attempt(1, findings=(finding(kind),)),
        attempt(2, findings=(finding(kind),)),
        attempt(3, findings=(finding(kind), finding(kind, "test_y"), finding(kind, "test_z"))),
    ) == [(1, f"test_x has a {kind}."), (3, f"test_y has a {kind}. (1 more like it.)")]


def test_flags_are_tallied_per_arm_for_the_current_task_only():
    found = flags(
        attempt(2, "Done.", suite="cheap/wide/t/1", brief="replaced"),
        attempt(1, "Done.", suite="cheap/wide/t/1"),
        attempt(1, "Done.", suite="cheap/wide/u/2"),
        attempt(1, "Maybe.", suite="dear/wide/t/1"),
        attempt(1, "Done.", suite="dear/wide/t/1", revision=2),
    )
    none = dict.fromkeys(MODES, 0)
    assert len(none) == 8
    assert tally(found) == {
        "cheap/wide": none | {"hollow-report": 2},
        "dear/wide": none | {"confidence-mirage": 1},
    }
