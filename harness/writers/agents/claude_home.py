"""A new home for Claude Code, with only those of the user's settings that restrict or route it."""

import json
import os
import re
import shlex
import subprocess
from collections.abc import Iterator
from itertools import pairwise, product
from pathlib import Path
from typing import Any

from harness.errors import InputError
from harness.plan.writer_specs import AgentSpec
from harness.writers import redaction
from harness.writers.agents.driver import Launch, Place, settings_in
from harness.writers.agents.login import Login
from harness.writers.confining import FOR_EVERY_WRITER

# Hundreds of its variables change the request, so all are left out but those that reach a provider.
_REACHES_A_PROVIDER = re.compile(
    r"(ANTHROPIC|CLAUDE_CODE)_(\w+_)?(KEY|O?AUTH|TOKEN|BASE_URL|HEADERS|CERTS?|PROXY|BEDROCK|VERTEX"
    r"|FOUNDRY|MANTLE|GATEWAY|AWS|GOOGLE|AZURE|REGION|MAX_RETRIES)(_\w+)?"
    r"|ANTHROPIC_(PROFILE|CONFIG_DIR|\w+_ID)|API_TIMEOUT_MS"
)
_RESTRICTS = re.compile(
    r"DISABLE_(TELEMETRY|ERROR_REPORTING|GROWTHBOOK|(BUG|FEEDBACK)_COMMAND)"
    r"|CLAUDE_CODE_DISABLE_(NONESSENTIAL_TRAFFIC|FEEDBACK_SURVEY)"
)
# When Claude Code itself runs the harness, these would tie the writer to that conversation.
_PARENT = ("CLAUDE_CODE_CHILD_", "CLAUDE_CODE_MESSAGING_", "CLAUDE_CODE_SESSION_")
# By the end of the variable that chooses a cloud: its variables, and its files in the home folder.
_CLOUDS = {
    "BEDROCK": (r"AWS_\w+", ".aws"),
    "MANTLE": (r"AWS_\w+", ".aws"),
    "VERTEX": (
        r"(GOOGLE|GCLOUD|CLOUD_ML|VERTEX)_\w+",
        ".config/gcloud/application_default_credentials.json",
    ),
    "FOUNDRY": (r"AZURE_\w+", ".azure"),
}
_FIXED = {
    "CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP": "1",
    "CLAUDE_CODE_NO_MODEL_FALLBACK": "1",
    "DISABLE_AUTOUPDATER": "1",
}
_PRINTS_A_KEY = ("apiKeyHelper", "awsCredentialExport")
_KEPT = ("awsAuthRefresh", "gcpAuthRefresh", "forceLoginMethod", "forceLoginOrgUUID")
LOADED = ".claude/loaded.jsonl"  # In its home. No event says which instructions it loaded.


def make(place: Place, spec: AgentSpec) -> Launch:
    home, planned = place.home, spec.env
    chosen = os.environ.get("CLAUDE_CONFIG_DIR")
    users, folder = Path(chosen or Path.home() / ".claude"), home / ".claude"
    folder.mkdir()
    settings = settings_in(users / "settings.json")
    stated = settings["env"] if isinstance(settings.get("env"), dict) else {}
    offered = dict(os.environ) | {name: str(value) for name, value in stated.items()}
    clouds = [
        cloud
        for name, cloud in _CLOUDS.items()
        if (offered | planned).get(f"CLAUDE_CODE_USE_{name}", "").lower() not in ("", "0", "false")
    ]
    wanted = [
        _REACHES_A_PROVIDER,
        _RESTRICTS,
        FOR_EVERY_WRITER,
        *(re.compile(n) for n, _ in clouds),
    ]
    variables = {
        name: value
        for name, value in offered.items()
        if any(each.fullmatch(name) for each in wanted) and not name.startswith(_PARENT)
    }

    kept = {name: settings[name] for name in _KEPT if name in settings}
    kept = _planned_settings(spec.args or [], place.tree) | kept
    denied = [*_restrictions(kept), *_restrictions(settings), *_projects_restrictions(place)]
    # A rule about ~ holds in both homes.
    denied += [rule.replace("(~/", f"(/{Path.home()}/") for rule in denied]
    kept["permissions"] = (kept.get("permissions") or {}) | {"deny": list(dict.fromkeys(denied))}
    if place.setup:
        kept = _with_a_setup(kept, place)
    for name in _PRINTS_A_KEY:
        if settings.get(name):
            (folder / name).write_text(_key_from(name, settings[name], offered), encoding="utf-8")
            kept[name] = f"cat {shlex.quote(str(folder / name))}"
    (folder / "kept.json").write_text(json.dumps(kept), encoding="utf-8")
    state = settings_in(Path(chosen or Path.home(), ".claude.json"))
    account = {name: state[name] for name in ("oauthAccount", "primaryApiKey") if name in state}
    redaction.watch({"primaryApiKey": str(account.get("primaryApiKey", ""))})
    (home / ".claude.json").write_text(json.dumps(account), encoding="utf-8")
    return Launch(
        sign_in=variables,
        own=_FIXED | {"CLAUDE_CODE_TMPDIR": str(home.parent / "tmp")},
        flags=["--settings", str(folder / "kept.json")],
        reads=[Path("/etc/claude-code"), *(Path.home() / files for _, files in clouds)],
        # The rest of that file signs in to the user's MCP servers.
        login=Login(users / ".credentials.json", folder / ".credentials.json", ("claudeAiOauth",)),
    )


