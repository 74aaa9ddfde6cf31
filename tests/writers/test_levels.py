"""What is refused, and what is warned of, before anything is spent."""

import sys

import pytest

from harness.errors import InputError
from harness.plan import load_plan
from harness.plan.writer_specs import WriterSpec
from harness.run.levels import budget_warnings, require_distinct
from harness.writers.model_names import answers_for

SERVER = "http://127.0.0.1:9/v1"  # Never connected to.


def chat(model, **settings):
    return {"chat": {"model": model, **settings}}


def claude(model="claude-haiku-4-5", **settings):
    return {"claude-code": {"model": model, **settings}}


@pytest.fixture
def plan(shop):
    def plan(a, b, **more):
        factors = {"model": {"a": {"writer": a}, "b": {"writer": b}}}
        shop.plan(**{"factors": factors, "writer": None, "task": "Test {code}."} | more)
        return load_plan(shop.folder)

    shop.write({"same.sh": "echo $HARNESS_SUITE_FOLDER", "by_arm.sh": "echo $HARNESS_SUITE"})
    return plan


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (claude(), claude() | {"timeout": 5, "retries": 0}),
        (claude(), claude("Claude-Haiku-4.5")),
        (claude(), claude("ours") | {"answered_by": "claude-haiku-4-5"}),
        ({"command": "sh same.sh"}, {"command": "sh ./same.sh"}),
        (chat("qwen", base_url=SERVER), chat("qwen:latest", base_url=f"{SERVER}/")),
        (chat("m", base_url=SERVER), chat("m", base_url=SERVER, api_key_env="OTHER_KEY")),
        (chat("openai:gpt-5", thinking="high"), chat("openai:gpt-5", thinking="xhigh")),
        (
            chat("anthropic:claude-haiku-4-5"),
            chat("anthropic:claude-haiku-4-5", max_tokens=900_000),  # Lowered to its default.
        ),
    ],
)
def test_arms_that_would_send_the_same_request_are_refused(plan, a, b):
    with pytest.raises(InputError, match=r"yaml:\d+: arms a and b would send the same request"):
        require_distinct(plan(a, b))
    require_distinct(plan(a, b, task="Test {code} as {model} would."))


def test_a_factor_that_changes_nothing_is_named(plan):
    factors = {"model": ["a", "b"], "tone": {"kind": {"text": "Now."}, "curt": {"text": "Now. "}}}
    with pytest.raises(InputError, match=r"a/kind and a/curt .* Put \{tone\} in the task"):
        require_distinct(plan({}, {}, factors=factors, writer=claude(), task="{model}. {tone}"))


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (claude("claude-opus-5-6"), claude("claude-opus-5-6", args="--effort low")),
        (claude(), chat("anthropic:claude-haiku-4-5")),
        (chat("openai:gpt-4o", temperature=0), chat("openai:gpt-4o", temperature=1)),
        (chat("openai:gpt-5", thinking="low"), chat("openai:gpt-5", thinking="high")),
        (chat("anthropic:claude-haiku-4-5", thinking=False), chat("openai:gpt-5")),
        (chat("one/m", base_url=SERVER), chat("other/m", base_url=SERVER)),
        ({"command": "sh by_arm.sh"}, {"command": "sh by_arm.sh"}),
        ({"command": "not-installed a"}, {"command": "not-installed b"}),
        ({"folder": "suites/{model}"}, {"folder": "suites/{model}"}),
    ],
)
def test_arms_that_differ_pass_without_a_key_or_a_program(plan, a, b):
    require_distinct(plan(a, b))


@pytest.mark.parametrize(
    ("writer", "said"),
    [
        (chat("anthropic:claude-haiku-4-5", temperature=0), "temperature would be left out"),
        (chat("anthropic:claude-haiku-4-5", seed=1), "seed would be left out"),
        (chat("openai:gpt-5", temperature=1), "temperature would be left out"),
        (chat("openai:gpt-4o", thinking="high"), "thinking would be left out"),
        (chat("gpt-5", base_url=SERVER, temperature=0), "temperature would be left out"),
        (claude(args="--effort=low"), "the effort low would be left out"),
        (claude("claude-opus-4-5", env={"CLAUDE_CODE_EFFORT_LEVEL": "max"}), "the effort max"),
        (claude(args="--model opus"), "--model in args names a model"),
        ({"codex": {"model": "gpt-5", "args": "-c model=o3"}}, "model=o3 in args names a model"),
    ],
)
def test_a_setting_that_would_not_be_sent_is_refused(plan, writer, said):
    with pytest.raises(InputError, match=f"in arm b, {said}"):
        require_distinct(plan(claude("opus"), writer))


