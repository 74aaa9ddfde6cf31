import os
import shutil
from unittest import mock

import pytest

pytest.register_assert_rewrite("helpers", "end_to_end.notebook_runner")

import helpers  # noqa: E402

from harness.processes import launcher  # noqa: E402
from harness.run import context  # noqa: E402
from harness.scoring import Scorer  # noqa: E402


@pytest.fixture
def shared_cache(monkeypatch, _one_cache):
    """Runs in this process keep their cells in one cache, since most tests meet the same suites.

    A test of the cache itself, or of a fault in scoring, builds on `helpers.shop` instead.
    """
    monkeypatch.setattr(context, "Scorer", _one_cache)


@pytest.fixture(scope="session")
def _one_cache(tmp_path_factory, worker_id):
    base = tmp_path_factory.getbasetemp()
    cache = (base if worker_id == "master" else base.parent) / "scoring-cache"
    return lambda *arguments, **options: Scorer(*arguments, **options | {"cache": cache})


@pytest.fixture
def shop(tmp_path, shared_cache):
    """The tiny experiment, not yet run."""
    return helpers.shop(tmp_path / "experiment")


@pytest.fixture(scope="session")
def _counted_shop(tmp_path_factory, _one_cache):
    experiment = helpers.shop(tmp_path_factory.mktemp("counted"))
    with mock.patch.object(context, "Scorer", _one_cache):
        experiment("run")
    return experiment.folder


@pytest.fixture
def counted(_counted_shop, tmp_path, shared_cache):
    """A copy of the tiny experiment after its first count."""
    return helpers.Experiment(shutil.copytree(_counted_shop, tmp_path / "experiment"))


@pytest.fixture
def confine(monkeypatch):
    """Makes what this process starts use one kind of confinement."""

    def use(kind):
        kind = launcher.Confinement(kind)
        if kind != "disposable" and (obstacle := launcher._obstacle(kind, shutil.which("bwrap"))):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {kind} here: {obstacle}")
        monkeypatch.setattr(launcher, "confinement", lambda: kind)
        return kind

    return use
