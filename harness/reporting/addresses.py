"""What follows "#" in a link to one thing on the page. Names make it, so it holds across counts."""

from urllib.parse import quote

from harness.stats.breakdowns import Column


def mutant(column: Column) -> str:
    return quote(f"mutant/{column.target}/{column.mutant.id}")


def suite(name: str) -> str:
    """The page's script adds "::" and a test's name to this."""
    return quote(f"suite/{name}")


def line(target: str, file: str, number: int) -> str:
    return quote(f"line/{target}/{file}/{number}")
