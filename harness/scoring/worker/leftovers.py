"""Notices a test that leaves the project's modules, or the environment, other than it found them.

A later test may lean on what it left, so a trial never skips such a test.
"""

import gc
import operator
import os
import sys
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType

_DEPTH = 4  # A module's names, an object, its attributes, and what one of those holds.
_MOST_REFERENCES = 50_000  # Past this it looks no deeper, since it looks after every test.
_HOLD_NO_STATE = (str, bytes, int, float, ModuleType, FunctionType, BuiltinFunctionType, CodeType)
_WARNINGS = "__warningregistry__"
_MACHINERY = ("__builtins__", "__loader__", "__spec__", _WARNINGS)


class Leftovers:
    def __init__(self) -> None:
        self._tree = os.getcwd() + os.sep
        self._names: list[dict[str, object]] = []  # Of each of the project's modules.
        self._holders: list[object] = []
        self._held: list[object] = []
        self._surroundings: object = None

    def changed(self) -> bool:
        """Since this was last asked."""
        held, surroundings = gc.get_referents(*self._holders), _surroundings()
        same = surroundings == self._surroundings
        if same and _identical(held, self._held):
            return False
        same = same and _identical(self._without_warnings(held), self._without_warnings(self._held))
        self._holders = self._find_holders()
        self._held, self._surroundings = gc.get_referents(*self._holders), surroundings
        return not same

    def _without_warnings(self, held: list[object]) -> list[object]:
        """A module's first warning adds a registry to it, which pytest voids for each test."""
        registries = {id(each[_WARNINGS]) for each in self._names if _WARNINGS in each}
        return [value for value in held if id(value) not in registries]

    def _find_holders(self) -> list[object]:
        """By type alone: looking at an attribute could run the project's code."""
        modules = [m for m in list(sys.modules.values()) if type(m) is ModuleType]
        names = [vars(m) for m in modules if str(vars(m).get("__file__")).startswith(self._tree)]
        self._names = names
        ignored = [value for each in names for key, value in each.items() if key in _MACHINERY]
        known = {id(value) for value in (*ignored, *map(vars, modules))}
        own = {each.get("__name__") for each in names}
        holders: list[object] = list(names)
        level = holders[:]
        for _ in range(_DEPTH - 1):
            held = gc.get_referents(*level)
            if len(holders) + len(held) > _MOST_REFERENCES:
                break
            fresh = {id(v): v for v in held if _may_hold_state(v, own)}
            level = [value for key, value in fresh.items() if key not in known]
            known |= fresh.keys()
            holders += level
        return holders


def _identical(these: list[object], those: list[object]) -> bool:
    return len(these) == len(those) and all(map(operator.is_, these, those))


def _may_hold_state(value: object, own_modules: set[object]) -> bool:
    if not issubclass(type(value), type):
        return not issubclass(type(value), _HOLD_NO_STATE)
    names = type.__dict__["__dict__"].__get__(value)
    # Unittest keeps its own books in a test's class.
    return names.get("__module__") in own_modules and "_class_cleanups" not in names


def _surroundings() -> object:
    try:
        folder = os.stat(".").st_ino
    except OSError:
        folder = None
    return folder, dict(getattr(os.environ, "_data", os.environ))
