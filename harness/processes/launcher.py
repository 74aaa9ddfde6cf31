"""The one way to start untrusted code: tests, mutated code and writers."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from enum import StrEnum, auto
from functools import cache
from pathlib import Path

from harness.errors import InputError
from harness.processes import children, enforcers
from harness.processes.access import Access as Access

DISPOSABLE = "HARNESS_DISPOSABLE_MACHINE"

# Says what a confined process could do to the folder $1, and whether it can write in its own.
_PROBE = """
(read line < "$1/planted") 2>/dev/null && echo "it read a file outside"
rm "$1/doomed" 2>/dev/null && echo "it deleted a file outside"
chmod 700 "$1/planted" 2>/dev/null && echo "it changed a file outside"
: > own && chmod 700 own && echo confined
"""
_APPARMOR = (
    "Bubblewrap needs user namespaces, which a container may forbid. Where AppArmor does, as on "
    "Ubuntu 24.04, put `profile bwrap {} flags=(unconfined) {{ userns, }}` after the line `abi "
    "<abi/4.0>,` in /etc/apparmor.d/bwrap, and run `sudo systemctl reload apparmor`."
)


class Confinement(StrEnum):
    """What enforces an `Access`. The strongest comes first."""

    BUBBLEWRAP = auto()
    LANDLOCK = auto()
    SEATBELT = auto()
    DISPOSABLE = auto()  # Nothing does, except for the variables: the user vouches for the machine.


_PREFIXES: dict[Confinement, Callable[[Access, Path], list[str]]] = {
    Confinement.BUBBLEWRAP: enforcers.bubblewrap,
    Confinement.LANDLOCK: enforcers.landlock,
    Confinement.SEATBELT: enforcers.seatbelt,
    Confinement.DISPOSABLE: lambda access, cwd: [],
}


def start(
    program: Sequence[str | Path],
    access: Access,
    *,
    cwd: Path,
    stdin: children.Stream = subprocess.DEVNULL,
    output: children.Stream = subprocess.DEVNULL,
    descriptors: Sequence[int] = (),
    grace: float = 0,
    scratch: Path | None = None,
) -> AbstractContextManager[children.Child]:
    """As `children.start`, but the program and all that it starts have only `access`."""
    return children.start(
        [*_PREFIXES[confinement()](access, cwd), *program],
        cwd=cwd,
        variables=access.variables,
        stdin=stdin,
        output=output,
        descriptors=descriptors,
        grace=grace,
        scratch=scratch,
    )


def confinement() -> Confinement:
    """The strongest that is proved to work here. Raises InputError where none is."""
    if os.name != "posix":
        raise InputError("Tests can be run on Linux and macOS only. On Windows, use WSL.")
    bwrap = shutil.which("bwrap")
    kinds = [Confinement.SEATBELT] if sys.platform == "darwin" else [Confinement.LANDLOCK]
    obstacles = []
    for kind in [Confinement.BUBBLEWRAP, *kinds] if bwrap else kinds:
        if not (obstacle := _obstacle(kind, bwrap)):
            return kind
        obstacles.append(f"{kind.capitalize()} failed: {obstacle}.")
    if os.environ.get(DISPOSABLE) == "1":
        return Confinement.DISPOSABLE
    remedy = _APPARMOR.format(os.path.realpath(bwrap)) if bwrap else "On Linux, install bubblewrap."
    raise InputError(
        "Nothing was run, because tests, mutants and writers cannot be confined on this machine. "
        f"{' '.join(obstacles)} {remedy} If this machine is itself disposable, such as a "
        f"container with no files or keys to lose, say so with {DISPOSABLE}=1."
    )


def weakest(*kinds: str) -> str:
    return max(map(Confinement, kinds), key=list(Confinement).index).value


@cache
def _obstacle(kind: Confinement, bwrap: str | None) -> str:
    """Why `kind` does not confine a process here. The answer holds for that `bwrap` on PATH."""
    with children.temporary_folder("harness-probe-") as outside:
        (own := outside / "own").mkdir()
        for name in ("planted", "doomed"):
            (outside / name).write_text("planted\n")
        access = Access(writes=[own], variables={"PATH": os.defpath})
        probe = [*_PREFIXES[kind](access, own), "/bin/sh", "-c", _PROBE, "sh", str(outside)]
        with children.start(
            probe, cwd=own, variables=access.variables, output=subprocess.PIPE
        ) as child:
            said = b" ".join(child.process.communicate()).decode(errors="replace")
    said = " ".join(said.split())
    return "" if said == "confined" else said.rstrip(".") or f"status {child.process.returncode}"
