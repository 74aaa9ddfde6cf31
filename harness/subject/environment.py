"""The interpreter that a subject's tests run in: the user's own, or one made here with uv."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from harness.errors import InputError
from harness.model import digest_of

_OLDEST_PYTHON = (3, 10)
_OLDEST_PYTEST = 7
_PROBE = """
import json, os, sys
folders = [p for p in sys.path if os.path.isdir(p)]
print(json.dumps({
    "name": sys.implementation.name,
    "version": sys.version_info[:3],
    "prefixes": [sys.prefix, sys.base_prefix, os.path.dirname(os.path.realpath(sys.executable))],
    "folders": folders,
}))
"""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """How to have the same environment on another machine."""

    python: str | None = None  # The user's interpreter; None for one made here.
    requirements: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Environment:
    python: Path
    overlay: tuple[Path, ...]  # Packages added beside the user's environment, never into it.
    version: str  # Such as "cpython 3.11.7".
    packages: dict[str, str]  # Versions by normalised name.
    readable: tuple[Path, ...]  # The folders that the interpreter needs.
    recipe: Recipe

    @property
    def digest(self) -> str:
        return digest_of([self.version, self.packages, sys.platform])


def cache_folder() -> Path:
    """Where environments and downloaded subjects are kept. It is safe to delete."""
    import platformdirs

    chosen = os.environ.get("HARNESS_CACHE")
    return Path(chosen).absolute() if chosen else platformdirs.user_cache_path("mutation-harness")


def interpreter(typed: str, base: Path) -> Path:
    """What `subject.python` names. Not resolved: a virtual environment's is a link."""
    beside = os.path.abspath(base / os.path.expanduser(typed))
    return Path(beside if "/" in typed else shutil.which(typed) or beside)


def provide(recipe: Recipe) -> Environment:
    """The environment for a recipe, built on first use."""
    if recipe.python is None:
        home = cached("environments", _key(recipe), lambda to: _create(to, recipe.requirements))
        return inspect(home / "bin" / "python", (), recipe)
    python = Path(recipe.python)
    if not recipe.requirements:
        return inspect(python, (), recipe)
    overlay = cached(
        "environments",
        _key(recipe),
        lambda folder: install(python, "--target", str(folder), "--", *recipe.requirements),
    )
    return inspect(python, (overlay,), recipe)


def differs(recipe: Recipe, expected: str, version: str) -> bool:
    """Whether a recipe now gives another digest. It installs nothing to find out."""
    if recipe.requirements and not _is_built(_folder("environments", _key(recipe))):
        running = f"{sys.implementation.name} {'.'.join(map(str, sys.version_info[:3]))}"
        return recipe.python is not None or running != version
    try:
        return provide(recipe).digest != expected
    except InputError:
        return True


def _key(recipe: Recipe) -> list[object]:
    if recipe.python is None:
        return [sys.base_prefix, sys.version, recipe.requirements]
    return [recipe.python, os.path.realpath(recipe.python), recipe.requirements]


def _folder(kind: str, key: object) -> Path:
    return cache_folder() / kind / digest_of(key)[:16]


def _is_built(folder: Path) -> bool:
    return folder.with_suffix(".done").exists() and folder.is_dir()


def cached(kind: str, key: object, build: Callable[[Path], None]) -> Path:
    """A folder of the cache, built once, even when runs race or are killed halfway."""
    folder = _folder(kind, key)
    done = folder.with_suffix(".done")
    if not _is_built(folder):
        from filelock import FileLock

        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not _is_built(folder):
                done.unlink(missing_ok=True)
                shutil.rmtree(folder, ignore_errors=True)
                build(folder)
                done.touch()
    return folder


def install(python: Path, *arguments: str, variables: dict[str, str] | None = None) -> None:
    command = ["pip", "install", "--python", str(python), "--compile-bytecode", *arguments]
    _uv(*command, variables=variables)


def _create(folder: Path, requirements: tuple[str, ...]) -> None:
    _uv("venv", "--python", sys.executable, str(folder))
    install(folder / "bin" / "python", "--", *requirements)


def _uv(*arguments: str, variables: dict[str, str] | None = None) -> None:
    from uv import find_uv_bin

    # Away from any project, whose uv settings are not meant for this environment.
    done = subprocess.run(
        [find_uv_bin(), "--quiet", *arguments],
        capture_output=True,
        text=True,
        cwd=cache_folder(),
        env=os.environ | (variables or {}),
    )
    if done.returncode:
        raise InputError(
            "The subject's packages could not be installed. Check subject.package, "
            "subject.install and the network, or name a ready interpreter in subject.python. "
            f"uv said:\n{done.stderr.strip()[-2000:]}"
        )


def inspect(python: Path, overlay: tuple[Path, ...], recipe: Recipe) -> Environment:
    try:
        probe = subprocess.run([python, "-I", "-c", _PROBE], capture_output=True, timeout=60)
        facts = json.loads(probe.stdout)
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        raise InputError(
            f"{python} does not run as a Python interpreter. Correct subject.python."
        ) from error
    folders = [*overlay, *map(Path, facts["folders"])]
    packages: dict[str, str] = {}
    for folder in folders:
        for found in sorted(folder.glob("*.dist-info")):
            name, _, version = found.stem.partition("-")
            packages.setdefault(name.lower().replace("_", "-"), version)
    version = ".".join(map(str, facts["version"]))
    if tuple(facts["version"]) < _OLDEST_PYTHON:
        raise InputError(f"{python} is Python {version}. Give subject.python 3.10 or later.")
    if int(packages.get("pytest", "0").split(".")[0]) < _OLDEST_PYTEST:
        raise InputError(
            f"{python} has no pytest {_OLDEST_PYTEST} or later. Install it there, or add pytest "
            "to subject.install."
        )
    return Environment(
        python=python,
        overlay=overlay,
        version=f"{facts['name']} {version}",
        packages=dict(sorted(packages.items())),
        readable=tuple(dict.fromkeys([*map(Path, facts["prefixes"]), *folders])),
        recipe=recipe,
    )
