"""Requirements as projects write them: PEP 508 lines, Poetry's tables and requirements files."""

import re
from collections.abc import Iterator

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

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


def file_lines(files: Files, path: str, seen: tuple[str, ...] = ()) -> Iterator[str]:
    """The lines of a requirements file and those that it includes, without comments or hashes."""
    text = files.get(path, b"").decode("utf-8-sig", errors="replace").replace("\r", "")
    for line in text.replace("\\\n", " ").split("\n"):
        line = re.sub(r"(^|\s)#.*|\s--hash[= ]\S+", "", line).strip()
        if included := re.fullmatch(r"(?:-r|--requirement)[ =]*(.+)", line):
            if (other := within(ancestors(path)[-1], included[1])) not in (*seen, path):
                yield from file_lines(files, other, (*seen, path))
        elif line:
            yield line


def requirement_files(files: Files) -> list[str]:
    named = re.compile(r"([^/]+/)?[^/]*requirements[^/]*\.(txt|in)|requirements/[^/]+\.(txt|in)")
    return [path for path in files if named.fullmatch(path)]
