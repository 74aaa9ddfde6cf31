"""Knows the files of any experiment, which would show a writer the mutants or other suites."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from harness.record.inputs import SubjectSource

_WHY = b"# Written by harness. This is no environment: the file keeps pytest out of these suites.\n"
FENCE = {"pyvenv.cfg": _WHY, "bin/activate": _WHY}
"""For a folder of suites: see run/fences.py. Pytest looks for the second before version 8.3."""

_MUTANTS = [
    re.compile(rb"""(?:^|[\s{,])["']?%s["']?:""" % key) for key in (b"mutants", b"find", b"replace")
]
_OUTPUT_MARKS = (b"Head of the ledger", b'"deliver_to"', b"harness.load(")
_OUTPUT_START = re.compile(
    rb'count,revision,suite,|\{\s*"format": ?\d+,(?s:.{0,600})"head": ?"[0-9a-f]{64}"'
    rb'|\{(?s:.{0,300})"framework": ?\{\s*"name": ?"mutation-harness"'
)
_OUTPUT_SUFFIXES = (".md", ".html", ".htm", ".csv", ".json", ".txt", ".ipynb")


def suite_pattern(folder: str, names: Mapping[str, Sequence[str]]) -> str:
    """A regular expression for a folder writer's paths. `names` has each placeholder's values."""
    values = {key: "|".join(map(re.escape, each)) for key, each in names.items()}
    values |= {"replicate": r"\d+", "revision": r"\d+"}
    parts = re.split(r"(\{[^{}\n]+\})", os.path.normpath(folder))
    return "".join(
        f"(?:{values[part[1:-1]]})" if part[:1] == "{" and part[1:-1] in values else re.escape(part)
        for part in parts
    )


def own(source: SubjectSource, base: Path) -> list[str]:
    """Regular expressions for the absolute paths of the experiment whose file is in `base`."""
    named = [re.escape(os.path.normpath(path)) for path in source.own if "*" not in path]
    return [_below(base, pattern) for pattern in (*named, *source.suites)]


def of_plan(file: Path) -> list[str]:
    """The same for the experiment that a YAML file plans, even an invalid one. Else nothing."""
    content = file.read_bytes()
    if not all(key in content for key in (b"subject", b"targets", b"factors")):
        return []
    import yaml

    from harness.plan import mutant_files

    try:
        plan = yaml.load(content, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        plan = dict.fromkeys(re.findall(r"(?m)^\w+(?=:)", content.decode(errors="replace")), "")
    if not (isinstance(plan, dict) and {"targets", "factors"} <= plan.keys()):
        return []
    factors = plan["factors"] if isinstance(plan["factors"], dict) else {}
    named = {"subject": plan.get("subjects", ()), **factors, "target": plan["targets"]}
    names = {key: list(map(str, each)) for key, each in named.items()}
    paths = [file.name, "effort.json", *_values(plan, "file"), *_values(plan, "output")]
    for name in dict.fromkeys([*_values(plan, "file"), "mutants.yaml"]):
        paths += mutant_files.witnesses(file.parent, name)
    paths += [path for path in _values(factors, "files") if path.strip("./")]
    patterns = [re.escape(os.path.normpath(path)) for path in paths]
    patterns += [suite_pattern(folder, names) for folder in _values(plan, "folder")]
    return [_below(file.parent, pattern) for pattern in patterns]


def is_made_by_harness(name: str, content: bytes) -> bool:
    """Whether this is a set of mutants or a report, wherever it lies, or a backup of one."""

    def is_a(*suffixes: str) -> bool:
        return not name.endswith(".py") and any(suffix in name.lower() for suffix in suffixes)

    if is_a(".yaml", ".yml", ".json", ".bak") and all(key.search(content) for key in _MUTANTS):
        return True
    return (
        is_a(*_OUTPUT_SUFFIXES)
        and not name.upper().startswith("README")
        and bool(_OUTPUT_START.match(content) or any(mark in content for mark in _OUTPUT_MARKS))
    )


def _below(base: Path, pattern: str) -> str:
    while pattern.startswith(r"\.\./"):
        base, pattern = base.parent, pattern.removeprefix(r"\.\./")
    return pattern if pattern.startswith("/") else re.escape(os.path.join(base, "")) + pattern


def _values(section: object, key: str, depth: int = 6) -> Iterator[str]:
    if isinstance(section, dict) and depth:
        for name, value in section.items():
            if name == key and isinstance(value, str):
                yield value
            yield from _values(value, key, depth - 1)
