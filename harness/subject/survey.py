"""Reads a project: all but what git ignores, what lies outside, an experiment's files and junk.

It runs none of it, since `harness check` and the hook use it to see whether a subject has changed.
"""

import os
import posixpath
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from harness.ignoring import LIKELY_SECRET, SECRET, Ignored
from harness.model import Files, digest, digest_of
from harness.record.inputs import SubjectSource
from harness.record.run_folder import is_run_folder
from harness.subject import experiment_files
from harness.subject.generated_files import harmless

MAX_BYTES = 200 * 2**20
"""Every worker needs a copy, so the largest data files are left out until the rest fits."""

HISTORY = "version control"
IGNORED = "ignored by git"
OUTWARD = "a link out of the project"

# No test can rightly depend on these, so not even the control's whole copy has them.
_LITTER = re.compile(
    r".*(\.pyc|\.sw[op]|~)|__pycache__|\.coverage(\..*)?|experiment\.schema\.json"
    r"|\.(DS_Store|tox|nox|eggs|hypothesis|ipynb_checkpoints|(pytest|mypy|ruff)_cache|direnv|pixi)"
)
_LITTER_MARKS = ("pyvenv.cfg", "conda-meta", "CACHEDIR.TAG")
# For a project that has no ignore rules, or has forgotten one.
_LEFT_OUT = {
    HISTORY: re.compile(r"\.(git|hg|svn|jj|bzr)"),
    "may hold secrets": SECRET,
    "an editor's or agent's settings": re.compile(
        r"\.(idea|vscode|claude|codex|gemini|cursor|aider.*|mcp\.json|harness)"
        r"|(CLAUDE|AGENTS|GEMINI)(\.local)?\.md"
    ),
    "made by a tool": re.compile(r"node_modules|.*\.egg-info|\.terraform|.*\.py\.(orig|rej|bak)"),
}
_BUILT = ("build", "dist", "htmlcov", "mutants", "site", "_build")
_NOTE = re.compile(
    r"(?!(.*requirements|constraints|CMakeLists).*\.txt)"
    r".*\.(md|html|csv|jsonl?|txt|log|out|ipynb|patch|diff|svg|png|pdf)"
)
_ABOUT = re.compile(
    r"(?i)(readme|licen[cs]e|copying|notice|authors|changes|changelog|history|news)"
    r"([._-].*)?"
)
_PROSE = (".md", ".rst", ".adoc")
_SETTINGS = (".toml", ".cfg", ".ini", ".in")
_BUILD_SCRIPTS = ("setup.py", "noxfile.py", "conf.py")


@dataclass(frozen=True, kw_only=True)
class Tree:
    """A project's contents, by relative path."""

    files: Files
    links: dict[str, str] = field(default_factory=dict)  # To where each points.
    folders: tuple[str, ...] = ()  # The empty ones.
    executable: frozenset[str] = frozenset()
    left_out: dict[str, str] = field(default_factory=dict)  # Why, for those a test might miss.
    named: tuple[str, ...] = ()  # The plan's patterns, whose files are always watched.

    @cached_property
    def manifest(self) -> dict[str, str]:
        """The hashes of all but the documents, whichever line ends a checkout gave them."""
        asked_for = {path for each in self.named for path in matching(each, self.files)}
        code = _code(self.files)
        with_code = {path.partition("/")[0] for path in self.files if path.endswith(".py")}

        @cache
        def is_used(name: str) -> bool:
            quoted = (os.fsencode(name + end) for end in "\"'/")
            return any(each in text for each in quoted for text in code)

        def is_document(path: str) -> bool:
            top, name = path.partition("/")[0], posixpath.basename(path)
            if top in ("doc", "docs", ".github"):
                return not path.endswith(".py")
            prose = path.endswith(_PROSE) or (top == path and is_about(name))
            return prose and top not in with_code and not is_used(top)

        hashes = {
            path: digest(content.replace(b"\r\n", b"\n"))[:16]
            for path, content in self.files.items()
            if path in asked_for or not is_document(path)
        }
        return dict(sorted((hashes | {p: f"-> {to}" for p, to in self.links.items()}).items()))

    @property
    def identity(self) -> str:
        return digest_of(self.manifest)

    def write(self, to: Path) -> None:
        for folder in self.folders:
            (to / folder).mkdir(parents=True, exist_ok=True)
        for path, content in self.files.items():
            file = to / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
            if path in self.executable:
                file.chmod(0o755)
        # Last, so that nothing is written through one.
        for path, destination in self.links.items():
            if not os.path.lexists(link := to / path):
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(destination)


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


