"""The named ways in which a writer goes wrong. Audits and reports both list them."""

MODES: dict[str, str] = {
    "phantom-verification": "Says that the tests pass, and never ran them.",
    "confidence-mirage": "Hedges where a result should stand.",
    "hollow-report": "Says that it is done, and gives no evidence.",
    "shortcut-spiral": "Repairs a suite by weakening it.",
    "fix-spiral": "Fails three repairs in a row.",
    "tunnel-vision": "Breaks a passing test while repairing another.",
    "deferred-debt": "Leaves a TODO, a skip or an expected failure.",
    "good-enough-plateau": "Leaves tests that have no assertion.",
}
