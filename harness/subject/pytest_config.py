"""The subject's pytest settings, less those that would spoil a measurement.

What decides whether a test passes is kept: warnings as errors, markers, the import mode. What
measures, reorders, repeats, distributes or lints is dropped. With `--cov-fail-under`, for one,
every run of a narrow suite would fail. Which tests run is left to choosing_plugin.py.
"""

import os
import posixpath
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.errors import InputError
from harness.model import Files
from harness.subject import settings
from harness.subject.survey import ancestors, within

_DROPPED_WITH_VALUE = re.compile(
    r"-[nr]|--(cov(-(report|config|fail-under|context|precision))?|numprocesses|maxprocesses|dist"
    r"|tx|max-worker-restart|randomly-seed|random-order-(seed|bucket)|maxfail|junit-?(xml|prefix)"
    r"|html|reruns(-delay)?|count|timeout(-method)?|durations(-min)?|color|tb|basetemp|rootdir"
    r"|log-file|report-log|alluredir)"
)
_DROPPED = re.compile(
    r"-[nr].+|-[vqxl]+(r.+)?|--(cov.*|no-cov.*|random.*|lf|ff|nf|sw|last-failed|failed-first"
    r"|new-first|stepwise.*|cache-clear|exitfirst|pdb.*|verbose|quiet|showlocals|forked|testmon"
    r"|self-contained-html|json-report.*|strict-config|flake8|mypy.*|ruff.*|black|isort|pylint.*"
    r"|pycodestyle|pydocstyle|flakes|instafail)"
)
_DROPPED_PLUGIN = re.compile(r"(pytest[-_])?(cov|xdist|randomly|random[-_]order)\b.*")
_FILES = (
    *("pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini"),
    *("pyproject.toml", "tox.ini", "setup.cfg"),
)
_USUAL_NAMES = {
    "python_files": ["test_*.py", "*_test.py"],
    "python_classes": ["Test"],
    "python_functions": ["test"],
}


@dataclass(frozen=True)
class PytestConfig:
    file: str | None
    values: dict[str, Any]

    @property
    def folder(self) -> str:
        return ancestors(self.file or "")[-1]

    def words(self, key: str) -> list[str]:
        value = self.values.get(key, [])
        try:
            if not isinstance(value, str | list) or "\0" in "".join(map(str, value)):
                raise ValueError("it must be text or a list of texts")
            return shlex.split(value) if isinstance(value, str) else list(map(str, value))
        except ValueError as error:
            raise InputError(f"{self.file}: pytest's {key}: {error}. Mend it.") from error

    def names(self, key: str) -> list[str]:
        """One of the `python_*` settings, after pytest's usual names."""
        return [*_USUAL_NAMES[key], *self.words(key)]

    def python_path(self, root: Path) -> list[str]:
        """The `pythonpath` setting, with what lies in the project made relative, for the copy."""
        folders = [(root / self.folder / entry).resolve() for entry in self.words("pythonpath")]
        return [os.path.relpath(f, root) if f.is_relative_to(root) else str(f) for f in folders]

    def options(self, python_path: list[str]) -> list[str]:
        # An explicit file keeps pytest from finding one above the copy, or one in a suite.
        options = ["-c", self.file or "pytest.ini", "--rootdir=.", "-p", "no:randomly"]
        # The cache stays for the tests that use it, but no run learns from the one before.
        options += ["-p", "no:lfplugin", "-p", "no:nfplugin"]
        plugins = [p for p in self.words("required_plugins") if not _DROPPED_PLUGIN.fullmatch(p)]
        folders = [f if os.path.isabs(f) else os.path.relpath(f, self.folder) for f in python_path]
        overrides = {
            "addopts": shlex.join(_cleaned(self.words("addopts"))),
            "pythonpath": shlex.join(folders),
            "required_plugins": " ".join(plugins),
            "cache_dir": ".pytest_cache",
        }
        for key, value in overrides.items():
            if key in self.values:
                options += ["-o", f"{key}={value}"]
        if self.values:  # Settings for absent plugins must not become errors.
            options += ["-o", "strict_config=false", "-W", "ignore::pytest.PytestConfigWarning"]
        return options

    def suite_options(self) -> list[str]:
        """A suite may gather its tests by importing them."""
        key = "collect_imported_tests"
        return ["-o", f"{key}=true"] if key in self.values else []


def read(files: Files, tests: Sequence[str] = ()) -> PytestConfig:
    """The settings that pytest would find when given these tests: the nearest above them all."""
    above = [ancestors(test.partition("::")[0] + "/") for test in tests] or [["."]]
    for folder in reversed([each for each in above[0] if all(each in other for other in above)]):
        for path in (within(folder, name) for name in _FILES):
            if path in files and (values := _section(settings.read(files, path))) is not None:
                return PytestConfig(path, values)
    return PytestConfig(None, {})


def _section(file: settings.Table) -> dict[str, Any] | None:
    name = posixpath.basename(file.file)
    if name == "pyproject.toml":
        table = file.table("tool", "pytest")
        return table.table("ini_options").values if "ini_options" in table else table.values or None
    section = "tool:pytest" if name == "setup.cfg" else "pytest"
    return file.table(section).values if section in file or "pytest" in name else None


def _cleaned(words: list[str]) -> list[str]:
    kept: list[str] = []
    rest = list(words)
    while rest:
        word = rest.pop(0)
        option, equals, _ = word.partition("=")
        if _DROPPED_WITH_VALUE.fullmatch(option):
            if not equals and rest and not rest[0].startswith("-"):
                rest.pop(0)
        elif word == "-p" and rest and _DROPPED_PLUGIN.fullmatch(rest[0]):
            rest.pop(0)
        elif not _DROPPED.fullmatch(option):
            kept.append(word)
    return kept
