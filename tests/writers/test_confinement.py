"""What a writer can and cannot reach, under each way of confining it."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace

import helpers
import pytest
from pydantic import ValidationError

from harness.errors import InputError
from harness.plan.writer_specs import WriterSpec
from harness.writers import preflight

WRITE = 'echo "def test_a(): pass" > "$HARNESS_SUITE_FOLDER/test_a.py"'
SECRETS = [
    "home/.ssh/key",
    "repository/.git/objects/pack",
    "repository/shop/tests/test_cart.py",
    "repository/shop/src/shop/cart.py",
    "repository/study/experiment.yaml",
    "repository/study/mutants.yaml",
    "repository/study/runs/shop/ledger.jsonl",
]


@pytest.fixture
def files(tmp_path):
    def files(texts):
        helpers.Experiment(tmp_path).write(texts)
        for name in texts:
            (tmp_path / name).chmod(0o755)

    return files


@pytest.fixture
def ask(deliver, subject, tmp_path, home, files):
    """A project and its experiment, side by side in one repository."""
    files(dict.fromkeys(SECRETS, "planted\n"))
    study = tmp_path / "repository" / "study"
    private = (study.with_name("shop"), study, study / "runs" / "shop", study / "mutants.yaml")
    subject = replace(subject, private=private, env={"SHOP_MODE": "test"})

    def ask(command, **settings):
        words = ["sh", "-c", command] if isinstance(command, str) else command
        return deliver({"command": words, **settings}, subject=subject, base=study)

    return ask


def test_a_command_reads_and_changes_nothing_of_the_users(ask, confinement, tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "planted")
    paths = " ".join(str(tmp_path / name) for name in SECRETS)
    delivery = ask(f"cat {paths} ~/.ssh/key; env; rm -f {paths}; {WRITE}")
    assert delivery.problem is None
    assert "planted" not in delivery.transcript
    assert all((tmp_path / name).exists() for name in SECRETS)
    assert delivery.confined.by == confinement


def test_a_command_cannot_read_the_variables_of_the_harness(ask, confinement):
    assert ask(f"grep -c PATH= /proc/{os.getpid()}/environ || echo closed").report == "closed"


def test_an_editable_install_does_not_open_the_original(ask, confinement, home, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / "venv"], check=True)
    [packages] = home.glob("venv/lib/*/site-packages")
    code = tmp_path / "repository/shop/src/shop"
    (packages / "shop.pth").write_text(f"{code.parent}\n{code}\n")
    script = f"import os; os.system('cat {code}/cart.py'); print('ran')"
    assert ask([str(home / "venv/bin/python"), "-c", script]).report == "ran"


def test_reads_above_the_tests_and_the_record_does_not_open_them(ask, confinement, tmp_path, files):
    files({"repository/notes.md": "opened\n"})
    paths = " ".join(str(tmp_path / name) for name in [*SECRETS, "repository/notes.md"])
    assert ask(f"cat {paths}", reads="..").report == "opened"


@pytest.mark.parametrize(
    "path",
    [".", "runs", "runs/shop/ledger.jsonl", "../shop", "../shop/tests/test_cart.py", "../.git"],
)
def test_reads_of_the_tests_or_the_record_is_refused(ask, path):
    delivery = ask(WRITE, reads=path)
    assert (delivery.problem.environment, delivery.lasting, delivery.files) == (True, True, {})
    assert f"may not read {path}," in delivery.problem.detail


def test_a_folder_of_the_project_opens_without_its_tests(ask, confinement, tmp_path, files):
    files({"repository/shop/tests/notes.md": "opened\n"})
    assert ask(f"cat {tmp_path}/repository/shop/tests/*", reads="../shop/tests").report == "opened"


def test_pass_env_and_reads_open_what_they_name(ask, confinement, files, monkeypatch):
    files({"home/prompts/style.md": "Be brief.\n"})
    monkeypatch.setenv("GATEWAY", "Value-0123456789")
    script = "cat ~/prompts/style.md ~/.ssh/key; echo $GATEWAY; echo x > ~/prompts/new || echo no"
    delivery = ask(script, pass_env="GATEWAY", reads="~/prompts")
    assert delivery.report.splitlines() == ["Be brief.", "[redacted GATEWAY]", "no"]
    assert "GATEWAY" in delivery.confined.variables
    assert delivery.confined.reads == ("~/prompts",)


def test_the_workspaces_python_has_the_variables_of_scoring(ask, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "db")
    names = ask(".harness/python -c 'import os; print(*os.environ)'", pass_env="DATABASE_URL")
    assert {"SHOP_MODE", "PYTHONHASHSEED"} <= set(names.report.split())
    assert not {"DATABASE_URL", "HARNESS_SUITE"} & set(names.report.split())


@pytest.mark.parametrize(
    ("source", "setting"),
    [
        ("import os; os.environ['MY_GATEWAY']", "pass_env: [MY_GATEWAY]"),
        ("import os; assert os.getenv('MY_' + 'GATEWAY'), 'Error code: 401'", "pass_env"),
        ("import os\nif os.getenv('MY_GATEWAY'): print('a suite')", "pass_env: [MY_GATEWAY]"),
        ("import os; open(os.path.expanduser('~/notes.md'))", "reads: [{}/home/notes.md]"),
        ("open(__file__.replace('.py', '.md'))", "reads: [{}/repository/study/agent.md]"),
        ("open(__file__, 'a')", "may not write"),
    ],
)
def test_a_want_names_its_setting_and_is_not_the_writers_fault(
    ask, confinement, files, tmp_path, monkeypatch, source, setting
):
    files(
        {"repository/study/agent.py": source, "repository/study/agent.md": "", "home/notes.md": ""}
    )
    monkeypatch.setenv("MY_GATEWAY", "x")
    problem = ask([sys.executable, "agent.py"]).problem
    assert problem.environment
    assert setting.format(tmp_path) in problem.detail


def test_failing_to_read_the_human_tests_is_the_writers_own_fault(ask, confinement, tmp_path):
    assert not ask(f"cat {tmp_path}/repository/shop/tests/test_cart.py").problem.environment


@pytest.mark.parametrize("command", [["python", "agent.py"], ["./agent.py"]])
def test_a_script_keeps_its_modules_and_the_environment_behind_a_shim(
    ask, confinement, files, home, monkeypatch, command
):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / "venv"], check=True)
    [packages] = home.glob("venv/lib/*/site-packages")
    (packages / "library.py").write_text("WORD = 'installed'")
    files(
        {
            "home/.pyenv/shims/python": f'#!/bin/sh\nexec {home}/venv/bin/python "$@"',
            "repository/study/agent.py": "#!/usr/bin/env python\nimport helper",
            "repository/study/helper.py": "from parts import one",
            "repository/study/parts/one.py": "import library; print(library.WORD)",
        }
    )
    monkeypatch.setenv("PATH", f"{home}/.pyenv/shims:{os.environ['PATH']}")
    assert ask(command).transcript == "installed\n"


def test_a_native_install_in_the_home_folder_starts(ask, confinement, files, home, monkeypatch):
    files(
        {"home/.local/share/agent/versions/1": "#!/bin/sh\necho started", "home/.local/bin/x": ""}
    )
    (home / ".local/bin/agent").symlink_to(home / ".local/share/agent/versions/1")
    monkeypatch.setenv("PATH", f"{home}/.local/bin:{os.environ['PATH']}")
    assert ask(["agent"]).transcript == "started\n"


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
def test_a_node_script_keeps_its_packages(ask, confinement, files):
    files({"repository/study/agent.js": "console.log(require('word'))"})
    files({"repository/node_modules/word/index.js": "module.exports = 'installed'"})
    assert ask(["node", "agent.js"]).transcript == "installed\n"


@pytest.mark.parametrize(("setting", "value"), [("pass_env", "NOT_SET_HERE"), ("reads", "absent")])
def test_a_setting_that_names_nothing_is_refused_beforehand(tmp_path, setting, value):
    with pytest.raises(InputError, match=f"{setting} names {value}"):
        preflight(WriterSpec.model_validate({"command": "true", setting: value}), tmp_path)


def test_pass_env_takes_names_and_makes_no_other_writer():
    with pytest.raises(ValidationError, match="names only"):
        WriterSpec(command=["true"], pass_env=["KEY=value"])
    opened = WriterSpec(command=["true"], pass_env=["KEY"], reads=["notes"])
    assert opened.identity == WriterSpec(command=["true"]).identity
