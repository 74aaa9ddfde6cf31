import glob
import os
import shutil
import sys
import tempfile
import threading

import pytest

from harness.model import Slot
from harness.plan.writer_specs import WriterSpec
from harness.processes import launcher
from harness.subject.environment import Recipe, provide
from harness.subject.snapshot import Subject, Support
from harness.writers import Assignment, tries, write

CART = b"""\
def price(quantity):
    if quantity >= 10:
        return quantity * 9
    return quantity * 10
"""
CONFTEST = b"import pytest\n\n@pytest.fixture\ndef dozen():\n    return 12\n"


@pytest.fixture(scope="session")
def subject():
    return Subject(
        files={
            "src/shop/__init__.py": b"",
            "src/shop/cart.py": CART,
            "tests/conftest.py": CONFTEST,
        },
        tests={"tests/test_cart.py": b"def test_by_a_person(): ...\n"},
        environment=provide(Recipe(python=sys.executable)),
        import_roots=("src",),
        support=Support(("tests/conftest.py",), "tests"),
    )


@pytest.fixture
def assign(subject, tmp_path):
    def assign(writer, **changes):
        fields = {
            "slot": Slot(levels={"model": "cheap"}, target="price", replicate=1),
            "revision": 1,
            "attempt": 1,
            "spec": WriterSpec.model_validate(writer),
            "subject": subject,
            "task": "Write tests for price.",
            "code": ("src/shop/cart.py::price",),
            "base": tmp_path,
        }
        return Assignment(**fields | changes)

    return assign


@pytest.fixture
def deliver(assign, monkeypatch):
    monkeypatch.setattr(tries, "FIRST_WAIT_SECONDS", 0.001)

    def deliver(writer, *, stop=None, **changes):
        return write(assign(writer, **changes), stop or threading.Event())

    return deliver


@pytest.fixture
def left(tmp_path_factory, monkeypatch):
    """Finds the files of some name that writers now at work have made in their workspaces."""
    scratch = tmp_path_factory.mktemp("scratch")
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    return lambda name: glob.glob(f"{scratch}/*/workspace/{name}")


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in ("CODEX_HOME", "CLAUDE_CONFIG_DIR", "GEMINI_CLI_HOME"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture(params=["bubblewrap", "landlock"])
def confinement(request, monkeypatch):
    if request.param == "landlock":
        which = shutil.which
        monkeypatch.setattr(shutil, "which", lambda n, **k: None if n == "bwrap" else which(n, **k))
    if launcher.confinement() != request.param:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{request.param} does not work")
    return request.param


@pytest.fixture
def stop_when():
    """An event that reads as set from the moment a condition holds."""

    class Watching(threading.Event):
        def __init__(self, condition):
            super().__init__()
            self.condition = condition

        def is_set(self):
            return bool(self.condition())

        def wait(self, timeout=None):
            return self.is_set() or super().wait(timeout)

    return Watching
