"""An index that pip is told of serves the subject's packages too."""

import os
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from harness.errors import InputError
from harness.subject import distribution, installer, pip_settings
from harness.subject.environment import Recipe


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_", "XDG_"))]:
        monkeypatch.delenv(name)
    for name in ("HOME", "HARNESS_CACHE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    for tool in ("pip", "uv"):
        (tmp_path / ".config" / tool).mkdir(parents=True)


@pytest.fixture
def index(tmp_path):
    """Makes an index on loopback, whose toolz holds the index's name."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "served")
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

    def make(name):
        (folder := tmp_path / "served" / name / "toolz").mkdir(parents=True)
        with zipfile.ZipFile(folder / "toolz-0.1-py3-none-any.whl", "w") as wheel:
            wheel.writestr("toolz.py", name)
            info = "toolz-0.1.dist-info"
            wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: toolz\nVersion: 0.1\n")
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(f"{info}/RECORD", "")
        return f"http://127.0.0.1:{server.server_port}/{name}"

    yield make
    server.shutdown()
    server.server_close()


def served():
    return (distribution.download("toolz", Path(sys.executable)) / "toolz.py").read_text()


def test_each_of_pips_settings_overrides_the_last(index, tmp_path, monkeypatch):
    conf = tmp_path / ".config/pip/pip.conf"
    conf.write_text(f"\ufeff[global]\r\nindex_url = {index('user')}\r\nfind-links = /no/where\r\n")
    assert served() == "user"
    (tmp_path / "named").write_text(f"[install]\nindex-url = {index('named')}\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "named"))
    assert served() == "named"
    monkeypatch.setenv("PIP_INDEX_URL", index("variable"))
    assert served() == "variable"
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", index("extra"))
    assert served() == "extra"


def test_what_the_user_tells_uv_comes_first(index, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", index("pip"))
    (tmp_path / ".config/uv/uv.toml").write_text(f'index-url = "{index("uv")}"')
    assert served() == "uv"


@pytest.mark.parametrize("is_same", [True, False])
def test_a_mirrored_wheel_has_the_main_indexs_source_and_a_namesake_has_not(
    index, tmp_path, monkeypatch, is_same
):
    monkeypatch.setenv("PIP_INDEX_URL", index("main"))
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", index("extra"))
    wheel = "toolz-0.1-py3-none-any.whl"
    link = '<a href="{0}#sha256={1}">{0}</a>'.format
    (tmp_path / "served/extra/toolz/index.html").write_text(link(wheel, "a" * 64))
    listed = link(wheel, "ba"[is_same] * 64) + link("toolz-0.1.tar.gz", "c" * 64)
    (tmp_path / "served/main/toolz/index.html").write_text(listed)
    found = installer.source_release(Path(sys.executable), "toolz==0.1")
    assert (found and found[1]) == ("c" * 64 if is_same else None)


def test_the_projects_own_index_comes_first():
    own = {"url": "project", "default": True}
    table = pip_settings.added_to({"index": [own]}, {"index-url": "http://127.0.0.1/pip"})
    assert table["index"] == [own]
    own = {"url": "project"}
    table = pip_settings.added_to({"index": [own]}, {"extra-index-url": "http://127.0.0.1/pip"})
    assert (table["index"], "index-strategy" in table) == ([own], False)


def test_an_environment_from_one_index_does_not_serve_for_another(monkeypatch):
    before = Recipe(requirements=("toolz",)).setup
    monkeypatch.setenv("PIP_INDEX_URL", "http://me:hunter2@127.0.0.1/")
    after = Recipe(requirements=("toolz",)).setup
    assert after != before
    assert "hunter2" not in after


def test_broken_settings_are_named_and_not_quoted(tmp_path):
    (tmp_path / ".config/pip/pip.conf").write_text("index-url = http://me:hunter2@127.0.0.1/")
    with pytest.raises(InputError, match=r"pip\.conf cannot be read") as error:
        pip_settings.read()
    assert "hunter2" not in str(error.value)
