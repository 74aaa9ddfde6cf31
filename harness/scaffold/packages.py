"""What a project says that its tests need, wherever it says so."""

import re
from collections.abc import Iterator

from harness.model import Files
from harness.subject import distribution, django, requirements, settings
from harness.subject.imports import statements
from harness.subject.prepare import Reading
from harness.subject.settings import Table

_FOR_TESTS = re.compile(r"(.*[^a-z])?(py|unit)?test(s|ing)?([^a-z].*)?")
_FOR_WORK = re.compile(r"(.*[^a-z])?dev(el(op(ment)?)?)?([^a-z].*)?")
_NOT_FOR_TESTS = re.compile(r".*(doc|lint|typ[ei]|mypy|bench|release|integration|min|e2e).*")
# Groups for all of a project's work hold these too, and no test needs them.
_OTHER_TOOLS = re.compile(
    r"(ruff|black|isort|flake8|pylint|mypy|pyright|basedpyright|pyre|ty|pre-commit|prek|tox|nox|twine"
    r"|build|bump\w*|sphinx\w*|mkdocs\w*|furo|myst|ipython|ipdb|ipykernel|jupyter\w*|notebook|codecov"
    r"|coveralls|towncrier|types|pyupgrade|bandit|pydocstyle|pycodestyle|pyflakes|yapf|autopep8|uv"
    r"|check-manifest|codespell|doc8|pip|wheel|hatch|flit|poetry|invoke|commitizen|mutmut|pdoc3?"
    r"|pytest-(sugar|watch\w*|runner|flake8|mypy|black|isort|pylint|ruff|checkdocs|enabler|perf))"
    r"(-.*)?|.*-(stubs|theme)"
)
# What the tests' own imports and settings show, where nothing declares it.
_IMPORTED = {
    name.replace("-", "_"): name
    for name in (
        *("hypothesis", "mock", "freezegun", "time-machine", "parameterized", "responses"),
        *("pyfakefs", "pytest-asyncio", "pytest-mock", "requests-mock", "pretend", "testtools"),
    )
}
_USED = {
    "pytest-asyncio": rb"mark\.asyncio|asyncio_mode",
    "pytest-mock": rb"[(,]\s*mocker\s*[,:)]",
    "pytest-benchmark": rb"def test\w*\([^)]*\bbenchmark\b|--benchmark-",
    "pytest-timeout": rb"mark\.timeout",
}


def needs(reading: Reading, folder: str) -> list[str]:
    """Requirements for `subject.install`, for the project in `folder` of the subject."""
    prefix = "" if folder == "." else f"{folder}/"
    files = {
        p.removeprefix(prefix): c for p, c in reading.tree.files.items() if p.startswith(prefix)
    }
    pyproject = settings.read(files, "pyproject.toml")
    groups = dict(_groups(files, pyproject))
    wanted = {name: lines for name, lines in groups.items() if not _NOT_FOR_TESTS.match(name)}
    chosen = [name for name in wanted if _FOR_TESTS.fullmatch(name)]
    plain = [
        name
        for name in chosen
        if re.fullmatch(r"\w+ \W*(requirements\W)?test(s|ing)?(\W.*)?", name)
    ]
    lines = [line for name in plain or chosen for line in groups[name]]
    if not lines:
        lines = [x for name in wanted if _FOR_WORK.fullmatch(name) for x in groups[name]]
    if not plain:
        lines += _from_tox(files, groups)
    declares = (
        distribution.is_package(pyproject, "setup.py" in files) or pyproject.table("project").values
    )
    if not declares or not lines:
        lines += requirements.file_lines(files, "requirements.txt")

    found: dict[str, list[str]] = {}
    for line in lines:
        parsed, name = requirements.parse(line), requirements.name_of(line)
        if not parsed or _OTHER_TOOLS.fullmatch(name):
            continue
        # Sources may disagree, so the first to name a package stands, with its variants by marker.
        if name not in found or ((parsed.marker or parsed.extras) and line not in found[name]):
            found.setdefault(name, []).append(line)
    return [line for each in found.values() for line in each]


