"""Writes down, for each test, how it ended, how long it took and which marks it ran.

It runs in the subject's interpreter. See sightings.py.
"""

import dis
import gc
import ipaddress
import json
import os
import socket
import sys
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import _lru_cache_wrapper
from itertools import pairwise
from typing import Any

import pytest

with open(os.environ["HARNESS_ORDERS"], "rb") as _file:
    _ORDERS = json.load(_file)
_REPORT = os.open(_ORDERS["report"], os.O_WRONLY | os.O_APPEND)
_MARKS = __import__(_ORDERS["marks"]).ran
_NONE = b"0" * len(_MARKS)
_FUNCTION_SECONDS = 1.0  # In one turn.
_HERE = ("", "localhost", socket.gethostname())
_write = os.write  # Tests replace such things.
_now = __import__(_ORDERS["clock"]).QuietClock()
_DEADLINE = _ORDERS["seconds"]

_fixtures: dict[str, int] = defaultdict(int)  # What each shared fixture ran, by its name.
_imports: dict[str, int] = defaultdict(int)  # What was run as each file was collected.
_ended: dict[str, Any] = {}  # Of the test that is running.


def _note(*entry: object) -> None:
    _write(_REPORT, json.dumps(entry).encode() + b"\n")


def _note_time() -> None:
    _note("time", [_now(), _now.crowding])


def _take_marks() -> int:
    ran = _MARKS[:]
    _MARKS[:] = _NONE
    return int(ran[::-1], 2)


class _Caches:
    """A call that `functools.cache` answers runs no mark, and yet tests what the function gave."""

    def __init__(self) -> None:
        self._modules = 0
        self._hits: dict[Any, int] = {}

    def take_marks(self) -> int:
        if self._modules != len(sys.modules):
            self._modules = len(sys.modules)
            found = (each for each in gc.get_objects() if type(each) is _lru_cache_wrapper)
            self._hits = dict.fromkeys(found, 0) | self._hits
        marks = 0
        for cached, before in self._hits.items():
            self._hits[cached] = hits = cached.cache_info().hits
            if hits not in (0, before):
                marks |= _first_mark(getattr(cached.__wrapped__, "__code__", None))
        return marks


def _first_mark(code: Any) -> int:
    if code is None or _ORDERS["marks"] not in code.co_consts:
        return 0
    steps = (step.argval for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG")
    return next((1 << n for name, n in pairwise(steps) if name == "ran" and type(n) is int), 0)


_caches = _Caches()


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" and arguments[0] == "/etc/resolv.conf":
        host = "a name server"
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    name = host.decode(errors="replace") if isinstance(host, bytes) else str(host or "")
    try:
        address = ipaddress.ip_address(name)
        is_here = address.is_loopback or address.is_unspecified
    except ValueError:
        is_here = name in _HERE
    if not is_here:
        _ended.setdefault("wants", name)


sys.addaudithook(_audit)
_note_time()


def pytest_collectreport(report: pytest.CollectReport) -> None:
    if report.failed:
        error = report.longreprtext.strip().rpartition("\n")[2].removeprefix("E ").strip()
        _note("ended", {"id": report.nodeid, "outcome": "failed", "error": error[:200], **_ended})
    _ended.clear()


def pytest_itemcollected(item: pytest.Item) -> None:
    _imports[_file_of(item)] |= _take_marks()


def _file_of(item: pytest.Item) -> str:
    return item.nodeid.partition("::")[0]


def _is_likely(item: pytest.Item) -> bool:
    code = getattr(getattr(item, "function", None), "__code__", None)
    return code is not None and not set(code.co_names).isdisjoint(_ORDERS["first"])


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session: pytest.Session) -> bool:
    """Each file gets an equal part of the time, so that a long suite is seen from end to end."""
    _note_time()
    _note("collected", [item.nodeid for item in session.items])
    seen = set(_ORDERS["seen"])
    waiting = [item for item in session.items if item.nodeid not in seen]
    while waiting and _now() < _DEADLINE:
        waiting = _take_turns(waiting)
    return True


def _take_turns(items: list[pytest.Item]) -> list[pytest.Item]:
    """Returns those that there was no time for."""
    by_file = defaultdict(list)
    for item in items:
        by_file[_is_likely(item), _file_of(item)].append(item)
    turns, later = [by_file[key] for key in sorted(by_file, key=lambda key: not key[0])], []
    for number, tests in enumerate(turns):
        sharing = 1 if _is_likely(tests[0]) else len(turns) - number
        if (left := _DEADLINE - _now()) <= 0:
            break
        until = _now() + left / sharing
        following = turns[number + 1][0] if number + 1 < len(turns) else None
        later += _run_until(until, tests, following)
    return later


def _run_until(
    until: float, tests: list[pytest.Item], following: pytest.Item | None
) -> list[pytest.Item]:
    """Runs at least one, and returns the rest. No function's many cases may take all the time."""
    waiting, later = deque(tests), []
    spent: dict[str, float] = defaultdict(float)
    while waiting:
        item, began = waiting.popleft(), _now()
        # Pytest must be told beforehand which test is next, to keep the fixtures that they share.
        while waiting and (began > until or spent[_function_of(waiting[0])] > _FUNCTION_SECONDS):
            later.append(waiting.popleft())
        _run(item, waiting[0] if waiting else following)
        spent[_function_of(item)] += _now() - began
    return later


def _function_of(item: pytest.Item) -> str:
    return item.nodeid.partition("[")[0]


def _run(item: pytest.Item, following: pytest.Item | None) -> None:
    _note("began", item.nodeid)
    _ended.clear()
    _ended.update(id=item.nodeid, outcome="passed", ran=0, seconds=-_now())
    item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
    _ended["seconds"] += _now()
    ran = _ended["ran"] | _take_marks() | _caches.take_marks()
    for name in getattr(item, "fixturenames", ()):
        ran |= _fixtures[name]
    _note_time()
    _note("ended", _ended | {"ran": f"{ran:x}", "imported": f"{_imports[_file_of(item)]:x}"})


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef: Any) -> Iterator[None]:
    """What a shared fixture runs belongs to all its tests, and its time to none."""
    if fixturedef.scope == "function" or "ran" not in _ended:
        yield
        return
    _ended["ran"] |= _take_marks()
    began, before = _now(), _ended["seconds"]
    yield
    _fixtures[fixturedef.argname] |= _take_marks()
    _ended["seconds"] = before - (_now() - began)


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    if not report.passed and not hasattr(report, "wasxfail") and _ended["outcome"] != "failed":
        _ended["outcome"] = report.outcome


def pytest_exception_interact(call: pytest.CallInfo[Any]) -> None:
    error: BaseException | None = call.excinfo.value if call.excinfo else None
    if "id" in _ended:
        _ended.setdefault("error", f"{type(error).__name__}: {error}".partition("\n")[0][:200])
    while error:
        if isinstance(error, ConnectionRefusedError):
            _ended.setdefault("wants", "a server on this machine")
        error = error.__context__
