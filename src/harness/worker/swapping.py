"""Gives the functions that already exist the code they would have had from the mutated file."""

import gc
import os
from functools import cache
from types import AsyncGeneratorType, CodeType, CoroutineType, FunctionType, GeneratorType

from .edits import Patch

Swaps = list[tuple[FunctionType, CodeType]]

_real_path = cache(os.path.realpath)


class Live:
    """The functions and suspended frames in this process whose code comes from one file."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._name = os.path.basename(path)
        self._functions: Swaps = []
        self._suspended: list[CodeType] = []
        for found in gc.get_objects():
            kind = type(found)
            if kind is FunctionType:
                if self._owns(code := found.__code__):
                    self._functions.append((found, code))
            elif kind is GeneratorType or kind is CoroutineType or kind is AsyncGeneratorType:
                for attribute in ("gi_frame", "cr_frame", "ag_frame"):
                    if (frame := getattr(found, attribute, None)) and self._owns(frame.f_code):
                        self._suspended.append(frame.f_code)

    def swaps(self, patch: Patch) -> Swaps | None:
        """New code for each function. None when something holds code that cannot be replaced."""
        if any(code.co_firstlineno in patch.span for code in self._suspended):
            return None
        swaps = []
        for function, code in self._functions:
            if code.co_firstlineno in patch.span:
                # Code that an import hook or a decorator rewrote equals none of ours.
                new = patch.codes.get(code)
                if new is None or code.co_filename != self._path:
                    return None
                swaps.append((function, new))
            elif patch.shift and code.co_firstlineno >= patch.span.stop:
                swaps.append((function, _moved(code, patch.shift)))
        return swaps

    def _owns(self, code: CodeType) -> bool:
        return code.co_filename.endswith(self._name) and _real_path(code.co_filename) == self._path


def _moved(code: CodeType, lines: int) -> CodeType:
    constants = (_moved(c, lines) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_firstlineno=code.co_firstlineno + lines, co_consts=tuple(constants))
