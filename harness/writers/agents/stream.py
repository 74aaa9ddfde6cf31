"""What an agent's event stream says happened, in terms that hold for every CLI."""

import contextlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from harness.model import Problem
from harness.writers.blame import Cap

T = TypeVar("T")


@dataclass(kw_only=True)
class AgentRun:
    ended: bool = False  # The closing event came.
    problem: Problem | None = None
    transient: bool = False
    limit: str = ""  # See Delivery.limit.
    cap: Cap | None = None  # The one that ended it.
    models: list[str] = field(default_factory=list)  # Those that answered; may repeat.
    report: str = ""
    tools: dict[str, bool] = field(default_factory=dict)  # By call id: whether it has returned.
    commands: list[str] = field(default_factory=list)
    tokens: int | None = None  # Input, cached or not, and output.
    cost: float | None = None
    guessed_cost: float | None = None  # For models whose price the CLI does not know.
    retrying: bool = False  # The latest word from the provider was a failure.
    writes_refused: bool = False  # The model tried to write, and the CLI never let it.
    # By kind of part of a set-up, the names of those loaded. A kind is absent if it does not say.
    loaded: dict[str, set[str]] = field(default_factory=dict)
    skills: set[str] = field(default_factory=set)  # Those that it called.
    subagents: set[str] = field(default_factory=set)  # Likewise.
    opened: list[str] = field(default_factory=list)  # The files that it read with a tool.
    subagent_models: list[str] = field(default_factory=list)  # May repeat.


def events(stream: str, kind: type[T]) -> Iterator[T]:
    """The lines that fit `kind`. CLIs add types of event between releases, and print warnings."""
    for line in stream.split("\n"):
        # msgspec's own parser refuses half of a surrogate pair, which JavaScript may write.
        with contextlib.suppress(ValueError, RecursionError, msgspec.ValidationError):
            yield msgspec.convert(json.loads(line), kind)


def worth_waiting(status: int) -> bool:
    """Whether an HTTP status means that the provider is busy or down, not that we are wrong."""
    return status in (408, 409, 429) or status >= 500
