"""Whatever stops a run, the record verifies and the next run ends with the same cells."""

import glob
import os
import random
import shutil
import signal
import subprocess
import sys
import time

import helpers
import pytest
from scripts import FAILING, REPAIRED, calls, scripted

from harness.record.ledger import Record

# Runs the command, and strikes at its nth step of some kinds. A step is opening a file of the run
# folder to write, putting one in place, syncing one, or starting a writer or a test process.
SABOTEUR = """\
import errno, os, signal, sys, threading
from harness.__main__ import main

blow, kinds, left, delay = sys.argv[1], sys.argv[2].split(), int(sys.argv[3]), float(sys.argv[4])
sys.argv[1:] = ["run"]

def step(kind):
    global left
    os.write(2, f"step {kind}\\n".encode())
    if kind in kinds:
        left -= 1
        if blow == "ENOSPC" and left <= 0:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if left == 0:
            strike = threading.Timer(delay, os.kill, [os.getpid(), getattr(signal, blow)])
            strike.start() if delay else strike.run()

def watch(event, arguments):
    if event == "open" and "runs/" in str(arguments[0]) and arguments[1] in ("w", "a"):
        step("appending")
    elif event == "os.rename" and "runs/" in str(arguments[0]):
        step("appending")
    elif event == "subprocess.Popen":
        command = str(arguments[1])
        step("writing" if "writer.py" in command else "scoring" if "ulimit" in command else "other")

fsync = os.fsync
os.fsync = lambda descriptor: (step("appending"), fsync(descriptor))
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(watch)
main()
"""


def experiment(folder, cache=None):
    """Two writers, one of which needs a repair. A cache spares it the scoring."""
    if cache:
        shutil.copytree(cache, folder / "runs" / "shop" / "cache")
    return scripted(helpers.shop(folder), b=[FAILING, REPAIRED])


def sabotage(shop, blow, kind, step, delay=0):
    command = [sys.executable, "-c", SABOTEUR, blow, kind, str(step), str(delay)]
    return subprocess.run(command, cwd=shop.folder, capture_output=True, text=True)


def outcomes(shop):
    record = Record(shop.run_folder)
    count = record.count(record.counted())
    rows = [*count.suites, *count.baselines.values()]
    return count.number, {row.suite: (row.attempt, row.outcomes) for row in rows}


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    """A whole run's cache, and what it said."""
    shop = experiment(tmp_path_factory.mktemp("undisturbed"))
    said = sabotage(shop, "SIGKILL", "none", 0).stderr
    assert outcomes(shop) == EXPECTED
    return shop.run_folder / "cache", said


@pytest.fixture
def ready(undisturbed, tmp_path):
    """The experiment, to be struck at one kind of step. Only a blow to scoring needs that anew."""
    return lambda kind: experiment(tmp_path, None if kind == "scoring" else undisturbed[0])


@pytest.fixture(scope="module")
def steps(undisturbed, tmp_path_factory):
    """How many steps of each kind a run takes, when it starts as `ready` leaves it."""
    cache, cold = undisturbed
    warm = sabotage(experiment(tmp_path_factory.mktemp("warm"), cache), "SIGKILL", "none", 0).stderr
    said = {"scoring": cold, "writing": warm, "appending": warm}
    return {kind: text.count(f"step {kind}") for kind, text in said.items()}


EXPECTED = 1, {"a/price/1": (1, "kkk"), "b/price/1": (2, "kks"), "baseline/price": (None, "kkk")}


def assert_resumes(shop):
    before = Record(shop.run_folder).history.entries  # Opening it verifies it.
    delivered = {(e.event.suite, e.event.number) for e in before if hasattr(e.event, "writer")}
    asked = len(calls(shop))
    shop("run")
    assert outcomes(shop) == EXPECTED
    assert Record(shop.run_folder).history.entries[: len(before)] == before
    assert not delivered & {(call["suite"], call["attempt"]) for call in calls(shop)[asked:]}


@pytest.mark.parametrize("seed", range(50))
def test_a_run_that_is_killed_resumes_to_the_same_cells(ready, steps, seed):
    kind = ("appending", "scoring", "writing", "appending", "scoring")[seed % 5]
    shop, rng = ready(kind), random.Random(seed)
    delay = 0 if kind == "appending" else rng.uniform(0, 0.1)
    done = sabotage(shop, "SIGKILL", kind, rng.randint(1, steps[kind]), delay)
    assert done.returncode == -signal.SIGKILL
    assert_resumes(shop)


@pytest.mark.parametrize("blow", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize("kind", ["writing", "scoring", "appending"])
def test_an_interruption_says_so_and_loses_nothing(ready, steps, blow, kind):
    shop = ready(kind)
    done = sabotage(shop, blow, kind, steps[kind] // 2 + 1)
    assert done.returncode == 130
    assert done.stderr.endswith("Finished work is kept: run it again to go on.\n")
    assert "Traceback" not in done.stderr
    assert_resumes(shop)


@pytest.mark.parametrize("share", [0.05, 0.3, 0.6, 1])
def test_a_full_disk_says_so_and_loses_nothing(ready, steps, share):
    shop = ready("appending")
    done = sabotage(shop, "ENOSPC", "appending", int(steps["appending"] * share))
    assert done.returncode == 2
    assert "No space left on device. Free some space" in done.stderr
    assert "Traceback" not in done.stderr
    assert_resumes(shop)


def test_of_two_runs_at_once_the_second_is_refused_and_the_first_finishes(ready, tmp_path_factory):
    shop = ready("writing")
    writer = (shop.folder / "writer.py").read_text()
    waiting = "import time\nwhile not (here / 'signals/go').exists():\n    time.sleep(0.05)\n"
    shop.write({"writer.py": f"open('started', 'w')\n{writer}{waiting}", "signals/wait": ""})
    shop.plan(
        writer={"command": [sys.executable, "writer.py"], "reads": ["script.json", "signals"]}
    )
    scratch = tmp_path_factory.mktemp("scratch")
    command, variables = [sys.executable, "-m", "harness", "run"], {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, cwd=shop.folder, env=os.environ | variables) as first:
        try:
            while not glob.glob(f"{scratch}/*/workspace/started") and first.poll() is None:
                time.sleep(0.05)
            assert "another harness command is writing" in shop("run", status=2).stderr
        finally:
            shop.write({"signals/go": ""})
    assert first.returncode == 0
    assert outcomes(shop) == EXPECTED
