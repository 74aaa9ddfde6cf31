"""What `harness check` prints of a count."""

from helpers import harness
from reporting.records import count_of, record


def test_one_miss_in_five_thousand_is_not_rounded_away(tmp_path):
    count = count_of({"a": ["k" * 4999 + "s"], "b": ["k" * 5000]}, "k" * 5000)
    lines = harness("check", record(tmp_path, count), cwd=tmp_path, status=None).stdout.splitlines()
    (row,) = (line for line in lines if "4999.00" in line)
    assert "99.9%" in row
