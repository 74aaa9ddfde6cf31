"""A pytest plugin that tells which tests failed only since something they need does not exist.

It adds the error to such a test's id, on a second line, as is done for a file that cannot be
collected. It runs in the subject's interpreter.
"""

from collections.abc import Generator
from typing import Any

import pytest

# To be handed one of these and not expect it is a bug like any other.
_VALUES = (type(None), bool, int, float, str, bytes, tuple, list, dict, set)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item, call: Any) -> Generator[None, Any, None]:
    report = (yield).get_result()
    if report.failed and call.excinfo and _is_missing(error := call.excinfo.value):
        report.nodeid += f"\n{type(error).__name__}: {error}"
        item.session.shouldstop = "One such test settles it."


def _is_missing(error: BaseException) -> bool:
    if isinstance(error, AttributeError):
        return error.name is None or type(error.obj) not in _VALUES
    return isinstance(error, ImportError | NameError)
