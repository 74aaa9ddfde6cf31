"""The standard benchmark as it ships, `harness init --benchmark`, and plans that name it."""

import re
import shutil
from dataclasses import replace

import pytest
import yaml
from helpers import Experiment
from stats.counts import count_of

from harness.errors import InputError
from harness.model import digest_files
from harness.plan import benchmark, load_plan
from harness.policy.next_step import harder_mutants
from harness.run.subjects import freeze_all, read_all

ONE = "isodate-parse-date"


@pytest.fixture
def folder(tmp_path):
    return Experiment(tmp_path)


@pytest.fixture
def started(folder):
    folder("init", "--benchmark")
    return folder


@pytest.mark.parametrize(("version", "digest"), [(1, "317dc19927b65673"), (2, "c9a258858d55bc88")])
def test_a_released_benchmark_never_changes(version, digest):
    """Results name the version, so other targets, mutants or tests need a new one."""
    released = benchmark.load(version)
    assert digest_files(released.files | {"": released.text.encode()})[:16] == digest


@pytest.mark.slow
def test_the_second_has_the_same_targets_and_six_witnessed_faults_for_each(started):
    assert benchmark.load(2).spec.targets == benchmark.load(1).spec.targets
    plan = load_plan(started.folder)
    faults = freeze_all(plan, read_all(plan))
    assert min(map(len, faults.by_target.values())) >= 6
    assert len(faults.all) >= 250
    assert all(fault.witness and fault.why for fault in faults.all)
    assert not faults.unproved


@pytest.mark.slow
def test_the_first_has_enough_targets_each_with_enough_mutants_and_credited_tests(started):
    first = benchmark.load(1)
    plan = load_plan(started.write(first.files).plan(**yaml.safe_load(first.text)).folder)
    assert str(plan.settings.benchmark) == "benchmark 1"
    assert len(plan.targets) >= 30
    assert len(plan.parts) >= 10
    for name, part in plan.parts.items():
        frozen = yaml.safe_load(part.mutants_file.read_bytes())
        assert frozen["generated"]["code"] == [each.code[0] for each in part.targets.values()]
        assert 20 <= len(frozen["mutants"]) / len(part.targets) <= 30
        # A mutant quotes the one expression that it changes, and no more of the library.
        assert max(len(mutant["find"]) for mutant in frozen["mutants"]) < 300
        for target in part.targets.values():
            [manifest] = target.manifests.values()
            assert f"{manifest.package}=={manifest.version}" == plan.spec.subjects[name].package
            assert list(manifest.sha256) == manifest.tests
            assert re.match("MIT|BSD", manifest.licence)


def test_without_writers_there_are_two_folder_levels_with_a_budget_and_looks(started):
    plan = load_plan(started.folder)
    assert [plan.writer(levels).kind for levels in plan.arms] == ["folder", "folder"]
    assert (plan.spec.sizes, plan.spec.budget.dollars) == ([1, 2, 4], 50)
    assert str(plan.settings.benchmark) == "benchmark 2"


@pytest.mark.slow
def test_each_writer_becomes_a_level(folder):
    writers = {
        "anthropic:claude-haiku-4-5": {"chat": {"model": "anthropic:claude-haiku-4-5"}},
        "claude-code:claude-haiku-4-5": {"claude-code": {"model": "claude-haiku-4-5"}},
        "codex:no": {"codex": {"model": "no"}},
        "gemini:4.10": {"gemini": {"model": "4.10"}},
        "Qwen/qwen3:8b@http://localhost:11434/v1": {
            "chat": {"model": "Qwen/qwen3:8b", "base_url": "http://localhost:11434/v1"}
        },
    }
    folder("init", "--benchmark", *writers)
    plan = load_plan(folder.folder)
    assert [plan.writer(levels).identity for levels in plan.arms] == list(writers.values())
    names = ["anthropic-claude-haiku-4-5", "claude-code-claude-haiku-4-5", "no", "4.10"]
    assert plan.settings.arms == [*names, "qwen-qwen3-8b"]


def test_one_writer_is_scored_once_with_no_hypothesis(folder):
    folder("init", "--benchmark", "codex:gpt-5-codex")
    plan = load_plan(folder.folder)
    assert (plan.settings.hypothesis, plan.spec.sizes) == (None, [1])


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--benchmark", "gpt-5"], "does not name a writer"),
        (["--benchmark", "codex:"], "does not name a writer"),
        (["--benchmark", "http://localhost:1/v1"], "does not name a writer"),
        (["--benchmark", "codex:a", "codex:a"], "given twice"),
        (["--benchmark", "m@http://me:hunter2@localhost/v1"], "no password"),
        pytest.param(["--benchmark", "antropic:m"], "Correct the provider", marks=pytest.mark.slow),
        (["--benchmark", "--example"], "Give one of them"),
        (["codex:a", "codex:b"], "add --benchmark"),
    ],
)
def test_a_mistyped_command_writes_nothing(folder, words, said):
    error = " ".join(folder("init", *words, status=2).stderr.split())
    assert said in error
    assert "hunter2" not in error
    assert not list(folder.folder.iterdir())


