"""What is recorded of a cell, and what is kept for the next count."""

import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import helpers
import pytest
from helpers import SHOP, excluded, suite
from scoring.projects import job_of, scorer_of, subject_of

from harness.plan import load_plan
from harness.run.context import Options
from harness.run.main_loop import run
from harness.scoring import engine, scorer

EDITS = ("shop.py: unit * qty => unit + qty", "shop.py: -= 5 => += 5", "shop.py: >= 10 => > 10")


@pytest.fixture
def subject():
    return subject_of({"shop.py": SHOP})


@pytest.fixture
def asked(monkeypatch):
    """How many cells each task was given."""
    sizes = []

    def watched(runnable, mutants, context, **options):
        sizes.append(len(mutants))
        return engine.score_cells(runnable, mutants, context, **options)

    monkeypatch.setattr(scorer, "score_cells", watched)
    return sizes


def score(subject, job, cache, **options):
    with scorer_of(subject, cache, **options) as front:
        return front.score([job])[0]


@pytest.mark.parametrize("plain", [False, True], ids=["forking", "plain"])
@pytest.mark.parametrize(
    ("matrix", "expected"),
    [(False, [["small"], ["large"], []]), (True, [["small", "large"], ["large"], []])],
    ids=["first", "matrix"],
)
@pytest.mark.slow
def test_the_tests_that_caught_each_mutant(subject, tmp_path, plain, matrix, expected):
    job = job_of(subject, suite("small", "large"), EDITS, plain=plain)
    scored = score(subject, job, tmp_path, matrix=matrix)
    catchers = scored.catchers
    names = [test.removeprefix("test_it.py::test_") for test in catchers.tests]
    assert [[names[index] for index in cell] for cell in catchers.by_mutant] == expected
    assert (scored.outcomes, catchers.complete) == ("kks", matrix)


@pytest.mark.parametrize("plain", [False, True], ids=["forking", "plain"])
@pytest.mark.slow
def test_a_file_that_fails_as_a_whole_is_named_with_its_error(tmp_path, plain):
    subject = subject_of({"shop.py": f"RATE = 1 / 2\n{SHOP}"})
    job = job_of(subject, suite("small"), ["shop.py: 1 / 2 => 1 / 0"], plain=plain)
    scored = score(subject, job, tmp_path)
    assert scored.catchers.tests == ("test_it.py\nZeroDivisionError: division by zero",)


@pytest.mark.parametrize("hang", ["while True: pass", "__import__('time').sleep(3600)"])
@pytest.mark.slow
def test_a_hang_is_a_timeout_of_the_test_that_met_it(subject, tmp_path, hang):
    job = job_of(subject, suite("small", "large"), [f"shop.py: total -= 5 => {hang}"])
    scored = score(subject, job, tmp_path)
    assert (scored.outcomes, scored.catchers.tests) == ("t", ("test_it.py::test_large",))


def test_a_suite_that_stops_passing_earns_no_catches(subject, tmp_path):
    scored = score(subject, job_of(subject, suite("small", "wrong"), EDITS), tmp_path)
    assert scored.outcomes == "uuu"
    assert (scored.problem.reason, scored.problem.environment) == ("scoring-error", True)


@pytest.mark.slow
def test_a_lost_worker_leaves_its_cells_to_plain_pytest(subject, tmp_path, by_plain_pytest):
    # Only a process that the engine forked has these arguments, so only its own parent is ended.
    fatal = (
        "import os, sys\nif '_harness_worker' in sys.orig_argv[2]:\n    os.kill(os.getppid(), 9)\n"
        f"{suite('large')}"
    )
    assert score(subject, job_of(subject, fatal, EDITS), tmp_path).outcomes == "kks"
    assert by_plain_pytest == list(EDITS)


@pytest.mark.slow
def test_cells_are_cached_by_the_edit_and_the_subject(subject, tmp_path, asked):
    job = job_of(subject, suite("large"), EDITS)
    assert score(subject, replace(job, mutants=job.mutants[:2]), tmp_path).outcomes == "kk"
    assert score(subject, job, tmp_path).outcomes == "kks"
    assert score(subject, job, tmp_path).outcomes == "kks"
    assert asked == [2, 1]

    same_id = replace(job, mutants=(replace(job.mutants[0], replace="qty * unit"),))
    assert score(subject, same_id, tmp_path).outcomes == "s"
    score(subject_of({"shop.py": f"{SHOP}# Changed.\n"}), job, tmp_path)
    assert asked == [2, 1, 1, 3]


def test_a_damaged_cache_is_not_believed(subject, tmp_path):
    job = job_of(subject, suite("large"), EDITS)
    score(subject, job, tmp_path)
    with closing(sqlite3.connect(tmp_path / "results.sqlite", isolation_level=None)) as database:
        [(part,)] = database.execute("SELECT entries FROM parts")
        wrong = zlib.compress(zlib.decompress(part).replace(b'"s"', b'"k"'))
        assert wrong != part
        database.execute("UPDATE parts SET entries = ?", [wrong[:-4] + part[-4:]])
    assert score(subject, job, tmp_path).outcomes == "kks"


@pytest.mark.slow
def test_an_interrupted_count_keeps_its_finished_cells(subject, tmp_path, asked):
    def interrupt(step, done, total):
        if done:
            raise KeyboardInterrupt

    edits = [f"shop.py: unit * qty => unit * qty + {n}" for n in range(34)]
    job = job_of(subject, suite("small"), edits)
    with pytest.raises(KeyboardInterrupt):
        score(subject, job, tmp_path, progress=interrupt)
    assert score(subject, job, tmp_path).outcomes == "s" + "k" * 33
    assert asked == [34, 2]


@pytest.mark.slow
def test_a_count_after_one_repair_scores_one_suite(tmp_path, asked):
    shop = helpers.shop(tmp_path)
    shop.write({"suites/b-1.py": suite("wrong")})
    assert excluded(shop.run()) == {"b/price/1": "fails-on-clean"}
    asked.clear()

    shop.write({"suites/b-1.py": suite("wrong").replace("60", "55")})
    run(load_plan(shop.folder / "experiment.yaml"), Options())
    assert asked == [3]
    assert shop.caught()["b/price/1"] == {"times", "rebate"}


@pytest.mark.slow
def test_the_recount_does_not_take_the_engine_at_its_word(subject, tmp_path):
    # The second suite patches the subject, which must not reach the third.
    patching = f"{suite('small')}\nimport shop\nshop.price = lambda *_: 0\n"
    suites = [suite("edge"), patching, suite("large")]
    jobs = [job_of(subject, text, EDITS) for text in suites]
    with scorer_of(subject, tmp_path) as front:
        assert front.recount(jobs, ["sss", "kkk", "sks"]) == ["kkk", "kss", "kks"]


def test_no_cell_comes_from_a_fork_on_macos(subject, tmp_path, monkeypatch, by_plain_pytest):
    monkeypatch.setattr(engine, "sys", SimpleNamespace(platform="darwin"))
    assert score(subject, job_of(subject, suite("small"), EDITS[:2]), tmp_path).outcomes == "ks"
    assert by_plain_pytest == list(EDITS[:2])