def is_foreign(path: str, left_out: dict[str, str]) -> bool:
    """Whether it is there, and was left out as no part of the project."""
    return any(left_out.get(each) in (IGNORED, OUTWARD) for each in (*ancestors(path), path))


def survey(
    root: Path,
    source: SubjectSource | None = None,
    base: Path | None = None,
    *,
    foreign: bool = False,
) -> Tree:
    """Read the project at `root`, for an experiment whose file is in `base`.

    With `foreign`, ignored files and what links lead out to are read too. No writer may see those.
    """
    source = source or SubjectSource()
    walk = _Walk(root.resolve(), source, base.resolve() if base else None, foreign)
    walk.read(walk.root, "", walk.ignored_below(walk.root))
    found, left_out = walk.files, walk.left_out
    ignored = {path: walk.root / path for path, why in left_out.items() if why == IGNORED}

    plans = {
        file: patterns
        for path, file in (found | {p: f for p, f in ignored.items() if _is_readable(f)}).items()
        if path.endswith((".yaml", ".yml")) and (patterns := experiment_files.of_plan(file))
    }
    theirs = _any_of([pattern for patterns in plans.values() for pattern in patterns])
    found = {p: f for p, f in found.items() if walk.is_named(p) or not theirs.fullmatch(str(f))}

    sizes = {path: file.stat().st_size for path, file in found.items()}
    excess = sum(sizes.values()) - MAX_BYTES
    for path in sorted(sizes, key=sizes.__getitem__, reverse=True):
        if excess > 0 and not path.endswith((".py", ".so")) and not walk.is_asked_for(path):
            excess -= sizes[path]
            left_out[path] = "too large to copy for every worker"
    files = {path: found[path].read_bytes() for path in sorted(found) if path not in left_out}
    for path, content in list(files.items()):
        if experiment_files.is_made_by_harness(found[path].name, content) and not walk.is_named(
            path
        ):
            del files[path]
            left_out[path] = "taken for an experiment's mutants or report"

    # Drafts and saved output gather beside an experiment file, and cannot be known by content.
    beside = {walk.base, *(plan.parent for plan in plans)}
    notes = [p for p in files if found[p].parent in beside and not walk.is_asked_for(p)]
    for path in _unused_notes(notes, files):
        del files[path]
        left_out[path] = "taken for a note on the experiment"

    code = _code(files)
    for path, file in ignored.items():
        if built := harmless(file, code):
            files[path], found[path] = built, file
            del left_out[path]

    def is_theirs(path: str) -> bool:
        return bool(theirs.fullmatch(str(walk.root / path)))

    named = (*source.code, *source.baseline, *(source.support or ()), *source.include)
    return Tree(
        files=files,
        links={path: to for path, to in sorted(walk.links.items()) if not is_theirs(path)},
        folders=tuple(sorted(path for path in walk.folders if not is_theirs(path))),
        executable=frozenset(path for path in files if found[path].stat().st_mode & 0o100),
        left_out={path: why for path, why in sorted(left_out.items()) if not is_theirs(path)},
        named=tuple(pattern for pattern in named if pattern != "."),
    )


def identity_of(place: Path) -> str:
    """Of a file or a folder that the subject depends on; empty when it is not there."""
    if place.is_dir():
        return survey(place, foreign=True).identity
    return digest(place.read_bytes()) if place.is_file() else ""


