"""Runs a suite on clean code, to learn which statements it executes. No cell depends on this."""

import ast
import atexit
import os
import resource
import sys
import threading
import warnings
from functools import cache
from types import FrameType
from typing import Any

from .clock import Limits
from .folder import Snapshot
from .processes import ForkSlot, StartPytest, has_children


def trace(request: dict[str, Any], snapshot: Snapshot, channel: int) -> list[bool | None]:
    """Whether the statement at each place ran, or None if it may have done so unseen.

    Empty if the suite does not pass.
    """
    places = [(os.path.realpath(file), line) for file, line in request["places"]]
    slot = ForkSlot()
    if slot.fork():
        os.close(channel)
        _follow_lines({file for file, _ in places}, slot)
        raise StartPytest(request["arguments"], slot.reporter)
    ending = slot.wait(Limits(request["patience"]))
    snapshot.restore()
    if not ending.passed or not ending.noted("lines"):
        return []
    lines, complete = ending.noted("lines")[0]
    otherwise = False if complete else None
    return [
        not set(lines[file]).isdisjoint(_statements(file).get(line, ())) or otherwise
        for file, line in places
    ]


def _follow_lines(files: set[str], slot: ForkSlot) -> None:
    lines: dict[str, set[int]] = {file: set() for file in files}
    lines_of = cache(lambda name: lines.get(os.path.realpath(name)))
    displaced = False

    def on_call(frame: FrameType, *_: object) -> Any:
        seen = lines_of(frame.f_code.co_filename)
        if seen is None:
            return None

        def on_line(frame: FrameType, event: str, _: object) -> Any:
            if event == "line":
                seen.add(frame.f_lineno)
            return on_line

        return on_line

    def on_event(event: str, _: object) -> None:
        nonlocal displaced
        displaced |= event == "sys.settrace" and sys.gettrace() is on_call

    def at_exit() -> None:
        others = has_children() or resource.getrusage(resource.RUSAGE_CHILDREN).ru_minflt
        complete = not (others or displaced) and sys.gettrace() is on_call
        slot.note("lines", ({file: list(seen) for file, seen in lines.items()}, complete))

    atexit.register(at_exit)
    threading.settrace(on_call)
    sys.settrace(on_call)
    sys.addaudithook(on_event)


@cache
def _statements(path: str) -> dict[int, range]:
    """The lines of the innermost statement on each line."""
    with open(path, "rb") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(file.read())
    found: dict[int, range] = {}
    for node in ast.walk(tree):  # Outer statements come first.
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
            span = range(first, (node.end_lineno or first) + 1)
            found |= dict.fromkeys(span, span)
    return found
