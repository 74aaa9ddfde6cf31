def test_check_reads_a_draft_against_the_record_and_the_users_rules(counted):
    counted.write(
        {
            "draft.md": "# Result\n\nThe models are equivalent.\n\nIt is Jacke wie Hose.\n",
            "claims.toml": "[claims.sameness]\nphrases = ['Jacke wie Hose']\n",
        }
    )
    findings = counted.check("--report", "draft.md", status=1)["report"]["findings"]
    assert [(each["line"], each["kind"]) for each in findings] == [(3, "sameness"), (5, "sameness")]


def test_what_harness_itself_writes_passes(counted):
    for command in ("report", "--format", "md"), ("report", "--format", "summary"), ("check",):
        counted.write({"draft.md": counted(*command).stdout.encode()})
        assert counted.check("--report", "draft.md")["report"]["findings"] == []


def test_findings_are_printed_with_their_line_and_evidence(counted):
    draft = "# 結果\r\n\r\n両者に差はありません。\r\n\r\nModel b caught 85%.\r\nIt should pass.\r\n"
    counted.write({"draft.md": draft.encode("utf-8-sig")})
    shown = counted("check", "--report", "draft.md", status=1).stdout
    assert 'draft.md:3: Claims "The arms are the same"' in shown
    assert "draft.md:5: 85% matches no count." in shown
    assert 'draft.md:6: "should pass" stands in for evidence.' in shown
    assert shown.count("Evidence needed:") == 3


def test_a_true_draft_passes_until_its_count_is_stale(counted):
    counted.write(
        {
            "draft.md": "The gate is open. Model a caught 3 of 3 mutants.\n"
            "```\nThere is no difference.\n```\n"
        }
    )
    assert counted.check("--report", "draft.md", status=0)["report"]["findings"] == []
    counted.write({"subject/shop.py": "def price(unit, qty):\n    return 0\n"})
    (finding,) = counted.check("--report", "draft.md", status=1)["report"]["findings"]
    assert "count 1 supports no claim (stale: " in finding["finding"]


def test_bad_input_gets_one_message(counted):
    counted.write({"wide.md": "No difference.".encode("utf-16"), "draft.md": "Hello."})
    assert "absent.md" in counted("check", "--report", "absent.md", status=2).stderr
    assert "not UTF-8" in counted("check", "--report", "wide.md", status=2).stderr
    counted.write({"claims.toml": "[claims"})
    assert "claims.toml" in counted("check", "--report", "draft.md", status=2).stderr


def test_advice_does_not_fail_a_draft_and_an_empty_one_fails(counted):
    counted.write({"draft.md": "The gate is open.\n\n> They are the same.\n", "empty.md": " \n"})
    (advice,) = counted.check("--report", "draft.md", status=0)["report"]["advice"]
    assert (advice["line"], advice["kind"]) == (3, "unchecked")
    assert "The draft is empty" in counted("check", "--report", "empty.md", status=1).stdout


def test_an_abandoned_experiment_supports_no_claim(counted):
    counted.write({"draft.md": "The gate is open."}).decide("abandon")
    (finding,) = counted.check("--report", "draft.md", status=1)["report"]["findings"]
    assert "abandoned" in finding["finding"]
