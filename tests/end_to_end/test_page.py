import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import sync_playwright
from reporting.outside import required
from reporting.records import (
    HYPOTHESIS,
    MARKUP,
    attempt,
    benchmark_steps,
    blocked_count,
    count_of,
    open_count,
    record,
    repaired,
    source,
    with_faults,
    with_rows,
)

import harness
from harness import status
from harness.model import Figures, Problem, Reason
from harness.record.history import Amended, Planned
from harness.record.results import EffortUnit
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
    listed = page.input_value(f"{MUTANTS} select[size]").rpartition("/")[2]
    return listed, page.text_content(f"{MUTANTS} .card h3")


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
    answer = results.answer.replace("`", "")  # The page sets what they mark as code.
    assert all(each in answer for each in page.locator(".details li").all_text_contents())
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
    items = page.locator("[size] option").evaluate_all("all => all.map(each => each.value)")
    links = page.evaluate(
        """[document, ...[...document.querySelectorAll("template")].map(each => each.content)]
        .flatMap(each => [...each.querySelectorAll("a")])
        .map(a => a.getAttribute("href").slice(1).split(/::|[?]/)[0])"""
    )
    assert len(ids) == len(set(ids))
    assert set(links) <= {*ids, *items}
    assert {"mutants", "check-1", "check-2", "check-3"} <= set(links)


def test_the_address_follows_the_choice_through_reload_and_back(visit, repaired_run):
    page = visit(repaired_run)
    assert chosen(page) == ("m4", "m4")
    assert page.text_content(f"{MUTANTS} [size] option") == "0/4 · price.py:5 · qty >= 4 → qty > 4"
    for name in "m6", "m0":
        page.select_option(f"{MUTANTS} select[size]", f"mutant/price/{name}")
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
    assert cells("cheap/price/2") == ["no score", ""]
    assert "cheap/price/2 fails-on-clean" in page.text_content(f"{MUTANTS} table")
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
    assert page.locator(f"{SUITES} select[size]").evaluate(clipped)
    assert "Scroll the list" in page.text_content(f"{SUITES} [role=status]")
    page.fill(f"{SUITES} input", "module29")
    assert not page.locator(f"{SUITES} select[size]").evaluate(clipped)
    assert page.text_content(f"{SUITES} [role=status]") == "9 of 270 listed."


def test_a_failed_check_leads_to_the_error_and_a_repair_to_its_diff(visit, repaired_run):
    page = visit(repaired_run)
    page.locator(".checks .failed").first.click()
    assert in_view(page, "#check-1")
    page.locator("#checks").get_by_role("link", name="cheap/price/2").click()
    assert page.text_content(f"{SUITES} .panel h3").startswith("cheap/price/2")
    page.select_option(f"{SUITES} select[size]", "suite/cheap/price/1")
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
    assert page.text_content(f"{MUTANTS} [role=status]") == "No mutant matches."
    assert page.is_hidden(f"{MUTANTS} .panel")


def test_a_long_table_says_how_many_rows_it_holds_back(visit, benchmark_run):
    page = visit(benchmark_run)
    rows = page.locator("#gaps .table").first.locator("tbody tr:visible")
    assert rows.count() == 12
    page.get_by_label("Show all 100 rows").check()
    assert rows.count() == 100


def test_the_page_follows_a_dark_theme(visit, repaired_run):
    page = visit(repaired_run)
    shade = "part => +getComputedStyle(document.body)[part].match(/\\d+/)[0]"
    assert page.evaluate(shade, "backgroundColor") > 200 > 50 > page.evaluate(shade, "color")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(shade, "color") > 200 > 50 > page.evaluate(shade, "backgroundColor")


def test_source_and_errors_stay_text(visit, repaired_run):
    page = visit(repaired_run, "#suite/cheap/price/2")
    assert in_view(page, f"{SUITES} .panel h3")
    assert page.locator("#intruder").count() == 0
    for place in (f"{SUITES} .code", f"{SUITES} .listing", "details .listing"):
        texts = page.locator(place).all_text_contents()
        assert texts
        assert all(text.strip() == MARKUP for text in texts)


def test_markup_stays_text_on_the_page(visit, markup_run):
    page = visit(markup_run)
    assert page.locator("#intruder, b").count() == 0
    assert page.title().startswith("pricing")
    assert page.locator("script").count() == 1
    for place in (
        "#verdicts table >> nth=-1",
        "#checks .card code",
        f"{MUTANTS} td code",
        ".permitted",
    ):
        assert MARKUP in page.locator(place).first.text_content()
    for diff in (f"{MUTANTS} .diff span", "#checks .diff span"):
        assert page.locator(diff).first.text_content() == "-" + MARKUP.split("\n")[0]
    page.locator("#checks .card h3 a").last.click()
    page.reload()
    assert page.text_content(f"{MUTANTS} .card h3") == r"=$\xm5$<b>"


def listed(page, explorer=MUTANTS):
    return page.locator(f"{explorer} [size] option").all_text_contents()


