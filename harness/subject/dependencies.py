"""Works out what a subject needs installed, and provides the part that is on this machine.

The subject and its local dependencies never go into the environment. One inside the subject is
imported from the copy. One outside is built, and its files join the copy.
"""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.requirements import Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from harness.errors import InputError
from harness.model import Files
from harness.subject import distribution, locks, requirements, settings
from harness.subject.distribution import METADATA_FOLDER, Installed
from harness.subject.environment import USABLE_PYTEST
from harness.subject.sources import Sources, read_toml, workspace_of
from harness.subject.survey import (
    Tree,
    ancestors,
    identity_of,
    is_about,
    is_foreign,
    survey,
    within,
)


@dataclass(kw_only=True)
class Needs:
    requirements: list[str] = field(default_factory=list)  # For the installer.
    settings: str = ""
    locked: bool = False  # The settings hold the versions of a lock file.
    scripts: dict[str, str] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)  # To add to the copy.
    import_roots: list[str] = field(default_factory=list)
    outside: dict[Path, str] = field(default_factory=dict)  # Local dependencies, with a hash each.


def projects(files: Files, code: Iterable[str]) -> list[str]:
    """The root, and the nearest project above each target."""
    marks = ("pyproject.toml", "setup.py")
    nearest = [
        [".", *(f for f in ancestors(path) if _is_project(f, marks, files))][-1] for path in code
    ]
    return list(dict.fromkeys([".", *nearest]))


def _is_project(folder: str, marks: Sequence[str], files: Files) -> bool:
    has_mark = any(within(folder, mark) in files for mark in marks)
    return has_mark and within(folder, "__init__.py") not in files


def requires_python(files: Files, folders: Iterable[str]) -> str:
    """What the projects ask of Python, unless the one that runs the harness will do."""
    wanted = SpecifierSet()
    for folder in folders:
        project = settings.read(files, within(folder, "pyproject.toml")).table("project")
        try:
            wanted &= project.text("requires-python")
        except InvalidSpecifier as error:
            raise project.error("requires-python", "is not a range of versions") from error
    return "" if ".".join(map(str, sys.version_info[:3])) in wanted else str(wanted)


