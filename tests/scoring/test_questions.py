"""What else the engine can say of a suite: its paths, its reach, and parts of it."""

from dataclasses import replace

import pytest
from scoring.projects import job_of, scorer_of, subject_of

from harness.processes import sandbox
from harness.scoring import BY_PLAIN_PYTEST, import_job, only_tests, scorer

LIB = """\
LIMIT = 10
CASES = [2]
def double(x):
    return x * 2
def half(x):
    return x / 2
def unused(x):
    try:
        return x - 1
    except TypeError:
        return 0
"""
EDITS = ("x * 2 => x * 3", "= 10 => = 1 // 0", "x - 1 => x + 1", "x / 2 => x / 4")
DOUBLE = "import inspect, lib\ndef test_double():\n    assert lib.double(2) == 4\n"
HALF = "import lib\ndef test_half():\n    assert lib.half(2) == 1\n"


@pytest.fixture
def subject():
    return subject_of({"lib.py": LIB})


def test_each_cell_says_how_it_was_settled_and_whether_it_was_reached(
    subject, tmp_path, monkeypatch
):
    job = job_of(subject, f"{DOUBLE}    inspect.signature(lib.half)\n", EDITS)
    for _ in ("scored", "cached"):
        with scorer_of(subject, tmp_path) as front:
            [scored] = front.score([job])
            assert front.reached([job]) == [frozenset(EDITS[:2])]
        assert (scored.outcomes, scored.paths) == ("kkss", "ffff")
        monkeypatch.setattr(scorer, "trace_cells", None)
        monkeypatch.setattr(scorer, "score_cells", None)


def test_reach_is_unknown_where_code_may_have_run_unseen(subject, tmp_path):
    thread = "    t = __import__('threading').Thread(target=lib.half, args=[1])\n    t.start()\n"
    child = "    __import__('os').system('true')\n"
    suites = [
        HALF,
        DOUBLE + child,
        f"{DOUBLE}    assert False\n",
        f"{DOUBLE}{thread}    t.join()\n",
    ]
    suites.append(f"{DOUBLE}    __import__('sys').settrace(None)\n")
    jobs = [job_of(subject, suite, EDITS) for suite in suites]
    jobs.append(replace(jobs[1], mutants=jobs[1].mutants[:1]))
    with scorer_of(subject, tmp_path) as front:
        assert front.reached(jobs) == [
            {EDITS[1], EDITS[3]},
            None,
            None,
            {*EDITS[:2], EDITS[3]},
            None,
            {EDITS[0]},
        ]


def test_importing_alone_catches_only_what_breaks_the_import(subject, tmp_path):
    with scorer_of(subject, tmp_path) as front:
        [scored] = front.score([import_job(subject, job_of(subject, DOUBLE, EDITS))])
    assert scored.outcomes == "skss"


@pytest.mark.slow
def test_a_failing_suite_is_narrowed_to_exactly_its_passing_tests(subject, tmp_path):
    suite = """\
import pytest, lib
def test_d():
    assert lib.half(2) == 7
@pytest.mark.parametrize("x", lib.CASES, ids="a::b [{}]".format)
def test_double(x):
    assert lib.double(x) == x + x
"""
    job = job_of(subject, suite, [EDITS[0], EDITS[3], "[2] => [3]"])
    with scorer_of(subject, tmp_path) as front:
        narrowed = only_tests(job, front.examine([job])[0].passed)
        forked, plain = front.score([narrowed, replace(narrowed, plain=True)])
        [nothing] = front.score([only_tests(job, [])])
    assert (forked.outcomes, plain.outcomes, nothing.outcomes) == ("kss", "kss", "sss")
    assert plain.paths == BY_PLAIN_PYTEST * 3


@pytest.mark.slow
def test_suites_with_different_samples_share_the_recount(subject, tmp_path, monkeypatch):
    jobs = [job_of(subject, DOUBLE, EDITS[::3]), job_of(subject, HALF, EDITS[2:])]
    runs, run = [], sandbox.start
    with scorer_of(subject, tmp_path) as front:
        expected = [scored.outcomes for scored in front.score(jobs)]
        monkeypatch.setattr(sandbox, "start", lambda *a, **k: runs.append(a) or run(*a, **k))
        assert front.recount(jobs, expected) == expected == ["ks", "sk"]
    assert len(runs) == 1 + 3


@pytest.mark.slow
def test_importing_alone_catches_what_goes_wrong_as_python_exits(tmp_path):
    subject = subject_of(
        {"lib.py": "import atexit, os\natexit.register(lambda: 0 and os._exit(2))\n"}
    )
    with scorer_of(subject, tmp_path) as front:
        job = job_of(subject, "", ["0 and => 1 and", "(2) => (1)"])
        [scored] = front.score([import_job(subject, job)])
    assert scored.outcomes == "ks"
