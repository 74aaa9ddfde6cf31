import re
import shlex
import shutil
import subprocess
import sys

import helpers
import pytest

from harness.plan import load_plan
from harness.subject.prepare import prepare

STATEFUL = """\
    from shop import price

    seen = []

    def test_first():
        seen.append(price(3, 10))

    def test_second():
        assert seen == [25]
"""


def project(folder, suites):
    """The human tests catch `times` alone, and have a conftest file of their own."""
    experiment = helpers.shop(folder, writer={"folder": "suites/{model}"})
    return experiment.write(
        {
            "subject/tests/test_shop.py": "from conftest import QTY\nfrom shop import price\n"
            "def test_small():\n    assert price(3, QTY) == 6\n",
            "subject/tests/conftest.py": "QTY = 2\n",
            **{f"suites/{name}": text for name, text in suites.items()},
        }
    )


def plain_pytest(folder):
    command = [sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


@pytest.mark.slow
def test_exported_tests_are_merged_and_counted(tmp_path, shared_cache):
    suites = {
        "a/conftest.py": "import pytest\n@pytest.fixture\ndef unit():\n    return 3\n",
        "a/amounts.py": "EDGE = 10\nUNUSED = 1\n",
        "a/test_shop.py": helpers.suite("small", "large")
        + "import amounts\ndef test_edge(unit):\n    assert price(unit, amounts.EDGE) == 25\n",
        "b/test_shop.py": helpers.suite("large"),
    }
    shop = project(tmp_path / "experiment", suites)
    shop("run")
    named = {(cell["suite"], cell["mutant"]): cell["test"] for cell in shop.cells()}
    assert named["a/price/1", "boundary"] == "test_shop.py::test_edge"
    assert named["b/price/1", "boundary"] == ""

    said = shop("export", "--output", "kept").stdout
    assert "Wrote 1 test, for 2 mutants" in said
    kept = shop.folder / "kept"
    assert {file.name for file in (kept / "tests").iterdir()} == {
        "test_price_gaps.py",
        "_price_gaps_amounts.py",
    }
    text = (kept / "tests/test_price_gaps.py").read_text()
    assert re.findall(r"def (\w+)", text) == ["unit", "test_edge"]
    assert "# Guards against boundary in shop.py:3" in text
    assert "overwrites nothing" in shop("export", "--output", "kept", status=2).stderr

    subject = shutil.copytree(kept, shop.folder / "subject", dirs_exist_ok=True)
    assert "2 passed" in plain_pytest(subject)
    baseline = ["tests/test_shop.py", "tests/test_price_gaps.py"]
    shop.plan(targets={"price": {"code": ["shop.py::price"], "baseline": baseline}})
    decide, run = (shlex.split(line) for line in re.findall(r"\d\. harness (.*)", said))
    shop(*decide, "--yes")
    shop(*run)
    assert shop.caught()["baseline/price"] == {"times", "rebate", "boundary"}
    assert "Nothing was written: no suite catches" in shop("export", "-o", "again").stdout
    assert not (shop.folder / "again").exists()


@pytest.mark.slow
def test_a_catch_that_needs_an_earlier_test_is_left_out(tmp_path, shared_cache):
    suites = {"a/test_a.py": STATEFUL, "b/test_b.py": helpers.suite("large")}
    shop = project(tmp_path / "experiment", suites)
    odd = (
        '  - {id: odd, file: shop.py, find: "qty >= 10", replace: "qty >= 10 and qty != 11", '
        'witness: "import shop\\ndef test_it():\\n    assert shop.price(3, 11) == 28\\n"}\n'
    )
    shop.write({"mutants.yaml": helpers.MUTANTS + odd})("run")
    said = shop("export", "--output", "kept", status=1).stdout
    assert "There is a witness for odd:" in said
    assert "1 test of b/price/1, for 1 mutant" in said
    assert re.search(r"boundary .*\n +test_second of a/price/1 does not pass by itself", said)


@pytest.mark.slow
def test_a_whole_file_and_a_test_that_upsets_others_are_left_out(tmp_path, shared_cache):
    suites = {
        "a/test_a.py": helpers.suite("small") + "assert price(3, 10) > 20 and price(3, 10) != 30\n",
        "b/test_b.py": "import shop\ndef test_large():\n    assert shop.price(3, 20) == 55\n"
        "    shop.price.__code__ = (lambda unit, qty: 55).__code__\n",
    }
    shop = project(tmp_path / "experiment", suites)
    shop("run", status=None)
    said = shop("export", "--output", "kept", status=1).stdout
    assert re.search(r"boundary .*\n +a/price/1 fails on it as a whole", said)
    assert "upsets other tests (tests/test_shop.py::test_small fails)" in said
    assert not (shop.folder / "kept").exists()


@pytest.mark.slow
def test_a_project_that_collects_one_name_only_collects_the_export(tmp_path, shared_cache):
    targets = {"price": {"code": ["shop.py::price"], "baseline": ["tests/tests.py"]}}
    shop = helpers.shop(tmp_path / "experiment", targets=targets)
    (shop.folder / "subject/tests/test_shop.py").unlink()
    settings = "[pytest]\npython_files = tests.py\n"
    shop.write({"subject/pytest.ini": settings, "subject/tests/tests.py": helpers.suite("small")})
    shop("run")
    shop("export", "--output", "subject")
    assert "2 passed" in plain_pytest(shop.folder / "subject")


@pytest.mark.slow
def test_tests_that_need_their_suites_layout_get_a_folder(tmp_path, shared_cache):
    suites = {
        "a/conftest.py": "import pytest\n@pytest.fixture\ndef qty():\n    return 5\n",
        "a/test_shop.py": "import pytest\nfrom shop import price\n"
        "@pytest.fixture\ndef qty(qty):\n    return 2 * qty\n"
        "def test_edge(qty):\n    assert price(3, qty) != 30\n",
        "b/contract.py": "from shop import price\nclass Contract:\n"
        "    def test_it(self):\n        assert price(3, self.qty) == 55\n",
        "b/test_shop.py": "try:\n    from contract import Contract\nexcept OSError:\n    pass\n"
        "class TestLarge(Contract):\n    qty = 20\n",
    }
    shop = project(tmp_path / "experiment", suites)
    shop("run")
    assert "Wrote 2 tests, for 2 mutants" in shop("export", "--output", "kept").stdout
    inherited = shop.folder / "kept/tests/price_gaps_2/test_price_gaps_2.py"
    assert "# Guards against rebate" in inherited.read_text()
    # The human tests import their own conftest file by its name.
    subject = shutil.copytree(shop.folder / "kept", shop.folder / "subject", dirs_exist_ok=True)
    assert "3 passed" in plain_pytest(subject)


@pytest.mark.slow
def test_a_merged_export_changes_no_suites_score_and_reaches_no_writer(tmp_path, shared_cache):
    suites = {
        "a/conftest.py": "import pytest\nfrom shop import price\n"
        "@pytest.fixture\ndef qty():\n    return 5\n"
        "@pytest.fixture(autouse=True)\ndef sane():\n    assert price(3, 20) == 55\n",
        "a/amounts.py": "FULL = 30\n",
        "a/test_shop.py": "import amounts, pytest\nfrom shop import price\n"
        "@pytest.fixture\ndef qty(qty):\n    return 2 * qty\n"
        "def test_edge(qty):\n    assert price(3, qty) != amounts.FULL\n",
        "b/test_shop.py": helpers.suite("small"),
    }
    shop = project(tmp_path / "experiment", suites)
    shop.write({"subject/tests/test_shop.py": helpers.suite("small", note="the baseline")})("run")
    before = shop.caught()
    shop("export", "--output", "subject")
    assert (shop.folder / "subject/tests/price_gaps/conftest.py").exists()
    baseline = ["tests/test_shop.py", "tests/price_gaps/test_price_gaps.py"]
    shop.plan(targets={"price": {"code": ["shop.py::price"], "baseline": baseline}})
    shop("decide", "--option", "replan", "--by", "Test", "--why", "Merged.", "--yes")
    shop("run")
    assert shop.caught() == before | {"baseline/price": {"times", "rebate", "boundary"}}
    assert before["b/price/1"] == {"times"}
    shown = prepare(load_plan(shop.folder / "experiment.yaml")).files
    assert not [path for path in shown if "gaps" in path and shown[path]]


@pytest.mark.slow
def test_a_data_file_whose_name_is_taken_gets_a_folder(tmp_path, shared_cache):
    reads = (
        "from pathlib import Path\nfrom shop import price\ndef test_edge():\n"
        "    assert price(3, 10) == int(Path(__file__).with_name('cases.txt').read_text())\n"
    )
    suites = {"a/test_a.py": reads, "a/cases.txt": "25", "b/test_b.py": helpers.suite("small")}
    shop = project(tmp_path / "experiment", suites).write({"subject/tests/cases.txt": "6"})
    shop("run")
    shop("export", "--output", "subject")
    assert (shop.folder / "subject/tests/price_gaps/cases.txt").read_text() == "25"
    assert "2 passed" in plain_pytest(shop.folder / "subject")
