"""Finds a project's modules, the tests that belong to each, and its interpreter."""

import os
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from harness.errors import InputError
from harness.model import Files
from harness.record.inputs import SubjectSource
from harness.subject.survey import ancestors, is_test_file, survey

_MOST_TARGETS = 3
_NOT_PRODUCT = re.compile(
    r"(.*/)?(setup|conftest|noxfile|tasks|manage|fabfile|conf|__main__)\.py"
    r"|(docs?|examples?|scripts?|bench\w*|tools|migrations)/.*"
)
_TEST_GROUPS = ("tests", "test", "testing")


@dataclass(frozen=True)
class FoundTarget:
    name: str
    code: str
    baseline: list[str]


@dataclass(frozen=True, kw_only=True)
class Found:
    name: str
    path: str
    python: str | None
    install: list[str]
    targets: list[FoundTarget]
    others: int  # Modules that could be targets too.


def discover(project: Path, folder: Path) -> Found:
    if not project.is_dir():
        raise InputError(f"{project} is not a folder. Name the root of a Python project.")
    contents = survey(project, SubjectSource(), folder)
    modules = [
        path
        for path, content in contents.files.items()
        if path.endswith(".py") and not _NOT_PRODUCT.fullmatch(path) and b"def " in content
    ]
    if not modules:
        raise InputError(
            f"{project.resolve()} has no Python module with a function in it. Name the root of "
            "your project, or try `harness init --example`."
        )
    tests = [p for p in contents.tests if is_test_file(p) and not p.endswith("conftest.py")]
    own = {module: [test for test in tests if _belongs(test, module)] for module in modules}
    modules.sort(key=lambda module: (not own[module], -len(contents.files[module])))
    targets: dict[str, FoundTarget] = {}
    for module in [m for m in modules if own[m]][:_MOST_TARGETS] or modules[:1]:
        name = _name(_stem(module))
        targets.setdefault(name, FoundTarget(name, module, own[module] or _all_tests(tests)))
    python = _environment(project)
    has_pytest = python and any(python.parents[1].glob("lib/*/site-packages/pytest-*.dist-info"))
    return Found(
        name=_name(project.resolve().name),
        path=os.path.relpath(project, folder),
        python=os.path.relpath(python, folder) if python else None,
        install=[]
        if has_pytest
        else _test_requirements(contents.files) + ["pytest"] * bool(python),
        targets=list(targets.values()),
        others=len(modules) - len(targets),
    )


def _name(text: str) -> str:
    return re.sub(r"[^\w.-]+", "-", text).strip("-.")[:60] or "experiment"


def _stem(module: str) -> str:
    return PurePosixPath(module.removesuffix("/__init__.py").removesuffix(".py")).name


def _belongs(test: str, module: str) -> bool:
    stem = _stem(module).strip("_")
    return _stem(test) in (f"test_{stem}", f"test__{stem}", f"{stem}_test")


def _all_tests(tests: list[str]) -> list[str]:
    """The top test folders, and the test files that are in none."""
    tops = (
        next((f for f in ancestors(test) if "test" in PurePosixPath(f).name), test)
        for test in tests
    )
    return list(dict.fromkeys(tops))


def _environment(project: Path) -> Path | None:
    candidates = (project / name / "bin" / "python" for name in (".venv", "venv", "env"))
    return next((python for python in candidates if python.is_file()), None)


def _test_requirements(files: Files) -> list[str]:
    """What pyproject.toml says that the tests need."""
    try:
        pyproject = tomllib.loads(files.get("pyproject.toml", b"").decode("utf-8-sig"))
    except ValueError as error:
        raise InputError(f"The project's pyproject.toml is not valid: {error}. Mend it.") from error
    project = pyproject.get("project", {})
    groups = project.get("optional-dependencies", {}) | pyproject.get("dependency-groups", {})

    def expand(entries: list[Any], seen: tuple[str, ...]) -> list[str]:
        lines = []
        for entry in entries:
            if isinstance(entry, str):
                lines.append(entry)
            elif (group := entry.get("include-group")) not in seen:
                lines += expand(groups.get(group, []), (*seen, group))
        return lines

    chosen: list[Any] = next((groups[name] for name in _TEST_GROUPS if name in groups), [])
    itself = f"{project.get('name')}["
    return [line for line in expand(chosen, ()) if not line.startswith(itself)]
