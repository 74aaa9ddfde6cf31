"""The mapping run: the whole suite on clean code, to learn what reaches each edit, and when."""

import re
import warnings
from bisect import bisect_right
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from .cells import Cell, Setting
from .folder import Snapshot, reusable_bytecode
from .lean import has_foreign_hook
from .leftovers import Leftovers
from .probes import Probed
from .reach import Reach, Watcher
from .runner import OUTSIDE_TESTS, Limits, Runner
from .selection import COLLECTION_HOOKS


@dataclass(frozen=True)
class Map:
    files: Mapping[str, Probed | None]
    reach: Reach
    order: dict[str, int]  # Each test's place.
    seconds: dict[str, float]  # By test, on the clock.
    untidy: set[str]  # The tests that leave something behind.
    lean: bool  # The suite passes without pytest's reports.
    lazy: bool  # No plugin looks at the collected tests.
    limits: Limits
    trial_limits: Limits
    control_limits: Limits  # Half of a trial's, so that no timeout is a near thing.

    def fork_step(self, cell: Cell) -> int | None:
        first = cell.first_step(self.reach)
        if first is None:
            return None
        # When another file is being read, this one may be halfway through its own import.
        others = {step for file, step in self.reach.read.items() if file != cell.source.path}
        index = bisect_right(self.reach.forkable, first) - 1
        while self.reach.forkable[index] in others:
            index -= 1
        return self.reach.forkable[index]

    def rest_from(self, start: str) -> float:
        """The seconds that the tests take from this one on."""
        return sum(islice(self.seconds.values(), self.order.get(start, 0), None))

    def reaching(self, cell: Cell) -> set[str]:
        """With OUTSIDE_TESTS, if the edit also runs there."""
        return self.reach.tests_of(cell.source.path, cell.lines)

    def in_order(self, tests: set[str], start: str) -> tuple[str, ...]:
        """These tests and the untidy ones, from the test `start` on."""
        order, first = self.order, self.order.get(start, 0)
        later = (test for test in tests | self.untidy if order.get(test, -1) >= first)
        chosen = sorted(later, key=order.__getitem__)
        while chosen and chosen[-1] not in tests:
            chosen.pop()
        return tuple(chosen)


def make_map(cells: list[Cell], snapshot: Snapshot, setting: Setting) -> Map | None:
    """Also reports whether each cell's statement ran. None if the suite does not pass."""
    sources = {cell.source.path: cell.source for cell in cells}
    lines: dict[str, set[int]] = {path: set() for path in sources}
    for cell in cells:
        lines[cell.source.path].update(cell.lines, cell.statement[:1])
    probed = {path: Probed(source, lines[path]) for path, source in sources.items()}
    # A suite that compiles bytecode further, say, may fail on probes. Then all forks are early.
    for files, lean in ((probed, True), (probed, False), (dict.fromkeys(probed), False)):
        found = _map_run(files, setting, lean)
        snapshot.restore(keep=reusable_bytecode(list(files)))
        if found:
            ran = found.reach.ran
            setting.report("reached", {c.number: ran(c.source.path, c.statement) for c in cells})
            return found
    return None


def _map_run(files: Mapping[str, Probed | None], setting: Setting, lean: bool) -> Map | None:
    slot = setting.clean_slot
    if setting.fork():
        setting.hang_up()
        _follow(files, Runner(slot, Limits(setting.patience), lean=lean), setting.arguments)
    ending = slot.wait()
    if ending.status or not ending.noted("map"):
        return None
    reach, spent, untidy, lazy, patterns = ending.noted("map")[0]
    _compile(patterns)
    seconds = {test: wall for test, (wall, _) in spent.items() if test != OUTSIDE_TESTS}
    return Map(
        files=files,
        reach=reach,
        order={test: index for index, test in enumerate(seconds)},
        seconds=seconds,
        untidy=untidy,
        lean=lean,
        lazy=lazy,
        limits=_limits(spent, setting, None),
        trial_limits=_limits(spent, setting, 1),
        control_limits=_limits(spent, setting, 0.5),
    )


def _follow(files: Mapping[str, Probed | None], runner: Runner, arguments: list[str]) -> None:
    watcher, leftovers = Watcher(files, runner, lambda step: None), Leftovers()
    untidy: set[str] = set()
    previous, lazy = OUTSIDE_TESTS, False

    def between_steps() -> None:
        nonlocal previous, lazy
        if runner.test != OUTSIDE_TESTS:
            if previous == OUTSIDE_TESTS:
                lazy = not has_foreign_hook(runner.config, *COLLECTION_HOOKS)
            if leftovers.changed():
                untidy.add(previous)
            previous = runner.test
        watcher.next_step()

    def at_end() -> None:
        watcher.end_step()
        runner.slot.note("map", (watcher.reach, runner.spent, untidy, lazy, _patterns()))

    runner.between_steps, runner.at_end = between_steps, at_end
    runner.run(arguments)


def _limits(spent: dict[str, tuple[float, float]], setting: Setting, trial: float | None) -> Limits:
    """`trial` is the share of a trial's shorter limits that applies, if they do."""
    by_test = {}
    for test, (wall, cpu) in spent.items():
        wall, cpu = max(wall, 0), max(cpu, 0)
        allowed = setting.cpu_grace + setting.slowdown * cpu
        if trial and test != OUTSIDE_TESTS:
            allowed = trial * min(allowed, setting.trial_grace + setting.trial_slowdown * cpu)
        by_test[test] = setting.wall_grace + setting.slowdown * wall, allowed
    # A mutant may give rise to tests with other names.
    walls, cpus = zip(*by_test.values(), strict=True)
    return Limits(max(walls), max(cpus), by_test)


def _patterns() -> list[tuple[Any, int]]:
    """The regular expressions that this process has compiled."""
    return [key[1:] for key in vars(re).get("_cache", ()) if key[0] in (str, bytes)]


def _compile(patterns: list[tuple[Any, int]]) -> None:
    """Once, rather than in every fork. One that warns is left for the tests to meet."""
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for pattern, flags in patterns:
            with suppress(Warning):
                re.compile(pattern, flags)
