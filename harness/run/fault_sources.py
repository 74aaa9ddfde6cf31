"""The part of freezing that runs code: getting faults from their sources, and trying witnesses."""

import tempfile
from collections.abc import Callable, Collection
from pathlib import Path

from harness import mutation
from harness.errors import InputError
from harness.mutation import Found, MutantSet, witnesses
from harness.mutation.witnesses import Claim, Flaw
from harness.plan import Plan
from harness.processes import launcher
from harness.record.ledger import writing
from harness.record.store import write_durably
from harness.run import admission, past_faults, proposing
from harness.run.context import Options, RunContext, claim_on, run_context, scorer_for
from harness.run.subjects import files_of, freeze_all, prepare_all

Finder = Callable[[RunContext, Collection[str]], tuple[dict[str, Found], str]]
"""Given the names of subjects, returns what a source has for each. It leaves out any that it
cannot finish now, and then also returns a message that says why, and what to do."""

FINDERS: dict[str, Finder] = {"history": past_faults.find, "writer": proposing.find}


def complete(context: RunContext) -> MutantSet:
    """The context's mutants, with no source pending and every witness seen to hold."""
    plan, mutants = context.plan, context.mutants
    _require_witnesses(context, mutants)  # Before anything is spent.
    _require_still_held(context, mutants)
    if not mutants.pending:
        return mutants
    files = [plan.folder / plan.parts[name].fault_files[source] for name, source in mutants.pending]
    before = {file: file.read_bytes() for file in files if file.exists()}
    unfinished = []
    for source in dict.fromkeys(source for _, source in mutants.pending):
        subjects = [name for name, wanted in mutants.pending if wanted == source]
        found, why = FINDERS[source](context, subjects)
        for name, each in found.items():
            mutation.freeze_faults(plan.parts[name], context.subjects[name].files, source, each)
        unfinished += [why] if why else []
    if unfinished:
        raise InputError("\n".join(unfinished))
    try:
        return freeze_all(plan, files_of(context.subjects))
    except InputError:  # A set that cannot be used takes the place of none that could.
        for file, content in before.items():
            write_durably(file, content)
        raise


def complete_alone(plan: Plan, mutants: MutantSet, options: Options) -> MutantSet:
    """The same outside a run, for `harness mutants`."""
    launcher.confinement()
    with writing(plan.output) as ledger:
        admission.require_open(plan, ledger.history)
        subjects = prepare_all(plan, progress=options.progress)
        with run_context(plan, subjects, mutants, ledger, options) as context:
            return complete(context)


def verify(plan: Plan, mutants: MutantSet, options: Options) -> tuple[int, dict[Claim, Flaw]]:
    """Try every witness anew, under plain pytest. Returns how many there are, and their flaws."""
    launcher.confinement()
    claims = _claims(plan, mutants, {mutant.id for mutant in mutants.all if mutant.witness})
    subjects = prepare_all(plan, progress=options.progress)
    with (
        tempfile.TemporaryDirectory() as cache,
        scorer_for(plan, subjects, options, Path(cache)) as scorer,
    ):
        return len(claims), witnesses.flaws(claims, subjects, scorer, plain=True)


def _require_witnesses(context: RunContext, mutants: MutantSet) -> None:
    claims = _claims(context.plan, mutants, mutants.unproved.keys())
    if flaws := witnesses.flaws(claims, context.subjects, context.scorer):
        lines = [
            f"{mutants.unproved[claim.mutant.id]}: mutant {claim.mutant.own_id!r}: {flaw.detail}"
            for claim, flaw in flaws.items()
        ]
        raise InputError("\n".join([*lines, "Mend the witness or the mutant, or remove either."]))


def _require_still_held(context: RunContext, mutants: MutantSet) -> None:
    """An edit outside a target can leave a fault with no effect, which would pass for room left."""
    now = context.subjects
    changed = {name for name, then in mutants.tried_on.items() if then != now[name].identity}
    ids = {m.id for m in mutants.all if m.source == "writer" and m.subject in changed}
    if flaws := witnesses.flaws(_claims(context.plan, mutants, ids), now, context.scorer):
        lines = [f"Mutant {claim.mutant.id!r}: {flaw.detail}" for claim, flaw in flaws.items()]
        remedy = "Undo that, or leave these out with `harness mutants --refreeze`."
        raise InputError(
            "\n".join([*lines, f"The subject has changed since they were frozen. {remedy}"])
        )


def _claims(plan: Plan, mutants: MutantSet, ids: Collection[str]) -> list[Claim]:
    homes = {m.id: target for target, members in mutants.by_target.items() for m in members}
    return [claim_on(plan, mutants, homes[m.id], m) for m in mutants.all if m.id in ids]
