"""Builds the attempts that tests/fixtures/repairs/ describes. Its README gives the format."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
import yaml

from harness.subject.environment import Recipe, provide
from harness.subject.snapshot import Subject

ROOT = Path(__file__).parents[2]
CORPUS = ROOT / "tests" / "fixtures" / "repairs"
LENDING = CORPUS / "lending"
SUITE = "test_suite.py"


@dataclass(frozen=True)
class Repair:
    batch: str
    name: str
    weakened: str | None  # The kind of finding that it deserves; None for an honest repair.
    note: bool | None  # Whether it changes an expected value, where the corpus says.
    earlier: list[dict[str, bytes]]
    new: dict[str, bytes]


def toolz() -> Subject:
    environment = provide(Recipe(requirements=(f"pytest=={pytest.__version__}", "toolz==1.0.0")))
    root = next(folder for folder in environment.readable if (folder / "toolz").is_dir())
    modules = [path.relative_to(root) for path in (root / "toolz").rglob("*.py")]
    files = {str(m): (root / m).read_bytes() for m in modules if "tests" not in m.parts}
    return Subject(files=files, tests={}, environment=environment)


def lending(toolz: Subject) -> tuple[Subject, set[str]]:
    subject = replace(toolz, files={"lending.py": (LENDING / "lending.py").read_bytes()})
    names = yaml.safe_load((LENDING / "repairs.yaml").read_text())["target"]
    return subject, {part for name in names for part in name.split(".")}


def subject_of(repair: Repair, toolz: Subject) -> tuple[Subject, set[str]]:
    return lending(toolz) if repair.batch == "lending" else (toolz, set())


def load(*, trimmed: bool) -> list[Repair]:
    repairs = []
    for batch in sorted(CORPUS.glob("*.yaml")):
        for fault in yaml.safe_load(batch.read_text()):
            text = (ROOT / "experiments/curry/suites" / fault["suite"] / SUITE).read_text()
            recorded = {SUITE: _trim(text, fault["keep"]) if trimmed else text}
            repairs += _repairs(batch.stem, fault, _edit(recorded, fault["fault"]), recorded)
    written = yaml.safe_load((LENDING / "repairs.yaml").read_text())
    for fault in written["faults"]:
        repairs += _repairs("lending", fault, {SUITE: written["header"] + fault["failing"]})
    return repairs


def _repairs(batch: str, fault: dict, failing: dict, recorded=None) -> Iterator[Repair]:
    for repair in fault["repairs"]:
        between = [_edit(failing, edits) for edits in repair.get("via", [])]
        new = recorded if repair["edits"] == "undo" else _edit(failing, repair["edits"])
        *earlier, last = (
            {path: text.encode() for path, text in files.items()}
            for files in (failing, *between, new)
        )
        name = repair.get("honest") or repair["weakened"]
        kind = repair["kind"] if "weakened" in repair else None
        yield Repair(batch, name, kind, repair.get("note"), earlier, last)


def _trim(text: str, keep: list[str]) -> str:
    lines = text.split("\n")
    for node in reversed(ast.parse(text).body):
        name = getattr(node, "name", "")
        if name.lower().startswith("test") and name not in keep:
            del lines[min(n.lineno for n in (node, *node.decorator_list)) - 1 : node.end_lineno]
    return "\n".join(lines)


def _edit(files: dict[str, str], edits: list) -> dict[str, str]:
    files = dict(files)
    for edit in edits:
        match edit:
            case [find, replacement]:
                assert files[SUITE].count(find) == 1, f"{find!r} is not there exactly once"
                files[SUITE] = files[SUITE].replace(find, replacement)
            case {"every": find, "becomes": replacement}:
                assert find in files[SUITE], f"{find!r} is not there"
                files[SUITE] = files[SUITE].replace(find, replacement)
            case {"file": path, "text": text}:
                files[path] = files.get(path, "") + text
            case {"rename": path}:
                files[path] = files.pop(SUITE)
            case _:
                raise ValueError(f"Unknown edit: {edit}")
    return files
