"""The mutants file, generated or written by hand."""

from typing import Annotated, Any

import yaml
from pydantic import Field

from harness.model import digest_of
from harness.plan.fields import Name, Section, Text, Texts

MAX_BYTES = 50 * 2**20
_HEADER = "# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.\n"


class MutantEntry(Section):
    id: Name
    file: Text
    line: Annotated[int, Field(ge=1)] | None = None
    column: Annotated[int, Field(ge=0)] | None = None
    find: Text
    replace: str
    operator: Text = "hand-written"
    only: Texts | None = None  # Of the targets around it, those whose sample drew it.

    @property
    def is_generated(self) -> bool:
        place = (self.file, self.line or 0, self.column or 0)
        return self.id == derived_id(*place, self.find, self.replace)


class Skipped(Section):
    file: Text
    line: int
    why: Text


class Generated(Section):
    operators: Text
    code: Texts
    sample: int | None = None
    seed: int
    sources: dict[str, Text]
    skipped: list[Skipped] = []


class MutantsFile(Section):
    format: int = 1
    generated: Generated | None = None
    mutants: list[MutantEntry] = Field(min_length=1)


def derived_id(file: str, line: int, column: int, find: str, replace: str) -> str:
    """The same on every machine, since it depends on the edit alone."""
    stem = file.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
    stem = "".join(filter(lambda c: c.isalnum() or c == "_", stem))[:40] or "m"
    return f"{stem}-{line}-{digest_of([file, line, column, find, replace])[:8]}"


class _Dumper(yaml.SafeDumper):
    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> Any:
        node = super().represent_mapping(tag, mapping, flow_style="file" in mapping)
        for key, value in node.value:
            if key.value in ("find", "replace"):
                value.style = '"'  # One mutant to a line, whatever it holds.
        return node


def render(frozen: MutantsFile) -> bytes:
    data = frozen.model_dump(exclude_none=True)
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
    return (_HEADER + text).encode()
