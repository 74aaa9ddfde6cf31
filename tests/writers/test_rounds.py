"""A round of writing, and the taking of folders, on a real plan and ledger but with no scoring."""

import signal
import threading
from contextlib import ExitStack

import pytest

from harness import writers
from harness.model import Effort, Figures
from harness.plan import load_plan
from harness.record.history import Amended, Attempted
from harness.record.ledger import writing as locked
from harness.run import folders, writing
from harness.run.context import Options, RunContext
from harness.writers import Delivery
from harness.writers.assignment import INTERRUPTED, environment_fault

SUITE = {"test_a.py": b"def test_a(): ...\n"}


@pytest.fixture
def context_of(shop, subject):
    def context_of(options=None, look=None, **changes):
        plan = load_plan(shop.plan(**changes).folder)
        return RunContext(
            plan=plan.with_replicates(look or plan.replicates),
            subjects={"": subject},
            mutants=None,
            ledger=stack.enter_context(locked(plan.output)),
            scorer=None,
            options=options or Options(writers=1),
        )

    with ExitStack() as stack:
        yield context_of


@pytest.fixture
def round_of(context_of, monkeypatch):
    """Two arms of two suites, whose writer is the given function."""

    def round_of(write, models=("one-1", "two-2"), kind="codex", **options):
        monkeypatch.setattr(writers, "preflight", lambda spec, base: None)
        monkeypatch.setattr(writers, "write", write)
        levels = [{"writer": {kind: {"model": model}}} for model in models]
        factors = {"model": dict(zip("ab", levels, strict=True))}
        options = Options(**{"writers": 1} | options)
        return context_of(options, factors=factors, writer=None, task="Test.", replicates=2)

    return round_of


def run(context):
    states = context.states()
    wanted = [slot for slot in context.plan.slots if not states[slot.name].attempts]
    return writing.write(context, wanted, states)


def attempts(context):
    return [(each.suite, each.number) for each in context.ledger.history.all(Attempted)]


@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("moments", ["start", "start join"])
def test_no_thread_outlasts_an_interrupted_round(round_of, monkeypatch, blow, moments):
    """The signal comes while the pool starts a thread, and again while it waits for it."""
    begun, awaited = threading.Event(), threading.Event()

    def write(job, stop):
        begun.set()
        assert stop.wait(30)
        assert awaited.wait(30)
        return Delivery(problem=INTERRUPTED)

    class Struck(threading.Thread):
        def start(self):
            super().start()
            begun.wait(30)
            signal.raise_signal(blow)

        def join(self):
            if "join" in moments:
                signal.raise_signal(blow)
            awaited.set()
            super().join()

    context = round_of(write)
    monkeypatch.setattr(threading, "Thread", Struck)
    earlier = signal.signal(blow, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            run(context)
        assert attempts(context) == [("a/price/1", None)]
        assert signal.getsignal(blow) is signal.default_int_handler
    finally:
        signal.signal(blow, earlier)
        awaited.set()


def test_an_error_in_one_thread_stops_the_other_writers(round_of):
    stopped = []

    def write(job, stop):
        if job.slot.arm == "b":
            raise OSError("The disk is full.")
        stopped.append(stop.wait(30))
        return Delivery(problem=INTERRUPTED)

    with pytest.raises(OSError, match="disk"):
        run(round_of(write, writers=2))
    assert stopped == [True]


def test_a_lasting_limit_pauses_every_arm(round_of):
    refused = Delivery(problem=environment_fault("429"), limit="it is late. Wait until noon.")
    context = round_of(lambda job, stop: refused if job.slot.arm == "b" else Delivery(files=SUITE))
    obstacles = run(context)
    assert obstacles.paused == "The run is paused: it is late. Wait until noon."
    assert attempts(context) == [("a/price/1", 1), ("b/price/1", None)]
    assert [problem.environment for problem in obstacles.held.values()] == [True] * 3


@pytest.mark.parametrize(
    ("asked", "answered", "apart"),
    [
        (("sonnet", "claude-sonnet-5-6"), ("claude-sonnet-5-6",) * 2, False),
        (("gpt-4o", "gpt-4o-2024-08-06"), ("gpt-4o-2024-08-06",) * 2, False),
        (("gpt-4o", "gpt-4o-2024-08-06"), ("", ""), False),
        (("gpt-4o", "gpt-4o-2024-05-13"), ("gpt-4o-2024-08-06", "gpt-4o-2024-05-13"), True),
        (("sonnet", "sonnet"), ("claude-sonnet-5-6",) * 2, True),
    ],
)
def test_one_model_never_answers_for_arms_that_ask_for_two(round_of, asked, answered, apart):
    def write(job, stop):
        return Delivery(files=SUITE, models=tuple(answered[job.slot.arm == "b"].split()))

    context = round_of(write, models=asked)
    for _ in range(2):  # A later run knows from the record.
        held = run(context).held
        assert sorted(held) == ([] if apart else ["a/price/2", "b/price/1", "b/price/2"])
        assert apart or "but both are" in held["b/price/1"].detail
        assert all(each.environment for each in held.values())
    assert len(attempts(context)) == (4 if apart else 3)  # Arm b is asked once in each run.


@pytest.mark.parametrize("at_once", [1, 4])
def test_a_model_refused_at_its_first_call_pauses_every_arm(round_of, at_once):
    refused = Delivery(problem=environment_fault("404: no such model"))
    context = round_of(
        lambda job, stop: refused if job.slot.arm == "b" else Delivery(files=SUITE), writers=at_once
    )
    paused = run(context).paused
    assert paused == "The run is paused: the writer of b cannot work. 404: no such model."
    assert sorted(attempts(context)) == [("a/price/1", 1), ("b/price/1", None)]


@pytest.mark.parametrize("at_once", [1, 4])
@pytest.mark.parametrize(("cost", "written"), [(1, 4), (12, 1), (50, 0)])
def test_agents_together_stay_within_the_default_budget(round_of, at_once, cost, written):
    def write(job, stop):
        spent = Effort(verified=Figures(cost=min(cost, job.dollars)))
        if cost > job.dollars:
            return Delivery(problem=environment_fault("Cut."), over_budget=True, effort=spent)
        return Delivery(files=SUITE, effort=spent)

    context = round_of(write, models=("one-1", "one-1"), kind="claude-code", writers=at_once)
    obstacles = run(context)
    assert sum(writing.costs(context.ledger.history)) == pytest.approx(min(4 * cost, 20))
    assert ("$20.00 of $20.00 is spent" in obstacles.paused) is (cost > 1)
    delivered = sum(number is not None for _, number in attempts(context))
    assert delivered + len(obstacles.held) == 4
    assert delivered == written or at_once > 1


def test_suites_of_a_later_look_or_an_unamended_target_are_not_left_out(shop, context_of):
    targets = {name: {"code": "shop.py"} for name in ("price", "tax")}
    writer = {"folder": "s/{revision}-{model}-{target}-{replicate}.py"}
    names = ["1-a-price-1", "1-a-tax-1", "1-a-tax-2", "1-a-tax-3", "2-a-price-1", "2-c-price-1"]
    shop.write({f"s/{name}.py": f"# {name}" for name in names})
    context = context_of(look=1, targets=targets, writer=writer, replicates=[1, 2])
    context.ledger.append(Amended(revision=2, text="More.", targets=("price",)))
    [warning] = folders.take(context).warnings
    assert warning.endswith("(2): s/1-a-tax-3.py, s/2-c-price-1.py")
    taken = [(each.suite, each.revision) for each in context.ledger.history.all(Attempted)]
    assert taken == [("a/price/1", 2), ("a/tax/1", 1)]
