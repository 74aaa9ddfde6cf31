"""Experiment files as people type them."""

import json
import re

import jsonschema
import pytest
import yaml
from helpers import ROOT

from harness import scaffold
from harness.errors import InputError
from harness.plan import load_plan, validation

PLAN = """\
name: shop
subject:
  path: subject
targets:
  price:
    code: [shop.py]
    baseline: [tests/test_shop.py]
task: Test {code} with {model}.
factors:
  model: [a, b]
writer:
  folder: suites/{model}-{replicate}
replicates: 2
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        file = tmp_path / "experiment.yaml"
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_plan(file)

    return load


@pytest.mark.parametrize(
    "typed",
    [
        PLAN.encode("utf-8-sig"),
        PLAN.encode("utf-16"),
        PLAN.replace("\n", "\r\n"),
        PLAN.replace("[shop.py]", "shop.py").replace("[tests/test_shop.py]", "tests/test_shop.py"),
        PLAN.replace("replicates: 2", 'replicates: "2"  # 二つ'),
        PLAN.replace("[a, b]", "\n    a:\n    b: {}"),
        f"---\nformat: 1\n{PLAN}---\n",
    ],
    ids=["bom", "utf-16", "crlf", "one-string", "quoted-number", "bare-levels", "markers"],
)
def test_ways_of_typing_one_plan_give_that_plan(load, typed):
    plan, usual = load(typed), load(PLAN)
    assert (plan.settings, plan.targets) == (usual.settings, usual.targets)


def test_levels_keep_the_names_that_were_typed(load):
    plan = load(PLAN.replace("[a, b]", "[no, on, 4.10, 4.1, gpt-4.1, 010, 安い, सस्ता]"))
    assert plan.settings.arms == ["no", "on", "4.10", "4.1", "gpt-4.1", "010", "安い", "सस्ता"]


def test_braces_that_are_no_placeholder_stay_in_the_task(load):
    task = '{code} のテストを書く。{"a": {1}} {} {{x}} {model.__class__} {model}'
    plan = load(PLAN.replace("Test {code} with {model}.", json.dumps(task, ensure_ascii=False)))
    expected = 'shop.py のテストを書く。{"a": {1}} {} {{x}} {model.__class__} a'
    assert plan.task(plan.slots[0], 1) == expected


def test_slips_that_are_allowed_get_a_warning(load):
    text = PLAN.replace("{model}.", "{modle}.").replace("folder: suites/", "command: echo ")
    misspelt, twins = validation.warnings(load(text))
    assert "{modle} stays in the task as it is. Did you mean 'model'?" in misspelt
    assert "Arms a and b have the same writer and the same task" in twins


MISTAKES = [
    ("replicates: 2", "replicate: 2", 13, "unknown key 'replicate'. Did you mean 'replicates'?"),
    ("    baseline:", "    basline:", 7, "Did you mean 'baseline'?"),
    ("subject:", "subjetc:", 2, "Did you mean 'subject'?"),
    ("subject:", "subjects:", 2, "One with no name is `subject`"),
    ("  folder:", "  claude_code:", 12, "Did you mean 'claude-code'?"),
    ("[a, b]", "\n    a: {txet: x}", 11, "Did you mean 'text'?"),
    ("replicates: 2", "replicates: 2\nname: x", 14, "'name' is already given on line 1"),
    ("replicates: 2", "replicates: two", 13, "replicates must be a whole number"),
    ("replicates: 2", "replicates: 0", 13, "greater than or equal to 1"),
    ("replicates: 2", "replicates:", 13, "replicates has no value"),
    ("replicates: 2", "replicates: 99999999999", 13, "Bring it to 100,000 or fewer"),
    ("replicates: 2", "margin: 10%", 13, "margin must be a plain number"),
    ("replicates: 2", "margin: nan", 13, "margin"),
    ("replicates: 2", "recount: 0", 13, "recount"),
    ("replicates: 2", "recount:", 13, "recount"),
    ("replicates: 2", "format: 2", 13, "upgrade harness"),
    ("replicates: 2", "amendments: More.", 12, "Put {revision} in the folder's name"),
    ("replicates: 2", "hypothesis: {statement: x, factor: modl}", 13, "Did you mean 'model'?"),
    ("replicates: 2", "hypothesis: {statement: x, within: {model: a}}", 13, "being compared"),
    ("-{replicate}", "", 12, "would both be at"),
    ("{replicate}", "{replica}", 12, "Did you mean 'replicate'?"),
    ("[a, b]", "[a, a]", 10, "listed twice"),
    ("[a, b]", "[a, baseline]", 10, "reserved"),
    ("[a, b]", "[a, ../b]", 10, "cannot be a name"),
    ("  model:", "  target:", 10, "reserved"),
    ("path: subject", "package: toolz", 3, "pin one release"),
    ("path: subject", "path: a\n  package: toolz==1.0.0", 2, "either path or package"),
    ("Test {code} with {model}.", "{code} needs tests", 8, "put quotes around text"),
    ("  path", "\tpath", 3, "Indent with spaces"),
    ("name: shop\n", "", 1, "name is missing"),
    ("writer:\n  folder: suites/{model}-{replicate}\n", "", 9, "arm a has no writer"),
    (
        "folder: suites/{model}-{replicate}",
        "chat: {model: a:b}\neffort_unit: {name: u, tool_calls: 1, seconds: 1}",
        13,
        "makes no tool calls",
    ),
]


@pytest.mark.parametrize(("old", "new", "line", "says"), MISTAKES)
def test_a_mistake_is_named_with_its_line(load, old, new, line, says):
    with pytest.raises(InputError, match=rf"experiment.yaml:{line}: .*{re.escape(says)}"):
        load(PLAN.replace(old, new))


def _laughs():
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["a0: &a0 [x]", *lines])


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("", "expected `key: value` lines"),
        (PLAN.replace("shop", "店").encode("shift-jis"), "Save it as UTF-8"),
        ("#" * 2**21, "is over 1 MB"),
        ("a: " + "[" * 50 + "]" * 50, "nested over 20 deep"),
        ("a: " + "[" * 500_000, "nest"),
        (_laughs(), "too many values"),
    ],
    ids=["empty", "shift-jis", "huge", "deep", "bottomless", "aliases"],
)
def test_a_file_beyond_the_limits_is_refused(load, typed, says):
    with pytest.raises(InputError, match=says):
        load(typed)


def test_a_bad_plan_gives_one_message_and_exit_2(shop):
    shop.plan(replicate=3)
    (line,) = shop("run", status=2).stderr.splitlines()
    assert re.fullmatch(r"harness: experiment.yaml:\d+: unknown key 'replicate'.*", line)
    assert not (shop.folder / "runs").exists()


def test_the_published_schema_is_current():
    assert (ROOT / "docs" / "experiment.schema.json").read_bytes() == scaffold.json_schema()


@pytest.mark.parametrize("file", sorted(ROOT.glob("experiments/*/experiment.yaml")), ids=str)
def test_bundled_experiments_are_valid_for_harness_and_for_editors(file):
    assert validation.warnings(load_plan(file)) == []
    jsonschema.validate(yaml.safe_load(file.read_bytes()), json.loads(scaffold.json_schema()))
