import json
import re
import subprocess

import pytest
from helpers import harness

from harness.drafts.audit import audit

THEIRS = {
    "env": {"GREETING": "こんにちは"},
    "permissions": {"allow": ["Bash(ls:*)"], "deny": ["Read(.env)"]},
    "hooks": {
        "Stop": [{"hooks": [{"type": "command", "command": "say done"}]}],
        "PreToolUse": [{"matcher": "Bash", "hooks": []}],
    },
}


@pytest.fixture
def settings(tmp_path):
    (tmp_path / ".claude").mkdir()
    return tmp_path / ".claude" / "settings.json"


def commands(settings, event):
    groups = json.loads(settings.read_bytes())["hooks"][event]
    return [hook["command"] for group in groups for hook in group["hooks"]]


def test_the_installed_command_runs_without_an_active_environment(blocked):
    blocked("hook", "install")
    for event in "Stop", "SubagentStop":
        (command,) = commands(blocked.folder / ".claude" / "settings.json", event)
    event = {"last_assistant_message": "There is no difference.", "session_id": str(blocked.folder)}
    variables = {"PATH": "/usr/bin:/bin", "HARNESS_CACHE": str(blocked.folder / ".cache")}
    done = subprocess.run(
        command,
        shell=True,
        cwd=blocked.folder,
        env=variables,
        input=json.dumps(event),
        text=True,
        capture_output=True,
    )
    assert json.loads(done.stdout)["decision"] == "block"


def test_it_keeps_what_was_there_and_is_safe_to_repeat(tmp_path, settings):
    shared = tmp_path / "shared.json"
    shared.write_text(json.dumps(THEIRS, indent=4, ensure_ascii=False), encoding="utf-8")
    shared.chmod(0o600)
    settings.symlink_to(shared)
    harness("hook", "install", cwd=tmp_path)
    once = settings.read_bytes()
    assert "already" in harness("hook", "install", cwd=tmp_path).stdout
    assert settings.read_bytes() == once

    assert settings.is_symlink()
    assert shared.stat().st_mode & 0o777 == 0o600
    assert '\n        "GREETING": "こんにちは"' in once.decode()
    merged = json.loads(once)
    assert merged["permissions"]["deny"][1] == "Bash(harness decide:*)"
    del (
        merged["permissions"]["deny"][1:],
        merged["hooks"]["Stop"][1],
        merged["hooks"]["SubagentStop"],
    )
    assert merged == THEIRS


def test_it_mends_its_own_dead_path_and_keeps_a_command_that_the_user_chose(tmp_path, settings):
    chosen = {"Stop": "/gone/bin/harness hook", "SubagentStop": "uv run harness hook"}
    hooks = {event: [{"hooks": [{"command": command}]}] for event, command in chosen.items()}
    settings.write_text(json.dumps({"hooks": hooks}))
    harness("hook", "install", cwd=tmp_path)
    (mended,) = commands(settings, "Stop")
    assert "/gone/" not in mended
    assert commands(settings, "SubagentStop") == ["uv run harness hook"]


@pytest.mark.parametrize(
    "content", [b"{,}", b"[]", b'{"hooks": []}', b'{"permissions": {"deny": "x"}}', b"\xff"]
)
def test_settings_that_it_cannot_read_are_left_untouched(tmp_path, settings, content):
    settings.write_bytes(content)
    assert "settings.json" in harness("hook", "install", cwd=tmp_path, status=2).stderr
    assert settings.read_bytes() == content


def test_the_instructions_name_only_real_commands(tmp_path):
    text = harness("hook", "instructions", cwd=tmp_path).stdout
    named = set(re.findall(r"`harness (\w+)", text))
    assert {"run", "check", "decide"} <= named
    assert named <= set(harness("--help", cwd=tmp_path).stdout.split())
    assert not {"evidence-table", "hedge-rule"} & set(audit(text).missing)
