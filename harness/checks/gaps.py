"""Makes blind spots useful: where they gather, why, and what to ask writers for."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from harness.checks.leaks import leak
from harness.model import Mutant, qualified
from harness.record.results import BlindGroup, Count
from harness.wording import listed, some

_MOST_NAMED = 12


def group(count: Count, by_target: Mapping[str, Sequence[str]]) -> tuple[BlindGroup, ...]:
    """By function, the one with the most first."""
    found: dict[tuple[str, str, str], dict[bool | None, list[str]]]
    found = defaultdict(lambda: defaultdict(list))
    for target, ids in by_target.items():
        blind, reached = set(ids), count.reached.get(target, {})
        for mutant in count.mutants[target]:
            if mutant.id in blind:
                found[target, mutant.file, mutant.function][reached.get(mutant.id)].append(
                    mutant.id
                )
    groups = (
        BlindGroup(
            target=target,
            file=file,
            function=function,
            unreached=tuple(ids[False]),
            unasserted=tuple(ids[True]),
            unknown=tuple(ids[None]),
        )
        for (target, file, function), ids in found.items()
    )
    return tuple(sorted(groups, key=lambda each: -len(members(each))))


def members(each: BlindGroup) -> tuple[str, ...]:
    return (*each.unreached, *each.unasserted, *each.unknown)


def describe(count: Count, each: BlindGroup) -> str:
    causes = {
        "on lines that no suite ran": each.unreached,
        "on lines that a suite ran, asserting too little": each.unasserted,
        "on lines that may or may not have run": each.unknown,
    }
    said = "; ".join(f"{len(ids):,} {cause}" for cause, ids in causes.items() if ids)
    file = qualified(count.settings.subject_of.get(each.target, ""), each.file)
    return f"{each.function or 'The top level'} in {file}: {said}"


def propose(groups: Sequence[BlindGroup], mutants: Sequence[Mutant]) -> str:
    """An amendment's paragraph. It names functions, and never a line, a value or an edit."""
    needs = {
        "Run every branch{}, with rare inputs, optional arguments and failures too.": [
            each for each in groups if each.unreached or each.unknown
        ],
        "Assert the exact results and effects{}, also at the limits of each input.": [
            each for each in groups if each.unasserted or each.unknown
        ],
    }
    sentences = []
    for sentence, where in needs.items():
        functions = dict.fromkeys(each.function for each in where if each.function)
        names = [f"`{name}`" for name in functions if not leak(name, mutants)][:_MOST_NAMED]
        if where:
            sentences.append(sentence.format(f" of {', '.join(names)}" if names else ""))
    if len({each.target for each in groups}) > 1:
        sentences.append("Of these, keep to the code under test.")
    return " ".join(sentence for sentence in sentences if not leak(sentence, mutants))


def excludable(count: Count) -> str:
    """A sentence on the blind spots that `mutants.exclude` could leave out. Empty if none."""
    kinds = [each for by_mutant in count.kinds.values() for each in by_mutant.values() if each]
    names = sorted({name for each in kinds for name in each})
    return (
        f"Only {listed(names)} change in {some(len(kinds), 'blind spot')}. If those need no "
        f"test, a person can replan with `exclude: [{', '.join(names)}]` under `mutants`."
        if kinds
        else ""
    )
