"""One round of writing: several writers at once, arms in turn, within the budget."""

import signal
import threading
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import replace

from harness import writers
from harness.model import FAULTS, Problem, Reason, Slot, digest_of
from harness.plan.writer_specs import WriterSpec
from harness.record.history import Attempted, History
from harness.record.suite_state import SuiteState
from harness.run import assignments, levels
from harness.run.context import Obstacles, RunContext

_FAULTS_BEFORE_HOLDING = 3  # In a row, for one writer: its provider is down, so stop asking.
_HEADROOM = 2  # An agent's share of the budget is at least so many times the dearest call so far.


def costs(history: History, *, of_faults: bool = True) -> list[float]:
    """What each call of a writer has cost, in every revision, as far as it is known."""
    attempts = (a for a in history.all(Attempted) if of_faults or not a.suite.startswith(FAULTS))
    called = [attempt.effort for attempt in attempts if attempt.writer != "folder"]
    totals = ((effort.verified + effort.self_reported).cost for effort in called)
    return [cost for cost in totals if cost is not None]


def write(context: RunContext, slots: list[Slot], states: dict[str, SuiteState]) -> Obstacles:
    levels.require_ready(context.plan, context.subjects, slots)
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
        self.waiting: deque[Slot] = deque()
        self.asked_again: set[str] = set()  # Suites that were cut off at a share of the budget.
        # The writers that have yet to deliver anything, and so may be refused outright.
        slots = context.plan.slots
        self.unproved = {self.writer(s) for s in slots} - {
            self.writer(s) for s in slots if states[s.name].attempts
        }

    def spec(self, slot: Slot) -> WriterSpec:
        return self.context.plan.writer(slot.levels)

    def writer(self, slot: Slot) -> str:
        return digest_of(self.spec(slot).identity)

    def run(self, slots: list[Slot]) -> Obstacles:
        """However this ends, no writer's thread outlasts it."""
        options, waiting = self.context.options, self.waiting
        waiting += slots
        self.unproved &= set(map(self.writer, slots))
        several = len(set(map(self.writer, slots))) > 1
        repairs = any(self.states[slot.name].attempts for slot in slots)
        step = "Repairing suites" if repairs else "Writing suites"
        step = "Proposing faults" if any(slot.arm == FAULTS for slot in slots) else step
        running: dict[Future[None], tuple[str, float]] = {}  # Its writer, and dollars set aside.
        with _interruptions_deferred() as interrupted, ThreadPoolExecutor(options.writers) as pool:
            try:
                while (waiting or running) and not interrupted:
                    options.progress(step, len(slots) - len(waiting) - len(running), len(slots))
                    room = len(running) < options.writers and not self.limit
                    if waiting and several:  # Each makes one call before any makes a second.
                        busy, who = {who for who, _ in running.values()}, self.writer(waiting[0])
                        room &= who in self.unproved - busy or self.unproved.isdisjoint(busy)
                    aside = [dollars for _, dollars in running.values()]
                    if waiting and room and (share := self.share(waiting[0], aside)) is not None:
                        slot = waiting.popleft()
                        running[pool.submit(self.ask, slot, share)] = self.writer(slot), share
                    elif running:
                        left = _after_one(set(running), interrupted)
                        running = {future: running[future] for future in left}
                    else:
                        self.pause()
            finally:
                self.stop.set()  # Each writer then returns, and what it has spent is recorded.
        options.progress(step, len(slots), len(slots))
        cause = self.limit or self.paused
        return Obstacles(held=self.held, paused=f"The run is paused: {cause}" if cause else "")

    def share(self, slot: Slot, aside: list[float]) -> float | None:
        """The dollars to set aside for a call, beside those running. None if it cannot start."""
        plan, history = self.context.plan, self.context.ledger.history
        with self.recording:
            spent = costs(history)
            untried = all(attempt.writer == "folder" for attempt in history.all(Attempted))
        if (free := plan.budget - sum(spent) - sum(aside)) <= 0:
            return None
        # A call may cost as much as the dearest so far. The first may cost all of a stated budget.
        dearest = max(spent, default=free if plan.spec.budget and untried else 0)
        if not writers.takes_a_budget(self.spec(slot)):
            return dearest
        seats = min(self.context.options.writers - len(aside), len(self.waiting))
        if slot.name in self.asked_again:
            return None if aside else free
        if dearest:
            seats = min(seats, int(free / (_HEADROOM * dearest)))
        return free / max(seats, 1) if seats or not aside else None

    def pause(self) -> None:
        """Holds back every arm, so that none is written at another time than the rest."""
        why = "A writer paused the run before this was written."
        if not self.limit:
            self.paused = self.budget_spent()
            why = "The budget ran out before it was written."
        while self.waiting:
            self.hold(self.waiting.popleft(), why)

    def budget_spent(self) -> str:
        spent = sum(costs(self.context.ledger.history))
        return f"${spent:.2f} of ${self.context.plan.budget:.2f} is spent. Raise budget.dollars."

    def hold(self, slot: Slot, why: str) -> None:
        state = self.states[slot.name]
        unwritten = Problem(reason=Reason.MISSING, detail=why, environment=True)
        self.held[slot.name] = state.problem if state.problem and state.last else unwritten

    def ask(self, slot: Slot, dollars: float) -> None:
        """Runs in a thread of its own."""
        context = self.context
        job = assignments.assignment(
            context.plan,
            context.subject_of(slot.target),
            context.ledger,
            slot,
            self.states[slot.name],
        )
        if writers.takes_a_budget(job.spec):
            job = replace(job, dollars=dollars)
        writer = self.writer(slot)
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
            if delivery.over_budget and slot.name not in self.asked_again:
                self.asked_again.add(slot.name)  # With all that is left, if anything is.
                self.waiting.append(slot)
            elif (problem := delivery.problem) and problem.environment:
                self.held[slot.name] = problem
                self.limit = self.limit or self.cause_to_pause(slot, delivery)
                self.faults[writer] += 1
                if self.faults[writer] >= _FAULTS_BEFORE_HOLDING:
                    self.not_asked[writer] = f"Its writer kept failing. {problem.detail}"
            else:
                self.faults[writer] = 0
                self.unproved.discard(writer)

    def cause_to_pause(self, slot: Slot, failed: writers.Delivery) -> str:
        """Without one arm there is nothing to compare, so the others must not go on spending."""
        assert failed.problem
        if failed.over_budget:
            return self.budget_spent()
        if failed.limit or self.stop.is_set():
            return failed.limit
        if failed.lasting or self.writer(slot) in self.unproved:
            return f"the writer of {slot.arm} cannot work. {failed.problem.detail.rstrip('.')}."
        return ""


def _after_one(running: set[Future[None]], interrupted: list[int]) -> set[Future[None]]:
    """Those that are left once one has ended, or the run is interrupted."""
    while not interrupted:
        done, left = wait(running, timeout=0.05, return_when=FIRST_COMPLETED)
        if done:
            for future in done:
                future.result()
            return left
    return running
