"""Finds a project's modules, its tests, its interpreter and its packages."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import filterfalse
from pathlib import Path

from harness.errors import InputError
from harness.mutation.source import SourceFile
from harness.narrowing import Choice
from harness.plan.typed_file import suggest
from harness.record.inputs import SubjectSource
from harness.scaffold import packages
from harness.scaffold.target_choice import Candidate
from harness.stats.power import replicates_to_settle
from harness.subject import dependencies, origin, requirements
from harness.subject.prepare import Reading
from harness.subject.survey import ancestors, survey

_NOT_PRODUCT = re.compile(
    r"(.*/)?(setup|conftest|noxfile|tasks|manage|fabfile|conf|run_?tests|versioneer|_version|__main__)\.py"
    r"|(docs?|examples?|demos?|scripts?|bench\w*|tools|\.\w+)/.*|(.*/)?(migrations|_?vendor(ed)?)/.*"
    r"|(.*/)?_?(unit_?)?tests?/.*"
)
_NOT_BASELINE = re.compile(r"(docs?|examples?|demos?)/.*|(.*/)?(test_)?(bench|perf)\w*(/.*|\.py)")
_PYTEST = "lib/*/site-packages/pytest-*.dist-info"
_MOST_FILES = 3  # In a baseline of all the tests. More are named by their folders.
_RECOUNTED = 8  # Mutants in all, since each costs a run of plain pytest for every suite.


@dataclass(frozen=True)
class FoundTarget:
    name: str
    code: str
    baseline: list[str]
    tests: Choice | None = None  # What the baseline was made from, if the tests were watched.


@dataclass(frozen=True, kw_only=True)
class Found:
    """What a plan is written from."""

    name: str
    path: str
    python: str | None
    install: list[str]
    env: dict[str, str]
    targets: list[FoundTarget]
    others: int = 0  # That could be targets too.

    @property
    def replicates(self) -> list[int]:
        return replicates_to_settle(len(self.targets))

    @property
    def recount(self) -> int:
        return max(2, _RECOUNTED // len(self.targets))


class Project:
    """All that can be known of it without running anything."""

    def __init__(self, root: Path, folder: Path, wanted: Sequence[str] = ()) -> None:
        """`folder` is where the plan will be, and `wanted` the targets that the user has typed."""
        if not root.is_dir():
            raise InputError(f"{root} is not a folder. Name the root of a Python project.")
        self._root, self._folder = root, folder
        source = SubjectSource(path=os.path.relpath(root, folder))
        place = origin.locate(source, folder)
        self._reading = Reading(source, place, survey(place.root, source, place.base))
        self.files = self._reading.tree.files
        self.tests = sorted(filterfalse(_NOT_BASELINE.fullmatch, self._reading.human.modules))
        self.wanted = list(dict.fromkeys(map(self._typed, wanted)))
        modules = [each.module for each in self.wanted] or filter(self._is_product, self.files)
        self.modules = list(dict.fromkeys(modules))

    def _typed(self, target: str) -> Candidate:
        file, _, name = target.partition("::")
        modules = [path for path in self._reading.files if path.endswith(".py")]
        # From the project's root, or from here as a shell completes it.
        for path in (os.path.normpath(file or "."), os.path.relpath(file or ".", self._root)):
            if path in modules:
                return Candidate(path, name.replace("::", "."))
        raise InputError(
            f"--target {target}: the project has no module at {file!r} that is not a test. "
            f"Give FILE or FILE::NAME. {suggest(file, modules)}"
        )

    def _is_product(self, path: str) -> bool:
        if not path.endswith(".py") or path not in self._reading.files:
            return False
        # Tests may lie among the modules that they test, as in a Django app.
        if self._reading.human.in_test_folder(path) and re.search(r"(test|spec)[^/]*/", path):
            return False
        return not _NOT_PRODUCT.fullmatch(path)

    def sources(self, python: Path | None) -> dict[str, SourceFile]:
        """The modules that targets may come from, as far as `python` or this one can read them."""
        sources = {}
        for module in self.modules:
            with suppress(InputError):
                sources[module] = SourceFile(module, self.files[module], python)
        return sources

    def draft(self) -> Found:
        """A plan that is only good for setting up the environment in which all the tests run."""
        imported = self._reading.human.imports.reached([*self.tests, *self._reading.human.support])
        modules = [path for path in self.modules if path in imported] or self.modules
        found = self.found([Candidate(module, "") for module in modules], watched=True)
        first, *rest = found.targets
        return replace(found, targets=[replace(first, baseline=self.tests), *rest])

    def found(self, chosen: list[Candidate], others: int = 0, *, watched: bool) -> Found:
        """Unless the tests were `watched`, every target's baseline is all of them."""
        if not chosen:
            raise InputError(
                f"{self._root.resolve()} has no Python module with a function that computes "
                "anything. Name the root of your project, or try `harness init --example`."
            )
        found: list[FoundTarget] = []
        taken, unnarrowed = {"baseline"}, [] if watched else self._all_tests()
        for each in chosen:
            short = _name(each.name or each.stem)
            name = f"{short}-{len(found) + 1}" if short.lower() in taken else short
            taken.add(name.lower())
            baseline = each.tests.baseline if each.tests else unnarrowed
            found.append(FoundTarget(name, each.code, baseline, each.tests))
        python = _environment(self._root)
        has_pytest = python and any(python.parents[1].glob(_PYTEST))
        code = [each.code for each in chosen]
        return Found(
            name=_name(self._root.resolve().name),
            path=os.path.relpath(self._root, self._folder),
            python=os.path.relpath(python, self._folder) if python else None,
            install=[] if has_pytest else _install(self._reading, code, self.tests, bool(python)),
            env=self._reading.env,
            targets=found,
            others=others,
        )

    def _all_tests(self) -> list[str]:
        if len(self.tests) <= _MOST_FILES:
            return self.tests
        folders = {ancestors(test)[-1] for test in self.tests} - {"."}
        outermost = (next((f for f in ancestors(t) if f in folders), t) for t in self.tests)
        return list(dict.fromkeys(outermost))


def _install(reading: Reading, code: list[str], tests: list[str], has_python: bool) -> list[str]:
    projects = dependencies.projects(reading.tree.files, code)
    lines = [line for folder in projects for line in packages.needs(reading, folder)]
    names = set(map(requirements.name_of, lines))
    used = packages.undeclared(reading, tests)
    # A plugin's pinned release may not take the pytest that harness would choose.
    pinned = any(re.match(r"pytest-.*[=<]", line) for line in lines)
    lines += [name for name in [*used, *["pytest"] * (has_python or pinned)] if name not in names]
    return list(dict.fromkeys(lines))


def _name(text: str) -> str:
    return re.sub(r"[^\w.-]+", "-", text).strip("-.")[:60] or "experiment"


def _environment(project: Path) -> Path | None:
    candidates = (project / name / "bin" / "python" for name in (".venv", "venv", "env"))
    return next((python for python in candidates if python.is_file()), None)
