import shutil

import pytest
from playwright.sync_api import sync_playwright
from reporting.outside import required
from reporting.records import MARKUP

import harness

pytestmark = pytest.mark.external


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    program = required(found, "chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, report, tmp_path):
    """Opens a run's page, and fails the test if the page errs or asks for anything else."""
    file, requests, complaints = tmp_path / "report.html", [], []
    page = browser.new_page(viewport={"width": 1200, "height": 800}, offline=True)
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", complaints.append)
    page.on("console", complaints.append)  # Where the content policy reports what it refused.

    def open_page(run):
        report(run, "-o", file)
        page.goto(file.as_uri())
        return page

    yield open_page
    page.close()
    assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]
    assert complaints == []


@pytest.mark.parametrize(
    ("run", "gate", "figures"),
    [
        ("open_run", "Gate open", ["scores", "differences", "matrix", "history"]),
        ("blocked_run", "Gate blocked", ["scores", "matrix"]),
        ("large_run", "Gate blocked", ["scores", "differences", "matrix", "cost"]),
    ],
)
def test_the_first_screen_has_the_answer_and_the_figures_load(visit, request, run, gate, figures):
    folder = request.getfixturevalue(run)
    page = visit(folder)
    assert page.text_content(".gate") == gate
    assert page.text_content(".conclusion") == harness.load(folder).conclusion
    checks = page.locator(".checks").bounding_box()
    assert checks["y"] + checks["height"] < 800
    loaded = page.evaluate("[...document.images].filter(i => i.naturalWidth).map(i => i.id)")
    assert loaded == [f"figure-{name}" for name in figures]
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_reader_can_dig_down_to_one_cell(visit, blocked_run):
    page = visit(blocked_run)

    def cells(suite):
        return page.locator("#cells tr", has_text=suite).locator("td").all_inner_texts()[1:]

    page.fill("#search", "qty > 6")
    assert cells("dear/price/2") == ["killed", "test_cart.py::test_6"]
    assert cells("dear/price/1") == ["survived", ""]
    assert cells("cheap/price/2") == ["unscored", "(fails-on-clean)"]
    page.locator("section .edit", has_text="m5").get_by_role("link").click()
    assert cells("baseline/price") == ["timeout", ""]
    page.fill("#search", "no such code")
    assert page.is_hidden("#cells")


def test_markup_stays_text_on_the_page(visit, markup_run):
    page = visit(markup_run)
    assert page.locator("#intruder, b").count() == 0
    assert page.title().startswith("pricing")
    assert page.locator("script").count() == 2
    for place in ("#verdicts table >> nth=-1", "section .edit .note", "#cells code", ".hypothesis"):
        assert MARKUP in page.locator(place).first.text_content()
    for diff in ("#cells .diff span", "section > .edit .diff span"):
        assert page.locator(diff).first.text_content() == "-" + MARKUP.split("\n")[0]