def undeclared(reading: Reading, tests: list[str]) -> list[str]:
    """Well-known packages that these tests and their settings are seen to use."""
    files, human = reading.tree.files, reading.human
    texts = [
        files[path]
        for path in human.imports.reached([*tests, *human.support], human.in_test_folder)
    ]
    imported = {name.partition(".")[0] for text in texts for name, _ in statements(text)}
    names = [
        _IMPORTED[m] for m in sorted(imported & _IMPORTED.keys()) if not human.imports.module(m)
    ]
    texts.append(repr(reading.config.values).encode())
    names += [name for name, sign in _USED.items() if any(re.search(sign, text) for text in texts)]
    if reading.django_settings and not django.sets_itself_up(files):
        names.append(django.PLUGIN)
    return list(dict.fromkeys(names))


def _groups(files: Files, pyproject: Table) -> Iterator[tuple[str, list[str]]]:
    """Every named list of requirements, as "KIND NAME"."""
    groups = pyproject.table("dependency-groups")
    yield from ((f"group {name}", list(_expand(groups, name, ()))) for name in groups.values)
    tool = pyproject.table("tool")
    for kind, table in (
        ("extra", pyproject.table("project", "optional-dependencies")),
        ("pdm", tool.table("pdm", "dev-dependencies")),
    ):
        yield from ((f"{kind} {name}", table.texts(name)) for name in table.values)
    yield "uv dev", tool.table("uv").texts("dev-dependencies")
    hatch = tool.table("hatch", "envs")
    for name in hatch.values:
        lines = hatch.table(name).texts("dependencies") + hatch.table(name).texts(
            "extra-dependencies"
        )
        yield f"hatch {'dev' if name == 'default' else name}", lines
    poetry = tool.table("poetry")
    tables = {
        name: poetry.table("group", name, "dependencies") for name in poetry.table("group").values
    }
    for name, table in (tables | {"dev-dependencies": poetry.table("dev-dependencies")}).items():
        entries = requirements.poetry_entries(table)
        yield f"poetry {name}", [requirements.from_poetry(*entry) for entry in entries]
    extras = settings.read(files, "setup.cfg").table("options.extras_require")
    yield from ((f"extra {name}", _lines(extras.text(name))) for name in extras.values)
    listed = (
        rb"""["']?\b(tests_require|tests?|testing|dev)["']?\s*[=:]\s*\[((?:[^][]|\[[^]]*\])*)\]"""
    )
    for key, items in re.findall(listed, files.get("setup.py", b"")):
        quoted = re.findall(r"""(["'])(.+?)\1""", items.decode(errors="replace"))
        yield f"setup {key.decode().removesuffix('_require')}", [text for _, text in quoted]
    for path in requirements.requirement_files(files):
        yield f"file {path}", list(requirements.file_lines(files, path))


def _expand(groups: Table, name: str, seen: tuple[str, ...]) -> Iterator[str]:
    for entry in groups.items(name) if name not in seen else ():
        if isinstance(entry, str):
            yield entry
        elif isinstance(entry, dict):
            yield from _expand(groups, str(entry.get("include-group")), (*seen, name))


def _from_tox(files: Files, groups: dict[str, list[str]]) -> Iterator[str]:
    """What tox gives every test environment. Lines for only some of them are passed over."""
    base = settings.read(files, "tox.ini").table("testenv")
    values = {key: _lines(base.text(key)) for key in ("deps", "extras", "dependency_groups")}
    tox = settings.read(files, "pyproject.toml").table("tool", "tox", "env_run_base")
    for table in (tox, settings.read(files, "tox.toml").table("env_run_base")):
        for key, lines in values.items():
            lines += [each for each in table.items(key) if isinstance(each, str)]
    for line in values["deps"]:
        if included := re.fullmatch(r"-r\s*(?:\{tox_?(?:inidir|root)\}/)?(\S+)", line):
            yield from requirements.file_lines(files, included[1])
        else:
            yield line
    for kind, key in (("extra", "extras"), ("group", "dependency_groups")):
        for name in (name.strip() for line in values[key] for name in line.split(",")):
            yield from groups.get(f"{kind} {name}", ())


def _lines(text: str) -> list[str]:
    return [line for each in text.split("\n") if (line := re.sub(r"(^|\s)#.*", "", each).strip())]
