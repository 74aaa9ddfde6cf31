"""Claude Code, headless."""

import math
import re
import shlex
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from harness.plan.writer_specs import AgentSpec
from harness.setups import INSTRUCTIONS, SKILL, SUBAGENT
from harness.writers import model_names
from harness.writers.agents import claude_home
from harness.writers.agents.driver import Agent, Launch, Place
from harness.writers.agents.stream import AgentRun, events, worth_waiting
from harness.writers.assignment import environment_fault, limit_until
from harness.writers.blame import Cap
from harness.writers.redaction import excerpt

_TOOLS = "Read,Write,Edit,Bash,Glob,Grep"
_NO_SETUP = ("--safe-mode", "--setting-sources", "")
_WRITING_TOOLS = ("Write", "Edit")
_CAPS = {"error_max_turns": Cap.TURNS, "error_max_budget_usd": Cap.SPENDING}
# For these models and the ones before them, it leaves an effort out or lowers it without a word.
_EFFORTS = {
    r"claude-(3-.*|(haiku|sonnet)-4(-[05])?|opus-4(-[01])?)(-\d{8})?": (),
    r"claude-opus-4-5(-\d{8})?": ("low", "medium", "high"),
}


class _Block(Struct):
    type: str
    text: str = ""
    id: str = ""
    name: str = ""
    input: dict[str, Any] = {}
    tool_use_id: str = ""
    is_error: bool | None = None


class _Usage(Struct):
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None

    @property
    def tokens(self) -> int:
        cached = (self.cache_read_input_tokens or 0) + (self.cache_creation_input_tokens or 0)
        return self.input_tokens + self.output_tokens + cached


class _ModelUsage(_Usage, rename="camel"):
    # Repeated, because `rename` passes over inherited fields.
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    cost: float = field(name="costUSD", default=0)
    cost_basis: str = "unknown"


class _Message(Struct):
    id: str = ""
    model: str = ""
    content: list[_Block] = []
    usage: _Usage = field(default_factory=_Usage)


class _Denial(Struct):
    tool_use_id: str


class _Limit(Struct, rename="camel"):
    status: str = ""
    resets_at: float | None = None
    rate_limit_type: str = "usage"


class _Loaded(Struct):
    file_path: str


class _Event(Struct):
    type: str
    parent_tool_use_id: str | None = None  # Set in what a subagent does.
    skills: list[str] = []
    slash_commands: list[str] = []
    agents: list[str] = []
    subtype: str = ""
    model: str = ""
    rate_limit_info: _Limit | None = None
    message: _Message = field(default_factory=_Message)
    error: str | None = None
    fallback_model: str = ""
    is_error: bool = False
    result: str = ""
    errors: list[str] = []
    api_error_status: int | None = None
    permission_denials: list[_Denial] = []
    models: dict[str, _ModelUsage] = field(name="modelUsage", default_factory=dict)


