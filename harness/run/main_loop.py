"""`harness run`: write, vet, repair, count and amend, for as long as no person is needed."""

from dataclasses import replace

from harness import writers
from harness.checks.blind_spots import LAST_AMENDMENT
from harness.model import Figures, Reason
from harness.plan import Plan
from harness.plan.experiment import EFFORT_FILE
from harness.policy import amendments, looks
from harness.processes import launcher
from harness.record.history import Amended, Counted, Noted
from harness.record.ledger import writing
from harness.record.results import Assessment, Count
from harness.run import (
    admission,
    baselines,
    counting,
    fault_sources,
    folders,
    levels,
    recording,
    suites,
)
from harness.run.context import Baselines, Options, RunContext, run_context, sized
from harness.run.subjects import files_of, freeze_all, prepare_all
from harness.staleness import inputs_of
from harness.wording import listed, percent_range, some

_DISPOSABLE = Noted(
    topic="no-sandbox",
    text=f"{launcher.DISPOSABLE}=1 says that this machine is disposable. Tests and writers run "
    "without a sandbox, so they can reach its network and all its files.",
)


def run(plan: Plan, options: Options) -> bool:
    """Do all that can be done now. Returns whether that added a count."""
    launcher.confinement()  # A refusal comes before anything is installed or stored.
    with writing(plan.output) as ledger:
        history = ledger.history
        admission.require_open(plan, history)
        subjects = prepare_all(plan, progress=options.progress)
        mutants = freeze_all(plan, files_of(subjects))
        current = admission.admit(plan, subjects, mutants, history)
        reported_total = _reported_total(plan)
        counts = len(history.all(Counted))
        for warning in levels.budget_warnings(plan):
            options.say(warning)
        with run_context(sized(plan, ledger), subjects, mutants, ledger, options) as context:
            sandboxes = context.scorer.sandbox, launcher.confinement()
            if launcher.Confinement.DISPOSABLE in sandboxes and ledger.note_once(_DISPOSABLE):
                options.say(_DISPOSABLE.text)
            context = replace(context, mutants=fault_sources.complete(context))
            if mutants.pending:
                current = admission.admit(plan, subjects, context.mutants, history)
            inputs = inputs_of(plan, subjects, ledger.store)
            while True:
                count = _count(context, reported_total)
                count, counted = recording.record(context, count, current, inputs)
                if amendments.is_due(count, counted.assessment, history):
                    _amend(context, count, counted.assessment)
                    context = replace(context, plan=sized(plan, ledger))
                elif size := looks.next_size(count, counted.assessment, history):
                    _say_unsettled(context, count, counted.assessment, size)
                    context = replace(context, plan=plan.with_replicates(size))
                else:
                    break
            folders.hand_out(context)
        return len(history.all(Counted)) > counts


def _reported_total(plan: Plan) -> Figures | None:
    file = plan.folder / EFFORT_FILE
    return writers.read_effort(file) if plan.spec.effort_unit and file.exists() else None


def _count(context: RunContext, reported_total: Figures | None) -> Count:
    """Bring every suite as far as it goes, and count."""
    context.options.expect(_steps_ahead(context))
    human = _examine_baselines(context)
    obstacles = suites.advance(context, human)
    count = counting.count(context, human, obstacles, reported_total)
    # What passed when it was examined may fail by now, as a test does once a date has gone by.
    unscored = {
        row.suite: row
        for row in (*count.suites, *count.baselines.values())
        if row.problem and row.problem.reason is Reason.SCORING_ERROR
    }
    lapsed = [
        human[target][0]
        for target, row in count.baselines.items()
        if row.suite in unscored and not human[target][1].problem
    ]
    baseline_fails = any(seen.problem for seen in context.scorer.examine(lapsed, fresh=True))
    if baseline_fails:
        human = _examine_baselines(context)
    if suites.vet_again(context, human, unscored.keys()) or baseline_fails:
        obstacles = suites.advance(context, human)
        count = counting.count(context, human, obstacles, reported_total)
    return count


def _steps_ahead(context: RunContext) -> list[tuple[str, int]]:
    """The likely size of each step of a count. What turns out to be cached drops out."""
    plan, states, mutants = context.plan, context.states(), context.mutants.by_target
    new = [slot for slot in plan.slots if states[slot.name].is_open(plan.spec.repair.rounds)]
    paths = {slot.name: plan.suite_path(slot, context.revision_of(slot)) for slot in new}
    written = [slot.target for slot in new if not paths[slot.name]]
    suites = [s.target for s in new if not (path := paths[s.name]) or path.exists()]
    human = [name for name, target in plan.targets.items() if target.baseline]
    before, after = (human, suites) if written else ([], human + suites)
    recounted = sum(len(mutants[target][: plan.spec.recount]) for target in human + suites)
    steps = [
        ("Examining suites", len(human)),
        ("Scoring cells", sum(len(mutants[target]) for target in before)),
        ("Writing suites", len(written)),
        ("Examining suites", len(suites)),
        ("Scoring cells", sum(len(mutants[target]) for target in after)),
        ("Recounting cells", recounted),
    ]
    return [(step, size) for step, size in steps if size]


def _examine_baselines(context: RunContext) -> Baselines:
    human = baselines.examine(context)
    admission.admit_baselines(context.plan, human, context.ledger)
    for output in dict.fromkeys(seen.output for _, seen in human.values() if seen.problem):
        if output:
            context.options.say(f"The human tests, on clean code:\n{output}")
    return human


def _amend(context: RunContext, count: Count, assessment: Assessment) -> None:
    blind = assessment.checks.blind_spots
    context.options.say(
        f"Count {count.number} ({_scores(assessment)}) is blocked by "
        f"{some(len(blind.mutants), 'blind spot')} alone. Amendment {count.revision} now goes to "
        f"every arm, and the suites for {listed(list(blind.by_target))} are written anew."
    )
    if amendments.remaining(count, context.ledger.history) == 1:
        context.options.say(LAST_AMENDMENT)
    text = context.plan.spec.amendments[count.revision - 1]
    targets = tuple(blind.by_target)
    context.ledger.append(Amended(revision=count.revision + 1, text=text, targets=targets))


def _say_unsettled(context: RunContext, count: Count, assessment: Assessment, size: int) -> None:
    context.options.say(
        f"Count {count.number} ({_scores(assessment)}) leaves the question open, so the run goes "
        f"on to {size} replicates, as planned."
    )


def _scores(assessment: Assessment) -> str:
    return listed([f"{arm.arm} {percent_range(arm.score_range)}" for arm in assessment.arms])
