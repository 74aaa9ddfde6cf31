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
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from mocks.provider import serve

TESTS = Path(__file__).parents[1]
TOOLS = TESTS.parent / ".tools" / "node_modules" / ".bin"
PORT = 8700  # Always free, since each run has a network to itself.
URL = f"http://127.0.0.1:{PORT}"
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


def run(command, script, *, cwd, home, stdin="", variables=None, timeout=240, bubblewrap=True):
    """Run `command` against `script`, which is served at URL.

    Claude Code, Gemini CLI and the providers' libraries are pointed at it already.
    """
    bwrap, node = require("bwrap", "node")
    Path(home).mkdir(parents=True, exist_ok=True)
    folders = [TOOLS, Path(sys.executable).parent, Path(node).parent, os.defpath]
    if not bubblewrap:
        folders[2:] = [_all_but_bwrap(Path(node).parent, Path(home).parent)]
    job = {
        "command": [str(word) for word in command],
        "script": script,
        "cwd": str(cwd),
        "stdin": stdin,
        "timeout": timeout,
        "variables": {
            "PATH": os.pathsep.join(map(str, folders)),
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "ANTHROPIC_API_KEY": KEY,
            "ANTHROPIC_BASE_URL": URL,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "GEMINI_API_KEY": KEY,
            "GOOGLE_GEMINI_BASE_URL": URL,
            "OPENAI_API_KEY": KEY,
            "OPENAI_BASE_URL": f"{URL}/v1",
            **{name: str(value) for name, value in (variables or {}).items()},
        },
    }
    # No --proc: below a /proc that bubblewrap mounted, the harness's own sandbox cannot start.
    namespace = ["--unshare-net", "--die-with-parent", "--dev-bind", "/", "/"]
    inside = subprocess.run(
        [bwrap, *namespace, sys.executable, "-m", "mocks.offline"],
        input=json.dumps(job),
        env={"PYTHONPATH": str(TESTS)},
        capture_output=True,
        text=True,
    )
    assert inside.returncode == 0, inside.stderr
    return Ran(**json.loads(inside.stdout))


def _all_but_bwrap(nodes, place):
    links = Path(tempfile.mkdtemp(dir=place))
    folders = [*os.defpath.split(os.pathsep), nodes]
    for name, program in {p.name: p for f in folders for p in Path(f).iterdir()}.items():
        if name != "bwrap":
            (links / name).symlink_to(program)
    return links


def _inside(job):
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    with serve(job["script"], PORT) as provider:
        done = subprocess.run(
            job["command"],
            cwd=job["cwd"],
            env=job["variables"],
            input=job["stdin"],
            capture_output=True,
            text=True,
            errors="replace",
            timeout=job["timeout"],
        )
    return Ran(done.returncode, done.stdout, done.stderr, provider.requests)


if __name__ == "__main__":
    json.dump(vars(_inside(json.load(sys.stdin))), sys.stdout)
