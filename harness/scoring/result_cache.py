"""Results by the content that they depend on. Losing any of this costs time, and nothing else."""

import json
import sqlite3
import zlib
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

from harness.model import digest_files, digest_of

_TABLE = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS parts (name TEXT, entries BLOB);
CREATE INDEX IF NOT EXISTS by_name ON parts (name);
"""


@cache
def engine_digest() -> str:
    """Changes with the code that makes results, so an upgrade never inherits an old answer."""
    package = Path(__file__).parent.parent
    # These also lay out the copy, apply a mutant, and give pytest its arguments.
    patterns = ("scoring/**/*.py", "processes/*.py", "subject/*.py", "model.py")
    files = [file for pattern in patterns for file in package.glob(pattern)]
    return digest_files({f"{file.parent.name}/{file.name}": file.read_bytes() for file in files})


@dataclass(frozen=True)
class Cached:
    """One mapping in the cache's database, which grows a part at a time."""

    file: Path
    name: str

    @classmethod
    def of(cls, folder: Path, key: object) -> Self:
        return cls(folder / "results.sqlite", digest_of([engine_digest(), key]))

    def read(self) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for (part,) in self._execute("SELECT entries FROM parts WHERE name = ? ORDER BY rowid"):
            with suppress(zlib.error):  # It has a checksum, which SQLite has not.
                entries |= json.loads(zlib.decompress(part))
        return entries

    def add(self, entries: dict[str, Any]) -> None:
        part = zlib.compress(json.dumps(entries).encode())
        self._execute("INSERT INTO parts VALUES (?, ?)", part)

    def forget(self) -> None:
        self._execute("DELETE FROM parts WHERE name = ?")

    def _execute(self, statement: str, *values: object) -> list[Any]:
        with suppress(OSError):
            self.file.parent.mkdir(parents=True, exist_ok=True)
            try:
                with closing(sqlite3.connect(self.file, isolation_level=None)) as database:
                    database.executescript(_TABLE)
                    return database.execute(statement, (self.name, *values)).fetchall()
            except sqlite3.OperationalError:
                pass  # It is locked, full or read-only.
            except sqlite3.DatabaseError:
                self.file.unlink()  # It is damaged.
        return []
