"""A level's `files`: what is refused, what reaches a writer, and what the record keeps."""

import subprocess
from textwrap import indent

import pytest
import yaml
from helpers import MUTANTS, suite
from mocks.provider import say, serve

from harness import setups
from harness.plan import load_plan
from harness.record.ledger import Record
from harness.setups import Setup

SKILL = "---\nname: edges\ndescription: For boundaries.\n---\nTest both sides.\n"
LEVELS = {"setup": {"bare": {}, "ours": {"files": "setups/ours"}}}
CLAUDE = {"claude-code": {"model": "claude-haiku-4-5"}}
CHAT = {"chat": {"model": "small", "base_url": "http://127.0.0.1:9/v1"}}


def with_setup(shop, files, writer):
    shop.write({f"setups/ours/{path}": text for path, text in files.items()})
    return shop.plan(factors=LEVELS, writer=writer, task="Test it.")


def refusal(shop):
    return " ".join(shop("run", "--dry-run", status=2).stderr.split())


@pytest.mark.parametrize(
    ("writer", "files", "said"),
    [
        (CLAUDE, {}, "there is no folder"),
        (CLAUDE, {".gitkeep": ""}, "setups/ours is empty"),
        (CLAUDE, {"CLAUDE.md": " \n"}, "CLAUDE.md is empty"),
        (CLAUDE, {"CLAUDE.md": "Advice".encode("utf-16")}, "not UTF-8"),
        (CLAUDE, {"GEMINI.md": "x"}, "would never read GEMINI.md"),
        (CLAUDE, {"claude.md": "x"}, "would never read claude.md"),
        (CLAUDE, {"CLAUDE.md": "x", "skills/a/SKILL.md": SKILL}, "never read skills/a/SKILL.md"),
        (CLAUDE, {"CLAUDE.md": "x", ".claude/skills/a.md": SKILL}, "never read .claude/skills/a"),
        (CLAUDE, {".claude/agents/a.md": "Test well."}, "states no `name`"),
        (CLAUDE, {"CLAUDE.md": "x", "shop.py": "x"}, "shop.py would replace"),
        (CLAUDE, {"CLAUDE.md": "x", "suite_draft/test_a.py": "x"}, "would replace"),
        (CLAUDE, {"CLAUDE.md": "x", "a.md": suite("edge", note="the baseline")}, "human tests"),
        (CLAUDE, {"CLAUDE.md": "x", "m.yaml": MUTANTS}, "holds mutants"),
        (CLAUDE, {"CLAUDE.md": "x", "m.yaml.orig": MUTANTS}, "holds mutants"),
        (CHAT, {"CLAUDE.md": "x", ".claude/skills/a/SKILL.md": SKILL}, "chat writer would never"),
    ],
)
def test_a_setup_that_would_mislead_is_refused(shop, writer, files, said):
    assert said in refusal(with_setup(shop, files, writer))


def test_instructions_may_not_import_what_the_copy_leaves_out(shop):
    with_setup(shop, {"CLAUDE.md": "See @AGENTS.md."}, CLAUDE).write({"subject/AGENTS.md": "x"})
    assert "imports AGENTS.md, which a workspace lacks" in refusal(shop)


def test_init_offers_the_comparison_to_a_project_with_instructions(shop):
    (shop.folder / "experiment.yaml").unlink()
    shop.write({"subject/AGENTS.md": "Advice", "subject/.agents/skills/edges/SKILL.md": SKILL})
    assert "Found AGENTS.md" in shop("init", "subject", "--no-trial").stdout
    plan = load_plan(shop.folder / "setup.yaml")
    bare, ours = plan.arms
    assert (plan.writer(ours).kind, plan.setup(bare).files) == ("codex", {})
    assert [part.name for part in plan.setup(ours).parts("codex")] == ["AGENTS.md", "edges"]


def test_levels_must_differ_in_what_their_writer_reads(shop):
    with_setup(shop, {"CLAUDE.md": "One\ntwo"}, CLAUDE).write({"other/CLAUDE.md": b"One\r\ntwo"})
    shop.plan(factors={"setup": {"a": {"files": "setups/ours"}, "b": {"files": "other/"}}})
    assert "have the same files" in refusal(shop)
    assert "would send the same request" in refusal(shop.write({"other/GEMINI.md": "x"}))
    assert "holds the experiment" in refusal(shop.plan(factors={"setup": {"a": {"files": "."}}}))


def test_the_dry_run_wants_the_cli_and_the_files_in_its_args(shop, monkeypatch):
    writer = {"claude-code": CLAUDE["claude-code"] | {"args": "--system-prompt-file gone.md"}}
    with_setup(shop, {"CLAUDE.md": "x"}, writer)
    monkeypatch.setenv("PATH", f"{shop.folder}/bin:/usr/bin:/bin")
    assert "`claude` is not on PATH" in refusal(shop)
    shop.write({"bin/claude": "#!/bin/sh\n"})
    (shop.folder / "bin/claude").chmod(0o755)
    assert "args name gone.md" in refusal(shop)
    assert "2 arms" in shop.write({"gone.md": "Here."})("run", "--dry-run").stdout


