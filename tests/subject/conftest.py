import pytest

from harness.plan import load_plan
from harness.subject import prepare


@pytest.fixture
def reading(shop):
    """Adds files to the shop's subject, and reads it without running anything."""

    def read(files=None, **subject):
        shop.write({f"subject/{path}": text for path, text in (files or {}).items()})
        if subject:
            shop.plan(subject={"path": "subject"} | subject)
        return prepare.read(load_plan(shop.folder / "experiment.yaml"))[1]

    return read
