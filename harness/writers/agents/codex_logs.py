"""What Codex's session files say, and its events do not: what it loaded, and subagents' work."""

import re
from typing import Any

from msgspec import Struct, field

from harness.setups import INSTRUCTIONS, SKILL
from harness.writers.agents.stream import AgentRun, events

_NOT_TOOLS = ("UserMessage", "AgentMessage", "Reasoning", "ContextCompaction", "SubAgentActivity")


class _Usage(Struct):
    total_tokens: int = 0


class _Item(Struct):
    id: str = ""
    type: str = ""
    command: list[str] = []


class _Payload(Struct):
    type: str = ""
    id: str | None = None
    thread_id: str = ""
    parent_thread_id: str | None = None
    agent_role: str | None = None
    model: str | None = None
    state: dict[str, Any] = {}
    usage: _Usage = field(default_factory=_Usage)
    item: _Item = field(default_factory=_Item)


class _Line(Struct):
    type: str
    payload: _Payload


def add(run: AgentRun, logs: list[str]) -> None:
    run.loaded = {INSTRUCTIONS: set(), SKILL: set()}
    for log in logs:
        lines = list(events(log, _Line))
        if lines and lines[0].payload.parent_thread_id:
            _add_subagent(run, lines)
        else:
            _add_loaded(run, [line.payload.state for line in lines if line.type == "world_state"])
        run.skills.update(re.findall(r"<skill>\\n<name>([^<]+)</name>", log))  # Called as $name.


def _add_loaded(run: AgentRun, states: list[dict[str, Any]]) -> None:
    for state in states:
        if (state.get("agents_md") or {}).get("text"):  # It reads one of these, and no other.
            run.loaded[INSTRUCTIONS] = {"AGENTS.md", "AGENTS.override.md"}
        listing = (state.get("host_skills") or {}).get("body") or ""
        run.loaded[SKILL].update(re.findall(r"(?m)^- (.+?): ", listing))


def _add_subagent(run: AgentRun, lines: list[_Line]) -> None:
    """Its file starts with a copy of its parent's history, which is counted already."""
    start = lines[0].payload
    run.subagents.add(start.agent_role or "")
    for line in (line for line in lines if line.payload.thread_id == start.id):
        said, item = line.payload, line.payload.item
        if line.type == "token_usage_record":
            run.tokens = (run.tokens or 0) + said.usage.total_tokens
            run.subagent_models += filter(None, [said.model])
        elif said.type == "item_completed" and item.type not in _NOT_TOOLS:
            run.tools[f"{start.id}/{item.id}"] = True
            run.commands += item.command[-1:]
