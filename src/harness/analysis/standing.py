"""Where each suite stands in the loop of writing, vetting and repair, going by the record."""

from collections import defaultdict
from dataclasses import dataclass, field

from harness.history import Attempted, Decided, EffortCorrected, History, Option, Vetted
from harness.model import Effort, Problem, Reason, digest_of


@dataclass
class Standing:
    attempts: list[Attempted] = field(default_factory=list)
    vettings: dict[int, Vetted] = field(default_factory=dict)  # The latest, by attempt.
    fault: Problem | None = None  # Of the environment, when that is what happened last.
    effort: Effort = field(default_factory=Effort)
    retries: int = 0
    given_up: bool = False  # By a decision to count it as missed.
    accepted_content: str = ""

    @property
    def last(self) -> Attempted | None:
        return self.attempts[-1] if self.attempts else None

    @property
    def vetting(self) -> Vetted | None:
        return self.vettings.get(len(self.attempts))

    @property
    def files(self) -> dict[str, str]:
        """The suite so far: a failed attempt to repair it leaves it as it was."""
        return next((attempt.files for attempt in reversed(self.attempts) if attempt.files), {})

    @property
    def content(self) -> str:
        return digest_of(self.files) if self.files else ""

    @property
    def accepted(self) -> bool:
        return bool(self.content) and self.content == self.accepted_content

    @property
    def passes(self) -> bool:
        return self.vetting is not None and self.vetting.problem is None

    @property
    def problem(self) -> Problem | None:
        """Why it cannot be scored. None when it can, or awaits vetting."""
        if self.fault:
            return self.fault
        if not self.last:
            return Problem(reason=Reason.MISSING, detail="It has not been written.")
        return self.problem_of(len(self.attempts))

    def problem_of(self, number: int) -> Problem | None:
        vetting = self.vettings.get(number)
        return self.attempts[number - 1].problem or (vetting.problem if vetting else None)

    @property
    def needs_repair(self) -> bool:
        problem = self.problem_of(len(self.attempts)) if self.attempts else None
        return problem is not None and not problem.environment

    def repairs_left(self, rounds: int) -> int:
        repaired = [self.problem_of(number) for number in range(1, len(self.attempts))]
        used = sum(problem is not None and not problem.environment for problem in repaired)
        return max(0, rounds + self.retries - used)

    def stopped(self, rounds: int) -> bool:
        return self.needs_repair and not self.repairs_left(rounds)

    def is_open(self, rounds: int) -> bool:
        """Whether its writer is to be asked for it, or for a repair."""
        wanted = not self.attempts or (self.needs_repair and not self.stopped(rounds))
        return wanted and not self.given_up


def standings(history: History, revision: int, briefs: dict[str, str]) -> dict[str, Standing]:
    """By suite name. `briefs` gives each suite's; work done for another brief does not count."""
    found = {suite: Standing() for suite in briefs}
    worked_on: dict[str, str] = defaultdict(str)
    for entry in history.entries:
        event = entry.event
        if isinstance(event, Decided) and event.revision == revision:
            for suite in event.suites:
                if suite in found and worked_on[suite] in ("", briefs[suite]):
                    _decide(found[suite], event, suite)
        elif isinstance(event, Attempted | Vetted | EffortCorrected) and event.revision == revision:
            worked_on[event.suite] = event.brief
            if briefs.get(event.suite) == event.brief:
                _advance(found[event.suite], event)
    return found


def _advance(standing: Standing, event: Attempted | Vetted | EffortCorrected) -> None:
    if isinstance(event, Vetted):
        standing.vettings[event.number] = event
    elif isinstance(event, EffortCorrected):
        standing.effort = event.effort
    else:
        # A folder's effort.json is the suite's running total; other writers give each attempt's.
        total = event.writer == "folder"
        standing.effort = event.effort if total else standing.effort + event.effort
        standing.fault = event.problem if event.number is None else None
        if event.number is not None:
            standing.attempts.append(event)


def _decide(standing: Standing, decision: Decided, suite: str) -> None:
    standing.given_up = decision.option is Option.COUNT_AS_MISSED
    if decision.option is Option.RETRY:
        standing.retries += 1
    elif decision.option is Option.ACCEPT:
        standing.accepted_content = decision.contents[suite]
