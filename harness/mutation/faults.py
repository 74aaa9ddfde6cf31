"""Faults: mutants that come with a witness, from any source but the operators."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field

from harness.model import Mutant
from harness.mutation.file_format import MutantEntry, Refused, named_id
from harness.mutation.generate import Candidates
from harness.mutation.source import FUNCTIONS, lines_of
from harness.mutation.targets import Targets


@dataclass(frozen=True, kw_only=True)
class Found:
    """What a source has for one subject, before `exclude` and `sample`."""

    by: str  # Who or what found them, in words.
    faults: list[Mutant] = field(default_factory=list)  # Each witness was seen to hold.
    refused: list[Refused] = field(default_factory=list)
    tried_on: str | None = None  # The subject's identity, where any change may undo a witness.


def candidates(targets: Targets, source: str, faults: Iterable[Mutant]) -> Candidates:
    entries: dict[object, MutantEntry] = {}
    mutants = {}
    for fault in sorted(faults, key=lambda fault: (fault.file, fault.line, fault.column)):
        said = ("file", "line", "column", "find", "replace", "witness")
        entry = MutantEntry.model_validate(
            {key: getattr(fault, key) for key in said}
            | {"id": "new", "operator": source, "source": source, "why": fault.why or None}
            | {"anchor": targets.anchors[fault.file][fault.line]}
        )
        if entry.edit not in entries:  # Targets may overlap.
            id = named_id(entry.model_copy(update={"id": fault.id}))
            entries[entry.edit] = entry.model_copy(update={"id": id, "held": entry.proof})
            mutants[id] = fault
    return Candidates(list(entries.values()), mutants, [], source)


def tripwires(targets: Targets, target: str) -> tuple[Mutant, ...]:
    """For each function of a target, a mutant that raises as soon as it is called."""
    found = []
    for path in targets.regions[target].spans:
        source = targets.sources[path]
        for node in ast.walk(source.tree):
            if not (
                isinstance(node, FUNCTIONS) and targets.regions[target].holds(path, node.lineno)
            ):
                continue
            line = lines_of(node.body[0]).start
            text = source.lines[line - 1]
            indent = text[: len(text) - len(text.lstrip())]
            if line < node.body[0].lineno or len(indent) == node.body[0].col_offset:
                column, stop = len(indent), f"raise SystemError\n{indent}"
            else:  # The body is on the line of its `def`.
                column = source.extent(node.body[0])[0] - source.offset(line, 0)
                stop = "raise SystemError; "
            first = text[column]
            edit = {"find": first, "replace": stop + first, "operator": "tripwire"}
            found.append(source.mutant(id=f"{path}:{line}", line=line, column=column, **edit))
    return tuple(found)
