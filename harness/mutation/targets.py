"""The lines of the subject that each target of a plan stands for."""

from dataclasses import dataclass

from harness.model import Files
from harness.mutation.source import SourceFile
from harness.plan import Plan
from harness.plan.typed_file import suggest
from harness.subject.survey import matching


@dataclass(frozen=True)
class Region:
    key: str  # The target's code as typed: a frozen set knows it by this, whatever its name.
    lines: dict[str, set[int]]  # By file.

    def holds(self, file: str, line: int) -> bool:
        return line in self.lines.get(file, ())


def resolve(plan: Plan, files: Files) -> tuple[dict[str, Region], dict[str, SourceFile]]:
    """Each target's region, and the files that the regions lie in."""
    sources: dict[str, SourceFile] = {}
    regions = {}
    for target, spec in plan.targets.items():
        lines: dict[str, set[int]] = {}
        for index, pattern in enumerate(spec.code):
            paths = [path for path in matching(pattern, files) if path.endswith(".py")]
            sources |= {p: SourceFile(p, files[p]) for p in paths if p not in sources}
            name = pattern.partition("::")[2].replace("::", ".")
            spans = [(path, span) for path in paths for span in _spans(sources[path], name)]
            if not spans:
                known = (name for path in paths for name, _ in sources[path].definitions)
                raise plan.file.error(
                    ("targets", target, "code", index),
                    f"{pattern.partition('::')[0]} defines no {name!r}. {suggest(name, known)}",
                )
            for path, span in spans:
                lines.setdefault(path, set()).update(span)
        regions[target] = Region(", ".join(spec.code), lines)
    return regions, sources


def _spans(source: SourceFile, name: str) -> list[range]:
    if not name:
        return [range(1, len(source.lines) + 1)]
    return [lines for defined, lines in source.definitions if defined == name]
