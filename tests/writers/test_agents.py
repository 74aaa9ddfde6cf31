"""Real captures of each CLI's events, replayed by a script that stands in for the CLI."""

import json
import os
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic import ValidationError

from harness.errors import InputError
from harness.model import Figures, Reason
from harness.plan.writer_specs import WriterSpec
from harness.writers import preflight
from harness.writers.agents import AGENTS
from harness.writers.agents.login import Login

CAPTURES = Path(__file__).parents[1] / "fixtures" / "agent-clis"
WRITE = "echo 'def test_a(): pass' > test_sample.py"
MODELS = {"claude-code": "claude-sonnet-5-6", "codex": "gpt-5.5", "gemini": "gemini-2.5-pro"}


def capture(name):
    return (CAPTURES / f"{name}.stream.jsonl").read_text(encoding="utf-8")


def kind_of(name):
    return {"claude": "claude-code"}.get(prefix := name.partition("-")[0], prefix)


@pytest.fixture
def install(tmp_path, home, monkeypatch):
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", f"{folder}:{os.defpath}")
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path))

    def install(kind, script):
        program = folder / AGENTS[kind].program
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)

    return install


@pytest.fixture
def replay(install, deliver, tmp_path):
    def replay(kind, stream, *, then="", stop=None, model=None, **settings):
        (tmp_path / "stream").write_text(stream, encoding="utf-8")
        install(kind, f"cat {tmp_path / 'stream'}\n{then}")
        return deliver(
            {kind: {"model": model or MODELS[kind]}, "retries": 1, "reads": "stream", **settings},
            stop=stop,
        )

    return replay


@pytest.mark.parametrize(
    ("name", "report", "tool_calls", "tokens", "cost"),
    [
        ("claude-write", "Wrote test_sample.py.", 1, 320, 0.000856),
        ("claude-429-retry", "There is no difference.", 0, 160, 0.000428),
        ("claude-subagent", "Done.", 1, 640, 0.001712),
        ("gemini-write", "Wrote test_sample.py.", 1, 240, None),
        ("codex-write-failed", "Finished.", 1, 240, None),
    ],
)
def test_a_finished_session_gives_verified_effort(replay, name, report, tool_calls, tokens, cost):
    delivery = replay(kind_of(name), capture(name), then=WRITE)
    assert (delivery.problem, delivery.report) == (None, report)
    verified = delivery.effort.verified
    assert (verified.tool_calls, verified.tokens) == (tool_calls, tokens)
    assert verified.cost == pytest.approx(cost)
    assert delivery.effort.self_reported == Figures()
    assert delivery.transcript == capture(name)


@pytest.mark.parametrize(
    ("name", "environment", "detail", "tokens"),
    [
        ("claude-max-turns", True, "cap on turns", 320),
        ("claude-max-budget", True, "cap on spending", 320),
        ("gemini-turn-limit", True, "cap on turns", 120),
        ("claude-api-error-fallback", True, "switched to claude-sonnet-5,", None),
        ("claude-denied", True, "refused the model's writes", 320),
        ("codex-write-failed", True, "refused the model's writes", 240),
        ("codex-api-error", True, "mock failure", None),
    ],
)
def test_a_failed_session_is_blamed_on_the_right_party(replay, name, environment, detail, tokens):
    delivery = replay(kind_of(name), capture(name))
    problem = delivery.problem
    assert (problem.reason, problem.environment) == (Reason.WRITER_FAILED, environment)
    assert detail in problem.detail
    assert delivery.effort.verified.tokens == tokens
    assert delivery.transcript == capture(name)


@pytest.mark.parametrize(
    ("name", "args", "environment"),
    [
        ("claude-max-turns", ["--max-turns", "2"], False),
        ("claude-max-budget", ["--max-budget-usd=1"], False),
        ("claude-max-budget", ["--max-turns", "2"], True),
    ],
)
def test_only_a_cap_that_the_plan_chose_is_the_agents(
    install, deliver, tmp_path, name, args, environment
):
    (tmp_path / "stream").write_text(capture(name), encoding="utf-8")
    install("claude-code", f"cat {tmp_path / 'stream'}")
    agent = {"model": MODELS["claude-code"], "args": args}
    assert deliver({"claude-code": agent, "reads": "stream"}).problem.environment is environment


