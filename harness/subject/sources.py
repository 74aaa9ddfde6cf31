"""Where a project says that its dependencies come from: folders, repositories and indexes.

A name that the project gives a source is never looked for anywhere else.
"""

import json
import os
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from packaging.markers import InvalidMarker, Marker
from packaging.utils import canonicalize_name

from harness.model import Files
from harness.subject import requirements, settings
from harness.subject.settings import Table

_PASSED_ON = (
    *("index-url", "extra-index-url", "find-links", "no-index", "index-strategy", "prerelease"),
    *("keyring-provider", "allow-insecure-host", "exclude-newer", "constraint-dependencies"),
)
_INDEX_OPTIONS: dict[str, dict[str, Any]] = {
    "index_url": {"default": True},
    "extra_index_urls": {"default": False},
    "find_links": {"default": False, "format": "flat"},
}


def read_toml(folder: Path, name: str = "pyproject.toml") -> Table:
    file = folder / name
    return settings.parse(str(file), file.read_bytes() if file.is_file() else b"")


def project_name(pyproject: Table) -> str:
    name = pyproject.table("project").text("name") or pyproject.table("tool", "poetry").text("name")
    return canonicalize_name(name)


class Sources:
    def __init__(self) -> None:
        self.local: dict[str, Path] = {}  # By name.
        self._remote: dict[str, list[dict[str, Any]]] = {}
        self._indexes: list[dict[str, Any]] = []
        self._options: dict[str, Any] = {}
        self._overrides: list[str] = []
        self._read: set[Path] = set()

    def add(self, folder: Path) -> None:
        """Learn what a project says, and then its workspace. The first word on a name holds."""
        if folder in self._read:
            return
        self._read.add(folder)
        pyproject = read_toml(folder)
        if name := project_name(pyproject):
            self.local.setdefault(name, folder)
        self._add_uv(folder, pyproject)
        self._add_poetry(folder, pyproject.table("tool", "poetry"))
        for source in pyproject.table("tool", "pdm").tables("source"):
            name = source.text("name")
            self._add_index(
                folder, {"name": name, "url": source.text("url"), "default": name == "pypi"}
            )
        self.add(root := workspace_of(folder))
        for member in _members(root):
            self.local.setdefault(project_name(read_toml(member)), member)

    def add_requirement_files(self, folder: Path, files: Files) -> None:
        for path in requirements.requirement_files(files):
            if path.startswith(("doc", "example")):
                continue
            for options in requirements.file_options(files, path):
                for key, kind in _INDEX_OPTIONS.items():
                    given = options.get(key) or []
                    for url in [given] if isinstance(given, str) else given:
                        self._add_index(folder, {"url": os.path.expandvars(url)} | kind)

    def must_be_local(self, name: str) -> bool:
        """Whether the project expects this from a workspace, whether or not it is there."""
        return any("workspace" in entry for entry in self._remote.get(name, ()))

    def for_uv(self, provided: list[str], pins: Sequence[str] = ()) -> str:
        """The body of a `[tool.uv]` table. Nothing may bring in a package named in `provided`."""
        remote = {n: each for n, each in self._remote.items() if not self.must_be_local(n)}
        never = [f"{name}; sys_platform == 'never'" for name in provided]
        table = {"index": self._indexes, "sources": remote}
        table |= {"override-dependencies": [*self._overrides, *never], **self._options}
        table["constraint-dependencies"] = [
            *self._options.get("constraint-dependencies", ()),
            *pins,
        ]
        return table_text(table)

    def _add_uv(self, folder: Path, pyproject: Table) -> None:
        uv = pyproject.table("tool", "uv")
        for table in (read_toml(folder, "uv.toml"), uv):
            for index in table.tables("index"):
                self._add_index(folder, index.values | {"url": index.text("url")})
            for part in (table.table("pip"), table):
                given = {key: part.values[key] for key in _PASSED_ON if key in part}
                for key in {"find-links", "extra-index-url"} & given.keys():
                    given[key] = [_address(folder, each) for each in part.texts(key)]
                if "index-url" in given:
                    given["index-url"] = _address(folder, part.text("index-url"))
                self._options = given | self._options
        self._overrides += uv.texts("override-dependencies")
        sources = uv.table("sources")
        for typed in sources.values:
            name = canonicalize_name(typed)
            if name in self.local or name in self._remote:
                continue
            for entry in filter(_applies, sources.tables(typed)):
                if "path" in entry:
                    self.local.setdefault(name, (folder / entry.text("path")).resolve())
                else:
                    kept = {k: v for k, v in entry.values.items() if k not in ("extra", "group")}
                    self._remote.setdefault(name, []).append(kept)

    def _add_poetry(self, folder: Path, poetry: Table) -> None:
        sources = poetry.tables("source")
        public = any(source.text("name").lower() == "pypi" for source in sources)
        primary = [s for s in sources if s.text("priority") in ("", "primary", "default")]
        for source in sources:
            if source.text("url"):
                index = {"name": _index_name(source.text("name")), "url": source.text("url")}
                # With a primary source of its own, Poetry does not ask the public index.
                last = not public and primary[-1:] == [source]
                explicit = source.text("priority") == "explicit"
                self._add_index(folder, index | {"default": last, "explicit": explicit})
        groups = poetry.table("group")
        tables = [poetry.table("dependencies"), poetry.table("dev-dependencies")]
        for table in (*tables, *(groups.table(name, "dependencies") for name in groups.values)):
            for typed, entry in requirements.poetry_entries(table):
                name = canonicalize_name(typed)
                if "path" in entry:
                    self.local.setdefault(name, (folder / entry.text("path")).resolve())
                elif entry.text("source").lower() not in ("", "pypi"):
                    self._remote.setdefault(name, [{"index": _index_name(entry.text("source"))}])

    def _add_index(self, folder: Path, index: dict[str, Any]) -> None:
        index = index | {"url": _address(folder, index["url"])}
        if any(each.get("default") for each in self._indexes):
            index.pop("default", None)
        key = "name" if "name" in index else "url"
        if not any(each.get(key) == index[key] for each in self._indexes):
            self._indexes.append(index)


