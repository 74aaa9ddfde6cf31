"""The engine's algorithm: each mutant is split off a clean run just before it could matter.

Until a mutant's edited statement first runs, a run on the mutant is the same as a run on clean
code. That common start is paid for once. After it, most tests still have nothing to do with the
mutant, so the likely ones go first, and the others are shared among mutants.

1. The mapping run (mapping.py) executes the suite on clean code. It notes which tests reach each
   edit, and the first step (a file's collection, or a test) that does. A mutant that nothing
   reaches has survived.
2. A clean run (forks.py) executes the suite again, and forks before that step. The fork takes on
   the mutant, on disk and in the functions that are already loaded (edits.py, swapping.py). An
   edit outside any function, or one that changes a scope, cannot be swapped in: its fork comes
   before its file is first read. The clean run has probes too, and never forks for a mutant that
   has already been reached.
3. The first fork is a trial. It runs only the tests that reach the edit, and those that leave
   something behind (leftovers.py), in their order. If pytest is still collecting, each test is
   built when its turn comes (selection.py). A failure is a catch if a control, which is a fork with
   no mutant, passes the very same tests. A trial can never show that a mutant survives.
4. That takes a whole run: all the rest of the suite, to pytest's exit. A mutant can spoil state
   that only a later test looks at. Mutants of different functions share such a run (sharing.py),
   from a second clean run, once each has passed alone every test that reaches any of them. If
   the shared run fails, the group is halved until a mutant stands alone.
5. A mutant that cannot share, or whose trial proved nothing, gets a whole run of its own. A catch
   there needs a control too, since forking itself may be what broke the test.

Cells that are left get a last clean run, in which every fork comes before the import. Whatever
that does not settle is reported as nothing, and ../engine.py gives it to plain pytest.
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from . import sharing
from .cells import Cell, Setting
from .folder import Snapshot
from .forks import SURVIVED, CleanRun, Verdict
from .mapping import Map, make_map
from .processes import ForkResult
from .runner import OUTSIDE_TESTS

T = TypeVar("T")

_CELLS_PER_BATCH = 64  # Results are reported, and so kept, a batch at a time.
_MOST_TESTS_AFTER_IMPORT = 32
_WORTH_SHARING = 0.05  # Seconds of tests. Less does not pay for a second clean run.

# The letters of PATHS, in ../jobs.py.
_SWAPPED, _BEFORE_IMPORT, _NEVER_REACHED, _OWN_TESTS, _BUILT_LATE, _SHARED = "winolg"

_Tests = tuple[str, ...]
_Group = tuple[list[Cell], set[str]]  # With the tests that each must pass alone.


def score(cells: list[Cell], snapshot: Snapshot, setting: Setting) -> None:
    """Report each cell that can be settled. The others are left for plain pytest."""
    found = make_map(cells, snapshot, setting)
    if found is None:
        return
    sys.dont_write_bytecode = True
    passes = _Passes(found, snapshot.refreshed(), setting)
    passed_trial = passes.score(cells, _try_first)
    passes.share([cell for cell in cells if cell.number in passed_trial], passed_trial)
    left = [cell for cell in cells if cell.patch and cell.number not in passes.settled]
    passes.score([replace(cell, patch=None) for cell in left], _run_each)


class _Passes:
    """Starts the clean runs, each with the work that it must stop for."""

    def __init__(self, found: Map, snapshot: Snapshot, setting: Setting) -> None:
        self.settled: set[int] = set()
        self._map = found
        self._snapshot = snapshot
        self._setting = setting

    def score(
        self, cells: list[Cell], how: Callable[[CleanRun, list[Cell]], None]
    ) -> dict[int, str]:
        """Returns the cells that wait for a shared run, and the test before which each forks."""
        steps = [(self._map.fork_step(cell), cell) for cell in cells]
        unreached = [cell.number for step, cell in steps if step is None and not cell.moves_lines]
        self._setting.report("verdicts", dict.fromkeys(unreached, (*SURVIVED, _NEVER_REACHED)))
        self.settled.update(unreached)
        ending = self._clean_run(steps, partial(_in_batches, how))
        return dict(ending.noted("waits")) if ending else {}

    def share(self, cells: list[Cell], starts: dict[int, str]) -> None:
        found = self._map
        candidates = [
            sharing.Candidate(
                number=index,
                file=cell.source.path,
                function=cell.patch and cell.patch.span,
                tests=frozenset(found.reaching(cell) | found.reach.blind_tests),
                rest=found.rest_from(starts[cell.number]),
            )
            for index, cell in enumerate(cells)
        ]
        groups = [
            ([cells[member.number] for member in group.members], set(group.tests))
            for group in sharing.groups(candidates, found.seconds)
        ]
        steps = [(min(found.fork_step(cell) or 0 for cell in each[0]), each) for each in groups]
        self._clean_run(steps, _run_groups)

    def _clean_run(
        self, steps: Iterable[tuple[int | None, T]], work: Callable[[list[T], CleanRun], None]
    ) -> ForkResult | None:
        by_step: dict[int, list[T]] = {}
        for step, each in steps:
            if step is not None:
                by_step.setdefault(step, []).append(each)
        if not by_step:
            return None
        if self._setting.fork():
            stops: dict[int, Callable[[CleanRun], None]]
            stops = {step: partial(work, members) for step, members in by_step.items()}
            CleanRun(self._map, self._snapshot, self._setting, stops).run()
        ending = self._setting.clean_slot.wait()
        self._snapshot.restore()
        self.settled.update(*ending.noted("settled"))
        return ending


def _in_batches(
    how: Callable[[CleanRun, list[Cell]], None], cells: list[Cell], run: CleanRun
) -> None:
    ready = list(filter(run.can_take_on, cells))
    for start in range(0, len(ready), _CELLS_PER_BATCH):
        how(run, ready[start : start + _CELLS_PER_BATCH])


def _try_first(run: CleanRun, cells: list[Cell]) -> None:
    """Give each cell a trial, and a whole run unless that settles it or it can share one."""
    catches: list[tuple[Cell, Verdict, _Tests]] = []
    alone, unshared = [], []
    for cell in cells:
        tests = _tests_to_try(run, cell)
        verdict = None if tests is None else run.trial([cell], tests) if tests else SURVIVED
        if tests and verdict and verdict != SURVIVED:
            last = next((tests.index(test) for test in verdict[1] if test in tests), -1)
            catches.append((cell, verdict, tests[: last + 1]))
        elif verdict and _can_share(run, cell):
            if run.map.rest_from(run.test) < _WORTH_SHARING:
                unshared.append(cell)
            else:
                run.setting.clean_slot.note("waits", (cell.number, run.test))
        elif not (verdict and _is_too_late_to_survive(run, cell)):
            alone.append(cell)

    # A control that passes some tests has passed every beginning of them, so the longest go first.
    controls: dict[_Tests, bool] = {}
    verdicts = {}
    for cell, verdict, ran in sorted(catches, key=lambda catch: -len(catch[2])):
        if ran not in controls:
            covered = any(passed and other[: len(ran)] == ran for other, passed in controls.items())
            controls[ran] = covered or run.trial([], ran) == SURVIVED
        if controls[ran]:
            verdicts[cell] = (*verdict, _path_of_trial(run, cell, ran))
        else:
            alone.append(cell)
    _settle(run, verdicts)
    _run_each(run, alone)
    _run_each(run, unshared, survivors_path=_SHARED)


def _tests_to_try(run: CleanRun, cell: Cell) -> _Tests | None:
    """None when there is to be no trial."""
    found = run.map
    if run.setting.matrix or run.within_test:
        return None
    tests = found.in_order(found.reaching(cell), run.test)
    if run.test != OUTSIDE_TESTS:
        return tests if len(tests) < len(found.order) - found.order.get(run.test, 0) else None
    if _can_share(run, cell):
        return tests
    # Any test may notice what an import did. A survivor runs these twice, so they are few.
    if found.lazy:
        tests = tests or tuple(found.order)
    return tests[: min(_MOST_TESTS_AFTER_IMPORT, len(found.order) // 4 + 1)]


def _path_of_trial(run: CleanRun, cell: Cell, ran: _Tests) -> str:
    order = run.map.order
    if ran and run.test == OUTSIDE_TESTS and run.map.lazy:
        return _BUILT_LATE
    if ran and order[ran[-1]] - order.get(run.test, 0) >= len(ran):
        return _OWN_TESTS
    return _path(run, cell)


def _path(run: CleanRun, cell: Cell) -> str:
    return _SWAPPED if run.has_read(cell) else _BEFORE_IMPORT


def _is_too_late_to_survive(run: CleanRun, cell: Cell) -> bool:
    """What ran before the fork saw the old line numbers. The last clean run forks earlier."""
    return run.has_read(cell) and cell.moves_lines


def _can_share(run: CleanRun, cell: Cell) -> bool:
    """Only if the map names every test that may reach it."""
    reach = run.map.reach
    return (
        run.has_read(cell)
        and not cell.moves_lines
        and cell.source.path not in reach.unprobed
        and OUTSIDE_TESTS not in run.map.reaching(cell) | reach.blind_tests
    )


def _run_groups(groups: list[_Group], run: CleanRun) -> None:
    for members, tests in groups:
        cells = list(filter(run.can_take_on, members))
        together = cells if len(cells) > 1 and not run.within_test else []
        together = [cell for cell in together if _passes_alone(run, cell, tests)]
        survivors = _survivors(run, together)
        _settle(run, dict.fromkeys(survivors, (*SURVIVED, _SHARED)))
        _run_each(run, [cell for cell in cells if cell not in survivors], survivors_path=_SHARED)


def _passes_alone(run: CleanRun, cell: Cell, tests: set[str]) -> bool:
    if tests <= run.map.reaching(cell):
        return True  # That was its trial.
    return run.trial([cell], run.map.in_order(tests, run.test)) == SURVIVED


def _survivors(run: CleanRun, cells: list[Cell]) -> list[Cell]:
    """Those that pass a whole run in company."""
    if len(cells) < 2:
        return []
    if run.whole(cells) == SURVIVED:
        return cells
    half = len(cells) // 2
    return _survivors(run, cells[:half]) + _survivors(run, cells[half:])


def _run_each(run: CleanRun, cells: Sequence[Cell], survivors_path: str = "") -> None:
    """Give each cell a whole run of its own."""
    verdicts = {}
    for cell in cells:
        verdict = run.whole([cell])
        if verdict and verdict != SURVIVED:
            verdicts[cell] = (*verdict, _path(run, cell))
        elif verdict and not _is_too_late_to_survive(run, cell):
            # Company depends on timings. The path must not, since the recount is drawn by it.
            verdicts[cell] = (*verdict, survivors_path or _path(run, cell))
    catches = [tests for letter, tests, _ in verdicts.values() if letter != SURVIVED[0]]
    if not catches or _control_passes(run, catches):
        _settle(run, verdicts)


def _control_passes(run: CleanRun, catches: list[list[str]]) -> bool:
    """Whether a whole run with no mutant passes every test that caught one."""
    tests = {test for tests in catches for test in tests or [OUTSIDE_TESTS]}
    order = run.map.order
    last = max(tests, key=order.__getitem__) if tests <= order.keys() else None
    return run.whole([], last_test=last) == SURVIVED


def _settle(run: CleanRun, verdicts: dict[Cell, tuple[str, list[str], str]]) -> None:
    if verdicts:
        run.setting.report("verdicts", {cell.number: each for cell, each in verdicts.items()})
        run.setting.clean_slot.note("settled", [cell.number for cell in verdicts])
