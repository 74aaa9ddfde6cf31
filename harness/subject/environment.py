"""The interpreter that a subject's tests run in: the user's own, or one made here with uv."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from harness.errors import InputError
from harness.model import digest, digest_of
from harness.subject import installer, pip_settings
from harness.subject.cache import cached, existing
from harness.subject.survey import identity_of

OTHER_PYTHON = "+python"
"""Ends the `setup` of an environment that is not made from the harness's own interpreter."""

_OLDEST_PYTHON = (3, 10)
_OLDEST_PYTEST = 7
USABLE_PYTEST = f"pytest>={_OLDEST_PYTEST}"
_PROBE = Path(__file__).with_name("probe.py")
_EDITABLE = re.compile(rb'"editable": ?true')
_LINKED_MODULES = (
    *("_ssl", "_hashlib", "_sqlite3", "_ctypes", "_bz2", "_lzma", "zlib", "_uuid", "_decimal"),
    *("pyexpat", "readline", "_curses", "_zstd"),
)
# Both a shell script and Python, since a first line cannot name a path with a space in it.
_SCRIPT = """\
#!/bin/sh
'''exec' {python} "$0" "$@"
' '''
import sys
from importlib import import_module
sys.exit(import_module({module!r}).{function}())
"""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """How to have the same environment on another machine."""

    python: str | None = None  # The user's interpreter; None for one made here.
    requirements: tuple[str, ...] = ()
    settings: str = ""  # For uv. An index's address may hold a password, so this is never stored.
    scripts: tuple[tuple[str, str], ...] = ()  # Commands, each with its `module:function`.
    requires_python: str = ""  # When the harness's own Python will not do.
    project: str | None = None  # The subject's folder, whose place the copy takes.

    @property
    def setup(self) -> str:
        """Identifies how it is made, beyond its interpreter and its requirements."""
        parts = [self.settings, self.scripts, self.requires_python]
        parts += pip_settings.identity() if self.requirements else []
        mark = OTHER_PYTHON if self.requires_python else ""
        return digest_of(parts)[:16] + mark if any(parts) else ""


@dataclass(frozen=True, kw_only=True)
class Environment:
    python: Path
    overlay: tuple[Path, ...]  # Packages added beside the user's environment, never into it.
    version: str  # Such as "cpython 3.11.7".
    packages: dict[str, str]  # Versions by normalised name.
    readable: tuple[Path, ...]  # The folders and libraries that the interpreter needs.
    recipe: Recipe
    local: tuple[str, ...] = ()  # Hashes of the packages that can change under one version.
    import_roots: tuple[str, ...] = ()  # Where in the subject it imports from, when editable.
    variables: dict[str, str] = field(default_factory=dict)  # That it needs in order to start.

    @property
    def digest(self) -> str:
        return digest_of([self.version, self.packages, sys.platform, *self.local])

    @property
    def commands(self) -> list[Path]:
        """The folders to put first on PATH."""
        return [*(folder / "bin" for folder in self.overlay), self.python.parent]


def interpreter(typed: str, base: Path) -> Path:
    """What `subject.python` names. Not resolved: a virtual environment's is a link."""
    beside = os.path.abspath(base / os.path.expanduser(typed))
    return Path(beside if "/" in typed else shutil.which(typed) or beside)


def provide(recipe: Recipe) -> Environment:
    """The environment for a recipe, built on first use."""
    folder = None
    if recipe.python is None or recipe.requirements or recipe.setup:
        folder = cached("environments", _key(recipe, recipe.setup), lambda to: _build(recipe, to))
    return _inspect(recipe, folder, _LINKED_MODULES)


def built(recipe: Recipe, setup: str) -> Environment | None:
    """The same for a stored recipe, but None where that would take installing anything."""
    if recipe.python is None or recipe.requirements:
        folder = existing("environments", _key(recipe, setup))
        return _inspect(recipe, folder, ()) if folder else None
    return _inspect(recipe, None, ())


def _key(recipe: Recipe, setup: str) -> list[object]:
    python = recipe.python
    base = [python, os.path.realpath(python)] if python else [sys.base_prefix, sys.version]
    return [*base, recipe.requirements, *filter(None, [setup])]


