"""A pytest plugin that keeps only the tests listed in the JSON file of the same name."""

import json
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    wanted = set(json.loads(Path(__file__).with_suffix(".json").read_bytes()))
    items[:] = [item for item in items if item.nodeid in wanted]


@pytest.hookimpl(hookwrapper=True)
def pytest_cmdline_main() -> Generator[None, Any, None]:
    """A mutant that gives every listed test another name has not been caught by any."""
    outcome = yield
    if not outcome.excinfo and outcome.get_result() == pytest.ExitCode.NO_TESTS_COLLECTED:
        outcome.force_result(pytest.ExitCode.OK)
