"""The source `history`, through the command line, on constructed repositories and releases."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml
from helpers import SHOP, suite

import harness
from harness.mutation.screening import LeftOut
from harness.run.past_faults import witness_of

BUG = SHOP.replace(">= 10", "> 10")


def git(folder, *arguments):
    who = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=0")
    subprocess.run(["git", *who, *arguments], cwd=folder, check=True, capture_output=True)


def commit(shop, subject, files):
    shop.write(files)
    git(shop.folder, "add", "-A")
    git(shop.folder, "commit", "--allow-empty", "-m", subject)


def from_history(shop):
    (shop.folder / "mutants.yaml").unlink()
    return shop.plan(mutants={"sources": ["history"]})


def frozen(shop):
    return yaml.safe_load((shop.folder / "mutants.history.yaml").read_bytes())


@pytest.mark.slow
def test_a_fixed_bug_comes_back_from_a_moved_file_of_a_larger_repository(shop):
    git(from_history(shop).folder, "init")
    (shop.folder / "subject/shop.py").unlink()
    old = BUG.replace("total", "cost")
    commit(shop, "Begin", {"old/till.py": "OFF = 5\n" + old.replace("-= 5", "-= OFF")})
    commit(shop, "Inline the rebate", {"old/till.py": old})
    commit(shop, "Rename a variable", {"old/till.py": BUG})
    commit(shop, "Give the rebate on exactly ten, für alle", {"old/till.py": SHOP})
    (shop.folder / "old/till.py").unlink()
    commit(shop, "Move it", {"subject/shop.py": SHOP.replace("unit * qty", "qty * unit")})
    commit(shop, "Swap the factors", {"subject/shop.py": SHOP})
    shop.write({"suites/a-1.py": suite("small", "large")})
    check = shop.run()

    (fault,) = frozen(shop)["mutants"]
    assert (fault["find"].strip(), fault["replace"].strip()) == ("if qty >= 10:", "if qty > 10:")
    assert fault["why"].endswith(": Give the rebate on exactly ten, für alle")
    assert fault["witness"] == "tests/test_shop.py::test_edge\n"
    # The renaming is left out whole, and so are its hunks, on which the tests would fail.
    assert {each["reason"] for each in frozen(shop)["generated"]["refused"]} == {"no-test-fails"}
    assert check["checks"]["blind_spots"]["mutants"] == [fault["id"]]
    assert "by construction" in shop("check", status=1).stdout
    assert "by construction" in shop("report", "--format", "md").stdout
    assert list(harness.load(shop.run_folder).mutants.source) == ["history"]

    shop.plan(replicates=2)("run")
    job = json.loads(shop("assignments", "--json").stdout)["assignments"][0]
    shown = [path.name for path in Path(job["workspace"]).rglob("*")]
    assert "shop.py" in shown
    assert not {".git", "mutants.history.yaml", "till.py"}.intersection(shown)
    assert "rebate" not in job["prompt"]

    assert "1 of 1" in shop("mutants", "--witnesses").stdout
    shop.write({"subject/tests/test_shop.py": suite("small")})
    assert "0 of 1" in shop("mutants", "--witnesses", status=2).stdout


@pytest.mark.slow
def test_a_project_without_a_usable_history_is_told_so(shop):
    def said():
        return shop("mutants", status=2).stderr

    from_history(shop)
    assert "has no git history" in said()
    git(shop.folder, "init")
    assert "no commit" in said()
    commit(shop, "Begin", {"subject/shop.py": "OFF = 4\n" + SHOP.replace("-= 5", "-= OFF")})
    commit(shop, "Inline the rebate", {"subject/shop.py": SHOP})
    commit(shop, "Keep the unit", {"subject/shop.py": SHOP.replace("unit *", "price.unit *")})
    commit(shop, "Take a unit", {"subject/shop.py": SHOP})
    git(shop.folder, "clone", "--depth=1", shop.folder.as_uri(), "../shallow")
    shop.plan(subject={"path": "../shallow/subject"})
    assert "git fetch --unshallow" in said()
    shop.plan(subject={"path": "subject"})
    assert "(2 missing-name). Add `operators`" in said()
    shop.plan(mutants={"sources": ["operators", "history"]})
    assert "With it, there is no OFF." in (listing := shop("mutants").stdout)
    assert "A human test meets AttributeError" in listing


@pytest.mark.slow
def test_a_package_has_the_bugs_of_its_earlier_releases(shop, tmp_path, monkeypatch):
    for version, code in (("1.0", BUG), ("1.1", BUG + "\n"), ("1.2", SHOP), ("2.0", BUG)):
        with zipfile.ZipFile(tmp_path / f"till-{version}-py3-none-any.whl", "w") as wheel:
            info = f"till-{version}.dist-info"
            wheel.writestr("shop.py", code)
            wheel.writestr("tests/test_shop.py", suite("edge"))
            wheel.writestr(
                f"{info}/METADATA", f"Metadata-Version: 2.1\nName: till\nVersion: {version}\n"
            )
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(f"{info}/RECORD", "")
    monkeypatch.setenv("HARNESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("UV_FIND_LINKS", str(tmp_path))
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "uv"))
    from_history(shop).plan(subject={"package": "till==1.0", "python": sys.executable})
    assert "no earlier release" in shop("mutants", status=2).stderr
    shop.plan(subject={"package": "till==1.2", "python": sys.executable})
    assert "Undoes a change from till 1.1 to 1.2." in shop("mutants").stdout
    assert frozen(shop)["generated"]["by"] == "the releases of till from 1.0 to 1.2"


@pytest.mark.parametrize(
    ("failures", "reason"),
    [
        ([], "breaks-import"),
        (["test_a.py\nTypeError: a::b"], "breaks-import"),
        (["test_a.py::test_a", "test_a.py::test_b\nNameError: x"], "missing-name"),
        ([f"test_a.py::test_{n}" for n in range(6)], "breaks-too-much"),
    ],
)
def test_failures_that_show_no_real_fault(failures, reason):
    with pytest.raises(LeftOut, match=reason):
        witness_of(True, failures)


def test_the_cases_of_one_test_function_count_as_one():
    cases = [f"test_a.py::Test{n}::test_it[a::{n}]" for n in range(9)]
    assert witness_of(True, cases).split() == cases


@pytest.mark.slow
def test_a_fix_from_a_branch_that_did_not_have_a_renaming_comes_back(shop):
    git(from_history(shop).folder, "init", "-b", "main")
    (shop.folder / "subject/shop.py").unlink()
    commit(shop, "Begin", {"subject/till.py": BUG})
    git(shop.folder, "checkout", "-b", "fix")
    commit(shop, "Give the rebate on exactly ten", {"subject/till.py": SHOP})
    git(shop.folder, "checkout", "main")
    git(shop.folder, "mv", "subject/till.py", "subject/shop.py")
    commit(shop, "Rename it", {})
    git(shop.folder, "merge", "--no-edit", "fix")
    shop("mutants")
    (fault,) = frozen(shop)["mutants"]
    assert fault["replace"].strip() == "if qty > 10:"
