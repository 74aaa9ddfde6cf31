"""What an amendment may not say."""

import pytest

from harness.checks.leaks import leak
from harness.model import Mutant


@pytest.mark.parametrize(
    ("text", "leaks"),
    [
        ("Catch m-3.", True),
        ("M-3を捕まえて", True),
        ("Try qty   >=10 too", True),
        ("What if qty > 10?", True),
        ("Write 10 tests of qty, or m-31.", False),
        ("Prepare your own inputs.", False),
    ],
)
def test_what_gives_a_mutant_away(text, leaks):
    diff = "-    if qty >= 10:\n+    if qty > 10:"
    mutant = Mutant(
        id="m-3", file="", line=1, column=11, find=">=", replace=">", operator="", diff=diff
    )
    assert (leak(text, [mutant]) is mutant) is leaks
