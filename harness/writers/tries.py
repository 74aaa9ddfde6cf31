"""Carries one attempt through, whatever the kind of writer: tries, back-off and their sum."""

import importlib.util
import random
import threading
import time
from dataclasses import replace
from pathlib import Path

from harness.errors import InputError
from harness.model import Effort
from harness.plan.writer_specs import WriterSpec
from harness.writers import command, confining, model_names
from harness.writers.agents import AGENTS
from harness.writers.assignment import (
    INTERRUPTED,
    Assignment,
    Delivery,
    Try,
    environment_fault,
    limit_until,
)
from harness.writers.redaction import excerpt, redacted

FIRST_WAIT_SECONDS = 2.0
LONGEST_WAIT_SECONDS = 300.0


def preflight(spec: WriterSpec, base: Path) -> None:
    """Raise InputError if this writer cannot start here. Spends nothing."""
    confining.require(spec, base)
    if spec.command:
        command.resolve(spec.command, base)
    elif spec.agent:
        AGENTS[spec.kind].locate()
    elif spec.chat:
        if not importlib.util.find_spec("pydantic_ai"):
            raise InputError(
                "The chat writer needs the `models` extra. In the harness's source folder, run "
                '`pip install ".[models]"`.'
            )
        from harness.writers import chat

        chat.preflight(spec.chat, spec.answered_by or spec.model)


def takes_a_budget(spec: WriterSpec) -> bool:
    """Whether this writer stops by itself at `Assignment.dollars`."""
    return bool(spec.agent and AGENTS[spec.kind].budget_flag)


def write(assignment: Assignment, stop: threading.Event) -> Delivery:
    """Have the writer make one attempt. A failure is returned as a problem, not raised."""
    if stop.is_set():
        return Delivery(problem=INTERRUPTED)
    tries = [_checked(_try_once(assignment, stop), assignment.spec)]
    while tries[-1].transient and len(tries) <= assignment.spec.retries:
        # Jitter keeps concurrent writers from meeting the same rate limit in step.
        wait = FIRST_WAIT_SECONDS * 2 ** (len(tries) - 1) * random.uniform(1, 1.5)
        if stop.wait(min(max(wait, tries[-1].retry_after), LONGEST_WAIT_SECONDS)):
            break
        if assignment.dollars is not None:
            effort = tries[-1].delivery.effort
            spent = (effort.verified + effort.self_reported).cost or 0
            assignment = replace(assignment, dollars=assignment.dollars - spent)
        tries.append(_checked(_try_once(assignment, stop), assignment.spec))
    return redacted(_summed([each.delivery for each in tries]), assignment.subject)


def _try_once(assignment: Assignment, stop: threading.Event) -> Try:
    spec = assignment.spec
    try:
        preflight(spec, assignment.base)
        if spec.agent:
            return AGENTS[spec.kind].try_once(assignment, stop)
        if spec.chat:
            from harness.writers import chat

            return chat.try_once(assignment, stop)
        return command.try_once(assignment, stop)
    except InputError as error:
        return Try(Delivery(problem=environment_fault(excerpt(str(error), 500)), lasting=True))
    except OSError as error:
        return Try(Delivery(problem=environment_fault(excerpt(str(error)))))


def _checked(tried: Try, spec: WriterSpec) -> Try:
    """Whatever another model delivered, or failed to, says nothing about this one."""
    delivery, expected = tried.delivery, spec.answered_by or spec.model
    if others := [m for m in delivery.models if not model_names.answers_for(expected, m)]:
        other = excerpt(others[0], 100)
        problem = environment_fault(
            f"{other} answered in place of {expected}. Name a model that is served as it is, or "
            f"give the writer `answered_by: {other}` if that is the one you mean."
        )
        return Try(replace(delivery, problem=problem, lasting=True))
    if tried.retry_after > LONGEST_WAIT_SECONDS:
        limit = limit_until(f"the rate limit of {spec.model}", time.time() + tried.retry_after)
        return Try(replace(delivery, limit=limit))
    return replace(tried, transient=tried.transient and not delivery.limit)


def _summed(tries: list[Delivery]) -> Delivery:
    """The last try's suite, with the transcripts and the effort of all."""
    transcripts = [
        f"{failed.transcript}\n[try {number} failed: {failed.problem.detail}]\n"
        for number, failed in enumerate(tries[:-1], 1)
        if failed.problem
    ]
    return replace(
        tries[-1],
        transcript="".join([*transcripts, tries[-1].transcript]),
        effort=sum((each.effort for each in tries), Effort()),
    )
