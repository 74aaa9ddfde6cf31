import json
import tomllib
from importlib.resources import files

from helpers import harness

from harness.drafts.audit import audit
from harness.reporting.failure_modes import MODES

PROMPT = """\
# Run the tests

This project is a shop. Write tests for the cart. You must use pytest.

- Never delete a failing test.
- If three fixes fail, stop and ask.

```
Leave no TODO behind.
```
"""


def audited(folder, text):
    (folder / "CLAUDE.md").write_text(text, encoding="utf-8")
    return json.loads(harness("audit", "CLAUDE.md", "--json", cwd=folder).stdout)


def test_a_prompt_is_split_into_action_and_self_monitoring(tmp_path):
    result = audited(tmp_path, PROMPT)
    assert (result["format"], result["action"], result["self_monitoring"]) == (1, 2, 2)
    covered = {mode: lines for mode, lines in result["modes"].items() if lines}
    assert covered == {"shortcut-spiral": [5], "fix-spiral": [6]}
    assert list(result["missing"]) == ["evidence-table", "hedge-rule"]
    shown = harness("audit", "CLAUDE.md", cwd=tmp_path).stdout
    assert "50%" in shown
    assert "heuristic" in shown


def test_the_shipped_paragraph_covers_everything(tmp_path):
    result = audited(tmp_path, harness("audit", "--paragraph", cwd=tmp_path).stdout)
    assert [mode for mode in MODES if not result["modes"][mode]] == []
    assert result["missing"] == {}


def test_japanese_is_read():
    result = audit(
        "カートのテストを書いてください。\n\n「通るはず」と書かないこと。\n\n修正に3回失敗したら止めて報告する。"
    )
    assert (result.action, result.self_monitoring) == (1, 2)
    assert list(result.missing) == ["evidence-table"]


def test_a_table_of_evidence_counts():
    assert "evidence-table" not in audit("| Claim | Evidence |\n|---|---|\n| a | b |").missing


def test_an_empty_file_has_no_share(tmp_path):
    (tmp_path / "empty.md").touch()
    shown = harness("audit", "empty.md", cwd=tmp_path).stdout
    assert "0 instructions" in shown
    assert "%" not in shown


def test_bad_input_gets_one_message(tmp_path):
    (tmp_path / "binary").write_bytes(b"\xff\xfe\x00")
    assert "not UTF-8" in harness("audit", "binary", cwd=tmp_path, status=2).stderr
    assert "absent.md" in harness("audit", "absent.md", cwd=tmp_path, status=2).stderr
    assert "Name a file" in harness("audit", cwd=tmp_path, status=2).stderr


def test_every_failure_mode_has_a_rule():
    rules = tomllib.loads((files("harness.drafts") / "audit.toml").read_text(encoding="utf-8"))
    assert list(rules["modes"]) == list(MODES)


def test_the_paragraph_is_a_level_of_a_factor(shop):
    paragraph = shop("audit", "--paragraph").stdout.strip()
    shop.plan(
        task="Write pytest tests for {code}. {monitoring}",
        factors={"monitoring": {"plain": {"text": ""}, "watchful": {"text": paragraph}}},
        writer={"folder": "suites/{monitoring}"},
    )("run")
    assignments = json.loads(shop("assignments", "--json").stdout)["assignments"]
    prompts = {each["suite"]: each["prompt"] for each in assignments}
    assert paragraph in prompts["watchful/price/1"]
    assert paragraph not in prompts["plain/price/1"]
