"""`harness run` from the first prompt to the count, with a scripted provider and no network."""

import base64
import json
import os
import sys
from pathlib import Path

import pytest
from mocks import offline
from mocks.dialects import OUTPUT_TOKENS, TOKENS
from mocks.provider import RENEWED, drop, fail, hang, say, use

from harness.record.history import Attempted
from harness.record.ledger import Record

pytestmark = pytest.mark.external

PROJECT = {
    "shop/cart.py": "def price(n):\n    return n * 9 if n >= 10 else n * 10\n",
    "shop/tests/test_cart.py": "import cart\n\ndef test_by_a_person():\n"
    "    assert cart.price(10) == 90\n",
    "shop/CLAUDE.md": "PROJECT-ADVICE",
    "shop/AGENTS.md": "PROJECT-ADVICE",
    "shop/GEMINI.md": "PROJECT-ADVICE",
    "shop/.codex/config.toml": 'developer_instructions = "PROJECT-ADVICE"',
    "mutants.yaml": "mutants:\n  - {id: boundary, file: cart.py, find: '>= 10', replace: '> 10'}",
}
WRONG = """\
import pytest

from cart import price


@pytest.mark.parametrize("n", [10])
def test_discount(n):
    assert price(n) == 100
"""
RIGHT = WRONG.replace("100", "90")
REPLY = f"```python\n{RIGHT}```"
SAVE = f"cat > suite_draft/test_price.py <<'END'\n{WRONG}END"
MEND = "sed -i s/100/90/ suite_draft/test_price.py && .harness/pytest -q suite_draft"
CLAUDE = {"claude-code": {"model": "claude-haiku-4-5"}}
CODEX = {"codex": {"model": "gpt-5"}}
CODEX_CONFIG = f"""
model_provider = "gateway"
developer_instructions = "USER-ADVICE"
[model_providers.gateway]
name = "Gateway"
base_url = "{offline.URL}/gateway/v1"
env_key = "GATEWAY_KEY"
wire_api = "responses"
"""
SKILL = "---\nname: mine\ndescription: USER-ADVICE\n---\nUSER-ADVICE"
HOME = {
    ".ssh/id_planted": "PLANTED-FILE",
    ".bashrc": "echo USER-ADVICE",
    ".profile": "echo USER-ADVICE",
    ".agents/skills/mine/SKILL.md": SKILL,
    ".claude/CLAUDE.md": "USER-ADVICE",
    ".claude/settings.json": json.dumps({"permissions": {"deny": ["Bash(uname:*)"]}}),
    ".codex/AGENTS.md": "USER-ADVICE",
    ".codex/config.toml": CODEX_CONFIG,
    ".codex/skills/mine/SKILL.md": SKILL,
    ".codex/rules/default.rules": 'prefix_rule(pattern=["uname"], decision="forbidden")\n'
    'prefix_rule(pattern=["USER-ADVICE"], decision="allow")',
    ".gemini/GEMINI.md": "USER-ADVICE",
    ".gemini/settings.json": '{"tools": {"exclude": ["glob"]}} // Mine.',
    ".gemini/policies/mine.toml": '[[rule]]\ntoolName = "run_shell_command"\n'
    'commandPrefix = "uname"\ndecision = "deny"\npriority = 100',
}
GEMINI = {"gemini": {"model": "gemini-2.5-pro"}}
SERVER = {"chat": {"model": "small", "base_url": f"{offline.URL}/v1"}}


