import shutil

import pytest
from playwright.sync_api import sync_playwright
from reporting.outside import required
from reporting.records import (
    MARKUP,
    attempt,
    benchmark_steps,
    blocked_count,
    record,
    repaired,
    source,
)

import harness
from harness import status
from harness.model import Problem, Reason
from harness.reporting import page as report_page
from harness.reporting.evidence import Evidence

pytestmark = pytest.mark.external

LAPTOP, PHONE = {"width": 1280, "height": 620}, {"width": 390, "height": 700}
MUTANTS, SUITES = "#mutant-explorer", "#suite-explorer"


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    program = required(found, "chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module")
def repaired_run(tmp_path_factory):
    """cheap/price/1 was repaired, and cheap/price/2 fails with markup wherever text can be."""
    problem = Problem(reason=Reason.FAILS_ON_CLEAN, detail=MARKUP)
    told = {"output": MARKUP, "report": MARKUP, "prompt": MARKUP, "problem": problem}
    return record(
        tmp_path_factory.mktemp("repaired"),
        *repaired("cheap/price/1"),
        *attempt("cheap/price/2", 1, files={"test_cart.py": "pass\n"}, **told),
        *attempt("cheap/price/2", 2, files={"test_cart.py": MARKUP}, **told),
        *attempt("dear/price/2", 1, files={"test_cart.py": source(60)}),
        blocked_count(),
    )


@pytest.fixture(scope="module")
def benchmark_run(tmp_path_factory):
    return record(tmp_path_factory.mktemp("benchmark"), *benchmark_steps())


def page_of(run):
    file = run / "report.html"
    if not file.exists():
        file.write_text(report_page.render(Evidence(status.read(run))), encoding="utf-8")
    return file


@pytest.fixture
def visit(browser):
    """Opens a run's page, and fails the test if the page errs or asks for anything else."""
    files, requests, complaints = set(), [], []
    page = browser.new_page(offline=True)
    page.on("request", lambda request: requests.append(request.url.partition("#")[0]))
    page.on("pageerror", complaints.append)
    page.on("console", complaints.append)  # Where the content policy reports what it refused.

    def open_page(run, address="", size=LAPTOP):
        page.set_viewport_size(size)
        files.add(uri := page_of(run).as_uri())
        page.goto(uri + address)
        return page

    yield open_page
    page.close()
    assert {url for url in requests if not url.startswith("data:")} == files
    assert complaints == []


def in_view(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= page.viewport_size["height"]


def chosen(page):
    """The mutant that the list has selected, and the one that the panel shows."""
    listed = page.input_value(f"{MUTANTS} select").rpartition("/")[2]
    return listed, page.text_content(f"{MUTANTS} .title strong")


@pytest.mark.parametrize(
    ("run", "standing", "last"),
    [
        ("open_run", "Not settled", ".bar.human"),
        ("repaired_run", "Blocked", ".next"),
        ("benchmark_run", "Difference shown", ".bar.human"),
    ],
)
def test_the_first_screen_answers_and_nothing_is_cut_off(visit, request, run, standing, last):
    folder = request.getfixturevalue(run)
    page, results = visit(folder), harness.load(folder)
    assert page.text_content(".standing") == standing
    assert results.answer.startswith(page.text_content(".headline"))
    assert all(each in results.answer for each in page.locator(".details li").all_text_contents())
    assert page_of(folder).stat().st_size < 10_000_000
    for size in LAPTOP, PHONE:
        page.set_viewport_size(size)
        assert in_view(page, ".headline")
        assert in_view(page, last)
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    cut_off = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)"
    assert page.locator(".table, .source, figure, pre").evaluate_all(cut_off) == []
    assert page.locator("#figure-scores .lane").first.bounding_box()["width"] > 300
    widths = "all => Promise.all(all.map(i => i.decode().then(() => i.naturalWidth)))"
    assert 0 < max(page.locator("img").evaluate_all(widths)) < 450


@pytest.mark.parametrize("run", ["repaired_run", "markup_run"])
def test_every_link_leads_somewhere_and_no_id_is_used_twice(visit, request, run):
    page = visit(request.getfixturevalue(run))
    ids = page.locator("[id]").evaluate_all("all => all.map(each => each.id)")
    items = page.locator("option").evaluate_all("all => all.map(each => each.value)")
    links = page.locator("a").evaluate_all("all => all.map(a => a.hash.slice(1).split('::')[0])")
    assert len(ids) == len(set(ids))
    assert set(links) <= {*ids, *items}
    assert {"mutants", "check-1", "check-2", "check-3"} <= set(links)


def test_the_address_follows_the_choice_through_reload_and_back(visit, repaired_run):
    page = visit(repaired_run)
    assert chosen(page) == ("m4", "m4")
    assert page.text_content(f"{MUTANTS} option") == "0/4 · price.py:5 · qty >= 4 → qty > 4"
    for name in "m6", "m0":
        page.select_option(f"{MUTANTS} select", f"mutant/price/{name}")
        assert page.url.endswith(f"#mutant/price/{name}")
    page.reload()
    assert chosen(page) == ("m0", "m0")
    page.fill(f"{MUTANTS} input", "qty > 7")
    for name in "m0", "m6", "m4":
        page.go_back()
        assert chosen(page) == (name, name)
    page.go_forward()
    assert chosen(page) == ("m6", "m6")


