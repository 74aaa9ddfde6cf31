"""Offers a project that instructs its agents the comparison with and without those files."""

import contextlib
import os
from pathlib import Path

import yaml

from harness.record.store import write_durably
from harness.scaffold import PLAN, SCHEMA
from harness.wording import EXAMPLE_MODELS, listed

SETUP_PLAN = "setup.yaml"
FOLDER = "setups/ours"

# By agent: its model, and the globs of the files by which a project instructs it.
_AGENTS = {
    "claude-code": (
        EXAMPLE_MODELS["cheap"],
        ("CLAUDE.md", ".claude/CLAUDE.md", ".claude/skills/*/SKILL.md", ".claude/agents/*.md"),
    ),
    "codex": (
        EXAMPLE_MODELS["openai"],
        ("AGENTS.md", ".agents/skills/*/SKILL.md", ".codex/agents/*.toml"),
    ),
    "gemini": (
        EXAMPLE_MODELS["google"],
        ("GEMINI.md", ".gemini/skills/*/SKILL.md", ".gemini/agents/*.md"),
    ),
}
_ALSO = {"claude-code": ("AGENTS.md", ".claude/rules")}  # Once it is chosen.
_HEADER = f"""\
# yaml-language-server: $schema={SCHEMA}
# The agent with and without the files in {FOLDER}, which are links to the project's own.
# Set `writer` to the model that you work with. {PLAN} explains the other keys.
"""


def offer(root: Path, folder: Path) -> list[str]:
    """Write a second plan beside the one in `folder`. Returns what to tell the user."""
    agent = next((agent for agent, (_, globs) in _AGENTS.items() if _found(root, globs)), None)
    if not agent or any(os.path.lexists(folder / each) for each in (SETUP_PLAN, FOLDER)):
        return []
    model, globs = _AGENTS[agent]
    paths = _found(root, (*globs, *_ALSO.get(agent, ())))
    for path in paths:
        link = folder / FOLDER / path
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(os.path.relpath(root.resolve() / path, link.parent.resolve()))
    plan = yaml.safe_load((folder / PLAN).read_bytes())
    plan |= {
        "name": f"{plan['name']}-setup",
        "hypothesis": {
            "statement": "Our set-up makes the agent's tests catch more.",
            "expect": "better",
            "level": "ours",
            "reference": "bare",
        },
        "factors": {"setup": {"bare": {}, "ours": {"files": FOLDER}}},
        "writer": {agent: {"model": model}},
    }
    text = yaml.safe_dump(
        plan, sort_keys=False, allow_unicode=True, default_flow_style=None, width=2**30
    )
    write_durably(folder / SETUP_PLAN, (_HEADER + text).encode())
    return [
        f"Found {listed(paths)}. To learn whether that helps {agent} write tests, use "
        f"{SETUP_PLAN}, which compares with and without: `harness run {SETUP_PLAN} --dry-run`."
    ]


def _found(root: Path, globs: tuple[str, ...]) -> list[str]:
    """Files with something in them, and for a skill its whole folder."""
    paths = []
    for file in (file for glob in globs for file in sorted(root.glob(glob))):
        with contextlib.suppress(OSError):
            if file.is_dir() or file.read_bytes().strip():
                whole = file.parent if file.name == "SKILL.md" else file
                paths.append(whole.relative_to(root).as_posix())
    return paths
