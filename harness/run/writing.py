"""One round of writing: several writers at once, arms in turn, within the budget."""

import threading
from collections import Counter, deque
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from harness import writers
from harness.model import Problem, Reason, Slot, digest_of
from harness.record.history import Attempted, History
from harness.record.suite_state import SuiteState
from harness.run import assignments
from harness.run.context import Obstacles, RunContext

_FAULTS_BEFORE_HOLDING = 3  # In a row, for one writer: its provider is down, so stop asking.


def costs(history: History) -> list[float]:
    """What each call of a writer has cost, in every revision, as far as it is known."""
    called = [attempt.effort for attempt in history.all(Attempted) if attempt.writer != "folder"]
    totals = ((effort.verified + effort.self_reported).cost for effort in called)
    return [cost for cost in totals if cost is not None]


def write(context: RunContext, slots: list[Slot], states: dict[str, SuiteState]) -> Obstacles:
    specs = {slot.arm: context.plan.writer(slot.levels) for slot in slots}
    for spec in specs.values():
        writers.preflight(spec, context.plan.folder.absolute())
    return _Round(context, states).run(_interleaved(context.plan.slots, slots))


def _interleaved(planned: list[Slot], wanted: list[Slot]) -> list[Slot]:
    """Every arm's first suite before any arm's second, so that drift and pauses treat all alike."""
    targets = {target: i for i, target in enumerate(dict.fromkeys(s.target for s in planned))}
    return sorted(wanted, key=lambda slot: (slot.replicate, targets[slot.target]))


class _Round:
    def __init__(self, context: RunContext, states: dict[str, SuiteState]) -> None:
        self.context = context
        self.states = states
        self.stop = threading.Event()
        self.recording = threading.Lock()
        self.faults: Counter[str] = Counter()
        self.last_fault: dict[str, Problem] = {}
        self.held: dict[str, Problem] = {}
        self.paused = ""

    def run(self, slots: list[Slot]) -> Obstacles:
        options, waiting = self.context.options, deque(slots)
        repairs = any(self.states[slot.name].attempts for slot in slots)
        step = "Repairing suites" if repairs else "Writing suites"
        running: set[Future[None]] = set()
        with ThreadPoolExecutor(options.writers) as pool:
            try:
                while waiting or running:
                    options.progress(step, len(slots) - len(waiting) - len(running), len(slots))
                    if waiting and len(running) < options.writers and self.affordable(len(running)):
                        running.add(pool.submit(self.ask, waiting.popleft()))
                    elif running:
                        done, running = wait(running, return_when=FIRST_COMPLETED)
                        for future in done:
                            future.result()
                    else:
                        self.pause(waiting)
            except KeyboardInterrupt:
                self.stop.set()  # Each writer then returns, and what it has spent is recorded.
                raise
        options.progress(step, len(slots), len(slots))
        return Obstacles(held=self.held, paused=self.paused)

    def affordable(self, running: int) -> bool:
        budget = self.context.plan.spec.budget
        if not budget:
            return True
        with self.recording:
            spent = costs(self.context.ledger.history)
        # Each running writer may cost as much as the dearest so far; before any is known, all.
        return sum(spent) + running * max(spent, default=budget.dollars) < budget.dollars

    def pause(self, waiting: deque[Slot]) -> None:
        budget = self.context.plan.spec.budget
        assert budget
        spent = sum(costs(self.context.ledger.history))
        self.paused = f"The run is paused: ${spent:.2f} of ${budget.dollars:.2f} is spent."
        while waiting:
            self.hold(waiting.popleft(), "The budget ran out before it was written.")

    def hold(self, slot: Slot, why: str) -> None:
        state = self.states[slot.name]
        unwritten = Problem(reason=Reason.MISSING, detail=why, environment=True)
        self.held[slot.name] = state.problem if state.problem and state.last else unwritten

    def ask(self, slot: Slot) -> None:
        """Runs in a thread, where Ctrl-C cannot come between a delivery and its entry."""
        context = self.context
        job = assignments.assignment(context, slot, self.states[slot.name])
        writer = digest_of(job.spec.identity)
        if self.faults[writer] >= _FAULTS_BEFORE_HOLDING:
            self.hold(slot, f"Its writer kept failing. {self.last_fault[writer].detail}")
            return
        delivery = writers.write(job, self.stop)
        with self.recording:
            store = context.ledger.store
            context.ledger.append(
                assignments.entry(context.plan, store, slot, job.revision, job.attempt, delivery)
            )
            if delivery.problem and delivery.problem.environment:
                self.held[slot.name] = self.last_fault[writer] = delivery.problem
                self.faults[writer] += 1
            else:
                self.faults[writer] = 0
