"""The one hash by which run folders of format 1 know their subject.

It rests on that format's rule for which files count, so nothing here may change. It serves only
to tell that such a subject is as it was.
"""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from glob import escape
from pathlib import Path

from harness.model import digest_files
from harness.record.inputs import SubjectInputs, SubjectSource
from harness.record.run_folder import is_run_folder
from harness.subject.environment import Environment
from harness.subject.survey import matching

_CONFIG = re.compile(r"\.?pytest\.(toml|ini)|pyproject\.toml|tox\.ini|setup\.cfg")
_NEVER = re.compile(r"\..*|__pycache__|node_modules|.*\.egg-info")
_BUILT = ("build", "dist", "htmlcov", "mutants", "site", "_build")
_JUNK = re.compile(r".*(\.pyc|\.swp|~)|\.(coverage.*|DS_Store|env.*|git)")
_KEPT_LOOSE = re.compile(r"(?i).*\.(pyi?|so)|(readme|licen[cs]e|copying).*|pkg-info|manifest\.in")
_DOCUMENT = re.compile(r"(?i)(readme|licen[cs]e|copying|change|history)[^/]*|docs?/.*(?<!\.py)")


def identity(root: Path, source: SubjectSource, base: Path) -> str:
    root, base = root.resolve(), base.resolve()
    named = [*source.code, *source.baseline, *(source.support or ())]
    own = [os.path.normpath(os.path.join(escape(str(base)), glob)) for glob in source.own]
    found = {file.relative_to(root).as_posix(): file for file in _walk(root, own, named)}
    asked_for = {path for pattern in named if pattern != "." for path in matching(pattern, found)}
    loose = {
        path
        for path, file in found.items()
        if file.parent in (root, base)
        and not (_KEPT_LOOSE.fullmatch(file.name) or _CONFIG.fullmatch(path) or path in asked_for)
    }
    files = {path: file.read_bytes() for path, file in found.items() if path not in loose}
    code = b"\n".join(c for p, c in files.items() if p.endswith(".py") or _CONFIG.fullmatch(p))
    files |= {p: found[p].read_bytes() for p in loose if os.fsencode(found[p].name) in code}
    return digest_files(
        {p: c.replace(b"\r\n", b"\n") for p, c in files.items() if not _DOCUMENT.fullmatch(p)}
    )


def of_environment(found: Environment, inputs: SubjectInputs) -> str:
    """Its hash, made as that in `inputs` was. Format 1 knew packages by their versions alone."""
    return (found if inputs.manifest else replace(found, local=())).digest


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
            or any((folder / marker).exists() for marker in ("pyvenv.cfg", "conda-meta"))
            or is_run_folder(folder)
            or is_own(folder)
            or (folder.is_symlink() and folder.parent.resolve().is_relative_to(folder.resolve()))
        )

    for top, folders, names in os.walk(root, followlinks=True):
        folders[:] = [name for name in folders if wanted(Path(top, name))]
        for file in (Path(top, name) for name in names if not _JUNK.fullmatch(name)):
            if file.is_file() and not is_own(file):
                yield file
