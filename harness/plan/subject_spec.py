"""The `subject` settings of an experiment file."""

import re
from typing import Self

from pydantic import Field, field_validator, model_validator

from harness.plan.fields import Section, Text, Texts


class SubjectSpec(Section):
    path: Text | None = Field(None, description="The project's folder.")
    package: Text | None = Field(None, description="A pinned release, such as toolz==1.0.0.")
    python: Text | None = Field(None, description="An interpreter with the dependencies.")
    install: Texts = Field([], description="Extra packages that the tests need.")
    support: Texts | None = Field(None, description="Files shown to writers and to every suite.")
    commit: Text | None = Field(None, description="Read the subject from this git commit.")
    env: dict[str, str] = Field({}, description="Variables for the tests. Recorded: no secrets.")
    include: Texts = Field([], description="Files that would otherwise be left out of the copy.")

    @property
    def named(self) -> str:
        return self.package or self.path or ""

    @model_validator(mode="after")
    def _one_origin(self) -> Self:
        if (self.path is None) == (self.package is None):
            raise ValueError("give either path or package")
        if self.commit and self.package:
            raise ValueError("commit goes with path: a package is pinned already")
        return self

    @field_validator("path", "python", "commit", "install", "support", "include", "env")
    @classmethod
    def _no_nul(cls, value: str | list[str] | dict[str, str] | None) -> object:
        texts = value.values() if isinstance(value, dict) else value or ()
        if "\0" in "".join(texts):
            raise ValueError("this holds a NUL character. Remove it")
        return value

    @field_validator("env")
    @classmethod
    def _variables(cls, env: dict[str, str]) -> dict[str, str]:
        for name in env:
            if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
                raise ValueError(f"{name!r} cannot name a variable. Use letters, digits and _")
            if name == "PYTHONPATH":
                raise ValueError("PYTHONPATH must lead to the copy. Use pytest's pythonpath")
            if name in ("HOME", "TMPDIR", "PATH"):
                raise ValueError(f"harness sets {name} for each run of the tests. Remove it")
        return env

    @field_validator("package")
    @classmethod
    def _pinned(cls, package: str | None) -> str | None:
        if package and not re.fullmatch(r"\w[\w.-]*(\[[\w,. -]+\])? *== *\w[\w.!+-]*", package):
            raise ValueError("pin one release, as in toolz==1.0.0")
        return package and package.replace(" ", "")
