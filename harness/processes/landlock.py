"""Confines one program with Landlock, which needs no other program and no privilege.

Launched by `enforcers.py` as `python -I -S landlock.py network|offline HOW:PATH... -- PROGRAM...`.

Landlock decides which files can be opened, made and removed. It leaves out a file's mode, owner
and times, and before recent kernels sockets and signals too. So a seccomp filter holds those calls,
and this process, which stays outside, answers each. That stops a program's mistakes. One that
races the answer on purpose could get such a call through, and only bubblewrap stops that.

This starts once for every test process, so it imports as little as it can.
"""

import ctypes
import errno
import fcntl
import os
import select
import struct
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    import socket
else:  # The same without enumerations, which are slow to import.
    import _signal as signal
    import _socket as socket

_CANNOT_START = 127
_OLDEST = 3  # Linux 6.2. Before that, any file could be truncated.
_EXECUTE, _WRITE, _READ, _LIST, _REMOVE, _MAKE, _TRUNCATE = (1 << n for n in (0, 1, 2, 3, 5, 8, 14))
_EVERYTHING = (1 << 15) - 1
_OF_A_FILE = _EXECUTE | _WRITE | _READ | _TRUNCATE
_GRANTS = {
    "list": _LIST,
    "read": _EXECUTE | _READ | _LIST,
    "write": _EVERYTHING,
    "device": _READ | _WRITE | _TRUNCATE,
    # Semaphores are files in a folder that all programs share. Without a listing, it finds its own.
    "share": _READ | _WRITE | _TRUNCATE | _MAKE | _REMOVE,
}

_MACHINES = {"x86_64": (0, 0xC000003E, 317), "aarch64": (1, 0xC00000B7, 277)}
# What each held call acts on, and its number on each machine. A "file" is given by a descriptor,
# a "path" by its name, and "at" by a folder's descriptor and a name.
_CALLS = {
    "path": ((90, 92, 132, 188, 197, 235), (5, 14)),  # chmod, chown, utime(s), set and removexattr
    "link": ((94, 189, 198), (6, 15)),  # The same, for a link itself.
    "file": ((91, 93, 190, 199), (7, 16, 52, 55)),
    "at": ((260, 261, 268, 280, 452), (53, 54, 88, 452)),
    "socket": ((41,), (198,)),
    "connect": ((42,), (203,)),
    "signal": ((62, 129, 200, 234, 297), (129, 130, 131, 138, 240)),
    "absent": ((425, 463, 466, 469),) * 2,  # io_uring, and new calls with an older equivalent.
}
_FLAGS_ARGUMENT = {260: 4, 54: 4, 280: 3, 88: 3, 452: 3}  # Of the "at" calls that have one.
_NO_FOLLOW, _CURRENT_FOLDER = 0x100, -100
_RECEIVE, _ANSWER = 0xC0502100, 0xC0182101
_NOTICE = struct.Struct("QIIiIQ6Q")

_libc = ctypes.CDLL(None, use_errno=True)


def main(network: bool, rules: list[tuple[str, str]], program: list[str]) -> int:
    ours, theirs = socket.socketpair()
    _libc.prctl(36, 1, 0, 0, 0)  # Orphans become children of this, and so stay recognisable.
    if not (child := os.fork()):
        try:
            _restrict_files(rules)
            listener = struct.pack("i", _hold_calls())
            theirs.sendmsg([b"."], [(socket.SOL_SOCKET, socket.SCM_RIGHTS, listener)])
            for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores them.
                signal.signal(number, signal.SIG_DFL)
            os.execvp(program[0], program)
        except OSError as error:
            print(f"{error.filename or program[0]}: {error.strerror}", file=sys.stderr)
        os._exit(_CANNOT_START)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It is meant for the program.
    theirs.close()
    passed = ours.recvmsg(1, socket.CMSG_SPACE(4))[1]
    if not passed:
        return _CANNOT_START
    writable = [path for how, path in rules if how == "write"]
    status = _answer_calls(struct.unpack("i", passed[0][2])[0], child, network, writable)
    return status if status >= 0 else 128 - status


def _call(what: str, number: int, *arguments: int | bytes | None) -> int:
    typed = (ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    if (result := int(_libc.syscall(number, *typed))) < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()), what)
    return result


def _restrict_files(rules: list[tuple[str, str]]) -> None:
    if (version := _call("the kernel's Landlock", 444, None, 0, 1)) < _OLDEST:
        raise OSError(0, "it takes Linux 6.2 or later", f"version {version}")
    scopes = 3 if version >= 6 else 0  # Signals and abstract sockets.
    ruleset = _call("Landlock", 444, struct.pack("QQQ", _EVERYTHING, 0, scopes), 24, 0)
    for how, path in rules:
        if os.path.exists(path):
            rights = _GRANTS[how] if os.path.isdir(path) else _GRANTS[how] & _OF_A_FILE
            opened = os.open(path, os.O_PATH)
            _call(path, 445, ruleset, 1, struct.pack("=Qi", rights, opened), 0)
            os.close(opened)
    _libc.prctl(38, 1, 0, 0, 0)  # No new privileges, so root does not regain what it drops next.
    _libc.capset(ctypes.create_string_buffer(struct.pack("Ii", 0x20080522, 0)), bytes(24))
    _call("Landlock", 446, ruleset, 0)