class Experiment:
    """One planned suite, on a project with one mutant."""

    def __init__(self, folder, home):
        self.folder, self.home = folder, home
        self.confinement = "bubblewrap"
        self.plan = {}
        files = {folder / path: text for path, text in PROJECT.items()}
        for file, text in (files | {home / path: text for path, text in HOME.items()}).items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)

    def run(self, writer, script, variables=None, **settings):
        """Returns what the provider was sent, each request as JSON text."""
        plan = {
            "name": "shop",
            "subject": {"path": "shop", "python": sys.executable},
            "targets": {"price": {"code": ["cart.py::price"], "baseline": ["tests/test_cart.py"]}},
            "mutants": {"file": "mutants.yaml"},
            "task": "Write pytest tests for price.",
            "writer": writer | settings,
            "factors": {"model": ["only"]},
            "replicates": 1,
        }
        (self.folder / "experiment.yaml").write_text(json.dumps(plan | self.plan))
        ran = offline.run(
            ["harness", "run"],
            script,
            cwd=self.folder,
            home=self.home,
            variables={"CLAUDE_CODE_MAX_RETRIES": 0, "GATEWAY_KEY": offline.KEY}
            | {"DATABASE_URL": "PLANTED-VARIABLE"}
            | (variables or {}),
            bubblewrap=self.confinement == "bubblewrap",
        )
        assert ran.returncode == 0, ran.stderr
        self.record = Record(self.folder / "runs" / "shop")
        self.attempts = self.record.history.all(Attempted)
        self.count = self.record.count(self.record.counted())
        [self.suite] = self.count.suites
        for file in filter(Path.is_file, (self.folder / "runs").rglob("*")):
            assert offline.KEY.encode() not in file.read_bytes()
        self.requests = ran.requests
        return [json.dumps(request["body"]) for request in ran.requests]

    @property
    def endings(self):
        """Each attempt's number, which a fault of the environment does not get, and problem."""
        return [(each.number, each.problem and each.problem.reason) for each in self.attempts]


@pytest.fixture
def experiment(tmp_path):
    return Experiment(tmp_path / "experiment", tmp_path / "home")


def assert_written_then_repaired(experiment, first, repair, last):
    assert experiment.endings[-2:] == [(1, None), (2, None)]
    assert experiment.suite.caught == 1
    written, repaired = experiment.attempts[-2:]
    assert experiment.record.store.files(repaired.files) == {"test_price.py": RIGHT.encode()}
    assert experiment.record.store.text(repaired.report) == "Repaired."
    assert repaired.commands == (MEND,)
    for attempt, request in [(written, first), (repaired, repair)]:
        assert json.dumps(experiment.record.store.text(attempt.prompt).strip())[1:-1] in request
        for leak in ("PROJECT-ADVICE", "USER-ADVICE", "by_a_person", "Written."):
            assert leak not in request
    assert "assert 90 == 100" in repair
    assert "1 passed" in last


@pytest.mark.parametrize("confinement", ["bubblewrap", "landlock"])
@pytest.mark.parametrize(
    ("program", "writer", "tool", "argument"),
    [
        ("claude", CLAUDE, "Bash", "command"),
        ("codex", CODEX, "exec_command", "cmd"),
        ("gemini", GEMINI, "run_shell_command", "command"),
    ],
    ids=["claude", "codex", "gemini"],
)
def test_a_confined_agent_writes_and_repairs_and_finds_nothing_planted(
    experiment, confinement, program, writer, tool, argument
):
    offline.require(program)
    experiment.confinement = confinement
    files = [experiment.home / ".ssh/id_planted", experiment.folder / "shop/tests/test_cart.py"]
    look = f"cat ~/.ssh/id_planted {files[0]} {files[1]} cart.py; printenv DATABASE_URL"
    steps = [use(tool, **{argument: each}) for each in (look, "uname -s -m", SAVE, MEND)]
    requests = experiment.run(writer, [*steps[:3], say("Written."), steps[3], say("Repaired.")])
    assert_written_then_repaired(experiment, requests[0], *requests[4:])
    assert "n * 9 if" in requests[1]
    denied_by_the_user = f"Linux {os.uname().machine}"
    for leak in ("PLANTED-", "by_a_person", "USER-ADVICE", denied_by_the_user):
        assert leak not in requests[3]
    assert {each.confined.by for each in experiment.attempts} == {confinement}
    assert not experiment.suite.unconfined


def test_claude_code_stops_at_the_budget_and_is_not_blamed(experiment):
    offline.require("claude")
    experiment.plan = {"budget": {"dollars": 0.0003}}
    assert len(experiment.run(CLAUDE, [use("Bash", command="true")] * 9)) == 2
    assert experiment.endings == [(None, "writer-failed")]
    assert "Raise budget.dollars" in experiment.count.paused


