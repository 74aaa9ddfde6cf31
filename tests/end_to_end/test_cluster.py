"""A real scheduler and two worker processes, on loopback."""

import os
import socket
import subprocess
import sys
from dataclasses import replace

import pytest
from distributed import Client, LocalCluster
from helpers import SHOP, suite
from market import CAUGHT, SUBJECTS, market
from scoring.projects import job_of, scorer_of, subject_of

from harness.errors import InputError

EDITS = ("shop.py: unit * qty => unit + qty", "shop.py: -= 5 => += 5", "shop.py: >= 10 => > 10")


@pytest.fixture(scope="module")
def scheduler():
    on_loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=0, scheduler_kwargs={"dashboard": False}, **on_loopback) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture(scope="module")
def start_worker(scheduler, tmp_path_factory):
    """Each has its own folders, and builds its own environment for the subject."""
    processes = {}

    def start(name):
        folder = tmp_path_factory.mktemp(name)
        command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler.address]
        command += ["--no-nanny", "--no-dashboard", "--nthreads=1", "--host=127.0.0.1"]
        processes[name] = subprocess.Popen(
            [*command, "--dashboard-address=127.0.0.1:0", f"--name={name}"],
            cwd=folder,
            env=os.environ | {"TMPDIR": str(folder), "HARNESS_CACHE": str(folder / "cache")},
        )
        return processes[name]

    start("steady")
    scheduler.wait_for_workers(1, timeout=120)
    yield start
    for process in processes.values():
        process.kill()
        process.wait()


def test_a_worker_killed_midway_changes_no_cell(scheduler, start_worker, tmp_path):
    doomed = start_worker("doomed")
    scheduler.wait_for_workers(2, timeout=120)
    subject = subject_of({"shop.py": SHOP})
    tests = ("small", "large", "edge")
    jobs = [job_of(subject, suite(tests[n % 3], note=n), EDITS) for n in range(9)]
    lost = []

    def kill_one_that_is_busy(step, done, total):
        if step == "Scoring cells" and done and not lost:
            workers = scheduler.scheduler_info()["workers"]
            [address] = (a for a, worker in workers.items() if worker["name"] == "doomed")
            lost.extend(scheduler.processing()[address])
            if lost:
                doomed.kill()

    options = {"scheduler": scheduler.scheduler.address, "progress": kill_one_that_is_busy}
    with scorer_of(subject, tmp_path, **options) as scorer:
        rows = scorer.score(jobs)

    assert lost
    assert [row.outcomes for row in rows] == ["kss", "kks", "kkk"] * 3


def test_a_whole_run_gives_the_same_cells(scheduler, start_worker, counted):
    here = counted.cells()
    counted.plan(output="elsewhere")
    assert counted.run("--scheduler", scheduler.scheduler.address)["gate"] == "open"
    assert counted.cells() == here


def test_each_subject_gets_its_own_environment_on_a_worker(scheduler, start_worker, tmp_path):
    stall = SUBJECTS["stall"] | {"install": ["toolz==1.0.0"]}
    experiment = market(tmp_path, subjects=SUBJECTS | {"stall": stall})
    checks = {
        "stall": "import toolz\n",
        "subject": "import importlib.util\nassert not importlib.util.find_spec('toolz')\n",
    }
    for folder, check in checks.items():
        with (tmp_path / folder / "shop.py").open("a") as code:
            code.write(check)
    assert experiment.run("--scheduler", scheduler.scheduler.address)["gate"] == "open"
    assert experiment.caught() == CAUGHT


def test_a_worker_with_other_packages_is_refused(scheduler, start_worker, tmp_path):
    subject = subject_of({"shop.py": SHOP})
    packages = subject.environment.packages | {"pluggy": "0.1"}
    subject = replace(subject, environment=replace(subject.environment, packages=packages))
    with (
        scorer_of(subject, tmp_path, scheduler=scheduler.scheduler.address) as scorer,
        pytest.raises(InputError, match=r"environment differs .*pluggy 0\.1"),
    ):
        scorer.score([job_of(subject, suite("small"), EDITS)])


def test_an_address_where_nothing_listens(shop):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        done = shop("run", "--scheduler", f"127.0.0.1:{reserved.getsockname()[1]}", status=2)
    assert "No dask scheduler answers" in done.stderr
