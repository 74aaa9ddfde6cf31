"""Finds the settings that a Django project's own runner would give its tests."""

import re

from harness.model import Files
from harness.subject.imports import Imports
from harness.subject.pytest_config import PytestConfig

VARIABLE = "DJANGO_SETTINGS_MODULE"
PLUGIN = "pytest-django"

_RUNNERS = (
    r"(.*/)?run_?tests?\.py",
    r"tox\.(ini|toml)|noxfile\.py|Makefile|pyproject\.toml",
    r"(.*/)?manage\.py",
)
_NAMED = re.compile(rb"""(?:DJANGO_SETTINGS_MODULE[]"', =:]+|--(?:settings|ds)[= ])([\w.]+)""")


def configured(config: PytestConfig) -> str | None:
    """The module that pytest's own settings name."""
    named = re.search(r"--ds[= ]([\w.]+)", " ".join(config.words("addopts")))
    return named[1] if named else next(iter(config.words(VARIABLE)), None)


def sets_itself_up(files: Files) -> bool:
    """Whether a conftest file starts Django, which then needs nothing from harness."""
    starts = re.compile(rb"django\.setup\(|settings\.configure\(")
    return any(starts.search(text) for path, text in files.items() if path.endswith("conftest.py"))


def runner_settings(files: Files) -> str | None:
    """The module that a test script, tox or manage.py names, if the project has it."""
    runners = [
        path
        for pattern in _RUNNERS
        for path in sorted(filter(re.compile(pattern).fullmatch, files), key=len)
        if not path.startswith(("doc", "example", "demo"))
    ]
    names = [name.decode() for path in runners for name in _NAMED.findall(files[path])]
    if not names or sets_itself_up(files):
        return None
    return next(filter(Imports(files).module, names), None)