class ClaudeCode(Agent):
    program = "claude"
    package = "@anthropic-ai/claude-code"
    logs = claude_home.LOADED
    reports_cost = True
    budget_flag = "--max-budget-usd"

    def arguments(self, model: str, place: Place) -> list[str]:
        tools = _TOOLS + ",Skill" * (SKILL in place.parts) + ",Task" * (SUBAGENT in place.parts)
        return [
            *("-p", "--output-format", "stream-json", "--verbose", f"--model={model}"),
            *(["--setting-sources", "project"] if place.setup else _NO_SETUP),
            *([] if SKILL in place.parts else ["--disable-slash-commands"]),
            *("--strict-mcp-config", "--no-session-persistence"),
            *("--tools", tools, "--allowedTools", tools, "--permission-mode", "dontAsk"),
        ]

    def refusal(self, spec: AgentSpec) -> str:
        flag = re.search(r"--effort[ =](\S+)", shlex.join(spec.args or ()))
        effort = spec.env.get("CLAUDE_CODE_EFFORT_LEVEL") or (flag[1] if flag else "")
        for models, taken in _EFFORTS.items():
            if (
                effort
                and effort not in taken
                and re.fullmatch(models, model_names.plain(spec.model))
            ):
                return (
                    f"the effort {effort} would be left out of the request, since {spec.model} "
                    "does not take it. Remove it, or choose a model that takes it."
                )
        return super().refusal(spec)

    def prepare(self, spec: AgentSpec, place: Place) -> Launch:
        return claude_home.make(place, spec)

    def add_logs(self, run: AgentRun, logs: list[str], tree: Path) -> None:
        told = (event for log in logs for event in events(log, _Loaded))
        run.loaded[INSTRUCTIONS] = {event.file_path.removeprefix(f"{tree}/") for event in told}

    def read(self, stdout: str, stderr: str) -> AgentRun:
        run = AgentRun()
        calls: dict[str, _Block] = {}
        provisional: dict[str, int] = {}  # Each block of a message repeats its usage.
        result, error, substitute, started_with, limit = None, None, "", "", None
        for event in events(stdout, _Event):
            if event.type == "result":
                result = event
            elif event.subtype == "init":
                started_with = event.model
                run.loaded = {
                    SKILL: {*event.skills, *event.slash_commands},
                    SUBAGENT: set(event.agents),
                }
            elif event.rate_limit_info:
                limit = event.rate_limit_info
            elif event.subtype == "api_retry":
                run.retrying = True
            elif event.subtype == "model_fallback":
                substitute = event.fallback_model
            elif event.type == "assistant":
                error = event.error
                if error:  # The CLI's words, not the model's.
                    continue
                run.retrying = False
                models = run.subagent_models if event.parent_tool_use_id else run.models
                models += filter(None, [event.message.model.replace("<synthetic>", "")])
                provisional[event.message.id] = event.message.usage.tokens
            for block in event.message.content:
                if block.type == "tool_use":
                    calls[block.id] = block
                    run.tools[block.id] = False
                elif block.type == "tool_result" and block.tool_use_id in calls:
                    run.tools[block.tool_use_id] = True
                    if not block.is_error:
                        _add_use(run, calls[block.tool_use_id])
                elif block.type == "text" and event.type == "assistant":
                    run.report = run.report if event.parent_tool_use_id else block.text
        denied = {denial.tool_use_id for denial in result.permission_denials} if result else set()
        writes = {id for id, call in calls.items() if call.name in _WRITING_TOOLS}
        run.writes_refused = bool(writes) and writes <= denied
        run.commands = [
            str(call.input.get("command", ""))
            for call in calls.values()
            if call.name == "Bash" and call.id not in denied
        ]
        run.tokens = sum(provisional.values()) if provisional else None
        if result:
            _close(run, result, error)
        if provisional:
            _add_models(run, started_with, result)
        if limit and limit.status == "rejected" and (run.problem or not run.ended):
            name = f"Claude Code's {limit.rate_limit_type.replace('_', '-')} limit"
            run.limit = limit_until(name, limit.resets_at or math.inf)
        elif error == "billing_error":
            run.limit = "Claude Code's credit is used up. Add some."
        if substitute:
            run.transient = False
            run.problem = environment_fault(
                f"claude switched to {substitute}, which is not this arm's model. Give a full "
                "model id, not an alias."
            )
        return run


def _add_use(run: AgentRun, call: _Block) -> None:
    if call.name == "Skill":
        run.skills.add(str(call.input.get("skill")).removeprefix("/"))
    elif call.name in ("Agent", "Task"):
        run.subagents.add(str(call.input.get("subagent_type")))
    elif call.name == "Read":
        run.opened.append(str(call.input.get("file_path")))


def _add_models(run: AgentRun, started_with: str, result: _Event | None) -> None:
    """The CLI's own account, where the replies' differs. Its side errands go to a small model."""
    used = result.models if result else {}
    for names in ([started_with] if started_with else [], list(used)):
        if not any(model_names.answers_for(name, model) for name in names for model in run.models):
            run.models += names


def _close(run: AgentRun, result: _Event, error: str | None) -> None:
    run.ended = True
    if models := result.models.values():  # Unlike `usage`, this includes subagents.
        run.tokens = sum(model.tokens for model in models)
        known = [model.cost for model in models if model.cost_basis != "unknown"]
        guessed = [model.cost for model in models if model.cost_basis == "unknown"]
        run.cost = sum(known) if known else None
        run.guessed_cost = sum(guessed) if guessed else None
    if result.subtype in _CAPS:
        run.cap = _CAPS[result.subtype]
    elif result.is_error and error == "max_output_tokens":
        run.cap = Cap.OUTPUT
    elif result.is_error:
        said = result.result or " ".join(result.errors) or result.subtype
        run.problem = environment_fault(f"claude failed: {excerpt(said)}")
        status = result.api_error_status
        run.transient = worth_waiting(status) if status else error == "server_error"
