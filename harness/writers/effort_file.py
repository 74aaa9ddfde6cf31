"""effort.json: what a writer says that its work took."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from harness.errors import InputError
from harness.model import Figures

# The upper limit keeps every sum and product of these finite.
_Amount = Annotated[float, msgspec.Meta(ge=0, le=1e15)] | None


class _EffortFile(msgspec.Struct, forbid_unknown_fields=True):
    format: Literal[1] = 1
    tool_calls: _Amount = None
    tokens: _Amount = None
    seconds: _Amount = None
    cost: _Amount = None


def read_effort(file: Path) -> Figures:
    try:
        said = msgspec.json.decode(file.read_text(encoding="utf-8-sig"), type=_EffortFile)
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}. Make it readable, or remove it.") from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(
            f"{file}: {error}. Give a JSON object with any of tool_calls, tokens, seconds and "
            "cost, each a number from 0 to 1e15."
        ) from error
    return Figures(
        tool_calls=said.tool_calls, tokens=said.tokens, seconds=said.seconds, cost=said.cost
    )
