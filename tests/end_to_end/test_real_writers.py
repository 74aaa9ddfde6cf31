"""`harness run` from the first prompt to the count, with a scripted provider and no network."""

import json
import sys
import tempfile
from pathlib import Path

import pytest
from mocks import offline
from mocks.dialects import TOKENS
from mocks.provider import drop, fail, hang, say, use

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
CODEX_PROVIDER = (
    f'model_providers.mock={{name="mock", base_url="{offline.URL}/v1", env_key="OPENAI_API_KEY", '
    'wire_api="responses"}'
)
CODEX = {"codex": {"model": "gpt-5", "args": ["-c", "model_provider=mock", "-c", CODEX_PROVIDER]}}
GEMINI = {"gemini": {"model": "gemini-2.5-pro"}}
SERVER = {"chat": {"model": "small", "base_url": f"{offline.URL}/v1"}}


class Experiment:
    """One planned suite, on a project with one mutant."""

    def __init__(self, folder, home):
        self.folder, self.home = folder, home
        advice = [".claude/CLAUDE.md", ".gemini/GEMINI.md"]
        files = {folder / path: text for path, text in PROJECT.items()}
        for file, text in (files | {home / path: "USER-ADVICE" for path in advice}).items():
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
        (self.folder / "experiment.yaml").write_text(json.dumps(plan))
        ran = offline.run(
            ["harness", "run"],
            script,
            cwd=self.folder,
            home=self.home,
            variables={"CLAUDE_CODE_MAX_RETRIES": 0} | (variables or {}),
        )
        assert ran.returncode == 0, ran.stderr
        self.record = Record(self.folder / "runs" / "shop")
        self.attempts = self.record.history.all(Attempted)
        self.count = self.record.count(self.record.counted())
        [self.suite] = self.count.suites
        for file in filter(Path.is_file, (self.folder / "runs").rglob("*")):
            assert offline.KEY.encode() not in file.read_bytes()
        return [json.dumps(request["body"]) for request in ran.requests]

    @property
    def endings(self):
        """Each attempt's number, which a fault of the environment does not get, and problem."""
        return [(each.number, each.problem and each.problem.reason) for each in self.attempts]


@pytest.fixture
def experiment(tmp_path):
    # Codex cannot work with its home in /tmp.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as home:
        yield Experiment(tmp_path, Path(home))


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


def test_claude_code_writes_a_suite_and_repairs_it(experiment):
    offline.require("claude")
    look = f"grep -rl by_a_perso[n] . {experiment.folder} | wc -l; echo $ANTHROPIC_API_KEY"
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
    experiment.run(CLAUDE, [*endless, use("Bash", command="true"), hang()], timeout=20)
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


def test_gemini_writes_a_suite_and_repairs_it_after_a_refusal(experiment):
    offline.require("gemini")
    assert len(experiment.run(GEMINI, [fail(400)])) == 1
    assert experiment.endings == [(None, "writer-failed")]
    write = use("write_file", file_path="suite_draft/test_price.py", content=WRONG)
    mend = use("run_shell_command", command=MEND)
    requests = experiment.run(GEMINI, [write, say("Written."), mend, say("Repaired.")])
    assert_written_then_repaired(experiment, requests[0], *requests[2:])
    assert "google_web_search" not in requests[0]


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
    assert len(experiment.run(SERVER, script, retries=1)) == len(script)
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
