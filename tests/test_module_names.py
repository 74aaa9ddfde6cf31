"""A module's file name is enough to find it."""

from collections import Counter

from helpers import ROOT

from harness.cli import app


def test_no_two_modules_share_a_name():
    commands = {f"cli/{each.callback.__name__}.py" for each in app.registered_commands}
    files = (path.relative_to(ROOT / "harness") for path in (ROOT / "harness").rglob("*.py"))
    names = Counter(file.name for file in files if file.as_posix() not in commands)
    assert {name for name, times in names.items() if times > 1} == {"__init__.py"}
