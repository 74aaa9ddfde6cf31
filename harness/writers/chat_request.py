"""How a chat writer's settings become a request, and what that request really holds.

Pydantic AI leaves out or changes a setting that a model does not take, often without a word. So
the request is built as for a real call, and read from a transport that sends nothing.
"""

import asyncio
import contextlib
import inspect
import json
import os
import warnings
from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import Any, cast

import httpx2
from pydantic_ai import exceptions
from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.messages import ModelRequest, ModelResponse
from pydantic_ai.models import Model, infer_model
from pydantic_ai.providers import Provider, infer_provider_class
from pydantic_ai.settings import ModelSettings
from pydantic_ai.usage import RequestUsage

from harness.plan.writer_specs import ChatSpec

# For each setting, two values that give different requests wherever it is passed on at all.
_CONTRASTS: dict[str, tuple[object, object]] = {
    "max_tokens": (2000, 3000),
    "temperature": (0.25, 0.5),
    "thinking": (False, "high"),
    "seed": (1, 2),
}
_OTHER_WORDS_FOR_STOP = ("eos", "eos_token", "end_turn", "stop_sequence")  # Of some servers.
_NOT_SETTINGS = ("model", "messages", "input", "contents", "stream", "stream_options", "include")


def asked(spec: ChatSpec) -> dict[str, object]:
    return spec.model_dump(include=set(_CONTRASTS), exclude_none=True)


def connect(spec: ChatSpec, offline: httpx2.AsyncClient | None = None) -> Model:
    """The model. With `offline`, its requests go to that client, and it needs no key."""
    if spec.base_url:
        from pydantic_ai.models.openai import OpenAIChatModel
        from pydantic_ai.profiles.openai import OpenAIModelProfile
        from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

        key = os.environ.get(spec.api_key_env) if spec.api_key_env else None
        if spec.api_key_env and not (key or offline):
            raise exceptions.UserError(f"Set the environment variable {spec.api_key_env}.")
        provider = OpenAICompatibleProvider(
            "server",
            base_url=spec.base_url,
            api_key=key,
            http_client=offline,
            profile=OpenAIModelProfile(
                # Ollama silently ignores the newer name for max_tokens.
                openai_chat_supports_max_completion_tokens=False,
                supports_thinking=True,  # Only the server knows, so it is told.
            ),
        )
        model: Model = OpenAIChatModel(spec.model, provider=provider)
    elif offline:
        model = infer_model(spec.model, lambda name: _offline_provider(name, offline))
    else:
        model = infer_model(spec.model)
    # The library's own retries would multiply `retries`, and leave no trace in the transcript.
    client = getattr(model, "client", None)
    if client is not None and hasattr(client, "max_retries"):
        client.max_retries = 0
    return model


def _offline_provider(name: str, client: httpx2.AsyncClient) -> Provider[Any]:
    kind = infer_provider_class(name)
    arguments = {"api_key": "unused", "http_client": client}
    if not arguments.keys() <= inspect.signature(kind).parameters.keys():
        raise exceptions.UserError(f"The requests of {name} cannot be read.")
    return kind(**arguments)


def streams(model: Model) -> bool:
    """Anthropic requires it for long replies. Elsewhere a stream may lack the token counts."""
    return model.system == "anthropic"


async def send(
    model: Model, spec: ChatSpec, prompt: str, timeout: float, system: str = ""
) -> ModelResponse:
    messages = [ModelRequest.user_text_prompt(prompt, instructions=system or None)]
    settings = cast(ModelSettings, asked(spec) | {"timeout": timeout})
    if not streams(model):
        return await model_request(model, messages, model_settings=settings)
    async with model_request_stream(model, messages, model_settings=settings) as stream:
        async for _ in stream:
            pass
        return stream.get()


def finish_reason(model: Model, response: ModelResponse) -> str | None:
    """How the provider says that the reply ended, in Pydantic AI's words. None if it does not."""
    said = (response.provider_details or {}).get("finish_reason")
    if said in _OTHER_WORDS_FOR_STOP:
        return "stop"
    # Where a server of OpenAI's kind gives no reason, the library fills in "stop".
    filled_in = not said and any(kind.__name__ == "OpenAIChatModel" for kind in type(model).mro())
    return None if filled_in and response.finish_reason == "stop" else response.finish_reason


@cache
def observed(spec: ChatSpec) -> dict[str, str] | None:
    """The settings in its request, by the provider's names. None where they cannot be read."""
    bodies: list[dict[str, object]] = []

    def keep(request: httpx2.Request) -> httpx2.Response:
        bodies.append(json.loads(request.content))
        return httpx2.Response(400, json={})

    async def ask() -> None:
        async with httpx2.AsyncClient(transport=httpx2.MockTransport(keep), timeout=60) as client:
            await send(connect(spec, client), spec, "Write tests.", 60)

    with contextlib.suppress(Exception):  # It always fails: at best, on the answer above.
        asyncio.run(ask())
    if not bodies:
        return None
    return dict(_leaves({k: v for k, v in bodies[0].items() if k not in _NOT_SETTINGS}))


def sent(spec: ChatSpec) -> dict[str, str]:
    seen = observed(spec)
    return dict(_leaves(asked(spec))) if seen is None else seen.copy()


def dropped(spec: ChatSpec) -> tuple[str, ...]:
    """The settings whose value makes no difference to the request."""
    with warnings.catch_warnings(action="ignore"):
        seen = observed(spec)
        return tuple(
            name
            for name in asked(spec)
            if seen is not None
            and all(observed(spec.model_copy(update={name: v})) == seen for v in _CONTRASTS[name])
        )


@cache
def successor(spec: ChatSpec) -> str | None:
    """The model that the provider has announced will by now answer in place of this one."""
    with contextlib.suppress(Exception):  # The first call will meet it again, and report it.
        unused = httpx2.AsyncClient(transport=httpx2.AsyncBaseTransport(), timeout=60)
        notice = connect(spec, unused).profile.get("deprecation")
        if notice and (notice.retirement_date or date.max) <= date.today():
            return notice.rerouted_to
    return None


def is_priced(spec: ChatSpec) -> bool:
    """Whether the price list has the model. It knows nothing of someone's own server."""
    provider, _, name = spec.model.partition(":")
    return spec.base_url is None and list_price(provider, name, 1, 0) is not None


def list_price(provider: str | None, model: str, read: int, written: int) -> float | None:
    """Dollars for so many tokens. With no provider, the model's maker is taken for it."""
    usage = RequestUsage(input_tokens=read, output_tokens=written)
    try:
        price = ModelResponse([], usage=usage, model_name=model, provider_name=provider).cost()
    except (LookupError, ValueError):
        return None
    return float(price.total_price)


def _leaves(values: dict[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value if isinstance(value, str) else json.dumps(value)
