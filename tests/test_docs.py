"""The docs say what the product does."""

import re
import subprocess

import nbformat
import pytest
import typer
from helpers import ROOT
from manual import blocks, commands, doc

from harness.cli import app
from harness.model import Reason
from harness.plan import load_plan
from harness.plan.schema import Experiment as Schema
from harness.policy.decisions import CHOICES

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("experiments/*/README.md")]
PAGES += ROOT.glob("harness/**/*.md")
CLI = typer.main.get_command(app)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def flags(command):
    return {flag for option in command.params for flag in option.opts if flag.startswith("-")}


@each_page
def test_commands_and_make_targets_exist(page):
    for words in commands(page.read_text(), "harness"):
        command = CLI
        while words and hasattr(command, "commands") and not words[0].startswith("-"):
            command = command.commands[words.pop(0)]
        assert {word for word in words if re.match("--?[a-z]", word)} <= {*flags(command), "--help"}
    for words in commands(page.read_text(), "make"):
        subprocess.run(["make", "--dry-run", *words], cwd=ROOT, check=True, capture_output=True)


@each_page
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text()):
        path, _, anchor = link.partition("#")
        file = page.parent / path if path else page
        assert file.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", file.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], link


@pytest.mark.slow
def test_the_examples_of_reports_work(counted):
    for words in commands(doc("reports.md"), "harness", inline=False):
        counted(*words)
    assert (counted.folder / "cells.csv").read_text().startswith("count,revision,suite,")
    assert (counted.folder / "first.html").exists()


def test_notebooks_are_committed_without_outputs():
    notebooks = {f.stem: nbformat.read(f, as_version=4) for f in ROOT.glob("notebooks/*.ipynb")}
    assert notebooks.keys() == {"checklist", "curry", "three-incidents"}  # end_to_end runs each.
    assert not any(cell.get("outputs") for each in notebooks.values() for cell in each.cells)


def test_the_architecture_page_names_every_package():
    packages = [f"`{file.parent.name}/`" for file in ROOT.glob("harness/*/__init__.py")]
    assert [name for name in packages if name not in doc("architecture.md")] == []
    named = re.findall(r"`(\w+/[\w/]+\.py)`", doc("architecture.md"))
    assert [f for f in named if not ((ROOT / "harness" / f).exists() or (ROOT / f).exists())] == []


def test_the_example_plan_is_valid(tmp_path):
    (tmp_path / "experiment.yaml").write_text(blocks(doc("reference.md"), "yaml")[0])
    assert len(load_plan(tmp_path).slots) == 12
    (tmp_path / "experiment.yaml").write_text(blocks(doc("subjects.md"), "yaml")[0])
    assert list(load_plan(tmp_path).parts) == ["shop", "toolz", "cart"]


def test_the_reference_has_every_option_key_and_field(counted):
    text = doc("reference.md")
    for name, command in CLI.commands.items():
        (row,) = re.findall(rf"^\| `harness {name}` .*", text, re.MULTILINE)
        wanted = {*flags(command), *getattr(command, "commands", ())}
        assert [word for word in wanted if f"`{word}" not in row] == []
    schema = Schema.model_json_schema()
    writers = {"WriterSpec", "AgentSpec", "ChatSpec"}
    for name, section in [("", schema), *schema["$defs"].items()]:
        page = doc("writers.md") if name in writers else text
        assert [key for key in section["properties"] if not re.search(rf"[`.]{key}\b", page)] == []
    assert [field for field in counted.check() if f"`{field}`" not in text] == []


def test_the_page_on_checks_has_every_reason_and_decision():
    text = doc("checks.md")
    rows = [f"| `{reason}` |" for reason in Reason]
    rows += [f"| `{option}` | {choice.effect} |" for option, choice in CHOICES.items()]
    assert [row for row in rows if row not in text] == []
