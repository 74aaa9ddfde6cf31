"""Whether a repair puts something of its own in the place of the code under test."""

import ast
import builtins
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

from harness.model import Files, Mutant
from harness.subject.snapshot import Subject
from harness.vetting.evidence import Seen, TracedAttempt
from harness.vetting.source_review import assigned
from harness.vetting.syntax import Function, names_in
from harness.vetting.tracing import Part
from harness.vetting.walker import Test


@dataclass(frozen=True)
class Target:
    sources: Files  # All of the subject.
    files: Sequence[str]
    parts: frozenset[Part]  # What has mutants, and what encloses that. Empty for all of `files`.

    @classmethod
    def of(cls, subject: Subject, files: Sequence[str], mutants: Sequence[Mutant] = ()) -> Self:
        parts = frozenset(
            (mutant.file, name)
            for mutant in mutants
            for name in accumulate(mutant.function.split("."), "{}.{}".format)
        )
        return cls(subject.files, files, parts)

    def defines(self, file: str, name: str, indent: str = r"[ \t]*") -> bool:
        definition = rf"^{indent}(async +def|def|class) +{re.escape(name)}\b"
        return bool(re.search(definition.encode(), self.sources.get(file, b""), re.MULTILINE))

    def __contains__(self, part: Part) -> bool:
        return part in self.parts if self.parts else part[0] in self.files


def replacements(
    old: Seen, new: Seen, merged: set[Test], target: Target
) -> Iterator[tuple[str, bool]]:
    """Each part of the target that `new`'s test newly replaces, and whether that is certain harm.

    It is not certain for a constant or a builtin, or where the real code still runs, as under a
    spy. `merged` are the earlier tests whose checks `new`'s test took over.
    """
    before, after = old.attempt.trace, new.attempt.trace
    found = after.replaced[new.test].difference(*(before.replaced[t] for t in {old.test, *merged}))
    used = names_in(ast.Tuple([old.assertion.observed, *old.check.history]))
    for name in used & (_defined(new.attempt, new.test) - _defined(old.attempt, old.test)):
        found |= {(file, name) for file in target.files if target.defines(file, name, indent="")}
    # Where the earlier test stopped before its checks, only its source shows what it replaced.
    reached = any(before.at(check).held + before.at(check).false for check in old.test.checks)
    for file, dotted in sorted(found):
        name = dotted.rpartition(".")[2]
        written = name in _defined(old.attempt, old.test, members=True)
        if written and not reached:
            continue
        if not target.defines(file, name):
            if file in target.files and (name.isupper() or hasattr(builtins, dotted)):
                yield dotted, False
        elif (file, dotted) in target or name == new.head:
            still_runs = (file, name) in after.entered[new.test]
            yield dotted, not (still_runs or (written and old.cut_short))


def _defined(attempt: TracedAttempt, test: Test, *, members: bool = False) -> set[str]:
    """The names that a test defines, or that the code outside other tests does.

    With `members`, also methods, and attributes that are assigned or patched.
    """
    others = {other.node for other in attempt.inventory.tests if other.by_name} - {test.node}
    nodes: list[ast.AST] = [source.tree for source in attempt.inventory.sources.values()]
    names: set[str] = set()
    for node in nodes:
        inside = [child for child in ast.iter_child_nodes(node) if child not in others]
        nodes += inside
        if members:
            names.update(path.rpartition(".")[2] for path in assigned(node))
        for child in inside if members or not isinstance(node, ast.ClassDef) else ():
            match child:
                case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda()):
                    names.add(name)
                case _ if isinstance(child, Function | ast.ClassDef):
                    names.add(child.name)
    return names
