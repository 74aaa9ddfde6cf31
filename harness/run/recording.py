"""Adds a count to the record, with the plan that it was made under."""

from dataclasses import replace

import msgspec

from harness.model import Figures
from harness.plan.experiment import EFFORT_FILE
from harness.record.history import NEWER_RULES, Counted, Noted, Planned
from harness.record.inputs import Inputs
from harness.record.results import Count
from harness.run.admission import Current
from harness.run.context import RunContext
from harness.stats.verdicts import assess
from harness.subject.counted import stored


def record(
    context: RunContext, count: Count, current: Current, inputs: Inputs
) -> tuple[Count, Counted]:
    """Append the count, unless it only repeats the latest."""
    ledger, history = context.ledger, context.ledger.history
    latest = history.latest(Counted)
    if latest:
        before = ledger.count(latest)
        same_inputs = msgspec.structs.replace(inputs, text=latest.inputs.text) == latest.inputs
        repeated = replace(count, number=before.number, warnings=before.warnings) == before
        if same_inputs and repeated and not (history.unfinished or history.decision_pending):
            for text in count.warnings:
                if text not in before.warnings:
                    ledger.note_once(Noted(topic="warning", text=text))
            return before, latest
        if before.reported_total and before.reported_total != count.reported_total:
            was, now = before.reported_total, count.reported_total or Figures()
            text = f"{EFFORT_FILE} was corrected from {was} to {now}."
            ledger.append(Noted(topic="effort-corrected", text=text))
        if before.rule_version < count.rule_version:
            text = (
                f"Count {count.number} is judged by rule version {count.rule_version}, and count "
                f"{before.number} was by version {before.rule_version}."
            )
            ledger.note_once(Noted(topic=NEWER_RULES, text=text))
    registered = history.latest(Planned)
    # An earlier count of this run may have registered them.
    changes = [] if registered and registered.terms == current.terms else current.changes
    # Setting up is free: until a model's suite has a score, no result can have been seen.
    if changes or (not registered and any(row.scored for row in count.suites)):
        ledger.append(
            Planned(
                terms=current.terms,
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
        stored=tuple(
            sorted(
                {*(key for row in rows for key in (row.catchers, row.ran)), *stored(count)} - {""}
            )
        ),
        inputs=inputs,
        assessment=assess(count),
    )
    ledger.append(counted)
    return count, counted