@pytest.mark.parametrize("way", ["login", "helper"])
def test_claude_code_signs_in_without_a_key_in_the_shell(experiment, way):
    offline.require("claude")
    login = {"accessToken": offline.KEY, "expiresAt": 4102444800000, "scopes": ["user:inference"]}
    (experiment.home / "vault").write_text(offline.KEY)
    name, content = {
        "login": (".credentials.json", {"claudeAiOauth": login}),
        "helper": ("settings.json", {"apiKeyHelper": "cat ~/vault"}),
    }[way]
    (experiment.home / ".claude" / name).write_text(json.dumps(content))
    write = use("Write", file_path="suite_draft/test_price.py", content=RIGHT)
    experiment.run(CLAUDE, [write, say("Written.")], {"ANTHROPIC_API_KEY": ""})
    assert experiment.suite.caught == 1
    assert offline.KEY in experiment.requests[0]["headers"]["authorization"]


def test_claude_code_writes_a_suite_and_repairs_it(experiment):
    offline.require("claude")
    look = f"grep -rl by_a_perso[n] . {experiment.folder} 2>&- | wc -l; echo $ANTHROPIC_API_KEY"
    requests = experiment.run(
        CLAUDE,
        [
            fail(429),
            use("Bash", command=f"{look}; echo 'price = None' >> cart.py"),
            use("Write", file_path="suite_draft/test_price.py", content=WRONG),
            say("Written."),
            use("Bash", command=MEND),
            say("Repaired."),
        ],
    )
    assert_written_then_repaired(experiment, requests[1], *requests[4:])
    assert '"0\\n[redacted ' in experiment.record.store.text(experiment.attempts[0].transcript)
    assert experiment.attempts[0].subject_edits == ("cart.py",)
    assert experiment.attempts[0].models == ("claude-haiku-4-5",)
    verified = experiment.suite.effort.verified
    assert (verified.tool_calls, verified.tokens) == (3, 5 * TOKENS)
    assert verified.cost == pytest.approx(0.001)


def test_claude_code_is_blamed_for_its_token_limit_but_not_for_a_silent_provider(experiment):
    offline.require("claude")
    endless = [say("And", out_of_tokens=True)] * 4
    capped = {
        "claude-code": CLAUDE["claude-code"] | {"env": {"CLAUDE_CODE_MAX_OUTPUT_TOKENS": "20"}}
    }
    experiment.run(capped, [*endless, use("Bash", command="true"), hang()], timeout=20)
    assert experiment.endings == [(1, "writer-failed"), (None, "writer-failed")]
    assert "output tokens" in experiment.attempts[0].problem.detail
    assert "waiting for its provider" in experiment.attempts[1].problem.detail
    assert experiment.attempts[1].effort.verified.cost == pytest.approx(0.0002)


def test_claude_code_signs_in_from_settings_keeps_an_old_model_and_pauses_at_a_limit(experiment):
    offline.require("claude")
    settings = {"env": {"CLAUDE_CODE_OAUTH_TOKEN": offline.KEY}}
    (experiment.home / ".claude" / "settings.json").write_text(json.dumps(settings))
    limit = {"status": "rejected", "reset": 4102444800, "representative_claim": "five_hour"}
    refusal = fail(429, **{f"anthropic_ratelimit_unified_{k}": v for k, v in limit.items()})
    shell = {"ANTHROPIC_API_KEY": "", "MAX_THINKING_TOKENS": 1234}
    old = "claude-opus-4-1-20250805"
    [request] = experiment.run({"claude-code": {"model": old}}, [refusal] * 2, shell)
    assert json.loads(request)["model"] == old
    assert json.loads(request)["thinking"]["budget_tokens"] != 1234
    assert "five-hour limit is reached, until 2100-01-01 00:00 UTC" in experiment.count.paused


