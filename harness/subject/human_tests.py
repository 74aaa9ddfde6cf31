"""Which of a project's files are its own tests, and which support them.

A test is a file from which pytest collects tests. One that pytest does not reach, because it lies
outside `testpaths`, is ignored or only lends its tests to others, is known by pytest's settings
and by what it defines. A module that the targets import is part of the library in either case.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import cached_property

from harness.model import Files
from harness.record.inputs import SubjectSource
from harness.subject.imports import Imports
from harness.subject.pytest_config import PytestConfig
from harness.subject.survey import ancestors, matching, within

EXPORTED = b"chosen by `harness export`."
"""Ends a comment in each module that `harness export` writes."""

_EXPORTED = re.compile(rb"^# .*" + re.escape(EXPORTED), re.MULTILINE)
_DEFINITION = re.compile(r"^[ \t]*(?:async +)?(def|class) +(\w+)(?:\(([^)]*))?", re.MULTILINE)
_ASSERTION = re.compile(rb"^\s*assert\b|\.assert\w*\(|\braises\(", re.MULTILINE)
# Without either, a function whose name starts with "test" is a helper, such as `test_client`.
_CHECK_OR_METHOD = re.compile(rb"\bassert|\braises\(|\bdef +test\w*\(\s*self\b")


class HumanTests:
    def __init__(
        self, files: Files, source: SubjectSource, config: PytestConfig, loaded: Sequence[str] = ()
    ) -> None:
        """`loaded` names modules that every run of pytest imports, such as Django's settings."""
        self._files, self._source, self._config = files, source, config
        self.imports = Imports(files)
        self._loaded = {path for name in loaded for path in self.imports.module(name)}
        self._baseline = {pattern.partition("::")[0] for pattern in source.baseline} & set(files)
        self._conftests = {path for path in files if posixpath.basename(path) == "conftest.py"}
        self._names = {
            key: config.names(f"python_{key}") for key in ("files", "classes", "functions")
        }
        # A target that is a folder or a glob does not stand for the tests among its files.
        exact = {pattern.partition("::")[0] for pattern in source.code}
        covered = {path for path in _all(source.code, files) if path.endswith(".py")}
        tests = set(filter(self._is_test_module, covered)) | self._conftests | self._baseline
        self._code = (covered - tests) | (covered & exact)

    def hidden(self, collected: Iterable[str] = ()) -> set[str]:
        """What only a baseline may see. `collected` is what pytest found tests in."""
        modules = {path for path in collected if not self._is_library(path)} | self.modules
        imported = self.imports.reached(modules, self._lends_tests)
        lenders = self._lenders | (imported - self.imports.reached(self.support))
        tests = modules | self._exported | (lenders - set(self.support))
        if self._source.support is not None:
            # The plan has said what writers may see of the test folders.
            beside = {path for path in self._files if self.in_test_folder(path)}
            markers = {within(f, "__init__.py") for path in self.support for f in ancestors(path)}
            tests |= (beside | self._conftests) - set(self.support) - markers
        return tests - self._code - _all(self._source.support or (), self._files)

    @cached_property
    def modules(self) -> set[str]:
        """The test modules that can be known without running pytest."""
        found = {path for path in self._files if self._is_test_module(path)}
        return {path for path in found if not self._is_library(path)} | self._baseline - self._code

    @cached_property
    def support(self) -> tuple[str, ...]:
        """All that the suites of any target may load."""
        paths = {pattern.partition("::")[0] for pattern in self._source.baseline}
        own = (file for path in paths for file in self.support_for([path]))
        return tuple(sorted({*self.shared_support, *own}))

    @cached_property
    def shared_support(self) -> tuple[str, ...]:
        """What the plan names, or else the conftest files above any baseline, and their helpers."""
        return tuple(sorted(self._support_of(self._source.baseline) - self._exported))

    def support_for(self, baseline: Sequence[str]) -> tuple[str, ...]:
        """What the suites of a target load: as much as pytest gives one of its human tests."""
        if self._source.support is not None:
            return self.shared_support
        conftests = self._conftests - self._exported
        if not baseline:  # The folder with the most tests stands in.
            tops = Counter(path.partition("/")[0] for path in sorted(self.modules | conftests))
            baseline = [top for top, _ in tops.most_common(1)]
        choices: list[set[str]] = [set()]
        for pattern in baseline:
            tests = matching(pattern, self.modules) or [pattern.partition("::")[0] + "/"]
            above_all = set.intersection(*(set(ancestors(path)) for path in tests))
            choices.append({path for path in conftests if ancestors(path)[-1] in above_all})
        deepest = max(choices, key=lambda each: max((p.count("/") for p in each), default=-1))
        return tuple(sorted(self._with_helpers(deepest)))

    def guarded(self, baseline: Sequence[str]) -> set[str]:
        """The files that make up one baseline, with its support."""
        own = _all(baseline, self._files) - self._code
        own = {p for p in own if p in self.modules or self.in_test_folder(p)}
        return self.imports.reached(own, self._lenders.__contains__) | self._support_of(baseline)

    @property
    def library(self) -> set[str]:
        """The modules that the targets' packages may ever import."""
        return self._library[1] - self.modules

    def in_test_folder(self, path: str) -> bool:
        return not self._test_folders.isdisjoint(ancestors(path))

    def _support_of(self, baseline: Sequence[str]) -> set[str]:
        if self._source.support is not None:
            named = _all(self._source.support, self._files)
        elif self._source.baseline:
            above = {f for each in baseline for f in ancestors(each.partition("::")[0] + "/")}
            named = {path for path in self._conftests if ancestors(path)[-1] in above}
        else:
            named = {path for path in self._conftests if path.count("/") <= 1}
        return self._with_helpers(named)

    def _with_helpers(self, named: set[str]) -> set[str]:
        def is_helper(path: str) -> bool:
            return self.in_test_folder(path) and path not in self.modules

        loaded = set(filter(is_helper, self._loaded))
        return self.imports.reached(named | loaded, is_helper, quoted=True)

    @cached_property
    def _test_folders(self) -> set[str]:
        """Those that hold tests or their conftest file, and none of the library."""
        holding = {ancestors(path)[-1] for path in self.modules | self._conftests}
        return holding - {"."} - {f for path in self._library[0] for f in ancestors(path)}

    @cached_property
    def _exported(self) -> set[str]:
        """Once part of one suite, so they may neither help nor upset any other."""
        marked = (p for p in self._files if p.endswith(".py") and _EXPORTED.search(self._files[p]))
        return set(marked) - self._library[1] - _all(self._source.support or (), self._files)

    @cached_property
    def _lenders(self) -> set[str]:
        """Other modules of the test folders that define tests, such as mixins."""
        return set(filter(self._lends_tests, filter(self.in_test_folder, self._files)))

    def _lends_tests(self, path: str) -> bool:
        return (
            path.endswith(".py")
            and path not in self.modules
            and path not in self._conftests
            and (self.in_test_folder(path) or path not in self._library[1])
            and bool(_CHECK_OR_METHOD.search(self._files[path]))
            and "def" in self._tests_in(path)
        )

    def _is_test_module(self, path: str) -> bool:
        if not path.endswith(".py") or path in self._conftests:
            return False
        name = posixpath.basename(path)
        if any(
            fnmatchcase(f"/{path}", f"*/{each}") if "/" in each else fnmatchcase(name, each)
            for each in self._names["files"]
        ):
            return bool(self._tests_in(path))
        return b"TestCase" in self._files[path] and {"case", "def"} <= self._tests_in(path)

    def _tests_in(self, path: str) -> set[str]:
        """The kinds of test that a module defines: "def", "class", and unittest's "case"."""
        kinds = set()
        for kind, name, bases in _DEFINITION.findall(self._files[path].decode(errors="replace")):
            patterns = self._names["functions" if kind == "def" else "classes"]
            if any(name.startswith(each) or fnmatchcase(name, each) for each in patterns):
                kinds.add(kind)
            if kind == "class" and "TestCase" in bases:
                kinds.add("case")
        return kinds

    def _is_library(self, path: str) -> bool:
        # A package may also import its own tests, inside a function that runs them.
        at_once, ever = self._library
        return path in at_once or (path in ever and not _ASSERTION.search(self._files[path]))

    @cached_property
    def _library(self) -> tuple[set[str], set[str]]:
        """What the targets' packages import as they are loaded, and what they may ever import."""
        above = {folder for path in self._code for folder in ancestors(path)}
        packages = {folder for folder in above if within(folder, "__init__.py") in self._files}
        start = self._code | {
            path
            for path in self._files.keys() - self._conftests - self._baseline
            if ancestors(path)[-1] in packages - {"."}
            if path.endswith(".py") and not self._is_test_module(path)
        }
        return self.imports.reached(start, indented=False), self.imports.reached(start)


def _all(patterns: Iterable[str], files: Files) -> set[str]:
    return {path for pattern in patterns for path in matching(pattern, files)}
