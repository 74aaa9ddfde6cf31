"""What a design can show, worked out before anything is spent."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from harness.record.results import Settings
from harness.stats.forecast import POWER, USUAL_DEVIATION, Design, fewest
from harness.stats.hypotheses import Asked
from harness.stats.intervals import SEARCH_LIMIT
from harness.stats.measured import mutants_needed
from harness.stats.questions import ERROR_RATE, alpha_for, questions
from harness.wording import listed, some

# No suite exists yet, so the figures rest on a guess, which the sentences state.
_SCORE = 0.8
_LOOKS = 3


def planned(
    targets: int, replicates: int, *, alpha: float, margin: float = 0.1, per_target: int = 1
) -> Design:
    """A design whose levels are alike, with the usual scores."""
    return Design(
        targets=targets,
        replicates=replicates,
        per_target=per_target,
        alpha=alpha,
        margin=margin,
        difference=0,
        noise=2 * USUAL_DEVIATION**2,
        room=(_SCORE, _SCORE),
    )


def shows_difference(design: Design, gap: float) -> bool:
    better = min(1, _SCORE + gap / 2)
    worse = better - gap
    apart = replace(design, difference=gap, room=(max(better, 1 - worse), max(1 - better, worse)))
    return apart.chances(apart.error).different >= POWER


def shows_close(design: Design) -> bool:
    return design.chances(design.error).close >= POWER


def shows_equivalence(design: Design) -> bool:
    return design.chances(design.error).equivalent >= POWER


def shows_no_worse(design: Design) -> bool:
    return replace(design, expect="no-worse").chances(design.error).alike >= POWER


def can_show_equivalence(design: Design) -> bool:
    """In the kindest case: identical suites, with a score that leaves least room to differ."""
    return replace(design, noise=1e-12, room=(0.5, 0.5)).chances(0).equivalent > 0


def replicates_to_settle(targets: int, comparisons: int = 1, margin: float = 0.1) -> list[int]:
    """Three looks for a new plan, as its `replicates`.

    The first is the smallest that can give a verdict, and each doubles the one before. The last
    can be expected to show a difference as large as the margin.
    """
    design = planned(targets, 0, alpha=alpha_for(comparisons, _LOOKS), margin=margin)
    last = fewest(lambda n: shows_difference(design.grown(n), margin)) or SEARCH_LIMIT
    first = fewest(lambda n: design.grown(n).has_typical) or last
    return [first, 2 * first, max(4 * first, last)]


def describe_design(settings: Settings) -> list[str]:
    """Plain sentences on what the plan's main comparison can and cannot show."""
    asked = questions(settings)
    if not asked:
        return ["There is one arm, so it is measured against the human tests and gets no verdict."]
    main = [each for each in asked if each.factor == settings.main_factor]
    main = main or [each for each in asked if each.factor == asked[0].factor]
    question = Asked.by(settings)
    main = [each for each in main if {*question.sides} <= {each.a, each.b}]
    looks = settings.planned_replicates or (settings.replicates,)
    design = planned(
        len(settings.targets),
        looks[-1],
        per_target=len(main[0].arms(settings, main[0].a)),
        alpha=alpha_for(len(asked), settings.looks),
        margin=settings.margin,
    )
    pairs = listed([f"{each.a} against {each.b}" for each in main], 3)
    sentences = [
        f"It compares {pairs}, with {some(design.suites, 'suite')} a level over "
        f"{some(design.targets, 'target')}. The {ERROR_RATE:.0%} error rate is shared by "
        f"{some(len(asked), 'comparison')} and {some(settings.looks, 'look')}."
    ]
    if len(looks) > 1:
        sentences += _on_looks(design, looks, len(settings.arms))
    arms = len(settings.arms)
    between = f"{main[0].a} and {main[0].b}" if len(main) == 1 else "any one pair"
    sentences.append(_on_differences(design, arms, between))
    if question.expect == "no-worse":
        sentences.append(_on_no_worse(design, arms, *question.sides))
    elif question.expect != "better":
        sentences += [_on_close(design, arms), _on_equivalence(design, arms)]
    if question.expect != "better":
        sentences.append(
            f"To call levels alike also takes {mutants_needed(design.margin)} distinct mutants or "
            "more that tests catch other than by importing, and mutants hard enough that a level "
            f"misses {design.margin * 100:g}% of those that can be caught."
        )
    if len(main) > len(settings.factors[main[0].factor]):
        fewer = len(settings.factors[main[0].factor]) - 1
        sentences.append(f"`hypothesis.reference` would cut {len(main)} pairs to {fewer}.")
    return [
        *sentences,
        f"These figures are rough: they assume scores near {_SCORE:.0%} that vary by "
        f"{USUAL_DEVIATION * 100:g} points between suites, and ask for {POWER:.0%} power. "
        "Suites that sometimes fail need several times more.",
        "More targets buy more than more replicates: a suite on a new target narrows the "
        "interval about as much, and also widens the code that the verdict covers.",
    ]


