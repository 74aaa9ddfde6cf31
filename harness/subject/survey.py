"""Which files make up a project, and which of them are its own tests."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from glob import escape
from pathlib import Path

from harness.errors import InputError
from harness.model import Files, digest_files
from harness.record.folder import is_run_folder
from harness.record.inputs import SubjectSource

MAX_BYTES = 200 * 2**20
CONFIG_FILES = (
    "pytest.toml",
    ".pytest.toml",
    "pytest.ini",
    ".pytest.ini",
    "pyproject.toml",
    "tox.ini",
    "setup.cfg",
)
_NEVER = re.compile(r"\..*|__pycache__|node_modules|.*\.egg-info")
_BUILT = ("build", "dist", "htmlcov", "mutants", "site", "_build")
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_JUNK = re.compile(r".*(\.pyc|\.swp|~)|\.(coverage.*|DS_Store|env.*|git)")
_KEPT_LOOSE = re.compile(r"(?i).*\.(pyi?|so)|(readme|licen[cs]e|copying).*|pkg-info|manifest\.in")
_DOCUMENT = re.compile(r"(?i)(readme|licen[cs]e|copying|change|history)[^/]*|docs?/.*(?<!\.py)")
_TEST_FILE = re.compile(r"(test_.*|.*_test|tests?|conftest)\.py")
_IMPORT = re.compile(
    rb"^[ \t]*(?:from |import |pytest_plugins)(?:[^\n(\[#]|[(\[][^)\]]*[)\]])*", re.MULTILINE
)
_TEST_FOLDER = re.compile(r"_?(unit_?)?tests?|testing|.*[_-]tests|tests[_-].*")


@dataclass(frozen=True, kw_only=True)
class Contents:
    files: Files
    tests: Files
    support: tuple[str, ...]  # Among `files`.
    executable: frozenset[str]

    @property
    def identity(self) -> str:
        """Changes when the subject does, but not with its documents or a checkout's line ends."""
        every = {**self.files, **self.tests}
        return digest_files(
            {p: c.replace(b"\r\n", b"\n") for p, c in every.items() if not _DOCUMENT.fullmatch(p)}
        )


def matching(pattern: str, paths: Iterable[str]) -> list[str]:
    """The paths that a file name, a folder name or a glob stands for. `::name` is ignored."""
    pattern = pattern.partition("::")[0]
    if pattern == ".":
        return sorted(paths)
    pieces = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
    parts = re.split(r"(\*\*/?|\*|\?)", pattern)
    wanted = re.compile("".join(pieces.get(part) or re.escape(part) for part in parts) + "(/.*)?")
    return sorted(filter(wanted.fullmatch, paths))


def ancestors(path: str) -> list[str]:
    """The folders above a path, from the root (".") down."""
    parts = path.split("/")
    return [".", *("/".join(parts[:n]) for n in range(1, len(parts)))]


def within(folder: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(folder, name))


def survey(root: Path, source: SubjectSource, base: Path) -> Contents:
    """Read the project at `root`, for an experiment whose file is in `base`."""
    root, base = root.resolve(), base.resolve()
    named = [*source.code, *source.baseline, *(source.support or ())]
    own = [os.path.normpath(os.path.join(escape(str(base)), glob)) for glob in source.own]
    found = {file.relative_to(root).as_posix(): file for file in _walk(root, own, named)}
    asked_for = {path for pattern in named if pattern != "." for path in matching(pattern, found)}

    # Reports, drafts and notes gather at the top of a project and beside the experiment. They
    # would show the mutants to writers and make counts stale, so they need a reason to be kept.
    loose = {
        path
        for path, file in found.items()
        if file.parent in (root, base)
        and not (_KEPT_LOOSE.fullmatch(file.name) or path in CONFIG_FILES or path in asked_for)
    }
    contents = _read(root, {path: file for path, file in found.items() if path not in loose})
    code = b"\n".join(c for p, c in contents.items() if p.endswith(".py") or p in CONFIG_FILES)
    mentioned = {p: found[p] for p in loose if os.fsencode(found[p].name) in code}
    contents |= _read(root, mentioned)

    tests = _tests(contents, source)
    support = _with_helpers(_support(contents, source), tests, contents, source)
    packages = {within(folder, "__init__.py") for path in support for folder in ancestors(path)}
    hidden = tests - set(support) - packages
    return Contents(
        files={path: contents[path] for path in sorted(contents) if path not in hidden},
        tests={path: contents[path] for path in sorted(hidden)},
        support=support,
        executable=frozenset(path for path in contents if found[path].stat().st_mode & 0o100),
    )


