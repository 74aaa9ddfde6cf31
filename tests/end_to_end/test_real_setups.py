"""Set-ups, with each real CLI against a scripted provider."""

import json
import re
import sys

import pytest
from helpers import Experiment
from mocks import offline
from mocks.dialects import TOKENS
from mocks.provider import say, use

from harness.record.history import Attempted
from harness.record.ledger import Record
from harness.wording import EXAMPLE_MODELS

pytestmark = pytest.mark.external

SUITE = "from cart import price\n\ndef test_discount():\n    assert price(10) == 90\n"
SAVE = f"cat > suite_draft/test_price.py <<'END'\n{SUITE}END"
SKILL = "---\nname: edges\ndescription: For boundaries.\n---\nSKILL-BODY\n"
SUBAGENT = "---\nname: tester\ndescription: Writes tests.\nmodel: {}\n---\nSUBAGENT-BODY\n"
PROJECT = {
    "shop/cart.py": "def price(n):\n    return n * 9 if n >= 10 else n * 10\n",
    "shop/tests/test_cart.py": SUITE.replace("discount", "by_a_person"),
    "mutants.yaml": "mutants:\n  - {id: boundary, file: cart.py, find: '>= 10', replace: '> 10'}",
    **{f"shop/{name}.md": "PROJECT-ADVICE" for name in ("CLAUDE", "AGENTS", "GEMINI")},
    "shop/.claude/settings.json": '{"permissions": {"deny": ["Bash(uname:*)", "Read(/cart.py)"]}}',
    "shop/.codex/rules/ours.rules": 'prefix_rule(pattern=["uname"], decision="forbidden")',
    "shop/.gemini/policies/ours.toml": '[[rule]]\ntoolName = "run_shell_command"\n'
    'commandPrefix = "uname"\ndecision = "deny"\npriority = 100',
}
USERS_SKILL = "---\nname: USER-ADVICE\ndescription: USER-ADVICE\n---\nUSER-ADVICE"
HOME = {
    **dict.fromkeys((".claude/CLAUDE.md", ".codex/AGENTS.md", ".gemini/GEMINI.md"), "USER-ADVICE"),
    **{f".{own}/skills/mine/SKILL.md": USERS_SKILL for own in ("claude", "agents", "gemini")},
    ".claude/agents/mine.md": USERS_SKILL,
    ".codex/config.toml": f'model_provider = "mock"\n[model_providers.mock]\nname = "Mock"\n'
    f'base_url = "{offline.URL}/v1"\nenv_key = "OPENAI_API_KEY"\nwire_api = "responses"',
}
CLAUDE = {"claude-code": {"model": EXAMPLE_MODELS["cheap"]}}
CODEX = {"codex": {"model": EXAMPLE_MODELS["openai"]}}
GEMINI = {"gemini": {"model": "gemini-2.5-pro"}}


class Comparison(Experiment):
    """One suite with a set-up, and one without."""

    def start(self, writer, files, script, levels=("bare", "ours")):
        """Returns the requests, as JSON text."""
        self.write(PROJECT | {f"setups/ours/{path}": text for path, text in files.items()})
        home = Experiment(self.folder.parent / "home").write(HOME).folder
        known = {"bare": {}, "ours": {"files": "setups/ours"}}
        self.plan(
            name="shop",
            subject={"path": "shop", "python": sys.executable},
            targets={"price": {"code": ["cart.py::price"], "baseline": ["tests/test_cart.py"]}},
            task="Write pytest tests for price.",
            writer=writer,
            factors={"setup": {level: known[level] for level in levels}},
            replicates=1,
            recount=1,
        )
        command = ["harness", "run", "--writers", "1"]
        ran = offline.run(command, script, cwd=self.folder, home=home)
        assert ran.returncode == 0, ran.stderr
        self.said = " ".join(ran.stdout.split())
        self.attempts = Record(self.run_folder).history.all(Attempted)
        return [json.dumps(request["body"]) for request in ran.requests]

    @property
    def uptake(self):
        return {part.name: (part.loaded, part.used) for part in self.attempts[-1].setup}


@pytest.fixture
def comparison(tmp_path):
    return Comparison(tmp_path / "experiment")


def bash(command):
    return use("Bash", command=command)


@pytest.mark.parametrize(
    ("program", "writer", "file", "tool", "argument"),
    [
        ("claude", CLAUDE, "CLAUDE.md", "Bash", "command"),
        ("codex", CODEX, "AGENTS.md", "exec_command", "cmd"),
        ("gemini", GEMINI, "GEMINI.md", "run_shell_command", "command"),
    ],
    ids=["claude", "codex", "gemini"],
)
def test_instructions_reach_their_arm_alone_and_the_projects_rules_hold_in_both(
    comparison, program, writer, file, tool, argument
):
    offline.require(program)
    session = [*(use(tool, **{argument: each}) for each in ("uname -s -o", SAVE)), say("Done.")]
    requests = comparison.start(writer, {file: "LEVEL-ADVICE"}, session * 2)
    assert ["LEVEL-ADVICE" in each for each in requests] == [False] * 3 + [True] * 3
    assert not re.search("USER-ADVICE|PROJECT-ADVICE|Linux GNU", "".join(requests))
    bare, ours = (json.loads(requests[n]).get("tools") for n in (0, 3))
    assert re.findall(r'"name": "\w+"', json.dumps(bare)) == re.findall(
        r'"name": "\w+"', json.dumps(ours)
    )
    assert [list(each.files) for each in comparison.attempts] == [["test_price.py"]] * 2
    assert comparison.uptake == {file: (True, True)}
    assert f"In ours, {file} was loaded for 1 of 1 suite." in comparison.said


