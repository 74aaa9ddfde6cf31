"""What the record holds about one count, gathered once for every format."""

from collections import defaultdict
from functools import cached_property

from harness.record.history import Counted, Entry, History
from harness.record.results import Catchers, Count, Row
from harness.record.suite_state import Attempt, all_attempts, current_attempts
from harness.reporting.catches import Catches
from harness.stats.breakdowns import Breakdowns
from harness.status import Status


def asked(attempt: Attempt) -> tuple[int, str]:
    """The attempts at a suite that share this are one draft and its repairs."""
    return attempt.attempted.revision, attempt.attempted.brief


class Evidence:
    def __init__(self, status: Status) -> None:
        self.status = status
        self.count = status.count
        self.assessment = status.assessment
        self.settings = status.count.settings
        self.history = status.record.history
        self.breakdowns = Breakdowns(self.count, self.assessment.checks.blind_spots)
        self.catches = Catches(self.count)
        self.store = status.record.store
        self._catchers: dict[str, Catchers] = {}
        self._counts = {self.count.number: self.count}

    @property
    def rows(self) -> list[Row]:
        return [*self.count.baselines.values(), *self.count.suites]

    @cached_property
    def counts(self) -> list[tuple[Entry, Counted]]:
        entries = self.history.entries
        return [(entry, entry.event) for entry in entries if isinstance(entry.event, Counted)]

    def count_of(self, counted: Counted) -> Count:
        if counted.number not in self._counts:
            self._counts[counted.number] = self.status.record.count(counted)
        return self._counts[counted.number]

    @property
    def entry(self) -> Entry:
        return self.counts[self.count.number - 1][0]

    @cached_property
    def before(self) -> History:
        """The history up to this count: later attempts had no part in its figures."""
        return History(self.history.entries[: self.entry.seq])

    @cached_property
    def attempts(self) -> list[Attempt]:
        """Of every revision up to this count, each with its latest vetting."""
        return all_attempts(self.before)

    @cached_property
    def every_attempt(self) -> dict[str, list[Attempt]]:
        """Those of them that a writer delivered, by suite."""
        found = defaultdict(list)
        for each in self.attempts:
            if each.number:
                found[each.attempted.suite].append(each)
        return found

    @cached_property
    def attempts_by_suite(self) -> dict[str, list[Attempt]]:
        """Those that led to this count's suites."""
        found = current_attempts(self.before, self.count.revision)
        return {row.suite: found.get(row.suite, []) for row in self.count.suites}

    def catching(self, row: Row, position: int) -> dict[str, str]:
        """The tests known to catch one mutant: the first, or all after `run --matrix`.

        A file that failed as a whole comes with its error.
        """
        if not row.catchers:
            return {}
        if row.catchers not in self._catchers:
            self._catchers[row.catchers] = self.store.value(row.catchers, Catchers)
        catchers = self._catchers[row.catchers]
        names = (catchers.tests[index] for index in catchers.by_mutant[position])
        parts = ((name, "", "") if _is_a_test(name) else name.partition("\n") for name in names)
        return {name: error for name, _, error in parts}


def _is_a_test(name: str) -> bool:
    return "::" in name.partition("\n")[0]
