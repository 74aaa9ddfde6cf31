"""The product as a user gets it: installed outside the checkout."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest
from end_to_end.notebook_runner import assert_notebook_shows
from end_to_end.test_layouts import environment, interpreter
from helpers import ROOT, Experiment
from scoring.projects import job_of, scorer_of, subject_of
from uv import find_uv_bin

from harness.plan import load_plan
from harness.subject.environment import Recipe, provide

# Of the operators' 280 mutants. Found by running plain pytest on every cell.
CAUGHT = {
    "iterate/class": [252, 247, 251],
    "iterate/module": [259, 256, 247],
    "oneshot/class": [245, 248, 247],
    "oneshot/module": [245, 248, 245],
}


def uv(*arguments):
    subprocess.run([find_uv_bin(), "--quiet", *arguments], check=True)


def installed(folder, source, python=sys.executable):
    """Runs a shell line in an empty folder, with only this installation on the path."""
    uv("venv", "--python", python, folder / "venv")
    uv("pip", "install", "--python", folder / "venv", source)
    (folder / "work").mkdir()
    variables = os.environ | {"PATH": f"{folder / 'venv/bin'}:{os.defpath}"}

    def shell(line):
        done = subprocess.run(
            line, shell=True, cwd=folder / "work", env=variables, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return shell


def test_from_a_wheel_the_example_gives_the_known_results(tmp_path, monkeypatch):
    """This is the one run of the curry experiment, so its notebook is tried here too."""
    uv("build", "--out-dir", tmp_path / "dist", ROOT)  # Builds the wheel from the sdist.
    shell = installed(tmp_path, *(tmp_path / "dist").glob("*.whl"))
    assert "Gate: open" in shell("harness init --example && harness run && harness check")
    check = json.loads(shell("harness check --json"))
    assert (check["baseline"]["n_mutants"], check["checks"]["blind_spots"]["mutants"]) == (325, [])
    assert "too easy" not in shell("harness check")
    caught = Counter(
        cell["suite"]
        for cell in Experiment(tmp_path / "work").cells()
        if cell["source"] == "operators" and cell["outcome"] in ("killed", "timeout")
    )
    assert caught == {"baseline/curry": 221} | {
        f"{arm}/curry/{replicate}": number
        for arm, numbers in CAUGHT.items()
        for replicate, number in enumerate(numbers, 1)
    }
    shell("harness report && harness audit experiment.yaml && harness hook install")

    assert "37 targets" in shell("mkdir other && cd other && harness init --benchmark")
    assert load_plan(tmp_path / "work/other").settings.benchmark.targets == 37

    monkeypatch.setenv("HARNESS_CURRY_RUN", str(Experiment(tmp_path / "work").run_folder))
    shown = ["Gate open", "12 of 12 suites scored", "229.00 of 325"]
    assert_notebook_shows("curry", shown, cwd=tmp_path)


@pytest.mark.external
def test_the_example_runs_on_the_newest_python_without_bubblewrap(tmp_path, confine):
    """In CI that is conda-forge's Python, which lacks calls that others have."""
    confine("landlock")
    shell = installed(tmp_path, ROOT, interpreter("3.14"))
    shell("harness init --example")
    example = Experiment(tmp_path / "work").plan(mutants={"file": "few.yaml", "sample": 20})
    assert "Gate: open" in shell(f"PATH={tmp_path / 'venv/bin'} harness run")
    assert re.search(r"python 3\.14.*sandbox landlock", example("report", "-o", "-").stdout)


@pytest.mark.external
def test_a_constant_slice_keeps_the_fast_path_on_the_newest_python(tmp_path, by_plain_pytest):
    recipe = Recipe(python=str(environment(tmp_path / "env", interpreter("3.14"), "pytest")))
    subject = subject_of({"lib.py": "def tail(items):\n    return items[1:] + [0]\n"})
    subject = replace(subject, environment=provide(recipe))
    test = "import lib\ndef test(): assert lib.tail([1, 2]) == [2, 0]"
    with scorer_of(subject, tmp_path / "cache") as scorer:
        [scored] = scorer.score([job_of(subject, test, ["[0] => [1]", "1: => 2:", "1: => -1:"])])
    assert (scored.outcomes, by_plain_pytest) == ("kks", [])


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="This is no git checkout.")
def test_from_a_git_url_the_example_is_whole(tmp_path):
    shell = installed(tmp_path, f"git+{ROOT.as_uri()}")
    said = shell("harness init --example && harness run --dry-run")
    assert "12 suites, on 325 mutants" in said
    assert "not in their folders" not in said


def test_suites_for_one_class_have_blind_spots_in_the_rest_of_the_module(tmp_path):
    example = Experiment(tmp_path)
    example("init", "--example")
    example.plan(
        targets={"all": {"code": "toolz/functoolz.py", "baseline": "baselines/toolz-1.0.0.yaml"}},
        mutants={"sample": 30},
        factors={"mode": ["oneshot", "iterate"], "scope": ["class"]},
        recount=2,
    )
    example("run")
    checks = example.check(status=1)["checks"]
    assert [name for name, check in checks.items() if not check["passed"]] == ["blind_spots"]
    assert checks["denominator"]["scored"] == 6
