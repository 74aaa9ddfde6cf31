"""Runs the human tests on marked code, for a limited time, and keeps what each was seen to do."""

import json
import os
import posixpath
import threading
import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from harness.model import Progress, Runnable, digest, digest_files, digest_of
from harness.narrowing import marks
from harness.processes import children, sandbox
from harness.record.store import write_durably
from harness.scoring.diagnosis import last_error
from harness.subject.cache import cache_folder
from harness.subject.snapshot import Subject
from harness.wording import listed, some

SECONDS = 120.0
"""For all the tests. A longer suite is sampled: each file gets its part of the time.

Like all the times here, it is what an idle machine would take: see quiet_clock.py.
"""

TEST_SECONDS = 30.0  # With the shared fixtures that it sets up.
NO_END = "no end in sight"
STEP = "Watching the tests"

_MOST_CAUSES = 4
_COLLECTING_SECONDS = 90.0
_MOST_CROWDING = 50  # A test may be the cause of the load.
_FILES_AT_ONCE = 40  # So that collecting a huge suite does not take all of the time.
_PLUGIN = Path(__file__).with_name("sightings_plugin.py")
_CLOCK = Path(__file__).with_name("quiet_clock.py")
_SHARED_MARKS = """\
import mmap
with open({!r}, "r+b") as file:
    ran = mmap.mmap(file.fileno(), 0)
"""


@dataclass(frozen=True, kw_only=True)
class Sighting:
    """Of one test, or of a file that could not be collected."""

    id: str
    outcome: str  # "passed", "skipped" or "failed".
    seconds: float = 0.0
    ran: str = "0"  # Its marks, in hexadecimal.
    imported: str = "0"  # Those that ran as its file was collected.
    error: str = ""
    wants: str = ""  # The host that it looked for.

    @property
    def cause(self) -> str:
        """Of a failure, in a line."""
        if self.wants:
            return f"needs the network ({self.wants}), and the sandbox that tests run in has none"
        if self.error.startswith("ModuleNotFoundError"):
            remedy = "add its package to subject.install, or a file of yours to subject.include"
            return f"fails with {self.error} ({remedy})"
        return f"fails with {self.error.rstrip(': .') or 'an error'}"


@dataclass
class Sightings:
    tests: dict[str, Sighting] = field(default_factory=dict)  # By id.
    collected: dict[str, list[str]] = field(default_factory=dict)  # The ids in each path.
    seconds: float = 0.0  # That the watching has taken, in all its jobs together.

    @property
    def failed(self) -> list[Sighting]:
        return [test for _, test in sorted(self.tests.items()) if test.outcome == "failed"]

    @property
    def ids(self) -> list[str]:
        """Of all that were collected, seen or not, in the order of their files."""
        return list(dict.fromkeys(id for _, ids in sorted(self.collected.items()) for id in ids))

    def within(self, paths: Sequence[str], deselect: tuple[str, ...]) -> "Sightings":
        """Those of one baseline, whose paths were all watched."""
        collected = {
            path: [id for id in self.collected.get(path, ()) if not id.startswith(deselect)]
            for path in paths
        }
        ids = {*paths, *(id for each in collected.values() for id in each)}
        return Sightings({id: test for id, test in self.tests.items() if id in ids}, collected)

    def remarks(self, paths: Sequence[str]) -> list[str]:
        """What a person should know of the tests in `paths` that no baseline can have."""
        by_cause = defaultdict(list)
        for test in self.failed:
            by_cause[test.cause].append(test.id[:150])
        causes = sorted(by_cause.items(), key=lambda each: -len(each[1]))
        lines = [f"  {listed(tests, 1)}: {cause}." for cause, tests in causes[:_MOST_CAUSES]]
        if others := [test for _, tests in causes[_MOST_CAUSES:] for test in tests]:
            lines.append(f"  {listed(others, 1)}: for other causes.")
        if lines:
            lines.insert(0, "These tests are in no baseline, as they failed on clean code:")
        if unfinished := [p for p in paths if p not in self.tests and not self.is_through(p)]:
            lines.append(
                f"In {SECONDS:.0f} s, {some(len(self.tests), 'test')} were watched. There was no "
                f"time for all of {listed(unfinished, 3)}. More --jobs would see more."
            )
        return lines

    def is_through(self, path: str) -> bool:
        return path in self.collected and all(id in self.tests for id in self.collected[path])


