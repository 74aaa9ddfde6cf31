"""Gemini CLI, headless."""

import json
import os
import re
import shutil
import time
from itertools import product
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from harness.model import digest
from harness.plan.writer_specs import AgentSpec
from harness.setups import SKILL, SUBAGENT
from harness.writers.agents import gemini_logs
from harness.writers.agents.driver import Agent, Launch, Place, from_shell, settings_in
from harness.writers.agents.login import Login
from harness.writers.agents.stream import AgentRun, events, worth_waiting
from harness.writers.assignment import environment_fault, limit_until
from harness.writers.blame import Cap
from harness.writers.redaction import excerpt

_SETTINGS: dict[str, dict[str, object]] = {
    "hooksConfig": {"enabled": False},
    "model": {"disableLoopDetection": True},  # It would ask another model.
    "privacy": {"usageStatisticsEnabled": False},
}
_NO_WEB = ["google_web_search", "web_fetch"]
# Those of the user's settings that restrict it.
_KEPT = {
    "admin": ("secureModeEnabled",),
    "security": ("disableYoloMode", "environmentVariableRedaction"),
    "tools": ("core", "exclude", "confirmationRequired"),
}
_ITS_VARIABLES = re.compile(
    r"GEMINI_(API_KEY\w*|CLI_CUSTOM_HEADERS|CLI_SYSTEM_\w+_PATH)|CODE_ASSIST_ENDPOINT"
    r"|GOOGLE_(API_KEY|APPLICATION_CREDENTIALS|(CLOUD|GENAI)_\w+|\w+_BASE_URL)"
)


class _Error(Struct):
    type: str = ""
    message: str = ""


class _Stats(Struct):
    total_tokens: int | None = None  # With cached input and thinking.
    models: "dict[str, _Stats]" = {}


class _Event(Struct):
    type: str
    role: str = ""
    content: str = ""
    severity: str = ""
    message: str = ""
    tool_id: str = ""
    tool_name: str = ""
    parameters: dict[str, Any] = {}
    status: str = ""
    error: _Error = field(default_factory=_Error)
    stats: _Stats = field(default_factory=_Stats)


