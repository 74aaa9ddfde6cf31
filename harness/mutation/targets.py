"""The lines of the subject that each target of a plan stands for."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from harness.model import Files, digest_of
from harness.mutation.source import SourceFile, lines_of
from harness.plan import Plan
from harness.plan.typed_file import suggest
from harness.subject.survey import matching


@dataclass(frozen=True)
class Region:
    key: str  # The target's code as typed: a frozen set knows it by this, whatever its name.
    spans: dict[str, list[range]]  # By file, as are the digests.
    digests: dict[str, str]  # Of its own text, wherever in the file that stands.

    def holds(self, file: str, line: int) -> bool:
        return any(line in span for span in self.spans.get(file, ()))


@dataclass(frozen=True)
class Targets:
    regions: dict[str, Region]  # By target.
    sources: dict[str, SourceFile]  # The files that they lie in, each parsed once.

    @cached_property
    def anchors(self) -> dict[str, dict[int, str]]:
        """By file and line, for the lines of all targets."""
        lines: dict[str, set[int]] = defaultdict(set)
        for region in self.regions.values():
            for path, spans in region.spans.items():
                lines[path].update(*spans)
        return {path: source.anchors(lines[path]) for path, source in self.sources.items()}

    @cached_property
    def places(self) -> dict[tuple[str, str | None], int]:
        """The line that each file and anchor stands for."""
        return {(path, a): n for path, lines in self.anchors.items() for n, a in lines.items()}


def resolve(plan: Plan, files: Files, python: Path) -> Targets:
    sources: dict[str, SourceFile] = {}
    regions = {}
    for target, spec in plan.targets.items():
        spans: dict[str, list[range]] = {}
        for index, pattern in enumerate(spec.code):
            paths = [path for path in matching(pattern, files) if path.endswith(".py")]
            sources |= {p: SourceFile(p, files[p], python) for p in paths if p not in sources}
            name = pattern.partition("::")[2].replace("::", ".")
            found = [(path, span) for path in paths for span in _spans(sources[path], name)]
            if not found:
                known = (name for path in paths for name, _ in sources[path].definitions)
                raise plan.file.error(
                    ("targets", target, "code", index),
                    f"{pattern.partition('::')[0]} defines no {name!r}. {suggest(name, known)}",
                )
            for path, span in found:
                spans.setdefault(path, []).append(span)
        digests = {path: _digest(sources[path], each) for path, each in spans.items()}
        regions[target] = Region(", ".join(spec.code), spans, digests)
    return Targets(regions, sources)


def single(source: SourceFile, path: str, name: str) -> Targets:
    """One definition or, with no name, one file, apart from any plan."""
    return Targets({name: Region(name, {path: _spans(source, name)}, {})}, {path: source})


def _spans(source: SourceFile, name: str) -> list[range]:
    if name:
        return [lines for defined, lines in source.definitions if defined == name]
    body = source.tree.body  # A whole file, less the comments before and after its code.
    return [range(lines_of(body[0]).start, lines_of(body[-1]).stop) if body else range(1, 1)]


def _digest(source: SourceFile, spans: list[range]) -> str:
    end = max(span.stop for span in spans)
    pragmas = [source.lines[line - 1] for line in source.wide_pragmas if line < end]
    texts = [source.lines[span.start - 1 : span.stop - 1] for span in spans]
    return digest_of([texts, pragmas])[:16]
