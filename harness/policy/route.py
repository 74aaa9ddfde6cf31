"""The cheapest route to an answer: more suites, or harder mutants."""

from harness.policy import explanations
from harness.policy.conclusion import open_pairs
from harness.record.results import Assessment, Comparison, Count, Settings, Verdict
from harness.stats.intervals import SEARCH_LIMIT
from harness.wording import some

_HARDER = {
    "history": "`history` puts the project's past bugs back",
    "writer": "`writer` has the model in `mutants.writer` propose faults",
}


def to_settle(count: Count, assessment: Assessment) -> str:
    """A sentence for the next step. Empty when it is settled, or something else comes first."""
    settings = count.settings
    unsettled = [c for c in open_pairs(count, assessment) if c.verdict is not Verdict.BLOCKED]
    if not unsettled:
        return ""
    routes = [(route, each) for each in unsettled if (route := _cheapest(each, settings))]
    options = [(route, each) for route, each in routes if each.heading is Verdict.DIFFERENT]
    if len(routes) == len(unsettled):  # To show no difference, the hardest pair must be settled.
        options.append(max(routes, key=lambda option: option[0]))
    if not options:
        stuck = next(each for each in unsettled if not _cheapest(each, settings))
        why = stuck.withheld or f"it would take over {SEARCH_LIMIT} replicates or targets"
        return f"More suites are unlikely to decide between {stuck.a} and {stuck.b}: {why}."
    (suites, how), pair = min(options, key=lambda option: option[0])
    return f"About {some(suites, 'more suite')} should decide between {pair.a} and {pair.b}: {how}."


def harder_mutants(count: Count) -> str:
    """How to get some, as an instruction with no full stop."""
    used = {mutant.source for each in count.mutants.values() for mutant in each}
    used.update(count.settings.fault_sources)
    if unused := [source for source in _HARDER if source not in used]:
        kept = count.settings.fault_sources
        # A hand-written file is used whatever the sources are.
        example = ", ".join([*["operators"] * ("operators" in used), *kept, unused[0]])
        what = "; ".join(_HARDER[source] for source in unused)
        return f"Add harder mutants under `mutants.sources`, as in `[{example}]` ({what})"
    return "Add harder mutants: raise `mutants.sample`, or write your own in the mutants file"


def warn_of_ease(count: Count, assessment: Assessment) -> str:
    """For the dry run of a plan that still has this count's mutants. Empty without cause."""
    if any(each.too_easy for each in open_pairs(count, assessment)):
        sign = f"The mutants were too easy in count {count.number}, and more suites will not help."
    elif any(row.scored for row in count.suites):
        sign = ""
    else:
        sign = explanations.easy_for_humans(count, assessment)
    return sign and f"{sign} {harder_mutants(count)}."


def _cheapest(comparison: Comparison, settings: Settings) -> tuple[int, str] | None:
    """How many more suites, over all arms, and how to get them."""
    arms, routes = len(settings.arms), []
    if more := comparison.more_replicates:
        how = f"raise `replicates` to {settings.replicates + more}"
        routes.append((more * len(settings.targets) * arms, how))
    if more := comparison.more_targets:
        routes.append((more * settings.replicates * arms, f"add {some(more, 'target')}"))
    if not routes:
        return None
    (suites, how), *dearer = sorted(routes)
    for more_suites, other in dearer:
        how += f", or {other}" + (
            f" ({some(more_suites, 'suite')})" if more_suites > suites else ""
        )
    return suites, how
