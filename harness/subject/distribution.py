"""What installing one project would give: its dependencies, commands, metadata and built files."""

import shutil
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib.metadata import Distribution
from pathlib import Path

from packaging.utils import canonicalize_name

from harness.model import Files, digest, digest_files
from harness.subject import installer, pip_settings, requirements
from harness.subject.cache import cached
from harness.subject.settings import Table
from harness.subject.sources import project_name
from harness.subject.survey import Tree

METADATA_FOLDER = ".installed"
_METADATA_FILES = ("METADATA", "entry_points.txt")  # The others name files, or this machine.


@dataclass(frozen=True, kw_only=True)
class Installed:
    name: str = ""
    requires: tuple[str, ...] = ()  # With markers for extras, as in a package's metadata.
    scripts: dict[str, str] = field(default_factory=dict)
    metadata: Files = field(default_factory=dict)  # Below METADATA_FOLDER.
    modules: Files = field(default_factory=dict)  # Relative to site-packages.
    built_in: Path | None = None  # Its requirements may name folders by way of this one.

    def requirements(self, extras: Iterable[str] = ()) -> Iterator[str]:
        for line in self.requires:
            requirement = requirements.parse(line)
            if requirement and (marker := requirement.marker) and "extra" in str(marker):
                if not any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
                    continue
                requirement.marker = None
            yield str(requirement or line)


def download(package: str, python: Path) -> Path:
    """A folder with the files of one release, and nothing that it depends on."""

    def build(folder: Path) -> None:
        installer.install(python, [package], "--no-deps", "--target", str(folder))

    return cached("packages", [package, str(python), sys.version, *pip_settings.identity()], build)


def describe(site: Path, built_in: Path | None = None) -> Installed:
    """What the one distribution installed in `site` brings."""
    info = next(site.glob("*.dist-info"))
    distribution = Distribution.at(info)
    return Installed(
        name=canonicalize_name(distribution.name),
        requires=tuple(distribution.requires or ()),
        scripts={
            entry.name: entry.value
            for entry in distribution.entry_points
            if entry.group in ("console_scripts", "gui_scripts")
        },
        metadata={
            f"{METADATA_FOLDER}/{info.name}/{name}": (info / name).read_bytes()
            for name in _METADATA_FILES
            if (info / name).exists()
        },
        modules={
            file.relative_to(site).as_posix(): file.read_bytes()
            for file in sorted(site.rglob("*"))
            if file.is_file() and file.suffix != ".pyc" and file != site / ".lock"
            if not file.is_relative_to(info) and file.parent != site / "bin"
        },
        built_in=built_in,
    )


def is_package(pyproject: Table, has_setup_script: bool) -> bool:
    """Whether the project is meant to be built."""
    tool = pyproject.table("tool")
    if False in (
        tool.table("poetry").values.get("package-mode"),
        tool.table("uv").values.get("package"),
    ):
        return False
    dynamic = "dependencies" in pyproject.table("project").texts("dynamic")
    return "build-system" in pyproject or has_setup_script or dynamic


def declared(pyproject: Table) -> Installed:
    """What a pyproject.toml says, without building it."""
    project, poetry = pyproject.table("project"), pyproject.table("tool", "poetry")
    requires = list(project.texts("dependencies"))
    extras = project.table("optional-dependencies")
    optional = {extra: extras.texts(extra) for extra in extras.values}
    for name, entry in requirements.poetry_entries(poetry.table("dependencies")):
        line = requirements.from_poetry(name, entry)
        if not entry.values.get("optional"):
            requires.append(line)
        for extra in poetry.table("extras").values:
            if name in poetry.table("extras").texts(extra):
                optional[extra] = [*optional.get(extra, ()), line]
    for extra, lines in optional.items():
        for requirement in filter(None, map(requirements.parse, lines)):
            marker, requirement.marker = requirement.marker, None
            requires.append(
                f"{requirement} ; {f'({marker}) and ' if marker else ''}extra == {extra!r}"
            )
    scripts = {
        name: to for name, to in poetry.table("scripts").values.items() if isinstance(to, str)
    }
    for table in (project.table("scripts"), project.table("gui-scripts")):
        scripts |= {name: table.text(name) for name in table.values}
    return Installed(name=project_name(pyproject), requires=tuple(requires), scripts=scripts)


def build(tree: Tree, inner: str, python: Path, settings: str) -> Installed:
    """Install a copy of the project at `inner` somewhere harmless, to see what that makes."""

    def make(folder: Path) -> None:
        tree.write(folder / "copy")
        # The copy has no git history for a version to be read from.
        names = ["SETUPTOOLS_SCM_PRETEND_VERSION", "PDM_BUILD_SCM_VERSION"]
        names += ["POETRY_DYNAMIC_VERSIONING_BYPASS", "UV_DYNAMIC_VERSIONING_BYPASS"]
        is_release = (folder / "copy" / inner / "PKG-INFO").exists()
        installer.install(
            python,
            [str(folder / "copy" / inner)],
            *("--no-deps", "--no-sources", "--target", str(folder / "site")),
            settings=settings,
            variables={} if is_release else dict.fromkeys(names, "0.0.0"),
        )
        shutil.rmtree(folder / "copy")

    key = [digest_files(tree.files), tree.links, inner, str(python), sys.version, settings]
    folder = cached("builds", key, make)
    return describe(folder / "site", folder / "copy")


def unpack(archive: Path, python: Path, settings: str) -> Installed:
    """The same for a wheel or a source release on this machine."""

    def make(folder: Path) -> None:
        options = ("--no-deps", "--target", str(folder))
        installer.install(python, [str(archive)], *options, settings=settings)

    return describe(
        cached("builds", [digest(archive.read_bytes()), str(python), sys.version], make)
    )