@pytest.fixture(scope="module")
def amended_run(tmp_path_factory):
    """A repair, a blind spot, an amendment that mends it, and effort that does not add up."""
    blind = count_of({"cheap": ["kks"] * 2, "dear": ["kks"] * 2}, "kkk", hypothesis=HYPOTHESIS)
    planned = replace(blind, settings=replace(blind.settings, amendments=("Try edges.",)))
    mended = replace(with_rows(planned, lambda row: replace(row, outcomes="kkk")), revision=2)
    unit = EffortUnit(name="job", tool_calls=10, seconds=1)
    timed = replace(mended, settings=replace(mended.settings, effort_unit=unit))
    terms = terms_of(blind) | {"amendments": ["Try edges."], "effort_unit": vars(unit)}
    return record(
        tmp_path_factory.mktemp("amended"),
        *repaired("cheap/price/1"),
        blind,
        Planned(terms=terms, text="", changes=('amendments: [] became ["Try edges."]',)),
        planned,
        Amended(revision=2, text="Try edges."),
        *attempt("cheap/price/1", 1, revision=2, files={"test_cart.py": source(3)}),
        *repaired("dear/price/1", revision=2),
        mended,
        Planned(terms=terms, text="", changes=('effort_unit: none became {"name": "job"}',)),
        replace(timed, reported_total=Figures(tool_calls=38, seconds=20.6)),
    )


def terms_of(count):
    return {
        "task": "Test {code}.",
        "levels": {f"model={arm}": None for arm in count.settings.arms},
        "targets": {name: {"code": [f"{name}.py"]} for name in count.settings.targets},
        "arms": {arm: {"chat": {"model": arm}} for arm in count.settings.arms},
    }


@pytest.fixture(scope="module")
def libraries_run(tmp_path_factory):
    """Twenty targets in two libraries. The levels differ on t7 alone, and both catch nearly all."""
    targets = tuple(f"t{i}" for i in range(20))
    count = count_of(
        {"cheap": ["k" * 12], "dear": ["k" * 12]},
        "k" * 10 + "ss",
        targets=targets,
        subject_of={name: ("boltons", "h11")[i % 2] for i, name in enumerate(targets)},
        hypothesis=HYPOTHESIS,
    )
    behind = {"cheap/t7/1": "s" + "k" * 11}
    count = with_rows(count, lambda row: replace(row, outcomes=behind.get(row.suite, row.outcomes)))
    return record(
        tmp_path_factory.mktemp("libraries"),
        Planned(terms=terms_of(count), text=""),
        *attempt("dear/t0/1", 1, prompt="The prompt for t0."),
        *attempt("dear/t7/1", 1, prompt="The prompt for t7."),
        count,
    )


def test_repairs_are_marked_and_can_be_read_after_an_amendment(visit, amended_run):
    page = visit(amended_run)
    assert listed(page, SUITES)[:3] == [
        "100.0% · cheap/price/1 · repaired in revision 1",
        "100.0% · cheap/price/2",
        "100.0% · dear/price/1 · repaired",
    ]
    page.locator("#repairs + .table").get_by_role("link", name="cheap/price/1").click()
    assert "Revision 1, for an earlier task" in page.inner_text(f"{SUITES} .panel")
    assert "assert 90 == 100" in page.inner_text(f"{SUITES} .listing")
    assert page.locator(f"{SUITES} .diff .after").last.inner_text().endswith("== 90")


def test_the_marked_source_says_which_suites_it_counts(visit, tmp_path):
    arms = {"a/x": ["ks"], "a/y": ["kk"], "b/x": ["kk"], "b/y": ["ss"]}
    count = count_of(arms, "ks", hypothesis=replace(HYPOTHESIS, within={"scope": "x"}))
    page = visit(record(tmp_path, count), "#line/price/shop/price.py/2")
    assert page.locator("tr.pointed td").all_inner_texts()[2:4] == ["0", "100"]
    assert "only suites (at scope x)" in page.inner_text(".source th:last-child")
    assert in_view(page, ".source th:last-child")
    assert "Only 2 of the 4 suites (at scope x) are counted." in page.inner_text("#gaps")


@pytest.mark.parametrize(
    ("stored", "shown"),
    [("\nTypeError: <no>", "ran: TypeError: <no>"), ("", "did not record the error")],
)
def test_a_file_that_failed_as_a_whole_shows_its_error(visit, tmp_path, stored, shown):
    written = attempt("cheap/price/1", 1, files={"test_cart.py": source()})
    run = record(tmp_path, *written, open_count(), test_name=f"test_cart.py{stored}")
    page = visit(run, "#mutant/price/m0")
    cell = page.locator(f"{MUTANTS} tr", has_text="cheap/price/1").locator("td").last
    assert cell.inner_text().startswith("test_cart.py failed as a whole")
    assert shown in cell.inner_text()
    assert cell.get_by_role("link").count() == 0


def test_a_blocked_check_3_leads_with_the_figures_that_disagree(visit, amended_run):
    page = visit(amended_run)
    page.locator(".checks .failed").click()
    assert in_view(page, "#check-3 + .alert")
    assert page.inner_text("#check-3 + .alert").startswith(
        "Effort is 3.8 units by tool calls, and 20.6 by time. That is 5.42× apart"
    )
    page.get_by_text("Figures that agree").click()
    assert "recounted cells, cheap caught 6 by the engine and 6 by" in page.inner_text("#checks")


