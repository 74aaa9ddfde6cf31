"""Runs untrusted tests with as little of the machine as they need."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import IO, Protocol

from harness.errors import InputError
from harness.processes import children

MEMORY_BYTES = 2 << 30
FILE_BYTES = 256 << 20
OUTPUT_BYTES = 1 << 20

# macOS refuses the memory limit.
_LIMITS = f"""
ulimit -c 0; ulimit -f {FILE_BYTES // 512}; ulimit -d {MEMORY_BYTES // 1024} 2>/dev/null
exec "$@"
"""
_INSTALL = "On Linux, install bubblewrap."
_ISOLATE = ("--unshare-all", "--cap-drop", "ALL")
_DEVICES = ("--proc", "/proc", "--dev", "/dev")
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
_SETTINGS = (
    *("alternatives", "fonts", "group", "hosts", "ld.so.cache", "localtime", "mime.types"),
    *("nsswitch.conf", "os-release", "passwd", "protocols", "services", "ssl/certs", "timezone"),
)


class Stopped(Exception):
    """The caller no longer wants the result."""


class Interpreter(Protocol):
    @property
    def python(self) -> Path: ...
    @property
    def readable(self) -> Sequence[Path]: ...
    @property
    def commands(self) -> Sequence[Path]: ...


class Subject(Protocol):
    """What the sandbox needs to know of the project whose tests it runs."""

    @property
    def environment(self) -> Interpreter: ...
    @property
    def private(self) -> Sequence[Path]: ...
    @property
    def import_roots(self) -> Sequence[str]: ...
    def variables(self, tree: Path) -> dict[str, str]: ...


def kind() -> str:
    """What contains the tests here: "bubblewrap", or "none" where that does not work."""
    if os.name != "posix":
        raise InputError("Tests can be run on Linux and macOS only. On Windows, use WSL.")
    return "none" if _obstacle(shutil.which("bwrap")) else "bubblewrap"


def absence() -> str:
    """What it means to have no sandbox, why there is none, and the remedy."""
    risk = "Suites run without a sandbox, so they can reach the network and your files."
    return f"{risk} {_obstacle(shutil.which('bwrap')) or _INSTALL}"


@cache
def _obstacle(program: str | None) -> str:
    if program is None:
        return _INSTALL
    probe = [program, *_ISOLATE, "--ro-bind", "/", "/", *_DEVICES, "/bin/sh", "-c", ":"]
    done = subprocess.run(probe, capture_output=True)
    if not done.returncode:
        return ""
    said = " ".join(done.stderr.decode(errors="replace").split()) or f"status {done.returncode}"
    return (
        f"Bubblewrap is installed, and failed: {said}. It needs user namespaces, which a container "
        "may forbid. Where AppArmor does, as on Ubuntu 24.04, put `profile bwrap "
        f"{os.path.realpath(program)} flags=(unconfined) {{ userns, }}` after the line `abi "
        "<abi/4.0>,` in /etc/apparmor.d/bwrap, and run `sudo systemctl reload apparmor`."
    )


def variables(subject: Subject, scratch: Path, tree: Path) -> dict[str, str]:
    """The whole environment of a test process whose copy of the subject is at `tree`."""
    return {
        "PATH": os.pathsep.join([*map(str, subject.environment.commands), os.defpath]),
        "HOME": str(scratch),
        "TMPDIR": str(scratch),
        "LANG": "C.UTF-8",
        "PYTHONHASHSEED": "0",
        # OpenBLAS reserves memory for each core, which on a large machine passes the limit.
        **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
        **subject.variables(tree),
    }


def run(
    subject: Subject,
    arguments: Sequence[str],
    *,
    scratch: Path,
    tree: Path,
    timeout: float,
    extra_variables: dict[str, str] | None = None,
    stop: threading.Event | None = None,
) -> tuple[int | None, str]:
    """Run the subject's interpreter in `tree`, which is inside `scratch`, the one writable folder.

    Returns the exit status, or None after `timeout` seconds, and the output.
    Raises Stopped soon after `stop` is set.
    """
    stop = stop or threading.Event()
    deadline = time.monotonic() + timeout
    with tempfile.TemporaryFile() as output:
        with start(
            subject,
            arguments,
            scratch=scratch,
            tree=tree,
            output=output,
            extra_variables=extra_variables,
        ) as process:
            while (status := process.poll()) is None and time.monotonic() < deadline:
                if stop.wait(0.01):
                    raise Stopped
        return status, read_output(output)


@contextmanager
def start(
    subject: Subject,
    arguments: Sequence[str],
    *,
    scratch: Path,
    tree: Path,
    output: IO[bytes],
    extra_variables: dict[str, str] | None = None,
    descriptors: Sequence[int] = (),
) -> Iterator[subprocess.Popen[bytes]]:
    """Start the subject's interpreter as `run` does. Leaving the block ends all that it began."""
    contained = _bubblewrap(subject, scratch, tree) if kind() == "bubblewrap" else []
    with children.start(
        ["/bin/sh", "-c", _LIMITS, "sh", *contained, subject.environment.python, *arguments],
        cwd=tree,
        variables=variables(subject, scratch, tree) | (extra_variables or {}),
        output=output,
        descriptors=descriptors,
    ) as child:
        yield child.process


def read_output(file: IO[bytes]) -> str:
    """What a process wrote, without the middle when there is too much."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    if size <= OUTPUT_BYTES:
        return file.read(size).decode(errors="replace")
    head = file.read(OUTPUT_BYTES // 2)
    file.seek(size - OUTPUT_BYTES // 2)
    return (head + b"\n[...]\n" + file.read(OUTPUT_BYTES // 2)).decode(errors="replace")


def _bubblewrap(subject: Subject, scratch: Path, tree: Path) -> list[str]:
    command = [shutil.which("bwrap") or "bwrap", *_ISOLATE, *_DEVICES]
    # Tests that name these outright get parts of their scratch folder.
    for name, place in ((".tmp", "/tmp"), (".shm", "/dev/shm")):
        (scratch / name).mkdir(exist_ok=True)
        command += ["--bind", str(scratch / name), place]
    mounts = _mounts(subject)
    # Outer folders first, so that the rule for the innermost one holds.
    for path in sorted(mounts, key=lambda path: len(path.parts)):
        command += [*mounts[path], str(path)]
    command += ["--bind", str(scratch), str(scratch)]
    for path, how in mounts.items():
        if how == ("--tmpfs",):
            command += ["--remount-ro", str(path)]
    return [*command, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", str(tree), "--"]


def _mounts(subject: Subject) -> dict[Path, tuple[str, ...]]:
    """How each path is shown or hidden, as bubblewrap's option without its destination."""
    private = {path.resolve() for path in (*subject.private, Path.home()) if path.exists()}
    private.discard(Path("/"))
    # An editable install lists the original's import roots among the interpreter's folders.
    originals = {(p / root).resolve() for p in subject.private[:1] for root in subject.import_roots}
    wanted = [*map(Path, _SYSTEM), *(Path("/etc", name) for name in _SETTINGS)]
    wanted += subject.environment.readable
    shown = {
        path: path.resolve()
        for path in wanted
        if path.exists() and path.resolve() not in {*private, *originals, Path("/")}
    }
    shown |= {real: real for real in shown.values()}

    mounts: dict[Path, tuple[str, ...]] = {}
    for path, real in shown.items():
        covered = any(parent in shown for parent in path.parents)
        if not covered or (path == real and any(parent in private for parent in path.parents)):
            mounts[path] = ("--ro-bind", str(real))
    for path, real in shown.items():
        for secret in private:
            if path in mounts and secret.is_relative_to(real):
                cover = ("--tmpfs",) if secret.is_dir() else ("--ro-bind", os.devnull)
                mounts[path / secret.relative_to(real)] = cover

    # The interpreter may be reached through links that lie outside all its folders.
    link = subject.environment.python
    while link.is_symlink():
        if not any(parent in shown for parent in link.parents):
            mounts[link] = ("--symlink", str(link.resolve()))
        link = Path(os.path.normpath(link.parent / link.readlink()))
    return mounts