def workspace_of(folder: Path) -> Path:
    """The root of the uv workspace that a project belongs to, or else the project."""
    return next((root for root in (folder, *folder.parents) if folder in _members(root)), folder)


def _members(root: Path) -> list[Path]:
    """The projects of the uv workspace at `root`, if there is one."""
    file = root / "pyproject.toml"
    if not (os.access(file, os.R_OK) and file.is_file() and b"workspace" in file.read_bytes()):
        return []
    workspace = read_toml(root).table("tool", "uv", "workspace")
    patterns = [os.path.relpath(root / each, root) for each in workspace.texts("members")]
    found = [path for each in patterns if each != "." for path in sorted(root.glob(each))]
    excluded = [os.path.normpath(root / each) for each in workspace.texts("exclude")]
    found = [path for path in found if not any(fnmatchcase(str(path), x) for x in excluded)]
    members = [path.resolve() for path in found if (path / "pyproject.toml").is_file()]
    return [root, *members] if workspace.values else []


def _applies(entry: Table) -> bool:
    try:
        return (
            "path" not in entry or "marker" not in entry or Marker(entry.text("marker")).evaluate()
        )
    except InvalidMarker as error:
        raise entry.error("marker", "is not a valid marker") from error


def _address(folder: Path, typed: str) -> str:
    return typed if "://" in typed else os.path.normpath(folder / typed)


def _index_name(typed: str) -> str:
    return re.sub(r"[^\w.-]", "-", typed)


def table_text(table: dict[str, Any]) -> str:
    return "".join(f"{key} = {_toml(value)}\n" for key, value in table.items() if value)


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str)
