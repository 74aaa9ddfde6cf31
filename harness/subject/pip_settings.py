"""The indexes that the user has given to pip, in uv's words.

uv reads none of pip's settings, and would ask the public index for a private name.
"""

import configparser
import os
import sys
from pathlib import Path
from typing import Any

from harness.errors import InputError

EXTRA = ("extra-index-url", "find-links")
_KEYS = ("index-url", *EXTRA, "no-index", "trusted-host", "cert")


def read() -> dict[str, str]:
    """As in pip, a later file overrides an earlier, `[install]` `[global]`, and a variable all."""
    sections: dict[str, dict[str, str]] = {"global": {}, "install": {}}
    for file in _files():
        parser = configparser.RawConfigParser()
        try:
            parser.read(file, encoding="utf-8-sig")
        except (configparser.Error, UnicodeDecodeError) as error:
            # The error would quote the line, which may hold a password.
            raise InputError(
                f"{file} cannot be read as pip's settings, so the index to use is not known. "
                "Mend it until `pip config list` accepts it."
            ) from error
        for name in filter(parser.has_section, sections):
            sections[name] |= {k.lstrip("-").replace("_", "-"): v for k, v in parser.items(name)}
    given = sections["global"] | sections["install"]
    found = {k: os.environ.get(f"PIP_{k.upper().replace('-', '_')}") or given.get(k) for k in _KEYS}
    return {key: value.strip() for key, value in found.items() if value and value.strip()}


def identity() -> list[str]:
    """For a cache's key: one name may be another package on another index."""
    return [f"{key}={value}" for key, value in read().items() if "index" in key or "links" in key]


def added_to(table: dict[str, Any], pip: dict[str, str]) -> dict[str, Any]:
    """A project's `[tool.uv]` table. What it or the user tells uv comes before what pip is told."""
    table, own = dict(table), list(table.get("index", ()))
    told = [table, *_users_uv_settings()]
    # Pip's further indexes need pip's rule, to go on when one has the name but no fitting version.
    # That would open uv's own further indexes to a public namesake, so those stand alone.
    has_further = any(map(_has_further, told)) or {"UV_INDEX", "UV_EXTRA_INDEX_URL"} & {*os.environ}
    extra = [] if has_further else _addresses(pip.get("extra-index-url", ""))
    if extra:
        table.setdefault("index-strategy", "unsafe-first-match")
    added: list[dict[str, Any]] = [{"url": url} for url in extra]
    if not any(map(_has_default, told)):
        if pip.get("no-index", "").lower() in ("1", "true", "yes", "on"):
            table["no-index"] = True
        elif "index-url" in pip:
            added.append({"url": _address(pip["index-url"]), "default": True})
    table["index"] = [*own, *added]
    links, hosts = _addresses(pip.get("find-links", "")), pip.get("trusted-host", "").split()
    table["find-links"] = [*table.get("find-links", ()), *links]
    table["allow-insecure-host"] = [*table.get("allow-insecure-host", ()), *hosts]
    return table


def _files() -> list[Path]:
    named = os.environ.get("PIP_CONFIG_FILE")
    if named == os.devnull:
        return []
    shared = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)
    support = "Library/Application Support/pip"
    folders = [*(f"{each}/pip" for each in shared), "/etc", f"/{support}"]
    if not (named and os.path.exists(named)):
        folders += ["~/.pip", f"{_config_home()}/pip", f"~/{support}"]
    files = [Path(os.path.expanduser(folder), "pip.conf") for folder in [*folders, sys.prefix]]
    return [*files, *([Path(named)] if named else [])]


def _config_home() -> str:
    return os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")


def _users_uv_settings() -> list[dict[str, Any]]:
    """Those in files. Its variables override any table by themselves."""
    from harness.subject.sources import read_toml

    tables = [read_toml(Path(folder, "uv"), "uv.toml") for folder in (_config_home(), "/etc")]
    return [each.values for table in tables for each in (table, table.table("pip"))]


def _has_default(table: dict[str, Any]) -> bool:
    return "index-url" in table or any(each.get("default") for each in table.get("index", ()))


def _has_further(table: dict[str, Any]) -> bool:
    further = (not (each.get("default") or each.get("explicit")) for each in table.get("index", ()))
    return "extra-index-url" in table or any(further)


def _address(typed: str) -> str:
    return typed if "://" in typed else os.path.abspath(os.path.expanduser(typed))


def _addresses(typed: str) -> list[str]:
    """Pip passes over a folder that is not there, where uv would stop."""
    found = map(_address, typed.split())
    paths = {each: each.removeprefix("file://") for each in found}
    return [
        each for each, path in paths.items() if "://" in path or "%" in path or os.path.exists(path)
    ]
