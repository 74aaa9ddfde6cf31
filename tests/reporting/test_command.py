import csv
import io
import json
import subprocess
import sys
from dataclasses import replace

import helpers
import pytest
from reporting.records import attempt, count_of, open_count, record

from harness.errors import InputError


def test_the_page_goes_into_the_run_folder_and_is_the_same_every_time(tmp_path, report):
    run = record(tmp_path, open_count())
    assert report(run) == f"{run / 'report.html'}\n"
    assert report(run, "-o", "-") == (run / "report.html").read_text(encoding="utf-8")


def test_an_earlier_count_does_not_replace_the_latest_page(open_run, report):
    assert report(open_run, "--count", 1) == f"{open_run / 'report-1.html'}\n"


@pytest.mark.parametrize(
    ("name", "start"), [("a.md", "# pricing"), ("a.csv", "count,"), ("new/a.json", '{"schema')]
)
def test_the_suffix_chooses_the_format(open_run, tmp_path, report, name, start):
    report(open_run, "-o", tmp_path / name)
    assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)


@pytest.mark.parametrize("name", ["ledger.jsonl", "HEAD", "objects/x", "objects/../HEAD"])
def test_a_report_never_overwrites_the_record(open_run, report, name):
    with pytest.raises(InputError, match="part of the experiment or its record"):
        report(open_run, "--format", "csv", "-o", open_run / name)


def test_bad_arguments_name_the_remedy(open_run, tmp_path, report):
    with pytest.raises(InputError, match="Choose one from 1 to 2"):
        report(open_run, "--count", 3)
    with pytest.raises(InputError, match=r"cannot be written.*-o"):
        report(open_run, "--format", "csv", "-o", tmp_path)


def test_csv_has_one_row_per_cell(blocked_run, report):
    header, *lines = report(blocked_run, "--format", "csv").splitlines()
    assert (
        header
        == "count,revision,suite,arm,target,replicate,attempt,mutant,outcome,reason,model,source,"
        "test"
    )
    assert len(lines) == 7 * 8
    assert [lines[0], lines[8], lines[-3]] == [
        "1,1,cheap/price/1,cheap,price,1,1,m0,killed,,cheap,hand-written,test_cart.py::test_0",
        "1,1,cheap/price/2,cheap,price,2,1,m0,unscored,fails-on-clean,cheap,hand-written,",
        "1,1,baseline/price,baseline,price,,,m5,timeout,,,hand-written,",
    ]


def test_a_leading_equals_sign_stays_text_in_csv(markup_run, report):
    rows = list(csv.DictReader(io.StringIO(report(markup_run, "--format", "csv"))))
    assert rows[0]["mutant"] == r"'=$\xm0$<b>"


def test_a_factor_cannot_take_the_place_of_a_fixed_column(tmp_path, report):
    run = record(tmp_path, count_of({"a": ["ks"], "b": ["kk"]}, "ks", factors=("outcome",)))
    first = next(csv.DictReader(io.StringIO(report(run, "--format", "csv"))))
    assert (first["outcome"], first["factor_outcome"]) == ("killed", "a")


def test_every_format_says_that_a_count_is_stale(tmp_path, report):
    run = record(tmp_path, open_count(), *attempt("cheap/price/1", 2))
    assert "Gate open, stale" in report(run, "--format", "md")
    assert "This count is stale" in report(run, "-o", "-")
    assert json.loads(report(run, "--format", "stryker"))["config"]["stale"] is True
    command = [sys.executable, "-m", "harness", "report", run, "--format", "csv"]
    assert "Count 1 is stale" in subprocess.run(command, capture_output=True, text=True).stderr


def test_importing_the_package_loads_nothing_else():
    code = "import sys, harness; print([m for m in sys.modules if m.startswith('harness.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_a_real_count_names_its_catching_tests_and_sources(counted):
    found = json.loads(counted("report", "--format", "stryker").stdout)
    assert found["files"]["shop.py"]["source"] == helpers.SHOP
    (test,) = found["testFiles"]["b/price/1"]["tests"]
    assert test["name"].endswith("::test_small")
    text = counted("report", "--format", "md").stdout
    assert "| a/price/1 | 3 of 3 | rebate, boundary |" in text
    assert "Isolation is unverified" in text
    assert "harness report" not in text


@pytest.mark.slow
def test_a_real_count_names_what_was_left_out_and_skipped(shop):
    skipped = "import pytest\n\ndef test_tax():\n    pytest.skip('needs a database')\n"
    shop.write({"subject/tests/test_shop.py": helpers.suite("edge") + skipped})
    shop.plan(mutants={"exclude": ["logging"]})("run")
    text = shop("report", "--format", "md").stdout
    assert "**Mutants left out by the plan:** logging." in text
    assert "| human tests of price | `tests/test_shop.py::test_tax` | needs a database |" in text
    assert "1 suite · 1 passed at the first attempt" in text
    assert "taken for Python source" in shop("report", "-o", "subject/shop.py", status=2).stderr
    assert (shop.folder / "subject/shop.py").read_text() == helpers.SHOP


def test_a_markdown_report_passes_the_review_of_drafts(counted):
    counted("report", "-o", "report.md")
    assert "no unsupported claim" in counted("check", "--report", "report.md").stdout


@pytest.mark.parametrize("name", ["experiment.yaml", "mutants.yaml"])
def test_a_report_never_overwrites_the_plan(counted, name):
    assert "part of the experiment" in counted("report", "-o", name, status=2).stderr
    assert not counted.check()["stale"]


@pytest.mark.parametrize(
    ("name", "content"),
    [("shop.py", "x = 1\n"), ("__init__.py", ""), ("README.md", "# shop\n"), ("a.json", "{}")],
)
def test_a_report_overwrites_no_file_but_a_report(open_run, tmp_path, report, name, content):
    (tmp_path / name).write_text(content)
    (tmp_path / "link.csv").symlink_to(name)
    for file in name, "link.csv":
        with pytest.raises(InputError, match="Choose another with -o"):
            report(open_run, "--format", "csv", "-o", tmp_path / file)
    assert (tmp_path / name).read_text() == content


def test_each_format_replaces_the_one_before(open_run, blocked_run, tmp_path, report):
    (file := tmp_path / "out").touch()
    for kind in "html", "md", "csv", "stryker", "summary":
        report(open_run, "--format", kind, "-o", file)
    report(blocked_run, "--format", "summary", "-o", file)
    assert file.read_text() == report(blocked_run, "--format", "summary")


def test_a_draft_that_starts_with_a_summary_is_not_replaced(counted):
    draft = counted("report", "--format", "summary").stdout + "\nMy own notes.\n"
    counted.write({"draft.md": draft})("report", "--format", "summary", "-o", "draft.md", status=2)
    assert (counted.folder / "draft.md").read_text() == draft


def test_a_report_does_not_become_part_of_a_suite(counted):
    refused = counted("report", "-o", "suites/a-2.py/notes.md", status=2)
    assert "part of the experiment" in refused.stderr


@pytest.mark.parametrize("kind", ["md", "csv", "stryker", "summary"])
def test_no_escape_character_reaches_the_terminal(tmp_path, report, kind):
    name = "a\x1b]0;title\x07\x9b2J"
    count = count_of({name: ["ks"], "b": ["kk"]}, "ks", name=name)
    text = report(record(tmp_path, replace(count, warnings=(name,))), "--format", kind)
    assert "title" in text
    assert not set(text) & set("\x1b\x07\x9b")
