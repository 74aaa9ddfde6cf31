"""Gemini CLI, headless."""

import json
import re
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from harness.writers.agents.driver import Agent
from harness.writers.agents.stream import AgentRun, events, worth_waiting
from harness.writers.assignment import environment_fault, writer_fault
from harness.writers.redaction import excerpt

_SETTINGS = {
    "context": {"fileName": "NO-CONTEXT-FILE.md"},  # In place of the subject's GEMINI.md.
    "experimental": {"enableAgents": False},
    "hooksConfig": {"enabled": False},
    "skills": {"enabled": False},
    "tools": {"exclude": ["google_web_search", "web_fetch"]},
}


class _Error(Struct):
    type: str = ""
    message: str = ""


class _Stats(Struct):
    total_tokens: int | None = None  # With cached input and thinking.


class _Event(Struct):
    type: str
    role: str = ""
    content: str = ""
    tool_id: str = ""
    tool_name: str = ""
    parameters: dict[str, Any] = {}
    status: str = ""
    error: _Error = field(default_factory=_Error)
    stats: _Stats = field(default_factory=_Stats)


class Gemini(Agent):
    program = "gemini"
    package = "@google/gemini-cli"

    def arguments(self, model: str) -> list[str]:
        return [
            *("--output-format", "stream-json", f"--model={model}", "--extensions", "none"),
            *("--skip-trust", "--approval-mode", "yolo"),  # Any less, and it cannot run pytest.
        ]

    def prepare(self, variables: dict[str, str], scratch: Path) -> dict[str, str]:
        # No flag leaves out the user's memory, settings and MCP servers; an empty home does.
        settings: dict[str, object] = {**_SETTINGS}
        if variables.get("GEMINI_API_KEY"):
            settings["security"] = {"auth": {"selectedType": "gemini-api-key"}}
        file = scratch / "home" / ".gemini" / "settings.json"
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps(settings), encoding="utf-8")
        return variables | {"GEMINI_CLI_HOME": str(scratch / "home")}

    def read(self, stdout: str, stderr: str) -> AgentRun:
        run = AgentRun()
        said: list[str] = []
        for event in events(stdout, _Event):
            if event.type == "message" and event.role == "assistant":
                said.append(event.content)
                run.report = "".join(said)
            elif event.type == "tool_use":
                said.clear()
                run.tools[event.tool_id] = False
                if event.tool_name == "run_shell_command":
                    run.commands.append(str(event.parameters.get("command", "")))
            elif event.type == "tool_result":
                run.tools[event.tool_id] = True
            elif event.type == "result":
                run.ended, run.tokens = True, event.stats.total_tokens
                if event.error.type == "FatalTurnLimitedError":
                    run.problem = writer_fault("The agent reached its cap on turns.")
                elif event.status != "success":
                    detail = excerpt(event.error.message or stderr)
                    run.problem = environment_fault(f"gemini failed: {detail}")
                    # The status is only in the stack trace.
                    statuses = re.findall(r"\b(?:status|code): (\d{3})\b", stderr)
                    run.transient = bool(statuses) and worth_waiting(int(statuses[-1]))
        return run
