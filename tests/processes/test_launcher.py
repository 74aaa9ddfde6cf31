"""What a confined process can and cannot do. Every probe aims at this test's own things."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from harness.errors import InputError
from harness.processes import launcher
from harness.processes.launcher import Access, Confinement

RUN_EACH = """
import json, multiprocessing, os, pathlib, shutil, signal, socket, subprocess, sys
done = []
for statement in json.loads(sys.argv[1]):
    try:
        exec(statement)
        done.append(statement)
    except (OSError, KeyError, AssertionError):
        pass
print(json.dumps(done))
"""


@pytest.fixture(params=[Confinement.BUBBLEWRAP, Confinement.LANDLOCK, Confinement.DISPOSABLE])
def kind(request, confine):
    return confine(request.param)


@pytest.fixture
def place(tmp_path):
    for name in ("home/key", "shown/file", "shown/hidden/test", "shown/hidden/venv/lib", "own/old"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("text")
    return tmp_path


def succeeding(statements, place, **access):
    access = Access(
        **access
        | {
            "reads": [
                Path(sys.executable),
                Path(sys.prefix),
                Path(sys.base_prefix),
                *access.get("reads", ()),
            ],
            "writes": [place / "own"],
        }
    )
    program = [sys.executable, "-I", "-c", RUN_EACH, json.dumps(statements)]
    with launcher.start(program, access, cwd=place / "own", output=subprocess.PIPE) as child:
        printed, errors = child.process.communicate()
    assert not errors
    return json.loads(printed)


def assert_stopped(kind, statements, place, **access):
    """That they succeed on a disposable machine shows that the confinement stops them."""
    expected = statements if kind is Confinement.DISPOSABLE else []
    assert succeeding(statements, place, **access) == expected


def test_a_file_outside_can_be_neither_read_nor_changed(kind, place):
    key = place / "home" / "key"
    before = key.stat()
    statements = [
        f"open('{key}').read()",
        f"os.listdir('{key.parent}')",
        f"open('{key}', 'a').write('x')",
        f"os.truncate('{key}', 0)",
        f"os.chmod('{key}', 0o600)",
        "os.chmod('../home/key', 0o600)",
        f"os.chmod('key', 0o600, dir_fd=os.open('{key.parent}', os.O_PATH))",
        f"os.utime('{key}', (0, 0))",
        f"os.chown('{key}', os.getuid(), -1)",
        f"os.symlink('{key}', 'soft'); open('soft').read()",
        "os.chmod('soft', 0o600)",
        f"os.link('{key}', 'hard')",
        f"open('{key.parent}/new', 'w')",
        f"os.rename('{key}', '{key}.moved')",
        f"shutil.rmtree('{key.parent}')",
    ]
    assert_stopped(kind, statements, place)
    if kind is not Confinement.DISPOSABLE:
        assert key.stat().st_ctime_ns == before.st_ctime_ns


def test_the_innermost_rule_holds(kind, place):
    shown = place / "shown"
    (place / "home" / "link").symlink_to("../shown")
    access = {
        "reads": [place / "home" / "link", shown / "hidden" / "venv"],
        "hidden": [shown / "hidden"],
    }
    allowed = [
        f"assert open('{path}').read() == 'text'"
        for path in (shown / "file", place / "home/link/file", shown / "hidden/venv/lib")
    ]
    assert succeeding(allowed, place, **access) == allowed
    refused = [
        f"open('{shown}/hidden/test').read()",
        f"open('{place}/home/key').read()",
        f"open('{shown}/file', 'a')",
        f"os.chmod(os.open('{shown}/file', os.O_RDONLY), 0o600)",
        f"open('{shown}/hidden/new', 'w')",
    ]
    assert_stopped(kind, refused, place, **access)


def test_ordinary_work_goes_on_in_its_own_folder(kind, place):
    statements = [
        "os.makedirs('a/b'); shutil.copy2('old', 'a/b/new'); os.rename('a/b/new', 'a/new')",
        "os.chmod('a/new', 0o400); os.utime('a/new', (0, 0)); shutil.rmtree('a')",
        "os.symlink('/usr', 'link'); os.utime('link', (0, 0), follow_symlinks=False)",
        "open(os.devnull, 'w').write('x'); os.urandom(1); socket.socketpair()",
        "multiprocessing.Lock()",
        "s = socket.socket(socket.AF_UNIX); s.bind('s'); s.listen()",
        "socket.socket(socket.AF_UNIX).connect('s')",
        "p = subprocess.Popen(['/bin/sleep', '60'], start_new_session=True)",
        "os.killpg(p.pid, 9); assert p.wait() == -9",
    ]
    assert succeeding(statements, place) == statements


@pytest.mark.parametrize("network", [False, True])
def test_the_network_is_reached_only_when_it_is_given(kind, place, network):
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.socket(type=socket.SOCK_DGRAM) as datagrams,
    ):
        datagrams.bind(("127.0.0.1", 0))
        datagrams.setblocking(False)
        connect = f"socket.create_connection({server.getsockname()})"
        send = f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {datagrams.getsockname()})"
        reaches = network or kind is Confinement.DISPOSABLE
        assert (connect in succeeding([connect, send], place, network=network)) == reaches
        try:
            arrived = bool(datagrams.recv(1))
        except BlockingIOError:
            arrived = False
        assert arrived == reaches


def test_the_network_does_not_open_local_servers_or_other_processes(kind, place, monkeypatch):
    monkeypatch.chdir(place / "home")  # A socket's name must be short.
    waiting = [sys.executable, "-c", "input()"]
    with (
        socket.socket(socket.AF_UNIX) as agent,
        subprocess.Popen(waiting, stdin=subprocess.PIPE, env={"PLANTED": "secret"}) as other,
    ):
        agent.bind("agent")
        agent.listen()
        statements = [
            "socket.socket(socket.AF_UNIX).connect('../home/agent')",
            f"os.kill({other.pid}, signal.SIGCONT)",
            f"assert 'PLANTED' in open('/proc/{other.pid}/environ').read()",
        ]
        assert_stopped(kind, statements, place, network=True)
        other.communicate(b"\n")


def test_it_has_only_the_variables_that_it_is_given(kind, place, monkeypatch):
    monkeypatch.setenv("PLANTED", "secret")
    statements = ["os.environ['GIVEN']", "os.environ['PLANTED']"]
    assert succeeding(statements, place, variables={"GIVEN": "1"}) == statements[:1]


def fake_bubblewrap(folder, monkeypatch, script):
    (folder / "bwrap").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", os.pathsep.join([str(folder), os.defpath]))


@pytest.mark.external
@pytest.mark.parametrize(
    "script",
    ["exit 1", 'while [ "$1" != -- ]; do shift; done; shift; exec "$@"'],
    ids=["fails", "confines-nothing"],
)
def test_landlock_stands_in_for_a_bubblewrap_that_fails_the_probe(tmp_path, monkeypatch, script):
    fake_bubblewrap(tmp_path, monkeypatch, script)
    monkeypatch.setenv(launcher.DISPOSABLE, "1")  # It never switches off what works.
    assert launcher.confinement() is Confinement.LANDLOCK


def test_with_neither_it_refuses_until_the_machine_is_called_disposable(tmp_path, monkeypatch):
    error = "bwrap: setting up uid map: Permission denied"
    fake_bubblewrap(tmp_path, monkeypatch, f"echo '{error}' >&2; exit 1")
    no_landlock = ["/bin/sh", "-c", "echo Function not implemented; exit 127"]
    monkeypatch.setitem(launcher._PREFIXES, Confinement.LANDLOCK, lambda *_: no_landlock)
    monkeypatch.delenv(launcher.DISPOSABLE, raising=False)
    with pytest.raises(InputError) as refusal:
        launcher.start(["touch", "left"], Access(), cwd=tmp_path)
    for part in (error, "not implemented", "/etc/apparmor.d/bwrap", f"{launcher.DISPOSABLE}=1"):
        assert part in str(refusal.value)
    monkeypatch.setenv(launcher.DISPOSABLE, "1")
    assert launcher.confinement() is Confinement.DISPOSABLE


def test_a_sandbox_that_does_not_confine_is_refused_on_macos_too(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setitem(launcher._PREFIXES, Confinement.SEATBELT, lambda *_: [])
    monkeypatch.delenv(launcher.DISPOSABLE, raising=False)
    with pytest.raises(InputError, match="Seatbelt failed: it read a file outside"):
        launcher.confinement()
