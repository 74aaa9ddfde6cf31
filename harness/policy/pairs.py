"""One comparison in words, and the phrases that an answer is made of."""

import re
from collections.abc import Mapping, Sequence

from harness.record.results import Comparison, Count, Interval, Verdict
from harness.stats.forecast import fewest
from harness.stats.independence import Repeats
from harness.stats.questions import Question, alpha_for, questions
from harness.stats.typical import excludes_zero, tail_size
from harness.wording import listed

_MOST_LEVELS = 6


def gap(comparison: Comparison, first: str | None = None) -> str:
    """The difference and the interval that bears the verdict: "-2.0 points (-5.0 to +0.4)".

    It is `first` less the other level, and by default a less b. Empty when there is no figure.
    """
    if comparison.difference is None or comparison.interval is None:
        return ""
    sign = -1 if first == comparison.b else 1
    typical = comparison.typical.interval if comparison.typical else None
    if comparison.verdict is Verdict.EQUIVALENT and comparison.bounds:
        ends = f"worst case {_ends(comparison.bounds, sign)}"
    elif typical and (comparison.verdict is not Verdict.DIFFERENT or excludes_zero(typical)):
        ends = _ends(typical, sign)
    else:
        ends = f"worst case {_ends(comparison.interval, sign)}"
    return f"{_signed(sign * comparison.difference)} points ({ends})"


def clauses(comparison: Comparison, count: Count) -> list[str]:
    """What a pair with figures permits, and what must be said along with that."""
    a, b = comparison.a, comparison.b
    if comparison.verdict is Verdict.DIFFERENT:
        a, b = (a, b) if (comparison.difference or 0) > 0 else (b, a)
        return [f"{a} caught more mutants than {b}, by {gap(comparison, a)}"]
    figures = f"{a} minus {b} is {gap(comparison)}"
    if comparison.verdict is Verdict.EQUIVALENT:
        return [f"{a} and {b} are equivalent within {margin(count)}: {figures}"]
    if comparison.verdict is Verdict.BLOCKED:
        return [f"{figures}, with no verdict", *_too_few(comparison, count)]
    if not (comparison.typical and comparison.typical.close):
        return [f"{figures}, so whether they differ is not settled", *_too_few(comparison, count)]
    rate = comparison.typical.unseen_rate
    return [
        f"typical suites of {a} and {b} are close, within {margin(count)}: {figures}",
        "an outcome not seen so far, such as a suite that catches nothing, is not ruled out for "
        f"up to {rate:.{0 if rate >= 0.1 else 1}%} of suites",
    ]


def in_count(count: Count, comparison: Comparison) -> str:
    """Where a pair's clauses hold, to begin a sentence."""
    within = (f" with {factor} {level}" for factor, level in comparison.within.items())
    return f"In count {count.number}{''.join(within)}"


def where(within: Mapping[str, str]) -> str:
    return f"where {joined([f'{factor} is {level}' for factor, level in within.items()])}"


def remarks(comparison: Comparison) -> str:
    """Its note, less why a verdict was blocked or withheld, which an answer gives in its place."""
    said = re.split(r"(?<=\.) (?=[A-Z])", comparison.note)
    given = (each for each in said if not (comparison.withheld and comparison.withheld in each))
    return "" if comparison.verdict is Verdict.BLOCKED else " ".join(given)


def _too_few(comparison: Comparison, count: Count) -> list[str]:
    """A clause for a pair that has no typical interval."""
    if comparison.typical or not comparison.targets:  # Rule 1 kept no tally.
        return []
    question = Question(comparison.factor, comparison.a, comparison.b, comparison.within)
    layout, pairs = Repeats(count).layout(question), len(questions(count.settings))
    alpha, sizes = alpha_for(pairs, count.settings.looks), layout.sizes
    more = fewest(lambda n: tail_size(((a + n, b + n) for a, b in sizes), alpha) > 0)
    if more is None:
        return [f"{pairs:,} comparisons are too many to tell: name a `hypothesis.reference`"]
    needed = layout.suites + more * len(sizes)
    return [
        "there are too few suites to tell even a large gap from chance: a level has "
        f"{layout.suites:,}, and on these targets it takes at least {needed:,}"
    ]


def on_targets(comparison: Comparison, first: str | None = None) -> str:
    """How `first`, by default a, fared against the other level, target by target."""
    tally = comparison.targets
    if tally is None or tally.won + tally.lost + tally.tied == 1:  # One repeats the scores.
        return ""
    a, b, won, lost = comparison.a, comparison.b, tally.won, tally.lost
    if first == b:
        a, b, won, lost = b, a, lost, won
    total = won + lost + tally.tied
    (verb, n), *rest = [
        (verb, n) for verb, n in (("won", won), ("lost", lost), ("tied", tally.tied)) if n
    ]
    if not rest:
        return f"against {b}, {a} {verb} on all {n:,} targets"
    others = " and ".join(f"{verb} on {n:,}" for verb, n in rest)
    joint = "," if len(rest) > 1 else " and"
    return f"against {b}, {a} {verb} on {n:,} of {total:,} targets{joint} {others}"


def past_last_look(count: Count) -> str:
    return (
        f"suites have come in {count.look} batches, and the plan's `looks` allows "
        f"{count.settings.looks}"
    )


def margin(count: Count) -> str:
    return f"{count.settings.margin * 100:g} points"


def points(share: float) -> str:
    return f"{share * 100:.1f} points" if share >= 0.0005 else "under 0.1 points"


def joined(names: Sequence[str]) -> str:
    if len(names) == 1 or len(names) > _MOST_LEVELS:
        return listed(names, _MOST_LEVELS - 1)
    return f"{', '.join(names[:-1])} and {names[-1]}"


def sentence(clause: str, count: Count) -> str:
    """With a capital, unless it begins with a level's name."""
    levels = count.settings.factors[count.settings.main_factor]
    if clause.startswith(tuple(f"{level}{end}" for level in levels for end in " ,")):
        return f"{clause}."
    return re.sub(r"\w", lambda first: first[0].upper(), clause, count=1) + "."


def _ends(interval: Interval, sign: int) -> str:
    return " to ".join(map(_signed, sorted(sign * end for end in interval)))


def _signed(difference: float) -> str:
    """What is not zero never reads as zero, since a verdict may rest on that."""
    points = round(difference * 100, 7)
    return f"{points:+.1f}" if abs(points) >= 0.05 else f"{points:+.1g}" if points else "0.0"