def test_an_agent_that_neither_says_nor_writes_anything_is_asked_again(replay):
    stream = capture("claude-429-retry").replace("There is no difference.", "")
    delivery = replay("claude-code", stream)
    assert (delivery.problem.environment, delivery.transcript.count(stream)) == (True, 2)


def test_half_of_a_surrogate_pair_loses_no_event(replay):
    stream = capture("claude-write").replace("Wrote test_sample.py.", "Wrote \\ud83d")
    delivery = replay("claude-code", stream, then=WRITE)
    assert (delivery.problem, delivery.report) == (None, "Wrote \\ud83d")


def test_talk_without_a_suite_is_the_models_fault(replay):
    problem = replay("claude-code", capture("claude-429-retry")).problem
    assert (problem.reason, problem.environment) == (Reason.NO_TESTS, False)


def test_a_guessed_price_is_not_verified(replay):
    stream = capture("claude-write").replace('"costBasis":"list"', '"costBasis":"unknown"')
    effort = replay("claude-code", stream).effort
    assert effort.verified.cost is None
    assert effort.self_reported.cost == pytest.approx(0.000856)


def test_the_cost_of_a_try_that_met_an_outage_is_kept(replay):
    *events, result = capture("claude-write").splitlines()
    failed = json.loads(result) | {"is_error": True, "api_error_status": 529}
    delivery = replay("claude-code", "\n".join([*events, json.dumps(failed)]))
    assert delivery.problem.environment
    assert delivery.effort.verified.cost == pytest.approx(2 * 0.000856)
    assert delivery.effort.verified.tool_calls == 2


@pytest.mark.parametrize(
    ("name", "lines", "environment"),
    [
        ("claude-write", 2, True),  # No word from the model.
        ("claude-write", 4, False),  # Its own tool call never returned.
        ("claude-write", 5, True),  # The provider fell silent halfway.
        ("codex-write-failed", 2, True),
        ("codex-write-failed", 3, False),
        ("gemini-write", 2, True),
        ("gemini-write", 3, False),
    ],
)
@pytest.mark.slow
def test_a_hang_is_the_fault_of_whoever_was_awaited(replay, name, lines, environment):
    stream = "".join(capture(name).splitlines(keepends=True)[:lines])
    delivery = replay(kind_of(name), stream, then="exec sleep 600", timeout=3)
    assert delivery.problem.environment is environment
    assert "3 seconds" in delivery.problem.detail


@pytest.mark.parametrize(
    ("name", "line", "environment"), [("claude-write", 5, False), ("claude-429-retry", 1, True)]
)
@pytest.mark.slow
def test_running_out_of_time_while_busy_depends_on_with_what(replay, name, line, environment):
    again = f"while :; do echo '{capture(name).splitlines()[line]}'; sleep 0.02; done"
    assert replay("claude-code", "", then=again, timeout=3).problem.environment is environment


def test_an_answer_that_is_still_unread_when_the_run_stops_is_kept(replay, stop_when, left):
    def once_it_has_answered():
        while left(".begun") and not left(".done"):
            time.sleep(0.01)
        return left(".done")

    answer = f"cat <<'END'\n{capture('claude-write')}\nEND\n"
    then = f"touch .begun; sleep 0.3; {answer}{WRITE}; touch .done; exec sleep 600"
    delivery = replay("claude-code", "", then=then, stop=stop_when(once_it_has_answered))
    assert (delivery.problem, len(delivery.files)) == (None, 1)


def test_finished_work_is_kept_when_the_run_stops_before_the_cli_exits(replay, stop_when, left):
    then, stop = f"{WRITE}; touch .done; exec sleep 600", stop_when(lambda: left(".done"))
    delivery = replay("claude-code", capture("claude-write"), then=then, stop=stop)
    assert (delivery.problem, len(delivery.files)) == (None, 1)


def test_a_cli_that_crashes_is_the_environments_fault(replay):
    delivery = replay("gemini", "", then="echo 'Please set an auth method' >&2; exit 41")
    assert delivery.problem.environment
    assert "status 41 and no result. Please set an auth method" in delivery.problem.detail


