"""A count as it stands today: verified, checked for staleness, and with its next step."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from harness import staleness
from harness.policy import looks, pairs
from harness.policy.answer import Answer, answer
from harness.policy.next_step import Guidance, guide
from harness.record.history import Counted, Noted
from harness.record.ledger import Record
from harness.record.results import Assessment, Count
from harness.record.run_folder import is_run_folder


@dataclass(frozen=True)
class Status:
    record: Record
    counted: Counted
    experiment: Path | None  # None for a run folder that is away from its experiment file.
    stale: tuple[str, ...]  # The reasons; empty while the count is fresh.

    @cached_property
    def count(self) -> Count:
        return self.record.count(self.counted)

    @property
    def assessment(self) -> Assessment:
        return self.counted.assessment

    @property
    def conclusion(self) -> str:
        return self.answer.conclusion

    @cached_property
    def answer(self) -> Answer:
        abandoned = self.record.history.abandoned
        found = answer(self.count, self.assessment, self.stale, abandoned=abandoned)
        earlier = () if abandoned else self._earlier_look()
        return replace(found, details=(*found.details, *earlier))

    def _earlier_look(self) -> Iterator[str]:
        """While the suites of a planned look are awaited, the look before it is the best guess."""
        earlier = looks.latest(self.record.history.up_to(self.counted))
        if self.stale or not earlier or earlier is self.counted:
            return
        count = self.record.count(earlier)
        larger = count.settings.replicates < self.count.settings.replicates
        if larger and earlier.inputs == self.counted.inputs:
            headline = answer(count, earlier.assessment).headline
            yield f"In count {count.number}, with fewer suites, {headline}"

    @property
    def bar(self) -> str:
        """Why no claim may rest on this count, whatever its checks say. Empty when one may."""
        if self.record.history.abandoned:
            return "the experiment was abandoned"
        if self.stale:
            return f"stale: {'; '.join(self.stale)}"
        return pairs.past_last_look(self.count) if self.count.past_last_look else ""

    @property
    def usable(self) -> bool:
        """Whether the gate is open and nothing else bars a claim."""
        return not (self.assessment.failing or self.bar)

    @cached_property
    def guidance(self) -> Guidance:
        history = self.record.history
        experiment = os.path.relpath(self.experiment or "experiment.yaml")
        latest = self.record.counted()
        if latest is self.counted:
            return guide(self.count, self.assessment, history, self.stale, experiment)
        then = guide(self.count, self.assessment, history.up_to(self.counted), (), experiment)
        step = f"At the time: {then.after_report or then.next} Count {latest.number} came later."
        return Guidance(next=step, remedy_open=False)

    @property
    def warnings(self) -> tuple[str, ...]:
        later = self.record.history.since(Counted).all(Noted)
        noted = [note.text for note in later if self.counted is self.record.counted()]
        return tuple(dict.fromkeys([*self.count.warnings, *noted]))


def locate(path: Path) -> Path:
    """The run folder that an experiment file, its folder or a run folder stands for."""
    if is_run_folder(path):
        return path
    from harness.plan import load_plan

    return load_plan(path).output


def read(path: Path, count: int | None = None) -> Status:
    """The status of the latest count, or of an earlier one, which is history and never stale."""
    record = Record(locate(path))
    counted = record.counted(count)
    if is_run_folder(path):
        experiment = Path(os.path.normpath(path.resolve() / counted.inputs.experiment))
    else:
        experiment = path / "experiment.yaml" if path.is_dir() else path
    found = experiment if experiment.is_file() else None
    stale = []
    if counted is record.counted():
        if record.history.unfinished:
            stale.append("a later run is unfinished")
        if found:
            stale += staleness.changes(counted.inputs, found, record.store)
    return Status(record, counted, found, tuple(stale))
