"""The mutants file, generated or written by hand."""

import re
from typing import Annotated, Any, Literal

import yaml
from pydantic import Field, ValidationInfo, field_validator

from harness.model import digest_of
from harness.plan.fields import Name, Section, Text, Texts

MAX_BYTES = 50 * 2**20
_NUMBERED = re.compile(r"\w+-([0-9]+)-[0-9a-f]{8}")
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
    anchor: Text | None = None  # Finds its line again after a move: see `SourceFile.anchors`.
    source: Literal["history", "writer"] | None = None
    why: str | None = None
    witness: Text | None = None  # As `Mutant.witness`, or the path of a file that has it.
    held: Text | None = None  # Its `proof`, from when the witness was seen to hold.

    @property
    def proof(self) -> str:
        return digest_of([self.edit, self.witness])[:10]

    @property
    def edit(self) -> tuple[str, str | None, int | None, str, str]:
        """What it does and where, in terms that a move does not change."""
        return (self.file, self.anchor, self.column, self.find, self.replace)

    @property
    def is_generated(self) -> bool:
        """Whether its id is still the hash of its edit, so that nobody has typed over it."""
        if self.anchor and self.id.endswith(f"-{_edit_hash(self)}"):
            return True
        numbered = _NUMBERED.fullmatch(self.id)
        line = int(numbered[1]) if numbered and self.anchor else self.line
        return self.id == numbered_id(self, line or 0)


class Skipped(Section):
    file: Text
    line: int
    why: Text
    anchor: Text | None = None


class Refused(Section):
    """A fault that was proposed, and left out."""

    target: Text
    id: str
    reason: Text  # A slug: docs/mutants.md lists them.
    detail: str


class Generated(Section):
    operators: Text | None = None
    by: Text | None = None  # Who proposed these faults, where no operators made them.
    asked: Text | None = None  # Identifies that writer, with all its settings.
    tried_on: Text | None = None  # Identifies the subject on which its witnesses held.
    code: Texts
    sample: int | None = None
    seed: int
    exclude: Texts | None = None
    left_out: dict[str, int] | None = None  # By `exclude`, for each of `code`.
    targets: dict[str, dict[str, Text]] | None = None  # The digests of each of `code`, by file.
    sources: dict[str, Text] | None = None  # Of whole files: only in sets without anchors.
    skipped: list[Skipped] = []
    refused: list[Refused] | None = None


class MutantsFile(Section):
    format: int = 1
    generated: Generated | None = None
    mutants: list[MutantEntry]

    @field_validator("mutants")
    @classmethod
    def _some(cls, mutants: list[MutantEntry], info: ValidationInfo) -> list[MutantEntry]:
        if not (mutants or info.data.get("generated")):
            raise ValueError("it is empty. Give at least one")
        return mutants


def anchored_id(entry: MutantEntry, function: str) -> str:
    """The same on every machine, and wherever in its file the function stands."""
    words = [_stem(entry.file), _word(function.rpartition(".")[2]), _edit_hash(entry)]
    return "-".join(filter(None, words))


def named_id(entry: MutantEntry) -> str:
    """The name that its proposer gave it, and the hash that makes it a generated one's."""
    words = re.findall(r"[a-z0-9]+", entry.id.lower())
    return f"{'-'.join(words)[:40].rstrip('-') or 'fault'}-{_edit_hash(entry)}"


def numbered_id(entry: MutantEntry, line: int) -> str:
    """The id that release 0.1 gave to an edit on this line."""
    edit = [entry.file, line, entry.column or 0, entry.find, entry.replace]
    return f"{_stem(entry.file)}-{line}-{digest_of(edit)[:8]}"


def _edit_hash(entry: MutantEntry) -> str:
    return digest_of(entry.edit)[:10]


def _stem(file: str) -> str:
    return _word(file.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]) or "m"


def _word(text: str) -> str:
    return "".join(filter(lambda c: c.isalnum() or c == "_", text))[:40]


class _Dumper(yaml.CSafeDumper):
    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> Any:
        on_a_line = ("file" in mapping and "witness" not in mapping) or "reason" in mapping
        node = super().represent_mapping(tag, mapping, flow_style=on_a_line)
        for key, value in node.value:
            if key.value in ("find", "replace"):
                value.style = '"'  # One mutant to a line, whatever it holds.
            elif key.value == "witness":
                value.style = "|"
        return node


def render(frozen: MutantsFile) -> bytes:
    data = frozen.model_dump(exclude_none=True)
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
    return (_HEADER + text).encode()
