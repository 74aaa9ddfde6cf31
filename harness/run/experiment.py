"""`harness run`: write, vet, repair, count and amend, for as long as no person is needed."""

from dataclasses import replace

import msgspec

from harness import mutation, writers
from harness.checks.blind_spots import LAST_AMENDMENT
from harness.errors import InputError
from harness.model import Figures
from harness.mutation import MutantSet
from harness.plan import Plan
from harness.plan.experiment import EFFORT_FILE
from harness.policy import amendments, registration
from harness.record.history import Amended, Counted, History, Noted, Planned
from harness.record.inputs import Inputs
from harness.record.ledger import writing
from harness.record.results import Count
from harness.run import counting, folders, suites
from harness.run.context import Options, RunContext, scorer_for
from harness.run.terms import current_terms
from harness.staleness import inputs_of
from harness.stats.assessment import assess
from harness.subject.prepare import prepare
from harness.subject.snapshot import Subject

_NO_SANDBOX = (
    "Suites run without a sandbox, so they can reach the network and your files. On Linux, "
    "install bubblewrap."
)


def run(plan: Plan, options: Options) -> bool:
    """Do all that can be done now. Returns whether that added a count."""
    with writing(plan.output) as ledger:
        history = ledger.history
        require_open(plan, history)
        options.progress("Preparing the subject", 0, 1)
        subject = prepare(plan)
        mutants = mutation.freeze(plan, subject.files)
        options.progress("Preparing the subject", 1, 1)
        terms = admit(plan, subject, mutants, history)
        inputs, reported_total = inputs_of(plan, subject, ledger.store), _reported_total(plan)
        counts = len(history.all(Counted))
        with scorer_for(plan, subject, options) as scorer:
            context = RunContext(
                plan=plan,
                subject=subject,
                mutants=mutants,
                ledger=ledger,
                scorer=scorer,
                options=options,
            )
            no_sandbox = Noted(topic="no-sandbox", text=_NO_SANDBOX)
            if scorer.sandbox == "none" and ledger.note_once(no_sandbox):
                options.say(_NO_SANDBOX)
            while True:
                obstacles = suites.advance(context)
                count = counting.count(context, obstacles, reported_total)
                count, counted = _record(context, count, terms, inputs)
                if not amendments.is_due(count, counted.assessment, history):
                    break
                _amend(context, count, counted)
            folders.hand_out(context)
        return len(history.all(Counted)) > counts


def require_open(plan: Plan, history: History) -> None:
    if history.abandoned:
        raise InputError(
            f"{plan.output}: this experiment was abandoned, and stays as it is. To start afresh, "
            "give the plan another name or output."
        )


def admit(plan: Plan, subject: Subject, mutants: MutantSet, history: History) -> registration.Terms:
    """Refuse, before anything is spent, a plan that may not run. Returns its terms."""
    for index, text in enumerate(plan.spec.amendments):
        if leaked := amendments.leak(text, mutants.all):
            raise plan.file.error(
                ("amendments", index),
                f"this amendment names or quotes mutant {leaked.id!r}, and writers must not see "
                "mutants. Describe the kind of test that is lacking instead.",
            )
    terms = current_terms(plan, subject, mutants, history)
    if refused := registration.unadopted(history, terms):
        raise InputError(
            f"{plan.file.path}: the plan was registered at its first count, and these changes "
            "could steer the result:\n"
            + "".join(f"  {change}\n" for change in refused)
            + "Undo them, or have a person adopt them with "
            "`harness decide --option replan --by NAME --why TEXT`."
        )
    return terms


def _reported_total(plan: Plan) -> Figures | None:
    file = plan.folder / EFFORT_FILE
    return writers.read_effort(file) if plan.spec.effort_unit and file.exists() else None


def _record(
    context: RunContext, count: Count, terms: registration.Terms, inputs: Inputs
) -> tuple[Count, Counted]:
    """Append the count, unless it only repeats the latest."""
    ledger, history = context.ledger, context.ledger.history
    latest = history.latest(Counted)
    if latest:
        before = ledger.count(latest)
        same_inputs = msgspec.structs.replace(inputs, text=latest.inputs.text) == latest.inputs
        repeated = replace(count, number=before.number, warnings=before.warnings) == before
        if same_inputs and repeated and not history.unfinished:
            for text in count.warnings:
                if text not in before.warnings:
                    ledger.note_once(Noted(topic="warning", text=text))
            return before, latest
        if before.reported_total and before.reported_total != count.reported_total:
            was, now = before.reported_total, count.reported_total or Figures()
            text = f"{EFFORT_FILE} was corrected from {was} to {now}."
            ledger.append(Noted(topic="effort-corrected", text=text))
    changes = registration.changes(history, terms)
    if changes or not history.latest(Planned):
        ledger.append(
            Planned(
                terms=terms,
                text=ledger.store.put(context.plan.file.content),
                changes=tuple(change.text for change in changes),
                replanned=any(change.needs_replan for change in changes),
            )
        )
    rows = [*count.suites, *count.baselines.values()]
    counted = Counted(
        number=count.number,
        revision=count.revision,
        count=ledger.store.put_value(count),
        stored=tuple(sorted({*(row.catchers for row in rows), *count.sources.values()} - {""})),
        inputs=inputs,
        assessment=assess(count),
    )
    ledger.append(counted)
    return count, counted


def _amend(context: RunContext, count: Count, counted: Counted) -> None:
    blind = len(counted.assessment.checks.blind_spots.mutants)
    context.options.say(
        f"Count {count.number} is blocked by blind spots alone ({blind}). Amendment "
        f"{count.revision} now goes to every arm, and all suites are written anew."
    )
    if amendments.remaining(count, context.ledger.history) == 1:
        context.options.say(LAST_AMENDMENT)
    text = context.plan.spec.amendments[count.revision - 1]
    context.ledger.append(Amended(revision=count.revision + 1, text=text))
