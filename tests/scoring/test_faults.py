"""A fault of the machine is never a score, never a writer's fault, and never outlasts its cause."""

import os
import subprocess
import sys
import threading
from types import SimpleNamespace

import helpers
import pytest
from scoring.projects import job_of, scorer_of, subject_of

from harness.processes import children, launcher

LIB = "def double(x):\n    return x * 2\n"
SUITE = "import os, lib\ndef test_it():\n    assert lib.double(2) == 4\n"
SURVIVOR, CAUGHT = "* 2 => + 2", "* 2 => * 3"


@pytest.fixture
def subject():
    return subject_of({"lib.py": LIB})


@pytest.fixture
def unsandboxed(monkeypatch):
    """So that a suite can read a file of the test's, which stands for the date or for chance."""
    monkeypatch.setattr(launcher, "confinement", lambda: launcher.Confinement.DISPOSABLE)


def break_starts(monkeypatch, numbers):
    """These starts of a program, counted from 1, end as a sandbox does that cannot be made."""
    start, count = children.start, iter(range(1, 100))

    def unreliable(program, **options):
        if next(count) in numbers:
            program = ["/bin/sh", "-c", "echo 'bwrap: no namespace left'; exit 1"]
        return start(program, **options)

    monkeypatch.setattr(children, "start", unreliable)


@pytest.mark.slow
@pytest.mark.parametrize(("broken", "letter"), [([2], "s"), ([2, 3], "u")], ids=["once", "twice"])
def test_a_sandbox_that_cannot_start_is_no_catch(subject, tmp_path, monkeypatch, broken, letter):
    job = job_of(subject, SUITE, [SURVIVOR], plain=True)
    with scorer_of(subject, tmp_path) as scorer:
        with monkeypatch.context() as patch:
            break_starts(patch, broken)
            [scored] = scorer.score([job])
        break_starts(monkeypatch, broken)
        assert (scored.outcomes, scorer.recount([job], ["k"])) == (letter, [letter])
    if letter == "u":
        assert scored.problem.environment
        assert "pytest did not start (bwrap: no namespace left)" in scored.problem.detail


def test_a_worker_that_cannot_start_blames_no_writer(subject, tmp_path, monkeypatch):
    with scorer_of(subject, tmp_path) as scorer:
        break_starts(monkeypatch, [1, 2, 3])
        [broken], [mended] = (scorer.examine([job_of(subject, SUITE)]) for _ in range(2))
    assert broken.problem.environment
    assert "no namespace left" in broken.problem.detail
    assert mended.problem is None


@pytest.mark.slow
def test_a_mutant_that_stops_pytest_from_being_imported_is_caught(tmp_path):
    subject = subject_of({"py.py": "import _pytest._py.path as path\nONE = 1\n"})
    job = job_of(subject, "def test_it(): ...\n", ["py.py: = 1 => = 1 // 0"])
    with scorer_of(subject, tmp_path) as scorer:
        [scored] = scorer.score([job])
    assert (scored.outcomes, scored.paths) == ("k", "p")


