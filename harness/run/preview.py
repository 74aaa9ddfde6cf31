"""`harness run --dry-run`: what a run would do, cost and be able to show. It writes nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean

from harness import writers
from harness.model import Mutant, Slot
from harness.plan import Plan, validation
from harness.policy import amendments, looks
from harness.policy.decisions import amendments_allowed
from harness.policy.next_step import to_settle, warn_of_ease
from harness.record.history import Amended, Counted, Entry, History, Planned
from harness.record.ledger import Record
from harness.record.results import RULE_VERSION, Assessment, Count
from harness.run import assignments, levels, offers
from harness.run.admission import admit, require_open
from harness.run.context import Options, sized, states_of
from harness.run.subjects import Subjects, files_of, freeze_all, prepare_all, subject_of
from harness.run.writing import costs
from harness.stats.power import describe_design
from harness.stats.verdicts import assess
from harness.wording import listed

_FREE = "No writer would be called now, so nothing would be spent."


def preview(plan: Plan, options: Options) -> list[str]:
    record = Record(plan.output)
    require_open(plan, record.history)
    subjects = prepare_all(plan)
    mutants = freeze_all(plan, files_of(subjects), save=False)
    admit(plan, subjects, mutants, record.history)
    plan, notes = _after_the_last_count(plan, record)
    spec, history = plan.spec, record.history
    cells = sum(len(mutants.by_target[slot.target]) for slot in plan.slots)
    spread = f" in {len(subjects)} subjects" if len(subjects) > 1 else ""
    lines = [
        f"{spec.name}: {len(plan.arms)} arms x {len(plan.targets)} targets x {plan.replicates} "
        f"replicates = {len(plan.slots)} suites, on {len(mutants.all)} mutants{spread}: "
        f"{cells:,} cells.",
        *notes,
    ]
    if sources := list(dict.fromkeys(source for _, source in mutants.pending)):
        lines.append(
            f"That is without the faults from {listed(sources)}, which are not frozen yet."
            + " A writer of faults is called once for each target, within the same budget."
            * ("writer" in sources)
        )
    largest = plan.with_replicates(spec.sizes[-1])
    if later := [str(size) for size in spec.sizes if size > plan.replicates]:
        lines.append(
            "Until the hypothesis is settled or the mutants prove too easy, the run goes on to "
            f"{' and then '.join(later)} replicates: at most {len(largest.slots)} suites."
        )
    states = states_of(plan, history)
    wanted = [slot for slot in plan.slots if states[slot.name].is_open(spec.repair.rounds)]
    levels.require_ready(plan, subjects, wanted)
    proposer = spec.mutants.writer if "writer" in sources else None
    if proposer:
        faults = plan.for_faults
        levels.require_distinct(faults)
        levels.require_ready(faults, subjects, faults.slots)
    paths = (plan.suite_path(slot, history.revision_of(slot.target)) for slot in wanted)
    if absent := sum(not path.exists() for path in paths if path):
        lines.append(f"{absent} suites are not in their folders yet, and would get assignments.")
    last = looks.latest(history)
    look = (record.count(last).look if last else 0) + 1
    counted = None if mutants.pending else _last_count_of(mutants.all, record)
    too_easy = _too_easy(*counted) if counted else ""
    lines.append(too_easy)
    if wanted:
        lines.append(looks.warning(look, spec.looks))
    elif last and last is history.latest(Counted) and counted and not too_easy:
        lines.append(to_settle(record.count(last), last.assessment))
    due = wanted if look <= spec.looks else []
    if counted or any(not plan.writer(slot.levels).folder for slot in due):
        lines.append(_cost(plan, due, history, spec.looks - look))
    else:
        lines.append(_cost_of_new_mutants(plan, proposer is not None and not proposer.folder))
    if look <= spec.looks and not costs(history, of_faults=False):
        lines.append(_likely_cost(plan, subjects, record, wanted))
    lines += [*levels.budget_warnings(plan), *describe_design(largest.settings)]
    if not history.latest(Planned):  # Later, another baseline takes a replan.
        for name, part in plan.parts.items():
            lines += offers.about_baselines(part, subjects[name], options.jobs, options.progress)
    return [*filter(None, lines), *validation.warnings(plan)]


def _last_count_of(mutants: Iterable[Mutant], record: Record) -> tuple[Count, Assessment] | None:
    """The last count that had scores, if it was of these mutants."""
    if not (counted := looks.latest(record.history) or record.history.latest(Counted)):
        return None
    count = record.count(counted)
    if {m.id for m in mutants} != {m.id for each in count.mutants.values() for m in each}:
        return None
    return count, counted.assessment


def _too_easy(count: Count, assessment: Assessment) -> str:
    # Earlier rules did not look for it. This is a forecast, and changes no verdict.
    today = assessment if count.rule_version == RULE_VERSION else assess(count)
    return warn_of_ease(count, today)


def _after_the_last_count(plan: Plan, record: Record) -> tuple[Plan, list[str]]:
    """Takes the step that the last count calls for, in memory only."""
    history = record.history
    counted = history.latest(Counted)
    if not counted or history.since(Counted).all(Amended):
        return sized(plan, record), []
    count = record.count(counted)
    now = plan.with_replicates(count.settings.replicates).settings
    count = replace(count, settings=now)
    if amendments.is_due(count, counted.assessment, history):
        targets = tuple(counted.assessment.checks.blind_spots.by_target)
        amended = Amended(revision=count.revision + 1, text="", targets=targets)
        history.entries.append(Entry(len(history.entries) + 1, "", "", amended))
        note = f"Amendment {count.revision} is due, for new suites on {listed(targets)}."
        return sized(plan, record), [note]
    size = looks.next_size(count, counted.assessment, history)
    return plan.with_replicates(size) if size else sized(plan, record), []


def _cost(plan: Plan, wanted: list[Slot], history: History, looks_left: int) -> str:
    spec = plan.spec
    asked = Counter(plan.writer(slot.levels).kind for slot in wanted)
    del asked["folder"]
    if not asked:
        return _FREE
    now, at_most = _written(plan), _written(plan.with_replicates(spec.sizes[-1]))
    left = min(amendments_allowed(history), len(spec.amendments)) - history.revision + 1
    rewrites = at_most * max(0, min(left, looks_left))
    most = (asked.total() + at_most - now + rewrites) * (1 + spec.repair.rounds)
    kinds = ", ".join(f"{kind}: {calls}" for kind, calls in asked.items())
    text = f"Writers would be called {asked.total()} times ({kinds}), and at most {most} times "
    text += "with every look, repair and amendment. "
    if spent := costs(history, of_faults=False):
        text += f"At the mean so far of ${fmean(spent):.2f} a call, that is "
        text += f"${fmean(spent) * asked.total():.2f} to ${fmean(spent) * most:.2f}. "
    known = " of known costs" if levels.budget_warnings(plan) else ""
    return f"{text}The run pauses at ${plan.budget:.2f}{known}."


def _cost_of_new_mutants(plan: Plan, has_proposer: bool) -> str:
    """Where no suite is due from a writer that harness calls."""
    later = _written(plan.with_replicates(plan.spec.sizes[-1])) - _written(plan)
    calls = [
        *["for the faults"] * has_proposer,
        *[f"for up to {later} more suites if the question is then open"] * bool(later),
    ]
    if not calls:
        return _FREE
    return (
        f"The suites that exist are scored first. Writers would be called {' and '.join(calls)}. "
        f"The run pauses at ${plan.budget:.2f}."
    )


def _written(plan: Plan) -> int:
    return sum(not plan.writer(slot.levels).folder for slot in plan.slots)


def _likely_cost(plan: Plan, subjects: Subjects, record: Record, wanted: list[Slot]) -> str:
    """From list prices, for as long as no call's cost is known."""
    states = states_of(plan, record.history)
    now: dict[str, float] = defaultdict(float)  # By arm.
    unpriced: set[str] = set()
    agents: set[str] = set()
    for slot in wanted:
        if (spec := plan.writer(slot.levels)).folder:
            continue
        subject = subject_of(plan, subjects, slot.target)
        job = assignments.assignment(plan, subject, record, slot, states[slot.name])
        if (cost := writers.likely_cost(job)) is None:
            unpriced.add(slot.arm)
            continue
        now[slot.arm] += cost
        if spec.agent:
            agents.add(slot.arm)
    sentences = []
    if now:
        total = sum(now.values())
        each = ", ".join(f"{arm} ${cost:.2f}" for arm, cost in now.items())
        text = f"Likely cost: ${total:.2f} now ({each})"
        if (growth := plan.spec.sizes[-1] / plan.replicates) > 1:
            text += f", and ${total * growth:.2f} by the last look"
        sentences.append(
            f"{text}, at list prices and with replies of {writers.REPLY_TOKENS:,} tokens. "
            "Reasoning, repairs and amendments add to that."
        )
    if agents:
        sentences.append(
            f"Expect several times as much of {listed(sorted(agents))}: an agent makes many "
            "requests for one suite."
        )
    if unpriced:
        arms = listed(sorted(unpriced))
        sentences.append(f"For {arms}, the cost of a call is unknown until one has been made.")
    return " ".join(sentences)
