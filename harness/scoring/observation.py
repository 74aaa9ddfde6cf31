"""One run of a suite from its start, as worker/observing.py reports it."""

import re
import signal
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from harness.model import Runnable
from harness.scoring import limits
from harness.scoring.connection import Connection, patience
from harness.subject.snapshot import Subject

_NO_TESTS_COLLECTED = 5
_NO_ROOM = re.compile(r"\[Errno \d+\] No space left on device")
_OVER_QUOTA = re.compile(r"\[Errno \d+\] Dis[ck] quota exceeded")  # This cannot be measured.


@dataclass(frozen=True)
class Observation:
    status: int
    finished: bool  # Pytest reached its end.
    hung: bool
    test: str  # The one that was running when it ended.
    passed: list[str]
    failed: list[str]
    skipped: dict[str, str]  # Why, by test or by file.
    dropped: list[str]  # A writer's tests that the project kept from running.
    foreign: list[str]  # Tests that ran in a writer's suite, and are not of it.
    output: str
    imported: list[str]  # The files whose placebo was imported.
    origins: dict[str, str]  # Where each of the target's modules came from.
    # Only with stand-ins: what the project looked for in vain, and for each test, or file that
    # was not collected: its id after those that hold it, whether it was skipped, how far it got.
    missing: list[str]
    ends: list[tuple[list[str], bool, list[float]]]

    @property
    def ok(self) -> bool:
        return self.finished and self.status in (0, _NO_TESTS_COLLECTED) and not self.failed

    @property
    def culprits(self) -> list[str]:
        return list(dict.fromkeys([*self.failed, self.test] if self.test else self.failed))


@dataclass(frozen=True)
class Observer:
    """Test ids and paths in its answers are relative to the suite, or else to the subject."""

    subject: Subject
    worker: Connection
    runnable: Runnable
    modules: Mapping[str, str]  # The targets' files, by the name under which each is imported.

    def run(self, *, placebo: Sequence[str] = ()) -> Observation:
        """Raises limits.Shortage rather than report a failure that may be the machine's."""
        for _ in ("first", "after what may have been a passing shortage"):
            run = self._ask(placebo=placebo, patience=patience(self.runnable))
            if run.ok:
                break
            limits.require_room(self.worker.scratch)
            if _OVER_QUOTA.search(run.output):
                raise limits.Shortage("a disk quota was exceeded (make room, or set TMPDIR)")
            killed = run.status == -signal.SIGKILL and not run.hung
            if not killed and not _NO_ROOM.search(run.output):
                break
        return run

    def pretend(self, packages: Collection[str], only: Collection[str] | None) -> Observation:
        """Run `only` those tests and files, with a stand-in for each of the packages."""
        ids = None if only is None else [self.runnable.home + test for test in only]
        more = ["--continue-on-collection-errors"]
        return self._ask(more, stand_ins=list(packages), only=ids, patience=limits.SUITE_PATIENCE)

    def _ask(self, options: Sequence[str] = (), **request: object) -> Observation:
        worker, home = self.worker, self.runnable.home
        arguments = [*self.subject.pytest_arguments(self.runnable), *options]
        arguments += ["-q", "--tb=short", "-rfEs", "--color=no"]
        worker.send({"do": "observe", "arguments": arguments, "modules": self.modules, **request})
        run = Observation(**worker.receive())
        passed = dict.fromkeys(run.passed)
        return replace(
            run,
            test=run.test.removeprefix(home),
            passed=[test.removeprefix(home) for test in passed],
            failed=[test.removeprefix(home) for test in run.failed],
            dropped=[test.removeprefix(home) for test in run.dropped],
            skipped={
                test.removeprefix(home): self._portable(reason)
                for test, reason in run.skipped.items()
                if test not in passed  # Only one of its subtests was skipped.
            },
            output=re.sub(r" in \d+\.\d+s\b.*", "", self._portable(run.output)),
            origins={n: file.removeprefix(f"{worker.tree}/") for n, file in run.origins.items()},
            ends=[([i.removeprefix(home) for i in ids], skip, far) for ids, skip, far in run.ends],
        )

    def _portable(self, text: str) -> str:
        """Without the paths of this machine and this run."""
        tree = self.worker.tree
        text = text.replace(f"{tree}/", "").replace(str(tree), ".")
        text = text.replace(str(self.worker.scratch), "~").replace(self.runnable.home, "")
        for folder in sorted(self.subject.environment.readable, reverse=True):
            text = re.sub(rf"(/?\.\.)*{re.escape(str(folder))}/", "", text)
        return text


def some(tests: Sequence[str]) -> str:
    more = f" and {len(tests) - 3} more" if len(tests) > 3 else ""
    return ", ".join(test[:200] for test in tests[:3]) + more or "the run as a whole"
