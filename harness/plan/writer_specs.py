"""The `writer` settings of an experiment file."""

import os
import re
from itertools import takewhile
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from harness.plan.fields import Section, Text, Texts, Words


class AgentSpec(Section):
    model: Text = Field(description="The model's full id.")
    args: Words | None = Field(None, description="More arguments for the CLI.")
    env: dict[str, str] = Field(default_factory=dict, description="Variables for the CLI.")

    @model_validator(mode="after")
    def _recordable(self) -> Self:
        for name, value in self.env.items():
            if not re.fullmatch(r"[A-Za-z_]\w*", name, re.A) or "\0" in value:
                raise ValueError(f"{name!r} cannot be set in env. Give NAME: text")
            if re.search(r"KEY|TOKEN(?!S)|SECRET|PASSW", name, re.I):
                raise ValueError(f"env is recorded, so export {name} and name it in pass_env")
        return self


class ChatSpec(Section):
    model: Text = Field(description="provider:model, or the model's name at base_url.")
    base_url: Text | None = Field(None, description="An OpenAI-compatible server.")
    api_key_env: Text | None = Field(None, description="The variable with base_url's key.")
    max_tokens: int | None = Field(None, gt=0, description="The longest reply.")
    temperature: float | None = Field(None, ge=0)
    thinking: bool | Literal["minimal", "low", "medium", "high", "xhigh", "max"] | None = Field(
        None, description="Whether the model reasons first, or how hard."
    )
    seed: int | None = Field(None, ge=0, lt=2**31, description="The first replicate's seed.")

    @model_validator(mode="after")
    def _reachable(self) -> Self:
        if self.base_url is None:
            if ":" not in self.model:
                raise ValueError("give the model as provider:model, or add base_url")
            if self.api_key_env:
                raise ValueError("api_key_env goes with base_url; a provider has its own variable")
        elif not re.fullmatch(r"https?://[^\s/@?]+(/[^\s?]*)?", self.base_url):
            # The experiment file is stored in the record, so it may not hold a password.
            raise ValueError("give base_url as http(s)://host/path, and any key in api_key_env")
        if self.api_key_env and not re.fullmatch(
            r"[A-Z0-9_]*(KEY|TOKEN)[A-Z0-9_]*", self.api_key_env
        ):
            # Such a name also gets the value redacted from transcripts.
            raise ValueError("give api_key_env a variable's name with KEY or TOKEN in it")
        return self


class WriterSpec(Section):
    """Who writes an arm's suites: exactly one kind."""

    folder: Text | None = Field(None, description="Where each suite is, or will be.")
    command: Words | None = Field(None, description="A program and its arguments.")
    claude_code: AgentSpec | None = Field(None, alias="claude-code")
    codex: AgentSpec | None = None
    gemini: AgentSpec | None = None
    chat: ChatSpec | None = None
    answered_by: Text | None = Field(
        None, description="The id that answers, where `model` is a gateway's own name for it."
    )
    pass_env: Texts = Field([], description="Variables of your shell that it may have.")
    reads: Texts = Field([], description="Files and folders that it may read beside its own.")
    timeout: Annotated[float, Field(gt=0, description="Seconds for one try.")] = 1800
    retries: int = Field(4, ge=0, le=100, description="More tries when the provider is busy.")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if len(self._kinds()) != 1:
            raise ValueError(f"give exactly one of {', '.join(KINDS)}")
        if self.answered_by and not self.model:
            raise ValueError(f"a {self.kind} writer names no model. Remove answered_by")
        if (self.pass_env or self.reads) and not (self.command or self.agent):
            raise ValueError(f"a {self.kind} writer starts no program. Remove pass_env and reads")
        if not all(re.fullmatch(r"[A-Za-z_]\w*", name, re.A) for name in self.pass_env):
            # The entry may hold a key, so it is not repeated.
            raise ValueError("give pass_env names only, as in [MY_KEY], and export their values")
        if any("\0" in path for path in self.reads):
            raise ValueError("a path in reads holds a null character. Remove it")
        return self

    def _kinds(self) -> list[str]:
        return [kind for kind in KINDS if getattr(self, kind.replace("-", "_")) is not None]

    @property
    def kind(self) -> str:
        return self._kinds()[0]

    @property
    def agent(self) -> AgentSpec | None:
        return self.claude_code or self.codex or self.gemini

    @property
    def model(self) -> str:
        """The model that it asks for, as its provider names it; empty if the plan cannot say."""
        if self.chat:
            return self.chat.model if self.chat.base_url else self.chat.model.partition(":")[2]
        return self.agent.model if self.agent else ""

    @property
    def script(self) -> str | None:
        """As typed: the file that the command gives to an interpreter, or runs by its path."""
        first, *rest = self.command or [""]
        if not _INTERPRETER.fullmatch(os.path.basename(first)):
            return first if "/" in first else None
        before_code = takewhile(lambda word: not _CODE_FOLLOWS.fullmatch(word), rest)
        return next(filter(_SCRIPT.fullmatch, before_code), None)

    @property
    def in_words(self) -> str:
        if called := self.agent or self.chat:
            return f"{self.kind}, {called.model}"
        return f"folder {self.folder}" if self.folder else f"command {' '.join(self.command or ())}"

    @property
    def identity(self) -> dict[str, object]:
        """What makes this a different writer. Patience and access may change without a replan."""
        free = {"timeout", "retries", "pass_env", "reads"}
        return self.model_dump(by_alias=True, exclude_defaults=True, exclude=free)


PYTHON = re.compile(r"(python|pypy)[\d.]*t?")
_INTERPRETER = re.compile(rf"{PYTHON.pattern}|uv|node|(ba|z)?sh")
_CODE_FOLLOWS = re.compile(r"-\w*[cme]|--eval")
_SCRIPT = re.compile(r"[^-].*\.(py|[mc]?js|sh)")

KINDS = ("folder", "command", "claude-code", "codex", "gemini", "chat")
