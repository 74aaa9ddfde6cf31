"""Reads the YAML files that people type, so that every complaint can name its line.

Scalars stay text until the schema asks for a number: a level named `no` or `4.10` is a name.
"""

import difflib
import re
import types
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from harness.errors import InputError

MAX_DEPTH = 20
M = TypeVar("M", bound=BaseModel)
Key = tuple[str | int, ...]

# Below these keys, text names a file or quotes code, where the spelling of an accent matters.
_AS_TYPED = frozenset(
    {"path", "python", "include", "support", "code", "baseline", "deselect", "sha256", "env"}
    | {"mutants", "folder", "command", "args", "reads", "files", "output"}
)
_ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200b\u202f\u205f\u2060\u3000]")

_EXPECTED = {
    "string_type": "must be text. If it starts with { or [, or holds ': ', put it in quotes",
    "string_too_short": "is empty. Fill it in",
    "too_short": "is empty. Give at least one",
    "int_parsing": "must be a whole number, such as 3",
    "int_type": "must be a whole number, such as 3",
    "float_parsing": "must be a plain number, such as 0.1",
    "float_type": "must be a plain number, such as 0.1",
    "list_type": "must be a list, such as [a, b]",
    "dict_type": "must be a mapping of `name: value` lines",
    "model_type": "must be a mapping of `key: value` lines",
}


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or else all of them."""
    choices = list(choices)
    if not choices:
        return "There is none to choose from."
    near = difflib.get_close_matches(word.lower(), choices, n=1)
    return f"Did you mean {near[0]!r}?" if near else f"Choose from: {', '.join(choices[:30])}."


@dataclass
class TypedFile:
    path: Path
    content: bytes
    data: Any = None
    lines: dict[Key, int] = field(default_factory=dict)

    def error(self, key: Key, message: str) -> InputError:
        while key and key not in self.lines:
            key = key[:-1]
        return InputError(f"{self.path}:{self.lines.get(key, 1)}: {message}")

    def odd_space(self, first: int, last: int) -> InputError | None:
        """For lines that were refused. YAML takes such a character for a letter."""
        lines = self.content.decode(errors="replace").split("\n")
        for number in range(max(first, 1), min(last, len(lines)) + 1):
            bare = re.sub(r""""[^"]*"|'[^']*'|(^| )#.*""", "", lines[number - 1])
            if found := _ODD_SPACE.search(bare):
                name = f"{unicodedata.name(found[0]).lower()} (U+{ord(found[0]):04X})"
                return InputError(
                    f"{self.path}:{number}: this line holds an invisible character, the {name}, "
                    "which YAML does not take for a space. Type a plain space in its place."
                )
        return None

    def validate(self, schema: type[M]) -> M:
        if not isinstance(self.data, dict):
            message = "expected `key: value` lines. See docs/reference.md for them."
            raise self.odd_space(1, len(self.content)) or self.error((), message)
        if self.data.get("format", "1") != "1":
            raise self.error(
                ("format",), "this release reads format 1 only. Correct it, or upgrade harness."
            )
        try:
            return schema.model_validate(self.data)
        except ValidationError as invalid:
            # A misspelt key is also a missing one, and the misspelling is the better clue.
            first = min(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
            key = tuple(part for part in first["loc"] if part != "[key]")
            line = self.lines.get(key, 0)
            # A key that runs into its value makes one text of the lines below the key above it.
            odd = self.odd_space(line, line + (first["type"] in ("model_type", "dict_type")))
            raise odd or self.error(first["loc"], _explain(first, schema)) from None


def read(path: Path, *, max_bytes: int) -> TypedFile:
    """Parse a file. It may hold as many values as `max_bytes`, once aliases are expanded."""
    try:
        with path.open("rb") as stream:
            content = stream.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
    if len(content) > max_bytes:
        raise InputError(f"{path} is over {max_bytes // 2**20} MB. Is it the right file?")
    return parse(path, content, max_values=max_bytes)


def parse(path: Path, content: bytes, *, max_values: int) -> TypedFile:
    file = TypedFile(path, content)
    try:
        _Builder(file, yaml.parse(content, Loader=yaml.CBaseLoader), max_values).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        start = error.context_mark
        line = mark.line + 1 if mark else 1
        raise file.odd_space(min(line - 1, start.line + 1 if start else line), line) or InputError(
            f"{path}:{line}: this is not valid YAML: {error.problem}"
            + (f" ({error.context} from line {start.line + 1})" if start else "")
            + ". Indent with spaces, and put quotes around text that holds { } or ': '."
        ) from None
    except yaml.YAMLError:
        raise InputError(f"{path} is not plain UTF-8 text. Save it as UTF-8.") from None
    return file


class _Builder:
    def __init__(self, file: TypedFile, events: Iterator[Any], max_values: int) -> None:
        self.file = file
        self.events = events
        self.max_values = max_values
        self.size = 0
        self.anchors: dict[str, tuple[Any, int]] = {}

    def document(self) -> None:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.value(event, ())
                if self.file.data is None:
                    self.file.data = value
                elif value is not None:
                    raise self.error(event, "a second document starts here. Remove the `---`.")

    def error(self, event: Any, message: str) -> InputError:
        return InputError(f"{self.file.path}:{event.start_mark.line + 1}: {message}")

    def until(self, end: type) -> Iterator[Any]:
        return takewhile(lambda event: not isinstance(event, end), self.events)

    def value(self, event: Any, key: Key) -> Any:
        before = self.size
        self.size += 1
        value: Any
        if len(key) > MAX_DEPTH:
            raise self.error(event, f"this is nested over {MAX_DEPTH} deep. Check the brackets.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, f"no anchor is named {event.anchor}. Put it in quotes.")
            value, size = self.anchors[event.anchor]
            self.size += size
            if self.size > self.max_values:
                raise self.error(event, "aliases expand to too many values. Use fewer.")
            return value
        if isinstance(event, yaml.ScalarEvent):
            if "\0" in event.value:
                raise self.error(
                    event, "this holds a NUL character (\\0). Write / or \\\\ in a path."
                )
            value = None if not event.style and event.value in ("", "~", "null") else event.value
            value = value and _composed(value, key)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            for item in self.until(yaml.SequenceEndEvent):
                self.file.lines[(*key, len(value))] = item.start_mark.line + 1
                value.append(self.value(item, (*key, len(value))))
        else:
            value = self.mapping(key)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.size - before)
        return value

    def mapping(self, key: Key) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for event in self.until(yaml.MappingEndEvent):
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(event, "a key must be a word. Put quotes around text with { }.")
            inner = (*key, name := _composed(event.value, key))
            if name in values:
                first = self.file.lines[inner]
                raise self.error(
                    event, f"{event.value!r} is already given on line {first}. Keep one of them."
                )
            self.file.lines[inner] = line
            values[name] = self.value(next(self.events), inner)
        merged = values.pop("<<") if isinstance(values.get("<<"), dict) else {}
        return merged | values


def _composed(text: str, key: Key) -> str:
    """An accent is the same whether it was typed as a mark of its own or with its letter."""
    return unicodedata.normalize("NFC", text) if _AS_TYPED.isdisjoint(key) else text


def _explain(error: ErrorDetails, schema: type[BaseModel]) -> str:
    key = tuple(part for part in error["loc"] if part != "[key]")
    name = ".".join(str(part) for part in key if isinstance(part, str))
    if error["type"] == "extra_forbidden":
        return f"unknown key {key[-1]!r}. {suggest(str(key[-1]), _keys_at(schema, key[:-1]))}"
    if error["type"] == "missing":
        return f"{name} is missing. Add it: see docs/reference.md."
    if error["type"] == "value_error":
        return f"{name}: {error['ctx']['error']}."
    if error["input"] is None:
        return f"{name} has no value. Give it one, or remove the line."
    return f"{name} {_EXPECTED.get(error['type'], error['msg'].removeprefix('Input '))}."


def _keys_at(kind: Any, key: Key) -> list[str]:
    """The keys that the schema allows at one place."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Annotated, Union, types.UnionType):
        return _keys_at(arguments[0], key)
    if origin in (dict, list):
        return _keys_at(arguments[-1], key[1:])
    fields = {info.alias or name: info.annotation for name, info in kind.model_fields.items()}
    return _keys_at(fields[key[0]], key[1:]) if key else list(fields)
