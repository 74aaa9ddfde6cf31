"""What `harness.load` returns. Every name without an underscore is public."""

from functools import cached_property
from typing import TYPE_CHECKING

import pandas as pd

from harness.errors import InputError
from harness.reporting import frames
from harness.reporting.evidence import Evidence
from harness.status import Status

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Results:
    """One count of an experiment. Every frame has a `count` column that names it."""

    def __init__(self, status: Status) -> None:
        self._evidence = Evidence(status)

    @property
    def count(self) -> int:
        """The number of this count, from 1."""
        return self._evidence.count.number

    @property
    def gate(self) -> str:
        """`open` or `blocked`, as it was recorded. See `stale` too."""
        return self._evidence.assessment.gate

    @property
    def stale(self) -> bool:
        """Whether something has changed since this count was made."""
        return bool(self._evidence.status.stale)

    @property
    def usable(self) -> bool:
        """Whether the gate is open, and the count neither stale, abandoned nor past its looks."""
        return self._evidence.status.usable

    @property
    def answer(self) -> str:
        """Which level scored highest, by how much, and whether that is shown."""
        answer = self._evidence.status.answer
        return " ".join([answer.headline, *answer.details])

    @property
    def conclusion(self) -> str:
        """The one sentence that the evidence permits."""
        return self._evidence.status.conclusion

    @property
    def head(self) -> str:
        """The hash of the ledger's last entry."""
        return self._evidence.history.head

    @cached_property
    def cells(self) -> pd.DataFrame:
        """One row per suite and mutant, the baseline's included."""
        return frames.cells(self._evidence)

    @cached_property
    def suites(self) -> pd.DataFrame:
        """One row per planned suite, and one per target's baseline."""
        return frames.with_subject(self._evidence, frames.suites(self._evidence))

    @cached_property
    def attempts(self) -> pd.DataFrame:
        """One row per attempt at a suite, in every revision up to this count."""
        return frames.with_subject(self._evidence, frames.attempts(self._evidence))

    @cached_property
    def mutants(self) -> pd.DataFrame:
        """One row per target and mutant."""
        return frames.with_subject(self._evidence, frames.mutants(self._evidence))

    @cached_property
    def functions(self) -> pd.DataFrame:
        """One row per function and arm, the baseline included."""
        return frames.with_subject(self._evidence, frames.functions(self._evidence))

    @cached_property
    def sources(self) -> pd.DataFrame:
        """One row per source of mutants and arm, the baseline included."""
        return frames.sources(self._evidence)

    @cached_property
    def subjects(self) -> pd.DataFrame:
        """One row per subject and arm, the baseline included. Empty without `subjects`."""
        return frames.subjects(self._evidence)

    @cached_property
    def comparisons(self) -> pd.DataFrame:
        """One row per pair of levels that was compared."""
        return frames.comparisons(self._evidence)

    @cached_property
    def history(self) -> pd.DataFrame:
        """One row per count and arm, for every count in the record."""
        return frames.history(self._evidence)

    def figure(self, name: str) -> "Figure":
        """One of matrix, scores, ceiling, differences, cost, history and targets."""
        from harness.reporting.figures import FIGURES

        if name not in FIGURES:
            raise InputError(f"There is no figure {name!r}. Choose from {', '.join(FIGURES)}.")
        return FIGURES[name](self._evidence)

    def __repr__(self) -> str:
        state = f"gate {self.gate}, stale" if self.stale else f"gate {self.gate}"
        return f"<{self._evidence.settings.name}, count {self.count}, {state}: {self.conclusion}>"

    def _repr_html_(self) -> str:
        from harness.reporting import page

        return page.render_summary(self._evidence)
