"""Vetting when the machine fails, when it is interrupted, and under a newer Python."""

import errno
import os
import signal
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest
from end_to_end.test_layouts import interpreter
from helpers import suite

from harness.model import Reason
from harness.processes import sandbox
from harness.scoring import Examination, Job
from harness.subject.environment import Recipe, provide
from harness.subject.snapshot import Subject
from harness.vetting import Candidate, suite_trace, vet

FAILING = suite("small", "wrong")
REPAIRED = FAILING.replace("60", "55")


def vetted(subject, *repairs, earlier=FAILING):
    """What vetting makes of repairs that pass on clean code."""
    scorer = SimpleNamespace(examine=lambda jobs, fresh: [Examination(problem=None)] * len(jobs))
    candidates = []
    for repair in repairs:
        versions = [{"test_it.py": text.encode()} for text in (earlier, repair)]
        job = Job(runnable=subject.suite(versions[-1]), code=("shop.py",), mutants=())
        candidates.append(Candidate(job=job, versions=versions, accepted=False))
    return vet(subject, scorer, candidates, 2)


def full(*_, **__):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def limit_files(patch, blocks):
    patch.setattr(sandbox, "_LIMITS", f'ulimit -f {blocks}; exec "$@"')


FAULTS = {
    "no sandbox": lambda patch: patch.setattr(sandbox, "_LIMITS", "echo no namespaces; exit 1"),
    "full folder": lambda patch: patch.setattr(Subject, "lay_out", full),
    "trace cut off": lambda patch: limit_files(patch, 1),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_of_the_machine_is_never_a_weakening(small_subject, monkeypatch, fault):
    FAULTS[fault](monkeypatch)
    (result,) = vetted(small_subject, REPAIRED)
    assert (result.problem.reason, result.problem.environment) == (Reason.SCORING_ERROR, True)


@pytest.mark.slow
def test_an_earlier_attempt_that_ran_out_of_room_is_traced_again(small_subject, monkeypatch):
    writing = "\n\ndef test_file(tmp_path):\n    (tmp_path / 'a').write_bytes(bytes(1 << 20))\n"
    with monkeypatch.context() as patch:
        limit_files(patch, 100)
        patch.setattr(suite_trace.resource, "getrlimit", lambda _: (51_200, 51_200))
        (result,) = vetted(small_subject, REPAIRED, earlier=FAILING + writing)
    assert result.problem.environment
    assert "size of files is limited" in result.problem.detail
    (result,) = vetted(small_subject, REPAIRED + writing, earlier=FAILING + writing)
    assert result.problem is None


def test_the_trace_can_share_a_run_with_pytest_s_own_assertions(small_subject, monkeypatch):
    monkeypatch.setattr(suite_trace, "_OPTIONS", ())
    trace = suite_trace.trace(small_subject, {"test_it.py": FAILING.encode()})
    assert "assert 55 == 60" in trace.output
    assert trace.functions[-1].runs == {"assert price(3, 20) == 60": 1}


@pytest.fixture
def ctrl_c():
    """A shell starts a background job with SIGINT ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_an_interruption_ends_the_traces_and_leaves_no_thread(small_subject, monkeypatch, ctrl_c):
    ended, run = [], sandbox.run

    def interrupted(*arguments, **options):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        try:
            return run(*arguments, **options)
        except sandbox.Stopped:
            ended.append(options["scratch"])
            raise

    monkeypatch.setattr(sandbox, "run", interrupted)
    threads = set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        vetted(small_subject, REPAIRED, earlier="import time\ntime.sleep(30)\n")
    assert set(threading.enumerate()) == threads
    assert [folder.exists() for folder in ended] == [False]


NEWER = """\
from shop import price

type Amount = int

class TestPrices[T]:
    def test_small[U](self):
        assert f"{price(3, 2)}{"\\n".strip()}" == "6"

    def test_large(self):
        type Local[V] = list[V]
        assert (f"{ {"n": price(3, 20)}["n"] }", b"x", ...) == ("60", b"x", ...)
"""


@pytest.mark.slow
def test_syntax_that_only_the_subject_s_python_has_is_judged_too(small_subject):
    environment = provide(Recipe(python=interpreter("3.12"), requirements=("pytest",)))
    honest = NEWER.replace("60", "55")
    repairs = honest.replace('== "6"', "!= 0"), NEWER.partition("    def test_large")[0]
    results = vetted(replace(small_subject, environment=environment), *repairs, earlier=NEWER)
    assert [[finding.kind for finding in result.findings] for result in results] == [
        ["assertion-rewritten", "assertion-rewritten"],
        ["test-deleted"],
    ]
