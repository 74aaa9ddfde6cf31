"""The one next step, by the cheapest route to an answer, and what waits for a person."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.checks import failed, made
from harness.checks.blind_spots import only_blind_spots_block
from harness.checks.check import Commands, Situation, Waiting
from harness.policy import amendments, conclusion, explanations, looks, pairs
from harness.policy.conclusion import open_pairs
from harness.policy.decisions import amendments_allowed, proceeding
from harness.record.history import History, Option, Planned
from harness.record.results import RULE_VERSION, Assessment, Comparison, Count, Settings, Verdict
from harness.stats.intervals import SEARCH_LIMIT
from harness.wording import some

_HARDER = {
    "history": "`history` puts past bugs back, from a full git clone or earlier releases",
    "writer": "`writer` has the model in `mutants.writer` propose faults",
}


@dataclass(frozen=True, kw_only=True)
class Guidance:
    next: str
    remedy_open: bool  # The gate can still be worked on without a person.
    after_report: str = ""  # In place of `next`, for someone who is reading the report.
    waiting: tuple[Waiting, ...] = ()
    last_round: tuple[str, ...] = ()  # What stops if its next round fails.

    @property
    def hard_stop(self) -> bool:
        return bool(self.waiting)


def guide(
    count: Count, assessment: Assessment, history: History, stale: Sequence[str], experiment: str
) -> Guidance:
    command = Commands(experiment)
    if history.abandoned:
        return Guidance(next="None: the experiment was abandoned.", remedy_open=False)
    if stale:
        return Guidance(next=f"Count again with {command('run')}.", remedy_open=True)
    if assessment.failing and (decision := proceeding(history, count.number)):
        step = f"{decision.by} decided to proceed. State the limits, and that the gate is blocked"
        return Guidance(
            next=f"{step}: {command('report')}.", after_report=f"{step}.", remedy_open=False
        )
    if history.decision_pending:
        return Guidance(next=f"Apply the decision with {command('run')}.", remedy_open=True)
    situation = Situation(
        count=count,
        assessment=assessment,
        command=command,
        amendments_allowed=amendments_allowed(history),
        amendments_left=amendments.remaining(count, history),
        amendment_due=amendments.is_due(count, assessment, history),
        registered=history.latest(Planned) is not None,
        next_size=looks.next_size(count, assessment, history),
    )
    if count.past_last_look:
        return _past_last_look(situation)
    if not assessment.failing:
        return _while_open(situation)
    if only_blind_spots_block(assessment) and amendments.is_needless(count, assessment, history):
        step = "A difference is shown, and blind spots cannot take it back. State them beside it"
        return Guidance(
            next=f"{step}: {command('report')}.", after_report=f"{step}.", remedy_open=False
        )
    found = _while_blocked(situation)
    if conclusion.nothing_ran(count):
        step = f"Find out why no suite could be scored: {command('report')} shows each attempt."
        return replace(found, next=step)
    return found


def _past_last_look(situation: Situation) -> Guidance:
    count = situation.count
    waiting = Waiting(
        what="looks",
        why=pairs.sentence(pairs.past_last_look(count), count),
        proposal=f"{situation.raise_looks}, then {situation.command('run')}.",
    )
    step = f"A person must decide. Proposed: {waiting.proposal}"
    return Guidance(next=step, remedy_open=False, waiting=(waiting,))


def _while_open(situation: Situation) -> Guidance:
    count, command = situation.count, situation.command
    if situation.more_suites:
        return Guidance(next=situation.more_suites, remedy_open=True)
    if conclusion.needs_harder_mutants(count, situation.assessment):
        step = (
            f"{harder_mutants(count)}, adopt that with {command.decide(Option.REPLAN)}, then "
            f"{command('run')}. It scores the suites that you have before it asks for more."
        )
    elif count.rule_version < RULE_VERSION and conclusion.open_pairs(count, situation.assessment):
        step = f"Count these suites again by today's rules, with {command('run')}."
    elif not (step := to_settle(count, situation.assessment)):
        step = f"See the evidence with {command('report')}."
        return Guidance(next=step, after_report="Nothing is left to do.", remedy_open=False)
    elif situation.raise_looks:
        step += (
            f" The plan allows no further batch, so a person must first {situation.raise_looks}."
        )
    elif count.look + 1 == count.settings.looks:
        step += " The plan allows only one more batch, so add them all at once."
    return Guidance(next=step, remedy_open=False)


def _while_blocked(situation: Situation) -> Guidance:
    """The first remedy that a failed check has; failing that, the first thing to decide."""
    checks = situation.assessment.checks
    failing = [(check, result) for _, check, result in failed(checks)]
    waiting = [each for check, result in failing for each in check.waiting(result, situation)]
    remedies = [check.first(result, situation) for check, result in failing]
    remedies += [check.remedy(result, situation) for check, result in failing]
    remedy = next(filter(None, remedies), "")
    if not (remedy or waiting):
        remedy = f"Count again with {situation.command('run')}."
    return Guidance(
        next=remedy or f"A person must decide. Proposed: {waiting[0].proposal}",
        remedy_open=bool(remedy),
        waiting=tuple(waiting),
        last_round=tuple(
            text
            for _, check, result in made(checks)
            for text in check.last_round(result, situation)
        ),
    )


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
    benchmark = count.settings.benchmark
    if benchmark and benchmark.version == 1:
        return (
            "Move to benchmark 2, whose mutants are harder: run `harness init --benchmark` in an "
            "empty folder, and take from there the plan's `benchmark` and `mutants`, and the "
            "folder `mutants/benchmark-2`"
        )
    # A plan that names a benchmark must have exactly its mutants.
    add = "Remove `benchmark` from the plan and add" if benchmark else "Add"
    used = {mutant.source for each in count.mutants.values() for mutant in each}
    used.update(count.settings.fault_sources)
    if unused := [source for source in _HARDER if source not in used]:
        kept = count.settings.fault_sources
        # A hand-written file is used whatever the sources are.
        example = ", ".join([*["operators"] * ("operators" in used), *kept, unused[0]])
        what = "; ".join(_HARDER[source] for source in unused)
        return f"{add} harder mutants under `mutants.sources`, as in `[{example}]` ({what})"
    return (
        f"{add} harder mutants: write your own in the mutants file or, if `mutants.sample` left "
        "some out, raise it and run `harness mutants --refreeze`"
    )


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
