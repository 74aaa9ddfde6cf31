"""One round of writing: several writers at once, arms in turn, within the budget."""

import signal
import threading
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import replace

from harness import writers
from harness.model import Problem, Reason, Slot, digest_of
from harness.record.history import Attempted, History
from harness.record.suite_state import SuiteState
from harness.run import assignments, levels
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


@contextmanager
def _interruptions_deferred() -> Iterator[list[int]]:
    """Collects Ctrl-C and SIGTERM, and lets the first take effect on leaving the block.

    KeyboardInterrupt can be raised between any two steps: inside a pool's `submit`, say, where it
    leaves a thread that the pool does not know of, or while the pool waits for its threads.
    """
    received: list[int] = []
    earlier = {}
    try:
        if threading.current_thread() is threading.main_thread():
            for kind in (signal.SIGINT, signal.SIGTERM):
                if callable(handler := signal.getsignal(kind)):
                    earlier[kind] = handler
                    signal.signal(kind, lambda number, frame: received.append(number))
        yield received
    finally:
        for kind, handler in earlier.items():
            signal.signal(kind, handler)
        if received:
            signal.raise_signal(received[0])


class _Round:
    def __init__(self, context: RunContext, states: dict[str, SuiteState]) -> None:
        self.context = context
        self.states = states
        self.stop = threading.Event()
        self.recording = threading.Lock()
        self.answers = levels.Answers(context.plan, states)
        self.faults: Counter[str] = Counter()
        self.not_asked: dict[str, str] = {}  # By writer: why it gets no more suites.
        self.held: dict[str, Problem] = {}
        self.limit = ""
        self.paused = ""

    def run(self, slots: list[Slot]) -> Obstacles:
        """However this ends, no writer's thread outlasts it."""
        options, waiting = self.context.options, deque(slots)
        repairs = any(self.states[slot.name].attempts for slot in slots)
        step = "Repairing suites" if repairs else "Writing suites"
        running: set[Future[None]] = set()
        with _interruptions_deferred() as interrupted, ThreadPoolExecutor(options.writers) as pool:
            try:
                while (waiting or running) and not interrupted:
                    options.progress(step, len(slots) - len(waiting) - len(running), len(slots))
                    room = len(running) < options.writers and not self.limit
                    if waiting and room and self.affordable(len(running)):
                        running.add(pool.submit(self.ask, waiting.popleft()))
                    elif running:
                        running = _after_one(running, interrupted)
                    else:
                        self.pause(waiting)
            finally:
                self.stop.set()  # Each writer then returns, and what it has spent is recorded.
        options.progress(step, len(slots), len(slots))
        cause = self.limit or self.paused
        return Obstacles(held=self.held, paused=f"The run is paused: {cause}" if cause else "")

    def affordable(self, running: int) -> bool:
        budget = self.context.plan.spec.budget
        if not budget:
            return True
        with self.recording:
            spent = costs(self.context.ledger.history)
        # Each running writer may cost as much as the dearest so far; before any is known, all.
        return sum(spent) + running * max(spent, default=budget.dollars) < budget.dollars

    def pause(self, waiting: deque[Slot]) -> None:
        """Holds back every arm, so that none is written at another time than the rest."""
        why = "A writer's limit paused the run before it was written."
        if not self.limit:
            budget = self.context.plan.spec.budget
            assert budget
            spent = sum(costs(self.context.ledger.history))
            self.paused = f"${spent:.2f} of ${budget.dollars:.2f} is spent. Raise budget.dollars."
            why = "The budget ran out before it was written."
        while waiting:
            self.hold(waiting.popleft(), why)

    def hold(self, slot: Slot, why: str) -> None:
        state = self.states[slot.name]
        unwritten = Problem(reason=Reason.MISSING, detail=why, environment=True)
        self.held[slot.name] = state.problem if state.problem and state.last else unwritten

    def ask(self, slot: Slot) -> None:
        """Runs in a thread of its own."""
        context = self.context
        job = assignments.assignment(
            context.plan,
            context.subject_of(slot.target),
            context.ledger,
            slot,
            self.states[slot.name],
        )
        writer = digest_of(job.spec.identity)
        if why := self.not_asked.get(writer):
            self.hold(slot, why)
            return
        delivery = writers.write(job, self.stop)
        with self.recording:
            if not (delivery.problem and delivery.problem.environment) and (
                shared := self.answers.admit(slot, delivery.models)
            ):
                delivery = replace(delivery, problem=shared, lasting=True)
            store = context.ledger.store
            context.ledger.append(
                assignments.entry(context.plan, store, slot, job.revision, job.attempt, delivery)
            )
            if (problem := delivery.problem) and problem.environment:
                self.held[slot.name] = problem
                self.limit = self.limit or delivery.limit
                self.faults[writer] += 1
                if delivery.lasting:
                    self.not_asked[writer] = problem.detail
                elif self.faults[writer] >= _FAULTS_BEFORE_HOLDING:
                    self.not_asked[writer] = f"Its writer kept failing. {problem.detail}"
            else:
                self.faults[writer] = 0


def _after_one(running: set[Future[None]], interrupted: list[int]) -> set[Future[None]]:
    """Those that are left once one has ended, or the run is interrupted."""
    while not interrupted:
        done, left = wait(running, timeout=0.05, return_when=FIRST_COMPLETED)
        if done:
            for future in done:
                future.result()
            return left
    return running
