"""The cheapest route to settling the hypothesis: one pair that differs, or all equivalent."""

from harness.policy.conclusion import main_comparisons, settles
from harness.record.results import Assessment, Comparison, Count, Settings, Verdict
from harness.stats.intervals import SEARCH_LIMIT
from harness.wording import some


def to_settle(count: Count, assessment: Assessment) -> str:
    """A sentence for the next step. Empty when it is settled, or something else comes first."""
    settings = count.settings
    unsettled = [
        each for each in main_comparisons(count, assessment) if each.verdict is Verdict.INCONCLUSIVE
    ]
    if not unsettled or settles(count, assessment):
        return ""
    routes = [(route, each) for each in unsettled if (route := _cheapest(each, settings))]
    options = [(route, each) for route, each in routes if each.heading is Verdict.DIFFERENT]
    if len(routes) == len(unsettled):  # To show no difference, the hardest pair must be settled.
        options.append(max(routes, key=lambda option: option[0]))
    if not options:
        stuck = next(each for each in unsettled if not _cheapest(each, settings))
        return (
            f"More suites are unlikely to settle {stuck.a} against {stuck.b}. "
            f"{stuck.note or f'It would take over {SEARCH_LIMIT} replicates or targets.'}"
        )
    (suites, how), pair = min(options, key=lambda option: option[0])
    return (
        f"To settle {settings.main_factor}, the cheapest route is about "
        f"{some(suites, 'more suite')}, for {pair.a} against {pair.b}: {how}. {pair.note}"
    ).rstrip()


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