def _walk(root: Path, own: list[str], named: list[str]) -> Iterator[Path]:
    def is_own(path: Path) -> bool:
        depth = len(path.parts)
        return any(glob.count("/") + 1 == depth and fnmatchcase(str(path), glob) for glob in own)

    def wanted(folder: Path) -> bool:
        relative = folder.relative_to(root).as_posix()
        if any(f"{pattern}/".startswith(f"{relative}/") for pattern in named):
            return True
        built = folder.name in _BUILT and folder.parent.name in (root.name, "doc", "docs")
        return not (
            _NEVER.fullmatch(folder.name)
            or (built and not (folder / "__init__.py").exists())
            or any((folder / marker).exists() for marker in _ENVIRONMENT_MARKS)
            or is_run_folder(folder)
            or is_own(folder)
            or (folder.is_symlink() and folder.parent.resolve().is_relative_to(folder.resolve()))
        )

    for top, folders, names in os.walk(root, followlinks=True):
        folders[:] = [name for name in folders if wanted(Path(top, name))]
        for file in (Path(top, name) for name in names if not _JUNK.fullmatch(name)):
            if file.is_file() and not is_own(file):
                yield file


def _read(root: Path, files: dict[str, Path]) -> dict[str, bytes]:
    sizes = {path: file.stat().st_size for path, file in files.items()}
    if sum(sizes.values()) > MAX_BYTES:
        raise InputError(
            f"{root} holds over {MAX_BYTES // 2**20} MB, and every worker needs a copy. The "
            f"largest file is {max(sizes, key=sizes.__getitem__)}. Move such files out, or point "
            "subject.path at a smaller folder."
        )
    return {path: file.read_bytes() for path, file in files.items()}


def is_test_file(path: str) -> bool:
    return bool(_TEST_FILE.fullmatch(posixpath.basename(path)))


def _tests(files: Files, source: SubjectSource) -> set[str]:
    """Test modules, the baseline's files, and all else in the test folders that hold them."""
    exact = {pattern.partition("::")[0] for pattern in source.baseline}
    modules = {path for path in files if is_test_file(path) or path in exact}
    folders = {
        folder
        for path in modules
        for folder in ancestors(path)
        if _TEST_FOLDER.fullmatch(posixpath.basename(folder))
    }
    tests = modules | {path for path in files if folders.intersection(ancestors(path))}
    return tests - {pattern.partition("::")[0] for pattern in source.code}


def _support(files: Files, source: SubjectSource) -> tuple[str, ...]:
    if source.support is not None:
        return tuple(sorted({p for pattern in source.support for p in matching(pattern, files)}))
    conftests = [path for path in files if posixpath.basename(path) == "conftest.py"]
    if not source.baseline:
        return tuple(sorted(path for path in conftests if path.count("/") <= 1))
    above = {
        folder
        for pattern in source.baseline
        for folder in ancestors(pattern.partition("::")[0] + "/")
    }
    return tuple(sorted(path for path in conftests if ancestors(path)[-1] in above))


def _with_helpers(
    support: tuple[str, ...], tests: set[str], files: Files, source: SubjectSource
) -> tuple[str, ...]:
    """Adds the modules of the test folders that support files import, unless they hold tests."""
    baseline = {pattern.partition("::")[0] for pattern in source.baseline}
    helpers = {
        path: os.fsencode(posixpath.basename(path.removesuffix("/__init__.py").removesuffix(".py")))
        for path in tests - baseline - set(support)
        if path.endswith(".py") and not is_test_file(path)
    }
    needed = list(support)
    for path in needed:
        names = set(re.findall(rb"[\w\x80-\xff]+", b" ".join(_IMPORT.findall(files[path]))))
        needed += [
            helper for helper in helpers if helpers[helper] in names and helper not in needed
        ]
    return tuple(sorted(needed))
