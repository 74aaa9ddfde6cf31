"""These tests use the fixtures of the packages that they drive."""

from hook.conftest import _blocked_shop, blocked, stop
from reporting.conftest import blocked_run, large_run, markup_run, open_run, report
from scoring.conftest import bubblewrap, by_plain_pytest
from vetting.conftest import toolz

__all__ = [
    "_blocked_shop",
    "blocked",
    "blocked_run",
    "bubblewrap",
    "by_plain_pytest",
    "large_run",
    "markup_run",
    "open_run",
    "report",
    "stop",
    "toolz",
]
