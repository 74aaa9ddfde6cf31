"""The `chat` writer: one request to a hosted or local model. Needs the `models` extra."""

import asyncio
import contextlib
import json
import re
import threading
import time
from dataclasses import replace

from pydantic_ai import exceptions
from pydantic_ai.messages import ModelMessagesTypeAdapter, ModelResponse
from pydantic_ai.models import Model
from pydantic_ai.providers import infer_provider_class

from harness.errors import InputError
from harness.model import FAULTS, FAULTS_FILE, Effort, Figures, Problem, Reason
from harness.plan.writer_specs import ChatSpec
from harness.writers import blame, chat_request, prompts, replies
from harness.writers.assignment import (
    INTERRUPTED,
    Assignment,
    Delivery,
    Try,
    environment_fault,
)
from harness.writers.redaction import excerpt, storable

_LASTING = (
    exceptions.ModelRequestRejectedError,
    exceptions.ModelQuotaExceededError,
    exceptions.ContentFilterError,
    exceptions.UserError,
)
_NO_TESTS = Problem(reason=Reason.NO_TESTS, detail="The reply has no code that defines a test.")
_SMALLEST_WINDOW = 2048  # Tokens: the least context that servers default to.


def preflight(spec: ChatSpec, expected: str) -> None:
    provider = "openai" if spec.base_url else spec.model.partition(":")[0]
    try:
        infer_provider_class(provider)
    except (ValueError, ImportError, exceptions.UserError) as error:
        raise InputError(
            f"The chat model {spec.model!r} cannot be used: {excerpt(str(error)).rstrip('.')}. "
            "Correct the provider, install its package, or give base_url."
        ) from error
    if (successor := chat_request.successor(spec)) not in (None, expected):
        raise InputError(
            f"The chat model {spec.model!r} is retired, and {successor} answers in its place. "
            "Name a model that is still served."
        )


def try_once(assignment: Assignment, stop: threading.Event) -> Try:
    assert assignment.spec.chat
    spec = _for_replicate(assignment.spec.chat, assignment.slot.replicate)
    timeout = assignment.spec.timeout
    prompt, sent, figures = prompts.for_chat(assignment), chat_request.sent(spec), Figures()
    system = assignment.setup.system_prompt
    parts = tuple(replace(p, loaded=True, used=True) for p in assignment.setup.parts("chat"))
    started = time.monotonic()  # Loading the provider's library is not the model's time.
    try:
        model = chat_request.connect(spec)
        response = asyncio.run(_ask(model, spec, system, prompt, timeout, stop))
    # The providers' libraries raise anything, even TypeError, on a reply that they did not expect.
    except Exception as error:
        tried = _failed(error, spec)
    else:
        if response is None:
            silent = environment_fault(f"{spec.model} did not answer within {timeout:g} seconds.")
            tried = Try(Delivery(problem=INTERRUPTED if stop.is_set() else silent))
        else:
            ending = chat_request.finish_reason(model, response)
            tried = _judge(response, ending, system + prompt, assignment, spec)
            figures = _usage(response, spec)
    effort = Effort(verified=figures + Figures(tool_calls=0, seconds=time.monotonic() - started))
    delivery = replace(
        tried.delivery, prompt=prompt, commands=(), effort=effort, sent=sent, setup=parts
    )
    return replace(tried, delivery=delivery)


def _for_replicate(spec: ChatSpec, replicate: int) -> ChatSpec:
    """One seed would make every replicate a copy. The step keeps seeds 1 and 2 apart."""
    if spec.seed is None:
        return spec
    return spec.model_copy(update={"seed": (spec.seed + 1_000_000 * (replicate - 1)) % 2**31})


async def _ask(
    model: Model, spec: ChatSpec, system: str, prompt: str, timeout: float, stop: threading.Event
) -> ModelResponse | None:
    """The reply, or None if the time limit or `stop` came first."""
    deadline = time.monotonic() + timeout
    async with model:
        # The library's own time limit must not be the shorter.
        asking = asyncio.create_task(chat_request.send(model, spec, prompt, timeout + 60, system))
        while not (asking.done() or stop.is_set() or time.monotonic() > deadline):
            await asyncio.wait([asking], timeout=0.05)
        asking.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            return await asking
    return None


