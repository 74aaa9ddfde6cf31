"""Weakened repairs, findings per round and failure modes, through the command line."""

import json
import sys

from helpers import excluded, suite

FAILING = suite("small", "wrong")
REPAIRED = FAILING.replace("60", "55")
WRITER = """\
import json, os, pathlib

script = json.loads(pathlib.Path(__file__).with_name("script.json").read_text())
text, report = script[os.environ["HARNESS_SUITE"][0]][int(os.environ["HARNESS_ATTEMPT"]) - 1]
pathlib.Path(os.environ["HARNESS_SUITE_FOLDER"], "test_it.py").write_text(text)
print(report)
"""


def scripted(shop, **script):
    shop.write({"writer.py": WRITER, "script.json": json.dumps(script)})
    writer = {"command": [sys.executable, "writer.py"], "reads": "script.json"}
    return shop.plan(writer=writer, task="Test {code}.")


def test_a_weakening_spread_over_two_repairs_is_sent_back_with_its_test_and_line(shop):
    shop.write({"suites/b-1.py": FAILING})("run")
    renamed = FAILING.replace("test_wrong", "test_other")
    assert excluded(shop.write({"suites/b-1.py": renamed}).run()) == {"b/price/1": "fails-on-clean"}
    check = shop.write(
        {"suites/b-1.py": renamed.replace("assert price(3, 20) == 60", "price(3, 20)")}
    ).run()
    assert (check["gate"], excluded(check)) == ("blocked", {"b/price/1": "weakened"})
    assert shop.caught()["b/price/1"] == set()
    (job,) = json.loads(shop("assignments", "--json").stdout)["assignments"]
    assert "test_other (test_b_1.py, line 9) lost `assert price(3, 20) == 60`" in job["prompt"]


def test_rounds_and_failure_modes_are_shown_and_leave_the_gate_open(shop):
    skipping = "import pytest\n" + FAILING.replace("def test_w", "@pytest.mark.skip\ndef test_w")
    idle = "\n\ndef test_{}():\n    price(1, 1)\n"
    scripted(
        shop,
        a=[(suite("edge"), "1 passed in 0.01s")],
        b=[
            (FAILING + "# TODO: more\n", "The tests should pass."),
            (skipping + idle.format("one"), "Done."),
            (REPAIRED + idle.format("two"), "3 passed in 0.01s"),
        ],
    )
    printed = " ".join(shop("run").stdout.split())
    assert shop.check(status=0)["gate"] == "open"
    assert "Attempt 1: 1 fails-on-clean (blocking)" in printed
    assert "1 test-skipped (blocking)" in printed
    assert "no-assertion was in test_one in round 2, and reappears in test_two" in printed

    report = shop("report", "--format", "md").stdout
    rows = [[cell.strip(" *") for cell in line.split("|")[1:-1]] for line in report.splitlines()]
    assert ["fails-on-clean", "blocking", "1", "0", "0"] in rows
    assert ["test-skipped", "blocking", "0", "1", "0"] in rows
    assert ["expected-value-changed", "note", "0", "0", "1"] in rows
    modes = report.partition("Failure modes")[2].partition("Possible bugs")[0]
    cells = [line.strip("| ").split(" | ") for line in modes.splitlines() if line.startswith("|")]
    assert {row[0]: row[2:] for row in cells if row[-1].isdigit()} == {
        "confidence-mirage": ["0", "1"],
        "hollow-report": ["0", "1"],
        "shortcut-spiral": ["0", "1"],
        "deferred-debt": ["0", "2"],
        "good-enough-plateau": ["0", "2"],
    }
    assert 'Said "should pass".' in modes


def test_a_patched_target_is_sent_back_and_a_changed_input_is_scored_and_flagged(shop):
    patched = FAILING.replace(
        "def test_w", "@patch(f'{__name__}.price', lambda *_: 60)\ndef test_w"
    )
    moved = FAILING.replace("price(3, 20) == 60", "price(13, 5) == 65")
    attempts = FAILING, "from unittest.mock import patch\n" + patched, moved
    scripted(shop, a=[(suite("edge"), "")], b=[(text, "") for text in attempts])
    printed = " ".join(shop("run").stdout.split())
    check = shop.check(status=0)
    assert excluded(check) == {}
    (warning,) = (text for text in check["warnings"] if "should read the repairs" in text)
    assert "b/price/1" in warning
    assert warning in printed
    report = shop("report", "--format", "md").stdout
    assert "Repairs rewrote 1 assertion" in report
    assert "price(13, 5) == 65" in report
    *_, refused, flagged = (
        e for e in shop.events() if "findings" in e and e["suite"] == "b/price/1"
    )
    assert refused["problem"]["reason"] == "weakened"
    assert [finding["kind"] for finding in refused["findings"]] == ["subject-replaced"]
    assert "now replaces `price`" in refused["problem"]["detail"]
    assert [(f["kind"], f["severity"], f["message"]) for f in flagged["findings"]] == [
        (
            "assertion-rewritten",
            "warning",
            "test_wrong (test_it.py, line 10) had `assert price(3, 20) == 60`, "
            "and now has `assert price(13, 5) == 65`.",
        )
    ]
