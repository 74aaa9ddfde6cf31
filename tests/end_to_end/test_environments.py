"""The environment is the project's own: its sources, its index, its Python and its libraries."""

import os
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from end_to_end.test_layouts import PYPROJECT, assert_scored, environment, interpreter, project
from helpers import SHOP, Experiment

BUILT = '[build-system]\nrequires = ["setuptools"]\nbuild-backend = "setuptools.build_meta"\n'
# The public toolz has no such name, so only the project's own can pass.
NEEDS_OWN_TOOLZ = f"from toolz import OURS\n{SHOP}"
OWN_TOOLZ = {
    "toolz/pyproject.toml": f'[project]\nname = "toolz"\nversion = "1"\n{BUILT}',
    "toolz/toolz/__init__.py": "OURS = 1\n",
}
UV_SOURCE = f'{PYPROJECT}dependencies = ["toolz"]\n[tool.uv.sources]\ntoolz = {{path = "../toolz"}}'


def test_a_local_dependency_is_never_replaced_by_the_public_one(tmp_path):
    experiment = project(tmp_path, source=NEEDS_OWN_TOOLZ, files={"pyproject.toml": UV_SOURCE})
    assert "No index is asked" in experiment("run", status=2).stderr
    assert_scored(experiment.write(OWN_TOOLZ))
    experiment.write({"toolz/toolz/__init__.py": "OURS = 2\n"})
    assert experiment.check()["stale_because"] == ["the dependency at toolz has changed"]


def test_the_projects_index_is_used(tmp_path):
    (tmp_path / "wheels").mkdir()
    with zipfile.ZipFile(tmp_path / "wheels/toolz-0.1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("toolz.py", "OURS = 1\n")
        info = "toolz-0.1.dist-info"
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: toolz\nVersion: 0.1\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
    pyproject = UV_SOURCE.replace('path = "../toolz"', 'index = "ours"')
    pyproject += '\n[[tool.uv.index]]\nname = "ours"\nurl = "../wheels"\nformat = "flat"\n'
    assert_scored(project(tmp_path, source=NEEDS_OWN_TOOLZ, files={"pyproject.toml": pyproject}))


def test_a_poetry_project_that_is_no_package(tmp_path):
    pyproject = """\
        [tool.poetry]
        package-mode = false
        [tool.poetry.dependencies]
        python = "^3.10"
        toolz = {path = "../toolz"}
        [build-system]
        requires = ["poetry-core"]
        build-backend = "poetry.core.masonry.api"
        """
    experiment = project(tmp_path, source=NEEDS_OWN_TOOLZ, files={"pyproject.toml": pyproject})
    assert_scored(experiment.write(OWN_TOOLZ))


def test_cells_do_not_outlast_an_edit_to_an_editable_library(tmp_path):
    library = Experiment(tmp_path / "libraries").write(OWN_TOOLZ)
    editable = ("--editable", library.folder / "toolz")
    python = environment(tmp_path / "env", sys.executable, "pytest", *editable)
    experiment = project(tmp_path / "experiment", subject={"python": str(python)})
    test = "import toolz\nfrom shop import price\n\ndef test_it():\n"
    test += "    assert toolz.OURS == 1 or price(3, 10) == 25\n"
    experiment.write({"suites/a/test_it.py": test})("run")
    assert experiment.caught()["a/price/1"] == set()

    library.write({"toolz/toolz/__init__.py": "OURS = 2\n"})
    assert experiment.check()["stale_because"] == ["the environment has changed"]
    experiment("run")
    assert experiment.caught()["a/price/1"] == {"times", "rebate", "boundary"}


@pytest.mark.external
def test_the_python_that_the_project_requires_is_found(tmp_path, monkeypatch):
    folder = os.path.dirname(interpreter("3.13"))
    monkeypatch.setenv("PATH", os.pathsep.join([folder, os.environ["PATH"]]))
    files = {"pyproject.toml": f'{PYPROJECT}requires-python = ">=3.13"\n'}
    experiment = project(tmp_path, source=f"type Money[T = int] = T\n{SHOP}", files=files)
    assert_scored(experiment)
    assert not experiment.check()["stale"]


def test_django_with_no_pytest_settings(tmp_path):
    files = {
        "runtests.py": "import os\nos.environ.setdefault('DJANGO_SETTINGS_MODULE', 'tests.conf')\n",
        "tests/__init__.py": "",
        "tests/conf.py": "INSTALLED_APPS = ['django.contrib.contenttypes']\n",
    }
    source = f"from django.contrib.contenttypes.models import ContentType\n{SHOP}"
    assert_scored(project(tmp_path, source=source, files=files, subject={"install": ["django"]}))


def test_numerical_libraries_get_one_thread_unless_the_plan_says_otherwise(tmp_path):
    threads = "[os.environ[f'{each}_NUM_THREADS'] for each in ('OPENBLAS', 'OMP')]"
    source = f"import os\nassert {threads} == ['1', '2']\n{SHOP}"
    assert_scored(project(tmp_path, source=source, subject={"env": {"OMP_NUM_THREADS": "2"}}))


def test_all_missing_packages_are_named_at_once(tmp_path):
    check = project(tmp_path, source=f"import rates\nimport units\n{SHOP}").run()
    assert "rates, units" in check["next"]


@pytest.mark.external
def test_libraries_that_the_interpreter_loads_from_elsewhere_are_readable(
    bubblewrap, tmp_path, monkeypatch
):
    loaded = Path("/proc/self/maps").read_text().split()
    (tmp_path / "lib").mkdir()
    shutil.copy(next(each for each in loaded if "/libm." in each), tmp_path / "lib/libours.so")
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path / "lib"))
    source = f"import ctypes\nctypes.CDLL('libours.so')\n{SHOP}"
    assert_scored(project(tmp_path / "experiment", source=source))


def test_a_workspace_member_alone_finds_its_siblings(tmp_path):
    member = UV_SOURCE.replace('path = "../toolz"', "workspace = true")
    experiment = project(tmp_path, source=NEEDS_OWN_TOOLZ, files={"pyproject.toml": member})
    assert "no member has that name" in experiment("run", status=2).stderr
    workspace = {"pyproject.toml": '[tool.uv.workspace]\nmembers = ["the project", "toolz"]\n'}
    assert_scored(experiment.write(OWN_TOOLZ | workspace))
