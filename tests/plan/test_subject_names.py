"""What a plan with `subjects` may and may not say."""

import pytest
from market import SUBJECTS, market, target

from harness.plan import load_plan


@pytest.fixture
def fresh(tmp_path):
    return market(tmp_path)


def test_the_subjects_name_fills_the_task_and_the_paths(fresh):
    factors = {"model": {"a": {"text": "Test {subject}"}, "b": None}}
    plan = load_plan(fresh.plan(task="{model} in {subject}.", factors=factors).folder)
    assert [plan.task(slot, 1) for slot in plan.slots[:2]] == [
        "Test shop in shop.",
        "Test stall in stall.",
    ]
    assert plan.suite_path(plan.slots[1], 1) == fresh.folder / "suites/stall/a.py"
    assert plan.side_files == ["mutants/shop.yaml", "mutants/stall.yaml"]


def test_targets_need_not_name_the_only_subject(fresh):
    fresh.plan(subjects={"stall": SUBJECTS["stall"]}, targets={"fee": {"code": "shop.py"}})
    assert load_plan(fresh.folder).settings.subject_of == {"fee": "stall"}


@pytest.mark.parametrize(
    ("plan", "line", "said"),
    [
        ({"subjects": None}, "name: market", "subject is missing"),
        ({"subject": {"path": "stall"}}, "subject:", "either subject or subjects"),
        ({"subjects": None, "subject": {"path": "stall"}}, "subject: shop", "with no name"),
        ({"targets": {"fee": target("stal")}}, "subject: stal", "Did you mean 'stall'?"),
        ({"targets": {"fee": {"code": "shop.py"}}}, "fee:", "Choose from: shop, stall"),
        ({"mutants": {"file": "m.yaml"}}, "file: m.yaml", "Put {subject} in mutants.file"),
        ({"factors": {"subject": ["a", "b"]}}, "subject:", "is reserved"),
        ({"subjects": SUBJECTS | {"a:b": {"path": "."}}}, "a:b:", "colon"),
        ({"subjects": SUBJECTS | {"stall": {"path": "x"}}}, "path: x", "is not a folder"),
        ({"subjects": SUBJECTS | {"stall": {"pat": "x"}}}, "pat: x", "Did you mean 'path'?"),
        ({"subjects": ["shop"]}, "subjects:", "must be a mapping"),
    ],
)
def test_a_slip_is_named_with_its_line(fresh, plan, line, said):
    message = fresh.plan(**plan)("mutants", status=2).stderr
    assert said in message
    number = int(message.partition("experiment.yaml:")[2].partition(":")[0])
    assert (fresh.folder / "experiment.yaml").read_text().splitlines()[number - 1].strip() == line