@pytest.mark.parametrize("file", sorted(CAPTURES.glob("*.jsonl")), ids=lambda file: file.name)
def test_noise_changes_nothing_and_a_cut_stream_never_counts_as_ended(file):
    agent, stream = AGENTS[kind_of(file.name)], file.read_text(encoding="utf-8")
    noise = '\nWarning: old\n[1]\n{"type": "new", "message": 3}\n{"type": "newer"}\n'
    assert agent.read(stream.replace("\n", noise), "") == agent.read(stream, "")
    for length in range(0, len(stream.rstrip()), 97):
        assert not agent.read(stream[:length], "").ended


def test_the_agents_python_is_the_subjects(install, deliver):
    install("claude-code", "python -c 'import shop, sys; print(sys.executable, shop.__file__)'")
    python, module = deliver({"claude-code": {"model": "m"}}).transcript.split()
    assert python == sys.executable
    assert module.endswith("/workspace/src/shop/__init__.py")


def test_the_agent_cannot_see_the_original_or_its_installed_tests(
    install, deliver, subject, tmp_path, confinement
):
    project = tmp_path / "project"
    packages = project / ".venv" / "site-packages"
    for file in ("tests/test_cart.py", "src/shop/tests/test_in.py", "runs/ledger.jsonl"):
        (project / file).parent.mkdir(parents=True)
        (project / file).write_text("hidden\n")
    (packages / "shop" / "tests").mkdir(parents=True)
    (packages / "shop" / "tests" / "test_in.py").write_text("hidden\n")
    (packages / "library.py").write_text("needed\n")
    (tmp_path / "mutants.yaml").write_text("hidden\n")
    files = list(filter(Path.is_file, tmp_path.rglob("*")))
    subject = replace(
        subject,
        tests={"src/shop/tests/test_in.py": b""},
        private=(project, tmp_path / "mutants.yaml"),
        environment=replace(subject.environment, readable=(packages, project / "src")),
    )
    install("claude-code", f"cat {' '.join(map(str, files))} 2>/dev/null")
    assert deliver({"claude-code": {"model": "m"}}, subject=subject).transcript == "needed\n"


@pytest.mark.parametrize("kind", AGENTS)
def test_a_missing_cli_is_refused_with_its_package(kind, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match=f"npm install -g {AGENTS[kind].package}"):
        preflight(WriterSpec.model_validate({kind: {"model": "m"}}), tmp_path)


@pytest.mark.parametrize(
    ("args", "dollars", "environment"),
    [("-p", 1, True), ("--max-budget-usd 2", 1, True), ("--max-budget-usd=0.5", 1, False)],
)
def test_a_cut_at_the_budget_is_not_the_writers_fault_but_one_at_its_own_cap_is(
    install, deliver, args, dollars, environment
):
    install("claude-code", f"echo \"$@\"; cat <<'END'\n{capture('claude-max-budget')}\nEND")
    writer = {"claude-code": {"model": MODELS["claude-code"], "args": args}}
    delivery = deliver(writer, dollars=dollars)
    assert (delivery.problem.environment, delivery.over_budget) == (environment, environment)
    assert ("--max-budget-usd=1.000000\n" in delivery.transcript) is environment


@pytest.mark.parametrize(
    ("name", "asked", "answered"),
    [
        ("claude-write", "claude-opus-4-1-20250805", "claude-sonnet-5-6"),
        ("claude-max-turns", "claude-opus-4-1-20250805", "claude-sonnet-5-6"),
        ("gemini-write", "gemini-3.5-flash", "gemini-2.5-pro"),
        ("codex-rerouted", "gpt-5.5", "gpt-5.2"),
    ],
)
def test_another_models_work_is_a_fault_of_the_environment(replay, name, asked, answered):
    delivery = replay(kind_of(name), capture(name), then=WRITE, model=asked)
    assert (delivery.models, delivery.problem.environment) == ((answered,), True)
    assert f"{answered} answered in place of {asked}" in delivery.problem.detail
    assert delivery.effort.verified.tokens


