"""The human tests' data: snapshots, golden files and inputs, which hold the answers.

The baselines are watched as they run, to learn who reads what. The project's other tests are not
run, so their data is known by where it lies and by who names it.
"""

import posixpath
import re
from collections.abc import Callable, Iterable

from harness.subject.human_tests import HumanTests
from harness.subject.survey import Tree, ancestors, is_about, within
from harness.subject.watching import Read

_SETTINGS = re.compile(r"\.?pytest\.(toml|ini)|pyproject\.toml|tox\.ini|setup\.cfg|py\.typed")
_DEFINITION = re.compile(rb"^\s*(async +)?(def|class) ", re.MULTILINE)
_PART_OF_A_PATH = re.compile(r"""(?<=["'/}*])[^"'/{}*\n]+(?=["'/])""")
_MARKS = ("__init__.py", "conftest.py")


def find(
    tree: Tree,
    human: HumanTests,
    tests: set[str],
    shown: Iterable[str],
    watch: Callable[[], list[Read]],
) -> set[str]:
    """Those of the files that belong to `tests`. Nothing that is in `shown` does."""
    library, support = human.library, set(human.support)
    others = tree.files.keys() - tests - library - support - set(shown)
    others = {path for path in others if not _is_the_projects(path)}
    filed = set(filter(_filed_under(tests), others))

    def is_data(path: str) -> bool:
        """A module is, if it lies among the tests and holds nothing but values."""
        if path.endswith(".py"):
            return human.in_test_folder(path) and not _DEFINITION.search(tree.files[path])
        return not path.endswith(".so")

    if not (candidates := filed | set(filter(is_data, others))):
        return set()
    by_tests, by_others = _readers(watch(), human, tests)
    in_tests, in_library = _named_in(tree, tests), _named_in(tree, library)
    in_use = in_library | _named_in(tree, support)
    code_folders = {folder for path in library for folder in ancestors(path)} | {"."}
    packages = {f for f in code_folders - {"."} if within(f, "__init__.py") in tree.files}
    beside_read = {ancestors(path)[-1] for path in by_tests & candidates} - code_folders

    def is_theirs(path: str) -> bool:
        name, above = posixpath.basename(path), ancestors(path)
        if name in in_use:
            return False
        if path in filed:  # A fixture may read it for that test, and needs it for no other.
            return not (path.endswith(".py") and path in by_others)
        if path in by_others:
            return False
        if human.in_test_folder(path):
            return path in by_tests or not path.endswith(".py")
        folders = {posixpath.basename(each) for each in above if each not in code_folders}
        # The library may read it on a path that the baselines did not take.
        if in_library & (folders or {posixpath.splitext(name)[1]}):
            return False
        is_named = bool(in_tests & {name, *folders})
        if packages.intersection(above):  # A framework may load it for the library, in any test.
            return is_named and path in by_tests
        is_read = path in by_tests or above[-1] in beside_read
        return is_read or (is_named and path in tree.manifest)

    return set(filter(is_theirs, candidates))


def _readers(reads: list[Read], human: HumanTests, tests: set[str]) -> tuple[set[str], set[str]]:
    """What the tests read, and what the library or the support reads for itself."""
    by_tests, by_others, library = set(), set(), human.library
    for path, in_test, stack in reads:
        # A library that reads from a test folder during a test was handed the path by that test.
        own = stack and stack[0] in library and not human.in_test_folder(path)
        if not own and (in_test or not tests.isdisjoint(stack)):
            by_tests.add(path)
        elif stack or path.endswith(".py"):
            by_others.add(path)
    return by_tests, by_others


def _named_in(tree: Tree, modules: set[str]) -> set[str]:
    texts = (tree.files[path].decode(errors="replace") for path in modules if path.endswith(".py"))
    return {name for text in texts for name in _PART_OF_A_PATH.findall(text)}


def _is_the_projects(path: str) -> bool:
    name = posixpath.basename(path)
    return name in _MARKS or bool(_SETTINGS.fullmatch(name)) or (name == path and is_about(name))


def _filed_under(tests: set[str]) -> Callable[[str], bool]:
    """Snapshot tools file what they store under the name of its test module, near that module."""
    modules = [path for path in tests if path.endswith(".py")]
    stems = {(ancestors(path)[-1], posixpath.basename(path)[:-3]) for path in modules}
    # A module that is only called `tests` or `test` lends its name to too much.
    stems = {(folder, stem) for folder, stem in stems if "_" in stem.strip("_")}

    def is_filed(path: str) -> bool:
        parts = path.split("/")
        return any(
            (folder, part.partition(".")[0].removeprefix("snap_")) in stems
            for depth, folder in enumerate(ancestors(path))
            for part in parts[depth:]
        )

    return is_filed
