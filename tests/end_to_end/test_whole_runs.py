"""Projects in fixtures/cases on which a skipped test, or a late fork, would give a wrong cell."""

import shutil

import pytest
from helpers import ROOT, Experiment

CAUGHT = {
    "reset-test": {"a/t/1": {"depth"}, "baseline/t": {"depth"}},
    "pid-pool": {"a/t/1": {"reuse", "shut"}, "baseline/t": {"shut"}},
}


@pytest.mark.parametrize("name", CAUGHT)
def test_the_first_count_is_plain_pytests(tmp_path, name):
    experiment = Experiment(shutil.copytree(ROOT / "tests/fixtures/cases" / name, tmp_path / name))
    check = experiment.run()
    assert (check["gate"], experiment.caught()) == ("open", CAUGHT[name])
    assert check["checks"]["two_counts"]["same_method"] == 0
