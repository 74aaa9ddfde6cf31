"""The targets and packages that `harness init` chooses."""

import pytest
import yaml
from helpers import SHOP, Experiment, suite

LOGIC = """
def {name}(unit, qty):
    total = unit * qty + 1
    if qty >= 10 and unit > 2:
        total -= min(5, qty - 1)
    return round(total / 2)
"""


def plan_for(folder, files, arguments=("--no-trial",)):
    Experiment(folder).write(files)("init", *arguments)
    return yaml.safe_load((folder / "experiment.yaml").read_bytes())


@pytest.mark.slow
def test_the_design_has_small_tested_targets_with_logic_and_can_settle(tmp_path):
    files = {"shop/__init__.py": "from shop.cart import *\n", "shop/names.py": "def f(): return 1"}
    for module in ("cart", "tax"):
        names = [f"{module}_{n}" for n in range(5)]
        files[f"shop/{module}.py"] = "".join(LOGIC.format(name=n) for n in [*names, "untested"])
        calls = "".join(f"    assert {module}.{name}(1, 1)\n" for name in names)
        files[f"tests/test_{module}.py"] = f"from shop import {module}\ndef test_it():\n{calls}"
    plan = plan_for(tmp_path, files, ())
    assert plan["targets"] == {
        f"{module}_{n}": {
            "code": [f"shop/{module}.py::{module}_{n}"],
            "baseline": [f"tests/test_{module}.py"],
        }
        for module in ("cart", "tax")
        for n in range(4)
    }
    assert plan["replicates"][:2] == [1, 2]
    assert len(plan["replicates"]) == 3


@pytest.mark.slow
def test_a_baseline_is_the_tests_that_run_its_target_whatever_they_are_called(tmp_path):
    files = {
        "shop.py": "".join(LOGIC.format(name=name) for name in ("fee", "tax", "unit", "lone"))
        + "def bill():\n    return fee(3, 10)\nONE = unit(1, 1)\n",
        "tests/test_fee.py": "def test_fee():\n    'fee, tax and lone are only words here.'\n",
        "tests/test_all.py": """
            import subprocess, sys, time, pytest, shop

            @pytest.fixture(scope="module")
            def billed():
                return shop.bill()

            class TestBills:
                def test_first(self, billed): assert billed
                def test_second(self, billed): assert billed == 13

            def test_command():
                subprocess.run([sys.executable, "-c", "import shop; shop.tax(1, 1)"], check=True)

            def test_slow():
                time.sleep(0.6)
            """,
        "tests/test_dies.py": """
            import os, shop
            def test_dies(): os._exit(1)
            def test_next(): assert shop.tax(1, 1)
            """,
        "tests/broken/conftest.py": "raise ValueError",
        "tests/broken/test_it.py": "def test_it(): ...",
    }
    names = ("fee", "tax", "unit", "lone")
    arguments = ["-j", 1, *(f"--target=./shop.py::{name}" for name in names)]
    targets = plan_for(tmp_path, files, arguments)["targets"]
    assert {name: each["baseline"] for name, each in targets.items() if name != "unit"} == {
        "fee": ["tests/test_all.py::TestBills"],
        "tax": ["tests/test_all.py::test_command", "tests/test_dies.py::test_next"],
        "lone": [],
    }
    assert targets["unit"]["baseline"], "importing runs it"


@pytest.mark.slow
def test_a_target_whose_tests_cannot_pass_by_themselves_is_left_out(tmp_path):
    files = {
        "shop.py": LOGIC.format(name="fee") + LOGIC.format(name="tax"),
        "tests/test_a.py": "import shop\ndef test_fee(): shop.FEE = shop.fee(1, 1)\n",
        "tests/test_b.py": "import shop\ndef test_tax(): assert shop.tax(1, 1) == shop.FEE\n",
    }
    assert list(plan_for(tmp_path, files, ["-j", 1])["targets"]) == ["fee"]


def test_code_that_is_never_mutated_is_no_target(tmp_path):
    fenced = f"# pragma: no mutate start{LOGIC.format(name='old')}# pragma: no mutate end\n"
    files = {
        "shop.py": LOGIC.format(name="fee") + fenced,
        "tests/test_shop.py": "from shop import fee, old\ndef test_it(): ...\n",
    }
    assert list(plan_for(tmp_path, files)["targets"]) == ["fee"]


DECLARED = {
    "dev-group": {"pyproject.toml": "[dependency-groups]\ndev = ['rates>=2', 'ruff', 'mypy']"},
    "test-before-dev": {
        "pyproject.toml": "[dependency-groups]\ndev = ['x']\ntest = ['rates>=2']\ndocs = ['y']"
    },
    "extra": {"pyproject.toml": "[project.optional-dependencies]\ntesting = ['rates>=2']"},
    "poetry": {
        "pyproject.toml": "[tool.poetry]\npackage-mode = false\n"
        "[tool.poetry.group.test.dependencies]\nrates = '>=2'"
    },
    "old-poetry": {"pyproject.toml": "[tool.poetry.dev-dependencies]\nrates = '>=2'"},
    "files": {
        "requirements/test.txt": "-r base.txt  # All of it.\n-e .",
        "requirements/base.txt": "rates>=2 \\\n  --hash=sha256:00",
    },
    "tox": {"tox.ini": "[testenv]\ndeps =\n  rates>=2\n  py27: mock"},
    "tox-file": {"tox.ini": "[testenv]\ndeps = -r{toxinidir}/ci.txt", "ci.txt": "rates>=2"},
    "setup.cfg": {"setup.cfg": "[options.extras_require]\ntest =\n  rates>=2"},
    "setup.py": {"setup.py": "setup(tests_require=['rates>=2'])"},
}


@pytest.mark.parametrize("files", DECLARED.values(), ids=DECLARED)
def test_test_dependencies_are_found_where_they_are_declared(tmp_path, files):
    plan = plan_for(tmp_path, {"shop.py": SHOP, "tests/test_shop.py": suite("edge")} | files)
    assert plan["subject"]["install"] == ["rates>=2"]


def test_a_django_project_with_no_pytest_settings_gets_its_runners(tmp_path):
    files = {
        "shop.py": SHOP,
        "tests/test_shop.py": suite("edge"),
        "tests/settings.py": "",
        "runtests.py": "os.environ.setdefault('DJANGO_SETTINGS_MODULE', 'tests.settings')",
    }
    assert plan_for(tmp_path, files)["subject"] == {
        "path": ".",
        "install": ["pytest-django"],
        "env": {"DJANGO_SETTINGS_MODULE": "tests.settings"},
    }
