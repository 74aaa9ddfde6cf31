"""One job's cells while they are being scored."""

from array import array
from collections.abc import Sequence
from functools import lru_cache

from harness.model import Outcome, Problem, Reason
from harness.record.results import Catchers
from harness.scoring.jobs import Job, Scored
from harness.scoring.result_cache import Cached

_UNSCORED = Outcome.UNSCORED.letter


class PendingRow:
    """Held compactly, since there may be a million cells in all."""

    def __init__(self, job: Job, stored_in: Cached) -> None:
        self.job = job
        self.stored_in = stored_in
        self.fault = ""
        self._letters = [_UNSCORED] * len(job.mutants)
        self._paths = [_UNSCORED] * len(job.mutants)
        self._catchers: list[tuple[int, ...]] = [()] * len(job.mutants)
        self._tests: dict[str, int] = {}

    def put(self, index: int, letter: str, tests: list[str], path: str) -> None:
        self._letters[index], self._paths[index] = letter, path
        numbers = (self._tests.setdefault(test, len(self._tests)) for test in tests)
        self._catchers[index] = _shared(tuple(numbers))

    def missing(self) -> Sequence[int]:
        return array("I", (i for i, letter in enumerate(self._letters) if letter == _UNSCORED))

    def scored(self, *, complete: bool) -> Scored:
        # Sorted, so that the result does not depend on which worker finished first.
        tests = sorted(self._tests)
        place = {self._tests[test]: index for index, test in enumerate(tests)}
        catchers = Catchers(
            tests=tuple(test.removeprefix(self.job.runnable.home) for test in tests),
            by_mutant=tuple(_shared(tuple(place[n] for n in cell)) for cell in self._catchers),
            complete=complete,
        )
        problem = None
        if unscored := len(self.missing()):
            detail = f"{unscored} of its cells could not be scored: {self.fault}. Run again."
            problem = Problem(reason=Reason.SCORING_ERROR, detail=detail, environment=True)
        outcomes, paths = "".join(self._letters), "".join(self._paths)
        return Scored(outcomes=outcomes, paths=paths, catchers=catchers, problem=problem)


@lru_cache(maxsize=4096)
def _shared(numbers: tuple[int, ...]) -> tuple[int, ...]:
    return numbers