def _machine() -> tuple[dict[int, str], int, int]:
    """The held calls by number, this machine's mark in seccomp, and seccomp's own number."""
    if (name := os.uname().machine) not in _MACHINES:
        raise OSError(0, f"only {' and '.join(_MACHINES)} are known", name)
    column, mark, seccomp = _MACHINES[name]
    return {n: kind for kind, numbers in _CALLS.items() for n in numbers[column]}, mark, seccomp


def _hold_calls() -> int:
    """Returns the descriptor on which the held calls arrive."""
    calls, mark, seccomp = _machine()
    load, if_equal, if_at_least, finish = 0x20, 0x15, 0x35, 0x06
    allow, hold, absent = 0x7FFF0000, 0x7FC00000, 0x50000 | errno.ENOSYS
    steps = [(load, 0, 0, 4), (if_equal, 1, 0, mark), (finish, 0, 0, absent), (load, 0, 0, 0)]
    steps += [(if_at_least, 0, 1, 1 << 30), (finish, 0, 0, absent)]  # Another numbering.
    for number, kind in calls.items():
        steps += [(if_equal, 0, 1, number), (finish, 0, 0, absent if kind == "absent" else hold)]
    steps.append((finish, 0, 0, allow))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    return _call("seccomp", seccomp, 1, 8, struct.pack("HP", len(steps), ctypes.addressof(code)))


def _answer_calls(listener: int, child: int, network: bool, writable: list[str]) -> int:
    """Until `child` has ended. Returns its status."""
    calls = _machine()[0]
    signalled, wakeup = os.pipe2(os.O_NONBLOCK)
    signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    while True:
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:  # Orphans too, which others wait to see go.
            if ended[0] == child:
                return os.waitstatus_to_exitcode(ended[1])
        if signalled in select.select([listener, signalled], [], [])[0]:
            os.read(signalled, 4096)
            continue
        try:
            fcntl.ioctl(listener, _RECEIVE, notice := bytearray(_NOTICE.size))
            key, pid, _, number, _, _, *arguments = _NOTICE.unpack(notice)
            refusal = _Call(pid, number, arguments).refusal(calls[number], network, writable)
            fcntl.ioctl(listener, _ANSWER, struct.pack("QqiI", key, 0, -refusal, not refusal))
        except OSError:  # The caller has gone.
            continue


class _Call:
    def __init__(self, pid: int, number: int, arguments: list[int]) -> None:
        self._pid, self._number, self._arguments = pid, number, arguments
        self._first = ctypes.c_int(arguments[0]).value

    def refusal(self, kind: str, network: bool, writable: list[str]) -> int:
        """The error that the call gets, or 0 to let it through."""
        if kind == "socket":
            local = self._first == socket.AF_UNIX and self._arguments[1] & 0xF != socket.SOCK_DGRAM
            remote = network and self._first != socket.AF_UNIX
            return 0 if local or remote else errno.EAFNOSUPPORT
        if kind == "signal":
            return 0 if self._first == 0 or _is_ours(abs(self._first)) else errno.EPERM
        try:
            path = self._socket_file() if kind == "connect" else self._file(kind)
        except OSError:
            return errno.EACCES
        if path is None or any(f"{path}/".startswith(f"{each}/") for each in writable):
            return 0
        return errno.EACCES if os.path.lexists(path) else errno.ENOENT

    def _file(self, kind: str) -> str:
        if kind in ("path", "link"):
            return self._resolve(_CURRENT_FOLDER, self._memory(self._arguments[0]), kind == "path")
        name = self._memory(self._arguments[1]) if kind == "at" and self._arguments[1] else b""
        flags = self._arguments[at] if (at := _FLAGS_ARGUMENT.get(self._number)) else 0
        return self._resolve(self._first, name, not (name and flags & _NO_FOLLOW))

    def _socket_file(self) -> str | None:
        """None for an address on the network. An abstract name, like any server's, is outside."""
        address = self._memory(self._arguments[1])[: self._arguments[2] & 0xFFFF]
        if int.from_bytes(address[:2], sys.byteorder) != socket.AF_UNIX:
            return None
        return self._resolve(_CURRENT_FOLDER, address[2:], True) if any(address[2:3]) else "/"

    def _resolve(self, folder: int, name: bytes, follow: bool) -> str:
        own = f"/proc/{self._pid}/"
        start = own + ("cwd" if folder == _CURRENT_FOLDER else f"fd/{folder}")
        path = os.path.join(start, os.fsdecode(name.partition(b"\0")[0]))
        path = path.replace("/proc/self/", own, 1).replace("/dev/fd/", f"{own}fd/", 1)
        head, tail = os.path.split(path)
        if follow or tail in ("", ".", ".."):
            return os.path.realpath(path)
        return os.path.join(os.path.realpath(head), tail)

    def _memory(self, address: int) -> bytes:
        with open(f"/proc/{self._pid}/mem", "rb", buffering=0) as memory:
            return os.pread(memory.fileno(), 4096, address % (1 << 63))


def _is_ours(pid: int) -> bool:
    """Whether this process began that one. The kernel answers for one that is gone."""
    while pid > 1:
        try:
            with open(f"/proc/{pid}/stat", "rb") as stat:
                pid = int(stat.read().rpartition(b")")[2].split()[1])
        except OSError:
            return True
        if pid == os.getpid():
            return True
    return False


if __name__ == "__main__":
    split = sys.argv.index("--")
    granted = [(how, path) for how, _, path in (w.partition(":") for w in sys.argv[2:split])]
    sys.exit(main(sys.argv[1] == "network", granted, sys.argv[split + 1 :]))
