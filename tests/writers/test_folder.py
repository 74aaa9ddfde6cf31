import contextlib
import json
from dataclasses import replace
from pathlib import Path

import pytest

from harness.errors import InputError
from harness.model import Effort, Figures, Reason
from harness.writers import collect, hand_out, handover, read_effort, suite_files, take_back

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
        b'{"tokens": 1e308}',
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


DUMMY = "sk-dummy-0123456789"


@pytest.mark.parametrize(
    ("line", "in_project", "kept", "fault"),
    [
        (f"assert len('{DUMMY}') == 19", False, False, True),
        (f"assert len('{DUMMY}') == 19", True, True, False),
        (f"pass  # Like {DUMMY}.", False, False, False),
    ],
)
def test_redaction_never_changes_what_a_scored_suite_does(
    subject, tmp_path, monkeypatch, line, in_project, kept, fault
):
    monkeypatch.setenv("SHOP_API_KEY", DUMMY)
    (tmp_path / "test_a.py").write_text(f"def test_a():\n    {line}\n")
    subject = replace(subject, tests={"test_key.py": DUMMY.encode() * in_project})
    delivery = collect(tmp_path, subject)
    assert (DUMMY in repr(delivery), bool(delivery.problem)) == (kept, fault)
    assert not fault or (delivery.problem.environment and "$SHOP_API" in delivery.problem.detail)


OLD = {"test_a.py": b"old\n", "gone.py": b"old\n"}


def write(folder, files):
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.fixture
def repair(assign, tmp_path):
    """A repair that was handed out: its draft, its folder, and a way to take it back."""
    job, folder, root = assign(FOLDER, previous=OLD), tmp_path / "to", tmp_path / "root"
    write(folder, OLD)
    draft = Path(hand_out(job, folder, root)["deliver_from"])
    return (
        draft,
        folder,
        lambda **changes: take_back(replace(job, **changes), folder, root, OLD).status,
    )


def test_a_repair_takes_the_place_of_the_recorded_suite_and_can_be_taken_again(repair):
    draft, folder, take = repair
    assert (take(), contents(folder)) == ("unfinished", OLD)
    write(folder, {"test_a.py": b"old\r\n", "effort.json": b"{}"})
    (draft / "gone.py").unlink()
    for text in (b"new", b"newer"):
        write(draft, {"test_a.py": text})
        assert (take(), take()) == ("delivered", "already-there")
        assert contents(folder) == {"test_a.py": text, "effort.json": b"{}"}


@pytest.mark.parametrize("name", ["test_a.py", "test_added.py", None])
def test_newer_work_in_the_folder_is_left_as_it_is(repair, name):
    draft, folder, take = repair
    write(draft, {"test_a.py": b"new"})
    if name:
        write(folder, {name: b"by a person"})
    else:
        (folder / "gone.py").unlink()
    before = contents(folder)
    assert (take(), contents(folder)) == ("conflict", before)


def test_work_is_still_found_after_the_subject_has_changed(repair, subject):
    draft, folder, take = repair
    write(draft, {"test_a.py": b"new"})
    assert take(subject=replace(subject, files={**subject.files, "NEWS": b""})) == "delivered"
    assert contents(folder)["test_a.py"] == b"new"


@pytest.mark.parametrize(
    ("files", "status"),
    [
        ({}, "unfinished"),
        ({"notes.md": b"x"}, "unfinished"),
        ({"test_a.py": b"x", "helper.py": b"x"}, "unfinished"),
        ({"test_named_otherwise.py": b"x"}, "delivered"),
    ],
)
def test_a_single_file_is_delivered_only_when_it_is_the_whole_suite(
    assign, tmp_path, files, status
):
    job, file, root = assign(FOLDER), tmp_path / "suites" / "cheap.py", tmp_path / "root"
    write(Path(hand_out(job, file, root)["deliver_from"]).parent, files)
    assert take_back(job, file, root, {}).status == status
    assert file.exists() == (status == "delivered")


TEST = b"def test_it(): ...\n"


@pytest.mark.parametrize(
    ("files", "stored"),
    [
        ({"tests.py": TEST}, ["test_tests.py"]),
        (
            {"a/checks.py": b"class T(TestCase):\n\tasync def test_it(self): ..."},
            ["a/test_checks.py"],
        ),
        ({"test_gpt-4.1.py": TEST}, ["test_gpt_4_1.py"]),
        (
            {"test_a.py": b"", "more.py": TEST, "data.py": b""},
            ["data.py", "test_a.py", "test_more.py"],
        ),
        ({"a.py": TEST, "test_a.py": b""}, ["test_a.py", "test_test_a.py"]),
        ({"test_a.py": b"from .mixins import A", "mixins.py": TEST}, ["mixins.py", "test_a.py"]),
        ({"tests.py": TEST, "run.py": b"import tests"}, ["run.py", "test_tests.py", "tests.py"]),
    ],
)
def test_tests_are_collected_whatever_their_file_is_called(tmp_path, files, stored):
    (tmp_path / "a").mkdir()
    write(tmp_path, files)
    delivery = collect(tmp_path)
    assert (sorted(delivery.files), delivery.problem) == (stored, None)
    assert suite_files.collectable(delivery.files) == delivery.files


def test_a_repair_replaces_a_file_that_was_recorded_under_another_name(assign, tmp_path):
    folder, root = tmp_path / "to", tmp_path / "root"
    write(folder, {"tests.py": TEST})
    job = assign(FOLDER, previous=collect(folder).files)
    write(Path(hand_out(job, folder, root)["deliver_from"]), {"test_tests.py": b"new"})
    assert take_back(job, folder, root, job.previous).status == "delivered"
    assert contents(folder) == {"test_tests.py": b"new"}


@pytest.mark.parametrize("written", range(6))
def test_an_interrupted_delivery_is_whole_or_absent(assign, tmp_path, monkeypatch, written):
    job, folder, root = assign(FOLDER), tmp_path / "to", tmp_path / "root"
    files = {f"test_{name}.py": TEST for name in "abc"}
    write(Path(hand_out(job, folder, root)["deliver_from"]), files)
    left, write_durably = iter(range(written)), handover.write_durably

    def interrupted(file, content):
        write_durably(file, content)
        if next(left, None) is None:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, contextlib.suppress(KeyboardInterrupt):
        patch.setattr(handover, "write_durably", interrupted)
        take_back(job, folder, root, {})
    found = collect(folder)
    assert found.files == files or (found.files, found.problem.reason) == ({}, Reason.MISSING)
    take_back(job, folder, root, {})
    assert (collect(folder).files, contents(folder)) == (files, files)


@pytest.mark.slow
def test_the_efforts_of_a_folders_attempts_add_up(shop):
    def cost_after(note, cost):
        shop.write({"written/a/test_it.py": f"def test_it():\n    assert not '{note}'\n"})
        shop.write({"written/a/effort.json": json.dumps({"cost": cost})})
        shop("run")
        (latest, *_) = (e for e in shop.events()[::-1] if e["kind"] in ("attempt", "effort"))
        return latest["effort"]["self_reported"]["cost"]

    shop.plan(writer={"folder": "written/{model}"}, factors={"model": ["a"]}, repair={"rounds": 3})
    assert cost_after("first", 0.5) == 0.5
    assert cost_after("repair", 0.125) == 0.625
    assert cost_after("repair", 0.25) == 0.75  # A correction of the repair's.
    assert cost_after("the file is left as it was", 0.25) == 0.75