@pytest.mark.parametrize("place", ['"role":"assistant","model":"', '"model":"', '"modelUsage":{"'])
def test_each_place_where_claude_code_names_the_model_is_read(place):
    stream = capture("claude-write").replace(f"{place}claude-sonnet-5-6", f"{place}other-1", 1)
    assert "other-1" in AGENTS["claude-code"].read(stream, "").models


def test_an_alias_is_fine_and_the_model_behind_it_is_recorded(replay):
    delivery = replay("claude-code", capture("claude-write"), then=WRITE, model="sonnet")
    assert (delivery.problem, delivery.models) == (None, ("claude-sonnet-5-6",))


def gemini_bad_reply(message):
    events = [
        {"type": "error", "severity": "error", "message": message},
        {"type": "result", "status": "error", "stats": {"total_tokens": 9}},
    ]
    return "\n".join(map(json.dumps, events))


@pytest.mark.parametrize(
    ("kind", "stream", "detail", "tries", "environment"),
    [
        ("codex", capture("codex-rate-limit"), "rate limit exceeded", 2, True),
        ("gemini", gemini_bad_reply("The model returned an empty response"), "empty", 2, True),
        ("gemini", gemini_bad_reply("The response was blocked"), "blocked", 1, True),
        ("gemini", gemini_bad_reply("It exceeded the token limit."), "output tokens", 1, True),
    ],
    ids=["codex-rate-limit", "empty", "blocked", "token-limit"],
)
def test_a_fault_in_mid_stream_is_retried_if_it_may_pass(
    replay, kind, stream, detail, tries, environment
):
    delivery = replay(kind, stream)
    assert detail in delivery.problem.detail
    assert (delivery.transcript.count(stream), delivery.problem.environment) == (tries, environment)


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        ("claude-five-hour-limit", "five-hour limit is reached, until 2026-12-26 15:13 UTC"),
        ("codex-usage-limit", "usage limit is reached, until 3:16 PM. Wait"),
        ("codex-no-credit", "credit is used up"),
        ("gemini-daily-quota", "Wait until midnight Pacific time"),
    ],
)
def test_a_lasting_limit_is_not_retried_and_says_until_when(replay, name, limit):
    delivery = replay(kind_of(name), capture(name), then="echo 'status: 429' >&2")
    assert limit in delivery.limit
    assert (delivery.transcript.count(capture(name)), delivery.problem.environment) == (1, True)


@pytest.fixture
def started(install, deliver):
    """The variables and the arguments that a CLI is started with, and its delivery."""

    def started(kind, **settings):
        install(kind, 'env; echo "$@"; for last; do :; done; cat "$last" 2>/dev/null')
        delivery = deliver({kind: {"model": "m", **settings}})
        return delivery.transcript, delivery

    return started


def test_only_the_plan_may_change_the_request(started, monkeypatch):
    shell = ("CLAUDE_CODE_EFFORT_LEVEL", "MAX_THINKING_TOKENS", "ANTHROPIC_DEFAULT_OPUS_MODEL")
    for name in (*shell, "CLAUDE_CODE_MAX_OUTPUT_TOKENS", "GEMINI_SYSTEM_MD"):
        monkeypatch.setenv(name, "from-the-shell")
    monkeypatch.setenv("CLAUDE_CODE_USE_BEDROCK", "1")
    planned = {"CLAUDE_CODE_MAX_OUTPUT_TOKENS": "9000"}
    seen, delivery = started("claude-code", env=planned, args="--effort low")
    assert not [name for name in shell if name in seen]
    for kept in ("OUTPUT_TOKENS=9000", "USE_BEDROCK=1", "DISABLE_LEGACY_MODEL_REMAP=1"):
        assert kept in seen
    assert delivery.sent == planned | {"args": "--effort low"}
    assert "GEMINI_SYSTEM_MD" not in started("gemini")[0]


def test_a_key_may_not_be_put_in_the_plan():
    with pytest.raises(ValidationError, match="env is recorded"):
        WriterSpec.model_validate({"codex": {"model": "m", "env": {"CODEX_API_KEY": "x"}}})


