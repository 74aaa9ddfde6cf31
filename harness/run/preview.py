"""`harness run --dry-run`: what a run would do, cost and be able to show. It writes nothing."""

from collections import Counter
from statistics import fmean

from harness import mutation
from harness.plan import Plan, validation
from harness.record.ledger import Record
from harness.run.context import states_of
from harness.run.experiment import admit, require_open
from harness.run.writing import costs
from harness.stats.power import describe_design
from harness.subject.prepare import prepare


def preview(plan: Plan) -> list[str]:
    history = Record(plan.output).history
    require_open(plan, history)
    subject = prepare(plan)
    mutants = mutation.freeze(plan, subject.files, save=False)
    admit(plan, subject, mutants, history)
    states, spec = states_of(plan, history), plan.spec
    cells = sum(len(mutants.by_target[slot.target]) for slot in plan.slots)
    lines = [
        f"{spec.name}: {len(plan.arms)} arms x {len(plan.targets)} targets x {spec.replicates} "
        f"replicates = {len(plan.slots)} suites, on {len(mutants.all)} mutants: {cells:,} cells."
    ]
    asked: Counter[str] = Counter()
    absent = 0
    for slot in plan.slots:
        if states[slot.name].is_open(spec.repair.rounds):
            if path := plan.suite_path(slot, history.revision_of(slot.target)):
                absent += not path.exists()
            else:
                asked[plan.writer(slot.levels).kind] += 1
    if absent:
        lines.append(f"{absent} suites are not in their folders yet, and would get assignments.")
    lines.append(_cost(plan, asked, costs(history), history.revision))
    return [*lines, *describe_design(plan.settings), *validation.warnings(plan)]


def _cost(plan: Plan, asked: Counter[str], spent: list[float], revision: int) -> str:
    spec = plan.spec
    if not asked:
        return "No writer would be called now, so nothing would be spent."
    driven = sum(not plan.writer(slot.levels).folder for slot in plan.slots)
    rewrites = driven * max(0, min(3, len(spec.amendments)) - revision + 1)
    most = (asked.total() + rewrites) * (1 + spec.repair.rounds)
    kinds = ", ".join(f"{kind}: {calls}" for kind, calls in asked.items())
    text = f"Writers would be called {asked.total()} times ({kinds}), and at most {most} times "
    text += "with every repair and amendment. "
    if spent:
        text += f"At the mean so far of ${fmean(spent):.2f} a call, that is "
        text += f"${fmean(spent) * asked.total():.2f} to ${fmean(spent) * most:.2f}. "
    else:
        text += "The cost of a call is unknown until one has been made. "
    return text + (
        f"The run pauses at ${spec.budget.dollars:.2f}." if spec.budget else "No budget is set."
    )
