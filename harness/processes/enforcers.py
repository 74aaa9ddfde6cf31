"""For each way to enforce an `Access`, the words that go before the program."""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from harness.processes.access import Access, Right, right_above

_LANDLOCK = Path(__file__).with_name("landlock.py")
_DEVICES = ("null", "zero", "full", "random", "urandom", "tty", "ptmx")
_MACOS = (
    *("/System/Library", "/System/Volumes/Preboot", "/Library/Developer", "/Library/Frameworks"),
    *("/opt/homebrew", "/private/var/db/dyld", "/private/var/db/timezone", "/private/var/select"),
)


def bubblewrap(access: Access, cwd: Path) -> list[str]:
    """A machine of its own: files, processes and, unless it may use the real one, a network."""
    words = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--cap-drop", "ALL"]
    words += ["--share-net"] if access.network else []
    words += ["--proc", "/proc", "--dev", "/dev"]
    # A program that names these outright gets parts of its scratch folder.
    for scratch in access.writes[:1]:
        for name, place in ((".tmp", "/tmp"), (".shm", "/dev/shm")):
            (scratch / name).mkdir(exist_ok=True)
            words += ["--bind", str(scratch / name), place]
    rights, sealed = access.rights(), ["/dev", "/"]
    for path, right in rights.items():
        if right is not Right.NONE:
            words += ["--bind" if right is Right.WRITE else "--ro-bind", str(path), str(path)]
        elif path.is_dir():
            words += ["--tmpfs", str(path)]
            sealed.append(str(path))
        else:
            words += ["--ro-bind", os.devnull, str(path)]
    for link in sorted(access.links()):
        if right_above(link, rights) is Right.NONE:
            words += ["--symlink", str(link.readlink()), str(link)]
    words += [word for path in sealed for word in ("--remount-ro", path)]
    return [*words, "--chdir", str(cwd), "--"]


def landlock(access: Access, cwd: Path) -> list[str]:
    """The real machine, with the kernel refusing all that is not granted: see landlock.py."""
    rights = access.rights()
    grants = [grant for path, right in rights.items() for grant in _grants(path, right, rights)]
    grants += [("read", "/proc"), ("read", "/sys"), ("list", "/dev"), ("share", "/dev/shm")]
    grants += [("device", f"/dev/{name}") for name in _DEVICES]
    rules = [f"{how}:{path}" for how, path in grants]
    reach = "network" if access.network else "offline"
    return [sys.executable, "-I", "-S", str(_LANDLOCK), reach, *rules, "--"]


def _grants(path: Path, right: Right, rights: Mapping[Path, Right]) -> Iterator[tuple[str, str]]:
    """Landlock cannot take a right back further in, so what surrounds a hidden path is listed."""
    if right is Right.NONE:
        return
    if not any(r is Right.NONE and inner.is_relative_to(path) for inner, r in rights.items()):
        yield right.name.lower(), str(path)
        return
    yield "list", str(path)
    for child in path.iterdir():
        if child not in rights and not child.is_symlink():
            yield from _grants(child, right, rights)


def seatbelt(access: Access, cwd: Path) -> list[str]:
    """For macOS, where it has never been run: only the launcher's probe vouches for it."""

    def within(path: Path | str) -> str:
        return f"(subpath {json.dumps(str(path), ensure_ascii=False)})"

    devices = " ".join(f'(literal "/dev/{name}")' for name in _DEVICES)
    profile = [
        "(version 1) (deny default)",
        "(allow process-exec process-fork sysctl-read file-read-metadata ipc-posix-sem)",
        "(allow signal process-info* (target same-sandbox))",
        '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))',
        f'(allow file-read* file-write-data file-ioctl {devices} (subpath "/dev/fd"))',
        f'(allow file-read* (literal "/") {" ".join(map(within, _MACOS))})',
    ]
    if access.network:
        profile += [
            '(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))',
            '(allow mach-lookup (global-name "com.apple.trustd.agent"))',
        ]
    rules = {  # Of those that match, the last one holds.
        Right.NONE: "deny file-read* file-write*",
        Right.READ: "allow file-read*",
        Right.WRITE: "allow file-read* file-write*",
    }
    profile += [f"({rules[right]} {within(path)})" for path, right in access.rights().items()]
    return ["/usr/bin/sandbox-exec", "-p", "\n".join(profile)]
