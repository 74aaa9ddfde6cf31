"""How a project's settings are read: pytest's, its dependencies' and Django's."""

import tomllib

import pytest
from helpers import Experiment

from harness.subject import django, pytest_config, requirements
from harness.subject.settings import Table
from harness.subject.sources import Sources


def test_options_that_measure_are_dropped_and_those_that_judge_are_kept():
    files = {"pytest.ini": b"[pytest]\naddopts = --cov=shop -n 2 -W error --strict-markers\n"}
    assert "addopts=-W error --strict-markers" in pytest_config.read(files).options([])


def test_the_settings_nearest_above_the_baseline_apply():
    files = {"pytest.ini": b"", "cart/tox.ini": b"[pytest]\n", "cart/setup.cfg": b"[flake8]\n"}
    assert pytest_config.read(files, ["cart/tests"]).file == "cart/tox.ini"
    assert pytest_config.read(files, ["cart/tests", "units/tests"]).file == "pytest.ini"


@pytest.mark.parametrize("command", [["run"], ["init", "--no-trial"]], ids=["run", "init"])
@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[tool]\npytest = 'x'", "tool.pytest must be a table"),
        ("tool = 1", "tool must be a table"),
        ("[tool.pytest]\nini_options = []", "tool.pytest.ini_options must be a table"),
        ("[tool.pytest]\naddopts = 3", "pytest's addopts"),
        ('[tool.pytest]\naddopts = "\'"', "No closing quotation"),
        ("[project]\noptional-dependencies = {test = 'x'}", "test must be a list"),
        ("[project", "is not valid"),
    ],
)
def test_a_setting_of_the_wrong_shape_is_refused_by_name(shop, command, text, says):
    shop.write({"subject/pyproject.toml": text})
    where = shop if command == ["run"] else Experiment(shop.folder / "subject")
    said = where(*command, status=2).stderr
    assert "pyproject.toml" in said
    assert says in " ".join(said.split())


@pytest.mark.parametrize(
    ("entry", "line"),
    [
        ({"version": "^1.2.3"}, "a>=1.2.3,<2"),
        ({"version": "^0.2.3"}, "a>=0.2.3,<0.3"),
        ({"version": "~1.2"}, "a>=1.2,<1.3"),
        ({"version": "1.2.*"}, "a==1.2.*"),
        ({"version": "*", "extras": ["b"]}, "a[b]"),
        ({"version": "^1 || ^2"}, "a>=2,<3"),
        ({"version": "2", "python": "<3.11"}, "a==2; python_version < '3.11'"),
        ({"git": "https://git.example/a", "tag": "v1"}, "a @ git+https://git.example/a@v1"),
    ],
)
def test_poetry_constraints_become_requirements(entry, line):
    assert requirements.from_poetry("a", Table("", entry)) == line


def sources_of(folder, files, project="."):
    Experiment(folder).write(files)
    sources = Sources()
    sources.add((folder / project).resolve())
    return sources


def test_a_member_learns_of_its_workspace_and_its_siblings(tmp_path):
    files = {f"libs/{n}/pyproject.toml": f"[project]\nname = 'My_{n}'" for n in ("a", "b", "old")}
    files["pyproject.toml"] = "[tool.uv.workspace]\nmembers = ['libs/*']\nexclude = ['libs/old']"
    local = sources_of(tmp_path, files, "libs/a").local
    assert (local["my-b"], "my-old" in local) == ((tmp_path / "libs/b").resolve(), False)


def test_poetrys_own_index_replaces_the_public_one(tmp_path):
    poetry = """\
        [tool.poetry.dependencies]
        units = {path = "units"}
        rates = {version = "*", source = "ours"}
        [[tool.poetry.source]]
        name = "ours"
        url = "https://index.example/simple"
        """
    sources = sources_of(tmp_path, {"pyproject.toml": poetry})
    assert sources.local == {"units": (tmp_path / "units").resolve()}
    assert tomllib.loads(sources.for_uv([])) == {
        "index": [
            {
                "name": "ours",
                "url": "https://index.example/simple",
                "default": True,
                "explicit": False,
            }
        ],
        "sources": {"rates": [{"index": "ours"}]},
    }


@pytest.mark.parametrize(
    ("runner", "text", "found"),
    [
        ("runtests.py", "os.environ.setdefault('DJANGO_SETTINGS_MODULE', 'tests.conf')", True),
        ("tox.ini", "setenv =\n  DJANGO_SETTINGS_MODULE = tests.conf", True),
        ("Makefile", "django-admin test --settings=tests.conf", True),
        ("runtests.py", "os.environ['DJANGO_SETTINGS_MODULE'] = 'elsewhere'", False),
        ("example/manage.py", "os.environ['DJANGO_SETTINGS_MODULE'] = 'tests.conf'", False),
    ],
)
def test_djangos_settings_are_those_of_the_projects_runner(runner, text, found):
    files = {runner: text.encode(), "tests/conf.py": b""}
    assert django.runner_settings(files) == ("tests.conf" if found else None)
