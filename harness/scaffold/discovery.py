"""Finds a project's targets, the tests that belong to each, its interpreter and its packages."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from harness.errors import InputError
from harness.record.inputs import SubjectSource
from harness.scaffold import packages, targets
from harness.stats.power import replicates_to_settle
from harness.subject import dependencies, origin, requirements
from harness.subject.prepare import Reading
from harness.subject.survey import survey

_NOT_PRODUCT = re.compile(
    r"(.*/)?(setup|conftest|noxfile|tasks|manage|fabfile|conf|run_?tests|versioneer|_version|__main__)\.py"
    r"|(docs?|examples?|demos?|scripts?|bench\w*|tools|\.\w+)/.*|(.*/)?(migrations|_?vendor(ed)?)/.*"
)
_NOT_BASELINE = re.compile(r"(docs?|examples?|demos?)/.*|(.*/)?(test_)?(bench|perf)\w*(/.*|\.py)")
_RECOUNTED = 8  # Mutants in all, since each costs a run of plain pytest for every suite.


@dataclass(frozen=True)
class FoundTarget:
    name: str
    code: str
    baseline: list[str]


@dataclass(frozen=True, kw_only=True)
class Found:
    name: str
    path: str
    python: str | None
    install: list[str]
    env: dict[str, str]
    targets: list[FoundTarget]
    others: int  # That could be targets too.
    replicates: list[int]
    recount: int


def discover(project: Path, folder: Path) -> Found:
    if not project.is_dir():
        raise InputError(f"{project} is not a folder. Name the root of a Python project.")
    source = SubjectSource(path=os.path.relpath(project, folder))
    place = origin.locate(source, folder)
    reading = Reading(source, place, survey(place.root, source, place.base))
    human = reading.human
    tests = sorted(path for path in human.modules if not _NOT_BASELINE.fullmatch(path))
    modules = [p for p in reading.files if p.endswith(".py") and not _NOT_PRODUCT.fullmatch(p)]
    # Tests may lie among the modules that they test, as in a Django app.
    modules = [p for p in modules if not re.search(r"(^|/)_?(unit_?)?tests?/", p)]
    chosen, others = targets.choose(reading.tree.files, modules, tests)
    if not chosen:
        raise InputError(
            f"{project.resolve()} has no Python module with a function that computes anything. "
            "Name the root of your project, or try `harness init --example`."
        )
    found: dict[str, FoundTarget] = {}
    for each in chosen:
        short = _name(each.name or targets.stem(each.module))
        taken = {name.lower() for name in found} | {"baseline"}
        name = f"{short}-{len(found) + 1}" if short.lower() in taken else short
        found[name] = FoundTarget(name, each.code, each.tests or tests[:20])

    python = _environment(project)
    has_pytest = python and any(python.parents[1].glob("lib/*/site-packages/pytest-*.dist-info"))
    return Found(
        name=_name(project.resolve().name),
        path=os.path.relpath(project, folder),
        python=os.path.relpath(python, folder) if python else None,
        install=[] if has_pytest else _install(reading, list(found.values()), bool(python)),
        env=reading.env,
        targets=list(found.values()),
        others=others,
        replicates=replicates_to_settle(len(found)),
        recount=max(2, _RECOUNTED // len(found)),
    )


def _install(reading: Reading, found: list[FoundTarget], has_python: bool) -> list[str]:
    projects = dependencies.projects(reading.tree.files, [each.code for each in found])
    lines = [line for folder in projects for line in packages.needs(reading, folder)]
    names = set(map(requirements.name_of, lines))
    used = packages.undeclared(reading, [test for each in found for test in each.baseline])
    # A plugin's pinned release may not take the pytest that harness would choose.
    pinned = any(re.match(r"pytest-.*[=<]", line) for line in lines)
    lines += [name for name in [*used, *["pytest"] * (has_python or pinned)] if name not in names]
    return list(dict.fromkeys(lines))


def _name(text: str) -> str:
    return re.sub(r"[^\w.-]+", "-", text).strip("-.")[:60] or "experiment"


def _environment(project: Path) -> Path | None:
    candidates = (project / name / "bin" / "python" for name in (".venv", "venv", "env"))
    return next((python for python in candidates if python.is_file()), None)
