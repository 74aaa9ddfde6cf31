"""Prints what an interpreter is made of. It runs in the subject's interpreter, of any age."""

import json
import os
import sys
from importlib import import_module
from importlib.util import find_spec


def places(name: str) -> "list[str]":
    """Where a top-level module would be imported from."""
    try:
        spec = find_spec(name)
    except (ImportError, ValueError):
        return []
    found = list(spec.submodule_search_locations or [spec.origin or ""]) if spec else []
    return [place for place in found if place and os.path.exists(place)]


def editable(folder: str) -> "list[str]":
    """The modules of packages that an import hook finds in their own projects."""
    found = []
    for name in os.listdir(folder):
        info = os.path.join(folder, name)
        try:
            with open(os.path.join(info, "direct_url.json"), "rb") as file:
                if not json.load(file)["dir_info"]["editable"]:
                    continue
        except (OSError, ValueError, KeyError, TypeError):
            continue
        modules = [name.partition("-")[0].lower()]
        if os.path.exists(os.path.join(info, "top_level.txt")):
            with open(os.path.join(info, "top_level.txt"), encoding="utf-8") as names:
                modules = names.read().split()
        found += [place for module in modules for place in places(module)]
    return found


def main() -> None:
    for module in sys.argv[1:]:  # So that the loader names the libraries that they need.
        try:  # noqa: SIM105
            import_module(module)
        except ImportError:
            pass
    folders = [folder for folder in sys.path if os.path.isdir(folder)]
    facts = {
        "name": sys.implementation.name,
        "version": sys.version_info[:3],
        "prefixes": [
            sys.prefix,
            sys.base_prefix,
            os.path.dirname(os.path.realpath(sys.executable)),
        ],
        "folders": folders,
        "editable": [place for folder in folders for place in editable(folder)],
    }
    print("\n" + json.dumps(facts))


main()
