"""What installing a subject would give it: its dependencies, metadata and generated files."""

import re
import sys
import tempfile
import tomllib
from dataclasses import dataclass, field
from importlib.metadata import Distribution
from pathlib import Path

from packaging.requirements import Requirement

from harness.model import Files, digest_files
from harness.subject.environment import cached, install

METADATA_FOLDER = ".installed"
_METADATA_FILES = ("METADATA", "entry_points.txt")  # The others name files, or this machine.


@dataclass(frozen=True, kw_only=True)
class Installed:
    requirements: tuple[str, ...] = ()
    metadata: Files = field(default_factory=dict)  # Below METADATA_FOLDER.
    modules: Files = field(default_factory=dict)  # Relative to site-packages.


def download(package: str, python: Path) -> Path:
    """A folder with the files of one release, and nothing that it depends on."""

    def build(folder: Path) -> None:
        install(python, "--no-deps", "--target", str(folder), "--", package)

    return cached("packages", [package, str(python), sys.version], build)


def describe(site: Path, package: str = "") -> Installed:
    """What the one distribution installed in `site` brings. `package` may name extras."""
    info = next(site.glob("*.dist-info"))
    extras = ["", *(Requirement(package).extras if package else ())]
    requirements = []
    for requirement in map(Requirement, Distribution.at(info).requires or ()):
        marker = requirement.marker
        if marker and "extra" in str(marker):
            if not any(marker.evaluate({"extra": extra}) for extra in extras):
                continue
            requirement.marker = None
        requirements.append(str(requirement))
    return Installed(
        requirements=tuple(requirements),
        metadata={
            f"{METADATA_FOLDER}/{info.name}/{name}": (info / name).read_bytes()
            for name in _METADATA_FILES
            if (info / name).exists()
        },
        modules={
            file.relative_to(site).as_posix(): file.read_bytes()
            for file in site.rglob("*")
            if file.is_file() and not file.is_relative_to(info) and file.suffix != ".pyc"
        },
    )


def build(files: Files, python: Path) -> Installed:
    """Install a copy of a project somewhere harmless, to see what that takes and makes."""
    pyproject = tomllib.loads(files.get("pyproject.toml", b"").decode("utf-8-sig"))
    if not ("build-system" in pyproject or "setup.py" in files):
        return Installed(requirements=tuple(pyproject.get("project", {}).get("dependencies", ())))

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory(prefix="harness-build-") as copy:
            for path, content in files.items():
                Path(copy, path).parent.mkdir(parents=True, exist_ok=True)
                Path(copy, path).write_bytes(content)
            # The copy has no git history for a version to be read from.
            pretend = {} if "PKG-INFO" in files else {"SETUPTOOLS_SCM_PRETEND_VERSION": "0.0.0"}
            install(python, "--no-deps", "--target", str(folder), copy, variables=pretend)

    return describe(cached("builds", [digest_files(files), str(python), sys.version], make))


def names(requirements: tuple[str, ...], package: str) -> bool:
    return any(re.match(rf"{package}(?![\w.-])", line, re.IGNORECASE) for line in requirements)
