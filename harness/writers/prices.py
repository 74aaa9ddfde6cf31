"""What a call is likely to cost, before any has been made."""

import importlib.util

from harness.writers import prompts
from harness.writers.assignment import Assignment

REPLY_TOKENS = 6000  # The mean of the suites in experiments/curry, at four characters a token.
_CHARACTERS_PER_TOKEN = 4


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