class Resolver:
    def __init__(self, root: Path, tree: Tree, python: Path) -> None:
        self._root, self._tree, self._python = root, tree, python
        self._sources = Sources()
        self._needs = Needs()
        self._pins: list[Requirement] = []
        self._installed: dict[Path, Installed] = {}
        self._followed: set[tuple[Path, frozenset[str]]] = set()

    def add_release(self) -> None:
        """The subject is a downloaded release."""
        installed = self._installed[self._root] = distribution.describe(self._root)
        self._sources.local[installed.name] = self._root
        self._needs.files |= installed.metadata
        self._needs.scripts |= installed.scripts

    def add_projects(self, folders: Sequence[str], *, ready: bool) -> None:
        """`ready` says that the interpreter has their dependencies already."""
        for folder in reversed(folders):
            self._sources.add(self._root / folder)
        self._sources.add_requirement_files(self._root, self._tree.files)
        for folder in folders:
            if not ready:
                self._follow(self._root / folder, ())
                continue
            declared = distribution.declared(read_toml(self._root / folder))
            self._installed[self._root / folder] = declared
            absent = (
                name for name in declared.scripts if not (self._python.parent / name).exists()
            )
            self._needs.scripts |= {name: declared.scripts[name] for name in absent}

    def add_lock(self, folders: Sequence[str]) -> None:
        """That of the innermost of these projects that has one."""
        found = (locks.pins(workspace_of(self._root / folder)) for folder in reversed(folders))
        self._pins = next(filter(None, found), [])

    def require(self, line: str, base: Path, built_in: Path | None = None) -> None:
        """A path in `line` is relative to `base`, or lies in `built_in`, a copy of that."""
        line = re.sub(r"^(-e|--editable)[ =]+", "", line.strip())
        parsed, name = requirements.parse(line), requirements.name_of(line)
        url = parsed.url if parsed else line
        extras = parsed.extras if parsed else set()
        if name in self._sources.local and name:
            place = self._sources.local[name]
        elif self._sources.must_be_local(name):
            raise InputError(
                f"The subject takes {name} from its workspace, and no member has that name. Point "
                "subject.path at a checkout that has it."
            )
        elif url and (url.startswith("file:") or not re.match(r"[\w+]+:", url)):
            typed = unquote(urlsplit(url).path) if url.startswith("file:") else url
            if found := re.fullmatch(r"(.+)\[(.*)\]", typed):
                typed, extras = found[1], set(re.findall(r"[\w.-]+", found[2]))
            place = Path(os.path.expanduser(typed))
            if built_in and place.is_relative_to(built_in):
                place = place.relative_to(built_in)
            place = (base / place).resolve()
        else:
            self._needs.requirements.append(line)
            return
        if parsed and parsed.marker and not parsed.marker.evaluate():
            return
        if not place.exists():
            raise InputError(
                f"The subject needs {line}, and there is nothing at {place}. Put it there, or "
                "correct the requirement. No index is asked for a package of that name."
            )
        self._follow(place, extras)

    def finish(self) -> Needs:
        needs = self._needs
        provided = sorted(each.name for at, each in self._installed.items() if at != self._root)
        pins = locks.allowed(self._pins, [*needs.requirements, USABLE_PYTEST])
        needs.settings = self._sources.for_uv([name for name in provided if name], pins)
        needs.locked = bool(pins)
        # A local dependency's name may have come to light after something asked for it.
        needs.requirements = [
            line
            for line in dict.fromkeys(needs.requirements)
            if requirements.name_of(line) not in filter(None, provided)
        ]
        if any(path.startswith(f"{METADATA_FOLDER}/") for path in needs.files):
            needs.import_roots.append(METADATA_FOLDER)
        return needs

    def _follow(self, place: Path, extras: Iterable[str]) -> None:
        if (place, frozenset(extras)) in self._followed:
            return
        self._followed.add((place, frozenset(extras)))
        if place not in self._installed:
            self._installed[place] = installed = self._install(place)
            self._sources.local.setdefault(installed.name, place)
            self._needs.files |= installed.metadata
            self._needs.scripts |= installed.scripts
        installed = self._installed[place]
        base = self._root if place.is_relative_to(self._root) else place
        for line in installed.requirements(extras):
            self.require(line, base, installed.built_in)

    def _install(self, place: Path) -> Installed:
        if place.is_dir():
            self._sources.add(place)
        indexes = self._sources.for_uv([])
        if place.is_dir() and place.is_relative_to(self._root):
            return self._install_inside(place.relative_to(self._root).as_posix(), indexes)
        if place.is_dir():
            installed = self._build(place, survey(place), ".", indexes)
        else:
            installed = distribution.unpack(place, self._python, indexes)
        self._needs.outside[place] = identity_of(place)
        self._needs.files |= {f"{METADATA_FOLDER}/{p}": c for p, c in installed.modules.items()}
        return installed

    def _install_inside(self, folder: str, indexes: str) -> Installed:
        files = self._tree.files
        pyproject = settings.read(files, within(folder, "pyproject.toml"))
        installed = distribution.declared(pyproject)
        if distribution.is_package(pyproject, within(folder, "setup.py") in files):
            installed = self._build(self._root, self._tree, folder, indexes)
        root = _import_root(folder, installed.modules, files)
        self._needs.import_roots.append(root)
        self._needs.files |= _generated(installed.modules, files, root)
        return installed

    def _build(self, root: Path, tree: Tree, folder: str, indexes: str) -> Installed:
        """A build may insist on a file that the copy lacks, such as a linked README or licence."""
        settings_text = b"".join(
            tree.files.get(within(folder, name), b"")
            for name in ("pyproject.toml", "setup.py", "setup.cfg")
        )
        blanks = {
            path: b""
            for path in tree.left_out
            if is_foreign(path, tree.left_out) and is_about(os.path.basename(path))
            if os.fsencode(os.path.basename(path)) in settings_text
        }
        filled = replace(tree, files={**tree.files, **blanks})
        try:
            return distribution.build(filled, folder, self._python, indexes)
        except InputError as error:
            foreign = [
                f"{path} ({why})"
                for path, why in tree.left_out.items()
                if is_foreign(path, tree.left_out) and os.path.basename(path) in str(error)
            ]
            if not foreign or root != self._root:
                raise
            remedy = "If the build needs that, name it in subject.include, which writers then see."
            raise InputError(
                f"{error}\nThe copy leaves out {', '.join(foreign)}. {remedy}"
            ) from error


def _import_root(folder: str, modules: Files, files: Files) -> str:
    """The folder of a project that most of its installed modules come from."""
    found: Counter[str] = Counter()
    for path in files:
        if path.endswith(".py") and folder in (above := ancestors(path)):
            parts = path.split("/")
            found.update(f for n, f in enumerate(above) if "/".join(parts[n:]) in modules)
    if found:
        return found.most_common(1)[0][0]
    source = within(folder, "src")
    is_layout = any(path.startswith(f"{source}/") for path in files)
    return source if is_layout and f"{source}/__init__.py" not in files else folder


def _generated(modules: Files, files: Files, root: str) -> dict[str, bytes]:
    """What a build adds to the project's packages, such as a version file or an extension."""
    folders = {folder for path in files for folder in ancestors(path)}
    generated = {}
    for module, content in modules.items():
        path = within(root, module)
        # A compiled copy of a Python module would be imported in place of the mutated one.
        if path in files or re.sub(r"(\.[^./]+)?\.so$", ".py", path) in files:
            continue
        if "/" in module and within(root, module.partition("/")[0]) in folders:
            generated[path] = content
        elif module.endswith(".so"):
            generated[f"{METADATA_FOLDER}/{module}"] = content
    return generated
