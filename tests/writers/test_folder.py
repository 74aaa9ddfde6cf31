import json
from pathlib import Path

import pytest

from harness.errors import InputError
from harness.model import Effort, Figures, Reason
from harness.writers import collect, hand_out, read_effort

FOLDER = {"folder": "suites/{model}"}


def test_a_folder_gives_its_files_and_its_self_reported_effort(tmp_path):
    (tmp_path / "data").mkdir()
    for name in ("test_a.py", "data/effort.json", ".DS_Store"):
        (tmp_path / name).write_text("x")
    (tmp_path / "effort.json").write_text('{"tool_calls": 7, "cost": 0.5}', encoding="utf-8-sig")
    delivery = collect(tmp_path)
    assert (delivery.files, delivery.problem) == (
        {"test_a.py": b"x", "data/effort.json": b"x"},
        None,
    )
    assert delivery.effort == Effort(self_reported=Figures(tool_calls=7, cost=0.5))


@pytest.mark.parametrize(
    ("name", "stored"),
    [("test_a.py", "test_a.py"), ("a_test.py", "a_test.py"), ("gpt-4.1.py", "test_gpt_4_1.py")],
)
def test_a_single_file_gets_a_name_that_pytest_collects(tmp_path, name, stored):
    (tmp_path / name).write_text("x")
    assert collect(tmp_path / name).files == {stored: b"x"}


def test_a_suite_that_is_itself_a_link_is_followed(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "real" / "test_a.py").write_text("x")
    (tmp_path / "folder").symlink_to("real")
    (tmp_path / "test_a.py").symlink_to("real/test_a.py")
    for link in ("folder", "test_a.py"):
        assert collect(tmp_path / link).files == {"test_a.py": b"x"}


def test_absent_and_empty_are_missing_but_a_folder_of_other_files_has_no_tests(tmp_path):
    assert collect(tmp_path / "absent").problem.reason is Reason.MISSING
    assert collect(tmp_path).problem.reason is Reason.MISSING
    (tmp_path / "notes.md").write_text("I could not do it.")
    assert collect(tmp_path).problem.reason is Reason.NO_TESTS


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"[]",
        b"\xff",
        b'{"cost": -1}',
        b'{"cost": NaN}',
        b'{"cost": 1e999}',
        b'{"cost": true}',
        b'{"cost": "1"}',
        b'{"toolcalls": 1}',
        b'{"format": 2}',
    ],
)
def test_a_bad_effort_file_is_refused_by_name(tmp_path, content):
    (tmp_path / "effort.json").write_bytes(content)
    with pytest.raises(InputError, match=r"effort\.json: .*tool_calls, tokens"):
        collect(tmp_path)


def test_an_absent_figure_is_unknown_and_not_zero(tmp_path):
    (tmp_path / "effort.json").write_text('{"format": 1, "seconds": 0, "cost": null}')
    assert read_effort(tmp_path / "effort.json") == Figures(seconds=0)


def test_an_assignment_is_json_and_names_a_clean_workspace(assign, tmp_path):
    job = json.loads(json.dumps(hand_out(assign(FOLDER), tmp_path / "to", tmp_path / "root")))
    assert (job["suite"], job["attempt"]) == ("cheap/price/1", 1)
    assert job["deliver_to"] == str(tmp_path / "to")
    assert Path(job["prompt_file"]).read_text() == job["prompt"]
    assert job["workspace"] in job["prompt"]
    assert Path(job["workspace"], "src/shop/cart.py").is_file()
    assert not list(Path(job["workspace"]).rglob("test_*"))
    assert Path(job["deliver_from"]).is_dir()


def test_handing_out_again_keeps_work_in_progress(assign, tmp_path):
    def job(**changes):
        return hand_out(assign(FOLDER, **changes), tmp_path / "to", tmp_path / "root")

    draft = Path(job()["deliver_from"], "test_a.py")
    draft.write_text("half done")
    repair = job(attempt=2, previous={"test_a.py": b"delivered"}, feedback="1 failed in 0.1s")
    assert Path(repair["deliver_from"], "test_a.py").read_text() == "delivered"
    assert Path(job()["deliver_from"], "test_a.py").read_text() == "half done"
    again = job(attempt=2, previous={"test_a.py": b"delivered"}, feedback="1 failed in 0.2s")
    assert again["workspace"] == repair["workspace"]


def test_a_single_file_suite_is_asked_for_as_one_file(assign, tmp_path):
    job = hand_out(assign(FOLDER), tmp_path / "cheap.py", tmp_path / "root")
    assert job["deliver_from"].endswith("tests/suite_draft/test_suite.py")
    assert "one file `tests/suite_draft/test_suite.py`" in job["prompt"]
