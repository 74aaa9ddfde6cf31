"""Several subjects in one plan."""

import json
import re
import shutil
from unittest import mock

import pytest
import yaml
from helpers import MUTANTS, SHOP, Experiment, excluded, suite
from market import CAUGHT, STALL, STALL_MUTANTS, SUBJECTS, asserting, market, target

import harness
from harness import status
from harness.plan import load_plan
from harness.run import context
from harness.run.subjects import prepare_all

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def _counted(tmp_path_factory, _one_cache):
    experiment = market(tmp_path_factory.mktemp("market"))
    with mock.patch.object(context, "Scorer", _one_cache):
        experiment("run")
    return experiment.folder


@pytest.fixture
def both(_counted, tmp_path, shared_cache):
    return Experiment(shutil.copytree(_counted, tmp_path / "experiment"))


@pytest.fixture
def fresh(tmp_path, shared_cache):
    return market(tmp_path / "experiment")


def test_each_suite_is_scored_in_its_own_subject(both):
    assert both.caught() == CAUGHT
    check = both.check(status=0)
    assert [(arm["mean_caught"], arm["n_mutants"]) for arm in check["arms"]] == [(4, 5), (2, 5)]
    assert check["comparisons"][0]["targets"] == {"won": 1, "lost": 0, "tied": 1}
    assert "one target" not in check["comparisons"][0]["note"]
    assert "count 1 stands" in both("run").stderr


def test_results_break_down_by_subject(both):
    found = {
        each["subject"]: (
            each["targets"],
            [a["mean_caught"] for a in (*each["arms"], each["baseline"])],
        )
        for each in both.check()["subjects"]
    }
    assert found == {"shop": (["price"], [3, 1, 3]), "stall": (["fee"], [1, 1, 2])}
    assert "stall: a 50.0%, b 50.0%, human tests 100.0%" in both("check").stdout
    assert {(cell["target"], cell["subject"]) for cell in both.cells()} == {
        ("price", "shop"),
        ("fee", "stall"),
    }
    results = harness.load(both.folder)
    scores = results.subjects.set_index(["subject", "arm"]).score
    assert (scores["shop", "b"], scores["stall", "b"]) == (pytest.approx(1 / 3), 0.5)
    for frame in ("cells", "suites", "attempts", "mutants", "functions"):
        pairs = getattr(results, frame)[["target", "subject"]].drop_duplicates()
        assert dict(pairs.values.tolist()) == {"price": "shop", "fee": "stall"}


def test_reports_show_each_subjects_own_source(both):
    markdown = both("report", "--format", "md", "-o", "-").stdout
    assert "|stall|1|2|50.0%|50.0%|100.0%|0|" in markdown.replace(" ", "")
    page = both("report", "--format", "html", "-o", "-").stdout
    assert all(word in page for word in ("environ", "qty", "Subject stall"))
    files = json.loads(both("report", "--format", "stryker", "-o", "-").stdout)["files"]
    assert {name: each["source"] for name, each in files.items()} == {
        "shop:shop.py": SHOP,
        "stall:shop.py": STALL,
    }


def test_a_plan_with_one_subject_gains_no_column_and_keeps_its_factor(counted):
    assert counted.check()["subjects"] == []
    assert list(counted.cells()[0])[-3:] == ["model", "source", "test"]
    assert harness.load(counted.folder).subjects.empty
    counted.plan(factors={"subject": ["a", "b"]}, writer={"folder": "suites/{subject}-1.py"})
    counted.plan(output="again")("run")
    assert set(harness.load(counted.folder).suites.subject.dropna()) == {"a", "b"}


def test_mutants_are_listed_and_shown_by_subject(both):
    for where in (both.folder, both.run_folder):
        assert "stall:boundary" in both("mutants", where).stdout
        shown = both("mutants", where, "--show", "times")
        assert "+    total = unit + qty" in shown.stdout
        assert "+    return max(each + number, 1) + fee" in shown.stdout
        assert not shown.stderr
        assert "unit" not in both("mutants", where, "--show", "stall:*").stdout