@pytest.mark.parametrize(
    ("writer", "said"),
    [
        (claude("opus"), None),
        (chat("anthropic:claude-haiku-4-5"), None),
        ({"folder": "suites/b"}, None),
        (chat("openai:not-on-any-list"), "the chat writer of b: the cost of its calls is unknown"),
        (chat("openai:gpt-4o", base_url=SERVER), "the chat writer of b: "),
        ({"codex": {"model": "gpt-5"}}, "the codex writer of b: "),
        ({"gemini": {"model": "gemini-2.5-pro"}}, "the gemini writer of b: "),
        ({"command": "sh same.sh"}, "unless it writes its cost"),
    ],
)
def test_a_budget_that_cannot_see_a_writers_cost_says_so(plan, writer, said):
    by_default = budget_warnings(plan(claude(), writer))
    warnings = budget_warnings(plan(claude(), writer, budget={"dollars": 1}))
    assert [said in warning for warning in warnings] == ([True] if said else [])
    assert by_default == ([] if "command" in writer else warnings)


@pytest.mark.parametrize(
    ("asked", "answered", "same"),
    [
        ("claude-haiku-4-5", "claude-haiku-4-5-20251001", True),
        ("claude-haiku-4-5", "us.anthropic.claude-haiku-4-5-20251001-v1:0", True),
        ("claude-haiku-4-5", "claude-haiku-4-5@20251001", True),
        ("claude-sonnet-4-0", "claude-sonnet-4-20250514", True),
        ("claude-3-5-haiku-latest", "claude-3-5-haiku-20241022", True),
        ("claude-sonnet-5-6[1m]", "claude-sonnet-5-6", True),
        ("sonnet", "claude-sonnet-5-6", True),
        ("gpt-5", "gpt-5-2025-08-07", True),
        ("gpt-4", "gpt-4-0613", True),
        ("gemini-2.0-flash", "models/gemini-2.0-flash-001", True),
        ("gemini-flash-latest", "gemini-3.8-flash", True),
        ("mistral-large-latest", "mistral-large-2411", True),
        ("qwen3-coder", "qwen3-coder:latest", True),
        ("smollm2-135m", "/models/SmolLM2-135M.gguf", True),
        ("gemini-3.5-flash", "gemini-3.8-flash", False),
        ("gemini-3.5-flash", "gemini-3.5-flash-lite", False),
        ("flash", "gemini-3.5-flash-lite", False),
        ("claude-opus-4-1-20250805", "claude-opus-5-6", False),
        ("claude-opus-4", "claude-opus-4-1-20250805", False),
        ("sonnet", "claude-opus-5-6", False),
        ("gpt-5", "gpt-5.1", False),
        ("gpt-5", "gpt-5-mini-2025-08-07", False),
        ("gpt-4o-2024-05-13", "gpt-4o-2024-08-06", False),
        ("qwen3:8b", "qwen3:30b", False),
        ("old", "new", False),
    ],
)
def test_only_a_dated_id_or_an_aliass_version_is_the_same_model(asked, answered, same):
    assert answers_for(asked, answered) is same


@pytest.mark.parametrize(
    ("command", "script"),
    [
        ("python3.12 -X utf8 agent.py shop.py", "agent.py"),
        ("uv run --with httpx tools/agent.py", "tools/agent.py"),
        ("/usr/bin/node agent.mjs", "agent.mjs"),
        ("./agent --output new.py", "./agent"),
        ("python -m agent new.py", None),
        ("bash -lc 'touch new.py'", None),
        ("aider new.py", None),
    ],
)
def test_the_script_of_a_command(command, script):
    assert WriterSpec(command=command).script == script


def test_the_dry_run_wants_the_script_of_each_command(shop):
    def writer(script):
        return {"command": [sys.executable, script]}

    shop.plan(writer=writer("agent.py"), task="As {model}.")
    assert "names agent.py, and there is no" in shop("run", "--dry-run", status=2).stderr
    shop.write({"subject/agent.py": ""})("run", "--dry-run")  # A workspace has it.
    shop.plan(mutants={"sources": ["writer"], "writer": writer("faults.py")})
    assert "names faults.py, and there is no" in shop("run", "--dry-run", status=2).stderr
    assert "not frozen yet" in shop.write({"faults.py": ""})("run", "--dry-run").stdout
