"""What the record holds about one count, gathered once for every format."""

from dataclasses import dataclass
from functools import cached_property

from harness.analysis.breakdowns import Breakdowns
from harness.history import Attempted, Counted, Entry, History, Vetted
from harness.results import Catchers, Row
from harness.status import Status


@dataclass(frozen=True)
class Attempt:
    attempted: Attempted
    vetted: Vetted | None
    time: str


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
        vetted = {(v.suite, v.revision, v.brief, v.number): v for v in self.before.all(Vetted)}
        return [
            Attempt(a, vetted.get((a.suite, a.revision, a.brief, a.number or 0)), entry.time)
            for entry in self.before.entries
            if isinstance(a := entry.event, Attempted)
        ]

    def catching_tests(self, row: Row, position: int) -> list[str]:
        """The tests known to catch one mutant: the first, or all after `run --matrix`."""
        if not row.catchers:
            return []
        if row.catchers not in self._catchers:
            self._catchers[row.catchers] = self.status.record.store.value(row.catchers, Catchers)
        catchers = self._catchers[row.catchers]
        return [catchers.tests[index] for index in catchers.by_mutant[position]]