def test_verify_scores_every_subject_again(both):
    assert "15 of 15" in both("verify").stdout
    both.write({"stall/shop.py": STALL.replace("+ fee", "- fee")})
    assert "subjects.stall.commit" in both("verify", status=2).stderr


def test_a_stale_count_names_the_subject_that_changed(both):
    both.write({"stall/extra.py": "x = 1\n"})
    assert both.check(status=1)["stale_because"] == ["subject stall has changed: extra.py (new)"]
    (both.folder / "stall/extra.py").unlink()
    both.write({"mutants/shop.yaml": MUTANTS + "# A remark.\n"})
    assert both.check(status=1)["stale_because"] == ["mutants/shop.yaml has changed"]


@pytest.mark.parametrize(
    ("files", "stall", "said"),
    [
        ({"stall/tests/test_shop.py": asserting("price(3, 3) == 11")}, {}, "subject stall: tests/"),
        (
            {"mutants/stall.yaml": STALL_MUTANTS.replace(", 2)", ", 3)")},
            {},
            "mutant stall:boundary",
        ),
        ({"stall/help.py": ""}, {"support": ["help.py"]}, "support of stall: none became"),
    ],
)
def test_the_registered_plan_covers_every_subject(both, files, stall, said):
    both.write(files).plan(subjects=SUBJECTS | {"stall": SUBJECTS["stall"] | stall})
    assert said in both("run", status=2).stderr


def test_decisions_apply_in_the_subject_that_they_concern(fresh):
    fresh.write({"suites/stall/b.py": suite("small")}).plan(repair={"rounds": 0})
    # It is what b wrote for the other subject, where it passes.
    assert excluded(fresh.run()) == {"b/fee/1": "fails-on-clean"}
    assert "b/fee/1" in fresh.decide("accept", status=2).stderr
    fresh.write({"suites/stall/b.py": asserting("price(0, 1) == 3")}).decide("accept")
    fresh.write({"mutants/stall.yaml": STALL_MUTANTS.rpartition("  - ")[0]}).decide("replan")
    assert fresh.run()["gate"] == "open"
    assert fresh.caught() == CAUGHT | {"b/fee/1": set(), "baseline/fee": {"stall:times"}}


def test_a_subject_that_cannot_be_prepared_is_named(fresh):
    fresh.plan(subjects=SUBJECTS | {"stall": {"path": "stall", "python": "stall/shop.py"}})
    assert re.search(r"yaml:\d+: in subject stall: ", fresh("run", status=2).stderr)
    fresh.plan(subjects=SUBJECTS).write({"mutants/stall.yaml": MUTANTS})
    assert fresh("mutants", status=2).stderr.startswith("harness: mutants/stall.yaml:2: ")


def test_one_blind_spot_blocks_the_gate_though_its_id_is_caught_elsewhere(fresh):
    fresh.write({"suites/stall/b.py": asserting("price(4, 3) == 14")})
    check = fresh.run()
    assert (check["gate"], check["checks"]["blind_spots"]["mutants"]) == (
        "blocked",
        ["stall:boundary"],
    )
    assert [each["blind_spots"] for each in check["subjects"]] == [0, 1]
    assert "price in stall:shop.py: 1 on lines" in fresh("check", status=1).stdout
    fresh.plan(writer={"folder": "suites/{subject}/{model}-{revision}.py"})
    for text in ("Mind stall:boundary.", "Mind rebate."):
        assert "names or quotes" in fresh.plan(amendments=[text])("run", status=2).stderr


def test_the_same_code_in_two_subjects_is_one_target(fresh):
    fresh.write(
        {
            "stall/shop.py": f"# A later release.\n{SHOP}",
            "stall/tests/test_shop.py": suite("edge"),
            "mutants/stall.yaml": MUTANTS.rpartition("  - ")[0],
            "suites/stall/a.py": suite("large"),
            "suites/stall/b.py": suite("edge"),
        }
    )
    assert "leaves 1 of 2: price = fee" in fresh.run()["comparisons"][0]["note"]


