import shutil

import pytest

pytest.register_assert_rewrite("helpers")

import helpers  # noqa: E402


@pytest.fixture
def shop(tmp_path):
    """The tiny experiment, not yet run."""
    return helpers.shop(tmp_path / "experiment")


@pytest.fixture(scope="session")
def _counted_shop(tmp_path_factory):
    experiment = helpers.shop(tmp_path_factory.mktemp("counted"))
    experiment("run")
    return experiment.folder


@pytest.fixture
def counted(_counted_shop, tmp_path):
    """A copy of the tiny experiment after its first count."""
    return helpers.Experiment(shutil.copytree(_counted_shop, tmp_path / "experiment"))
