"""The `chat` writer: one request to a hosted or local model. Needs the `models` extra."""

import asyncio
import contextlib
import threading
import time
from dataclasses import replace

from pydantic_ai import exceptions
from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelMessagesTypeAdapter, ModelRequest, ModelResponse
from pydantic_ai.models import Model
from pydantic_ai.providers import infer_provider_class
from pydantic_ai.settings import ModelSettings

from harness.errors import InputError
from harness.model import Effort, Figures, Problem, Reason
from harness.plan.writer_specs import ChatSpec
from harness.writers import chat_request, prompts, replies
from harness.writers.assignment import (
    INTERRUPTED,
    OUT_OF_TOKENS,
    Assignment,
    Delivery,
    Try,
    environment_fault,
)
from harness.writers.redaction import excerpt

_LASTING = (
    exceptions.ModelRequestRejectedError,
    exceptions.ModelQuotaExceededError,
    exceptions.ContentFilterError,
    exceptions.UserError,
)
_NO_TESTS = Problem(reason=Reason.NO_TESTS, detail="The reply has no code that defines a test.")


def preflight(spec: ChatSpec) -> None:
    provider = "openai" if spec.base_url else spec.model.partition(":")[0]
    try:
        infer_provider_class(provider)
    except (ValueError, ImportError, exceptions.UserError) as error:
        raise InputError(
            f"The chat model {spec.model!r} cannot be used: {excerpt(str(error)).rstrip('.')}. "
            "Correct the provider, install its package, or give base_url."
        ) from error


def try_once(assignment: Assignment, stop: threading.Event) -> Try:
    spec, timeout = assignment.spec.chat, assignment.spec.timeout
    assert spec
    prompt = prompts.for_chat(assignment)
    request = ModelRequest.user_text_prompt(prompt)
    started = time.monotonic()
    try:
        model = chat_request.connect(spec)
        started = time.monotonic()  # Loading the provider's library is not the model's time.
        response = asyncio.run(_ask(model, spec, request, timeout, stop))
    # The providers' libraries raise anything, even TypeError, on a reply that they did not expect.
    except Exception as error:
        problem = environment_fault(f"{spec.model}: {excerpt(str(error) or repr(error))}")
        tried = Try(
            Delivery(problem=problem, transcript=f"{type(error).__name__}: {error}"),
            transient=not isinstance(error, _LASTING),
            retry_after=getattr(error, "retry_after", None) or 0,
        )
        figures = Figures()
    else:
        if response is None:
            silent = environment_fault(f"{spec.model} did not answer within {timeout:g} seconds.")
            tried, figures = (
                Try(Delivery(problem=INTERRUPTED if stop.is_set() else silent)),
                Figures(),
            )
        else:
            tried, figures = _judge(response), _usage(response, spec)
    effort = Effort(verified=figures + Figures(tool_calls=0, seconds=time.monotonic() - started))
    return replace(
        tried, delivery=replace(tried.delivery, prompt=prompt, commands=(), effort=effort)
    )


async def _ask(
    model: Model, spec: ChatSpec, request: ModelRequest, timeout: float, stop: threading.Event
) -> ModelResponse | None:
    """The reply, or None if the time limit or `stop` came first."""
    settings = ModelSettings(timeout=timeout + 60)  # The library's default could be the shorter.
    if spec.max_tokens is not None:
        settings["max_tokens"] = spec.max_tokens
    if spec.temperature is not None:
        settings["temperature"] = spec.temperature
    deadline = time.monotonic() + timeout
    async with model:
        asking = asyncio.create_task(model_request(model, [request], model_settings=settings))
        while not (asking.done() or stop.is_set() or time.monotonic() > deadline):
            await asyncio.wait([asking], timeout=0.05)
        asking.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            return await asking
    return None


def _judge(response: ModelResponse) -> Try:
    text, ending = response.text or "", response.finish_reason
    code = replies.extract(text)
    whole = bool(code.source) and not code.unclosed
    said = Delivery(report=text, transcript=ModelMessagesTypeAdapter.dump_json([response]).decode())
    if ending == "length" and not whole:
        return Try(replace(said, problem=OUT_OF_TOKENS))
    if ending == "content_filter":
        return Try(replace(said, problem=environment_fault("The provider withheld the reply.")))
    if ending == "error" or (ending is None and not whole):
        broken = environment_fault("The reply broke off before the model had finished.")
        return Try(replace(said, problem=broken), transient=True)
    if not code.source:
        return Try(replace(said, problem=_NO_TESTS))
    return Try(replace(said, files={"test_suite.py": code.source.encode(errors="replace")}))


def _usage(response: ModelResponse, spec: ChatSpec) -> Figures:
    usage = response.usage
    cost = usage.cost  # What a gateway says that it charged.
    if cost is None and spec.base_url is None:  # A price list knows nothing of someone's server.
        with contextlib.suppress(LookupError, ValueError):
            cost = response.cost().total_price
    if not usage.total_tokens:
        return Figures()
    return Figures(tokens=usage.total_tokens, cost=None if cost is None else float(cost))
