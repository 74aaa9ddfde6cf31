"""The human tests' data: snapshots, golden files and inputs, which hold the answers.

The baselines are watched as they run, to learn who reads what. The project's other tests are not
run, so their data is known by where it lies.
"""

import os
import posixpath
import re
from collections.abc import Callable, Iterable
from functools import cache

from harness.subject.human_tests import HumanTests
from harness.subject.survey import Tree, ancestors, is_about
from harness.subject.watching import Read

_SETTINGS = re.compile(r"\.?pytest\.(toml|ini)|pyproject\.toml|tox\.ini|setup\.cfg|py\.typed")
_DEFINITION = re.compile(rb"^\s*(async +)?(def|class) ", re.MULTILINE)
_MARKS = ("__init__.py", "conftest.py")


def find(
    tree: Tree,
    human: HumanTests,
    tests: set[str],
    shown: Iterable[str],
    watch: Callable[[], list[Read]],
) -> set[str]:
    """Those of the files that belong to `tests`. Nothing that is in `shown` does."""
    used = human.library | set(human.support)
    candidates = {
        path for path in tree.files.keys() - tests - used - set(shown) if not _is_the_projects(path)
    }
    named_after = set(filter(_named_after(tests), candidates))

    def is_data(path: str) -> bool:
        """A module is, if it lies among the tests and holds nothing but values."""
        if path.endswith(".py"):
            return human.in_test_folder(path) and not _DEFINITION.search(tree.files[path])
        return not path.endswith(".so")

    if not (candidates := named_after | set(filter(is_data, candidates))):
        return set()

    by_tests, by_others = set(), set()
    for path, in_test, stack in watch():
        reader = next(iter(stack), None)
        # A library that reads from a test folder during a test was handed the path by that test.
        own = reader in human.library and not human.in_test_folder(path)
        if not own and (in_test or not tests.isdisjoint(stack)):
            by_tests.add(path)
        elif reader or path.endswith(".py"):
            by_others.add(path)

    code_folders = {folder for path in human.library for folder in ancestors(path)}
    texts = [tree.files[path] for path in used if path.endswith(".py")]
    library = [tree.files[path] for path in human.library]

    @cache
    def is_quoted(name: str, by_library: bool = False) -> bool:
        quoted = re.compile(rb"""%s["'/]""" % re.escape(os.fsencode(name)))
        return any(map(quoted.search, library if by_library else texts))

    def may_be_needed(path: str) -> bool:
        """By the library or the support, on a path that the baselines did not take."""
        *folders, name = path.split("/")
        if human.in_test_folder(path):
            return is_quoted(name)
        inner = [
            f
            for f, full in zip(folders, ancestors(path)[1:], strict=True)
            if full not in code_folders
        ]
        suffix = posixpath.splitext(name)[1]
        return is_quoted(name) or any(
            is_quoted(each, True) for each in inner or filter(None, [suffix])
        )

    read = by_tests & candidates
    # What lies beside one test's data is that of the others.
    folders = {ancestors(path)[-1] for path in read} - code_folders - {"."}
    data = {
        path
        for path in candidates - read
        if not path.endswith(".py")
        and (human.in_test_folder(path) or ancestors(path)[-1] in folders)
    }
    found = {path for path in (read | data) - by_others if not may_be_needed(path)}
    # A fixture may read a test's snapshot for it, and does not need that for any other test.
    loaded = {path for path in by_others if path.endswith(".py")}
    return found | {p for p in named_after - loaded if not is_quoted(posixpath.basename(p))}


def _is_the_projects(path: str) -> bool:
    name = posixpath.basename(path)
    return name in _MARKS or bool(_SETTINGS.fullmatch(name)) or (name == path and is_about(name))


def _named_after(tests: set[str]) -> Callable[[str], bool]:
    """Snapshot tools file what they store under the name of its test module, near that module."""
    modules = [path for path in tests if path.endswith(".py")]
    stems = {(ancestors(path)[-1], posixpath.basename(path)[:-3]) for path in modules}
    # A module that is only called `tests` or `test` lends its name to too much.
    stems = {(folder, stem) for folder, stem in stems if "_" in stem.strip("_")}

    def is_named(path: str) -> bool:
        parts = path.split("/")
        return any(
            (folder, part.partition(".")[0].removeprefix("snap_")) in stems
            for depth, folder in enumerate(ancestors(path))
            for part in parts[depth:]
        )

    return is_named
