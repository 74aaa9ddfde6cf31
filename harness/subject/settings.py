"""Reads a project's TOML and INI files, and refuses a setting of the wrong shape by name."""

import configparser
import tomllib
from dataclasses import dataclass, field
from typing import Any, Self

from harness.errors import InputError
from harness.model import Files


@dataclass(frozen=True)
class Table:
    """A table of one file. One that is absent is empty."""

    file: str
    values: dict[str, Any] = field(default_factory=dict)
    keys: tuple[str, ...] = ()  # That lead here.

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def table(self, *keys: str) -> Self:
        if not keys:
            return self
        return self._inner(keys[0], self.values.get(keys[0], {})).table(*keys[1:])

    def tables(self, key: str) -> list[Self]:
        """One table, or a list of them."""
        value = self.values.get(key, [])
        return [self._inner(key, each) for each in (value if isinstance(value, list) else [value])]

    def text(self, key: str) -> str:
        value = self.values.get(key, "")
        if not isinstance(value, str) or "\0" in value:
            raise self.error(key, "must be text")
        return value

    def items(self, key: str) -> list[Any]:
        value = self.values.get(key, [])
        if not isinstance(value, list):
            raise self.error(key, "must be a list")
        return value

    def texts(self, key: str) -> list[str]:
        if not all(isinstance(each, str) and "\0" not in each for each in self.items(key)):
            raise self.error(key, "must be a list of texts")
        return self.items(key)

    def error(self, key: str, fault: str) -> InputError:
        return InputError(
            f"The subject's {self.file}: {'.'.join([*self.keys, key])} {fault}. Mend it."
        )

    def _inner(self, key: str, value: object) -> Self:
        if not isinstance(value, dict):
            raise self.error(key, "must be a table")
        return type(self)(self.file, value, (*self.keys, key))


def parse(name: str, content: bytes) -> Table:
    try:
        text = content.decode("utf-8-sig")
        if name.endswith((".toml", ".lock")):
            return Table(name, tomllib.loads(text))
        parser = configparser.ConfigParser(interpolation=None, strict=False)
        parser.optionxform = str  # type: ignore[assignment, method-assign]
        parser.read_string(text)
        return Table(name, {section: dict(parser[section]) for section in parser.sections()})
    except (ValueError, configparser.Error) as error:
        raise InputError(f"The subject's {name} is not valid: {error}. Mend it.") from error


def read(files: Files, name: str) -> Table:
    return parse(name, files.get(name, b""))
