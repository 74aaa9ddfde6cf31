"""Lends an agent the file that holds a login, and keeps the two copies in step.

A provider retires a refresh token once it is used. So a token that the agent renews must reach
the user's own file, or the user is signed out, and one renewed elsewhere must reach the agent.
"""

import contextlib
import json
import os
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

from harness.writers import redaction

_SECONDS_BETWEEN_LOOKS = 0.2
_LONGEST = 1_000_000
_one_at_a_time = threading.Lock()


class Login:
    def __init__(self, original: Path, copy: Path, only: tuple[str, ...] = ()) -> None:
        """With `only`, the other top-level keys stay with the user."""
        self._original, self._copy, self._only = original.resolve(), copy, only
        self._agreed: dict[str, object] = {}
        self.renewed_elsewhere = False

    @contextlib.contextmanager
    def lent(self) -> Iterator[None]:
        done = threading.Event()

        def follow() -> None:
            while not done.wait(_SECONDS_BETWEEN_LOOKS):
                self._reconcile()

        self._copy.parent.mkdir(parents=True, exist_ok=True)
        self._reconcile()
        (follower := threading.Thread(target=follow)).start()
        try:
            yield
        finally:
            done.set()
            follower.join()
            self._reconcile()

    def _reconcile(self) -> None:
        # Either file may be half written, and the agent may have put a link in place of its own.
        with _one_at_a_time, contextlib.suppress(OSError, ValueError):
            if Path(os.path.realpath(self._copy)) != self._copy:
                return
            whole = _read(self._original)
            if (users := self._lent_part(whole)) != self._agreed:
                self.renewed_elsewhere = bool(self._agreed)
                _write(self._copy, users)
                self._agree(users)
            elif (agents := self._lent_part(_read(self._copy))) != users and (
                # A CLI whose renewal fails empties its file, which must not sign the user out.
                users and dict(_texts(users)).keys() <= dict(_texts(agents)).keys()
            ):
                _write(self._original, whole | agents)
                self._agree(agents)

    def _lent_part(self, content: dict[str, object]) -> dict[str, object]:
        return {key: value for key, value in content.items() if not self._only or key in self._only}

    def _agree(self, content: dict[str, object]) -> None:
        self._agreed = content
        for name, text in _texts(content):
            redaction.watch({name.rpartition(".")[2]: text})


def _texts(content: dict[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in content.items():
        if isinstance(value, dict):
            yield from _texts(value, f"{prefix}{key}.")
        elif value and isinstance(value, str):
            yield prefix + key, value


def _read(file: Path) -> dict[str, object]:
    if not file.is_file() or file.stat().st_size > _LONGEST:
        raise ValueError(file)
    content = json.loads(file.read_bytes())
    return content if isinstance(content, dict) else {}


def _write(file: Path, content: dict[str, object]) -> None:
    """At once, and for its owner's eyes only."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=file.parent, delete=False) as new:
        json.dump(content, new, indent=2)
    os.replace(new.name, file)
