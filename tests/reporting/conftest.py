from dataclasses import replace

import pytest
from reporting.records import (
    HYPOTHESIS,
    MARKUP,
    attempt,
    blocked_count,
    decision,
    large_count,
    open_count,
    record,
    with_rows,
)
from typer.testing import CliRunner

from harness.cli import app
from harness.model import Finding, Problem, Reason, Severity
from harness.record.history import Amended, Noted, Planned


@pytest.fixture
def report():
    """Runs `harness report`, and returns its standard output."""

    def run(*arguments):
        result = CliRunner().invoke(app, ["report", *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


@pytest.fixture
def markdown(tmp_path, report):
    """The Markdown report on a new record of these counts and events."""
    return lambda *steps: report(record(tmp_path / "run", *steps), "--format", "md")


@pytest.fixture(scope="session")
def open_run(tmp_path_factory):
    """Count 1 is blocked, and count 2 is open."""
    return record(tmp_path_factory.mktemp("open"), blocked_count(), open_count())


@pytest.fixture(scope="session")
def blocked_run(tmp_path_factory):
    return record(tmp_path_factory.mktemp("blocked"), blocked_count())


@pytest.fixture(scope="session")
def large_run(tmp_path_factory):
    return record(tmp_path_factory.mktemp("large"), large_count())


@pytest.fixture(scope="session")
def markup_run(tmp_path_factory):
    """Markup in every place where a user's or a model's text can reach a report."""
    problem = Problem(reason=Reason.FAILS_ON_CLEAN, detail=MARKUP)
    count = with_rows(blocked_count(), lambda r: replace(r, problem=r.problem and problem))
    mutants = tuple(
        replace(m, id=f"=$\\x{m.id}$<b>", diff=f"-{MARKUP}\n+```", function=MARKUP, operator=MARKUP)
        for m in count.mutants["price"]
    )
    hypothesis = replace(HYPOTHESIS, statement=MARKUP)
    count = replace(
        count,
        mutants={"price": mutants},
        settings=replace(count.settings, hypothesis=hypothesis, subject=MARKUP),
        credits={"price": MARKUP},
    )
    finding = Finding(
        kind="expected-value-changed", severity=Severity.NOTE, message=MARKUP, test=MARKUP
    )
    return record(
        tmp_path_factory.mktemp("markup"),
        count,
        decision(by=MARKUP, why=MARKUP),
        Planned(terms={}, text="", changes=(MARKUP,), replanned=True),
        Amended(revision=1, text=MARKUP),
        *attempt("cheap/price/2", 1, finding, subject_edits=(MARKUP,)),
        count,
        Noted(topic="ignored-edit", text=f"- {MARKUP}".replace("`", "")),
        test_name=f"test_cart.py::{MARKUP}",
    )
