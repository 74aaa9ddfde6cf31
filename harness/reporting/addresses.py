"""What follows "#" in a link to one thing on the page. Names make it, so it holds across counts."""

from urllib.parse import quote, urlencode

from harness.stats.breakdowns import Column


def mutant(column: Column) -> str:
    return quote(f"mutant/{column.target}/{column.mutant.id}")


def suite(name: str) -> str:
    """The page's script adds "::" and a test's name to this."""
    return quote(f"suite/{name}")


def task(arm: str, target: str) -> str:
    return quote(f"task/{arm}/{target}")


def mutants(**narrowed_by: str) -> str:
    return "mutant-explorer?" + urlencode({f"mutant.{k}": v for k, v in narrowed_by.items()})


def line_of(column: Column) -> str:
    return line(column.target, column.mutant.file, column.mutant.line)


def line(target: str, file: str, number: int) -> str:
    return quote(f"line/{target}/{file}/{number}")
