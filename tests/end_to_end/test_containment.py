"""What a suite can reach, and what it leaves behind. Every probe aims at this test's own things."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import uuid
from contextlib import suppress

import platformdirs
import psutil
import pytest
from helpers import MUTANTS, suite
from scoring.projects import job_of, scorer_of, subject_of

from harness.processes import launcher, sandbox

PROBES = """
import os, pathlib, socket, pytest, lib

def test_network():
    socket.create_connection(("127.0.0.1", {port}), timeout=5).close()
def test_variable():
    assert "EXAMPLE_API_KEY" in os.environ
def test_home():
    pathlib.Path({home!r}, "diary").read_text()
def test_write_outside():
    pathlib.Path({home!r}, "left").write_text("x")
def test_scratch(tmp_path):
    for folder in (tmp_path, pathlib.Path.home(), pathlib.Path.cwd()):
        (folder / "left").write_text("x")
"""


@pytest.fixture(params=["bubblewrap", "landlock", "disposable"])
def kind(request, confine):
    return confine(request.param)


@pytest.fixture
def token():
    """Marks the command line of a process that a suite of this test starts."""
    text = uuid.uuid4().hex
    yield text
    for process in marked(text):
        with suppress(psutil.NoSuchProcess):
            process.kill()


def marked(token):
    return [p for p in psutil.process_iter(["cmdline"]) if token in (p.info["cmdline"] or ())]


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def sleeper(token, *, detached):
    command = f"[sys.executable, '-c', 'import time; time.sleep(600)', {token!r}]"
    return f"import subprocess, sys\nsubprocess.Popen({command}, start_new_session={detached})\n"


def without_bubblewrap(folder):
    """Variables whose PATH has only the programs that the harness needs."""
    folder.mkdir()
    for name in ("rm", "sleep", "chmod"):
        (folder / name).symlink_to(shutil.which(name))
    return os.environ | {"PATH": str(folder)}


def test_what_a_suite_can_reach(kind, tmp_path, monkeypatch):
    subject = subject_of({"lib.py": ""})
    (tmp_path / "diary").write_text("private")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("EXAMPLE_API_KEY", "not a key")
    with socket.create_server(("127.0.0.1", 0)) as server:
        probes = PROBES.format(port=server.getsockname()[1], home=str(tmp_path))
        with scorer_of(subject, tmp_path / "cache") as scorer:
            [found] = scorer.examine([job_of(subject, probes)])

    # That the probes succeed without the sandbox shows that it is what stops them.
    reached = {"scratch"} | (
        {"network", "home", "write_outside"} if kind == "disposable" else set()
    )
    assert {test.partition("::test_")[2] for test in found.passed} == reached
    assert (tmp_path / "left").exists() == (kind == "disposable")


@pytest.mark.external
def test_only_scratch_is_writable(bubblewrap, tmp_path):
    script = (
        "import os, sys\n"
        "print([p for p in ('/', '/usr', '/etc', '/dev', sys.prefix) if os.access(p, os.W_OK)])\n"
        "for p in ('/tmp/one', '/dev/shm/two'): open(p, 'w').close()"
    )
    places = {"scratch": tmp_path, "tree": tmp_path}
    assert sandbox.run(subject_of({}), ["-c", script], **places, timeout=120) == (0, "[]\n")
    assert {file.name for file in tmp_path.rglob("*") if file.is_file()} == {"one", "two"}


@pytest.mark.external
def test_a_suite_cannot_read_the_experiment(bubblewrap, shop):
    hidden = ["mutants.yaml", "subject/tests/test_shop.py", "suites/a-1.py", "runs/shop/HEAD"]
    blind = (
        "\nimport os, pathlib\ndef test_blind():\n"
        f"    assert not any(map(os.path.exists, {[str(shop.folder / name) for name in hidden]}))\n"
        "    assert [p.name for p in pathlib.Path.home().rglob('test_*.py')] "
        "== [pathlib.Path(__file__).name]\n"
    )
    shop.write({"suites/b-1.py": suite("small") + blind})
    assert shop.run()["gate"] == "open"
    assert all((shop.folder / name).exists() for name in hidden)
    assert not shop.events("note")


def test_without_bubblewrap_a_mutant_cannot_clear_the_home_folder(confine, shop, tmp_path):
    confine("landlock")
    (documents := tmp_path / "home" / "Documents").mkdir(parents=True)
    (documents / "thesis").write_text("private")
    clearing = f"import shutil; shutil.rmtree({str(documents)!r}); total = unit * qty"
    mutant = {"id": "clears", "file": "shop.py", "find": "total = unit * qty", "replace": clearing}
    shop.write({"mutants.yaml": f"{MUTANTS}  - {json.dumps(mutant)}\n"})
    variables = without_bubblewrap(tmp_path / "bin") | {"HOME": str(documents.parent)}
    shop("run", env=variables | {"XDG_CACHE_HOME": str(platformdirs.user_cache_path())})
    assert (documents / "thesis").read_text() == "private"
    assert shop.caught()["b/price/1"] == {"times", "clears"}
    assert "sandbox landlock" in shop("report", "-o", "-").stdout


def test_a_run_that_cannot_be_confined_does_nothing_until_the_machine_is_called_disposable(
    shop, monkeypatch
):
    monkeypatch.setattr(launcher, "_obstacle", lambda *_: "not here")
    monkeypatch.delenv(launcher.DISPOSABLE, raising=False)
    assert f"{launcher.DISPOSABLE}=1" in shop("run", status=2).stderr
    assert not (shop.folder / "runs").exists()

    monkeypatch.setenv(launcher.DISPOSABLE, "1")
    assert shop.run()["gate"] == "open"
    assert [event["topic"] for event in shop.events("note")] == ["no-sandbox"]
    assert "No sandbox" in shop("report", "-o", "-").stdout


@pytest.mark.parametrize(
    "statement", ["socket.create_server(('127.0.0.1', 0)).close()", "open('/tmp/{token}', 'w')"]
)
def test_needing_what_only_bubblewrap_gives_is_no_fault_of_a_suite(
    confine, statement, token, tmp_path
):
    subject = subject_of({"lib.py": ""})
    job = job_of(subject, f"import socket, lib\ndef test(): {statement.format(token=token)}")
    problems = []
    for kind in ("bubblewrap", "landlock"):
        confine(kind)
        with scorer_of(subject, tmp_path) as scorer:
            problems += [found.problem for found in scorer.examine([job])]
    assert problems[0] is None
    assert problems[1].environment
    assert "Install bubblewrap" in problems[1].detail


def test_nothing_outlives_a_count(kind, token, tmp_path):
    subject = subject_of({"lib.py": "ONE = 1\n"})
    text = f"{sleeper(token, detached=True)}import lib\ndef test(): assert lib.ONE == 1"
    with scorer_of(subject, tmp_path) as scorer:
        assert scorer.score([job_of(subject, text, ["1 => 2"])])[0].outcomes == "k"
    eventually(lambda: not marked(token))


@pytest.mark.parametrize("kind", ["bubblewrap", "landlock"])
def test_nothing_outlives_a_harness_that_is_killed(kind, confine, token, shop, tmp_path):
    confine(kind)
    waiting = f"{sleeper(token, detached=True)}import time\ntime.sleep(600)\n"
    shop.write({"suites/a-1.py": waiting})
    (temporary := tmp_path / "temporary").mkdir()
    variables = without_bubblewrap(tmp_path / "bin") if kind == "landlock" else dict(os.environ)
    command = [sys.executable, "-m", "harness", "run"]
    with subprocess.Popen(command, cwd=shop.folder, env=variables | {"TMPDIR": temporary}) as run:
        try:
            eventually(lambda: marked(token))
            started = psutil.Process(run.pid).children(recursive=True)
        finally:
            run.kill()

    def is_alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE

    eventually(lambda: not marked(token) and not any(map(is_alive, started)))
    assert not list(temporary.glob("harness-*"))
