"""Where a project's modules are imported from, and where suites belong in it."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from harness.model import Files
from harness.subject.imports import Imports
from harness.subject.snapshot import Support
from harness.subject.survey import ancestors, within

_IMPORTED = re.compile(rb"^[ \t]*(?:from|import)[ \t]+([^\s.,;]+)", re.MULTILINE)


def import_roots(files: Files, code: Iterable[str]) -> list[str]:
    """The folders to import from, so that `code` has the names that the project gives it."""
    imported = {
        name.decode(errors="replace")
        for path, content in files.items()
        if path.endswith(".py")
        for name in _IMPORTED.findall(content)
    }
    roots = [_root_of(path, files, imported) for path in code]
    if any(path.startswith("src/") for path in files) and "src/__init__.py" not in files:
        roots.append("src")
    return list(dict.fromkeys([*roots, "."]))


def _root_of(path: str, files: Files, imported: set[str]) -> str:
    # A folder without __init__.py is a source folder, or a namespace package. Imports tell which.
    folders = ancestors(path)
    for folder, below in pairwise(folders):
        is_package = within(below, "__init__.py") in files and below != "src"
        if is_package or posixpath.basename(below) in imported:
            return folder
    return folders[-1]


def roots_of_module(name: str, imports: Imports) -> list[str]:
    """The folder that a module must be imported from, to have this dotted name."""
    paths = [path.removesuffix("/__init__.py") for path in sorted(imports.module(name), key=len)]
    return [ancestors(path)[-1 - name.count(".")] for path in paths[:1]]


def support(files: Sequence[str], baseline: Iterable[str] = ()) -> Support:
    """Suites go beside the deepest conftest file, of those nearest to the baseline."""
    conftests = [path for path in files if posixpath.basename(path) == "conftest.py"]
    folders = {path: ancestors(path)[-1] for path in conftests}
    above = {folder for each in baseline for folder in ancestors(each.partition("::")[0] + "/")}

    def fitness(folder: str) -> tuple[int, int]:
        way = set(ancestors(f"{folder}/"))
        return len(way & above), len(way)

    best = max(folders.values(), key=fitness, default=".")
    apart = [path for path, folder in folders.items() if folder not in ancestors(f"{best}/")]
    plugins = (word for p in apart for word in ("-p", p.removesuffix(".py").replace("/", ".")))
    return Support(tuple(files), best, tuple(plugins))