class Gemini(Agent):
    program = "gemini"
    package = "@google/gemini-cli"
    logs = ".gemini/tmp/*/chats/**/*.jsonl"

    def arguments(self, model: str, place: Place) -> list[str]:
        return [
            *("--output-format", "stream-json", f"--model={model}", "--extensions", "none"),
            *("--skip-trust", "--approval-mode", "yolo"),  # Any less, and it cannot run pytest.
        ]

    def prepare(self, spec: AgentSpec, place: Place) -> Launch:
        users = Path(os.environ.get("GEMINI_CLI_HOME") or Path.home(), ".gemini")
        theirs, folder = settings_in(users / "settings.json"), place.home / ".gemini"
        projects = [each / ".gemini" for each in place.projects]
        settings: dict[str, dict[str, Any]] = _SETTINGS | _restrictions(
            [theirs, *(settings_in(each / "settings.json") for each in projects)]
        )
        settings["context"] = {"fileName": "GEMINI.md" if place.setup else "NO-CONTEXT-FILE.md"}
        settings["skills"] = {"enabled": SKILL in place.parts}
        settings["experimental"] = {"enableAgents": SUBAGENT in place.parts}
        settings["tools"]["exclude"] = [*settings["tools"].get("exclude", ()), *_NO_WEB]
        variables = from_shell(_ITS_VARIABLES)
        method = theirs.get("security", {}).get("auth", {}).get("selectedType")
        if method := "gemini-api-key" if variables.get("GEMINI_API_KEY") else method:
            settings["security"]["auth"] = {"selectedType": method}
        (folder / "policies").mkdir(parents=True)
        (folder / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
        named = [*theirs.get("policyPaths", ()), *theirs.get("adminPolicyPaths", ())]
        named += [each / "policies" for each in (users, *projects)]
        for number, path in enumerate(map(os.path.expanduser, named)):
            for file in [Path(path)] if os.path.isfile(path) else Path(path).glob("*.toml"):
                shutil.copyfile(file, folder / "policies" / f"{number}-{file.name}")
        _acknowledge_subagents(place, folder / "acknowledgments" / "agents.json")
        reads = [Path("/etc/gemini-cli")]
        reads += [Path(value) for name, value in variables.items() if name.endswith("_PATH")]
        if method == "vertex-ai" or variables.get("GOOGLE_GENAI_USE_VERTEXAI"):
            reads.append(Path.home() / ".config/gcloud/application_default_credentials.json")
        login = Login(users / "oauth_creds.json", folder / "oauth_creds.json")
        return Launch(
            sign_in=variables,
            own={"GEMINI_CLI_TRUST_WORKSPACE": "true"} if place.setup else {},
            reads=reads,
            login=login if method == "oauth-personal" else None,
        )

    def add_logs(self, run: AgentRun, logs: list[str], tree: Path) -> None:
        gemini_logs.add(run, logs, tree)

    def read(self, stdout: str, stderr: str) -> AgentRun:
        run = AgentRun()
        said: list[str] = []
        bad_reply, calls = "", dict[str, _Event]()
        for event in events(stdout, _Event):
            if event.type == "message" and event.role == "assistant":
                said.append(event.content)
                run.report = "".join(said)
            elif event.type == "tool_use":
                said.clear()
                run.tools[event.tool_id], calls[event.tool_id] = False, event
                if event.tool_name == "run_shell_command":
                    run.commands.append(str(event.parameters.get("command", "")))
            elif event.type == "tool_result":
                run.tools[event.tool_id] = True
                if event.status == "success" and (call := calls.get(event.tool_id)):
                    gemini_logs.add_use(run, call.tool_name, call.parameters)
            elif event.type == "error" and event.severity != "warning":
                bad_reply = event.message
            elif event.type == "result":
                run.ended, run.tokens = True, event.stats.total_tokens
                # `init` repeats the id that was asked for, even when another is sent.
                run.models = [m for m, used in event.stats.models.items() if used.total_tokens != 0]
                if event.status != "success":
                    _fail(run, event.error, bad_reply, stderr)
        if unloaded := re.search(r"Agent loading error: (.*)", stderr):
            run.problem = run.problem or environment_fault(f"gemini: {excerpt(unloaded[1])}")
        return run


def _restrictions(all_settings: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """Those of the user and of the project together, so that neither lifts the other's."""
    kept: dict[str, dict[str, Any]] = {part: {} for part in _KEPT}
    for settings, (part, keys) in product(all_settings, _KEPT.items()):
        for key in settings.get(part, {}).keys() & keys:
            was, now = kept[part].get(key), settings[part][key]
            if isinstance(was, list) and isinstance(now, list):
                kept[part][key] = [t for t in was if t in now] if key == "core" else was + now
            else:
                kept[part][key] = was or now
    return kept


def _acknowledge_subagents(place: Place, file: Path) -> None:
    """It leaves a project's subagent out until someone has agreed to that very file."""
    subagents = [part for part in place.setup.parts("gemini") if part.kind == SUBAGENT]
    hashes = {part.name: digest(place.setup.files[part.path]) for part in subagents}
    file.parent.mkdir()
    file.write_text(json.dumps({str(place.tree): hashes}), encoding="utf-8")


def _fail(run: AgentRun, error: _Error, bad_reply: str, stderr: str) -> None:
    run.problem = environment_fault(
        f"gemini failed: {excerpt(error.message or bad_reply or stderr)}"
    )
    if error.type == "FatalTurnLimitedError":
        run.cap = Cap.TURNS
    elif bad_reply and not error.message:
        if "exceeded the token limit" in bad_reply:
            run.cap = Cap.OUTPUT
        else:
            run.transient = "blocked" not in bad_reply
    # Its kind, its delay and its status are only in the stack trace.
    elif "TerminalQuotaError" in error.type + stderr or "daily quota" in error.message:
        if delay := re.search(r"retryDelayMs: (\d+)", stderr):
            run.limit = limit_until("Gemini's quota", time.time() + float(delay[1]) / 1000)
        elif "daily" in error.message:
            run.limit = "Gemini's daily quota is used up. Wait until midnight Pacific time."
        else:
            run.limit = "Gemini's quota or credit is used up. Add some, or wait for it to renew."
    else:
        statuses = re.findall(r"\b(?:status|code): (\d{3})\b", stderr)
        run.transient = bool(statuses) and worth_waiting(int(statuses[-1]))