def _build(recipe: Recipe, folder: Path) -> None:
    if recipe.python:
        python, options = Path(recipe.python), ["--target", str(folder)]
    else:
        python, options = folder / "bin" / "python", []
        installer.create(folder, installer.find_python(recipe.requires_python))
    if recipe.requirements:
        options.append("--compile-bytecode")
        installer.install(python, recipe.requirements, *options, settings=recipe.settings)
    (folder / "bin").mkdir(parents=True, exist_ok=True)
    for name, entry in recipe.scripts:
        found = re.match(r"\s*([\w.]+)\s*:\s*([\w.]+)", entry)
        script = folder / "bin" / os.path.basename(name)
        if found and not script.is_symlink() and not script.is_dir():
            script.unlink(missing_ok=True)
            text = _SCRIPT.format(
                python=shlex.quote(str(python)), module=found[1], function=found[2]
            )
            script.write_text(text, encoding="utf-8")
            script.chmod(0o755)


def _inspect(recipe: Recipe, made: Path | None, modules: tuple[str, ...]) -> Environment:
    python = Path(recipe.python or f"{made}/bin/python")
    overlay = (made,) if made and recipe.python else ()
    try:
        probe = subprocess.run(
            [python, "-I", "-B", _PROBE, *modules],
            capture_output=True,
            timeout=60,
            env=os.environ | ({"LD_DEBUG": "libs"} if modules else {}),
        )
        facts = json.loads(probe.stdout.strip().rpartition(b"\n")[2])
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        raise InputError(
            f"{python} does not run as a Python interpreter. Correct subject.python."
        ) from error
    folders = [*overlay, *map(Path, facts["folders"])]
    infos = [info for folder in folders for info in sorted(folder.glob("*.dist-info"))]
    packages: dict[str, str] = {}
    for info in infos:
        name, _, version = info.stem.partition("-")
        packages.setdefault(name.lower().replace("_", "-"), version)
    version = ".".join(map(str, facts["version"]))
    if tuple(facts["version"]) < _OLDEST_PYTHON:
        raise InputError(f"{python} is Python {version}. Give subject.python 3.10 or later.")
    if int(packages.get("pytest", "0").split(".")[0]) < _OLDEST_PYTEST:
        raise InputError(
            f"{python} has no pytest {_OLDEST_PYTEST} or later. Install it there, or add pytest "
            "to subject.install."
        )

    prefixes = list(map(Path, facts["prefixes"]))
    installed = [*(prefix.resolve() for prefix in prefixes), *(i.parent.resolve() for i in infos)]
    # Each place that is imported from as it is edited, with the folder that it is found through.
    sources = {Path(place).resolve(): Path(place).resolve().parent for place in facts["editable"]}
    sources |= {Path(folder).resolve(): Path(folder).resolve() for folder in facts["folders"]}
    sources = {p: root for p, root in sources.items() if not any(map(p.is_relative_to, installed))}
    project = Path(recipe.project or os.devnull)
    inside = {place: root for place, root in sources.items() if root.is_relative_to(project)}
    outside = sorted(sources.keys() - inside.keys())
    roots = [root.relative_to(project).as_posix() for root in inside.values()]

    searched = os.environ.get("LD_LIBRARY_PATH", "")
    libraries = [os.fsdecode(each) for each in re.findall(rb"calling init: (/.*)", probe.stderr)]
    libraries += filter(os.path.isabs, searched.split(os.pathsep))
    readable = [*prefixes, *folders, *outside, *(Path(os.path.normpath(p)) for p in libraries)]
    edited = [p for p in outside if not any(parent in outside for parent in p.parents)]
    return Environment(
        python=python,
        overlay=overlay,
        version=f"{facts['name']} {version}",
        packages=dict(sorted(packages.items())),
        readable=tuple(dict.fromkeys(p for p in readable if p.resolve() not in inside)),
        recipe=recipe,
        local=tuple(sorted([*map(identity_of, edited), *_installed_from_folders(infos)])),
        import_roots=tuple(dict.fromkeys(roots)),
        variables={"LD_LIBRARY_PATH": searched} if searched else {},
    )


def _installed_from_folders(infos: list[Path]) -> Iterator[str]:
    """A package from a folder or a repository may be installed anew, and keep its version."""
    for info in infos:
        url, record = info / "direct_url.json", info / "RECORD"
        if url.is_file() and record.is_file() and not _EDITABLE.search(url.read_bytes()):
            lines = record.read_bytes().splitlines()
            own = [x for x in lines if not re.search(rb"^(\.\.|bin)/|\.dist-info/|\.pyc,", x)]
            yield digest(b"\n".join(sorted(own)))
