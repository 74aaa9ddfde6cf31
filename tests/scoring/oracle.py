"""What plain pytest says of a cell. It uses nothing of the engine, not even its sandbox."""

import math
import os
import shutil
import signal
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

_LIMITED = 'ulimit -d 2097152 2>/dev/null; ulimit -c 0; ulimit -t "$1"; shift; exec "$@"'


def caught_by_plain_pytest(subject, runnable, mutants, *, cpu=10, wall=600, run=None):
    """Yields whether each mutant is caught. Only the bytecode of unchanged files is reused.

    A run that passes either limit, in seconds, hangs. Load cannot make it pass the first.
    With `cpu=None` that is three times what the clean run takes, and 2 s.
    `run` replaces the fresh process for each run.
    """
    run = run or _run
    arguments = [*subject.pytest_arguments(runnable), "-x", "--tb=no"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        tree = folder / "tree"

        def lay_out(files):
            shutil.rmtree(folder)
            subject.lay_out(tree, files)
            for file in tree.rglob("*.py"):
                os.utime(file, (1e9, 1e9))

        lay_out(runnable.files)
        status, seconds = run(subject, arguments, folder, 600, 3600)
        assert status == 0, "The suite fails on clean code."
        cpu = cpu or math.ceil(3 * seconds + 2)
        bytecode = {
            cached: cached.read_bytes()
            for file in tree.rglob("*.py")
            if file.stat().st_mtime == 1e9  # Not one that the suite wrote.
            for cached in file.parent.glob(f"__pycache__/{file.stem}.*.pyc")
        }
        for mutant in mutants:
            lay_out({**runnable.files, mutant.file: mutant.apply(subject.files[mutant.file])})
            for file, content in bytecode.items():
                if file.name.partition(".")[0] != Path(mutant.file).stem:
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(content)
            yield run(subject, arguments, folder, cpu, wall)[0] != 0


def variables(subject, folder):
    return {
        "PATH": f"{subject.environment.python.parent}{os.pathsep}{os.defpath}",
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "LANG": "C.UTF-8",
        "PYTHONHASHSEED": "0",
        "PYTHONPATH": subject.python_path(folder / "tree"),
    }


def _run(subject, arguments, folder, cpu, wall):
    """The exit status, and the seconds of CPU."""
    python = subject.environment.python
    process = subprocess.Popen(
        ["/bin/sh", "-c", _LIMITED, "sh", str(cpu), python, "-m", "pytest", *arguments],
        cwd=folder / "tree",
        env=variables(subject, folder),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=0,
    )

    def end():
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)

    timer = threading.Timer(wall, end)
    timer.start()
    try:
        _, process.returncode, usage = os.wait4(process.pid, 0)
        return process.returncode, usage.ru_utime + usage.ru_stime
    finally:
        timer.cancel()
        end()