def test_the_history_says_why_the_gate_opened_in_plain_words(visit, amended_run):
    page = visit(amended_run)
    _, planned, opened, timed = page.locator("#history .card").all_inner_texts()
    assert "open because check 2 passes now." in opened
    assert "In count 2: 1 blind spot. Of those at fault, 1 got caught by a model suite." in opened
    assert "It now holds 1 amendment." in planned
    assert "Amendment 1 applied" in opened
    assert page.inner_text("#history").count("Try edges.") == 1
    assert "A unit of effort is now one job: 10 tool calls, or 1 seconds." in timed
    assert "effort_unit:" not in page.inner_text("#history")


def test_the_one_target_that_differs_stands_apart_from_the_ties(visit, libraries_run):
    page = visit(libraries_run)
    assert page.locator("#figure-targets .name").all_inner_texts() == ["t7"]
    assert page.inner_text("#figure-targets strong") == "dear +8.3"
    page.get_by_text("The levels tie on the other 19 targets").click()
    assert page.locator("#figure-ties .name:visible").count() == 19
    assert page.locator("#breakdowns .table").last.locator("td").first.inner_text() == "t7"


def test_a_suite_leads_to_its_own_task_and_prompt(visit, libraries_run):
    page = visit(libraries_run, "#suite/dear/t7/1")
    page.get_by_role("link", name="Its task and prompt").click()
    assert page.inner_text(".pointed dd") == "Test t7.py."
    assert page.inner_text(".pointed .listing") == "The prompt for t7."
    assert in_view(page, ".pointed .listing")


def test_what_the_human_tests_miss_can_be_narrowed_to_one_library(visit, libraries_run):
    page = visit(libraries_run)
    page.get_by_role("link", name="missed by the human tests: 40").click()
    page.locator(MUTANTS).get_by_label("Subject").select_option("h11")
    page.reload()
    assert len(listed(page)) == 20
    row = "2/2 · t3.py:11 · qty >= 10 → qty > 10"
    for text in row, "T3.PY:11  · qty >= 10 -> qty", "t3-m10":
        page.fill(f"{MUTANTS} input", text)
        assert listed(page) == [row]
    page.fill(f"{SUITES} input", "91.7%")
    assert listed(page, SUITES) == ["91.7% · cheap/t7/1"]


def test_back_returns_to_the_filter_and_to_the_highlighted_test(visit, repaired_run):
    page = visit(repaired_run)
    page.locator("nav").get_by_role("link", name="Gaps").click()
    page.locator(f"{MUTANTS} input").press_sequentially("qty > 6")
    page.locator(MUTANTS).get_by_role("link", name="test_6").click()
    page.locator("nav").get_by_role("link", name="History").click()
    page.reload()
    page.go_back()
    assert page.locator(".chosen").all_text_contents()[0] == "def test_6():\n"
    assert in_view(page, ".chosen")
    page.go_back()
    assert page.input_value(f"{MUTANTS} input") == "qty > 6"
    assert (len(listed(page)), chosen(page)) == (1, ("m6", "m6"))
    assert in_view(page, f"{MUTANTS} input")
    page.go_back()
    assert page.url.endswith("#gaps")
    assert len(listed(page)) == 8


def test_a_link_to_something_that_is_gone_says_so(visit, repaired_run):
    for gone in "mutant/price/m99", "suite/dear/price/2::test_cart.py::test_x", "line/x/1", "%":
        page = visit(repaired_run, f"#{gone}")
        assert page.inner_text("#missing code") == gone
        assert in_view(page, "#missing")
    page.locator("nav a").first.click()
    assert page.is_hidden("#missing")


def test_a_ceiling_is_on_the_first_screen_only_when_it_is_reached(visit, libraries_run, open_run):
    page = visit(libraries_run, size={"width": 1280, "height": 800})
    assert in_view(page, ".answer #figure-ceiling")
    assert page.locator("#figure-ceiling strong").all_inner_texts() == ["99.6%", "100.0%"]
    page = visit(open_run)
    assert page.locator("#scores #figure-ceiling strong").all_inner_texts() == ["54.2%", "75.0%"]
    assert page.locator(".answer #figure-ceiling").count() == 0


def test_a_fault_shows_its_source_its_why_and_its_witness(visit, tmp_path):
    page = visit(record(tmp_path, with_faults(open_count())))
    page.get_by_role("link", name="Room left: 1").click()
    assert len(listed(page)) == 1
    page.get_by_text("Its witness").click()
    for said in "source: writer", "What goes wrong: It rounds down.", "def test_0():":
        assert said in page.inner_text(f"{MUTANTS} .card")
    page.locator(MUTANTS).get_by_label("Show").select_option("")
    page.locator(MUTANTS).get_by_label("Source").select_option("history")
    assert "they catch it by construction" in page.inner_text(f"{MUTANTS} .card")
