"""Projects as strangers keep them. In each, the suites must meet the mutated copy."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import MUTANTS, ROOT, SHOP, Experiment, suite
from uv import find_uv_bin

from harness.plan import load_plan
from harness.subject.prepare import prepare

EXPECTED = {
    "a/price/1": {"times", "rebate"},
    "baseline/price": {"times", "rebate", "boundary"},
}
PYPROJECT = '[project]\nname = "shop"\nversion = "1.2"\n'


def project(folder, code="shop.py", module="shop", files=None, source=SHOP, subject=None):
    def importing(text):
        return text.replace("from shop ", f"from {module} ")

    own = {code: source, "tests/test_it.py": importing(suite("edge"))} | (files or {})
    experiment = Experiment(folder).write({f"the project/{p}": text for p, text in own.items()})
    experiment.write(
        {
            "mutants.yaml": MUTANTS.replace("shop.py", code),
            "suites/a/test_it.py": importing(suite("large")),
        }
    )
    return experiment.plan(
        name="layout",
        subject={"path": "the project"} | (subject or {}),
        targets={"price": {"code": code, "baseline": "tests"}},
        factors={"model": ["a"]},
        writer={"folder": "suites/{model}"},
        replicates=1,
        recount=1,
    )


def assert_scored(experiment):
    checks = experiment.run()["checks"]
    assert not checks["denominator"]["excluded"]
    assert not checks["blind_spots"]["baseline_problems"]
    assert checks["two_counts"]["passed"]
    assert experiment.caught() == EXPECTED


def environment(folder, python, *packages):
    uv = [find_uv_bin(), "--quiet"]
    subprocess.run([*uv, "venv", "--python", python, folder], check=True)
    subprocess.run([*uv, "pip", "install", "--python", folder, *packages], check=True)
    return folder / "bin" / "python"


def interpreter(version):
    """From PATH, pyenv or uv, or from .tools, where .ci/run puts those that a machine lacks."""
    folders = [*Path.home().glob(".pyenv/versions/*/bin"), *ROOT.glob(".tools/python*/bin")]
    path = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    find = [find_uv_bin(), "python", "find", "--no-project", version]
    found = subprocess.run(find, capture_output=True, text=True, env=os.environ | {"PATH": path})
    if found.returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Python {version} is not installed")
    return found.stdout.strip()


HOSTILE_OPTIONS = """\
[tool.pytest.ini_options]
addopts = "-x -n auto --cov shop --cov-fail-under=100 -p randomly --randomly-seed=last -ra tests"
required_plugins = ["pytest-cov"]
filterwarnings = ["error"]
timeout = 5
"""
LAYOUTS = {
    "flat": {"code": "shop/cart.py", "module": "shop.cart", "files": {"shop/__init__.py": ""}},
    "src": {"code": "src/shop/__init__.py"},
    "namespace": {"code": "acme/shop/__init__.py", "module": "acme.shop"},
    "namespace-in-src": {"code": "src/acme/shop.py", "module": "acme.shop"},
    "named-like-a-dependency": {"code": "yaml/__init__.py", "module": "yaml"},
    "non-ascii": {"code": "店/価格.py", "module": "店.価格"},
    "bom-and-crlf": {"source": SHOP.replace("\n", "\r\n").encode("utf-8-sig")},
    "coding-line": {"source": f"# coding: latin-1\nÜBER = 'é'\n{SHOP}".encode("latin-1")},
    "data": {
        "source": "import pathlib\n\nHERE = pathlib.Path(__file__).parent\n"
        f"(HERE / 'rates.json').read_text(), (HERE / 'data/a.txt').read_text()\n{SHOP}",
        "files": {"rates.json": "{}", "data/a.txt": ""},
    },
    "dataclass": {
        "source": "from dataclasses import dataclass\n\n@dataclass\nclass Line:\n"
        "    unit: int\n    qty: int = 1\n\n    def price(self):\n"
        "        unit, qty = self.unit, self.qty\n"
        + "".join(f"    {line}\n" for line in SHOP.splitlines()[1:])
        + "\ndef price(*line):\n    return Line(*line).price()\n"
    },
    "options-without-their-plugins": {"files": {"pyproject.toml": HOSTILE_OPTIONS}},
    "options-with-their-plugins": {
        "files": {"pyproject.toml": HOSTILE_OPTIONS},
        "subject": {"install": ["pytest-cov", "pytest-xdist", "pytest-randomly"]},
    },
    "conftest-with-helpers": {
        "files": {
            "tests/conftest.py": "from kit import (\n    one,\n)\npytest_plugins = ['plug']\n",
            "tests/kit/__init__.py": "",
            "tests/kit/one.py": "from . import two\n",
            "tests/kit/two.py": "",
            "tests/plug.py": "",
        }
    },
    "conftest-with-data": {
        "files": {"tests/conftest.py": "open('tests/a.json').close()\n", "tests/a.json": "{}"}
    },
    "strict-with-a-cache": {
        "files": {
            "pyproject.toml": '[tool.pytest]\nstrict = true\ncache_dir = "/nowhere"\n',
            "tests/test_cache.py": "def test_it(cache):\n    cache.set('a/b', 1)\n"
            "    assert cache.get('a/b', 0) == 1\n",
        }
    },
    "other-test-names": {"files": {"tox.ini": "[pytest]\npython_files = tests/test_it.py\n"}},
    "skipped-tests": {
        "files": {"tests/test_later.py": "import pytest\n\ndef test_x():\n    pytest.skip()\n"}
    },
    "generated-version-and-metadata": {
        "code": "src/shop/__init__.py",
        "source": "from importlib.metadata import version\nfrom shop._version import __version__\n"
        f"assert version('shop') == __version__\n{SHOP}",
        "files": {
            "pyproject.toml": PYPROJECT
            + '[build-system]\nrequires = ["hatchling", "hatch-vcs"]\n'
            + 'build-backend = "hatchling.build"\n'
            + '[tool.hatch.build.hooks.vcs]\nversion-file = "src/shop/_version.py"\n'
        },
    },
    "dependencies": {
        "source": f"import toolz\n{SHOP}",
        "files": {"pyproject.toml": f'{PYPROJECT}dependencies = ["toolz"]\n'},
    },
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_layout(tmp_path, layout):
    assert_scored(project(tmp_path / "with space", **layout))


def test_a_build_gets_no_ignored_file_and_does_without_a_linked_readme(tmp_path):
    files = {
        "pyproject.toml": f'{PYPROJECT}readme = "README.md"\n[build-system]\n'
        'requires = ["hatchling"]\nbuild-backend = "hatchling.build"\n',
        "src/shop/local.py": "KEY = 'hunter2'",
    }
    experiment = project(tmp_path, "src/shop/__init__.py", files=files)
    experiment.write({"README.md": "hunter2", ".gitignore": "local.py"})
    (tmp_path / "the project/README.md").symlink_to("../README.md")
    assert_scored(experiment)
    assert b"hunter2" not in b"".join(prepare(load_plan(tmp_path)).files.values())


def test_an_editable_install_and_an_absolute_pythonpath_do_not_shadow_the_copy(tmp_path):
    root = tmp_path / "the project"
    pyproject = (
        f"{PYPROJECT}[tool.pytest.ini_options]\npythonpath = [{json.dumps(f'{root}/src')}]\n"
    )
    experiment = project(tmp_path, "src/shop/__init__.py", files={"pyproject.toml": pyproject})
    environment(root / ".venv", sys.executable, "pytest", "--editable", root)
    subject = {"path": "the project", "python": "the project/.venv/bin/python"}
    assert_scored(experiment.plan(subject=subject))

    assert not experiment.check()["stale"]
    install = [find_uv_bin(), "pip", "install", "--quiet", "--python", root / ".venv", "toolz"]
    subprocess.run(install, check=True)
    assert experiment.check()["stale_because"] == ["the environment has changed"]
    assert not experiment.run()["stale"]


@pytest.mark.external
@pytest.mark.parametrize(
    ("version", "pytest_version"), [("3.10", "7.0.1"), ("3.12", "7.4.4"), ("3.13", "8.3.5")]
)
def test_a_subject_in_its_own_environment(tmp_path, version, pytest_version):
    python = environment(tmp_path / "env", interpreter(version), f"pytest=={pytest_version}")
    assert_scored(project(tmp_path, subject={"python": str(python)}))


def test_support_fixtures_serve_suites_of_many_files(tmp_path):
    conftest = "import pytest\n\n@pytest.fixture\ndef unit():\n    return 3\n"
    experiment = project(tmp_path, files={"tests/conftest.py": conftest, "tests/__init__.py": ""})
    test = "from shop import price\nfrom numbers_used import QTY\n\ndef test_it(unit):\n"
    experiment.write(
        {
            "suites/a/test_it.py": f"{test}    assert price(unit, QTY) == 55\n",
            "suites/a/numbers_used.py": "QTY = 20\n",
            "suites/a/more/test_small.py": suite("small"),
        }
    )
    assert_scored(experiment)


@pytest.mark.parametrize(
    ("files", "subject"),
    [
        (
            {"tests/conftest.py": "open('tests/rates.json').close()\n", "tests/rates.json": "{}"},
            {"support": ["tests/conftest.py"]},
        ),
        ({"tests/conftest.py": "import test_it\n"}, {}),
    ],
    ids=["hidden-data", "hidden-tests"],
)
def test_no_writer_is_blamed_where_no_suite_could_pass(tmp_path, files, subject):
    check = project(tmp_path, files=files, subject=subject).run()
    (fault,) = check["checks"]["denominator"]["excluded"]
    assert (fault["environment"], fault["repairs_left"]) == (True, 3)
    assert "subject.support" in check["next"]


def test_a_failing_baseline_test_is_deselected_on_the_record(tmp_path):
    experiment = project(tmp_path, files={"tests/test_it.py": suite("edge", "wrong")})
    assert "deselect" in experiment.run()["next"]
    target = {"code": "shop.py", "baseline": "tests", "deselect": "tests/test_it.py::test_wrong"}
    experiment.plan(targets={"price": target}).decide("replan")
    assert_scored(experiment)
    assert "tests/test_it.py::test_wrong" in experiment("log").stdout


def test_an_experiment_inside_its_subject_shows_writers_none_of_itself(tmp_path):
    experiment = Experiment(tmp_path).write(
        {
            "shop.py": SHOP,
            "tests/test_shop.py": suite("edge"),
            "tests/expected.json": "{}",
            ".git/HEAD": "",
            ".env": "KEY=1",
        }
    )
    experiment("init")
    experiment.write({"suites/1/cheap-shop-1/test_it.py": suite("edge")})("run")
    experiment.write({"DRAFT.md": "", "cells.csv": "", "README.md": "Newly written."})
    assert not experiment.check()["stale"]
    experiment("run")
    job = json.loads(experiment("assignments", "--json").stdout)["assignments"][0]
    workspace = Experiment(job["workspace"]).folder
    assert not workspace.is_relative_to(tmp_path)
    shown = {str(path.relative_to(workspace)) for path in workspace.rglob("*") if path.is_file()}
    launchers = {".harness/python", ".harness/python3", ".harness/pytest"}
    plugin = ".harness/plugins/_harness_choosing.py"
    assert shown == {"shop.py", "README.md", "pytest.ini", plugin, *launchers}
    assert experiment.caught()["cheap/shop/1"] == experiment.caught()["baseline/shop"] != set()


def test_a_manifest_pins_the_baseline(shop):
    manifest = "package: shop\nversion: 1\nauthors: x\nlicence: x\ntests: tests/test_shop.py\n"
    shop.write({"pin.yaml": f"{manifest}sha256: {{tests/test_shop.py: {'0' * 64}}}\n"})
    shop.plan(targets={"price": {"code": "shop.py", "baseline": "pin.yaml"}})
    assert "is not the file that this pins" in shop("run", status=2).stderr
