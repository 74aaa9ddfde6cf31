"""The command as a terminal and a shell meet it."""

import os
import pty
import subprocess
import sys

import pytest
from helpers import harness

from harness.policy.decisions import CHOICES


@pytest.mark.parametrize("command", ["--help", "check"])
def test_quick_commands_import_nothing_heavy(counted, command):
    arguments = [sys.executable, "-X", "importtime", "-m", "harness", command]
    log = subprocess.run(arguments, cwd=counted.folder, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in log.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"pandas", "numpy", "scipy", "matplotlib", "libcst", "mutmut", "dask"}


def test_text_that_the_terminal_cannot_show_is_escaped(counted):
    counted("decide", "--option", "abandon", "--by", "安", "--why", "a test", "--yes")
    said = counted("log", env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout
    assert "\\u5b89 decided abandon" in said


@pytest.mark.parametrize(("answer", "status", "recorded"), [("y", 0, [True]), ("n", 2, [])])
def test_a_decision_is_confirmed_on_a_terminal(counted, answer, status, recorded):
    command = ["decide", "--option", "abandon", "--by", "the maintainer", "--why", "a test"]
    assert "--yes" in counted(*command, input="y\n", status=2).stderr
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{answer}\n".encode())
    done = subprocess.run(
        [sys.executable, "-m", "harness", *command], cwd=counted.folder, stdin=terminal
    )
    os.close(keyboard)
    os.close(terminal)
    assert done.returncode == status
    assert [decision["confirmed"] for decision in counted.events("decision")] == recorded


def test_help_gives_every_option(shop):
    text = " ".join(shop("decide", "--help").stdout.split())
    assert len(CHOICES) == 6
    assert all(f"{option}: {choice.effect}" in text for option, choice in CHOICES.items())


def test_the_shell_completes_commands_and_options(tmp_path):
    def complete(words):
        asking = {"COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
        variables = os.environ | asking | {"_HARNESS_COMPLETE": "complete_bash"}
        return harness(cwd=tmp_path, env=variables).stdout.split()

    assert complete("harness ch") == ["check"]
    assert complete("harness run --dr") == ["--dry-run"]
    assert complete("harness decide --option re") == ["retry", "replan"]
