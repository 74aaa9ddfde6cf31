"""The `writer` settings of an experiment file."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from harness.plan.fields import Section, Text, Words


class AgentSpec(Section):
    model: Text = Field(description="The model's full id.")


class ChatSpec(Section):
    model: Text = Field(description="provider:model, or the model's name at base_url.")
    base_url: Text | None = Field(None, description="An OpenAI-compatible server.")


class WriterSpec(Section):
    """Who writes an arm's suites: exactly one kind."""

    folder: Text | None = Field(None, description="Where each suite is, or will be.")
    command: Words | None = Field(None, description="A program and its arguments.")
    claude_code: AgentSpec | None = Field(None, alias="claude-code")
    codex: AgentSpec | None = None
    gemini: AgentSpec | None = None
    chat: ChatSpec | None = None
    timeout: Annotated[float, Field(gt=0, description="Seconds for one attempt.")] = 1800

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if len(self._kinds()) != 1:
            raise ValueError(f"give exactly one of {', '.join(KINDS)}")
        return self

    def _kinds(self) -> list[str]:
        return [kind for kind in KINDS if getattr(self, kind.replace("-", "_")) is not None]

    @property
    def kind(self) -> str:
        return self._kinds()[0]

    @property
    def identity(self) -> dict[str, object]:
        """What makes this a different writer. Time limits may change without a replan."""
        return self.model_dump(by_alias=True, exclude_defaults=True, exclude={"timeout"})


KINDS = ("folder", "command", "claude-code", "codex", "gemini", "chat")
