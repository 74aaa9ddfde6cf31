"""Whose fault it is when a call of a writer ends without a finished answer.

It is the environment's, with two exceptions: the writer reached a cap that the plan chose, or a
program of the user's own says that it failed. No other module makes a failed call the writer's.
"""

import os
import re
import signal
from enum import Enum

from harness.model import Problem, Reason
from harness.plan.writer_specs import WriterSpec
from harness.writers.assignment import environment_fault

BROKE_OFF = environment_fault("The reply broke off before the provider said that it had finished.")
LEFT_EMPTY = environment_fault("The provider's reply was empty.")

_NOT_THE_PROGRAMS = (os.EX_TEMPFAIL, os.EX_UNAVAILABLE, 126, 127)  # The last two are the shell's.
_SHORTAGE = re.compile("No space left|quota exceeded|Cannot allocate memory|MemoryError", re.I)
_NEARLY = 0.98  # Servers count a few tokens more or fewer.


class Cap(Enum):
    OUTPUT = "output tokens"
    TURNS = "turns"
    SPENDING = "spending"


# How an agent's `args` or `env` choose each.
_SETTINGS = {
    Cap.OUTPUT: r"max.?output.?tokens",
    Cap.TURNS: r"max.?(session.?)?turns",
    Cap.SPENDING: r"max.?budget",
}


def agent_stopped(cap: Cap, spec: WriterSpec) -> Problem:
    assert spec.agent
    detail = f"The agent reached its cap on {cap.value}"
    if re.search(_SETTINGS[cap], " ".join([*(spec.agent.args or ()), *spec.agent.env]), re.I):
        return _writers(f"{detail}.")
    return environment_fault(
        f"{detail}, which the plan did not choose. Run again, or set it in the writer's args or "
        "env to hold the model to it."
    )


def reply_cut(written: int, max_tokens: int | None) -> Problem:
    """For a chat reply that a limit on its length ended, after `written` tokens; 0 if unknown."""
    if max_tokens and written >= _NEARLY * max_tokens:
        return _writers("The reply reached the limit on output tokens before the suite ended.")
    after = f" after {written:,} tokens" if written else ""
    return environment_fault(
        f"The server ended the reply{after}, at a limit of its own. Set a max_tokens that it "
        "allows, or raise its context length (for Ollama, OLLAMA_CONTEXT_LENGTH)."
    )


def out_of_time(who: str, timeout: float, *, waiting: bool = False) -> Problem:
    """`waiting`: for its provider, rather than at work."""
    if waiting:
        return environment_fault(
            f"After {timeout:g} seconds the {who} was still waiting for its provider."
        )
    return _writers(f"The {who} did not finish within {timeout:g} seconds.")


def program_failed(status: int, last_line: str) -> Problem:
    detail = f"The command exited with status {status}. {last_line}".strip()
    if status < 0 or 128 < status <= 128 + signal.SIGSYS:
        return environment_fault(f"{detail} A signal ended it, as when memory runs out.")
    is_the_machines = status in _NOT_THE_PROGRAMS or _SHORTAGE.search(last_line)
    return environment_fault(detail) if is_the_machines else _writers(detail)


def _writers(detail: str) -> Problem:
    return Problem(reason=Reason.WRITER_FAILED, detail=detail)
