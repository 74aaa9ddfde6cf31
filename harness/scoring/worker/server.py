"""Has imported pytest once, and answers the harness's requests by forking. One line is one message.

The first process never sees a suite or a mutant. It forks once for each task, so that every task
begins from the same state.
"""

import atexit
import gc
import importlib
import json
import os
import shutil
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, cast

import pytest

from . import cells, observing, tracing
from .folder import Snapshot, remove
from .processes import StartPytest, adopt_orphans, has_children
from .reporter import add_to_next_run

# A test failed, a test file could not be collected, or a conftest file could not be imported.
_FAILURES = (pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.INTERRUPTED, pytest.ExitCode.USAGE_ERROR)


def main(modules: set[str]) -> Callable[[object], None]:
    """Returns only in a fork, which is to run pytest and then call the result with its status.

    `modules` are those that Python and pytest have imported.
    """
    statuses: list[object] = []
    atexit.register(_at_exit, statuses)  # The first to be registered is the last to be called.
    folder, channel, scratch = sys.argv[1], int(sys.argv[2]), sys.argv[3]
    os.set_inheritable(channel, False)
    greeting = _greeting()
    _cover_tracks(folder, modules)
    try:
        _serve(channel, scratch, greeting)
    except StartPytest as start:
        sys.argv[1:] = start.arguments
        add_to_next_run(*start.plugins)
    return statuses.append


def _at_exit(statuses: list[object]) -> None:
    """Python takes long over finalizing objects, which can only change a pass."""
    if statuses and statuses[0] in _FAILURES:
        os._exit(cast(int, statuses[0]))


def _greeting() -> dict[str, list[str]]:
    """What is imported already. A fork is too late to change any of it."""
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {
        "preloaded": [os.path.relpath(f) for f in files if f.startswith(os.getcwd() + os.sep)],
        "modules": [name for name in sys.modules if "." not in name],
    }


def _cover_tracks(folder: str, modules: set[str]) -> None:
    """A test must find nothing imported that it would have had to import under plain pytest."""
    sys.path.remove(folder)
    shutil.rmtree(folder)
    for name in sys.modules.keys() - modules:
        del sys.modules[name]
        package, _, attribute = name.rpartition(".")
        if package in modules:
            vars(sys.modules[package]).pop(attribute, None)


def _serve(channel: int, scratch: str, greeting: object) -> None:
    tree = os.getcwd()
    at_start = Snapshot(scratch, without=tree)
    adopt_orphans()
    _send(channel, greeting)
    while _receive(channel):
        gc.freeze()
        if not (pid := os.fork()):
            os.chdir(tree)  # It is a new folder of the same name.
            importlib.invalidate_caches()
            _serve_task(channel, scratch)
            os._exit(0)
        # A process that a test left could see the next suite, or disturb it.
        if os.waitpid(pid, 0)[1] or has_children() or sys.platform != "linux":
            break
        remove(tree)
        at_start.restore()
        os.ftruncate(1, 0)
        os.lseek(1, 0, os.SEEK_SET)
        _send(channel, "ready")
    os._exit(0)  # There is nothing to put away, and Python takes long over it.


def _serve_task(channel: int, scratch: str) -> None:
    snapshot = Snapshot(scratch)
    _send(channel, "begun")
    while (request := _receive(channel)) and request["do"] != "finish":
        if request["do"] == "observe":
            _send(channel, observing.observe(request, snapshot, channel))
        elif request["do"] == "trace":
            _send(channel, tracing.trace(request, snapshot, channel))
        else:
            cells.score(request, snapshot, channel, partial(_send, channel))
            _send(channel, "done")


def _send(channel: int, message: object) -> None:
    with open(channel, "wb", closefd=False) as replies:
        replies.write(json.dumps(message).encode() + b"\n")


def _receive(channel: int) -> Any:
    """None when the harness has hung up. It sends nothing more until it has the answer."""
    with open(channel, "rb", closefd=False) as requests:
        return json.loads(requests.readline() or b"null")
