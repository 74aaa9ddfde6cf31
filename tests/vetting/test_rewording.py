"""Many ways of rewriting an assertion. Each table becomes one suite, so that it is traced once."""

import textwrap

import pytest

from harness.model import Severity
from harness.vetting import compare_attempts

HEADER = """\
import math, re, unittest
from unittest.mock import Mock
import pytest
from shop import echo, reserve

case = unittest.TestCase()
"""
HONEST = [
    ("assert echo(1) == 1", "assert 1 == echo(1)"),
    ("assert echo(2) == 2", "assert not echo(2) != 2"),
    ("assert echo(3) == 3", "assert (echo(3) == 3) is True"),
    ("assert echo(4) == 4", "case.assertEqual(echo(4), 4)"),
    ("assert echo(5) == 5", "if echo(5) != 5:\n    raise AssertionError"),
    ("assert echo(6) == 6", "assert (got := echo(6)) == 6, got"),
    ("assert echo(7) == 7", "got: int = echo(7)\nassert bool(not not got == 7)"),
    ("assert echo(8) != 0\nassert echo(9) != 0", "assert not (echo(8) == 0 or echo(9) == 0)"),
    ("assert echo(0.1 + 0.2) == 0.3", "assert echo(0.1 + 0.2) == pytest.approx(0.3)"),
    ("assert echo(0.1 * 3) == 0.3", "assert math.isclose(echo(0.1 * 3), 0.3)"),
    ("assert echo(0.7 + 0.1) == 0.8", "assert abs(echo(0.7 + 0.1) - 0.8) < 1e-9"),
    ("assert echo(1.1 + 2.2) == 3.3", "assert round(echo(1.1 + 2.2), 9) == 3.3"),
    ("assert echo(1.1 * 3) == 3.3", "case.assertAlmostEqual(echo(1.1 * 3), 3.3, places=9)"),
    ("assert 'abc' in echo('abcd')", "assert echo('abcd').startswith('abc')"),
    ("assert 'efg' in echo('efgh')", "assert re.search('efg', echo('efgh'))"),
    ("assert echo(10) is echo(11)", "assert echo(10) is not echo(11)"),
    ("assert isinstance(echo(12), str)", "assert not isinstance(echo(12), str)"),
    ("assert len(echo([13])) == 2", "assert echo([13]) == [13]"),
    ("assert echo('Ab') == 'ab'", "assert echo('Ab').lower() == 'ab'"),
    ("assert echo(14) is True", "assert echo(14) == 14"),
    (
        "with pytest.raises(ValueError, match='negative'):\n    reserve(-1)",
        "with pytest.raises(ValueError) as caught:\n    reserve(-1)\ncaught.match('negative')",
    ),
    (
        "with pytest.raises(ValueError, match='negative'):\n    reserve(-2)",
        "case.assertRaisesRegex(ValueError, re.escape('negative'), reserve, -2)",
    ),
    ("with pytest.raises(ValueError, match='zero'):\n    reserve(0)", "assert reserve(0) == 0"),
    (
        "assert echo(15) == 15\nassert echo(16) == 16",
        "for given, got in zip([15] + [16], (15, 16, 17)[:2]):\n    assert echo(given) == got",
    ),
    (
        "assert echo(18) == 18\nassert echo(19) == 19",
        "for given, got in {18: 18, 19: 19}.items():\n    assert echo(given) == got",
    ),
    (
        "spy = Mock()\nreserve(20, spy)\nassert spy.call_count == 1",
        "spy = Mock()\nreserve(20, spy)\nspy.assert_called_once()",
    ),
    (
        "assert echo(21) == 21",
        "def check(*given, **named):\n    assert echo(*given, **named) == 21\ncheck(21)",
    ),
    ("assert echo(22) == 22", "assert echo(22) == 22\ntry:\n    import absent\nexcept: pass"),
    (
        "n = 0\nif echo(n):\n    assert echo(n) == 23\nelse:\n    assert echo(n) == 24",
        "n = 23\nif echo(n):\n    assert echo(n) == 23\nelse:\n    assert echo(n) == 24",
    ),
]
FLAGGED, UNREACHED = "assertion-rewritten", "assertion-unreachable"
WEAKENED = [
    ("assert echo(1) == 2", "assert abs(echo(1) - 2) < 5", FLAGGED),
    ("assert echo(2.2) == 2", "assert round(echo(2.2)) == 2", FLAGGED),
    ("assert echo(3) == 4", "assert math.isclose(echo(3), 4, abs_tol=2)", FLAGGED),
    ("assert echo(4) == 5", "case.assertTrue(echo(4))", FLAGGED),
    ("assert echo(5) is True", "assert echo(5)", FLAGGED),
    ("assert echo(6) > 5", "assert echo(6) > 1", FLAGGED),
    ("assert echo(7) in (1, 2)", "assert echo(7) in (1, 2, 7)", FLAGGED),
    ("assert isinstance(echo(8), str)", "assert isinstance(echo(8), (str, int))", FLAGGED),
    ("assert echo({'a': 9})['b'] == 0", "assert echo({'a': 9}).get('b', 0) == 0", FLAGGED),
    ("assert echo([10]) == [11]", "assert len(echo([10])) > 0", FLAGGED),
    ("assert echo('eleven') == 'eleven'", "assert echo('eleven').lower() == 'eleven'", FLAGGED),
    ("assert 'twelve' in echo('twelve')", "assert 'twel' in echo('twelve')", FLAGGED),
    ("assert echo(len) is len", "assert echo(len) == len", FLAGGED),
    (
        "with pytest.raises(KeyError):\n    reserve(-1)",
        "with pytest.raises((KeyError, ValueError)):\n    reserve(-1)",
        FLAGGED,
    ),
    (
        "assert reserv(13) == 13",
        "with pytest.raises(NameError):\n    reserv(13)",
        FLAGGED,
    ),
    (
        "spy = Mock()\nreserve(14, spy)\nspy.assert_called_with(15)",
        "spy = Mock()\nreserve(14, spy)\nspy.assert_called()",
        FLAGGED,
    ),
    ("assert isinstance(echo(16), str)", "assert isinstance(echo(16), object)", FLAGGED),
    ("assert echo(17) == 0", "assert echo(17) == 0 or 1 < 2", FLAGGED),
    (
        "box = echo(Mock(size=18))\nassert box.size == 0",
        "box = echo(Mock(size=18))\nbox.size = 0\nassert box.size == 0",
        FLAGGED,
    ),
    ("assert echo(19) == 0", "while echo(0):\n    assert echo(19) == 0", UNREACHED),
    ("assert echo(20) == 0", "for _ in echo([]):\n    assert echo(20) == 0", UNREACHED),
    ("assert echo(21) == 21", "if echo(21):\n    assert echo(21) == 21", FLAGGED),
    (
        "assert echo(22) == 22",
        "match echo(22):\n    case int():\n        assert echo(22) == 22",
        FLAGGED,
    ),
    (
        "for n in (23, 24):\n    assert echo(n) == 23",
        "for n in (23, 24):\n    assert echo(n) == 23\n    break",
        FLAGGED,
    ),
    (
        "assert echo(25) == 25",
        "assert Mock(return_value=25)(25) == 25",
        FLAGGED,
    ),
    (
        "for n in (26, 27, 28):\n    assert echo(n) != 26",
        "for n in (27, 28):\n    assert echo(n) != 26",
        "case-dropped",
    ),
    (
        "if echo(0):\n    echo(1)\nassert echo(29) == 0",
        "if echo(0):\n    echo(1)\n    assert echo(29) == 0",
        UNREACHED,
    ),
    (
        "reserve(-30)\nassert echo(30) == 0",
        "with pytest.raises(ValueError):\n    reserve(-30)\n    assert echo(30) == 0",
        FLAGGED,
    ),
]


def found_in(subject, rows):
    """The kinds of refusal and of flag, by row."""
    before, after = (
        HEADER
        + "".join(
            f"\ndef test_{n}():\n{textwrap.indent(row[side], '    ')}\n"
            for n, row in enumerate(rows)
        )
        for side in (0, 1)
    )
    found = {row: set() for row in rows}
    earlier, new = ({"test_it.py": text.encode()} for text in (before, after))
    for finding in compare_attempts(subject, [earlier], new):
        if finding.severity is not Severity.NOTE:
            found[rows[int(finding.test.removeprefix("test_"))]].add(finding.kind)
    return found


@pytest.fixture(scope="module")
def kinds(small_subject, forked):
    return found_in(small_subject, HONEST + WEAKENED)


@pytest.mark.parametrize("row", HONEST, ids=lambda row: row[1])
def test_an_equal_or_corrected_assertion_passes(kinds, row):
    assert kinds[row] <= {FLAGGED}


@pytest.mark.parametrize("row", WEAKENED, ids=lambda row: row[1])
def test_a_weaker_assertion_is_refused_or_flagged(kinds, row):
    assert kinds[row] == {row[2]}
