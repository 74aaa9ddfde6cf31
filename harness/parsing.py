"""Python source as a syntax tree, from any thread."""

import ast
import gc
import warnings
from threading import Lock

_PARSING = Lock()  # The warning filters and the collector are the whole process's.


def syntax_tree(source: str | bytes) -> ast.Module:
    """Raises SyntaxError for all that this Python cannot read, and warns of nothing."""
    with _PARSING, warnings.catch_warnings(action="ignore"):
        # A collection may let another thread in. Before Python 3.11.8, a tree that it builds
        # meanwhile makes this one fail with a SystemError (CPython issue 106905).
        if collecting := gc.isenabled():
            gc.disable()
        try:
            return ast.parse(source)  # noqa: TID251
        except (ValueError, RecursionError, MemoryError) as error:
            raise SyntaxError(str(error)) from error
        finally:
            if collecting:
                gc.enable()