def observe(
    subject: Subject,
    tests: Runnable,
    marked: marks.Marks,
    *,
    first: Collection[str] = (),
    jobs: int | None = None,
    progress: Progress = lambda step, done, total: None,
) -> Sightings:
    """Tests that use a name in `first` go first. Called again, it goes on while time is left."""
    key = [subject.digest, tests.digest, digest_files(marked.files), sorted(first)]
    file = cache_folder() / "sightings" / digest_of([key, digest(_PLUGIN.read_bytes())])[:16]
    found = msgspec.json.decode(file.read_bytes(), type=Sightings) if file.exists() else Sightings()
    paths = [path for path in tests.paths if not found.is_through(path)]
    jobs = max(1, min(jobs or os.cpu_count() or 1, len(paths)))
    watch = _Watch(subject, tests, marked, sorted(first), found, jobs, found.seconds / jobs)
    try:
        with ThreadPoolExecutor(jobs) as pool:
            try:
                running = {pool.submit(watch.run, paths[n::jobs]) for n in range(jobs)}
                while running:
                    progress(STEP, watch.percent(), 100)
                    done, running = wait(running, 0.2, FIRST_EXCEPTION)
                    for future in done:
                        future.result()
            finally:
                watch.stop.set()
    finally:
        # Where nothing passes, the cause is more likely the machine, and may be mended.
        if any(test.outcome == "passed" for test in found.tests.values()):
            file.parent.mkdir(parents=True, exist_ok=True)
            write_durably(file, msgspec.json.encode(found))
    progress(STEP, 100, 100)
    return found


@dataclass
class _Time:
    """Of one job, as its plugin has told it."""

    spent: float
    crowding: float = 1


