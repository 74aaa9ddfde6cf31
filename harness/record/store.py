"""Evidence, stored under the hash of its content."""

import hashlib
import os
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TypeVar

import msgspec

from harness.errors import RecordError
from harness.model import Files, digest

T = TypeVar("T")
RESTORE = "Restore the run folder from version control or a backup."


def write_durably(file: Path, content: bytes) -> None:
    """Replace `file` whole or not at all."""
    partial = file.with_name(f".{file.name}.partial")
    try:
        with partial.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


class Store:
    def __init__(
        self, folder: Path, guard: Callable[[], AbstractContextManager[None]] = nullcontext
    ) -> None:
        self.folder = folder
        self._guard = guard  # Entered around each write, which it may refuse.

    def put(self, content: bytes) -> str:
        key = digest(content)
        file = self.folder / key
        if not file.exists() or file.read_bytes() != content:
            with self._guard():
                self.folder.mkdir(exist_ok=True)
                write_durably(file, content)
        return key

    def put_text(self, text: str) -> str:
        return self.put(text.encode(errors="replace")) if text else ""

    def put_value(self, value: object) -> str:
        return self.put(msgspec.json.encode(value))

    def put_files(self, files: Files) -> dict[str, str]:
        return {path: self.put(content) for path, content in sorted(files.items())}

    def get(self, key: str) -> bytes:
        """Reads what `verify` has passed, as opening a ledger does for all that it refers to."""
        return (self.folder / key).read_bytes()

    def text(self, key: str) -> str:
        return self.get(key).decode(errors="replace") if key else ""

    def value(self, key: str, kind: type[T]) -> T:
        return msgspec.json.decode(self.get(key), type=kind)

    def files(self, keys: Mapping[str, str]) -> Files:
        return {path: self.get(key) for path, key in keys.items()}

    def verify(self, key: str, owner: str) -> None:
        file = self.folder / key
        if not file.is_file():
            raise RecordError(f"{file}: this evidence for {owner} is missing. {RESTORE}")
        with file.open("rb") as stream:
            if hashlib.file_digest(stream, "sha256").hexdigest() != key:
                raise RecordError(f"{file}: this evidence for {owner} was altered. {RESTORE}")