def test_of_claude_codes_settings_only_what_signs_in_or_restricts_is_passed_on(started, tmp_path):
    variables = {"ANTHROPIC_AUTH_TOKEN": "from-settings-0123", "AWS_PROFILE": "lab"}
    variables |= {"CLAUDE_CODE_USE_BEDROCK": 1, "DISABLE_TELEMETRY": 1, "GITHUB_TOKEN": "x"}
    variables |= {"CLAUDE_CODE_EFFORT_LEVEL": "max", "EDITOR_OF_MINE": "ed"}
    permissions = {"deny": ["Bash(curl:*)"], "ask": ["Bash(rm:*)"], "allow": ["WebFetch"]}
    settings = {"env": variables, "permissions": permissions, "outputStyle": "terse"}
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    seen, _ = started("claude-code")
    for kept in ("AUTH_TOKEN=[redacted ", "AWS_PROFILE=lab", "TELEMETRY=1", "(curl:", "(rm:"):
        assert kept in seen
    for left_out in ("from-settings", "EFFORT_LEVEL", "_OF_MINE", "terse", "GITHUB", "WebFetch"):
        assert left_out not in seen


@pytest.mark.parametrize("kind", AGENTS)
def test_an_agent_gets_no_key_but_its_own(started, monkeypatch, kind):
    keys = {
        "claude-code": "ANTHROPIC_API_KEY",
        "codex": "CODEX_API_KEY",
        "gemini": "GEMINI_API_KEY",
    }
    others = ["AWS_SECRET_ACCESS_KEY", "GITHUB_TOKEN", "CLAUDE_CODE_MESSAGING_TOKEN"]
    for name in [*keys.values(), *others, "https_proxy"]:
        monkeypatch.setenv(name, "x")
    had = set(started(kind)[1].confined.variables)
    assert had & {*keys.values(), *others, "https_proxy"} == {keys[kind], "https_proxy"}


@pytest.mark.parametrize("logged_in", [False, True])
def test_codex_is_given_a_key_only_without_a_login(started, monkeypatch, home, logged_in):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-0123456789")
    monkeypatch.delenv("CODEX_API_KEY", raising=False)
    (home / ".codex").mkdir()
    if logged_in:
        (home / ".codex" / "auth.json").write_text("{}")
    assert ("CODEX_API_KEY=" in started("codex")[0]) is not logged_in


def test_a_login_in_the_keyring_is_refused_with_the_remedy(install, home, monkeypatch):
    install("codex", "")
    monkeypatch.delenv("CODEX_API_KEY", raising=False)
    (home / ".codex").mkdir()
    (home / ".codex" / "config.toml").write_text('cli_auth_credentials_store = "keyring"')
    with pytest.raises(InputError, match='cli_auth_credentials_store = "file"'):
        preflight(WriterSpec.model_validate({"codex": {"model": "m"}}), home)


@pytest.mark.parametrize(
    ("renewed", "kept"), [("second-0123456789",) * 2, ("", "first-0123456789")]
)
def test_a_renewed_login_reaches_the_user_and_an_emptied_one_does_not(
    install, deliver, tmp_path, renewed, kept
):
    def login(token):
        return {"claudeAiOauth": {"refreshToken": token}}

    file, theirs = tmp_path / ".credentials.json", {"mcpOAuth": {"token": "for-a-server"}}
    file.write_text(json.dumps(login("first-0123456789") | theirs))
    copy = "~/.claude/.credentials.json"
    install("claude-code", f"cat {copy}; echo '{json.dumps(login(renewed))}' | tee {copy}")
    seen = deliver({"claude-code": {"model": "m"}}).transcript
    assert json.loads(file.read_text()) == login(kept) | theirs
    assert "[redacted refreshToken]" in seen
    assert not [secret for secret in ("0123456789", "for-a-server") if secret in seen]


def test_a_login_renewed_elsewhere_reaches_the_agent(tmp_path):
    original, copy = tmp_path / "auth.json", tmp_path / "home" / "auth.json"
    original.write_text('{"token": "one"}')
    with (login := Login(original, copy)).lent():
        original.write_text('{"token": "two"}')
    assert json.loads(copy.read_text()) == json.loads(original.read_text()) == {"token": "two"}
    assert login.renewed_elsewhere
