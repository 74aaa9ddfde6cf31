import json
import os
import shutil
from unittest import mock

import helpers
import pytest

from harness.run import context


@pytest.fixture(scope="session")
def _blocked_shop(tmp_path_factory, _one_cache):
    experiment = helpers.shop(tmp_path_factory.mktemp("blocked"))
    with mock.patch.object(context, "Scorer", _one_cache):
        experiment.write({"suites/b-1.py": helpers.suite("small", "wrong")})("run")
    return experiment.folder


@pytest.fixture
def blocked(_blocked_shop, tmp_path):
    """One suite fails on clean code, and may still be repaired."""
    return helpers.Experiment(shutil.copytree(_blocked_shop, tmp_path / "blocked"))


@pytest.fixture
def stop(tmp_path):
    """Calls the hook as Claude Code does, and returns its answer: {} when it says nothing."""
    environment = {k: v for k, v in os.environ.items() if k != "CLAUDE_PROJECT_DIR"}

    def call(folder, message, variables=None, **fields):
        event = {
            "session_id": str(tmp_path),
            "prompt_id": "first",
            "cwd": str(folder),
            "hook_event_name": "Stop",
            "stop_hook_active": False,
            "last_assistant_message": message,
        }
        given = {key: value for key, value in (event | fields).items() if value is not None}
        variables = environment | (variables or {})
        done = helpers.harness("hook", cwd=folder, input=json.dumps(given), env=variables)
        return json.loads(done.stdout or "{}")

    return call
