"""The tutorial's part on CLAUDE.md, and the CI job of docs/setups.md, followed as written."""

import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import yaml
from helpers import SHOP, Experiment, shop, suite
from manual import blocks, commands, doc
from mocks import offline
from mocks.provider import by_turn, say, use

from harness.record.history import Attempted
from harness.record.ledger import Record

# Stands for a model that tests boundaries only when it is told to.
WRITE = (
    "if grep -qs boundaries CLAUDE.md; then cat > suite_draft/test_it.py <<'END'\n"
    f"{suite('small', 'large', 'edge')}END\n"
    f"else cat > suite_draft/test_it.py <<'END'\n{suite('small')}END\nfi\n"
)


@pytest.mark.external
def test_the_tutorial_leads_from_a_claude_md_to_an_answer(tmp_path):
    offline.require("claude")
    files = {"shop.py": SHOP, "tests/test_shop.py": suite("small", "edge", note="By a person")}
    project = Experiment(tmp_path / "shop").write(files | {"CLAUDE.md": "Test the boundaries."})
    part = doc("tutorial.md").partition("## Does my CLAUDE.md help?")[2]
    script = [by_turn(use("Bash", command=WRITE), say("Done."))]
    # An environment cannot be built offline, so the project has its own.
    (project.folder / ".venv").symlink_to(sys.prefix)
    said = []
    for words in commands(part, "harness", inline=False):
        ran = offline.run(
            ["harness", *words], script, cwd=project.folder, home=tmp_path / "home", timeout=900
        )
        assert ran.returncode == 0, ran.stderr
        said.append(" ".join(ran.stdout.split()))
    assert "Found CLAUDE.md" in said[0]
    assert "ours catches more than bare" in said[2]
    assert "In ours, CLAUDE.md was loaded for" in said[2]


@pytest.mark.slow
def test_the_ci_job_pays_for_the_reference_once(tmp_path, shared_cache):
    keys, workflow = map(yaml.safe_load, blocks(doc("setups.md"), "yaml")[1:])
    project = shop(tmp_path / "repository", task="Test it.", writer={"command": ["sh", "agent.sh"]})
    project.write({"agent.sh": WRITE, "CLAUDE.md": "Write tests."})
    plan = yaml.safe_load((project.folder / "experiment.yaml").read_text())
    rest = yaml.safe_dump({key: value for key, value in plan.items() if key not in keys})
    project.write({"setup.yaml": rest + blocks(doc("setups.md"), "yaml")[1]})
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def shell(script, folder):
        variables = os.environ | {"PATH": path, "BASE": "HEAD"}
        words = ["bash", "-ec", script]
        return subprocess.run(words, cwd=folder, env=variables, capture_output=True, text=True)

    def job(name, instructions):
        """The last step's result, and the suites written. A copy stands in for the cache."""
        checkout = Experiment(shutil.copytree(project.folder, tmp_path / name))
        checkout.write({"CLAUDE.md": instructions})
        cache, runs, restored = tmp_path / "cache", checkout.folder / keys["output"], 0
        *steps, last = workflow["jobs"]["no-worse"]["steps"]
        for step in steps:
            if "restore" in step.get("uses", "") and cache.exists():
                shutil.copytree(cache, runs)
                restored = keys["replicates"]
            elif "save" in step.get("uses", "") and not cache.exists():
                shutil.copytree(runs, cache)
            elif "run" in step:
                done = shell(step["run"], checkout.folder)
                assert done.returncode == 0, done.stderr
        done = shell(last["run"], checkout.folder)
        attempts = Record(runs).history.all(Attempted)[restored:]
        return done.returncode, Counter(each.suite.partition("/")[0] for each in attempts)

    commit = "git init -q; git add -A; git -c user.name=a -c user.email=a@b commit -qm Start"
    assert shell(commit, project.folder).returncode == 0
    assert job("better", "Test the boundaries.") == (0, {"committed": 5, "changed": 5})
    assert job("unproved", "Write many tests.") == (1, {"changed": 5})
