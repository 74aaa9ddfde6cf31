"""The one place that runs uv."""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.errors import InputError
from harness.subject import pip_settings


def find_python(wanted: str) -> Path:
    """An interpreter that meets a project's `requires-python`; this one, when that is empty."""
    if not wanted:
        return Path(sys.executable)
    done = _uv("python", "find", "--no-project", "--system", wanted)
    if done.returncode:
        raise InputError(
            f"The subject needs Python {wanted}, and none was found. Put one on PATH, or name a "
            "ready interpreter in subject.python."
        )
    return Path(done.stdout.strip())


def create(folder: Path, python: Path) -> None:
    _require(_uv("venv", "--quiet", "--python", str(python), str(folder)))


def install(
    python: Path,
    requirements: Sequence[str],
    *options: str,
    settings: str = "",
    variables: dict[str, str] | None = None,
) -> None:
    """`settings` is the body of a `[tool.uv]` table: the project's indexes and sources."""
    from harness.subject.requirements import parse

    # Sources apply only to what a project depends on, so the requirements become one.
    named = [line for line in requirements if settings and parse(line)]
    command = ["pip", "install", "--quiet", "--python", str(python), *options]
    command += ["-r", "pyproject.toml"] if named else []
    command += ["--", *(line for line in requirements if line not in named)]
    _require(_with_indexes(command, named, settings, variables or {}, pip_settings.read()))


def export(project: Path, *, every_extra: bool) -> str:
    """The requirements in a project's uv.lock. Nothing is resolved, built or written."""
    options = ["--frozen", "--offline", "--all-packages", "--no-hashes", "--no-annotate"]
    options += ["--all-extras", "--all-groups"] if every_extra else []
    done = _uv("export", "--project", str(project), "--no-header", *options)
    if done.returncode:
        raise InputError(
            f"{project / 'uv.lock'} cannot be read. Run `uv lock`, or name a ready interpreter in "
            f"subject.python. uv said:\n{done.stderr.strip()[-2000:]}"
        )
    return done.stdout


def source_release(python: Path, package: str) -> tuple[str, str] | None:
    """The address and SHA-256 of a pinned package's source release, if the index has one."""
    options = ("--python", str(python), "--no-deps", "--format", "pylock.toml")

    def listed(pip: dict[str, str]) -> subprocess.CompletedProcess[str]:
        return _with_indexes(["pip", "compile", *options, "pyproject.toml"], [package], "", {}, pip)

    def wheels(release: dict[str, Any]) -> set[str]:
        return {each.get("hashes", {}).get("sha256") for each in release.get("wheels", ())} - {None}

    pip = pip_settings.read()
    _require(done := listed(pip))
    release = tomllib.loads(done.stdout)["packages"][0]
    # An extra index may mirror the wheel alone. The same wheel shows that it is the same release.
    main = {key: value for key, value in pip.items() if key not in pip_settings.EXTRA}
    if "sdist" not in release and main != pip and not (done := listed(main)).returncode:
        other = tomllib.loads(done.stdout)["packages"][0]
        release = other if wheels(other) & wheels(release) else release
    if not (found := release.get("sdist")):
        return None
    address = found.get("url") or Path(found["path"]).absolute().as_uri()
    return address, found.get("hashes", {}).get("sha256", "")


def _with_indexes(
    command: list[str],
    dependencies: list[str],
    settings: str,
    variables: dict[str, str],
    pip: dict[str, str],
) -> subprocess.CompletedProcess[str]:
    from harness.subject.sources import table_text

    project = (
        '[project]\nname = "harness-subject"\nversion = "0"\n'
        f"dependencies = {json.dumps(dependencies, ensure_ascii=False)}\n"
        f"[tool.uv]\n{table_text(pip_settings.added_to(tomllib.loads(settings), pip))}"
    )
    if "cert" in pip and "SSL_CERT_FILE" not in os.environ:
        variables = {"SSL_CERT_FILE": os.path.abspath(os.path.expanduser(pip["cert"]))} | variables
    return _uv(*command, project=project, variables=variables)


def _uv(
    *arguments: str, project: str = "", variables: dict[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    from uv import find_uv_bin

    # Away from the current folder, whose uv settings are not meant for this environment.
    with tempfile.TemporaryDirectory(prefix="harness-uv-") as folder:
        Path(folder, "pyproject.toml").write_text(project, encoding="utf-8")
        return subprocess.run(
            [find_uv_bin(), *arguments],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=folder,
            env=os.environ | (variables or {}),
        )


def _require(done: subprocess.CompletedProcess[str]) -> None:
    if done.returncode:
        raise InputError(
            "The subject's packages could not be installed. Check subject.package, "
            "subject.install and the network, or name a ready interpreter in subject.python. "
            f"uv said:\n{done.stderr.strip()[-2000:]}"
        )
