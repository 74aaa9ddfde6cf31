"""Imports pytest, and then forks an ordinary run of it for each line of input.

It runs in the subject's interpreter, for exactness.py. A line holds the folder, the arguments, and
the limits in seconds of CPU and on the clock. The answer holds the exit status and the CPU used.
"""

import gc
import importlib
import json
import os
import resource
import runpy
import signal
import sys
from contextlib import suppress

from _pytest.config import default_plugins

for name in ("pytest", *(f"_pytest.{plugin}" for plugin in default_plugins)):
    importlib.import_module(name)
gc.freeze()

for line in sys.stdin:
    if pid := os.fork():
        _, status, usage = os.wait4(pid, 0)
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
        print(json.dumps([status, usage.ru_utime + usage.ru_stime]), flush=True)
        continue
    sys.path[0], sys.argv[1:], cpu, wall = json.loads(line)
    os.chdir(sys.path[0])
    os.setpgid(0, 0)
    for descriptor in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    resource.setrlimit(resource.RLIMIT_CPU, (cpu, cpu))
    resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
    signal.alarm(wall)
    importlib.invalidate_caches()
    runpy.run_module("pytest", run_name="__main__", alter_sys=True)
