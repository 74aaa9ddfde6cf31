"""What plain pytest says of a cell. It uses nothing of the engine, not even its sandbox."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

_LIMITED = 'ulimit -d 2097152 2>/dev/null; ulimit -c 0; ulimit -t "$1"; shift; exec "$@"'


def caught_by_plain_pytest(subject, runnable, mutants, *, cpu=10, wall=600):
    """Yields whether each mutant is caught. Only the bytecode of unchanged files is reused.

    A run that passes either limit, in seconds, hangs. Load cannot make it pass the first.
    """
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        tree = folder / "tree"

        def lay_out(files):
            shutil.rmtree(folder)
            subject.lay_out(tree, files)
            for file in tree.rglob("*.py"):
                os.utime(file, (1e9, 1e9))

        lay_out(runnable.files)
        assert _status(subject, runnable, folder, 600, 3600) == 0, "The suite fails on clean code."
        bytecode = {file: file.read_bytes() for file in tree.rglob("__pycache__/*.pyc")}
        for mutant in mutants:
            lay_out({**runnable.files, mutant.file: mutant.apply(subject.files[mutant.file])})
            for file, content in bytecode.items():
                if file.name.partition(".")[0] != Path(mutant.file).stem:
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(content)
            yield _status(subject, runnable, folder, cpu, wall) != 0


def _status(subject, runnable, folder, cpu, wall):
    python = subject.environment.python
    arguments = [*subject.pytest_arguments(runnable), "-x", "--tb=no"]
    process = subprocess.Popen(
        ["/bin/sh", "-c", _LIMITED, "sh", str(cpu), python, "-m", "pytest", *arguments],
        cwd=folder / "tree",
        env={
            "PATH": f"{python.parent}{os.pathsep}{os.defpath}",
            "HOME": str(folder),
            "TMPDIR": str(folder),
            "LANG": "C.UTF-8",
            "PYTHONHASHSEED": "0",
            "PYTHONPATH": subject.python_path(folder / "tree"),
        },
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=0,
    )
    try:
        return process.wait(wall)
    except subprocess.TimeoutExpired:
        return None
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
