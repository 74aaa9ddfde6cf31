"""Gives the functions that already exist the code they would have had from the mutated file."""

import gc
import marshal
import os
from collections.abc import Callable
from functools import cache
from types import AsyncGeneratorType, CodeType, CoroutineType, FunctionType, GeneratorType

from .edits import Patch, nested

Swaps = list[tuple[FunctionType, CodeType]]

_real_path = cache(os.path.realpath)


class Live:
    """The functions and suspended frames in this process whose code comes from one file."""

    def __init__(self, path: str, without_probes: Callable[[CodeType], CodeType]) -> None:
        self._without_probes = without_probes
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
                new = patch.codes.get(self._without_probes(code))
                if new is None or code.co_filename != self._path:
                    return None
                swaps.append((function, _sharing(new, _constants(code))))
            elif patch.shift and code.co_firstlineno >= patch.span.stop:
                swaps.append((function, _moved(code, patch.shift)))
        return swaps

    def _owns(self, code: CodeType) -> bool:
        return code.co_filename.endswith(self._name) and _real_path(code.co_filename) == self._path


def patched(code: CodeType, patch: Patch) -> CodeType | None:
    """A module's or a class's code with the edit in it. None when that is in doubt."""
    constants = list(code.co_consts)
    for index, old in enumerate(constants):
        if not isinstance(old, CodeType) or old.co_firstlineno >= patch.span.stop:
            continue
        if old.co_firstlineno in patch.span:
            if (new := patch.codes.get(old)) is None:
                return None
            constants[index] = _sharing(new, _constants(old))
        elif any(part.co_firstlineno in patch.span for part in nested(old)):
            if (new := patched(old, patch)) is None:
                return None
            constants[index] = new
    return code.replace(co_consts=tuple(constants))


def _constants(code: CodeType) -> dict[bytes, object]:
    """By their value. A probe is left out."""
    values = (value for part in (code, *nested(code)) for value in part.co_consts)
    return {_spelling(v): v for v in values if not (isinstance(v, CodeType) or callable(v))}


def _spelling(constant: object) -> bytes:
    """The same for equal constants of one type. Later versions of marshal depend on identity."""
    try:
        return marshal.dumps(constant, 2)  # type: ignore[arg-type]
    except ValueError:  # A slice, which is a constant from Python 3.14.
        return repr(constant).encode()


def _sharing(code: CodeType, constants: dict[bytes, object]) -> CodeType:
    """The compiler makes one object of a module's equal constants, and `is` can tell."""
    shared = (
        _sharing(c, constants) if isinstance(c, CodeType) else constants.get(_spelling(c), c)
        for c in code.co_consts
    )
    return code.replace(co_consts=tuple(shared))


def _moved(code: CodeType, lines: int) -> CodeType:
    constants = (_moved(c, lines) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_firstlineno=code.co_firstlineno + lines, co_consts=tuple(constants))