def test_claude_code_uses_a_skill_and_a_subagent_and_leaves_one_unused(comparison):
    offline.require("claude")
    files = {
        "AGENTS.md": "LEVEL-ADVICE",
        ".claude/skills/edges/SKILL.md": SKILL,
        ".claude/skills/idle/SKILL.md": SKILL.replace("edges", "idle").replace("SKILL-", "IDLE-"),
        ".claude/agents/tester.md": SUBAGENT.format(EXAMPLE_MODELS["dear"]),
    }
    delegate = {"description": "d", "prompt": "Write them.", "run_in_background": False}
    script = [
        *(use("Read", file_path="cart.py"), bash(SAVE), say("Done.")),
        *(use("Skill", skill="edges"), use("Agent", subagent_type="tester", **delegate)),
        *(bash(SAVE), say("Written."), say("Done.")),
    ]
    requests = comparison.start(CLAUDE, files, script)
    assert "n * 9" not in requests[1]  # The project denies it.
    assert "SKILL-BODY" in requests[4]
    assert "SUBAGENT-BODY" in requests[5]
    assert "USER-ADVICE" not in "".join(requests)
    assert comparison.uptake == {
        "AGENTS.md": (True, True),
        "edges": (True, True),
        "idle": (True, False),
        "tester": (True, True),
    }
    ours = comparison.attempts[-1]
    assert (ours.models, ours.subagent_models) == (
        (EXAMPLE_MODELS["cheap"],),
        (EXAMPLE_MODELS["dear"],),
    )
    assert (ours.effort.verified.tool_calls, ours.effort.verified.tokens) == (3, 5 * TOKENS)
    for said in ("skill edges was used for 1", "idle was used for 0", "tester was used for 1"):
        assert f"{said} of 1 suite" in comparison.said
    assert "no writer used the skill idle" in comparison.check()["comparisons"][0]["withheld"]


def test_a_setup_that_does_not_load_is_nobodys_score(comparison):
    offline.require("claude")
    off = {"claude-code": CLAUDE["claude-code"] | {"env": {"CLAUDE_CODE_DISABLE_CLAUDE_MDS": "1"}}}
    script = [bash(SAVE), say("Done.")]
    requests = comparison.start(off, {"CLAUDE.md": "LEVEL-ADVICE"}, script, ["ours"])
    assert "LEVEL-ADVICE" not in requests[0]
    [attempt] = comparison.attempts
    assert (attempt.number, attempt.problem.environment) == (None, True)
    assert "did not load CLAUDE.md" in comparison.said


def test_files_in_args_are_found_beside_the_plan_and_drop_no_rule(comparison):
    offline.require("claude")
    comparison.write({"more.md": "MORE-ADVICE", "own.json": '{"language": "Esperanto"}'})
    args = ["--append-system-prompt-file", "more.md", "--settings=own.json"]
    writer = {"claude-code": CLAUDE["claude-code"] | {"args": args}}
    script = [bash("uname -s -o"), bash(SAVE), say("Done.")]
    last = comparison.start(writer, {"CLAUDE.md": "LEVEL-ADVICE"}, script, ["ours"])[-1]
    assert "MORE-ADVICE" in last
    assert "Esperanto" in last
    assert "Linux GNU" not in last
    assert comparison.uptake == {"CLAUDE.md": (True, True)}


def test_gemini_uses_a_skill_and_a_subagent(comparison):
    offline.require("gemini")
    files = {
        ".gemini/skills/edges/SKILL.md": SKILL,
        ".gemini/agents/tester.md": SUBAGENT.format("gemini-2.5-flash"),
    }
    script = [
        use("activate_skill", name="edges"),
        use("invoke_agent", agent_name="tester", prompt="Write them."),
        *(use("run_shell_command", command=SAVE), use("complete_task", result="x"), say("Done.")),
    ]
    requests = comparison.start(GEMINI, files, script, ["ours"])
    assert "USER-ADVICE" not in "".join(requests)
    assert comparison.uptake == {"edges": (True, True), "tester": (True, True)}
    [ours] = comparison.attempts
    assert (ours.problem, ours.subagent_models) == (None, ("gemini-2.5-flash",))
    assert (ours.effort.verified.tool_calls, ours.effort.verified.tokens) == (4, 5 * TOKENS)


def test_codex_uses_a_skill_and_a_subagent(comparison):
    offline.require("codex")
    files = {
        ".agents/skills/edges/SKILL.md": SKILL,
        ".codex/agents/tester.toml": 'name = "tester"\ndescription = "Writes tests."\n'
        'developer_instructions = "SUBAGENT-BODY"',
    }
    # The two agents ask in either order, so each step suits both.
    wait = use("exec_command", cmd=f"{SAVE}\nsleep 3")
    script = [
        use("exec_command", cmd="cat .agents/skills/edges/SKILL.md"),
        use("collaboration.spawn_agent", agent_type="tester", task_name="t", message="Go."),
        *(wait, wait, use("exec_command", cmd="sleep 2"), *[say("Done.")] * 3),
    ]
    requests = comparison.start(CODEX, files, script, ["ours"])
    assert "USER-ADVICE" not in "".join(requests)
    assert comparison.uptake == {"edges": (True, True), "tester": (True, True)}
    [ours] = comparison.attempts
    assert (ours.problem, ours.subagent_models) == (None, (EXAMPLE_MODELS["openai"],))
    assert ours.commands.count(wait["arguments"]["cmd"]) == 2
    assert ours.effort.verified.tokens >= 6 * TOKENS
