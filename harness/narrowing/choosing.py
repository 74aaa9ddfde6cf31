"""Chooses a target's baseline: the tests that run it, as far as they are quick enough."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from harness.narrowing.sightings import Sighting, Sightings
from harness.wording import some

SECONDS = 3.0
"""For a baseline, which runs once for each mutant that survives."""

_SECONDS_FOR_NEW_CODE = 10.0  # A test that runs a branch that no other does may take it this far.
_SPARE_SECONDS = 0.5  # Of other tests, that may come along so that a whole file can be named.
_LEAST_SECONDS = 0.01  # Below it, one test is as quick as another.
# A test that adds no branch must be quick: in seconds, or beside the slowest that adds one.
_QUICK_SECONDS, _QUICK_RATIO = 0.1, 10


@dataclass(frozen=True, kw_only=True)
class Choice:
    baseline: list[str]  # Files, classes and functions.
    deselect: list[Sighting]  # Those among them that fail on clean code.
    seconds: float
    covered: float  # The share of the target's branches that it runs.
    chosen: int  # Tests that run the target, and are in it.
    left_out: int  # Those that do too, and would take too long.
    left_out_seconds: float
    failing: list[Sighting]  # Those that do too, and fail.

    @property
    def summary(self) -> str:
        took = f"{self.seconds:.1f} s"
        if not self.left_out:
            return f"{some(self.chosen, 'test')} seen to run it, in {took}."
        return (
            f"{self.chosen:,} of the {self.chosen + self.left_out:,} tests seen to run it, in "
            f"{took}. The rest would add {self.left_out_seconds:.1f} s."
        )


@dataclass
class _Function:
    """A test function, with all its cases that pass."""

    tests: list[Sighting]
    marks: int = 0  # Those of the target that it runs.
    runs: int = 0  # The same, counted for each case.
    seconds: float = 0.0

    @property
    def file(self) -> str:
        return _holders(self.tests[0].id)[0]

    @property
    def seconds_a_case(self) -> float:
        return fmean(test.seconds for test in self.tests)

    def worth(self, covered: int) -> float:
        return (self.marks & ~covered).bit_count() / max(self.seconds, _LEAST_SECONDS)


def choose(seen: Sightings, target: int, *, on_import: bool = False) -> Choice | None:
    """`target` is its marks. None if no passing test runs it. `on_import` counts importing too."""

    def marks_of(test: Sighting) -> int:
        return target & (int(test.ran, 16) | (int(test.imported, 16) if on_import else 0))

    functions: dict[str, _Function] = {}
    for test in (seen.tests[id] for id in seen.ids if id in seen.tests):
        if test.outcome == "passed":
            function = functions.setdefault(_holders(test.id)[-1], _Function([]))
            function.tests.append(test)
            function.marks |= marks_of(test)
            function.runs += marks_of(test).bit_count()
            function.seconds += test.seconds
    for id in seen.ids:  # Cases that there was no time for are taken to be like the others.
        if id not in seen.tests and (partly := functions.get(_holders(id)[-1])):
            partly.seconds += partly.seconds_a_case
    if not (running := [each for each in functions.values() if each.marks]):
        return None
    chosen, covered = _quickest(running)
    ids = {test.id for function in chosen for test in function.tests}
    groups = dict(_names(seen, ids, seen.ids))
    members = [seen.tests[id] for each in groups.values() for id in each if id in seen.tests]
    named = {test.id for test in members}
    all_running = [test for each in running for test in each.tests if marks_of(test)]
    left_out = [test for test in all_running if test.id not in named]
    return Choice(
        baseline=list(groups),
        deselect=[test for test in members if test.outcome == "failed"],
        seconds=sum(each.seconds for each in functions.values() if each.tests[0].id in named),
        covered=covered.bit_count() / target.bit_count(),
        chosen=len(all_running) - len(left_out),
        left_out=len(left_out),
        left_out_seconds=sum(test.seconds for test in left_out),
        failing=[test for test in seen.failed if marks_of(test)],
    )


def _quickest(functions: list[_Function]) -> tuple[list[_Function], int]:
    """Enough to run every branch that any runs, then quick ones that run it most for their time."""
    chosen: dict[int, _Function] = {}
    covered, seconds = 0, 0.0
    while adding := [
        each
        for each in functions
        if each.marks & ~covered
        if not chosen or seconds + each.seconds <= _SECONDS_FOR_NEW_CODE
    ]:
        best = max(adding, key=lambda each: each.worth(covered))
        chosen[id(best)] = best
        covered, seconds = covered | best.marks, seconds + best.seconds
    files = {each.file for each in chosen.values()}  # Each further one takes time to import.
    slowest = max(_QUICK_SECONDS, _QUICK_RATIO * max(e.seconds_a_case for e in chosen.values()))
    quick = [each for each in functions if each.seconds_a_case <= slowest]
    quick.sort(key=lambda e: (e.file not in files, max(e.seconds, _LEAST_SECONDS) / e.runs))
    for each in quick:
        if id(each) not in chosen and seconds + each.seconds <= SECONDS:
            chosen[id(each)] = each
            seconds += each.seconds
    return list(chosen.values()), covered


def _holders(test: str) -> list[str]:
    """Its file, its classes and its function, as pytest names them."""
    file, *names = test.split("::", 1)
    names = names[0].partition("[")[0].split("::") if names else []
    return ["::".join([file, *names[:n]]) for n in range(len(names) + 1)]


def _names(
    seen: Sightings, chosen: set[str], ids: list[str], depth: int = 0
) -> Iterator[tuple[str, list[str]]]:
    """The fewest files, classes and functions that hold the chosen tests, with all they hold."""
    groups = defaultdict(list)
    for id in ids:
        groups[_holders(id)[depth]].append(id)
    for name, members in groups.items():
        if chosen.isdisjoint(members):
            continue
        is_function = any(_holders(id)[-1] == name for id in members)
        if is_function or _can_be_whole(seen, chosen, members):
            yield name, members
        else:
            yield from _names(seen, chosen, members, depth + 1)


def _can_be_whole(seen: Sightings, chosen: set[str], members: list[str]) -> bool:
    if not all(id in seen.tests for id in members):
        return False
    others = [seen.tests[id] for id in members if id not in chosen]
    failing = [test.id for test in others if test.outcome == "failed"]
    # Pytest deselects every test whose id starts with the one that it is given.
    loses_more = any(id != each and id.startswith(each) for each in failing for id in members)
    is_short = len(failing) < len({_holders(id)[-1] for id in members if id in chosen})
    spare = sum(test.seconds for test in others if test.outcome != "failed")
    return is_short and not loses_more and spare <= _SPARE_SECONDS
