"""Codex, through `codex exec`."""

import os
import re
import shlex
import tempfile
from pathlib import Path

from msgspec import Struct, field

from harness.errors import InputError
from harness.writers.agents.driver import Agent
from harness.writers.agents.stream import AgentRun, events
from harness.writers.assignment import OUT_OF_TOKENS, environment_fault
from harness.writers.redaction import excerpt

_NOT_TOOLS = ("agent_message", "reasoning", "error")
# Its failures carry a sentence and no status.
_BUSY = re.compile(r"status:? (429|5\d\d)|high demand|at capacity|stream disconnected|timed out")


class _Item(Struct):
    id: str = ""
    type: str = ""
    text: str = ""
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

    def locate(self) -> str:
        program = super().locate()
        home = Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex").resolve()
        remedy = "Set CODEX_HOME to an empty folder in your home folder, and log in there."
        for file in (home / "AGENTS.md", home / "AGENTS.override.md"):
            if file.is_file() and file.stat().st_size:
                raise InputError(f"{file}: Codex would add this to every task. {remedy}")
        if home.is_relative_to(Path(tempfile.gettempdir()).resolve()):
            raise InputError(
                f"{home}: with its home in the temporary folder, Codex cannot start its sandbox "
                f"and writes nothing. {remedy}"
            )
        return program

    def arguments(self, model: str) -> list[str]:
        return [
            *("exec", "--json", "--skip-git-repo-check", f"--model={model}"),
            *("--ephemeral", "--ignore-user-config", "--ignore-rules"),
            *("-c", "project_doc_max_bytes=0", "-c", "web_search=disabled"),
            *("--sandbox", "workspace-write", "-c", "approval_policy=never"),
        ]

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
            elif event.type == "turn.completed":
                run.ended = True
                if event.usage:
                    run.tokens = event.usage.input_tokens + event.usage.output_tokens
            elif event.type == "turn.failed":
                run.ended, said = True, event.error.message
                if "reason: max_output_tokens" in said:
                    run.problem = OUT_OF_TOKENS
                else:
                    run.problem = environment_fault(f"codex failed: {excerpt(said)}")
                    run.transient = bool(_BUSY.search(said))
        run.commands = [_unwrapped(item.command) for item in items.values() if item.command]
        writes = {item.status for item in items.values() if item.type == "file_change"}
        run.writes_refused = writes == {"failed"}
        return run


def _unwrapped(command: str) -> str:
    """What the model typed, without the `bash -lc` that Codex puts around it."""
    try:
        _, flag, typed = shlex.split(command)
    except ValueError:
        return command
    return typed if flag in ("-c", "-lc") and re.match(r"\S*sh ", command) else command