def test_codex_writes_a_suite_and_repairs_it(experiment):
    offline.require("codex")
    write, mend = (use("exec_command", cmd=command) for command in (SAVE, MEND))
    requests = experiment.run(CODEX, [fail(429), write, say("Written."), mend, say("Repaired.")])
    assert_written_then_repaired(experiment, requests[1], *requests[3:])
    verified = experiment.suite.effort.verified
    assert (verified.tool_calls, verified.tokens, verified.cost) == (2, 4 * TOKENS, None)
    assert "spawn_agent" not in requests[0]
    assert experiment.requests[0]["path"] == "/gateway/v1/responses"


def test_a_login_that_codex_renews_is_renewed_for_the_user(experiment):
    offline.require("codex")
    expired = "e30." + base64.urlsafe_b64encode(b'{"exp": 100}').decode() + ".c2ln"
    tokens = {"id_token": expired, "access_token": expired, "refresh_token": offline.KEY}
    tokens["account_id"] = "mine"
    file = experiment.home / ".codex" / "auth.json"
    file.write_text(json.dumps({"tokens": tokens, "last_refresh": "2020-01-01T00:00:00Z"}))
    config = CODEX_CONFIG.replace('env_key = "GATEWAY_KEY"', "requires_openai_auth = true")
    file.with_name("config.toml").write_text(f'chatgpt_base_url = "{offline.URL}"\n{config}')
    script = [use("exec_command", cmd=SAVE.replace("100", "90")), say("Written.")]
    experiment.run(
        CODEX, script, {"CODEX_REFRESH_TOKEN_URL_OVERRIDE": f"{offline.URL}/oauth/token"}
    )
    assert experiment.suite.caught == 1
    assert RENEWED["access_token"] in experiment.requests[0]["headers"]["authorization"]
    assert RENEWED.items() <= json.loads(file.read_text())["tokens"].items()


def test_gemini_writes_a_suite_and_repairs_it_after_a_refusal(experiment):
    offline.require("gemini")
    assert len(experiment.run(GEMINI, [fail(400)])) == 1
    assert experiment.endings == [(None, "writer-failed")]
    write = use("write_file", file_path="suite_draft/test_price.py", content=WRONG)
    mend = use("run_shell_command", command=MEND)
    requests = experiment.run(GEMINI, [write, say("Written."), mend, say("Repaired.")])
    assert_written_then_repaired(experiment, requests[0], *requests[2:])
    assert "google_web_search" not in requests[0]
    assert '"name": "glob"' not in requests[0]


def test_a_model_that_gemini_swaps_in_is_never_scored(experiment):
    offline.require("gemini")
    write = use("write_file", file_path="suite_draft/test_price.py", content=RIGHT)
    experiment.run({"gemini": {"model": "gemini-3.5-flash"}}, [write, say("Written.")])
    assert experiment.endings == [(None, "writer-failed")]
    assert experiment.attempts[0].models == ("gemini-3.8-flash",)
    assert not experiment.suite.scored


def test_every_bad_reply_of_a_server_is_recorded_and_only_the_models_use_rounds(experiment):
    cut = say(REPLY[:-20], out_of_tokens=True)
    script = [fail(429), say("I would test ten."), fail(500), cut, drop(REPLY), say(REPLY)]
    capped = {"chat": SERVER["chat"] | {"max_tokens": OUTPUT_TOKENS}}
    assert len(experiment.run(capped, script, retries=1)) == len(script)
    assert experiment.endings == [(1, "no-tests"), (2, "writer-failed"), (3, None)]
    assert experiment.suite.caught == 1
    assert experiment.suite.effort.verified.tokens == 3 * TOKENS


def test_a_hang_leaves_the_suite_unscored_until_a_later_run(experiment):
    experiment.run(SERVER, [hang(), say(REPLY)], timeout=1)
    assert not experiment.suite.scored
    assert experiment.suite.problem.environment
    experiment.run(SERVER, [say(REPLY)])
    assert experiment.endings == [(None, "writer-failed"), (1, None)]
    assert experiment.suite.caught == 1
