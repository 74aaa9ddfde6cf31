"""A subject as it was when the run began, ready to be laid out anywhere."""

import os
import posixpath
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from harness.model import Files, Runnable, digest_files, digest_of
from harness.record.inputs import SubjectSource
from harness.subject.environment import Environment
from harness.subject.origin import Origin
from harness.subject.survey import Tree

_PLUGINS = ".harness/plugins"  # In each copy.
_CHOOSING = Path(__file__).with_name("choosing_plugin.py").read_bytes()


@dataclass(frozen=True, kw_only=True)
class Provenance:
    """How a subject stands to the project that it was read from."""

    source: SubjectSource
    origin: Origin
    manifest: dict[str, str]  # The hashes of the files that are watched for changes.
    guarded: dict[str, dict[str, str]]  # By target, those of its baseline and its support.
    outside: dict[Path, str]  # Local dependencies, with a hash each.
    left_out: dict[str, str]  # Why, by path.


class Support(NamedTuple):
    """What suites get of the test folders."""

    files: tuple[str, ...] = ()
    folder: str = "."  # Suites go below this, where the conftest files apply.
    options: tuple[str, ...] = ()  # Load the conftest files that do not.


@dataclass(frozen=True, kw_only=True)
class Subject:
    files: Files  # What writers and suites may see: the code, its data and the support files.
    tests: Files  # The project's own tests, which only the baseline may see.
    environment: Environment
    test_data: tuple[str, ...] = ()  # Those of `tests` that hold no test, such as snapshots.
    identity: str = ""  # Of the project as the user has it, tests included.
    import_roots: tuple[str, ...] = (".",)
    pytest_options: tuple[str, ...] = ()  # For every pytest run: see pytest_config.py.
    suite_options: tuple[str, ...] = ()  # For suites alone.
    support: Support = field(default_factory=Support)  # Of all targets, until `for_target`.
    own_support: dict[str, Support] = field(default_factory=dict)  # By target, where it differs.
    executable: frozenset[str] = frozenset()
    private: tuple[Path, ...] = ()  # To hide from suites: the original, then mutants and record.
    links: dict[str, str] = field(default_factory=dict)  # To where each points.
    folders: tuple[str, ...] = ()  # The empty ones.
    env: dict[str, str] = field(default_factory=dict)  # For the tests.
    provenance: Provenance | None = None

    @cached_property
    def digest(self) -> str:
        """Identifies all that a cell depends on, apart from its suite and its mutant."""
        return digest_of(
            [
                digest_files(self.files),
                self.environment.digest,
                self.import_roots,
                self.pytest_options,
                sorted(self.executable),
                [self.links, self.folders, self.env],
            ]
        )

    def for_target(self, target: str) -> "Subject":
        """As its writers and suites get it: with the fixtures of its own human tests."""
        own = self.own_support.get(target)
        return replace(self, support=own, own_support={}) if own else self

    def suite(self, files: Files) -> Runnable:
        """A model's suite, in a folder named by its content, so that no two collide."""
        name = f"suite_{digest_files(files)[:12]}"
        folder = posixpath.normpath(posixpath.join(self.support.folder, name))
        return Runnable(
            files={f"{folder}/{path}": content for path, content in files.items()},
            paths=(folder,),
            options=("--writers-suite", *self.support.options, *self.suite_options),
            home=f"{folder}/",
        )

    def baseline(self, paths: tuple[str, ...], deselect: tuple[str, ...] = ()) -> Runnable:
        options = tuple(f"--deselect={test}" for test in deselect)
        # A whole file that is left out need not even import.
        options += tuple(f"--ignore={path}" for path in deselect if path in self.tests)
        return Runnable(files=self.tests, paths=paths, options=options)

    def as_in_format_1(self) -> "Subject":
        """Suites see the human tests' data, and have the support of every target."""
        shown = {path: self.tests[path] for path in self.test_data}
        tests = {path: content for path, content in self.tests.items() if path not in shown}
        return replace(
            self, files={**self.files, **shown}, tests=tests, test_data=(), own_support={}
        )

    def lay_out(self, tree: Path, extra: Files | None = None) -> None:
        """Write a copy to `tree`, with `extra` laid over it."""
        files = {**self.files, f"{_PLUGINS}/_harness_choosing.py": _CHOOSING, **(extra or {})}
        Tree(files=files, links=self.links, folders=self.folders, executable=self.executable).write(
            tree
        )

    def variables(self, tree: Path) -> dict[str, str]:
        """What a process needs in its environment, to use the copy at `tree`."""
        return self.environment.variables | self.env | {"PYTHONPATH": self.python_path(tree)}

    def python_path(self, tree: Path) -> str:
        """The PYTHONPATH that puts the copy at `tree` ahead of any installed one."""
        roots = [os.path.normpath(tree / root) for root in (*self.import_roots, _PLUGINS)]
        return os.pathsep.join([*roots, *map(str, self.environment.overlay)])

    def pytest_arguments(self, runnable: Runnable) -> list[str]:
        """What follows `python -m pytest`, run from the root of a copy."""
        return [*self.pytest_options, "-p", "_harness_choosing", *runnable.options, *runnable.paths]

    def module_name(self, file: str) -> str:
        """How tests import a file of the subject."""
        inside = [root for root in self.import_roots if file.startswith(f"{root}/")]
        relative = posixpath.relpath(file, max(inside, key=len, default="."))
        return relative.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
