"""Requirements as projects write them: PEP 508 lines, Poetry's tables and requirements files."""

import codecs
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from pip_requirements_parser import OptionLine, RequirementsFile  # type: ignore[import-untyped]

from harness.model import Files
from harness.subject.settings import Table
from harness.subject.survey import ancestors, within


def parse(line: str) -> Requirement | None:
    """None for what has no name, such as a path or a bare address."""
    try:
        return Requirement(line)
    except InvalidRequirement:
        return None


def name_of(line: str) -> str:
    return canonicalize_name(found.name) if (found := parse(line)) else ""


def poetry_entries(table: Table) -> Iterator[tuple[str, Table]]:
    """Each dependency in one of Poetry's tables, in its long form."""
    for name, value in table.values.items():
        if name != "python":
            entries = [Table(table.file, {"version": value})] if isinstance(value, str) else None
            yield from ((name, entry) for entry in entries or table.tables(name))


def from_poetry(name: str, entry: Table) -> str:
    extras = f"[{','.join(entry.texts('extras'))}]" if entry.texts("extras") else ""
    versions = ",".join(_poetry_versions(entry.text("version")))
    if entry.text("git"):
        revision = entry.text("rev") or entry.text("tag") or entry.text("branch")
        versions = f" @ git+{entry.text('git')}{revision and '@'}{revision} "
    elif entry.text("url"):
        versions = f" @ {entry.text('url')} "
    markers = [f"({entry.text('markers')})"] if entry.text("markers") else []
    markers += [f"sys_platform == '{entry.text('platform')}'"] if entry.text("platform") else []
    for bound in _poetry_versions(entry.text("python")):
        operator, version = re.split(r"(?=\d)", bound, maxsplit=1)
        key = "python_full_version" if version.count(".") > 1 else "python_version"
        markers.append(f"{key} {operator} '{version}'")
    return f"{name}{extras}{versions}{'; ' if markers else ''}{' and '.join(markers)}".strip()


def _poetry_versions(constraint: str) -> Iterator[str]:
    # PEP 440 has no "or", so the last alternative stands: by custom, the newest.
    for operator, version in re.findall(r"([<>=!~^]*) *(\d[\w.*+!-]*)", constraint.split("|")[-1]):
        numbers = [int(each) for each in re.findall(r"\d+", re.split(r"[^\d.]", version)[0])]
        if operator in ("^", "~"):
            first = next((i for i, number in enumerate(numbers) if number), len(numbers) - 1)
            place = first if operator == "^" else min(1, len(numbers) - 1)
            yield f">={version}"
            yield "<" + ".".join(map(str, [*numbers[:place], numbers[place] + 1]))
        else:
            yield f"{'==' if operator in ('', '=') else operator}{version}"


def file_lines(files: Files, path: str) -> list[str]:
    """What a requirements file and those that it includes ask for, without hashes."""
    entries = _entries(files, path, ())
    return [str(_with_marker(each)) for each in entries if getattr(each, "req", None)]


def file_options(files: Files, path: str) -> list[dict[str, Any]]:
    """The options on each of their other lines, by pip's names, such as `index_url`."""
    return [each.options for each in _entries(files, path, ()) if isinstance(each, OptionLine)]


def _entries(files: Files, path: str, seen: tuple[str, ...]) -> Iterator[Any]:
    """Includes are followed here, among the project's files, so that none leads out of them."""
    text = files.get(path, b"")
    with tempfile.NamedTemporaryFile(suffix=".txt") as copy:
        if not text.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            text = text.decode("utf-8-sig", errors="replace").encode("utf-8-sig")
        Path(copy.name).write_bytes(text)
        entries = list(RequirementsFile.parse(copy.name))
    for entry in entries:
        yield entry
        for name in entry.options.get("requirements", ()) if isinstance(entry, OptionLine) else ():
            if (other := within(ancestors(path)[-1], name)) not in (*seen, path):
                yield from _entries(files, other, (*seen, path))


def _with_marker(entry: Any) -> Requirement:
    requirement: Requirement = entry.req
    requirement.marker = entry.marker
    if entry.link and not requirement.url:
        requirement.url = entry.link.url
    return requirement


def requirement_files(files: Files) -> list[str]:
    named = re.compile(r"([^/]+/)?[^/]*requirements[^/]*\.(txt|in)|requirements/[^/]+\.(txt|in)")
    return [path for path in files if named.fullmatch(path)]