@dataclass(frozen=True)
class _Watch:
    subject: Subject
    tests: Runnable
    marked: marks.Marks
    first: list[str]
    found: Sightings
    jobs: int
    spent_before: float  # Each job's part of what an earlier call has watched.
    stop: threading.Event = field(default_factory=threading.Event)

    def percent(self) -> int:
        """Of the time or of the tests, whichever is further."""
        collected = list(self.found.collected.values())
        known = len(collected) / max(1, len(self.tests.paths))
        tests = known * len(self.found.tests) / max(1, sum(map(len, collected)))
        return min(99, int(100 * max(tests, self.found.seconds / self.jobs / SECONDS)))

    def run(self, paths: list[str]) -> None:
        batches = [paths[n : n + _FILES_AT_ONCE] for n in range(0, len(paths), _FILES_AT_ONCE)]
        clock = _Time(self.spent_before)
        while batches and not self.stop.is_set() and (left := SECONDS - clock.spent) > 0:
            seconds = left * len(batches[0]) / sum(map(len, batches))
            batch, before = batches.pop(0), self._seen(paths)
            fault = self._run_batch(batch, seconds, clock)
            folders = sorted({posixpath.dirname(path) for path in batch})
            if fault and len(folders) > 1:  # One conftest.py that fails stops them all.
                batches += [[p for p in batch if posixpath.dirname(p) == f] for f in folders]
            elif fault:
                for path in batch:
                    self.found.tests[path] = Sighting(id=path, outcome="failed", error=fault)
            elif self._seen(paths) > before:
                rest = [path for path in batch if not self.found.is_through(path)]
                batches += [rest] if rest else []

    def _seen(self, paths: Sequence[str]) -> int:
        found = self.found
        return sum(id in found.tests for path in paths for id in found.collected.get(path, ()))

    def _run_batch(self, paths: list[str], seconds: float, clock: _Time) -> str:
        """Why pytest did not get as far as running tests, if it did not."""
        options = (*self.tests.options, "-p", "_harness_sightings", "--assert=plain", "--tb=line")
        runnable = replace(self.tests, paths=tuple(paths), options=options)
        with children.temporary_folder("harness-") as scratch:
            orders = self._lay_out(scratch, seconds)
            with (
                (scratch / ".output").open("w+b") as output,
                (scratch / ".report").open("w+b") as report,
                sandbox.start(
                    self.subject,
                    ["-m", "pytest", *self.subject.pytest_arguments(runnable)],
                    scratch=scratch,
                    tree=scratch / "tree",
                    output=output,
                    extra_variables={"HARNESS_ORDERS": str(orders)},
                ) as process,
            ):
                has_collected, running, unread = False, "", b""
                limit, since, spent = _COLLECTING_SECONDS, time.monotonic(), clock.spent
                while True:
                    has_ended = process.poll() is not None
                    *lines, unread = (unread + report.read()).split(b"\n")
                    for kind, value in _entries(lines):
                        if kind == "time":
                            self._keep_time(clock, spent, value)
                            continue
                        has_collected |= kind == "collected"
                        running = self._take(kind, value, paths)
                        if has_collected:
                            limit, since = TEST_SECONDS, time.monotonic()
                    if has_ended:
                        break
                    if time.monotonic() - since > limit * clock.crowding:
                        clock.spent += limit
                        self.found.seconds += limit
                        break
                    if self.stop.wait(0.02):
                        return ""
                if running:
                    error = "the end of its process" if has_ended else NO_END
                    self.found.tests[running] = Sighting(id=running, outcome="failed", error=error)
                if has_collected:
                    return ""
                return last_error(sandbox.read_output(output)) if has_ended else NO_END

    def _keep_time(self, clock: _Time, began: float, value: Any) -> None:
        with suppress(msgspec.ValidationError):
            seconds, crowding = msgspec.convert(value, tuple[float, float])
            self.found.seconds += began + seconds - clock.spent
            clock.spent, clock.crowding = began + seconds, min(crowding, _MOST_CROWDING)

    def _take(self, kind: str, value: Any, paths: list[str]) -> str:
        """Keeps one entry of the plugin's. Returns the test that is then running."""
        if kind == "collected":
            for path in paths:
                starts = tuple(path + end for end in ("/", "::", "["))
                ids = [id for id in value if path in (".", id) or id.startswith(starts)]
                self.found.collected.setdefault(path, ids)
        elif kind == "ended":
            with suppress(msgspec.ValidationError):
                test = msgspec.convert(value, Sighting)
                self.found.tests[test.id] = test
        return str(value) if kind == "began" else ""

    def _lay_out(self, scratch: Path, seconds: float) -> Path:
        """Returns the file with the plugin's orders."""
        shared = _SHARED_MARKS.format(str(scratch / ".marks")).encode()
        # Beside the code, so that whatever can import that can import this.
        roots = [root for root in self.subject.import_roots if not root.startswith(("/", ".."))]
        # A test may run a script with variables of its own, and then only its folder is searched.
        folders = {posixpath.dirname(path) for path in self.marked.files} - {""}
        roots += [each for each in folders if f"{each}/__init__.py" not in self.subject.files]
        own = {f"{root}/{marks.MODULE}.py": shared for root in (".", *roots)}
        own["_harness_sightings.py"] = _PLUGIN.read_bytes()
        own["_harness_clock.py"] = _CLOCK.read_bytes()
        self.subject.lay_out(scratch / "tree", {**self.tests.files, **self.marked.files, **own})
        (scratch / ".marks").write_bytes(b"0" * (self.marked.count + 1))
        orders = {
            "report": str(scratch / ".report"),
            "marks": marks.MODULE,
            "clock": "_harness_clock",
            "seconds": seconds,
            "seen": list(self.found.tests),
            "first": self.first,
        }
        (scratch / ".orders").write_text(json.dumps(orders), encoding="utf-8")
        return scratch / ".orders"


def _entries(lines: list[bytes]) -> Iterator[tuple[str, Any]]:
    for line in lines:
        with suppress(ValueError):
            kind, value = json.loads(line)
            yield kind, value