def test_an_assignment_holds_its_own_subject_and_is_delivered(fresh):
    (fresh.folder / "suites/stall/b.py").unlink()
    fresh("run")
    [job] = json.loads(fresh("assignments", "--json").stdout)["assignments"]
    workspace = Experiment(job["workspace"])
    assert [file.read_text() for file in workspace.folder.rglob("shop.py")] == [STALL]
    assert not list(workspace.folder.rglob("test_shop.py"))
    workspace.write({job["deliver_from"]: asserting("price(0, 1) == 3")})
    fresh("deliver")
    assert fresh.run()["gate"] == "open"
    assert fresh.caught() == CAUGHT


def test_writers_and_suites_are_kept_from_every_subjects_tests_and_mutants(fresh):
    shop = prepare_all(load_plan(fresh.folder / "experiment.yaml"))["shop"]
    assert shop.private[0] == fresh.folder / "subject"
    assert {fresh.folder / "stall", fresh.folder / "mutants/stall.yaml"} <= set(shop.private)


def test_a_counted_experiment_can_gain_a_second_subject(fresh):
    named = yaml.safe_load((fresh.folder / "experiment.yaml").read_text())
    for name, folder in (("price", "shop"), ("fee", "stall")):
        (fresh.folder / "suites" / folder).rename(fresh.folder / "suites" / name)
    writer = {"folder": "suites/{target}/{model}.py"}
    fresh.plan(subjects=None, subject=SUBJECTS["shop"], targets={"price": target(None)})
    fresh.plan(writer=writer, mutants={"file": "mutants/shop.yaml"})("run")
    fresh.plan(**named | {"subject": None, "mutants": None, "writer": writer})
    check = fresh.plan(subjects=SUBJECTS | {"spare": {"path": "nowhere"}}).run()
    assert (check["gate"], check["count"], fresh.caught()) == ("open", 2, CAUGHT)
    assert len(fresh.events("attempt")) == 4
    assert status.read(fresh.folder).count.look == 2
    assert "No target lies in subject spare, so it is left out." in check["warnings"]
    report = fresh("report", "--format", "md", "-o", "-").stdout
    assert "none became “shop”" in report
    assert "Environment changed" not in report


def test_generated_mutants_get_a_file_for_each_subject(fresh):
    shutil.rmtree(fresh.folder / "mutants")
    assert "in 2 subjects" in fresh("run", "--dry-run").stdout
    assert not (fresh.folder / "mutants").exists()
    listing = fresh("mutants").stdout
    alone = fresh.plan(subjects=None, subject={"path": "stall"}, writer={"folder": "s/{model}"})
    alone.plan(targets={"fee": {"code": "shop.py::price"}})("mutants")
    made = (fresh.folder / "mutants/stall.yaml").read_text()
    assert made == (fresh.folder / "mutants.yaml").read_text()
    assert "  stall:" in listing
    assert "  shop:" in listing


def test_no_set_is_refrozen_when_one_cannot_be(fresh):
    (shop := fresh.folder / "mutants/shop.yaml").unlink()
    fresh("mutants")
    before = shop.read_bytes()
    refused = fresh.plan(mutants={"sample": 1})("mutants", "--refreeze", status=2)
    assert "written by hand" in refused.stderr
    assert shop.read_bytes() == before


def test_a_deleted_set_comes_back_as_it_was_counted(fresh):
    shutil.rmtree(fresh.folder / "mutants")
    fresh.plan(mutants={"sample": 2})("run")
    before = fresh("mutants", "--show", "*").stdout
    shutil.rmtree(fresh.folder / "mutants")
    fresh.write({"stall/shop.py": f"# A remark.\n{STALL}"})
    after = fresh("mutants", "--show", "*").stdout

    def edits(shown):
        return re.findall(r"(?m)^(?:\w+:\S+|\+ .*)", shown)

    assert len(edits(before)) == 8
    assert edits(after) == edits(before)


def test_the_hook_sees_that_one_subject_has_changed(both, monkeypatch):
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(both.folder))
    event = {"cwd": str(both.folder), "last_assistant_message": "No difference between a and b."}
    answer = json.loads(both.write({"stall/extra.py": ""})("hook", input=json.dumps(event)).stdout)
    assert answer["decision"] == "block"
    assert "subject stall has changed" in answer["reason"]