def test_a_reader_gets_from_a_gap_to_the_test_that_makes_it(visit, repaired_run):
    page = visit(repaired_run)
    page.locator("#gaps tr", has_text="qty > 6").get_by_role("link").first.click()

    def cells(suite):
        return page.locator(f"{MUTANTS} tr", has_text=suite).locator("td").all_inner_texts()[1:]

    assert cells("dear/price/2") == ["caught", "test_cart.py::test_6"]
    assert cells("dear/price/1") == ["missed", ""]
    assert cells("cheap/price/2") == ["no score", "fails-on-clean"]
    page.locator(MUTANTS).get_by_role("link", name="test_6").click()
    for _ in range(2):
        assert page.locator(".chosen").all_text_contents()[0] == "def test_6():\n"
        assert in_view(page, ".chosen")
        page.reload()
    page.go_back()
    page.locator(MUTANTS).get_by_role("link", name="shop/price.py:7").click()
    assert in_view(page, "tr.pointed")
    assert page.locator("tr.pointed td").all_inner_texts()[:5] == ["7", "1", "0", "33", "0"]


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_copied_link_to_a_line_shows_it_uncovered(visit, benchmark_run, size):
    page = visit(benchmark_run, "#line/module3/shop/module3.py/90", size)
    on_top = """row => {
        const { x, y, height } = row.getBoundingClientRect();
        return row.contains(document.elementFromPoint(x + 5, y + height / 2));
    }"""
    assert page.locator("tr.pointed td").first.text_content() == "90"
    assert page.locator("tr.pointed").evaluate(on_top)


def test_a_list_shows_every_item_or_says_that_it_does_not(visit, benchmark_run):
    page = visit(benchmark_run)
    clipped = "list => list.scrollHeight > list.clientHeight"
    assert page.locator(f"{SUITES} select").evaluate(clipped)
    assert "Scroll the list" in page.text_content(f"{SUITES} [role=status]")
    page.fill(f"{SUITES} input", "module29")
    assert not page.locator(f"{SUITES} select").evaluate(clipped)
    assert page.text_content(f"{SUITES} [role=status]") == "9 of 270 listed."


def test_a_failed_check_leads_to_the_error_and_a_repair_to_its_diff(visit, repaired_run):
    page = visit(repaired_run)
    page.locator(".checks .failed").first.click()
    assert in_view(page, "#check-1")
    page.locator("#checks").get_by_role("link", name="cheap/price/2").click()
    assert page.text_content(f"{SUITES} h4").startswith("cheap/price/2")
    page.select_option(f"{SUITES} select", "suite/cheap/price/1")
    assert "assert 90 == 100" in page.inner_text(f"{SUITES} .listing")
    assert page.locator(f"{SUITES} .diff .after").last.text_content().endswith("== 90")


def test_the_keyboard_is_enough(visit, repaired_run):
    page = visit(repaired_run)
    page.locator("#checks").get_by_role("link", name="m4").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowDown")
    assert chosen(page) == ("m5", "m5")
    page.keyboard.press("ArrowDown")
    page.go_back()  # A run of arrow keys is one step.
    assert chosen(page) == ("m4", "m4")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("zz")
    assert page.text_content(f"{MUTANTS} [role=status]") == "No mutant matches “zz”."
    assert page.is_hidden(f"{MUTANTS} .panel")


def test_a_long_table_says_how_many_rows_it_holds_back(visit, benchmark_run):
    page = visit(benchmark_run)
    rows = page.locator("#gaps .table").first.locator("tbody tr:visible")
    assert rows.count() == 12
    page.get_by_role("button", name="Show all 100 rows").click()
    assert rows.count() == 100


def test_the_page_follows_a_dark_theme(visit, repaired_run):
    page = visit(repaired_run)
    shade = "part => +getComputedStyle(document.body)[part].match(/\\d+/)[0]"
    assert page.evaluate(shade, "backgroundColor") > 200 > 50 > page.evaluate(shade, "color")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(shade, "color") > 200 > 50 > page.evaluate(shade, "backgroundColor")


def test_source_and_errors_stay_text(visit, repaired_run):
    page = visit(repaired_run, "#suite/cheap/price/2")
    assert in_view(page, f"{SUITES} h4")
    assert page.locator("#intruder").count() == 0
    for place in (f"{SUITES} .code", f"{SUITES} .listing", "details .listing"):
        texts = page.locator(place).all_text_contents()
        assert texts
        assert all(text.strip() == MARKUP for text in texts)


def test_markup_stays_text_on_the_page(visit, markup_run):
    page = visit(markup_run)
    assert page.locator("#intruder, b").count() == 0
    assert page.title().startswith("pricing")
    assert page.locator("script").count() == 2
    for place in ("#verdicts table >> nth=-1", "#checks .note", f"{MUTANTS} code", ".hypothesis"):
        assert MARKUP in page.locator(place).first.text_content()
    for diff in (f"{MUTANTS} .diff span", "#checks .diff span"):
        assert page.locator(diff).first.text_content() == "-" + MARKUP.split("\n")[0]
    page.locator("#checks .title a").last.click()
    page.reload()
    assert page.text_content(f"{MUTANTS} .title strong") == r"=$\xm5$<b>"
