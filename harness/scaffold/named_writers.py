"""Turns the writers that `harness init --benchmark` is given into the levels of a factor."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import yaml
from pydantic import ValidationError

from harness import writers
from harness.errors import InputError
from harness.plan.writer_specs import WriterSpec
from harness.wording import EXAMPLE_MODELS
from harness.writers.agents import AGENTS

_FORMS = (
    "Give PROVIDER:MODEL such as anthropic:{cheap}, AGENT:MODEL such as "
    "claude-code:{cheap}, or MODEL@URL for an OpenAI-compatible server."
).format_map(EXAMPLE_MODELS)


def levels_of(typed: Sequence[str]) -> dict[str, str]:
    """Each level's writer as YAML, by its name: the model's, unless two would share that."""
    specs = [_writer(word) for word in typed]
    if repeated := [word for word, times in Counter(typed).items() if times > 1]:
        raise InputError(f"{repeated[0]} is given twice. Name each writer once.")
    names = [_name(spec.model) for spec in specs]
    names = [
        _name(word) if names.count(name) > 1 or name in ("", "baseline") else name
        for name, word in zip(names, typed, strict=True)
    ]
    names = [f"{name}-{n}" if names.count(name) > 1 else name for n, name in enumerate(names, 1)]
    return {
        name: yaml.safe_dump(
            spec.identity, default_flow_style=True, sort_keys=False, width=2**30
        ).strip()
        for name, spec in zip(names, specs, strict=True)
    }


def _writer(word: str) -> WriterSpec:
    if served := re.fullmatch(r"(\S+?)@(https?://\S+)", word):
        settings = {"chat": {"model": served[1], "base_url": served[2]}}
    elif named := re.fullmatch(r"([\w/-]+):(?!//)(\S+)", word):
        is_agent = named[1] in AGENTS
        settings = {named[1]: {"model": named[2]}} if is_agent else {"chat": {"model": word}}
    else:
        raise InputError(f"{word!r} does not name a writer. {_FORMS}")
    try:
        spec = WriterSpec.model_validate(settings)
    except ValidationError as error:
        # The address is not repeated, since it may hold a password.
        raise InputError(
            "A server's address may hold no password and no query. Give MODEL@URL without them, "
            "and then name the variable with its key in the plan's api_key_env."
        ) from error
    if spec.chat:
        writers.preflight(spec, Path())
    return spec


def _name(text: str) -> str:
    """Names become parts of paths, on file systems that may ignore case."""
    return re.sub(r"[^a-z0-9.]+", "-", text.lower())[:90].strip("-.")