def test_a_writer_is_led_from_its_instructions_to_the_files_that_they_name():
    texts = {"CLAUDE.md": "@AGENTS.md", "AGENTS.md": "See docs/.", "docs/a.md": "", "b.md": ""}
    setup = Setup({path: text.encode() for path, text in texts.items()})
    assert [part.path for part in setup.parts("claude-code")] == ["CLAUDE.md"]
    assert setup.led_to("claude-code", "").files.keys() == texts.keys() - {"b.md"}
    assert setup.led_to("gemini", "Read b.md").files.keys() == {"b.md"}


def test_links_are_followed_and_personal_files_left_out(shop):
    shop.write({f"project/.claude/{name}": "x" for name in ("settings.local.json", "agents/a.md")})
    (shop.folder / "ours").mkdir()
    (shop.folder / "ours/.claude").symlink_to("../project/.claude")
    assert list(setups.read(shop.folder / "ours").files) == [".claude/agents/a.md"]


@pytest.mark.slow
def test_a_setup_reaches_its_arm_is_stored_and_an_edit_rewrites_that_arm_alone(shop):
    files = {"CLAUDE.md": "LEVEL-ADVICE", "docs/test_example.py": "def test_shape(): ...\n"}
    script = f"cat CLAUDE.md; cat > test_it.py <<'END'\n{suite('edge')}END\n"
    with_setup(shop.write({"agent.sh": script}), files, {"command": ["sh", "agent.sh"]})
    assert not shop.run()["stale"]
    store, (bare, ours) = Record(shop.run_folder).store, by_suite(shop.events("attempt"))
    assert [store.text(each["report"]) for each in (bare, ours)] == ["", "LEVEL-ADVICE"]
    assert list(ours["files"]) == ["workspace/test_it.py"]
    assert store.files(ours["setup_files"]) == {p: text.encode() for p, text in files.items()}

    shop.write({"setups/ours/docs/new.md": "More."})
    assert "setups/ours has changed" in shop("check", status=None).stdout
    assert "set-up of level setup=ours" in " ".join(shop("run", status=2).stderr.split())
    shop.decide("replan")
    assert not shop.run()["stale"]
    assert [each["suite"] for each in shop.events("attempt")[2:]] == ["ours/price/1"]


def by_suite(attempts):
    return sorted(attempts, key=lambda attempt: attempt["suite"])


def test_a_chat_model_gets_the_instructions_as_its_system_prompt(deliver):
    with serve([say(f"```python\n{suite('edge')}```")]) as provider:
        writer = {"chat": {"model": "small", "base_url": f"{provider.url}/v1"}}
        delivery = deliver(writer, setup=Setup({"CLAUDE.md": b"\xef\xbb\xbfLEVEL-ADVICE\r\n"}))
    assert provider.requests[0]["body"]["messages"][0] == {
        "role": "system",
        "content": "LEVEL-ADVICE",
    }
    assert [(part.name, part.used) for part in delivery.setup] == [("CLAUDE.md", True)]


@pytest.mark.parametrize("rules", ["", ".claude/\nCLAUDE.md\n", "setups/\n"])
@pytest.mark.parametrize("in_git", [False, True])
def test_secrets_and_ignored_files_are_no_part_of_a_setup(shop, rules, in_git):
    kept = {"SKILL.md": SKILL, "cases.py": "EDGE = 10"}
    private = dict.fromkeys([".env.local", ".netrc", "credentials.json", "mine/a.md", "a.cfg"], "x")
    for skill in (".claude/skills/linked", "setups/ours/.claude/skills/own"):
        shop.write({f"{skill}/{name}": text for name, text in (kept | private).items()})
    shop.write({".gitignore": f"{rules}mine/\n*.cfg\n", "setups/ours/CLAUDE.md": "Advice"})
    (shop.folder / "setups/ours/.claude/skills/linked").symlink_to(
        "../../../../.claude/skills/linked"
    )
    if in_git:
        subprocess.run(["git", "init", "-q", shop.folder], check=True)
    assert set(setups.read(shop.folder / "setups/ours").files) == {
        "CLAUDE.md",
        *(f".claude/skills/{skill}/{name}" for skill in ("linked", "own") for name in kept),
    }


def test_advice_names_a_plan_that_is_not_the_usual_one(counted):
    counted.plan(margin=0.3)
    (counted.folder / "experiment.yaml").rename(counted.folder / "my setup.yaml")
    said = counted("run", "my setup.yaml", status=2).stderr
    assert "`harness decide 'my setup.yaml' --option replan" in said
    assert "`harness run 'my setup.yaml'`" in counted.decide("replan", "my setup.yaml").stdout


def test_a_setup_may_not_hold_a_witness(shop):
    witness = suite("edge", note="a witness")
    mutants = yaml.safe_load(MUTANTS)
    mutants["mutants"][0]["witness"] = witness
    shop.write({"mutants.yaml": yaml.safe_dump(mutants)})
    with_setup(shop, {"CLAUDE.md": f"An example:\n\n{indent(witness, '    ')}"}, CHAT)
    assert "CLAUDE.md holds the witness of a mutant" in refusal(shop)
