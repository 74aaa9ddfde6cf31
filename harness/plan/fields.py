"""Building blocks of the files that users type."""

import re
import shlex
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _split(value: object) -> object:
    return shlex.split(value) if isinstance(value, str) else value


def _name(value: str) -> str:
    # Names become parts of paths, of suite names and of globs over them.
    letters = "".join(c for c in value if not unicodedata.category(c).startswith("M"))
    if not re.fullmatch(r"\w[\w.+:@ -]{0,99}", letters) or value.endswith(" "):
        raise ValueError(
            f"{value!r} cannot be a name. Start with a letter or a digit, and use at most 100 "
            "letters, digits, spaces and . _ - + : @"
        )
    return value


Text = Annotated[str, Field(min_length=1)]
Name = Annotated[str, AfterValidator(_name)]
Texts = Annotated[list[Text], BeforeValidator(_listed, json_schema_input_type=list[str] | str)]
Words = Annotated[
    list[str],
    Field(min_length=1),
    BeforeValidator(_split, json_schema_input_type=list[str] | str),
]
