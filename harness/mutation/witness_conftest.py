"""The conftest.py beside witnesses, in the subject's interpreter. Fails one that reads the source.

The placebo shows a test that needs the source's text. It cannot show one that only asserts that
a mutant's text is absent, which a witness's writer knows and a suite's does not.
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from types import FrameType

import pytest

_HERE = Path(__file__).parent
_TARGET = tuple(f"/{name}" for name in (_HERE / "target.txt").read_text("utf-8").split("\n"))
# These read a file in order to run it, or to show a line of it.
_MAY_READ = ("importlib._bootstrap", "traceback", "warnings", "_py_warnings", "_pytest")
_readers: "set[str]" = set()


def _is_target(path: str) -> bool:
    return f"/{path}".endswith(_TARGET)


def _watch(event: str, arguments: "tuple[object, ...]") -> None:
    if event != "open" or not isinstance(arguments[0], (str, bytes, os.PathLike)):
        return
    frame: FrameType | None = sys._getframe(1) if _is_target(os.fsdecode(arguments[0])) else None
    while frame:
        file, module = frame.f_code.co_filename, str(frame.f_globals.get("__name__"))
        if os.path.basename(file).startswith("test_witness_"):
            _readers.add(os.path.basename(file))
        if module.startswith(_MAY_READ) or _is_target(file):
            return
        frame = frame.f_back


sys.addaudithook(_watch)


@pytest.fixture(autouse=True)
def _reads_no_source(request: pytest.FixtureRequest) -> "Iterator[None]":
    yield
    if os.path.basename(request.module.__file__) in _readers:
        pytest.fail("The witness reads the source.", pytrace=False)
