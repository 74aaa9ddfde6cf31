"""What can be known about a writer's requests, and their cost, before any is made."""

import contextlib
import importlib.util
import os
import re
from dataclasses import dataclass
from pathlib import Path

from harness.errors import InputError
from harness.model import digest_of
from harness.plan.writer_specs import ChatSpec, WriterSpec
from harness.writers import command, model_names, prompts
from harness.writers.agents import AGENTS
from harness.writers.assignment import Assignment

_READS_ITS_ARM = re.compile(rb"HARNESS_SUITE\b")
_LONGEST_SCRIPT = 1_000_000
REPLY_TOKENS = 6000  # The mean of the suites in experiments/curry, at four characters a token.
_CHARACTERS_PER_TOKEN = 4


@dataclass(frozen=True, kw_only=True)
class Forecast:
    request: str  # Equal for writers that send the same request when given the same task.
    refusal: str = ""  # Why the request would not be what the plan says, and the remedy.
    by_arm: bool = False  # It looks at its suite's name, so it may treat each arm differently.
    priced: bool = False  # The cost of each call is sure to be known.


def forecast(spec: WriterSpec, base: Path) -> Forecast:
    """Spends nothing, and needs neither a key nor the writer's program."""
    model = model_names.plain(spec.answered_by or spec.model)
    if spec.chat:
        return _of_chat(spec.chat, model)
    opened = [sorted(spec.pass_env), sorted(spec.reads)]
    if spec.agent:
        return Forecast(
            request=digest_of([spec.kind, spec.agent.model_dump() | {"model": model}, opened]),
            refusal=AGENTS[spec.kind].refusal(spec.agent),
            priced=AGENTS[spec.kind].reports_cost,
        )
    words = spec.command or []
    with contextlib.suppress(InputError):
        words = command.resolve(words, base)
    request = digest_of([[os.path.normpath(w) if os.path.isabs(w) else w for w in words], opened])
    return Forecast(request=request, by_arm=any(map(_reads_its_arm, words)))


def _of_chat(spec: ChatSpec, model: str) -> Forecast:
    server = spec.base_url.rstrip("/") if spec.base_url else spec.model.partition(":")[0]
    if not importlib.util.find_spec("pydantic_ai"):
        return Forecast(request=digest_of(spec.model_dump()))
    from harness.writers import chat_request

    dropped = " and ".join(chat_request.dropped(spec))
    refusal = (
        f"{dropped} would be left out of the request, since {spec.model} does not take it with "
        "these settings. Remove it, or choose a model that takes it."
    )
    # On a server of many publishers' models, what comes before a slash tells them apart.
    publisher = spec.model.rpartition("/")[0].lower()
    return Forecast(
        request=digest_of([server, publisher, model, chat_request.sent(spec)]),
        refusal=refusal if dropped else "",
        priced=chat_request.is_priced(spec),
    )


def _reads_its_arm(word: str) -> bool:
    text = os.fsencode(word)
    if os.path.isabs(word) and os.path.isfile(word):
        with contextlib.suppress(OSError), open(word, "rb") as script:
            text = script.read(_LONGEST_SCRIPT)
    return bool(_READS_ITS_ARM.search(text))


def likely_cost(assignment: Assignment) -> float | None:
    """Dollars at list prices, to read the code once and write one suite. An agent does more."""
    spec = assignment.spec
    if not spec.model or not importlib.util.find_spec("pydantic_ai"):
        return None
    from harness.writers import chat_request

    read = len(prompts.for_chat(assignment)) // _CHARACTERS_PER_TOKEN
    if not spec.chat:
        return chat_request.list_price(None, spec.model, read, REPLY_TOKENS)
    if spec.chat.base_url:
        return None
    written = min(REPLY_TOKENS, spec.chat.max_tokens or REPLY_TOKENS)
    return chat_request.list_price(spec.chat.model.partition(":")[0], spec.model, read, written)