def test_a_plan_may_leave_targets_out_and_results_say_so(started):
    typed = yaml.safe_load((started.folder / "experiment.yaml").read_bytes())
    started.plan(targets={ONE: typed["targets"][ONE]})
    for file in started.folder.rglob("*.yaml"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    used = load_plan(started.folder).settings.benchmark
    assert str(used) == "1 of the 37 targets of benchmark 2"


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("experiment.yaml", "benchmark: 2", "benchmark: 3", "has benchmark 1, 2"),
        ("experiment.yaml", f"  {ONE}:", "  mine:", "has no target mine"),
        ("experiment.yaml", "::parse_date", "", f"target {ONE} is not as"),
        ("experiment.yaml", "::parse_date", "::parse_date\n    deselect: x", f"target {ONE}"),
        ("experiment.yaml", f"baselines/benchmark-1/{ONE}.yaml", "tests", "the baseline of"),
        ("experiment.yaml", "isodate==0.7.2", "isodate==0.7.0", "subject isodate is not as"),
        ("experiment.yaml", "[messages, logging]", "[messages, logging, number]", "exclude"),
        ("experiment.yaml", "  exclude:", "  seed: 2\n  exclude:", "mutants.seed"),
        ("experiment.yaml", "mutants/benchmark-2/", "new/", "new/asyncstdlib.yaml is not as"),
        ("mutants/benchmark-2/isodate.yaml", "why: ", "why: Now ", "isodate.yaml is not as"),
        (f"baselines/benchmark-1/{ONE}.yaml", "tests:", "deselect: x\ntests:", "the baseline of"),
    ],
)
def test_a_plan_that_changes_the_benchmark_may_not_name_it(started, file, old, new, said):
    started.write({file: (started.folder / file).read_text().replace(old, new, 1).encode()})
    with pytest.raises(InputError, match=rf"experiment.yaml:\d+: .*{said}"):
        load_plan(started.folder)
    assert load_plan(started.plan(benchmark=None).folder).settings.benchmark is None


def test_a_plugin_that_a_suite_uses_may_be_added(started):
    subjects = yaml.safe_load((started.folder / "experiment.yaml").read_bytes())["subjects"]
    subjects["asyncstdlib"]["install"] = ["pytest-asyncio"]
    plan = load_plan(started.plan(subjects=subjects).folder)
    assert plan.parts["asyncstdlib"].source.install == ("pytest-asyncio",)
    assert plan.settings.benchmark.version == 2


def if_too_easy(plan, mutants=None):
    count = replace(count_of({"a": [20], "b": [20]}), settings=plan.settings)
    return harder_mutants(replace(count, mutants=mutants or count.mutants))


def test_a_plan_for_which_the_first_is_too_easy_is_told_how_to_move_to_the_second(tmp_path):
    old, new = Experiment(tmp_path / "old"), Experiment(tmp_path / "new")
    for each in old, new:
        each.folder.mkdir(exist_ok=True)
        each("init", "--benchmark")
    shutil.rmtree(old.folder / "mutants")
    old.write(benchmark.load(1).files).plan(**yaml.safe_load(benchmark.load(1).text))
    command, *keys, files = re.findall("`(.*?)`", if_too_easy(load_plan(old.folder)))
    assert command == "harness init --benchmark"
    typed = yaml.safe_load((new.folder / "experiment.yaml").read_bytes())
    shutil.copytree(new.folder / files, old.folder / files)
    old.plan(**{key: typed[key] for key in keys})
    assert str(load_plan(old.folder).settings.benchmark) == "benchmark 2"


@pytest.mark.slow
def test_a_plan_for_which_the_second_is_too_easy_is_told_how_to_add_to_its_faults(started):
    typed = yaml.safe_load((started.folder / "experiment.yaml").read_bytes())
    plan = load_plan(started.plan(targets={ONE: typed["targets"][ONE]}).folder)
    faults = freeze_all(plan, read_all(plan)).by_target
    advice = if_too_easy(plan, faults)
    assert advice.startswith("Remove `benchmark` from the plan and add")
    sources = yaml.safe_load(re.search(r"`(\[.*?\])`", advice)[1])
    plan = load_plan(
        started.plan(benchmark=None, mutants=typed["mutants"] | {"sources": sources}).folder
    )
    more = freeze_all(plan, read_all(plan))
    assert (more.by_target, more.pending) == (faults, (("isodate", "history"),))


def test_its_mutants_are_not_frozen_again(started):
    assert "are fixed" in " ".join(started("mutants", "--refreeze", status=2).stderr.split())


@pytest.mark.slow
def test_the_dry_run_gives_the_likely_cost_of_the_writers_that_have_a_price(shop):
    models = {"a": "anthropic:claude-haiku-4-5", "b": "anthropic:unheard-of"}
    levels = {name: {"writer": {"chat": {"model": model}}} for name, model in models.items()}
    shop.plan(factors={"model": levels}, task="Test it.", replicates=[2, 6])
    said = " ".join(shop("run", "--dry-run").stdout.split())
    assert "Likely cost: $0.06 now (a $0.06), and $0.18 by the last look" in said
    assert "For b, the cost of a call is unknown" in said
