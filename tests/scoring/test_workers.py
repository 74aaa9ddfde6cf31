"""A worker serves one suite after another, and none can tell."""

from dataclasses import replace

import pytest
from scoring.projects import job_of, scorer_of, subject_of

from harness.model import Runnable
from harness.processes import children, sandbox
from harness.scoring import pool

LIB = "def double(x):\n    return x * 2\n"
TIDY = """\
import json, os, pathlib, lib
def test_tidy():
    assert not list(pathlib.Path.home().rglob("*left*"))
    assert lib.double(2) == 4 and not hasattr(json, "left")
"""
UNTIDY = """\
import json, pathlib
def test_untidy():
    json.left = True
    for folder in ("/tmp", "/dev/shm", pathlib.Path.home(), "."):
        pathlib.Path(folder, "left").touch()
    pathlib.Path("lib.py").write_text("")
"""
DAEMON = """\
import subprocess
def test_daemon():
    subprocess.Popen(["sleep", "600"], start_new_session=True)
"""


@pytest.fixture
def starts(monkeypatch):
    made, start = [], sandbox.start
    monkeypatch.setattr(sandbox, "start", lambda *a, **k: made.append(a) or start(*a, **k))
    return made


@pytest.mark.slow
@pytest.mark.external
@pytest.mark.parametrize(("first", "workers"), [(UNTIDY, 1), (DAEMON, 2)], ids=["files", "process"])
def test_a_worker_is_used_again_only_if_nothing_is_left(
    bubblewrap, tmp_path, starts, first, workers
):
    subject = subject_of({"lib.py": LIB})
    jobs = [job_of(subject, s, ["* 2 => * 3"]) for s in ({"test_left.py": first}, TIDY)]
    with scorer_of(subject, tmp_path) as scorer:
        assert [scorer.reached([job]) for job in jobs][1] == [{"* 2 => * 3"}]
    assert len(starts) == workers


@pytest.mark.slow
def test_files_that_change_how_python_starts_get_a_worker_of_their_own(tmp_path):
    subject = subject_of({"lib.py": LIB})
    job = job_of(subject, TIDY, ["* 2 => * 3"])
    files = {
        "sitecustomize.py": b"import json\njson.left = True\n",
        "test_it.py": b"import json\ndef test_it():\n    assert json.left\n",
    }
    custom = replace(job, runnable=Runnable(files=files, paths=("test_it.py",)))
    jobs = [job, custom, job_of(subject, f"{TIDY}\n", ["* 2 => * 3"])]
    with scorer_of(subject, tmp_path) as scorer:
        assert scorer.reached(jobs) == [{"* 2 => * 3"}, frozenset(), {"* 2 => * 3"}]


@pytest.mark.slow
def test_targets_share_the_clean_runs_of_a_suite_but_not_its_placebo(tmp_path, starts):
    subject = subject_of({"lib.py": LIB, "read.py": LIB, "idle.py": LIB})
    job = job_of(subject, f"{TIDY}    assert open('read.py').read() == {LIB!r}\n")
    steps = []
    with scorer_of(subject, tmp_path, progress=lambda *step: steps.append(step)) as scorer:
        found = scorer.examine([replace(job, code=(f"{n}.py",)) for n in ("lib", "read", "idle")])
    assert [each.problem and each.problem.reason for each in found] == [
        None,
        "inspects-source",
        None,
    ]
    assert [len(each.findings) for each in found] == [0, 0, 1]
    assert steps[-1] == ("Examining suites", 1, 1)


@pytest.mark.slow
def test_the_cpu_time_of_tests_is_counted(tmp_path):
    subject = subject_of({"lib.py": LIB})
    busy = "import time\ndef test_busy():\n    while time.process_time() < 2: pass\n"
    before = children.cpu_seconds()
    with scorer_of(subject, tmp_path) as scorer:
        scorer.reached([job_of(subject, busy, ["* 2 => * 3"])])
    assert children.cpu_seconds() - before >= 2


@pytest.mark.slow
def test_a_cell_neither_starts_a_session_nor_rewrites_the_suite(tmp_path):
    # A mutant survives only if both were done before it was put on disk.
    suite = """\
import glob, os, lib
def test_it(pytestconfig):
    if lib.double(1) != 2:
        mutated = os.stat("lib.py").st_ctime
        [rewritten] = glob.glob(os.path.dirname(__file__) + "/__pycache__/*.pyc")
        assert os.stat(rewritten).st_mtime < mutated
        terminal = pytestconfig.pluginmanager.get_plugin("terminalreporter")
        assert terminal._session_start.time < mutated
"""
    subject = subject_of({"lib.py": LIB})
    with scorer_of(subject, tmp_path) as scorer:
        [scored] = scorer.score([job_of(subject, suite, ["* 2 => * 3", "* 2 => * 4"])])
    # A file's time is coarse, so the first may seem to come before the session.
    assert scored.outcomes[1] == "s"


@pytest.mark.slow
@pytest.mark.parametrize(("most_idle", "workers"), [(2, 2), (0, 3)])
def test_a_worker_waits_for_its_subject_while_there_is_room(
    tmp_path, starts, monkeypatch, most_idle, workers
):
    monkeypatch.setattr(pool, "_MOST_IDLE", most_idle)
    subjects = {name: subject_of({"lib.py": f"{LIB}# {name}\n"}) for name in "ab"}
    with scorer_of(subjects, tmp_path) as scorer:
        for number, name in enumerate("aba"):
            job = job_of(subjects[name], f"{TIDY}# {number}\n", ["* 2 => * 3"])
            assert scorer.reached([replace(job, subject=name)]) == [{"* 2 => * 3"}]
    assert len(starts) == workers
