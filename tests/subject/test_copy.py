"""What a copy of the subject holds, and which of its files are watched for changes."""

import os

import pytest
import yaml
from helpers import MUTANTS, SHOP, Experiment, suite

from harness.plan import load_plan
from harness.subject import prepare, survey

OWN = {"shop.py", "tests/test_shop.py"}


def test_data_links_empty_folders_and_modes_survive(shop, reading, tmp_path):
    data = {"one.case": "1", ".golden/x.txt": "2", "data/.hidden": "3", "pkg/build/x.json": "4"}
    root = shop.folder / "subject"
    reading(data | {"run.sh": "true"})
    (root / "run.sh").chmod(0o755)
    (root / "empty/inner").mkdir(parents=True)
    links = {"near": "one.case", "folder": "data", "broken": "gone", "data/up": ".."}
    for name, to in (links | {"absolute": root / "one.case"}).items():
        (root / name).symlink_to(to)

    reading().tree.write(copy := tmp_path / "copy")
    assert {path: (copy / path).read_text() for path in data} == data
    assert {name: os.readlink(copy / name) for name in links} == links
    assert (copy / "absolute").resolve() == copy.resolve() / "one.case"
    assert (copy / "empty/inner").is_dir()
    assert os.access(copy / "run.sh", os.X_OK)


@pytest.mark.parametrize(
    ("path", "left_out"),
    [
        (".env", ".env"),
        ("config/.env.production", "config/.env.production"),
        ("deploy.pem", "deploy.pem"),
        (".aws/config", ".aws"),
        ("CLAUDE.md", "CLAUDE.md"),
        ("build/lib/shop.py", "build"),
        ("node_modules/a/index.js", "node_modules"),
    ],
)
def test_what_is_left_out_is_listed_and_can_be_included(reading, path, left_out):
    tree = reading({path: "x"}).tree
    assert (set(tree.files), list(tree.left_out)) == (OWN, [left_out])
    assert path in reading(include=[path]).tree.files


def test_an_example_of_secrets_and_a_package_named_like_junk_stay(reading):
    kept = {".env.example": "", "build/__init__.py": "", "tests/certs/server.pem": ""}
    litter = {"__pycache__/a.pyc": "", "venv/pyvenv.cfg": "", "venv/a.py": "", ".coverage": ""}
    assert set(reading(kept | litter).tree.files) == OWN | set(kept)


def test_the_largest_data_goes_when_the_project_is_too_large(reading, monkeypatch):
    monkeypatch.setattr(survey, "MAX_BYTES", 2000)
    tree = reading({"big.bin": "x" * 3000, "small.bin": "x" * 1000}).tree
    assert (list(tree.left_out), "small.bin" in tree.files) == (["big.bin"], True)


def test_no_file_of_another_experiment_is_copied(reading):
    plan = {
        "subject": {"path": ".."},
        "targets": {"t": {"code": "shop.py"}},
        "factors": {"model": ["x"]},
        "mutants": {"file": "../edits.txt"},
        "writer": {"folder": "../written/{model}-{replicate}"},
    }
    theirs = {
        "study/second.yml": yaml.safe_dump(plan),
        "study/DRAFT.md": "The boundary mutant survived.",
        "edits.txt": MUTANTS + "  - {id: w, file: a.py, find: a, replace: b, witness: proof.py}\n",
        "proof.py": "",
        "written/x-1/helper.py": "",
        "archive/old.yaml": MUTANTS,
        "archive/cells.csv": "count,revision,suite,mutant\n",
    }
    found = reading(theirs | {"written/other.txt": ""})
    assert set(found.tree.files) == OWN | {"written/other.txt"}


def test_data_that_looks_like_mutants_is_listed_and_can_be_included(reading):
    assert list(reading({"tests/rules.yaml": MUTANTS}).tree.left_out) == ["tests/rules.yaml"]
    assert "tests/rules.yaml" in reading(include=["tests/rules.yaml"]).tree.files


def test_a_suite_pattern_does_not_swallow_a_human_test(tmp_path):
    files = {
        "shop.py": SHOP,
        "tests/test_shop.py": suite("edge"),
        "tests/test_a.py": suite("small"),
    }
    Experiment(tmp_path).write(files).plan(
        name="inside",
        subject={"path": "."},
        targets={"price": {"code": "shop.py", "baseline": "tests"}},
        factors={"model": ["a"]},
        writer={"folder": "tests/test_{model}.py"},
        replicates=1,
    )
    assert set(prepare.read(load_plan(tmp_path / "experiment.yaml"))[1].tree.files) == OWN


@pytest.mark.parametrize(
    ("path", "watched"),
    [
        ("README.md", False),
        ("LICENSE", False),
        ("docs/guide.rst", False),
        ("history.py", True),
        ("changes_api.py", True),
        ("license.json", True),
        ("docs/conf.py", True),
        ("tests/expected.md", True),
    ],
)
def test_all_but_documents_is_watched(reading, path, watched):
    assert (reading({path: "1"}).tree.identity != reading({path: "2"}).tree.identity) == watched


def test_a_document_that_the_code_reads_is_watched(reading):
    assert "README.md" in reading({"README.md": "", "a.py": "open('README.md')"}).tree.manifest


@pytest.mark.parametrize(
    ("subject", "says"),
    [
        ({"include": ["nothing.txt"]}, "no file that may be copied at 'nothing.txt'"),
        ({"support": ["tests/test_shop.py"]}, "which writers see"),
        ({"commit": "abc1234"}, "abc1234 cannot be read"),
        ({"env": {"A B": "1"}}, "cannot name a variable"),
        ({"env": {"PYTHONPATH": "src"}}, "must lead to the copy"),
        ({"env": {"A": "\0"}}, "NUL"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(shop, subject, says):
    assert says in shop.plan(subject={"path": "subject"} | subject)("run", status=2).stderr


@pytest.mark.parametrize("command", [["python3", "-u", "subject/faults.py"], ["subject/faults.py"]])
def test_the_script_that_proposes_faults_is_no_part_of_the_subject(shop, reading, command):
    before = reading().tree.identity
    shop.plan(mutants={"sources": ["writer"], "writer": {"command": [*command, "subject/shop.py"]}})
    tree = reading({"faults.py": "FAULT = 'qty > 10'"}).tree
    assert (set(tree.files), tree.identity) == (OWN, before)
