"""Notes the packages that a project looks for in vain, and pretends that some are there.

Whether a test is still skipped then shows whether a package was the reason: see ../diagnosis.py.
No run with a stand-in decides anything else.
"""

import math
import os
import sys
import traceback
from collections.abc import Callable, Generator, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

import pytest

from .processes import ForkSlot

_GO_BETWEENS = ("importlib", "_frozen_importlib", "pkgutil", "_pytest.outcomes", __name__)
_PHASES = ("collect", "setup", "call")


class StandIns:
    """An import hook, and a pytest plugin. A plugin `x` goes by the name `pytest-x`."""

    def __init__(self, slot: ForkSlot, names: Sequence[str], only: Sequence[str] | None) -> None:
        self._slot = slot
        self._names = names
        self._only = only
        self._tree = os.getcwd() + os.sep
        sys.meta_path.append(self)
        manager: Any = pytest.PytestPluginManager
        manager.hasplugin = manager.has_plugin = self._watched(manager.has_plugin)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        """Asked last, so only about what could not be found."""
        package = name.partition(".")[0]
        if package in self._names:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        if name == package and name not in sys.stdlib_module_names and self._asked_by_project():
            self._slot.note("missing", name)
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Anything(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__version__"] = "9999"

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        if self._only is not None:
            only = set(self._only)
            items[:] = [i for i in items if any(node.nodeid in only for node in i.listchain())]

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if not report.passed and hasattr(report, "call"):
            self._note_end(collector, report, report.call)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: Any) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if call.when == "call" or (call.when == "setup" and not report.passed):
            self._note_end(item, report, call)

    def _note_end(self, node: pytest.Item | pytest.Collector, report: Any, call: Any) -> None:
        """Whether it was skipped, and how far it got: a phase, and a line of its own file."""
        line = math.inf
        if call.excinfo:
            frames, file = traceback.walk_tb(call.excinfo.tb), str(node.path)
            line = next((line for frame, line in frames if frame.f_code.co_filename == file), 0)
        skipped = report.skipped and not hasattr(report, "wasxfail")
        nodes = [each.nodeid for each in node.listchain()]
        self._slot.note("end", (nodes, skipped, (_PHASES.index(call.when), line)))

    def _watched(self, has_plugin: Callable[[Any, str], bool]) -> Callable[[Any, str], bool]:
        def watched(manager: Any, name: str) -> bool:
            found = has_plugin(manager, name)
            if found or manager.is_blocked(name) or not self._asked_by_project():
                return found
            package = f"pytest-{name.removeprefix('pytest_').removeprefix('pytest-')}"
            self._slot.note("missing", package)
            return package in self._names

        return watched

    def _asked_by_project(self) -> bool:
        for frame, _ in traceback.walk_stack(sys._getframe()):
            if not frame.f_globals.get("__name__", "").startswith(_GO_BETWEENS):
                return str(frame.f_globals.get("__file__")).startswith(self._tree)
        return False


class _Anything(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith(("__", "pytest")):  # Pytest looks for hooks.
            raise AttributeError(name)
        from unittest.mock import MagicMock

        return vars(self).setdefault(name, MagicMock())
