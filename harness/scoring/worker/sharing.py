"""Decides which mutants share a run of the whole suite."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

_FORK_SECONDS = 0.005  # About what a trial costs before its first test.


@dataclass(frozen=True)
class Candidate:
    """A mutant that has passed the tests that reach it."""

    number: int
    file: str
    function: Hashable
    tests: frozenset[str]  # Those that may reach it.
    rest: float  # Seconds that the suite takes, from where it is forked.


@dataclass
class Group:
    """Each member must pass `tests` alone, so that none can hide another's failure there."""

    members: list[Candidate] = field(default_factory=list)
    tests: frozenset[str] = frozenset()
    seconds: float = 0  # Of those tests.

    def has_room_for(self, candidate: Candidate) -> bool:
        return all(
            member.file == candidate.file and member.function != candidate.function
            for member in self.members
        )

    def seconds_with(self, candidate: Candidate, seconds: Mapping[str, float]) -> float:
        return self.seconds + sum(seconds[test] for test in candidate.tests - self.tests)


def groups(candidates: Sequence[Candidate], seconds: Mapping[str, float]) -> list[Group]:
    """Each joins the group where it costs least, if that is less than a whole run of its own."""

    def added(group: Group, candidate: Candidate) -> float:
        size = len(group.members)
        if not size:
            return candidate.rest
        before = size * (group.seconds + _FORK_SECONDS) if size > 1 else 0
        return (size + 1) * (group.seconds_with(candidate, seconds) + _FORK_SECONDS) - before

    made: list[Group] = []
    # The earliest come first, so that no later member lengthens a group's run.
    for candidate in sorted(candidates, key=lambda candidate: -candidate.rest):
        choices = [Group(), *(group for group in made if group.has_room_for(candidate))]
        best = min(choices, key=lambda group: added(group, candidate))
        if not best.members:
            made.append(best)
        best.seconds = best.seconds_with(candidate, seconds)
        best.tests |= candidate.tests
        best.members.append(candidate)
    return made
