from dataclasses import replace

import pytest
from helpers import SHOP
from vetting import repair_corpus
from vetting.forking import forked_traces

STOCK = """

def reserve(qty, notify=None):
    if qty < 0:
        raise ValueError("qty is negative")
    if notify:
        notify(qty)
    return qty


def echo(value):
    return value


def skip_one(items):
    next(items)


def mark(environ):
    environ["SHOP"] = "open"
"""


@pytest.fixture(scope="session")
def toolz():
    return repair_corpus.toolz()


@pytest.fixture(scope="module")
def forked(toolz):
    with forked_traces(toolz):
        yield


@pytest.fixture(scope="session")
def small_subject(toolz):
    return replace(toolz, files={"shop.py": (SHOP + STOCK).encode()})
