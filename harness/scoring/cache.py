"""Results by the content that they depend on. Losing any of this costs time, and nothing else."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

from harness.model import digest, digest_files, digest_of

_CHECK_LENGTH = 16


@cache
def engine_digest() -> str:
    """Changes with the code that makes results, so an upgrade never inherits an old answer."""
    package = Path(__file__).parent.parent
    # These also lay out the copy, apply a mutant, and give pytest its arguments.
    patterns = ("scoring/**/*.py", "processes/*.py", "subject/*.py", "model.py")
    files = [file for pattern in patterns for file in package.glob(pattern)]
    return digest_files({f"{file.parent.name}/{file.name}": file.read_bytes() for file in files})


@dataclass(frozen=True)
class CacheFile:
    """A mapping kept as an append-only file. A line counts only if its checksum is right."""

    file: Path

    @classmethod
    def of(cls, folder: Path, key: object) -> Self:
        return cls(folder / digest_of([engine_digest(), key])[:32])

    def read(self) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        with suppress(OSError):
            for line in self.file.read_bytes().split(b"\n"):
                check, payload = line[:_CHECK_LENGTH], line[_CHECK_LENGTH:]
                if check == self._check(payload):
                    entries |= json.loads(payload)
        return entries

    def add(self, entries: dict[str, Any]) -> None:
        payload = json.dumps(entries, separators=(",", ":")).encode()
        with suppress(OSError):
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with self.file.open("ab") as file:
                # The line break comes first, to part this from a line that was cut short.
                file.write(b"\n" + self._check(payload) + payload)

    def forget(self) -> None:
        with suppress(OSError):
            self.file.unlink()

    def _check(self, payload: bytes) -> bytes:
        return digest(self.file.name.encode() + payload)[:_CHECK_LENGTH].encode()
