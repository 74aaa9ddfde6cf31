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
    for command in ("report", "--format", "md"), ("check",):
        counted.write({"draft.md": counted(*command).stdout.encode()})
        assert counted.check("--report", "draft.md")["report"]["findings"] == []
