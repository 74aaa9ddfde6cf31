"""The append-only, hash-chained ledger. Nothing else writes the record.

A chain cannot show that its last entries were cut off, so `HEAD` names the last one. It is
written after the entry: a crash leaves the ledger ahead of `HEAD`, and only damage leaves it
behind.
"""

import json
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from io import FileIO
from pathlib import Path
from time import sleep

import msgspec

from harness.errors import InputError, RecordError
from harness.model import digest_of
from harness.record.history import Counted, Entry, Event, History, Noted
from harness.record.results import Count
from harness.record.run_folder import GIT_ATTRIBUTES, HEAD, LEDGER, OBJECTS
from harness.record.store import RESTORE, Store, write_durably

FORMAT = 2
_FOR_GIT = {
    GIT_ATTRIBUTES: b"* -text\n",
    ".gitignore": b"/cache/\n/by-hand/\n/report*.html\n*.partial\n",
}


class _Head(msgspec.Struct):
    seq: int
    hash: str


class Record:
    """A run folder, verified whole when it is opened."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.store = Store(folder / OBJECTS)
        self.history = History([])
        self._torn = b""
        self._read()

    def counted(self, number: int | None = None) -> Counted:
        """The entry of a count: by default, the latest."""
        counts = self.history.all(Counted)
        if not counts:
            raise InputError(f"{self.folder} holds no count yet. Make one with `harness run`.")
        if number is not None and not 1 <= number <= len(counts):
            raise InputError(
                f"{self.folder} has no count {number}. Choose one from 1 to {len(counts)}."
            )
        return counts[-1 if number is None else number - 1]

    def count(self, counted: Counted) -> Count:
        return self.store.value(counted.count, Count)

    def _read(self) -> None:
        file = self.folder / LEDGER
        head = self._read_head()  # First, as a run may be appending meanwhile.
        *lines, self._torn = (file.read_bytes() if file.exists() else b"").split(b"\n")
        verified = {""}
        for seq, line in enumerate(lines, 1):
            entry = self._parse(line, seq)
            for key in set(entry.event.evidence()) - verified:
                self.store.verify(key, f"entry {seq} of the ledger")
                verified.add(key)
            self.history.entries.append(entry)
        if head is None:
            if lines or self._torn or self.store.folder.exists():
                raise RecordError(f"{self.folder / HEAD} is missing. {RESTORE}")
        elif head.seq > len(lines):
            raise RecordError(
                f"{file} has {len(lines)} whole entries, but {head.seq} were written. {RESTORE}"
            )
        elif head.seq and self.history.entries[head.seq - 1].hash != head.hash:
            raise RecordError(f"{file}:{head.seq}: this entry was rewritten. {RESTORE}")

    def _read_head(self) -> _Head | None:
        file = self.folder / HEAD
        try:
            return msgspec.json.decode(file.read_bytes(), type=_Head) if file.exists() else None
        except (msgspec.DecodeError, UnicodeError) as error:
            raise RecordError(f"{file} is damaged. {RESTORE}") from error

    def _parse(self, line: bytes, seq: int) -> Entry:
        where = f"{self.folder / LEDGER}:{seq}"
        try:
            body = json.loads(line)
            claimed = body.pop("hash")
            if digest_of(body) != claimed:
                raise RecordError(f"{where}: this entry was edited. {RESTORE}")
            if body["format"] > FORMAT:
                raise InputError(
                    f"{where}: format {body['format']} is from a later release. Upgrade harness."
                )
            if (body["seq"], body["prev"]) != (seq, self.history.head):
                raise RecordError(f"{where}: entries were removed or reordered here. {RESTORE}")
            return Entry(seq, body["time"], claimed, msgspec.convert(body["event"], Event))
        except (ValueError, KeyError, TypeError, AttributeError, msgspec.DecodeError) as error:
            raise RecordError(f"{where}: this is not a ledger entry. {RESTORE}") from error


class Ledger(Record):
    """A record that can be added to, for as long as `writing` holds its lock."""

    def __init__(self, folder: Path, locked: FileIO) -> None:
        super().__init__(folder)
        self._file = locked
        self._size = os.fstat(locked.fileno()).st_size
        self._turn = threading.RLock()
        self.store = Store(self.store.folder, guard=self._writing)

    def append(self, event: Event) -> None:
        """Add an event whose evidence is already in the store."""
        with self._writing():
            seq = len(self.history.entries) + 1
            time = datetime.now(UTC).isoformat(timespec="seconds")
            body = {"format": FORMAT, "seq": seq, "time": time, "prev": self.history.head}
            body["event"] = json.loads(msgspec.json.encode(event))
            entry = Entry(seq, time, digest_of(body), event)
            line = (json.dumps(body | {"hash": entry.hash}, ensure_ascii=False) + "\n").encode()
            with (self.folder / LEDGER).open("ab") as stream:
                stream.write(line)
                stream.flush()
                os.fsync(stream.fileno())
            self.history.entries.append(entry)
            self._size += len(line)
            self._write_head()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Refuses once the lock is let go, or the ledger is no longer the one that was read."""
        with self._turn:
            file = self.folder / LEDGER
            held = None if self._file.closed else os.fstat(self._file.fileno())
            ours = held and file.exists() and os.path.samestat(held, file.stat())
            if not (held and ours and held.st_size == self._size):
                raise InputError(
                    f"{file} was removed or changed while this command was running, so nothing "
                    "more was written to it. Run the command again."
                )
            yield

    def _let_go(self) -> None:
        with self._turn:
            self._file.close()

    def note_once(self, note: Noted) -> bool:
        """Record a note unless the record has it already; say whether it was new."""
        new = all(note.text != earlier.text for earlier in self.history.all(Noted))
        if new:
            self.append(note)
        return new

    def _write_head(self) -> None:
        head = _Head(len(self.history.entries), self.history.head)
        write_durably(self.folder / HEAD, msgspec.json.encode(head) + b"\n")

    def _recover(self) -> None:
        for name, content in _FOR_GIT.items():
            if not (self.folder / name).exists():
                write_durably(self.folder / name, content)
        self._write_head()
        if self._torn:
            stored = self.store.put(self._torn)
            self._size -= len(self._torn)
            self._file.truncate(self._size)
            text = "A last line, cut short by a crash, was set aside."
            self.append(Noted(topic="torn-line", text=text, stored=stored))


@contextmanager
def writing(folder: Path) -> Iterator[Ledger]:
    """Hold the folder's one lock, and mend what a crash left.

    The lock is on the ledger itself. A file of its own could be cleaned away during a run.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with FileIO(folder / LEDGER, "a") as file:
        _lock(file, folder)
        ledger = Ledger(folder, file)
        try:
            ledger._recover()
            yield ledger
        finally:
            ledger._let_go()


def _lock(file: FileIO, folder: Path) -> None:
    import fcntl  # Windows lacks it, and can still read a record.

    for _ in range(20):  # A second, which is long enough for the hook to finish a note.
        try:
            return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sleep(0.05)
    raise InputError(
        f"{folder}: another harness command is writing here. Wait for it, then try again."
    )
