"""Keeps the arms apart: before anything is spent, and by the models that then answer."""

from collections.abc import Iterator

from harness import writers
from harness.errors import InputError
from harness.model import FAULTS, Problem, Slot
from harness.plan import Plan
from harness.plan.typed_file import Key
from harness.record.suite_state import SuiteState
from harness.run.setup_rules import tasks_of
from harness.run.subjects import Subjects
from harness.writers import Forecast, model_names, named_files
from harness.writers.assignment import environment_fault


def require_distinct(plan: Plan) -> None:
    """Refuse a request that would not be what the plan says, and arms that would send the same."""
    first: dict[tuple[str, ...], Slot] = {}
    for slot, forecast in _forecasts(plan):
        if forecast.refusal:
            raise plan.file.error(_writer_key(plan, slot), f"in arm {slot.arm}, {forecast.refusal}")
        tasks, kind = tasks_of(plan, slot.levels), plan.writer(slot.levels).kind
        setup = plan.setup(slot.levels).within_reach(kind, "\n".join(tasks))
        given = setup.system_prompt if kind == "chat" else setup.digest
        twin = first.setdefault((forecast.request, given, *tasks), slot)
        if twin is not slot and not forecast.by_arm:
            factor = next(f for f, level in slot.levels.items() if twin.levels[f] != level)
            raise plan.file.error(
                ("factors", factor, slot.levels[factor]),
                f"arms {twin.arm} and {slot.arm} would send the same request, so comparing them "
                f"would measure nothing. Put {{{factor}}} in the task, or give the levels writers "
                "whose requests differ, or `files` that differ in what the writer reads.",
            )


def require_ready(plan: Plan, subjects: Subjects, wanted: list[Slot]) -> None:
    """Refuse a writer of these suites that could not start here. Spends nothing."""
    base = plan.folder.absolute()
    for slot in {(s.arm, plan.targets[s.target].subject): s for s in wanted}.values():
        spec, subject = plan.writer(slot.levels), subjects[plan.targets[slot.target].subject]
        try:
            writers.preflight(spec, base)
            there = {*subject.files, *plan.setup(slot.levels).files}
            if spec.agent:
                named_files.with_files(spec.agent.args or (), base, there)
            elif spec.script:
                named_files.located(spec.script, base, there, "command names")
        except InputError as error:
            raise plan.file.error(_writer_key(plan, slot), str(error)) from error


def budget_warnings(plan: Plan) -> list[str]:
    """One sentence for each kind of writer whose spending the budget may not see."""
    arms: dict[str, list[str]] = {}
    for slot, forecast in _forecasts(plan):
        # Most commands cost nothing, so only a plan that states a budget is told of them.
        if not forecast.priced and (plan.spec.budget or plan.writer(slot.levels).model):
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


class Answers:
    """Which models have answered for each arm. An alias can hide that two arms have the same."""

    def __init__(self, plan: Plan, states: dict[str, SuiteState]) -> None:
        self._plan = plan
        self._seen: dict[tuple[str, tuple[str, ...]], str] = {}  # An arm, by asked and answered.
        for slot in plan.slots:
            for attempt in states[slot.name].attempts:
                self._seen[plan.writer(slot.levels).model, attempt.attempted.models] = slot.arm

    def admit(self, slot: Slot, models: tuple[str, ...]) -> Problem | None:
        """Note who answered for `slot`, unless it has answered for an arm that asks for another."""
        asked = self._plan.writer(slot.levels).model
        for (other, theirs), arm in self._seen.items():
            if shared := model_names.shared(asked, models, other, theirs):
                return environment_fault(
                    f"Arm {slot.arm} asks for {asked} and arm {arm} for {other}, but both are "
                    f"{shared}. Name models that differ, or give both arms the same id."
                )
        self._seen[asked, models] = slot.arm
        return None


def _forecasts(plan: Plan) -> Iterator[tuple[Slot, Forecast]]:
    """A suite of each arm that the harness writes, and its writer's forecast."""
    for levels in plan.arms:
        if not (spec := plan.writer(levels)).folder:
            slot = Slot(levels=levels, target=next(iter(plan.targets)), replicate=1)
            yield slot, writers.forecast(spec, plan.folder.absolute())


def _writer_key(plan: Plan, slot: Slot) -> Key:
    if FAULTS in slot.levels:
        return ("mutants", "writer")
    factor = next(iter(plan.writers_of(slot.levels)), None)
    return ("factors", factor, slot.levels[factor], "writer") if factor else ("writer",)
