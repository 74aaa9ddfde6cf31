"""Runs a command and its scripted provider where there is no network but loopback.

The command starts with a new HOME and none of the caller's environment, so a real agent CLI can
find neither a login nor a provider other than the mock.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from mocks.provider import serve

TESTS = Path(__file__).parents[1]
TOOLS = TESTS.parent / ".tools" / "node_modules" / ".bin"
KEY = "mock-key-0123456789"


@dataclass
class Ran:
    returncode: int
    stdout: str
    stderr: str
    requests: list  # What the provider was asked: see Provider.requests.


def require(*programs):
    """The paths of outside programs. Without one, skip the test, or fail it in CI."""
    found = [shutil.which(name, path=TOOLS) or shutil.which(name) for name in programs]
    if missing := [name for name, path in zip(programs, found, strict=True) if not path]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{missing[0]} is not installed")
    return found


def run(command, script, *, cwd, home, stdin="", variables=None, timeout=240):
    """Run `command` against `script`. "{url}" in an argument or a variable is the provider's.

    Claude Code, Gemini CLI and the providers' libraries are pointed at it already.
    """
    bwrap, node = require("bwrap", "node")
    Path(home).mkdir(parents=True, exist_ok=True)
    folders = [TOOLS, Path(sys.executable).parent, Path(node).parent, os.defpath]
    job = {
        "command": [str(word) for word in command],
        "script": script,
        "cwd": str(cwd),
        "stdin": stdin,
        "variables": {
            "PATH": os.pathsep.join(map(str, folders)),
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "ANTHROPIC_API_KEY": KEY,
            "ANTHROPIC_BASE_URL": "{url}",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "GEMINI_API_KEY": KEY,
            "GOOGLE_GEMINI_BASE_URL": "{url}",
            "OPENAI_API_KEY": KEY,
            "OPENAI_BASE_URL": "{url}/v1",
            **{name: str(value) for name, value in (variables or {}).items()},
        },
    }
    namespace = ["--unshare-net", "--unshare-pid", "--die-with-parent"]
    mounts = ["--dev-bind", "/", "/", "--proc", "/proc"]
    inside = subprocess.run(
        [bwrap, *namespace, *mounts, sys.executable, "-m", "mocks.offline"],
        input=json.dumps(job),
        env={"PYTHONPATH": str(TESTS)},
        capture_output=True,
        text=True,
        timeout=timeout,
    )
    assert inside.returncode == 0, inside.stderr
    return Ran(**json.loads(inside.stdout))


def _inside(job):
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    with serve(job["script"]) as provider:
        done = subprocess.run(
            [word.replace("{url}", provider.url) for word in job["command"]],
            cwd=job["cwd"],
            env={k: v.replace("{url}", provider.url) for k, v in job["variables"].items()},
            input=job["stdin"],
            capture_output=True,
            text=True,
            errors="replace",
        )
    return Ran(done.returncode, done.stdout, done.stderr, provider.requests)


if __name__ == "__main__":
    json.dump(vars(_inside(json.load(sys.stdin))), sys.stdout)
