"""The size of a report on a constructed record of the standard benchmark's size, and its wait.

The page is usable when it has loaded and painted the mutant that its address names. Needs Chromium.
"""

import shutil
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from harness import status
from harness.reporting import page
from harness.reporting.evidence import Evidence

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from reporting.records import benchmark_steps, record

MOST_BYTES, MOST_SECONDS, LOADS = 10_000_000, 2, 5
MUTANT = "module29-m13"
PAINTED = (
    "new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"
)


def load(browser: Browser, tab: Page, file: Path) -> tuple[float, float]:
    """Seconds on the clock, and of CPU in all of the browser's processes."""
    session = browser.new_browser_cdp_session()

    def used() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"]: each["cpuTime"] for each in processes}

    tab.goto("about:blank")
    before = used()
    tab.goto(f"{file.as_uri()}#mutant/module29/{MUTANT}")
    seconds = tab.evaluate(PAINTED) / 1000
    cpu = sum(now - before.get(process, 0) for process, now in used().items())
    assert tab.text_content("#mutant-explorer .card h3") == MUTANT
    return seconds, cpu


def main() -> int:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        run, file = record(Path(folder), *benchmark_steps()), Path(folder, "report.html")
        start = time.process_time()
        size = file.write_bytes(page.render(Evidence(status.read(run))).encode())
        print(f"{size / 1e6:.1f} MB, made in {time.process_time() - start:.1f} s of CPU")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page()
        loads = [load(browser, tab, file) for _ in range(LOADS)]
        clock, cpu = map(statistics.median, zip(*loads, strict=True))
        print(f"Usable in {clock:.2f} s ({cpu:.2f} s of CPU), in Chromium {browser.version}")
    return int(size >= MOST_BYTES or clock > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
