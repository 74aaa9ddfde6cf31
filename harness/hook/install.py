"""Adds the hook to a project's Claude Code settings, and leaves the rest of them as they are."""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path
from typing import Any

from harness.errors import InputError
from harness.record.store import write_durably

EVENTS = ("Stop", "SubagentStop")
# The second also catches `.venv/bin/harness decide` and `uv run harness decide`.
DENIED = ("Bash(harness decide:*)", "Bash(*harness decide *)")
_TIMEOUT_SECONDS = 60
_OURS = re.compile(r"""(?:^|[\s/])harness['"]? hook$""")


def install(project: Path) -> tuple[Path, bool]:
    """The settings file, and whether it had to change."""
    if not project.is_dir():
        raise InputError(f"{project} is not a folder. Name the project's root.")
    file = project / ".claude" / "settings.json"
    try:
        text = file.read_text(encoding="utf-8-sig") if file.exists() else ""
        before, settings = (json.loads(text.strip() or "{}") for _ in range(2))
        _merge(settings, _command(project.resolve()))
    except (ValueError, _ShapeError) as error:
        raise InputError(
            f"{file} is not valid Claude Code settings: {error}. "
            "Nothing was changed. Correct it, then try again."
        ) from error
    if settings == before:
        return file, False
    indent = re.search(r"(?m)^[ \t]+", text)
    merged = json.dumps(settings, indent=indent[0] if indent else 2, ensure_ascii=False)
    real = file.resolve()  # A link to shared settings stays a link.
    real.parent.mkdir(exist_ok=True)
    mode = real.stat().st_mode if real.exists() else None
    write_durably(real, f"{merged}\n".encode(errors="backslashreplace"))
    if mode is not None:
        real.chmod(mode)
    return file, True


class _ShapeError(Exception):
    pass


def _merge(settings: Any, command: str) -> None:
    hooks = _member(settings, "hooks", dict)
    for event in EVENTS:
        groups = _member(hooks, event, list)
        ours = [
            hook
            for group in groups
            if isinstance(group, dict) and isinstance(group.get("hooks"), list)
            for hook in group["hooks"]
            if isinstance(hook, dict) and _OURS.search(str(hook.get("command")))
        ]
        for hook in ours:
            if _is_gone(hook["command"]):
                hook["command"] = command
        if not ours:
            hook = {"type": "command", "command": command, "timeout": _TIMEOUT_SECONDS}
            groups.append({"hooks": [hook]})
    denied = _member(_member(settings, "permissions", dict), "deny", list)
    denied += [rule for rule in DENIED if rule not in denied]


def _member(parent: Any, key: str, kind: type) -> Any:
    if not isinstance(parent, dict):
        raise _ShapeError("it must hold one JSON object")
    if not isinstance(parent.setdefault(key, kind()), kind):
        raise _ShapeError(f"{key} must be {'an object' if kind is dict else 'a list'}")
    return parent[key]


def _is_gone(command: str) -> bool:
    """Whether it names a program by a path that no longer exists, as after a move."""
    program = Path(shlex.split(command)[0])
    return program.is_absolute() and not program.exists()


def _command(project: Path) -> str:
    """A command that works without an active virtual environment: one not found blocks nothing."""
    script = Path(sys.executable).with_name("harness")
    if not script.exists():
        return f"{shlex.quote(sys.executable)} -m harness hook"
    on_path = shutil.which("harness")
    if on_path and Path(on_path).is_symlink() and script.samefile(on_path):
        return "harness hook"  # As pipx and `uv tool` install it.
    if script.is_relative_to(project):
        return f'"$CLAUDE_PROJECT_DIR"/{shlex.quote(str(script.relative_to(project)))} hook'
    return f"{shlex.quote(str(script))} hook"