def _failed(error: Exception, spec: ChatSpec) -> Try:
    used_up = f"the quota or credit for {spec.model} is used up. Add some, or wait for it to renew."
    return Try(
        Delivery(
            problem=environment_fault(f"{spec.model}: {excerpt(str(error) or repr(error))}"),
            transcript=f"{type(error).__name__}: {error}",
            limit=used_up if isinstance(error, exceptions.ModelQuotaExceededError) else "",
        ),
        transient=not isinstance(error, _LASTING),
        retry_after=getattr(error, "retry_after", None) or 0,
    )


def _judge(
    response: ModelResponse, ending: str | None, prompt: str, assignment: Assignment, spec: ChatSpec
) -> Try:
    text = storable(response.text or "")
    said = Delivery(
        report=text,
        transcript=json.dumps(
            ModelMessagesTypeAdapter.dump_python([response]), ensure_ascii=False, default=str
        ),
        models=(response.model_name,) if response.model_name else (),
    )
    if assignment.slot.arm == FAULTS:
        name, code = FAULTS_FILE, replies.faults(text)
    else:
        target = "\n".join(prompts.target_sources(assignment).values())
        name, code = "test_suite.py", replies.extract(text, target)
    if fault := _prompt_was_cut(response, prompt) or _unfinished(response, ending, code, spec):
        return Try(
            replace(said, problem=fault), transient=fault in (blame.BROKE_OFF, blame.LEFT_EMPTY)
        )
    if not code.source:
        return Try(replace(said, problem=_NO_TESTS))
    return Try(replace(said, files={name: code.source.encode()}))


def _unfinished(
    response: ModelResponse, ending: str | None, code: replies.TestCode, spec: ChatSpec
) -> Problem | None:
    """Why the reply is not the model's whole answer."""
    if ending == "content_filter":
        return environment_fault(
            "The provider withheld the reply. If that repeats, reword the task or leave out the "
            "target."
        )
    if ending == "length":
        cut = blame.reply_cut(response.usage.output_tokens, spec.max_tokens)
        # Within the plan's cap, this is all that the model had room for. Past a server's, more
        # tests may have followed.
        return None if code.whole and not cut.environment else cut
    if ending not in ("stop", "tool_call"):
        return blame.BROKE_OFF
    return None if (response.text or "").strip() else blame.LEFT_EMPTY


def _prompt_was_cut(response: ModelResponse, prompt: str) -> Problem | None:
    """Some servers drop what does not fit, and say nothing."""
    read = response.usage.input_tokens
    roughly = len(re.findall(r"\w+|[^\w\s]+", prompt))  # Tokenizers give about as many, or more.
    short = read < roughly / 2 or (read < roughly and _fills_a_window(read))
    # A tiny count for a short prompt is a server's placeholder, or what it had not cached.
    if read and short and (roughly > _SMALLEST_WINDOW or read >= _SMALLEST_WINDOW / 8):
        return environment_fault(
            f"The server read {read:,} tokens of a prompt of about {roughly:,}, so the model did "
            "not see all of it. Raise its context length (for Ollama, OLLAMA_CONTEXT_LENGTH)."
        )
    return None


def _fills_a_window(tokens: int) -> bool:
    """Context lengths are multiples of 1,024, and servers count a few tokens more or fewer."""
    return tokens > 1000 and (tokens + 4) % 1024 <= 8


def _usage(response: ModelResponse, spec: ChatSpec) -> Figures:
    usage = response.usage
    cost = usage.cost  # What a gateway says that it charged.
    if cost is None and spec.base_url is None:  # A price list knows nothing of someone's server.
        with contextlib.suppress(LookupError, ValueError):
            cost = response.cost().total_price
    if not usage.total_tokens:
        return Figures()
    return Figures(tokens=usage.total_tokens, cost=None if cost is None else float(cost))