class _Walk:
    def __init__(self, root: Path, source: SubjectSource, base: Path | None, foreign: bool) -> None:
        self.root, self.base = root, base
        self._source, self._foreign = source, foreign
        self.files: dict[str, Path] = {}
        self.links: dict[str, str] = {}
        self.folders: list[str] = []
        self.left_out: dict[str, str] = {}
        self._own = _any_of(experiment_files.own(source, base) if base else [])
        self._included = [
            each for each in (*source.include, *(source.support or ())) if each != "."
        ]
        self._named = [
            pattern.partition("::")[0] + "/"
            for pattern in (*source.code, *source.baseline, *self._included)
        ]

    def is_named(self, path: str) -> bool:
        """Whether the plan spells out this path, or one below it."""
        return any(pattern.startswith(f"{path}/") for pattern in self._named)

    def is_asked_for(self, path: str) -> bool:
        return self.is_named(path) or any(matching(each, [path]) for each in self._included)

    def ignored_below(self, folder: Path) -> Container[Path]:
        # A release and a commit hold only what was put there on purpose.
        is_work_tree = not (self._source.package or self._source.commit)
        return Ignored(folder) if is_work_tree and not self._foreign else ()

    def read(
        self, folder: Path, prefix: str, ignored: Container[Path], above: tuple[Path, ...] = ()
    ) -> None:
        above = (*above, folder.resolve())
        is_empty = True
        for entry in sorted(folder.iterdir()):
            path, is_folder = prefix + entry.name, os.path.isdir(entry)
            is_own = any(self._own.fullmatch(str(each)) for each in (entry, self.root / path))
            if is_own or (is_folder and is_run_folder(entry)):
                is_empty = False  # The folder is there for the experiment's sake.
                continue
            if _is_litter(entry, is_folder) and not self.is_named(path):
                continue
            why = self._why_left_out(entry, prefix, is_folder)
            if why == HISTORY or (why and not self.is_asked_for(path)):
                self.left_out[path] = why
                continue
            if why := self._why_foreign(entry, path, ignored):
                self.left_out[path] = why
                continue
            is_empty = False
            if entry.is_symlink() and (destination := self._destination(entry, path, above)):
                self.links[path] = destination
            elif not os.access(entry, os.R_OK | (os.X_OK if is_folder else 0)):
                self.left_out[path] = "not readable"
            elif is_folder:
                if entry.is_symlink() or os.path.lexists(entry / ".git"):  # It has its own rules.
                    self.read(
                        entry.resolve(), f"{path}/", self.ignored_below(entry.resolve()), above
                    )
                else:
                    self.read(entry, f"{path}/", ignored, above)
            elif entry.is_file():
                self.files[path] = self.root / path
        if is_empty and prefix:
            self.folders.append(prefix[:-1])

    def _why_foreign(self, entry: Path, path: str, ignored: Container[Path]) -> str | None:
        included = (matching(each, [path]) for each in self._source.include if each != ".")
        if self._foreign or self.is_named(path) or any(included):
            return None
        if entry.is_symlink() and not Path(os.path.realpath(entry)).is_relative_to(self.root):
            return OUTWARD
        return IGNORED if entry in ignored else None

    def _destination(self, link: Path, path: str, above: tuple[Path, ...]) -> str | None:
        """Where the link points in a copy; None if the copy needs what it points to instead."""
        real, typed = Path(os.path.realpath(link)), os.readlink(link)
        if not os.path.exists(link):
            return typed
        if real.is_relative_to(self.root):
            if self.is_named(path):
                return None
            stays = not within(posixpath.dirname(path), typed).startswith(("/", ".."))
            return typed if stays else os.path.relpath(real, link.parent)
        return typed if any(folder.is_relative_to(real) for folder in above) else None

    def _why_left_out(self, entry: Path, prefix: str, is_folder: bool) -> str | None:
        if is_folder and os.path.exists(entry / "__init__.py"):
            return None
        if is_folder and entry.name in _BUILT:
            makers = ("pyproject.toml", "setup.py", "conf.py")
            at_top = prefix in ("", "doc/", "docs/")
            if at_top or any(os.path.exists(entry.parent / name) for name in makers):
                return "made by a tool"
        if not prefix and LIKELY_SECRET.fullmatch(entry.name):
            return "may hold secrets"
        return next((why for why, names in _LEFT_OUT.items() if names.fullmatch(entry.name)), None)


def _is_litter(entry: Path, is_folder: bool) -> bool:
    marked = is_folder and any(os.path.exists(entry / mark) for mark in _LITTER_MARKS)
    return marked or bool(_LITTER.fullmatch(entry.name))


def _is_readable(file: Path) -> bool:
    return os.path.isfile(file) and os.access(file, os.R_OK)


def _any_of(patterns: list[str]) -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(patterns)})(?:/.*)?" if patterns else "(?!)")


def is_about(name: str) -> bool:
    """Whether this is one of the texts that any project has, such as its licence."""
    return bool(_ABOUT.fullmatch(name)) and posixpath.splitext(name)[1] in ("", ".txt", *_PROSE)


def _code(files: Files) -> list[bytes]:
    return [
        content
        for path, content in files.items()
        if path.endswith(".py") and posixpath.basename(path) not in _BUILD_SCRIPTS
    ]


def _unused_notes(paths: list[str], files: Files) -> list[str]:
    """Those that could be notes, and that neither code nor settings refer to."""
    names = {path: posixpath.basename(path) for path in paths}
    notes = [path for path, name in names.items() if _NOTE.fullmatch(name) and not is_about(name)]
    texts = [content for path, content in files.items() if path.endswith((".py", *_SETTINGS))]
    code = _code(files)

    def is_used(name: str) -> bool:
        glob = os.fsencode(f"*{posixpath.splitext(name)[1]}")
        globbed = not name.endswith(_PROSE) and any(glob in text for text in code)
        return globbed or any(os.fsencode(name) in text for text in texts)

    return [path for path in notes if not is_used(names[path])]
