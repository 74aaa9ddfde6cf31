"""What Gemini CLI's chat files say, and its events do not: what it loaded, and subagents' work."""

import re
from pathlib import Path
from typing import Any

from msgspec import Struct

from harness.setups import INSTRUCTIONS
from harness.writers.agents.stream import AgentRun, events


class _Call(Struct):
    id: str
    name: str
    args: dict[str, Any] = {}
    status: str = ""


class _Line(Struct, rename="camel"):
    kind: str = ""
    model: str = ""
    tool_calls: list[_Call] = []


def add(run: AgentRun, logs: list[str], tree: Path) -> None:
    named = re.compile(rf"--- Context from: (?:{re.escape(str(tree))}/)?(.+?) ---")
    run.loaded[INSTRUCTIONS] = {path for log in logs for path in named.findall(log)}
    own: set[str] = set()
    for log in logs:
        lines = list(events(log, _Line))
        models = [line.model for line in lines if line.model]
        if not (lines and lines[0].kind == "subagent"):
            own.update(models)
            continue
        run.subagent_models += models
        # A call is written again whenever its status changes.
        for call in {call.id: call for line in lines for call in line.tool_calls}.values():
            run.tools[call.id] = True
            if call.name == "run_shell_command":
                run.commands.append(str(call.args.get("command", "")))
            if call.status == "success":
                add_use(run, call.name, call.args)
    run.models = [model for model in run.models if model in own or model not in run.subagent_models]


def add_use(run: AgentRun, tool: str, arguments: dict[str, Any]) -> None:
    if tool == "activate_skill":
        run.skills.add(str(arguments.get("name")))
    elif tool == "invoke_agent":
        run.subagents.add(str(arguments.get("agent_name")))
    elif tool == "read_file":
        run.opened.append(str(arguments.get("file_path")))
