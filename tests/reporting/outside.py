"""Programs and packages that .ci/run installs."""

import os

import pytest


def required(found, name):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found