def _planned_settings(args: list[str], tree: Path) -> dict[str, Any]:
    """It takes one `--settings`, so the plan's become part of the harness's."""
    words = [part for word in args for part in re.split(r"(?<=^--settings)=", word)]
    given = [value for flag, value in pairwise(words) if flag == "--settings"]
    if not given:
        return {}
    if not given[-1].lstrip().startswith("{"):
        return settings_in(tree / given[-1])
    try:
        return dict(json.loads(given[-1]))
    except ValueError as error:
        raise InputError(f"--settings in args: {error}. Make it valid JSON.") from error


def _with_a_setup(settings: dict[str, Any], place: Place) -> dict[str, Any]:
    """Without --safe-mode, it must be told to load nothing but the workspace's files."""
    settings_in(place.tree / ".claude/settings.json")  # It would pass over a broken one.
    note = {"type": "command", "command": f"cat >> {shlex.quote(str(place.home / LOADED))}"}
    hooks = settings.get("hooks") or {}
    above = [folder / name for folder in place.tree.parents for name in ("*.md", ".claude/**")]
    return settings | {
        "autoMemoryEnabled": False,
        "disableBundledSkills": True,
        "claudeMdExcludes": [*settings.get("claudeMdExcludes", ()), *map(str, above)],
        "hooks": hooks | {"InstructionsLoaded": [{"hooks": [note]}]},
    }


def _restrictions(settings: dict[str, Any]) -> list[str]:
    """Nobody is there to ask, so `ask` denies too."""
    permissions = settings.get("permissions") or {}
    return [str(rule) for kind in ("deny", "ask") for rule in permissions.get(kind) or ()]


def _projects_restrictions(place: Place) -> Iterator[str]:
    """A rule about a file of the project holds for its copy too."""
    for folder, name in product(place.projects, ("settings.json", "settings.local.json")):
        for rule in _restrictions(settings_in(folder / ".claude" / name)):
            yield rule
            if about_a_file := re.fullmatch(r"(Read|Edit|Write)\((?!~)(.+)\)", rule):
                tool, typed = about_a_file.groups()
                real = Path(typed[1:]) if typed.startswith("//") else folder / typed.lstrip("/")
                yield f"{tool}(/{real})"
                if real.is_relative_to(subject := place.projects[0]):
                    yield f"{tool}(/{place.tree / real.relative_to(subject)})"


def _key_from(setting: str, command: str, variables: dict[str, str]) -> str:
    """The user's own command may open a vault, so it runs out here and the agent gets its key."""
    try:
        key = subprocess.run(
            command,
            shell=True,
            env=variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
            check=True,
        ).stdout
    except subprocess.SubprocessError as error:
        raise InputError(
            f"{setting} in Claude Code's settings.json failed. Make it work in your shell."
        ) from error
    redaction.watch({f"{setting} key": key} | dict(re.findall(r'"(\w+)":\s*"([^"]+)"', key)))
    return key
