"""What an agent is told when it is sent back."""

from typing import NamedTuple

from harness.hook.experiments import FoundExperiment

_MOST_QUOTED = 3


class Objection(NamedTuple):
    experiment: FoundExperiment | None  # None for the hook's own error.
    kind: str
    text: str

    @property
    def reason(self) -> str:
        """What is counted. Rewording a claim does not make it a new reason."""
        return f"{self.experiment.path if self.experiment else ''}:{self.kind}"


def explain(found: list[Objection]) -> str:
    parts = []
    by_path = {each.experiment.path: each.experiment for each in found if each.experiment}
    for experiment in by_path.values():
        own = [each.text for each in found if each.experiment is experiment]
        parts.append(f"The record of experiment {experiment.name} does not support your message.")
        parts += [f"- {text}" for text in own[:_MOST_QUOTED]]
        parts += _state_and_next_step(experiment)
    if len(by_path) > 1:
        parts.append("If you mean only one of these experiments, name it.")
    if by_path:
        parts.append(
            "Take the next step, or say plainly what is blocked and what was not measured."
        )
    return "\n".join(parts + [each.text for each in found if not each.experiment])


def _state_and_next_step(experiment: FoundExperiment) -> list[str]:
    from harness.drafts.permission import failing_checks

    state = experiment.state
    if state.damaged:
        step = (
            f"Next: tell the user that the record is damaged. {experiment.command('log')} shows "
            f"where."
        )
        return [f"No count can be trusted: {state.problem}", step]
    if not state.status:
        return [state.problem, f"Next: {experiment.command('run')}."]
    status = state.status
    lines = (
        [f"The gate is blocked: {failing_checks(status.assessment)}."]
        if status.assessment.failing
        else []
    )
    said = status.answer
    lines += [f"Answer: {said.headline} {said.tested}".rstrip(), f"Permitted: {said.conclusion}"]
    lines.append(f"Next: {status.guidance.next}")
    if status.guidance.hard_stop:
        lines.append("`harness decide` is for a person: ask, and do not run it yourself.")
    return lines
