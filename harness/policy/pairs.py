"""One comparison, in words. Every surface that prints a pair uses these."""

from harness.record.results import Comparison, Count, Interval, Verdict
from harness.stats.forecast import fewest
from harness.stats.independence import Repeats
from harness.stats.questions import Question, alpha_for, questions
from harness.stats.typical import excludes_zero, tail_size


def is_close(comparison: Comparison) -> bool:
    return bool(comparison.typical and comparison.typical.close)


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


def claim(comparison: Comparison, count: Count) -> str:
    """What the pair permits, with its figures, as a clause."""
    a, b, margin = comparison.a, comparison.b, f"{count.settings.margin * 100:g} points"
    if comparison.difference is None:
        return f"{a} against {b} has no verdict"
    if comparison.verdict is Verdict.DIFFERENT:
        a, b = (a, b) if comparison.difference > 0 else (b, a)
        return f"{a} caught more mutants than {b}, by {gap(comparison, a)}"
    figures = f"with {a} at {gap(comparison)}"
    if comparison.verdict is Verdict.EQUIVALENT:
        return f"{a} and {b} are equivalent within {margin}, {figures}"
    if comparison.verdict is Verdict.BLOCKED:
        return f"{a} against {b} has no verdict, {figures}"
    if is_close(comparison):
        return f"typical suites of {a} and {b} are close, within {margin}, {figures}"
    return f"whether {a} and {b} differ is not settled, {figures}"


def not_ruled_out(comparison: Comparison) -> str:
    """The clause that must go with close. Empty for any other result."""
    if comparison.verdict is not Verdict.INCONCLUSIVE or not is_close(comparison):
        return ""
    assert comparison.typical
    rate = comparison.typical.unseen_rate
    return (
        "an outcome not seen so far, such as a suite that catches nothing, is not ruled out for "
        f"up to {rate:.{0 if rate >= 0.1 else 1}%} of suites"
    )


def too_few(comparison: Comparison, count: Count) -> str:
    """The clause for an unsettled pair that has no typical interval. Empty for any other."""
    unsettled = comparison.verdict in (Verdict.INCONCLUSIVE, Verdict.BLOCKED)
    if not unsettled or comparison.typical or not comparison.targets:  # Rule 1 kept no tally.
        return ""
    question = Question(comparison.factor, comparison.a, comparison.b, comparison.within)
    layout, pairs = Repeats(count).layout(question), len(questions(count.settings))
    alpha, sizes = alpha_for(pairs, count.settings.looks), layout.sizes
    more = fewest(lambda n: tail_size(((a + n, b + n) for a, b in sizes), alpha) > 0)
    if more is None:
        return f"{pairs:,} comparisons are too many to tell: name a `hypothesis.reference`"
    return (
        f"there are too few suites to tell: a level has {layout.suites:,}, "
        f"and on these targets it takes at least {layout.suites + more * len(sizes):,}"
    )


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


def describe_pair(comparison: Comparison, count: Count) -> str:
    """All that a comparison says, in a few sentences. It may begin with a level's name."""
    caveat = not_ruled_out(comparison) or too_few(comparison, count)
    sentences = [f"{claim(comparison, count)}{caveat and '; '}{caveat}."]
    if comparison.interval and "worst case" not in gap(comparison):
        behind = comparison.verdict is Verdict.DIFFERENT and (comparison.difference or 0) < 0
        sentences.append(f"The worst case is {_ends(comparison.interval, -1 if behind else 1)}.")
    return " ".join([*sentences, comparison.note]).strip()


def _ends(interval: Interval, sign: int) -> str:
    return " to ".join(map(_signed, sorted(sign * end for end in interval)))


def _signed(difference: float) -> str:
    """What is not zero never reads as zero, since a verdict may rest on that."""
    points = round(difference * 100, 7)
    return f"{points:+.1f}" if abs(points) >= 0.05 else f"{points:+.1g}" if points else "0.0"