@pytest.mark.parametrize(("blocks", "files"), [(300, 10**6), (10**7, 3)], ids=["bytes", "files"])
def test_a_full_temporary_folder_is_the_machines_fault(
    subject, tmp_path, monkeypatch, blocks, files
):
    full = SimpleNamespace(f_bavail=blocks, f_frsize=4096, f_files=10**6, f_favail=files)
    monkeypatch.setattr(os, "statvfs", lambda _: full)
    job = job_of(subject, SUITE, [CAUGHT])
    with scorer_of(subject, tmp_path) as scorer:
        [examination], [scored] = scorer.examine([job]), scorer.score([job])
        assert (scored.outcomes, scorer.recount([job], ["k"])) == ("u", ["u"])
    for problem in (examination.problem, scored.problem):
        assert problem.environment
        assert "set TMPDIR" in problem.detail
    monkeypatch.undo()
    with scorer_of(subject, tmp_path) as scorer:
        assert scorer.examine([job])[0].problem is None
        assert (scorer.score([job])[0].outcomes, scorer.recount([job], ["k"])) == ("k", ["k"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("run", "fault"),
    [(1, "os.kill(os.getpid(), 9)"), (3, "raise OSError(28, os.strerror(28))")],
    ids=["out-of-memory", "out-of-room"],
)
def test_a_shortage_that_passes_does_not_fail_a_suite(subject, tmp_path, unsandboxed, run, fault):
    suite = (
        f"{SUITE}    with open({str(tmp_path / 'tally')!r}, 'a', buffering=1) as tally:\n"
        f"        tally.write('\\n')\n        if tally.tell() == {run}:\n            {fault}\n"
    )
    with scorer_of(subject, tmp_path) as scorer:
        assert scorer.examine([job_of(subject, suite)])[0].problem is None
    assert len((tmp_path / "tally").read_text()) == 5 + 1


def test_a_disk_quota_is_the_machines_fault(subject, tmp_path):
    suite = f"import errno\n{SUITE}    raise OSError(errno.EDQUOT, os.strerror(errno.EDQUOT))\n"
    with scorer_of(subject, tmp_path) as scorer:
        problem = scorer.examine([job_of(subject, suite)])[0].problem
    assert (problem.environment, "quota" in problem.detail) == (True, True)


@pytest.mark.slow
def test_a_file_size_limit_costs_no_repair_and_lifting_it_is_enough(tmp_path, shared_cache):
    shop = helpers.shop(tmp_path / "experiment")
    large = "\ndef test_file(tmp_path):\n    (tmp_path / 'f').write_bytes(bytes(9 << 20))\n"
    shop.write({"suites/b-1.py": helpers.suite("large") + large})
    limited = ["/bin/sh", "-c", 'ulimit -f 4096; exec "$@"', "sh", sys.executable, "-m", "harness"]
    subprocess.run([*limited, "run"], cwd=shop.folder, check=True, capture_output=True)
    faults = shop.check()["checks"]["denominator"]["excluded"]
    assert {(fault["environment"], "ulimit -f" in fault["detail"]) for fault in faults} == {
        (True, True)
    }
    assert shop.run()["gate"] == "open"


@pytest.mark.slow
def test_an_examination_follows_a_cause_that_comes_and_goes(subject, tmp_path, unsandboxed):
    expired = tmp_path / "expired"
    job = job_of(subject, f"{SUITE}    assert not os.path.exists({str(expired)!r})\n")

    def passes(**options):
        with scorer_of(subject, tmp_path / "cache") as scorer:
            return scorer.examine([job], **options)[0].problem is None

    assert passes()
    expired.touch()
    assert [passes(), passes(fresh=True), passes()] == [True, False, False]
    expired.unlink()
    assert passes()


@pytest.mark.slow
def test_cut_off_or_unreadable_cache_files_cost_only_time(subject, tmp_path):
    job = job_of(subject, SUITE, [CAUGHT])

    def answers():
        with scorer_of(subject, tmp_path) as scorer:
            ask = (scorer.examine, scorer.score, scorer.reached)
            return [each([job]) for each in ask], scorer.recount([job], ["k"])

    before = answers()
    [file] = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:5000] + b"\xff\0")
    assert answers() == before
    assert file.stat().st_size > 5002  # It was made again.
    file.unlink()
    file.mkdir()
    assert answers() == before


def test_nothing_runs_on_once_an_interrupted_scorer_is_closed(subject, tmp_path):
    def interrupt(step, done, total):
        if done:
            raise KeyboardInterrupt

    waiting = job_of(subject, "import time\ntime.sleep(600)\n", [CAUGHT])
    threads = set(threading.enumerate())
    with (
        pytest.raises(KeyboardInterrupt),
        scorer_of(subject, tmp_path, jobs=2, progress=interrupt) as scorer,
    ):
        scorer.score([waiting, job_of(subject, SUITE, [CAUGHT])])
    assert set(threading.enumerate()) <= threads
