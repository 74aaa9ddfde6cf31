"""Whether an agent took up its set-up: what its CLI loaded, and what the model then used."""

import contextlib
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from harness.model import Problem, SetupPart
from harness.setups import INSTRUCTIONS, SKILL, SUBAGENT, Setup
from harness.writers.agents.stream import AgentRun
from harness.writers.assignment import environment_fault

_LONGEST_LOG = 64_000_000


def read_logs(files: Iterable[Path], home: Path) -> list[str]:
    """The agent can write in its home, so a link out of it is not followed."""
    logs = []
    for file in sorted(files):
        if file.is_file() and file.resolve().is_relative_to(home):
            with contextlib.suppress(OSError), file.open("rb") as stream:
                logs.append(stream.read(_LONGEST_LOG).decode(errors="replace"))
    return logs


def observed(setup: Setup, writer: str, run: AgentRun, prompt: str) -> tuple[SetupPart, ...]:
    parts = setup.parts(writer)
    called = [part for part in parts if part.kind == SUBAGENT and part.name in run.subagents]
    # A subagent starts with the skills that it lists, and a prompt may call one by name.
    given = {name for p in called for name in re.findall(r"[\w-]+", setup.stated(p.path, "skills"))}
    if writer == "claude-code":
        given.update(re.findall(r"\A/([\w-]+)", prompt))

    def with_uptake(part: SetupPart) -> SetupPart:
        listed = run.loaded.get(part.kind)
        loaded = None if listed is None else part.name in listed
        if part.kind == SKILL:
            file = "/" + "/".join(part.path.split("/")[-2:])
            opened = any(file in text for text in (*run.opened, *run.commands))
            used = opened or part.name in run.skills | given
        else:
            used = bool(loaded) if part.kind == INSTRUCTIONS else part in called
        return replace(part, loaded=True if loaded is None and used else loaded, used=used)

    return tuple(map(with_uptake, parts))


def failure(setup: Setup, parts: Iterable[SetupPart], program: str) -> Problem | None:
    """An agent without its set-up is another arm's agent."""
    for part in parts:
        if part.loaded is False and setup.loads_at_start(part):
            return environment_fault(
                f"{program} did not load {part.path} of the set-up. Check that file, and that "
                "nothing in args, env or the set-up's settings turns it off."
            )
    return None
