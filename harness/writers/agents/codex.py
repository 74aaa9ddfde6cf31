"""Codex, through `codex exec`."""

import re
import shlex
from pathlib import Path

from msgspec import Struct, field

from harness.plan.writer_specs import AgentSpec
from harness.setups import SKILL, SUBAGENT
from harness.writers.agents import codex_home, codex_logs
from harness.writers.agents.driver import Agent, Launch, Place
from harness.writers.agents.stream import AgentRun, events
from harness.writers.assignment import environment_fault
from harness.writers.blame import Cap
from harness.writers.redaction import excerpt

_NOT_TOOLS = ("agent_message", "reasoning", "error")
# Its failures carry a sentence and no status.
_BUSY = re.compile(
    r"status:? (408|429|5\d\d)|rate limit|high demand|at capacity|overloaded|stream disconnected"
    r"|timed out|connection failed",
    re.I,
)
_LIMIT = re.compile(r"hit your usage limit|quota exceeded|out of credits|spend cap", re.I)
_UNTIL = re.compile(r"try again at (.+?)\.?$", re.I)
_REROUTED = re.compile(r"model rerouted: \S+ -> (\S+)")
_TURNED_OFF = (
    *("apps", "plugins", "remote_plugin", "tool_suggest"),
    *("hooks", "memories", "shell_snapshot"),
)
_NO_SUBAGENTS = ("agents.enabled", "features.multi_agent", "features.multi_agent_v2")


class _Item(Struct):
    id: str = ""
    type: str = ""
    text: str = ""
    message: str = ""
    command: str = ""
    status: str = ""


class _Usage(Struct):
    input_tokens: int  # With the cached ones.
    output_tokens: int  # With reasoning.


class _Error(Struct):
    message: str = ""


class _Event(Struct):
    type: str
    item: _Item = field(default_factory=_Item)
    usage: _Usage | None = None
    error: _Error = field(default_factory=_Error)


class Codex(Agent):
    program = "codex"
    package = "@openai/codex"
    logs = ".codex/sessions/**/*.jsonl"

    def locate(self) -> str:
        codex_home.require_a_reachable_login()
        return super().locate()

    def arguments(self, model: str, place: Place) -> list[str]:
        off = [f"features.{feature}" for feature in _TURNED_OFF]
        off.append("skills.bundled.enabled")
        if SKILL not in place.parts:
            off.append("skills.include_instructions")
        if SUBAGENT not in place.parts:
            off += _NO_SUBAGENTS
        return [
            *("exec", "--json", "--skip-git-repo-check", f"--model={model}"),
            *([] if place.setup else ["--ephemeral", "-c", "project_doc_max_bytes=0"]),
            *("-c", "web_search=disabled"),
            *(word for setting in off for word in ("-c", f"{setting}=false")),
            # Its own sandbox cannot start inside ours, and then drops each command without a word.
            *("--sandbox", "danger-full-access", "-c", "approval_policy=never"),
        ]

    def prepare(self, spec: AgentSpec, place: Place) -> Launch:
        return codex_home.make(place, spec.args or ())

    def add_logs(self, run: AgentRun, logs: list[str], tree: Path) -> None:
        codex_logs.add(run, logs)

    def read(self, stdout: str, stderr: str) -> AgentRun:
        run = AgentRun()
        items: dict[str, _Item] = {}
        for event in events(stdout, _Event):
            run.retrying = event.type == "error"
            if event.type.startswith("item."):
                items[event.item.id] = event.item
                if event.item.type not in _NOT_TOOLS:
                    run.tools[event.item.id] = event.type == "item.completed"
                elif event.item.type == "agent_message":
                    run.report = event.item.text
                elif rerouted := _REROUTED.match(event.item.message):
                    run.models.append(rerouted[1])  # Otherwise it does not say which answered.
            elif event.type == "turn.completed":
                run.ended = True
                if event.usage:
                    run.tokens = event.usage.input_tokens + event.usage.output_tokens
            elif event.type == "turn.failed":
                run.ended, said = True, event.error.message
                if "reason: max_output_tokens" in said:
                    run.cap = Cap.OUTPUT
                else:
                    run.problem = environment_fault(f"codex failed: {excerpt(said)}")
                    run.transient = bool(_BUSY.search(said))
                    run.limit = _limit(said)
        run.commands = [_unwrapped(item.command) for item in items.values() if item.command]
        writes = {item.status for item in items.values() if item.type == "file_change"}
        run.writes_refused = writes == {"failed"}
        return run


def _limit(said: str) -> str:
    if not _LIMIT.search(said):
        return ""
    if until := _UNTIL.search(said):
        return f"Codex's usage limit is reached, until {excerpt(until[1], 40)}. Wait until then."
    return "Codex's quota or credit is used up. Add some, or wait for it to renew."


def _unwrapped(command: str) -> str:
    """What the model typed, without the `bash -lc` that Codex puts around it."""
    try:
        _, flag, typed = shlex.split(command)
    except ValueError:
        return command
    return typed if flag in ("-c", "-lc") and re.match(r"\S*sh ", command) else command
