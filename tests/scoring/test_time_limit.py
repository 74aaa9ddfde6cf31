"""The engine and the recount have one time limit, and it is on each test."""

import os
from dataclasses import replace

import pytest
from scoring.projects import job_of, scorer_of, subject_of

from harness.scoring.worker import clock

LIB = """\
import functools, time
@functools.cache
def slow():
    end = time.process_time() + 0.003
    while time.process_time() < end:
        pass
def pause():
    time.sleep(0.001)
class Guard:
    def __del__(self, sleep=time.sleep):
        sleep(0)
GUARD = Guard()
"""
MEMO = """\
import lib
def test_warm():
    lib.slow()
def test_memo():
    for _ in range(100):
        lib.slow()
"""
CASES = """\
import pytest, lib
@pytest.mark.parametrize("n", range(12))
def test_pause(n):
    lib.pause()
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("suite", "edit", "letter"),
    [
        (MEMO, "@functools.cache => ", "s"),
        (CASES, "0.001 => 1.001", "s"),
        (MEMO, "sleep(0) => sleep(3600)", "t"),
    ],
    ids=["a-lost-memo", "many-slower-cases", "a-hang-at-exit"],
)
def test_a_fork_and_plain_pytest_agree(tmp_path, suite, edit, letter):
    subject = subject_of({"lib.py": LIB})
    job = job_of(subject, suite, [edit])
    with scorer_of(subject, tmp_path, jobs=2) as scorer:
        answers = scorer.score([job, replace(job, plain=True)])
    assert [each.outcomes + each.paths for each in answers] == [f"{letter}f", f"{letter}p"]


def test_each_test_is_allowed_ten_times_its_clean_time_and_five_seconds():
    limits = clock.Ending(seconds={"quick": 0, "slow": 2}).limits()
    assert limits == clock.Limits(otherwise=25, by_test={"quick": 5, "slow": 25})


def test_the_test_that_passes_its_limit_is_named_and_noise_is_ignored():
    ours, theirs = os.pipe()
    os.write(theirs, b'["begun", "a"]\nnoise\n7\n["begun", "b"]\n')
    ending = clock.follow(ours, lambda: None, clock.Limits(3600, {"b": 0.01}))
    os.close(ours)
    os.close(theirs)
    assert ending.verdict() == ("t", ["b"])


@pytest.mark.parametrize(("load", "letter"), [(1, "t"), (40, "s")])
def test_a_crowded_machine_lengthens_the_limit(monkeypatch, load, letter):
    monkeypatch.setattr(os, "getloadavg", lambda: (load, 0, 0))
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    seconds = iter(range(100))  # One for each look at the clock.
    monkeypatch.setattr(clock, "monotonic", lambda: next(seconds))
    statuses = iter([None] * 4 + [0])
    ours, theirs = os.pipe()
    os.write(theirs, b'["begun", "a"]\n')
    os.close(theirs)
    ending = clock.follow(ours, lambda: next(statuses), clock.Limits(2))
    os.close(ours)
    assert ending.verdict()[0] == letter
