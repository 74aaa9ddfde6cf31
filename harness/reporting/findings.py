"""What vetting found, round by round: a repair that only moves a problem shows up here."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain, pairwise

from harness.model import Finding, Reason, Severity
from harness.record.history import History, Vetted
from harness.record.suite_state import current_attempts
from harness.wording import listed


@dataclass(frozen=True, kw_only=True)
class Round:
    """All suites' attempts with one number: 1 is the first draft, 2 the first repair."""

    number: int
    suites: int
    findings: dict[tuple[str, Severity], int]  # By kind and severity, the gravest first.


def vettings(history: History, revision: int) -> list[Vetted]:
    """The latest vetting of each attempt, leaving out those of a task that has since changed."""
    attempts = chain.from_iterable(current_attempts(history, revision).values())
    return sorted((each.vetted for each in attempts if each.vetted), key=lambda each: each.number)


def found_in(vetted: Vetted) -> tuple[Finding, ...]:
    """With the reason that the attempt did not run. A weakening has findings of its own."""
    problem = vetted.problem
    if not problem or problem.environment or problem.reason is Reason.WEAKENED:
        return vetted.findings
    refusal = Finding(kind=problem.reason.value, severity=Severity.BLOCKING, message=problem.detail)
    return (refusal, *vetted.findings)


def rounds(history: History, revision: int) -> list[Round]:
    by_number = defaultdict(list)
    for vetted in vettings(history, revision):
        by_number[vetted.number].append(vetted)
    result = []
    for number, attempts in by_number.items():
        seen = Counter((f.kind, f.severity) for each in attempts for f in found_in(each))
        order = sorted(seen, key=lambda key: (list(Severity).index(key[1]), key[0]))
        result.append(
            Round(number=number, suites=len(attempts), findings={k: seen[k] for k in order})
        )
    return result


def recurrences(history: History, revision: int) -> list[str]:
    """A sentence whenever a kind of finding leaves one place in a suite and appears in another."""
    places: dict[tuple[str, str], dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for vetted in vettings(history, revision):
        for finding in vetted.findings:
            if finding.severity is not Severity.NOTE:
                places[vetted.suite, finding.kind][vetted.number].add(_place(finding))
    sentences = []
    for (suite, kind), by_round in places.items():
        for (earlier, before), (later, after) in pairwise(by_round.items()):
            if (gone := before - after) and (new := after - before):
                sentences.append(
                    f"{suite}: {kind} was in {listed(sorted(gone), 1)} in round {earlier}, "
                    f"and reappears in {listed(sorted(new), 1)} in round {later}."
                )
    return sentences


def _place(finding: Finding) -> str:
    """Not the line, which moves whenever a repair adds one above it."""
    return finding.test or finding.file or "the suite"
