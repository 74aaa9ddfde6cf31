"""The subject's pytest settings, less those that would spoil a measurement.

What decides whether a test passes is kept: warnings as errors, markers, the import mode. What
measures, reorders, repeats, distributes or lints is dropped. With `--cov-fail-under`, for one,
every run of a narrow suite would fail.
"""

import configparser
import os
import re
import shlex
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.errors import InputError
from harness.model import Files
from harness.subject.survey import CONFIG_FILES, matching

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
_KEPT_WITH_VALUE = re.compile(r"-[Wmkpo]|--(ignore(-glob)?|deselect|doctest-glob|override-ini)")
_DROPPED_PLUGIN = re.compile(r"(pytest[-_])?(cov|xdist|randomly|random[-_]order)\b.*")


@dataclass(frozen=True)
class PytestConfig:
    file: str | None
    values: dict[str, Any]

    def words(self, key: str) -> list[str]:
        value = self.values.get(key, [])
        try:
            return shlex.split(value) if isinstance(value, str) else list(map(str, value))
        except ValueError as error:
            raise InputError(f"{self.file}: pytest's {key}: {error}. Mend it.") from error

    def python_path(self, root: Path) -> list[str]:
        """The `pythonpath` setting, with what lies in the project made relative, for the copy."""
        folders = [(root / entry).resolve() for entry in self.words("pythonpath")]
        return [os.path.relpath(f, root) if f.is_relative_to(root) else str(f) for f in folders]

    def options(self, files: Files, python_path: list[str]) -> list[str]:
        # An explicit file keeps pytest from finding one above the copy, or one in a suite.
        options = ["-c", self.file or "pytest.ini", "--rootdir=.", "-p", "no:cacheprovider"]
        options += ["-p", "no:randomly"]
        plugins = [p for p in self.words("required_plugins") if not _DROPPED_PLUGIN.fullmatch(p)]
        overrides = {
            "addopts": shlex.join(_cleaned(self.words("addopts"), files)),
            "pythonpath": shlex.join(python_path),
            "required_plugins": " ".join(plugins),
            "strict_config": "false",
        }
        for key, value in overrides.items():
            if key in self.values:
                options += ["-o", f"{key}={value}"]
        if self.values:  # Settings for absent plugins must not become errors.
            options += ["-W", "ignore::pytest.PytestConfigWarning"]
        return options

    def suite_options(self) -> list[str]:
        """Writers follow pytest's usual naming, whatever the project's is."""
        usual = {
            "python_files": ["test_*.py", "*_test.py"],
            "python_classes": ["Test"],
            "python_functions": ["test"],
        }
        return [
            word
            for key, names in usual.items()
            if key in self.values
            for word in ("-o", f"{key}={shlex.join([*names, *self.words(key)])}")
        ]


def read(files: Files) -> PytestConfig:
    """The first file that holds pytest's settings, in pytest's own order."""
    for name in CONFIG_FILES:
        if name in files:
            try:
                values = _section(name, files[name].decode("utf-8-sig"))
            except (ValueError, configparser.Error) as error:
                raise InputError(f"The subject's {name} is not valid: {error}. Mend it.") from error
            if values is not None:
                return PytestConfig(name, values)
    return PytestConfig(None, {})


def _section(name: str, text: str) -> dict[str, Any] | None:
    values: dict[str, Any] | None
    if name == "pyproject.toml":
        table = tomllib.loads(text).get("tool", {}).get("pytest")
        values = table and table.get("ini_options", table)
    elif name.endswith(".toml"):
        values = tomllib.loads(text).get("pytest", {})
    else:
        parser = configparser.ConfigParser(interpolation=None, strict=False)
        parser.read_string(text)
        section = "tool:pytest" if name == "setup.cfg" else "pytest"
        absent: dict[str, Any] | None = {} if "pytest" in name else None
        values = dict(parser[section]) if section in parser else absent
    return values


def _cleaned(words: list[str], files: Files) -> list[str]:
    kept: list[str] = []
    rest = list(words)
    while rest:
        word = rest.pop(0)
        option, equals, _ = word.partition("=")
        if _DROPPED_WITH_VALUE.fullmatch(option):
            if not equals and rest and not rest[0].startswith("-"):
                rest.pop(0)
        elif _KEPT_WITH_VALUE.fullmatch(word) and rest:
            value = rest.pop(0)
            if not (word == "-p" and _DROPPED_PLUGIN.fullmatch(value)):
                kept += [word, value]
        elif word.startswith("-"):
            if not _DROPPED.fullmatch(option):
                kept.append(word)
        elif not matching(os.path.normpath(word), files):  # A path would add tests to every suite.
            kept.append(word)
    return kept
