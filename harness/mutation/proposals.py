"""Reads what a writer of faults delivered. One bad fault never costs the others."""

import posixpath
import re
from contextlib import suppress
from dataclasses import replace
from importlib.util import decode_source
from pathlib import Path
from typing import Any

import yaml

from harness.errors import InputError
from harness.model import FAULTS_FILE, Files, Mutant
from harness.mutation import frozen
from harness.mutation.file_format import MAX_BYTES, MutantEntry, MutantsFile, Refused
from harness.mutation.screening import LeftOut, Screen
from harness.mutation.targets import Targets
from harness.plan import typed_file
from harness.plan.experiment import subject_path
from harness.plan.mutant_files import witness_path

MOST_FAULTS = 50  # Of one delivery. Each takes a run of pytest to check.


def read(files: Files, targets: Targets, target: str) -> tuple[list[Mutant], list[Refused]]:
    """The faults that are worth running, each with an id of its own, and all the others."""
    try:
        items = _items(files)
    except InputError as error:
        return [], [Refused(target=target, id=FAULTS_FILE, reason="unreadable", detail=str(error))]
    faults, refused, ids = [], [], set()
    reader = _Reader(files, targets, target)
    for number, item in enumerate(items, 1):
        given = item.get("id") if isinstance(item, dict) else None
        id = " ".join(given.split())[:80] if isinstance(given, str) else ""
        while not id or id in ids:
            id = f"{id or 'fault'}-{number}"
        ids.add(id)
        try:
            if number > MOST_FAULTS:
                raise LeftOut("too-many", f"Only the first {MOST_FAULTS} faults are tried.")
            faults.append(reader.fault(id, item))
        except LeftOut as why:
            refused.append(Refused(target=target, id=id, reason=why.args[0], detail=why.args[1]))
    return faults, refused


def _items(files: Files) -> list[Any]:
    if FAULTS_FILE not in files:
        raise InputError(f"There is no {FAULTS_FILE} beside the witnesses.")
    documents = re.split(rb"(?m)^---\s*$", files[FAULTS_FILE])
    if not (items := [item for each in documents for item in _listed_in(each)]):
        raise InputError(f"{FAULTS_FILE} has no list of faults under `mutants:`.")
    if len(items) == 1 and isinstance(items[0], InputError):
        raise items[0]
    return items


def _listed_in(text: bytes) -> list[Any]:
    """If it is not valid YAML, each entry is read by itself. An error stands for a bad one."""
    try:
        data = typed_file.parse(Path(FAULTS_FILE), text, max_values=MAX_BYTES).data
    except InputError as error:
        dash = re.search(rb"(?m)^ *- ", text)
        entries = re.split(rb"(?m)^(?=%s)" % dash[0], text)[1:] if dash else []
        if len(entries) < 2:
            return [error] if text.strip() else []
        return [item for entry in entries for item in _listed_in(entry)]
    items = data.get("mutants", data.get("faults")) if isinstance(data, dict) else data
    return items if isinstance(items, list) else []


def as_delivery(stored: MutantsFile, targets: Targets, target: str) -> Files:
    """Those of a frozen set that still fit a target, as if they were proposed again."""
    reader, items = _Reader({}, targets, target), []
    for entry in stored.mutants:
        item = entry.model_dump(include={"file", "find", "replace", "why", "witness"})
        item["line"] = str(targets.places.get((entry.file, entry.anchor), entry.line))
        with suppress(LeftOut):
            reader.fault(entry.id, item)
            items.append({"id": entry.id.rpartition("-")[0]} | item)  # Less the hash of its edit.
    return {FAULTS_FILE: yaml.safe_dump({"mutants": items}).encode()} if items else {}


class _Reader:
    def __init__(self, files: Files, targets: Targets, target: str) -> None:
        self._files = files
        self._sources = targets.sources
        self._region = targets.regions[target]
        self._screen = Screen(targets.sources)

    def fault(self, id: str, item: Any) -> Mutant:
        if isinstance(item, InputError):
            raise LeftOut("unreadable", str(item).partition(": ")[2])
        item = item if isinstance(item, dict) else {}
        for key in ("file", "find", "replace", "why", "witness"):
            value = item.get(key)
            if not (isinstance(value, str) and (value.strip() or key == "replace")):
                raise LeftOut("unreadable", f"It needs `{key}`, as text.")
        mutant = self._edit(id, item)
        mutant = replace(mutant, why=" ".join(item["why"].split()), witness=self._witness(item))
        self._screen.new_code(mutant)
        return mutant

    def _edit(self, id: str, item: dict[str, Any]) -> Mutant:
        path, region = self._path(subject_path(item["file"])), self._region
        outside = LeftOut("outside-target", f"It edits {path} outside {region.key}.")
        if path not in region.spans:
            raise outside
        find = item["find"].replace("\r\n", "\n")
        if not (places := frozen.places_of(self._sources[path], find, None, None)):
            raise LeftOut("does-not-apply", f"{find[:200]!r} is not in {path}.")
        length = find.removesuffix("\n").count("\n") + 1
        places = [p for p in places if all(region.holds(path, p[0] + n) for n in range(length))]
        if not places:
            raise outside
        if len(places) > 1:
            places = [place for place in places if str(place[0]) == item.get("line")]
        if len(places) != 1:
            raise LeftOut("does-not-apply", f"{find[:200]!r} is in the target more than once.")
        if find == item["replace"]:
            raise LeftOut("changes-nothing", "`replace` is the same as `find`.")
        [(line, column)] = places
        entry = MutantEntry(
            id="new", file=path, line=line, column=column, find=find, replace=item["replace"]
        )
        try:
            fits = frozen.fitted(
                typed_file.TypedFile(Path(FAULTS_FILE), b""), 0, entry, self._sources
            )
        except InputError as error:
            raise LeftOut("does-not-apply", str(error).partition(": ")[2]) from None
        return replace(fits, id=id, operator="writer", source="writer")

    def _path(self, given: str) -> str:
        """The target's file, where a model gave only the end of its path, or its module's name."""
        module = given.replace(".", "/")
        ends = tuple(f"/{each}" for each in (given, f"{module}.py", f"{module}/__init__.py"))
        meant = [path for path in self._region.spans if f"/{path}".endswith(ends)]
        return meant[0] if len(meant) == 1 else given

    def _witness(self, item: dict[str, Any]) -> str:
        """Only from the delivery: a path that leads out of it names nothing."""
        if not (path := witness_path(item["witness"], None)):
            return str(item["witness"])
        path = posixpath.normpath(path)
        # It may be given from the root of a workspace, or have been renamed for pytest to collect.
        folder, name = posixpath.split(f"/{path}")
        given = (f"/{path}", posixpath.join(folder, f"test_{name}"))
        names = [n for n in self._files if any(each.endswith(f"/{n}") for each in given)]
        names = [path] if path in self._files else names
        try:
            if names and (text := decode_source(self._files[max(names, key=len)])):
                return text
        except (SyntaxError, ValueError):
            raise LeftOut("unreadable", f"Its witness {path} is not UTF-8 text.") from None
        raise LeftOut("unreadable", f"Its witness {path} is missing or empty.")
