"""What is known about the arms' writers before anything is spent, in a dry run or a real one."""

from collections.abc import Iterator

from harness import writers
from harness.model import Slot
from harness.plan import Plan
from harness.plan.typed_file import Key
from harness.writers import Forecast


def require_distinct(plan: Plan) -> None:
    """Refuse a request that would not be what the plan says, and arms that would send the same."""
    first: dict[tuple[str, ...], Slot] = {}
    for slot, forecast in _forecasts(plan):
        if forecast.refusal:
            raise plan.file.error(_writer_key(plan, slot), f"in arm {slot.arm}, {forecast.refusal}")
        tasks = (
            plan.task(Slot(levels=slot.levels, target=target, replicate=1), 1).strip()
            for target in plan.targets
        )
        twin = first.setdefault((forecast.request, *tasks), slot)
        if twin is not slot and not forecast.by_arm:
            factor = next(f for f, level in slot.levels.items() if twin.levels[f] != level)
            raise plan.file.error(
                ("factors", factor, slot.levels[factor]),
                f"arms {twin.arm} and {slot.arm} would send the same request, so comparing them "
                f"would measure nothing. Put {{{factor}}} in the task, or give the levels writers "
                "whose requests differ.",
            )


def budget_warnings(plan: Plan) -> list[str]:
    """One sentence for each kind of writer whose spending the budget may not see."""
    if not plan.spec.budget:
        return []
    arms: dict[str, list[str]] = {}
    for slot, forecast in _forecasts(plan):
        if not forecast.priced:
            arms.setdefault(plan.writer(slot.levels).kind, []).append(slot.arm)
    return [
        f"The budget cannot pause the {kind} writer of {', '.join(names)}"
        + (
            " unless it writes its cost to $HARNESS_EFFORT_FILE."
            if kind == "command"
            else ": the cost of its calls is unknown. Set a limit with its provider."
        )
        for kind, names in arms.items()
    ]


def _forecasts(plan: Plan) -> Iterator[tuple[Slot, Forecast]]:
    """A suite of each arm that the harness writes, and its writer's forecast."""
    for levels in plan.arms:
        if not (spec := plan.writer(levels)).folder:
            slot = Slot(levels=levels, target=next(iter(plan.targets)), replicate=1)
            yield slot, writers.forecast(spec, plan.folder.absolute())


def _writer_key(plan: Plan, slot: Slot) -> Key:
    factor = next(iter(plan.writers_of(slot.levels)), None)
    return ("factors", factor, slot.levels[factor], "writer") if factor else ("writer",)