def _on_looks(design: Design, looks: Sequence[int], arms: int) -> list[str]:
    lines = ["It stops at the first look that settles the hypothesis:"]
    for number, replicates in enumerate(looks, 1):
        smallest = _smallest_gap(replace(design, replicates=replicates))
        shows = "too few to tell" if smallest is None else f"can show {some(smallest, 'point')}"
        suites = some(arms * design.targets * replicates, "suite")
        lines.append(f"  Look {number}: {some(replicates, 'replicate')}, {suites} in all, {shows}.")
    return lines


def _smallest_gap(design: Design) -> int | None:
    return fewest(lambda points: shows_difference(design, points / 100), 100)


def _on_differences(design: Design, arms: int, between: str) -> str:
    smallest = _smallest_gap(design)
    if smallest is None:
        sentence = "It has too few suites to show a difference of any size."
    else:
        sentence = f"It can show a difference of about {some(smallest, 'point')} or more."
    needs = _needs(design, arms, lambda other: shows_difference(other, design.margin))
    return (
        f"{sentence} To show one of {design.margin * 100:g} points between {between} takes {needs}."
    )


def _on_no_worse(design: Design, arms: int, level: str, reference: str) -> str:
    claim = f"that {level} is no worse than {reference} (within {design.margin * 100:g} points)"
    if shows_no_worse(design):
        return f"If the two are alike, it can show {claim}."
    return f"If the two are alike, showing {claim} takes {_needs(design, arms, shows_no_worse)}."


def _on_close(design: Design, arms: int) -> str:
    claim = f"that typical suites are close (within {design.margin * 100:g} points)"
    if shows_close(design):
        return f"If the levels are alike, it can show {claim}."
    return f"Showing {claim} would take {_needs(design, arms, shows_close)}."


def _on_equivalence(design: Design, arms: int) -> str:
    claim = '"no difference" (equivalence, with rare failures ruled out)'
    if shows_equivalence(design):
        return f"It can show {claim} if the levels are alike."
    needs = _needs(design, arms, shows_equivalence)
    if can_show_equivalence(design):
        return f"It is unlikely to show {claim}. That would take {needs}."
    return f"It cannot show {claim}, even if every suite scores the same. That would take {needs}."


def _needs(design: Design, arms: int, enough: Callable[[Design], bool]) -> str:
    """The smallest design that is enough: on these targets, or on more if that is no dearer."""
    options = []
    if replicates := fewest(lambda n: enough(replace(design, replicates=n))):
        options.append((design.targets, replicates))
    targets = fewest(lambda n: enough(replace(design, targets=n)))
    if targets and targets > design.targets:
        options.append((targets, design.replicates))
    if not options:
        return f"over {SEARCH_LIMIT} replicates or targets"
    ways = [
        f"{some(arms * targets * replicates, 'suite')} in all "
        f"({some(replicates, 'replicate')} on {some(targets, 'target')})"
        for targets, replicates in sorted(options, key=lambda option: option[0] * option[1])
    ]
    return f"about {', or '.join(ways)}"
