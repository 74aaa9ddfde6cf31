"""Puts the scratch folder back, so that no run sees the files that another one left."""

import os
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

_CLOCK_TICK_NS = 11_000_000


class _Entry(NamedTuple):
    mode: int
    modified: int
    content: bytes  # Of a file, or the destination of a link.


def overwrite(path: str, content: bytes) -> None:
    # Truncating to nothing first would make some file systems flush to disk.
    with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o644), "wb") as file:
        file.write(content)
        file.truncate()


class Snapshot:
    """The contents of a folder at one moment."""

    def __init__(self, root: str, without: str = "") -> None:
        self.root = root
        self._without = without
        self._entries: dict[str, _Entry] = {}  # Folders come before their contents.
        self._marks: dict[str, tuple[int, int, int] | None] = {}
        self.refresh()

    def refresh(self) -> None:
        """Take the folder as it is now."""
        same = self._entries.keys() - self._changed()
        contents = {path: self._entries[path].content for path in same}
        self._entries, self._marks = {}, {}
        self._read(self.root, contents)
        # A write within the same tick of the clock would leave a file's time as it is.
        newest = max(entry.modified for entry in self._entries.values())
        if 0 <= time.time_ns() - newest < _CLOCK_TICK_NS:
            time.sleep(_CLOCK_TICK_NS / 1e9)

    def restore(self, *, keep_bytecode: bool = False) -> None:
        """Undo every change, except perhaps for new bytecode of files that did not change."""
        changed = self._changed()
        unchanged = self._entries.keys() - changed if keep_bytecode else ()

        def keep(path: str) -> bool:
            folder, _, name = path.rpartition("/__pycache__/")
            source = f"{folder}/{name.partition('.')[0]}.py"
            return source in unchanged and name.endswith(".pyc") and _expires(path)

        for path in changed:
            self._put_back(path, keep)
        for path in changed:
            entry = self._entries[path]
            if not stat.S_ISLNK(entry.mode):
                os.chmod(path, stat.S_IMODE(entry.mode))
                os.utime(path, ns=(entry.modified, entry.modified))
            self._marks[path] = _mark(path)
        if keep_bytecode and changed:
            self.refresh()

    def _changed(self) -> list[str]:
        return [path for path, mark in self._marks.items() if _mark(path) != mark]

    def _read(self, path: str, contents: dict[str, bytes]) -> None:
        status = os.lstat(path)
        self._marks[path] = _mark(path)
        content = b""
        if path in contents:
            content = contents[path]
        elif stat.S_ISREG(status.st_mode):
            with open(path, "rb") as file:
                content = file.read()
        elif stat.S_ISLNK(status.st_mode):
            content = os.readlink(os.fsencode(path))
        self._entries[path] = _Entry(status.st_mode, status.st_mtime_ns, content)
        if stat.S_ISDIR(status.st_mode):
            for name in os.listdir(path):
                if f"{path}/{name}" != self._without:
                    self._read(f"{path}/{name}", contents)

    def _put_back(self, path: str, keep: Callable[[str], bool]) -> None:
        entry = self._entries[path]
        with suppress(FileNotFoundError):
            mode = os.lstat(path).st_mode
            linked = stat.S_ISLNK(mode) or (stat.S_ISREG(mode) and os.lstat(path).st_nlink > 1)
            if linked or stat.S_IFMT(mode) != stat.S_IFMT(entry.mode):
                remove(path)
            elif mode & 0o600 != 0o600 or stat.S_ISDIR(mode):
                os.chmod(path, 0o700)
        if stat.S_ISDIR(entry.mode):
            os.makedirs(path, exist_ok=True)
            for name in os.listdir(path):
                if f"{path}/{name}" not in self._entries:
                    remove(f"{path}/{name}", keep)
        elif stat.S_ISLNK(entry.mode):
            os.symlink(entry.content, path)
        elif stat.S_ISREG(entry.mode):
            overwrite(path, entry.content)
        else:
            raise OSError(f"{path} is a special file, which cannot be put back.")


def expires(bytecode: bytes) -> bool:
    """Whether it is valid only for one time of its source, or for one hash that is checked."""
    return bytecode[4:8] in (b"\0\0\0\0", b"\3\0\0\0")


def _expires(path: str) -> bool:
    if not stat.S_ISREG(os.lstat(path).st_mode):
        return False
    with open(path, "rb") as file:
        return expires(file.read(8))


def _mark(path: str) -> tuple[int, int, int] | None:
    try:
        status = os.lstat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def remove(path: str, keep: Callable[[str], bool] = lambda path: False) -> None:
    if not stat.S_ISDIR(os.lstat(path).st_mode):
        if not keep(path):
            os.unlink(path)
        return
    os.chmod(path, 0o700)
    for name in os.listdir(path):
        remove(f"{path}/{name}", keep)
    if not os.listdir(path):
        os.rmdir(path)
