"""Nothing that the harness starts outlives it, however either of them ends."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from harness.processes import children

# Leaves a process in a session of its own, and prints that one's id.
DAEMON = (
    "import subprocess, sys, time; "
    "print(subprocess.Popen(['sleep', '600'], start_new_session=True).pid, flush=True); "
    "time.sleep(float(sys.argv[1]))"
)
HARNESS = f"""
import subprocess, sys, time
from harness.processes import children
program = [sys.executable, "-c", {DAEMON!r}, "600"]
with children.temporary_folder("watched-") as folder:
    with children.start(program, output=subprocess.PIPE) as child:
        print(int(child.process.stdout.readline()), folder, flush=True)
        time.sleep(600)
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux hands orphans back.")


def alive(pid):
    return os.path.exists(f"/proc/{pid}")


@pytest.mark.parametrize(
    ("program", "status"),
    [(["sh", "-c", "exit 3"], 3), (["sh", "-c", "kill -9 $$"], 137), (["no-such-program"], 127)],
)
def test_the_status_is_the_programs_as_a_shell_gives_it(program, status):
    with children.start(program) as child:
        assert child.process.wait() == status


@on_linux
@pytest.mark.parametrize("seconds", ["0", "600"], ids=["it-exits", "the-block-ends"])
def test_what_a_program_started_ends_with_it(seconds):
    with children.start([sys.executable, "-c", DAEMON, seconds], output=subprocess.PIPE) as child:
        daemon = int(child.process.stdout.readline())
        if seconds == "0":
            assert child.process.wait() == 0
    assert not alive(daemon)


@on_linux
def test_a_killed_harness_leaves_no_process_and_no_folder():
    with subprocess.Popen([sys.executable, "-c", HARNESS], stdout=subprocess.PIPE) as harness:
        daemon, folder = harness.stdout.readline().decode().split()
        assert alive(daemon)
        assert Path(folder).is_dir()
        harness.send_signal(signal.SIGKILL)
    deadline = time.monotonic() + 60
    while (alive(daemon) or Path(folder).exists()) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not alive(daemon)
    assert not Path(folder).exists()
