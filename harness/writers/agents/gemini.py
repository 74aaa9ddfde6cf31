"""Gemini CLI, headless."""

import json
import os
import re
import shutil
import time
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from harness.plan.writer_specs import AgentSpec
from harness.writers.agents.driver import Agent, Setup, from_shell, settings_in
from harness.writers.agents.login import Login
from harness.writers.agents.stream import AgentRun, events, worth_waiting
from harness.writers.assignment import environment_fault, limit_until
from harness.writers.blame import Cap
from harness.writers.redaction import excerpt

_SETTINGS: dict[str, dict[str, object]] = {
    "context": {"fileName": "NO-CONTEXT-FILE.md"},  # In place of the subject's GEMINI.md.
    "experimental": {"enableAgents": False},
    "hooksConfig": {"enabled": False},
    "model": {"disableLoopDetection": True},  # It would ask another model.
    "privacy": {"usageStatisticsEnabled": False},
    "skills": {"enabled": False},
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

    def arguments(self, model: str) -> list[str]:
        return [
            *("--output-format", "stream-json", f"--model={model}", "--extensions", "none"),
            *("--skip-trust", "--approval-mode", "yolo"),  # Any less, and it cannot run pytest.
        ]

    def prepare(self, spec: AgentSpec, home: Path) -> Setup:
        users = Path(os.environ.get("GEMINI_CLI_HOME") or Path.home(), ".gemini")
        theirs, folder = settings_in(users / "settings.json"), home / ".gemini"
        settings: dict[str, dict[str, Any]] = _SETTINGS | {
            part: {key: value for key, value in theirs.get(part, {}).items() if key in keys}
            for part, keys in _KEPT.items()
        }
        settings["tools"]["exclude"] = [*settings["tools"].get("exclude", ()), *_NO_WEB]
        variables = from_shell(_ITS_VARIABLES)
        method = theirs.get("security", {}).get("auth", {}).get("selectedType")
        if method := "gemini-api-key" if variables.get("GEMINI_API_KEY") else method:
            settings["security"]["auth"] = {"selectedType": method}
        (folder / "policies").mkdir(parents=True)
        (folder / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
        named = [*theirs.get("policyPaths", ()), *theirs.get("adminPolicyPaths", ())]
        for number, place in enumerate([users / "policies", *map(os.path.expanduser, named)]):
            for file in [Path(place)] if os.path.isfile(place) else Path(place).glob("*.toml"):
                shutil.copyfile(file, folder / "policies" / f"{number}-{file.name}")
        reads = [Path("/etc/gemini-cli")]
        reads += [Path(value) for name, value in variables.items() if name.endswith("_PATH")]
        if method == "vertex-ai" or variables.get("GOOGLE_GENAI_USE_VERTEXAI"):
            reads.append(Path.home() / ".config/gcloud/application_default_credentials.json")
        login = Login(users / "oauth_creds.json", folder / "oauth_creds.json")
        return Setup(
            sign_in=variables,
            own={},
            reads=reads,
            login=login if method == "oauth-personal" else None,
        )

    def read(self, stdout: str, stderr: str) -> AgentRun:
        run = AgentRun()
        said: list[str] = []
        bad_reply = ""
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
            elif event.type == "error" and event.severity != "warning":
                bad_reply = event.message
            elif event.type == "result":
                run.ended, run.tokens = True, event.stats.total_tokens
                # `init` repeats the id that was asked for, even when another is sent.
                run.models = [m for m, used in event.stats.models.items() if used.total_tokens != 0]
                if event.status != "success":
                    _fail(run, event.error, bad_reply, stderr)
        return run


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
