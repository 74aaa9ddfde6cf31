"""What the record holds about one count, gathered once for every format."""

from functools import cached_property

from harness.record.history import Counted, Entry, History
from harness.record.results import Catchers, Row
from harness.record.suite_state import Attempt, all_attempts
from harness.stats.breakdowns import Breakdowns
from harness.status import Status


class Evidence:
    def __init__(self, status: Status) -> None:
        self.status = status
        self.count = status.count
        self.assessment = status.assessment
        self.settings = status.count.settings
        self.history = status.record.history
        self.breakdowns = Breakdowns(self.count, self.assessment.checks.blind_spots)
        self._catchers: dict[str, Catchers] = {}

    @property
    def rows(self) -> list[Row]:
        return [*self.count.baselines.values(), *self.count.suites]

    @cached_property
    def counts(self) -> list[tuple[Entry, Counted]]:
        entries = self.history.entries
        return [(entry, entry.event) for entry in entries if isinstance(entry.event, Counted)]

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

    def catching_tests(self, row: Row, position: int) -> list[str]:
        """The tests known to catch one mutant: the first, or all after `run --matrix`."""
        if not row.catchers:
            return []
        if row.catchers not in self._catchers:
            self._catchers[row.catchers] = self.status.record.store.value(row.catchers, Catchers)
        catchers = self._catchers[row.catchers]
        return [catchers.tests[index] for index in catchers.by_mutant[position]]
